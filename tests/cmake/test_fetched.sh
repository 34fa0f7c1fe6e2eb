# FetchContent from a git repository, with Ninja.
source "$(dirname "$0")/route.sh"

test_fetch_content() {
    copy_project
    copy_schemac repository
    git -C repository init --quiet --initial-branch main
    git -C repository add .
    git -C repository -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false \
        commit --quiet -m "Add schemac"
    route_works Ninja -DROUTE=FetchContent -DREPOSITORY="file://$PWD/repository"
    runtime_is_optimised
}

run_tests
