schemac_stage(vendors rules)
target_link_libraries(schemac PRIVATE schemac_vendors)
