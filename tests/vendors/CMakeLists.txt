find_program(NODE node REQUIRED)

function(conversion_test name)
  add_test(NAME conversion_${name}
    COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/meaning.mjs --folder ${name} ${ARGN}
            $<TARGET_FILE:schemac> $<TARGET_FILE:run_cases>)
  set_tests_properties(conversion_${name} PROPERTIES FIXTURES_REQUIRED peers)
endfunction()

conversion_test(generated --count 24)
if(SCHEMAC_CORPUS)
  conversion_test(github --tools ${SCHEMAC_CORPUS}/corpus/tools/github-mcp.json)
  set_tests_properties(conversion_github PROPERTIES LABELS corpus)
endif()
