# The targets that schemac_add_library builds on, for the source tree and the installed package.

set(SCHEMAC_GENERATOR "" CACHE FILEPATH "A schemac program to use instead of the usual one")

# Compiles a target in the given standard of C. It is optimised even where a project sets no build
# type, unless the project's own flags choose a level: for size on bare metal, else for speed. With
# a section for each function and table, --gc-sections drops what a program does not use.
function(schemac_compile_as target standard)
  set_target_properties(${target} PROPERTIES C_STANDARD ${standard} C_EXTENSIONS OFF UNITY_BUILD OFF)
  if(NOT CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    return()
  endif()
  target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections)
  if(NOT CMAKE_C_FLAGS MATCHES "(^| )-O")
    target_compile_options(${target} BEFORE PRIVATE
      $<$<CONFIG:>:$<IF:$<PLATFORM_ID:,Generic>,-Os,-O2>>)
  endif()
endfunction()

# schemac::runtime, compiled with the project's toolchain.
function(schemac_add_runtime source_folder include_folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${source_folder}/*.c")
  add_library(schemac_runtime STATIC ${sources})
  add_library(schemac::runtime ALIAS schemac_runtime)
  target_include_directories(schemac_runtime PUBLIC "$<BUILD_INTERFACE:${include_folder}>")
  schemac_compile_as(schemac_runtime 99)
  # It may end up in a shared library, and `schemac validate` needs its symbols visible. Bare metal
  # has no loader for position-independent code.
  get_property(has_loader GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
  if(has_loader)
    set_target_properties(schemac_runtime PROPERTIES
      POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET default)
  endif()
endfunction()

# schemac::schemac, for a program that this build does not compile itself.
function(schemac_import_generator program)
  add_executable(schemac::schemac IMPORTED GLOBAL)
  set_target_properties(schemac::schemac PROPERTIES IMPORTED_LOCATION "${program}")
endfunction()
