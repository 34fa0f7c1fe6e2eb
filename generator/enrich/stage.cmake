# The judge of defaults finds the runtime's formats by their names.
target_compile_definitions(schemac_enrich PRIVATE _GNU_SOURCE)
target_link_libraries(schemac_enrich PUBLIC ${CMAKE_DL_LIBS})
