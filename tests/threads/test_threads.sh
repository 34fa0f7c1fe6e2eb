# Validators may be called from many threads at once.
here=$(realpath "$(dirname "$0")")
source "$here/../cli/harness.sh"

set_up() {
    exits 0 schemac compile "$here/../fuzz/schemas/keywords.yaml" --formats on --standalone -o out
}

test_no_race() {
    cc -fsanitize=thread -pthread -Iout out/*.c "$here/callers.c" -o callers
    mapfile -t documents < <(node -p 'require(process.argv[1]).validate.map(JSON.stringify).join("\n")' \
        "$here/../fuzz/seeds.json")
    # ThreadSanitizer cannot start where addresses are randomised widely.
    exits 0 setarch -R ./callers "${documents[@]}"
}

test_no_writable_data_in_the_code_or_the_whole_runtime() {
    local root=$here/../..
    find out/keywords.c "$root/runtime" -name '*.c' -print0 |
        xargs -0 cc -fno-pie -nostdlib -r -I"$root/include" -o all.o
    nm all.o | grep -iE ' [bcd] ' >writable || true
    is writable
}

run_tests
