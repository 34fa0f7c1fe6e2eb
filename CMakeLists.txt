cmake_minimum_required(VERSION 3.21)
project(schemac VERSION 0.1.0 DESCRIPTION "JSON Schema to C compiler" LANGUAGES C)

option(SCHEMAC_STRICT "Build schemac's own source with strict warnings as errors" OFF)
set(SCHEMAC_WARNINGS -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
    -Wmissing-prototypes -Wcast-qual -Wundef -Wvla -Wformat=2 -Werror)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(generator/cmake/schemac_add_library.cmake)

# The settings for schemac's own source, in the given standard of C.
function(schemac_own_code target standard)
  set_target_properties(${target} PROPERTIES C_STANDARD ${standard} C_EXTENSIONS OFF UNITY_BUILD OFF)
  schemac_optimise(${target})
  if(SCHEMAC_STRICT)
    target_compile_options(${target} PRIVATE ${SCHEMAC_WARNINGS})
  endif()
endfunction()

add_subdirectory(runtime)
add_subdirectory(generator)

if(PROJECT_IS_TOP_LEVEL)
  include(generator/cmake/install.cmake)
  option(BUILD_TESTING "Build the tests" ON)
  if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
