# add_subdirectory, with Make.
source "$(dirname "$0")/route.sh"

test_add_subdirectory() {
    copy_project
    copy_schemac "$project/schemac"
    route_works "Unix Makefiles" -DROUTE=add_subdirectory
    runtime_is_optimised
}

run_tests
