# Each route with a toolchain file. The firmware example has find_package on bare metal.
source "$(dirname "$0")/route.sh"

emulator=qemu-ppc
toolchain=--toolchain=$SOURCE/tests/cmake/powerpc.cmake

test_find_package() {
    install_schemac
    copy_project
    route_works Ninja "$toolchain" -DROUTE=find_package
    runtime_is_optimised
}

test_fetch_content_builds_a_generator_for_the_host() {
    export CC=powerpc-linux-gnu-gcc CFLAGS=-mbig-endian # as the set-up script of an SDK does
    copy_project
    commit_schemac repository
    route_works Ninja "$toolchain" -DROUTE=FetchContent -DREPOSITORY="file://$PWD/repository" \
        -DSCHEMAC_HOST_OPTIONS=-DCMAKE_BUILD_TYPE=Debug
}

test_add_subdirectory_uses_a_given_generator() {
    copy_project
    copy_schemac "$project/schemac"
    rm "$project/schemac/generator/CMakeLists.txt"
    route_works "Unix Makefiles" "$toolchain" -DROUTE=add_subdirectory \
        -DSCHEMAC_GENERATOR="$BUILD/generator/schemac"
}

test_the_runtime_alone() {
    exits 0 cmake -S "$SOURCE" -B "$build" "$toolchain" -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS=-O0
    exits 0 cmake --build "$build"
    exits 0 cmake --install "$build" --prefix "$PWD/sysroot"
    holds sysroot include lib
    exits 0 readelf --file-header sysroot/lib/libschemac_runtime.a
    has stdout PowerPC
}

run_tests
