# The installed package, moved to a path with spaces, and the examples that use it.
source "$(dirname "$0")/route.sh"

set_up() {
    install_schemac
    export CFLAGS=$BUILD_FLAGS # the runtime may need this build's sanitizers
}

test_find_package_with_make() {
    copy_project
    route_works "Unix Makefiles" -DROUTE=find_package
}

test_find_package_with_ninja() {
    copy_project
    route_works Ninja -DROUTE=find_package
}

test_no_path_of_the_checkout_is_installed() {
    exits 1 grep -rIF -e "$SOURCE" -e "$BUILD" "my prefix"
}

test_a_misspelled_keyword_is_refused() {
    copy_project
    echo 'schemac_add_library(other SCHEMA day.json DARFT 4)' >>"$project/schemas/CMakeLists.txt"
    exits 1 cmake -S "$project" -B "$build" -DROUTE=find_package
    has stderr "unknown arguments: DARFT"
}

test_generated_code_refuses_a_runtime_of_another_version() {
    exits 0 schemac compile "$SOURCE/examples/service/order.yaml"
    exits 0 "$CC" -fsyntax-only -I"my prefix/include" order.c
    sed -i 's/define SCHEMAC_RUNTIME_VERSION /&9/' "my prefix/include/schemac/schemac.h"
    exits 1 "$CC" -fsyntax-only -I"my prefix/include" order.c
    has stderr "order.h was generated for another version of the schemac runtime"
}

test_the_runtime_may_take_the_flags_of_the_project() {
    copy_project
    echo 'target_compile_definitions(schemac_runtime PUBLIC SCHEMAC_MAX_DEPTH=2)' >>"$project/CMakeLists.txt"
    exits 0 cmake -S "$project" -B "$build" -G Ninja -DROUTE=find_package -DSCHEMAC_BUILD_RUNTIME=ON
    exits 0 cmake --build "$build"
    judges '{"a": []}' "valid invalid valid"
    judges '{"a": [[]]}' "past a limit past a limit past a limit"
}

test_pkg_config() {
    local example=$SOURCE/examples/service
    exits 0 schemac compile "$example/order.yaml"
    PKG_CONFIG_PATH=$(dirname "$(find "$PWD" -name schemac.pc)") pkg-config --cflags --libs schemac |
        xargs "$CC" $CFLAGS -I. order.c "$example/service.c" -o service
    exits 0 ./service <"$example/good.json"
    is stdout "message 1: accepted"
}

test_the_manual_page_has_every_option() {
    for command in compile check validate enrich infer edit convert; do
        for option in $(schemac $command --help | grep -oE -- '--[a-z]+'); do
            has "my prefix/share/man/man1/schemac.1" "${option//-/\\-}"
        done
    done
}

# completes EXPECTED WORD...
completes() {
    local COMP_WORDS=("$SCHEMAC" "${@:2}") COMP_CWORD=$(($# - 1)) COMPREPLY=()
    _schemac "$SCHEMAC" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    [ "${COMPREPLY[*]}" = "$1" ] || fail "'${*:2}' completes to '${COMPREPLY[*]}'"
}

test_completion() {
    source "my prefix/share/bash-completion/completions/schemac"
    completes "compile check convert" c
    completes "--standalone" compile s.json --st
    completes "2019-09 2020-12" validate --draft 2
    completes "" validate s
}

test_packages() {
    exits 0 cpack --config "$BUILD/CPackConfig.cmake" -B packages
    tar -tf packages/schemac-*.tar.gz >listing
    has listing /bin/schemac
    has listing /schemac-config.cmake
    dpkg-deb --field packages/schemac_*.deb Depends >depends
    has depends libjansson
    dpkg-deb --extract packages/schemac_*.deb unpacked
    export CMAKE_PREFIX_PATH=$PWD/unpacked/usr
    test_service_example
}

build_example() {
    exits 0 cmake -S "$SOURCE/examples/$1" -B "$build"
    exits 0 cmake --build "$build"
}

test_service_example() {
    build_example service
    exits 0 "$build/service" < <(cat "$SOURCE"/examples/service/{good,bad}.json && echo '{"id"')
    has stdout "message 1: accepted"
    has stdout "message 2: refused as invalid"
    has stdout "  /lines/0/quantity: must be at least 1, got 0"
    has stdout "message 3: refused as malformed"
}

test_custom_format_example() {
    build_example custom-format
    exits 0 "$build/pay" '{"card": "7992739871\u0033"}'
    exits 1 "$build/pay" '{"card": "79927398710"}'
    is stdout invalid
}

run_tests
