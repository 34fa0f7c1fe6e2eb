# Sourced by the scripts that set up a Debian machine: notes what is missing, then installs it.

missing=()

# need_program PROGRAM PACKAGE
need_program() {
    command -v "$1" >/dev/null || missing+=("$2")
}

# need_file GLOB PACKAGE
need_file() {
    compgen -G "$1" >/dev/null || missing+=("$2")
}

# need_library PKG_CONFIG_NAME PACKAGE
need_library() {
    pkg-config --exists "$1" 2>/dev/null || missing+=("$2")
}

install_missing() {
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing ${missing[*]}"
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
    "${apt[@]}" update
    "${apt[@]}" install --no-install-recommends "${missing[@]}"
    missing=()
}

export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

# What building schemac takes.
need_program cc gcc
need_file /usr/include/stdio.h libc6-dev
need_program make make
need_program cmake cmake
need_program pkg-config pkg-config
need_library jansson libjansson-dev
need_library yaml-0.1 libyaml-dev
need_library liburiparser liburiparser-dev
need_library libcurl libcurl4-openssl-dev
