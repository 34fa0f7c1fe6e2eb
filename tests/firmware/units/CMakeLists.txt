# The runtime's unit tests as a project of their own, for another compiler and its emulator.
cmake_minimum_required(VERSION 3.21)
project(units LANGUAGES C)
enable_testing()

set(root ${CMAKE_CURRENT_SOURCE_DIR}/../../..)
add_subdirectory(${root} schemac)

# The tests use no function of these that calls jansson, so the linker drops the calls.
add_library(base STATIC ${root}/generator/base/arena.c ${root}/generator/base/text.c)
target_include_directories(base PUBLIC . ${root}/generator ${root}/tests/unit)
target_link_libraries(base PUBLIC schemac::runtime)
target_compile_definitions(base PUBLIC _TIME_BITS=64 _FILE_OFFSET_BITS=64)
target_compile_options(base PRIVATE -ffunction-sections)
target_link_options(base PUBLIC LINKER:--gc-sections)

file(GLOB programs ${root}/tests/unit/runtime/test_*.c)
foreach(program IN LISTS programs)
  cmake_path(GET program STEM name)
  add_executable(${name} ${program})
  target_link_libraries(${name} PRIVATE base)
  add_test(NAME ${name} COMMAND ${EMULATOR} $<TARGET_FILE:${name}>)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT EFFORT=5)
endforeach()
