# Speed is what a validator is for, so it is optimised even where a project sets no build type,
# unless the project's own flags choose a level. With a section for each function and table,
# --gc-sections drops what a program does not use.
function(schemac_optimise target)
  if(NOT CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    return()
  endif()
  target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections)
  if(NOT CMAKE_C_FLAGS MATCHES "(^| )-O")
    target_compile_options(${target} BEFORE PRIVATE $<$<CONFIG:>:-O2>)
  endif()
endfunction()
