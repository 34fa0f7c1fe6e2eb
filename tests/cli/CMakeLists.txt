# test_NAME.sh drives the program as a user does.
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.sh)
foreach(script IN LISTS scripts)
  string(REGEX REPLACE "^test_(.+)\\.sh$" "cli_\\1" name ${script})
  add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${script})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "SCHEMAC=$<TARGET_FILE:schemac>")
endforeach()
