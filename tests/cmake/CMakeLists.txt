# test_NAME.sh uses schemac from another project, as a user does.
set(environment "SOURCE=${PROJECT_SOURCE_DIR}" "BUILD=${PROJECT_BINARY_DIR}"
  "CC=${CMAKE_C_COMPILER}" "BUILD_FLAGS=${CMAKE_C_FLAGS}")
foreach(name IN ITEMS installed subdirectory fetched cross)
  add_test(NAME cmake_${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.sh)
  set_tests_properties(cmake_${name} PROPERTIES ENVIRONMENT "${environment}" COST 100)
endforeach()
