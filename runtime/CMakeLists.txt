schemac_add_runtime(${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
set_target_properties(schemac_runtime PROPERTIES EXPORT_NAME runtime)
schemac_warn(schemac_runtime)
