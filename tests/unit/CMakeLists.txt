find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# FOLDER/test_NAME.c is a cmocka program that tests the library schemac_FOLDER.
file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(program IN LISTS programs)
  string(REGEX MATCH "^(.+)/test_(.+)\\.c$" matched ${program})
  set(name unit_${CMAKE_MATCH_1}_${CMAKE_MATCH_2})
  add_executable(${name} ${program})
  target_link_libraries(${name} PRIVATE schemac_${CMAKE_MATCH_1} schemac_base PkgConfig::CMOCKA)
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  add_test(NAME ${name} COMMAND ${name})
endforeach()
