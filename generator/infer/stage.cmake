schemac_stage(infer base)
target_link_libraries(schemac PRIVATE schemac_infer)
