# Builds the program of a page under docs/ on its schema, and compares what it prints with the page.
source "$(dirname "$0")/harness.sh"
docs=$(realpath "$(dirname "$0")/../../docs")

# block PAGE LANGUAGE: the page's blocks of that language.
block() {
    sed -n "/^\`\`\`$2\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "$docs/$1"
}

# follows PAGE NAME OPTION...
follows() {
    block "$1" yaml >"$2.yaml"
    block "$1" c >main.c
    exits 0 schemac compile "$2.yaml" -o generated --standalone "${@:3}"
    exits 0 cc -std=c99 -Wall -Wextra -Werror -Igenerated generated/*.c main.c
    exits 0 ./a.out
    diff <(block "$1" text) stdout >&2 || fail "$1 shows other output"
}

test_the_c_interface() {
    follows c-interface.md order
}

test_structs() {
    follows structs.md reading --with decode,encode
}

test_links_lead_somewhere() {
    local page link count=0
    for page in "$docs"/*.md "$docs/../README.md"; do
        for link in $(grep -o '\]([^)#:]*[)#]' "$page" | tr -d '])#('); do
            [ -e "$(dirname "$page")/$link" ] || fail "$page links to $link"
            count=$((count + 1))
        done
    done
    [ "$count" -gt 20 ] || fail "found only $count links"
}

run_tests
