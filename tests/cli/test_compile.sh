# `schemac compile`: names, all-or-nothing output, depfiles and --standalone.
source "$(dirname "$0")/harness.sh"

set_up() {
    echo '{"type": "string"}' >s.json
}

# named NAME ARGUMENT...
named() {
    rm -rf out
    exits 0 schemac compile -o out "${@:2}"
    holds out "$1.c" "$1.h"
    has "out/$1.h" "$1_validate"
}

file_gives() {
    cp s.json "$1"
    named "$2" "./$1"
}

test_name_from_the_file() {
    file_gives invoice.tool.json invoice
    file_gives "my  sales-Order.yaml" my_sales_Order
    file_gives .eslintrc.json eslintrc
    file_gives 3d.json schema_3d
    file_gives 注文.json schema
}

test_name_from_the_place_or_tool() {
    echo '{"$defs": {"Line Item": {"type": "object"}}}' >api.json
    named Line_Item 'api.json#/$defs/Line Item'
    named api 'api.json#'
    local tool='{"name": "%s", "input_schema": {"type": "object", "properties": {"a": {}}}}'
    printf "[$tool, $tool]" get-time set-time >tools.json
    named set_time tools.json --tool set-time
    printf "[$tool]" get-time >clock.json
    named clock clock.json
}

test_warns_of_a_name_that_hides_a_header() {
    named features s.json --name features
    has stderr "<features.h>"
}

test_output_is_reproducible_and_follows_the_umask() {
    umask 027
    exits 0 schemac compile s.json -o a/deep/folder --standalone
    exits 0 schemac compile "$PWD/s.json" -o b/ --standalone
    diff -r a/deep/folder b
    stat -c %a b b/s.c >modes
    is modes 750 640
}

earlier_output() {
    mkdir out
    echo earlier | tee out/s.c >out/s.h
}

still_earlier_output() {
    holds out "$@" s.c s.h
    is out/s.c earlier
    is out/s.h earlier
}

test_a_faulty_schema_changes_nothing() {
    earlier_output
    echo '{"type": "float"}' >s.json
    exits 1 schemac compile s.json -o out --depfile out/s.d
    still_earlier_output
}

with_small_files() (
    ulimit -f 4
    schemac "$@"
)

test_a_failed_write_changes_nothing() {
    earlier_output
    exits 2 with_small_files compile s.json -o out --standalone
    has stderr "File too large"
    still_earlier_output
    exits 2 with_small_files compile s.json -o new/folder --standalone
    [ ! -e new ]
}

test_a_folder_or_pipe_in_the_way_changes_nothing() {
    earlier_output
    mkdir out/folder
    mkfifo out/pipe
    exits 2 schemac compile s.json -o out --depfile out/folder
    has stderr "cannot write out/folder"
    exits 2 schemac compile s.json -o out --depfile out/pipe
    still_earlier_output folder pipe
    [ -p out/pipe ]
}

test_a_link_stays_a_link() {
    echo earlier >real.h
    ln -s real.h s.h
    exits 0 schemac compile s.json
    [ -L s.h ]
    has real.h s_validate
}

# follows_depfile BUILD_COMMAND: it generates once, and again after each change only.
follows_depfile() {
    local odd='a b$c#d:é.json'
    echo '{"$ref": "./a%20b$c%23d:%C3%A9.json"}' >s.json
    echo '{"type": "string"}' >"$odd"
    exits 0 "$1"
    exits 0 "$1"
    is runs run
    touch -d '1 hour ago' s.json s.c s.h
    exits 0 "$1"
    is runs run run
    rm "$odd"
    echo '{}' >s.json
    exits 0 "$1"
    is runs run run run
}

test_depfile_for_make() {
    printf 's.c:\n\t"$$SCHEMAC" compile s.json --depfile s.d && echo run >>runs\n-include s.d\n' >Makefile
    follows_depfile make
}

test_depfile_for_ninja() {
    printf '%s\n' 'rule schemac' '  depfile = s.d' \
        '  command = "$$SCHEMAC" compile s.json --depfile s.d && echo run >>runs' \
        'build s.c s.h: schemac' >build.ninja
    follows_depfile ninja
}

