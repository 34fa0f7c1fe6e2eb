find_program(NODE node REQUIRED)
add_test(NAME peers COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/tests/support/install.mjs)
set_tests_properties(peers PROPERTIES FIXTURES_SETUP peers)

function(differential_test name kind)
  cmake_parse_arguments(PARSE_ARGV 2 test "" "" "WITH;RUNNER")
  add_test(NAME differential_${name}
    COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/main.mjs ${kind} ${name}.json ${test_WITH}
            -- $<TARGET_FILE:run_cases> --flag=-O0 ${test_RUNNER})
  set_tests_properties(differential_${name} PROPERTIES FIXTURES_REQUIRED peers)
endfunction()

differential_test(schemas schemas WITH --count 50 --seed 3 RUNNER --structs)
differential_test(schemas_portable schemas WITH --count 40 RUNNER ${portable})
differential_test(repeats repeats WITH --count 40 --seed 2)
if(SCHEMAC_CORPUS)
  # Without this build's sanitizers, under which corpus_speed runs the same validators.
  differential_test(mutations mutations WITH --count 300 --corpus ${SCHEMAC_CORPUS}
    RUNNER --cc ${CMAKE_C_COMPILER})
  set_tests_properties(differential_mutations PROPERTIES LABELS corpus)
endif()
