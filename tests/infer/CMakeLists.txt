find_program(NODE node REQUIRED)
add_test(NAME infer_properties COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/properties.mjs)
set_tests_properties(infer_properties PROPERTIES
  ENVIRONMENT "SCHEMAC=$<TARGET_FILE:schemac>" FIXTURES_REQUIRED peers)
