add_test(NAME cases COMMAND run_cases --flag=-O1 ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME cases_portable COMMAND run_cases ${portable} --flag=-O0 ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME cases_clang COMMAND run_cases --cc clang ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME cases_structs COMMAND run_cases --structs --flag=-O0 ${CMAKE_CURRENT_SOURCE_DIR})
