# Compares pattern matching with Node's RegExp on random patterns and texts.
find_program(NODE node REQUIRED)
set(SCHEMAC_REGEXP_SEED 1 CACHE STRING "Seed of the patterns that are compared with Node")
set(SCHEMAC_REGEXP_PATTERNS 1500 CACHE STRING "How many patterns are compared with Node")
set(emitted_patterns 200)

add_custom_command(OUTPUT cases.txt
  COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/generate.js ${SCHEMAC_REGEXP_SEED}
          ${SCHEMAC_REGEXP_PATTERNS} cases.txt
  DEPENDS generate.js VERBATIM)
add_custom_command(OUTPUT matchers.c
  COMMAND regexp_emit_matchers cases.txt ${emitted_patterns} > matchers.c
  DEPENDS regexp_emit_matchers ${CMAKE_CURRENT_BINARY_DIR}/cases.txt VERBATIM)

add_library(regexp_cases STATIC cases.c)
target_link_libraries(regexp_cases PUBLIC schemac_pattern)

add_executable(regexp_emit_matchers emit_matchers.c)
target_link_libraries(regexp_emit_matchers PRIVATE regexp_cases)

add_executable(regexp_compare compare.c ${CMAKE_CURRENT_BINARY_DIR}/matchers.c)
target_link_libraries(regexp_compare PRIVATE regexp_cases)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/matchers.c PROPERTIES
  COMPILE_OPTIONS "-std=c99;${SCHEMAC_WARNINGS}")

add_test(NAME regexp_against_node COMMAND regexp_compare cases.txt)
