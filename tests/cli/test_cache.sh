# `schemac validate`: the C compiler, and the cache of what it made.
source "$(dirname "$0")/harness.sh"

set_up() {
    echo '{"$ref": "part.json"}' >s.json
    echo '{"type": "string"}' >part.json
    echo '"text"' >text.json
    printf '#!/bin/sh\necho run >>runs\nexec cc "$@"\n' >"counting cc"
    chmod +x "counting cc"
    mkdir temporary
    export CC="'./counting cc' -Wall" XDG_CACHE_HOME=$PWD/caches TMPDIR=$PWD/temporary
    cache=$XDG_CACHE_HOME/schemac
}

# accepts_after COUNT: the verdict is right, and the compiler has run so many times in all.
accepts_after() {
    exits 0 schemac validate s.json text.json
    [ "$(wc -l <runs)" = "$1" ] || fail "the compiler ran $(wc -l <runs) times, not $1"
    holds temporary
}

test_compiles_once_into_a_private_folder() {
    umask 0
    accepts_after 1
    accepts_after 1
    is stderr
    stat -c %a "$cache" "$cache"/* >modes
    is modes 700 600
}

test_home_is_the_default() {
    unset XDG_CACHE_HOME
    HOME=$PWD accepts_after 1
    [ -d .cache/schemac ]
}

test_follows_content_not_dates() {
    accepts_after 1
    echo '{"type": "number"}' >changed.json
    touch -r part.json changed.json
    mv changed.json part.json
    exits 1 schemac validate s.json text.json
    echo '{"type": "string"}' >part.json
    accepts_after 2
}

test_follows_options_and_the_compiler() {
    echo '{"format": "date"}' >part.json
    exits 1 schemac validate s.json text.json --formats on
    exits 0 schemac validate s.json text.json --formats off
    CC="$CC -g" exits 0 schemac validate s.json text.json --formats off
    is runs run run run
}

test_a_missing_or_failing_compiler_is_named() {
    CC=no-such-cc exits 2 schemac validate s.json text.json
    has stderr "cannot run the C compiler 'no-such-cc'"
    CC=false exits 2 schemac validate s.json text.json
    has stderr "the C compiler 'false' failed"
    CC='cc $(touch ran)' exits 2 schemac validate s.json text.json
    has stderr "no shell commands"
    [ ! -e ran ]
    holds temporary
}

test_a_damaged_entry_is_made_again() {
    accepts_after 1
    local entry=("$cache"/*)
    truncate -s -1000 "$entry"
    accepts_after 2
    printf damage | dd of="$entry" bs=1 seek=$(($(stat -c %s "$entry") - 500)) conv=notrunc status=none
    accepts_after 3
    : >"$entry"
    accepts_after 4
    accepts_after 4
}

test_an_entry_for_another_schema_is_not_run() {
    echo '{"type": "number"}' >number.json
    exits 1 schemac validate number.json text.json
    mv "$cache"/* other
    accepts_after 2
    cp other "$cache"/*
    accepts_after 3
}

test_what_others_could_have_written_is_not_run() {
    accepts_after 1
    local entry=("$cache"/*)
    chmod o+w "$entry"
    accepts_after 2
    mv "$entry" elsewhere
    ln -s "$PWD/elsewhere" "$entry"
    accepts_after 3
    [ ! -L "$entry" ]
    chmod g+w "$cache"
    accepts_after 4
    has stderr "not private"
    if [ "$(id -u)" = 0 ]; then
        chmod g-w "$cache"
        chown nobody "$entry"
        accepts_after 5
    fi
}

test_works_without_a_usable_cache() {
    XDG_CACHE_HOME=$PWD/text.json accepts_after 1
    has stderr "cannot use the cache"
    mkdir -p "$cache"
    chmod 500 "$cache"
    accepts_after 2
}

test_the_least_recently_used_go() {
    accepts_after 1
    touch -d '3 days ago' "$cache"/*
    truncate -s 200M "$cache/older" "$cache/newer"
    touch -d '2 days ago' "$cache/older"
    touch -d '1 day ago' "$cache/newer"
    accepts_after 1
    exits 0 schemac validate part.json text.json
    [ ! -e "$cache/older" ]
    [ -e "$cache/newer" ]
    accepts_after 2
}

test_several_at_once() {
    seq 6 | xargs -P 6 -I{} "$SCHEMAC" validate s.json text.json 2>stderr | uniq -c | xargs >stdout
    is stdout "6 text.json: valid"
    is stderr
    [ "$(ls -A "$cache" | wc -l)" = 1 ]
}

test_an_interrupted_compile_leaves_nothing() {
    printf '#!/bin/sh\nkill -TERM $PPID\n' >"counting cc"
    exits 143 schemac validate s.json text.json
    holds temporary
}

run_tests
