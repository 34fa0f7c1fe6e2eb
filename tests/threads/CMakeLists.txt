add_test(NAME threads COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/test_threads.sh)
set_tests_properties(threads PROPERTIES ENVIRONMENT "SCHEMAC=$<TARGET_FILE:schemac>")

# The script compiles this itself, with ThreadSanitizer. The target is for the linters.
add_library(threads_callers OBJECT EXCLUDE_FROM_ALL callers.c)
target_link_libraries(threads_callers PRIVATE schemac_runtime)
