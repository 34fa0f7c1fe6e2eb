# Sourced by each test script, which ends with run_tests. Each function test_* runs in an empty
# folder of its own. SCHEMAC is the program under test.
set -uo pipefail

schemac() {
    "$SCHEMAC" "$@"
}

fail() {
    printf '%s\n' "$*" >&2
    tail -n 40 stdout stderr >&2
    exit 1
}

# exits STATUS COMMAND...: leaves the command's output in the files stdout and stderr.
exits() {
    local expected=$1 status=0
    shift
    "$@" >stdout 2>stderr || status=$?
    [ "$status" = "$expected" ] || fail "'$*' gave status $status, not $expected"
    lacks stderr Sanitizer
}

has() {
    grep -qF -- "$2" "$1" || fail "$1 lacks '$2'"
}

lacks() {
    [ -e "$1" ] || fail "there is no $1"
    ! grep -qF -- "$2" "$1" || fail "$1 has '$2'"
}

# is FILE LINE...: the file holds exactly these lines.
is() {
    local file=$1
    shift
    diff <([ $# = 0 ] || printf '%s\n' "$@") "$file" >&2 || fail "$file is not as expected"
}

# holds FOLDER NAME...: the folder holds exactly these entries.
holds() {
    LC_ALL=C ls -A "$1" >listing
    is listing "${@:2}"
}

# Runs a set_up function, if there is one, before each test.
run_tests() {
    local name failed=0
    top=$(mktemp -d)
    trap 'chmod -R u+w "$top"; rm -rf "$top"' EXIT
    export XDG_CACHE_HOME=$top/caches
    for name in $(compgen -A function test_); do
        mkdir "$top/$name"
        (
            set -e
            cd "$top/$name"
            if declare -F set_up >/dev/null; then set_up; fi
            "$name"
        ) </dev/null
        if [ $? = 0 ]; then echo "passed: $name"; else echo "FAILED: $name" && failed=1; fi
    done
    exit $failed
}
