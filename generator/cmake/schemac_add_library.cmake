# schemac_add_library(TARGET SCHEMA FILE[#POINTER] ...): a static library that holds a schema's
# validator. docs/cmake.md describes the keywords.

cmake_policy(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/schemac_parts.cmake")

# The keywords of the calling schemac_add_library, as options of `schemac compile`.
function(schemac_options_from_keywords result)
  set(options "")
  foreach(keyword IN ITEMS DRAFT KIND TOOL TARGET)
    if(DEFINED arg_${keyword})
      string(TOLOWER ${keyword} option)
      list(APPEND options "--${option}=${arg_${keyword}}")
    endif()
  endforeach()
  if(arg_FORMATS)
    list(APPEND options --formats=on)
  elseif(DEFINED arg_FORMATS)
    list(APPEND options --formats=off)
  endif()
  foreach(extra IN LISTS arg_WITH)
    list(APPEND options "--with=${extra}")
  endforeach()
  foreach(advice IN LISTS arg_IGNORE)
    list(APPEND options "--ignore=${advice}")
  endforeach()
  foreach(format IN LISTS arg_CUSTOM_FORMATS)
    list(APPEND options "--format=${format}")
  endforeach()
  foreach(sample IN LISTS arg_SAMPLES)
    cmake_path(ABSOLUTE_PATH sample)
    list(APPEND options "--sample=${sample}")
  endforeach()
  foreach(mapping IN LISTS arg_RESOLVE)
    if(NOT mapping MATCHES "^([^=]+)=(.+)$")
      message(FATAL_ERROR "schemac_add_library: RESOLVE takes URI_PREFIX=DIR, not '${mapping}'")
    endif()
    cmake_path(ABSOLUTE_PATH CMAKE_MATCH_2 OUTPUT_VARIABLE folder)
    list(APPEND options "--resolve=${CMAKE_MATCH_1}=${folder}")
  endforeach()
  set(${result} "${options}" PARENT_SCOPE)
endfunction()

function(schemac_add_library target)
  cmake_parse_arguments(PARSE_ARGV 1 arg
    "" "SCHEMA;NAME;DRAFT;KIND;TOOL;TARGET;FORMATS" "WITH;IGNORE;SAMPLES;RESOLVE;CUSTOM_FORMATS")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "schemac_add_library: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  elseif(NOT DEFINED arg_SCHEMA)
    message(FATAL_ERROR "schemac_add_library: ${target} needs a SCHEMA")
  elseif(NOT CMAKE_C_COMPILER_LOADED)
    message(FATAL_ERROR "schemac_add_library: validators are C; add C to the project's LANGUAGES")
  endif()
  if(NOT DEFINED arg_NAME)
    string(MAKE_C_IDENTIFIER ${target} arg_NAME)
  endif()
  schemac_options_from_keywords(options)

  cmake_path(ABSOLUTE_PATH arg_SCHEMA OUTPUT_VARIABLE schema)
  string(REGEX REPLACE "#(/.*)?$" "" schema_file "${schema}")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}.schemac")
  set(stem "${folder}/${arg_NAME}")
  # For Make, CMake adds each depfile to a list that never shrinks, and a file on it that is gone
  # would regenerate the validator at every build.
  set(remembered "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/compiler_depend.internal")
  add_custom_command(OUTPUT "${stem}.c" "${stem}.h"
    COMMAND schemac::schemac compile "${schema}" -o "${folder}" --name ${arg_NAME}
            --depfile "${stem}.d" ${options}
    COMMAND ${CMAKE_COMMAND} -E rm -f "${remembered}"
    DEPENDS schemac::schemac "${schema_file}"
    DEPFILE "${stem}.d"
    COMMENT "Generating the validator ${arg_NAME}" VERBATIM)

  add_library(${target} STATIC "${stem}.c" "${stem}.h")
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
  target_link_libraries(${target} PUBLIC schemac::runtime)
  schemac_compile_as(${target} 99)
endfunction()
