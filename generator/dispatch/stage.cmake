schemac_stage(dispatch emit vendors)
target_link_libraries(schemac PRIVATE schemac_dispatch)
