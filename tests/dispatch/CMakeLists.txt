find_package(PkgConfig REQUIRED)
pkg_check_modules(DISPATCH_TESTING REQUIRED IMPORTED_TARGET cmocka jansson)

schemac_add_library(shop SCHEMA shop.yaml IGNORE name-style)

add_library(dispatch_counter STATIC counter.c)
target_include_directories(dispatch_counter PUBLIC ../unit)
target_link_libraries(dispatch_counter PUBLIC shop PkgConfig::DISPATCH_TESTING)

foreach(name IN ITEMS calls replies)
  add_executable(dispatch_${name} test_${name}.c)
  target_link_libraries(dispatch_${name} PRIVATE dispatch_counter)
  add_test(NAME dispatch_${name} COMMAND dispatch_${name})
endforeach()

