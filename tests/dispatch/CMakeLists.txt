find_package(PkgConfig REQUIRED)
pkg_check_modules(DISPATCH_TESTING REQUIRED IMPORTED_TARGET cmocka jansson)

schemac_add_library(shop SCHEMA shop.yaml IGNORE name-style)
schemac_add_library(typed_shop SCHEMA shop.yaml WITH decode IGNORE name-style)
schemac_add_library(repairing_shop SCHEMA shop.yaml WITH enrich IGNORE name-style)
schemac_add_library(strict_shop SCHEMA shop.yaml TARGET openai IGNORE name-style)
schemac_add_library(full_shop SCHEMA shop.yaml TARGET openai WITH decode enrich IGNORE name-style)

add_library(dispatch_counter STATIC counter.c)
target_include_directories(dispatch_counter PUBLIC ../unit)
target_link_libraries(dispatch_counter PUBLIC shop PkgConfig::DISPATCH_TESTING)

foreach(name IN ITEMS calls replies options)
  add_executable(dispatch_${name} test_${name}.c)
  target_link_libraries(dispatch_${name} PRIVATE dispatch_counter)
  add_test(NAME dispatch_${name} COMMAND dispatch_${name})
endforeach()
target_link_libraries(dispatch_options PRIVATE typed_shop repairing_shop strict_shop full_shop)

find_program(NODE node REQUIRED)
add_subdirectory(${PROJECT_SOURCE_DIR}/examples/mcp-server mcp-server)
add_test(NAME example_mcp_server
  COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/mcp.mjs $<TARGET_FILE:mcp-server>)
set_tests_properties(example_mcp_server PROPERTIES FIXTURES_REQUIRED peers)

if(SCHEMAC_CORPUS)
  add_test(NAME corpus_dispatch
    COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/corpus.mjs ${SCHEMAC_CORPUS} $<TARGET_FILE:schemac>
            ${CMAKE_C_COMPILER} $<TARGET_FILE:schemac_runtime> ${build_flags})
  set_tests_properties(corpus_dispatch PROPERTIES FIXTURES_REQUIRED peers LABELS corpus)
endif()
