find_package(Threads REQUIRED)

string(JOIN "\", \"" compiler_and_flags ${CMAKE_C_COMPILER} ${build_flags})
configure_file(build_settings.h.in build_settings.h.in @ONLY)
file(GENERATE OUTPUT build_settings.h INPUT ${CMAKE_CURRENT_BINARY_DIR}/build_settings.h.in)

add_executable(run_cases case_file.c compile.c generate.c json.c judge.c layouts.c main.c report.c
  system.c)
target_include_directories(run_cases PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(run_cases PRIVATE schemac_base Threads::Threads)
set_target_properties(run_cases PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(run_cases schemac)
schemac_own_code(run_cases 11)

# The runner compiles the driver itself, with each compiler. This target is for the linters.
add_library(run_cases_driver OBJECT driver.c round_trip.c)
target_link_libraries(run_cases_driver PRIVATE schemac_runtime)
schemac_own_code(run_cases_driver 99)