test_depfile_refuses_what_make_would_take_for_a_rule_or_a_recipe() {
    for name in $'two\nlines.json' 's;echo.json'; do
        cp s.json "$name"
        exits 2 schemac compile "$name" -o out --depfile out/s.d
        has stderr "a depfile cannot name '${name/$'\n'/\\u000a}'"
        [ ! -e out ]
    done
}

# Sends the signal as soon as the first temporary file is there, or the run is over.
signalled() {
    "$SCHEMAC" compile s.json -o out --standalone &
    until compgen -G 'out/.schemac-*' >/dev/null || ! kill -0 $! 2>/dev/null; do :; done
    kill "-$1" $! 2>/dev/null || true
    wait $! 2>/dev/null || true
}

test_a_terminated_run_writes_all_or_nothing() {
    exits 0 schemac compile s.json -o whole --standalone
    earlier_output
    signalled TERM
    diff -r whole out >/dev/null || still_earlier_output
}

test_a_killed_run_leaves_each_file_whole() {
    exits 0 schemac compile s.json -o whole --standalone
    earlier_output
    signalled KILL
    for file in $(cd out && find . -type f ! -name '.schemac-*'); do
        cmp -s "out/$file" "whole/$file" || is "out/$file" earlier
    done
    exits 0 schemac compile s.json -o out --standalone
    diff -r -x '.schemac-*' whole out
}

test_parallel_builds_share_a_new_folder() {
    for name in a b c d; do
        exits 0 schemac compile s.json -o serial --standalone --name $name
    done
    printf '%s\n' a b c d a b | xargs -P 6 -n 1 "$SCHEMAC" compile s.json -o new/out --standalone --name
    diff -r serial new/out
}

test_a_files_name_stays_text() {
    local name=$'*\\\n#error ??) %n "\033[31m\xff é.json'
    mkdir 'a*'
    echo '{"$ref": "#/$defs/a", "$defs": {"a": {"type": "string", "requried": []}}}' >"a*/$name"
    exits 0 schemac compile "a*/$name" --name odd -o out --standalone
    has stderr '\u000a#error ??) %n "\u001b[31m\xff é.json:1:'
    cc -std=c99 -Wall -Wextra -Werror -fsyntax-only -Iout out/odd.c
    exits 2 schemac compile s.json -o "s.json/$name"
    has stderr 'cannot write s.json/*\\u000a#error ??) %n "\u001b[31m'
}

test_a_schema_as_users_save_it_gives_the_same_code() {
    local json=$'{\n  "properties": {"größe": {"enum": ["小", "a\\nb"]}}\n}'
    local yaml=$'properties:\n\n  größe:\n    enum:\n    - 小\n    - |-\n      a\n      b'
    mkdir clean "Mes schémas"
    for language in json yaml; do
        echo "${!language}" >clean/s.$language
        { printf '\xef\xbb\xbf' && printf %s "${!language//$'\n'/$'\r\n'}"; } >"Mes schémas/s.$language"
        exits 0 schemac compile clean/s.$language -o first
        exits 0 schemac compile "Mes schémas/s.$language" -o second
        diff -r first second
    done
}

test_standalone_links_and_carries_only_what_it_uses() {
    echo '{"items": {"format": "date", "pattern": "^2"}, "uniqueItems": true}' >text.json
    exits 0 schemac compile text.json -o out --standalone
    exits 0 schemac compile s.json --name scan -o out --standalone
    cat >main.c <<'END'
#include "scan.h"
#include "text.h"
int main(void) {
    schemac_error error;
    char room[200];
    schemac_context context = {0};
    schemac_keep_errors(&context, &error, 1, room, sizeof room);
    return text_validate("[\"2024-02-29\"]", 14, NULL) != SCHEMAC_OK ||
           text_validate("[\"2023-02-29\"]", 14, &context) != SCHEMAC_INVALID ||
           context.error_count != 1 || scan_validate("1", 1, NULL) != SCHEMAC_INVALID;
}
END
    cc -std=c99 -Iout out/*.c main.c -o main
    ./main
    exits 0 schemac compile s.json -o small --standalone
    ls small >listing
    lacks listing format
}

run_tests
