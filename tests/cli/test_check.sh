# `schemac check`.
source "$(dirname "$0")/harness.sh"

test_shows_each_rule() {
    echo '{"properties": {"size": {"type": "integer"}}}' >s.json
    exits 0 schemac check s.json
    awk '/^rule/ { print $2, $3 }' stdout >states
    is states "1 skipped" "2 skipped" "3 passed" "4 passed" \
        "5 skipped" "6 skipped" "7 skipped" "8 skipped"
    has stdout "s.json: passed"
}

test_a_failed_rule_as_json() {
    echo '{"properties": {"size": {"type": "float"}}}' >s.json
    exits 1 schemac check s.json --output json
    has stderr "size: invalid type 'float'"
    node -p 'r = JSON.parse(fs.readFileSync("stdout"));
             [r.file, r.valid, r.rules.length, r.rules[2].status, r.rules[3].status].join()' >read
    is read "s.json,false,8,failed,passed"
}

test_samples() {
    echo '{"type": "object", "properties": {"size": {"type": "integer"}}}' >s.json
    echo '{"size": 3}' >fits.json
    echo '{"size": 3, "colour": "red"}' >more.json
    exits 0 schemac check s.json --sample fits.json
    has stdout "rule 8  passed"
    exits 1 schemac check s.json --sample fits.json --sample more.json
    has stdout "rule 8  failed"
}

test_fails_for_what_compile_would_refuse() {
    echo '{"pattern": "(a)\\1"}' >s.json
    exits 1 schemac check s.json
    has stdout "s.json: failed"
}

test_a_malformed_schema_fails_but_a_missing_one_is_trouble() {
    echo '{"type": ' >s.json
    exits 1 schemac check s.json --output json
    is stdout '{"file":"s.json","valid":false,"rules":[]}'
    exits 2 schemac check absent.json
    has stderr absent.json
    is stdout
}

test_the_stack_holds_a_long_chain() {
    node -e 'const $defs = {d2400: {type: "string"}};
             for (let i = 0; i < 2400; i++) $defs["d" + i] = {not: {$ref: "#/$defs/d" + (i + 1)}};
             console.log(JSON.stringify({$ref: "#/$defs/d0", $defs}))' >s.json
    ulimit -s 256
    exits 0 schemac check s.json
}

run_tests
