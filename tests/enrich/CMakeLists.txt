find_program(NODE node REQUIRED)

add_library(enrich_driver STATIC driver.c)
target_link_libraries(enrich_driver PRIVATE schemac_runtime)
target_compile_definitions(enrich_driver PRIVATE _DEFAULT_SOURCE)
schemac_own_code(enrich_driver 99)

string(JOIN "|" compile ${CMAKE_C_COMPILER} ${build_flags} -O0 -std=c99 ${SCHEMAC_WARNINGS}
  -I${PROJECT_SOURCE_DIR}/include)
set(environment "SCHEMAC=$<TARGET_FILE:schemac>" "COMPILE=${compile}"
  "LIBRARIES=$<TARGET_FILE:enrich_driver>|$<TARGET_FILE:schemac_runtime>")

function(enrich_test name script)
  add_test(NAME enrich_${name} COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
  set_tests_properties(enrich_${name} PROPERTIES ENVIRONMENT "${environment}")
endfunction()

enrich_test(cases cases.mjs)
enrich_test(properties properties.mjs generated 20)
if(SCHEMAC_CORPUS)
  enrich_test(real properties.mjs real 40 ${SCHEMAC_CORPUS})
  set_tests_properties(enrich_real PROPERTIES LABELS corpus)
endif()
