cmake_minimum_required(VERSION 3.21)
project(schemac VERSION 0.1.0 DESCRIPTION "JSON Schema to C compiler" LANGUAGES C)

option(SCHEMAC_STRICT "Build schemac's own source with strict warnings as errors" OFF)
set(SCHEMAC_WARNINGS -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
    -Wmissing-prototypes -Wcast-qual -Wundef -Wvla -Wformat=2 -Werror)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

add_subdirectory(runtime)
add_subdirectory(generator)

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests" ON)
  if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
