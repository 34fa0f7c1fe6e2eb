# Past each limit the refusal is clear, under a cap on memory and processor time.
source "$(dirname "$0")/harness.sh"

# AddressSanitizer reserves terabytes, so there it watches the memory itself.
capped() (
    ulimit -t 20
    if grep -q __asan_init "$SCHEMAC"; then
        export ASAN_OPTIONS=hard_rss_limit_mb=1500
    else
        ulimit -d 1000000
    fi
    schemac "$@"
)

# write FILE EXPRESSION: a string as it is, anything else as JSON.
write() {
    node -p "const times = (count, make) => Array.from({length: count}, (_, i) => make(i));
             const members = (count, make) => Object.fromEntries(times(count, make));
             const value = $2;
             typeof value === 'string' ? value : JSON.stringify(value)" >"$1"
}

# refuses FILE MESSAGE EXPRESSION
refuses() {
    write "$1" "$3"
    exits 1 capped check "$1"
    has stderr "$2"
}

test_nesting() {
    refuses s.json "limit of 512" '`{"not":`.repeat(1e6)'
    refuses s.yaml "limit of 512" '"[".repeat(1e6)'
    refuses s.yaml "limit of 512" '"- ".repeat(1e6)'
    write s.json '`{"items":`.repeat(511) + "{}" + "}".repeat(511)'
    exits 0 capped check s.json
}

test_a_file_without_end() {
    exits 1 capped check /dev/stdin < <(yes)
    has stderr "limit of 64 MiB"
}

test_values() {
    refuses s.json "2000000" '`{"enum": [${"0,".repeat(2e6)}0]}`'
}

test_aliases() {
    local doubling='times(60, i => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]\n`).join("")'
    refuses s.yaml "aliases" '"a0: &a0 0\n" + '"$doubling"
    refuses s.yaml "aliases" '`a0: &a0 ${"x".repeat(1e6)}\n` + '"$doubling"
    echo '{}' >any.json
    exits 1 capped validate any.json s.yaml
    has stdout "aliases"
}

test_digits() {
    refuses s.yaml "1000" '"minimum: 0x" + "f".repeat(1e6)'
    refuses s.json "100 significant digits" '`{"multipleOf": ${"7".repeat(1e6)}}`'
}

test_automata() {
    refuses s.json "cannot be used" '{pattern: "^(ab?){100000}$"}'
    refuses s.json "cannot be used" '{pattern: "((((a|bc){999}){999}){999}){999}"}'
    refuses s.json "cannot be used" '{pattern: "a.{200000}b"}'
    refuses s.json "cannot be used" '{pattern: "(".repeat(3e4) + ")".repeat(3e4)}'
    refuses s.json "cannot be used" '{pattern: "a".repeat(1e6)}'
    write s.json '{pattern: "(a|b)*a(a|b){60}$"}'
    exits 0 capped check s.json
}

test_a_chain_of_references() {
    refuses s.json "more than 10000" '{$ref: "#/$defs/0",
        $defs: members(20001, i => [i, i < 20000 ? {$ref: "#/$defs/" + (i + 1)} : {}])}'
}

test_dynamic_scopes() {
    refuses s.json "more than 4096 ways" '{$ref: "a0", $defs: members(60, j => {
        const level = j >> 1, id = "ab"[j % 2] + level;
        const properties = level < 29 ? members(2, k => [k, {$ref: "ab"[k] + (level + 1)}])
                                      : members(30, k => [k, {$dynamicRef: `a${k}#n${k}`}]);
        return [id, {$id: id, $defs: {x: {$dynamicAnchor: "n" + level}}, properties}];
    })}'
}

test_a_flood_of_broken_references() {
    refuses s.json "missing19999" '{$defs: members(20000, i => ["definition" + i, {}]),
        properties: members(20000, i => [i, {$ref: "#/$defs/missing" + i}])}'
}

test_alternatives_within_alternatives() {
    write s.json '{$ref: "#/$defs/0", $defs: members(101, i => [i, i == 100 ? {type: "string"} :
        {anyOf: ["min", "max"].map(end => ({$ref: "#/$defs/" + (i + 1), [end + "Length"]: i}))}])}'
    exits 0 capped check s.json
}

test_a_deep_document() {
    echo '{"items": {"$ref": "#"}}' >s.json
    write deep.json '"[".repeat(1e6) + "]".repeat(1e6)'
    cp deep.json deep.yaml
    exits 1 capped validate s.json deep.json deep.yaml
    [ "$(grep -c "limit of 512" stdout)" = 2 ]
}

run_tests
