cmake_minimum_required(VERSION 3.21)
project(schemac VERSION 0.1.0 DESCRIPTION "JSON Schema to C compiler" LANGUAGES C)

option(SCHEMAC_STRICT "Build schemac's own source with strict warnings as errors" OFF)
set(SCHEMAC_WARNINGS -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
    -Wmissing-prototypes -Wcast-qual -Wundef -Wvla -Wformat=2 -Werror)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(generator/cmake/schemac_add_library.cmake)

function(schemac_warn target)
  if(SCHEMAC_STRICT)
    target_compile_options(${target} PRIVATE ${SCHEMAC_WARNINGS})
  endif()
endfunction()

# The settings for schemac's own source, in the given standard of C.
function(schemac_own_code target standard)
  schemac_compile_as(${target} ${standard})
  schemac_warn(${target})
endfunction()

add_subdirectory(runtime)

if(PROJECT_IS_TOP_LEVEL)
  option(SCHEMAC_RUNTIME_ONLY "Build and install the runtime alone" ${CMAKE_CROSSCOMPILING})
  option(BUILD_TESTING "Build the tests" ON)
  include(generator/cmake/install_runtime.cmake)
  if(NOT SCHEMAC_RUNTIME_ONLY)
    add_subdirectory(generator)
    include(generator/cmake/install.cmake)
    if(BUILD_TESTING)
      enable_testing()
      add_subdirectory(tests)
    endif()
  endif()
elseif(SCHEMAC_GENERATOR)
  schemac_import_generator("${SCHEMAC_GENERATOR}")
elseif(CMAKE_CROSSCOMPILING)
  include(generator/cmake/host_generator.cmake)
else()
  add_subdirectory(generator)
endif()
