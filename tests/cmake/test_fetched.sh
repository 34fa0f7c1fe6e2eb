# FetchContent from a git repository, with Ninja.
source "$(dirname "$0")/route.sh"

test_fetch_content() {
    copy_project
    commit_schemac repository
    route_works Ninja -DROUTE=FetchContent -DREPOSITORY="file://$PWD/repository"
    runtime_is_optimised
}

run_tests
