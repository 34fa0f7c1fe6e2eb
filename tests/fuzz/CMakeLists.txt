# libFuzzer targets. They link only in the build that ./run makes; elsewhere the linters read them.
set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL TRUE)

function(fuzz_target name source)
  add_executable(fuzz_${name} ${source} fuzz.c)
  target_link_libraries(fuzz_${name} PRIVATE ${ARGN} schemac_base)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  schemac_own_code(fuzz_${name} 11)
endfunction()

get_target_property(stages schemac LINK_LIBRARIES)
list(FILTER stages INCLUDE REGEX ^schemac_)
set(sources pipeline.c cli/generate.c cli/name.c cli/console.c cli/quote.c cli/files.c cli/process.c)
list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/generator/)
add_library(fuzzed_generator STATIC ${sources})
target_link_libraries(fuzzed_generator PUBLIC ${stages})
target_compile_definitions(fuzzed_generator PUBLIC _GNU_SOURCE)
set_target_properties(fuzzed_generator PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
foreach(language IN ITEMS json yaml)
  fuzz_target(${language} schema.c fuzzed_generator)
  target_compile_definitions(fuzz_${language} PRIVATE SCHEMA_FILE="schema.${language}")
  target_link_options(fuzz_${language} PRIVATE LINKER:--wrap=stat,--wrap=fopen)
endforeach()
fuzz_target(pattern pattern.c schemac_pattern)
fuzz_target(formats formats.c)

# Another build of the validator, in a shared library that keeps its runtime to itself.
function(keywords_variant name flag)
  set(stem ${CMAKE_CURRENT_BINARY_DIR}/${name}/${name})
  set(schema ${CMAKE_CURRENT_SOURCE_DIR}/schemas/keywords.yaml)
  add_custom_command(OUTPUT ${stem}.c ${stem}.h DEPENDS schemac ${schema}
    COMMAND schemac compile ${schema} --formats on --name ${name} -o ${name})
  get_target_property(runtime schemac_runtime SOURCES)
  add_library(${name} SHARED ${stem}.c ${runtime})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/include
    ${CMAKE_CURRENT_BINARY_DIR}/${name})
  target_compile_options(${name} PRIVATE ${flag})
  set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  file(GENERATE OUTPUT ${name}.map CONTENT "{ global: ${name}_validate; local: schemac_*; };")
  target_link_options(${name} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/${name}.map)
endfunction()

schemac_add_library(keywords SCHEMA schemas/keywords.yaml FORMATS ON)
keywords_variant(keywords_portable -DSCHEMAC_PORTABLE)
keywords_variant(keywords_small -Os)
fuzz_target(validate validate.c keywords keywords_portable keywords_small)

schemac_add_library(record SCHEMA schemas/record.yaml WITH decode encode)
fuzz_target(decode decode.c record)

schemac_add_library(profile SCHEMA schemas/profile.yaml WITH enrich)
fuzz_target(enrich enrich.c profile)

schemac_add_library(tools SCHEMA schemas/tools.yaml WITH decode enrich TARGET openai IGNORE description)
fuzz_target(dispatch dispatch.c tools)
