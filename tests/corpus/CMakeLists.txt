if(NOT SCHEMAC_CORPUS)
  return()
endif()
set(corpus ${SCHEMAC_CORPUS}/corpus)

function(corpus_test name)
  add_test(NAME corpus_${name} COMMAND run_cases ${ARGN})
  set_tests_properties(corpus_${name} PROPERTIES LABELS corpus)
endfunction()

set(drafts 4 6 7 2019-09 2020-12)
list(TRANSFORM drafts PREPEND ${corpus}/json-schema-test-suite/tests/draft OUTPUT_VARIABLE required)
list(TRANSFORM required APPEND /optional OUTPUT_VARIABLE optional)
list(TRANSFORM optional APPEND /format OUTPUT_VARIABLE formats)

# Compiling the generated code takes nearly all the time, so the large runs do not optimise it, and
# the two largest leave out the sanitizers.
set(unoptimised --flag=-O0)
set(formats_off --option=--formats --option=off)

corpus_test(suite_required --cc ${CMAKE_C_COMPILER} --structs ${unoptimised} ${required})
corpus_test(suite_optional ${unoptimised} --known ${CMAKE_CURRENT_SOURCE_DIR}/suite_misses.json
  ${optional} ${formats})
corpus_test(real --cc ${CMAKE_C_COMPILER} ${unoptimised} ${formats_off} --structs --may-refuse 0.5
  --known ${CMAKE_CURRENT_SOURCE_DIR}/wrong_labels.json
  ${corpus}/real/schemastore ${corpus}/real/jsonschemabench)
set_tests_properties(corpus_real PROPERTIES COST 200)
corpus_test(speed ${unoptimised} ${formats_off} --structs --layout speed ${corpus}/speed)
corpus_test(traps --flag=-O1 ${SCHEMAC_CORPUS}/cases/traps.json)
corpus_test(parsing --layout parsing ${corpus}/json-parsing)
corpus_test(parsing_portable ${portable} --layout parsing ${corpus}/json-parsing)
corpus_test(yaml ${unoptimised} --layout twins ${SCHEMAC_CORPUS}/cases/yaml)
