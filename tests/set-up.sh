# Sourced from the project's root: installs what the tests need beyond what building takes.
source examples/set-up.sh
need_library cmocka libcmocka-dev
need_program ninja ninja-build
need_program g++ g++
need_program git git
need_program node nodejs
need_program npm npm
need_program script bsdutils
need_program dpkg-shlibdeps dpkg-dev
need_program file file
need_program clang clang
need_file '/usr/lib/llvm-*/lib/clang/*/lib/linux/libclang_rt.fuzzer-*.a' libclang-rt-dev

# Other processors: NEON, big-endian and Cortex-M.
need_program qemu-aarch64 qemu-user
need_program aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu
need_file /usr/aarch64-linux-gnu/lib/libc.a libc6-dev-arm64-cross
need_program powerpc-linux-gnu-gcc gcc-powerpc-linux-gnu
need_file /usr/powerpc-linux-gnu/lib/libc.a libc6-dev-powerpc-cross
need_program qemu-system-arm qemu-system-arm
need_program arm-none-eabi-gcc gcc-arm-none-eabi
need_file /usr/lib/arm-none-eabi/newlib/libc.a libnewlib-arm-none-eabi
install_missing
node tests/support/install.mjs
