find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Both libraries go into one program, and both headers into one file of C++.
foreach(name IN ITEMS sensor awkward)
  schemac_add_library(${name} SCHEMA ${name}.yaml WITH decode encode)
  target_compile_options(${name} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Werror)
endforeach()

foreach(name IN ITEMS decode encode names)
  add_executable(structs_${name} test_${name}.c)
  target_link_libraries(structs_${name} PRIVATE sensor awkward PkgConfig::CMOCKA)
  target_include_directories(structs_${name} PRIVATE ../unit)
  add_test(NAME structs_${name} COMMAND structs_${name})
endforeach()

add_test(NAME structs_from_cpp COMMAND c++ -std=c++20 -Wall -Wextra -Wpedantic -Werror -fsyntax-only
  -I ${PROJECT_SOURCE_DIR}/include -include sensor.schemac/sensor.h -x c++ awkward.schemac/awkward.h)
