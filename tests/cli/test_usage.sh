# Options, help and colour.
source "$(dirname "$0")/harness.sh"

set_up() {
    echo '{"type": "string"}' >s.json
}

test_version() {
    exits 0 schemac --version
    grep -qxE 'schemac [0-9]+\.[0-9]+\.[0-9]+' stdout
}

test_help_has_examples_and_only_the_commands_own_options() {
    for command in compile check validate; do
        exits 0 schemac --help
        has stdout "schemac $command "
        exits 0 schemac "$command" --help
        has stdout "Examples:"
        has stdout "--draft"
    done
    has stdout --lines
    lacks stdout --standalone
}

refuses() {
    exits 2 schemac "${@:2}"
    has stderr "$1"
    is stdout
}

test_bad_usage_is_named() {
    refuses "Usage:"
    refuses "'build' is not a command" build s.json
    refuses "no schema" compile
    refuses "--frobnicate" compile s.json --frobnicate
    refuses "--name" compile s.json --name
    refuses "'compile' has no option --lines" compile s.json --lines
    refuses "'t.json' is one too many" check s.json t.json
    refuses "--draft takes 4|6|7|2019-09|2020-12, not '2019'" check s.json --draft 2019
    refuses "--name takes IDENTIFIER, not '9lives'" compile s.json --name 9lives
    refuses "--name takes" compile s.json --name ../up
    refuses "--directory takes" compile s.json -o ""
    refuses "--format takes" compile s.json --format 'id=f();'
    refuses "--resolve takes" check s.json --resolve https://example.com/
}

test_options_stand_anywhere() {
    cp s.json ./-s.json
    exits 0 schemac compile -o out --name=first s.json
    exits 0 env POSIXLY_CORRECT=1 "$SCHEMAC" compile s.json -o out
    exits 0 schemac compile -o out --name dash -- -s.json
    holds out dash.c dash.h first.c first.h s.c s.h
}

on_terminal() {
    script -qec "env TERM=xterm $1 \"\$SCHEMAC\" check bad.json" /dev/null
}

test_colour_only_on_a_terminal() {
    echo '{"type": "float"}' >bad.json
    exits 1 on_terminal NO_COLOR=
    has stdout $'\033['
    exits 1 on_terminal NO_COLOR=1
    lacks stdout $'\033['
    exits 1 schemac check bad.json
    lacks stdout $'\033['
    lacks stderr $'\033['
}

run_tests
