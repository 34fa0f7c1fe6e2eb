#!/usr/bin/env bash
source "$(dirname "$0")/harness.sh"
example=$(realpath "$(dirname "$0")/../../examples/company")

set_up() {
    cp "$example"/{company.yaml,lead.json} .
    echo '{"properties": {"n": {"type": "integer"}, "unit": {"default": "m"}}, "required": ["n"]}' >size.json
}

test_record_and_report() {
    exits 0 schemac enrich company.yaml lead.json
    is stdout '{"account": "00417", "name": "Alpine Valves", "founded": 1962, "seat": {"postcode": "3600"},"currency":"EUR","listed":false}'
    is stderr \
        'lead.json: /founded: string converted to a number' \
        'lead.json: /seat/postcode: integer converted to a string' \
        'lead.json: /staff: null removed' \
        'lead.json: /currency: string set from the default' \
        'lead.json: /listed: boolean set from the default' \
        'lead.json: /seat/town: gap for registry' \
        'lead.json: /staff: gap for finance' \
        'lead.json: /profile: gap for registry' \
        'lead.json: /branches: gap for registry' \
        'lead.json: /turnover: gap for finance'
}

test_report_as_json() {
    exits 1 schemac enrich size.json --output json <<<'{"n":null}'
    is stdout '{"unit":"m"}'
    is stderr "$(printf %s '{"file":"-","line":1,"valid":false,"errors":[{"instanceLocation":"",' \
        '"keywordLocation":"/required","error":"missing required property \"n\"","offset":0}],' \
        '"changes":[{"path":"/n","inferred":"null","action":"removed"},' \
        '{"path":"/unit","inferred":"string","action":"set from the default"}],' \
        '"gaps":[{"path":"/n","domain":null,"required":true,"preserved":false}]}')"
}

test_errors_point_into_the_input() {
    exits 1 schemac enrich company.yaml <<<$'{"founded": "1962", "name": null,\n "account": 417, "seat": "{\\"town\\": []}"}'
    is stdout
    has stderr '-: /name: required gap for registry'
    has stderr '-:2:13: /account: must be a string, got 417'
    has stderr '-:2:26: /seat/town: must be a string, got an array'
}

test_yaml_records() {
    printf 'n: "3"\n' >good.yaml
    printf '# a size\nn: 3.5\n' >bad.yaml
    printf 'n: [' >broken.yaml
    exits 1 schemac enrich size.json bad.yaml broken.yaml good.yaml
    is stdout '{"n":3,"unit":"m"}'
    has stderr 'bad.yaml:2:4: /n: must be an integer, got 3.5'
    has stderr 'broken.yaml:'
    exits 2 schemac enrich size.json absent.json good.yaml
    has stdout '"n":3'
}

test_lines_go_on_past_failures() {
    printf '\xef\xbb\xbf{"n":"1"}\r\n\r\n{"n":"x"}\r\n{"n":\n{"n":4,"unit":"km"}' >sizes.jsonl
    exits 1 schemac enrich size.json --lines sizes.jsonl
    is stdout '{"n":1,"unit":"m"}' '{"n":4,"unit":"km"}'
    has stderr 'sizes.jsonl:3:6: /n: must be an integer, got "x"'
    has stderr 'sizes.jsonl:4:6: the document is cut off'
    has stderr 'sizes.jsonl: 2 enriched, 2 failed'
    exits 1 schemac enrich size.json sizes.jsonl
    has stderr 'give --lines'
}

test_many_lines_keep_their_order() {
    seq 150000 | sed 's/.*/{"unit":"m","n":"&"}/' >many.jsonl
    seq 150000 | sed 's/.*/{"unit":"m","n":&}/' >expected
    exits 0 schemac enrich size.json --lines many.jsonl
    cmp stdout expected || fail "the records of a file differ"
    cut -d: -f2 stderr | head -n 150000 | cmp - <(seq 150000) || fail "the reports are out of order"
    exits 0 schemac enrich size.json --lines < <(cat many.jsonl)
    cmp stdout expected || fail "the records of a pipe differ"
}

test_room_grows_with_the_record_and_its_report() {
    echo '{"items": {"properties": {"a-rather-long-name": {"default": "and its default"}}}}' >list.json
    exits 0 schemac enrich list.json <<<"[$(printf '{},%.0s' {1..4999}){}]"
    [ "$(grep -o 'its default' stdout | wc -l)" = 5000 ] || fail "defaults are missing"
    has stderr '-: /4999/a-rather-long-name: string set from the default'
}

test_defaults_that_are_never_applied() {
    cat >defaults.yaml <<'END'
properties:
  count: {type: integer, minimum: 1, default: 0}
  day: {format: date, default: 2024-02-30}
  code: {pattern: "^[A-Z]+$", default: AB}
  tags: {items: {pattern: "^[a-z]+$"}, default: [a, B]}
  next: {$ref: "#", default: {}}
END
    exits 0 schemac compile defaults.yaml --with enrich
    grep -F warning: stderr >warnings
    is warnings \
        'defaults.yaml:2:47: warning: this default fails its own schema and is never applied: must be at least 1, got 0' \
        'defaults.yaml:3:32: warning: this default fails its own schema and is never applied: must have the format date, got "2024-02-30"' \
        'defaults.yaml:5:49: warning: this default fails its own schema and is never applied: /1 must match the pattern ^[a-z]+$, got "B"' \
        'defaults.yaml:6:30: warning: this default would call for itself without end, and is not applied'
    exits 0 schemac enrich defaults.yaml <<<'{}'
    is stdout '{"code":"AB"}'
}

test_envelope() {
    cat >envelope.json <<'END'
{"root": {"name": "Part", "type": "object", "properties": {
   "code": {"type": "string", "expertise": "parts", "default": null},
   "mass": {"type": "number", "expertise": "parts", "nullable": true, "default": null}}},
 "expertise_domains": {"parts": {"name": "Parts"}}}
END
    exits 0 schemac enrich envelope.json <<<'{"code": 12}'
    is stdout '{"code": "12"}'
    is stderr '-: /code: integer converted to a string' '-: /mass: gap for parts'
}

test_example_in_c() {
    exits 0 schemac compile company.yaml --with enrich --standalone -o made
    exits 0 cc -std=c99 -Wall -Wextra -Werror -Imade made/*.c "$example/complete.c" -o complete
    exits 0 ./complete lead.json registry "$example/registry.json" finance "$example/finance.json"
    has stdout 'record: /currency: gap for finance'
    has stdout 'finance: /founded: integer ignored in the answer'
    lacks stdout 'result: /'
    tail -n 1 stdout >full.json
    has full.json '"account": "00417"'
    has full.json '"turnover":48.50,"currency":"CHF","staff":210,"listed":false}'
    exits 0 schemac validate company.yaml full.json
}

run_tests
