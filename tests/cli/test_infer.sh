#!/usr/bin/env bash
source "$(dirname "$0")/harness.sh"

# infers SCHEMA SAMPLE...: the samples give that schema, white space aside, and pass its rules.
infers() {
    printf '%s\n' "${@:2}" >samples.jsonl
    exits 0 schemac infer samples.jsonl
    cp stdout schema.json
    { tr -d ' \n' <schema.json && echo; } >flat
    is flat "${1//[$' \n']/}"
    exits 0 schemac check schema.json --sample samples.jsonl
}

# numbered COUNT FORMAT: lines in which each & is the line's number.
numbered() {
    seq "$1" | sed "s/.*/$2/"
}

test_merges_samples_into_a_readable_schema() {
    printf '%s\n' '{"id": 1, "price": 2, "note": null, "tags": [], "at": {"x": 1, "y": true}}' \
        '{"price": 2.0, "id": 2, "note": "a", "tags": ["a", 1], "at": {"x": 2}, "gone": null}' >in
    exits 0 schemac infer --lines in
    is stdout '{' '  "type": "object",' '  "properties": {' \
        '    "id": {"type": "integer"},' \
        '    "price": {"type": "number"},' \
        '    "note": {"type": ["string", "null"]},' \
        '    "tags": {' '      "type": "array",' \
        '      "items": {"type": ["string", "integer"]}' '    },' \
        '    "at": {' '      "type": "object",' '      "properties": {' \
        '        "x": {"type": "integer"},' '        "y": {"type": "boolean"}' '      },' \
        '      "required": ["x"]' '    },' \
        '    "gone": {"type": "null"}' '  },' \
        '  "required": ["id", "price", "note", "tags", "at"]' '}'
    is stderr
}

test_any_value_is_a_sample() {
    infers '{"type": ["boolean", "integer"]}' true 123456789012345678901234567890
    infers '{"type": "array"}' '[]'
    infers '{"type": "object"}' '{}'
    infers '{"type": ["array", "object"], "properties": {"a": {"type": "number"}},
        "required": ["a"], "items": {"type": "null"}}' '{"a": 1e2}' '[null]'
}

test_a_key_counts_once_however_it_is_spelled() {
    infers '{"type": "object", "properties": {"é\n": {"type": "integer"}}}' \
        '{"é\n": 1, "\u00e9\u000a": 1}' '{}'
    infers '{"type": "object", "properties": {"\\n": {"type": "null"}, "\n": {"type": "null"}}}' \
        '{"\\n": null}' '{"\n": null}'
}

test_a_format_needs_every_value() {
    local pair
    for pair in date-time=2024-02-29T12:00:00Z date=2024-02-29 time=12:00:00+01:00 duration=PT5M \
        uuid=123e4567-e89b-12d3-a456-426614174000 ipv4=192.0.2.1 ipv6=2001:db8::1 \
        email=a@example.org 'uri=https:\/\/example.org'; do
        infers "{\"type\": [\"string\", \"null\"], \"format\": \"${pair%%=*}\"}" null "\"${pair#*=}\""
        infers '{"type": "string"}' "\"${pair#*=}\"" '"2023-02-29"' "\"${pair#*=}\""
    done
    for pair in build:fast left-pad@1.3.0 node@latest example.org ''; do
        infers '{"type": "string"}' "\"$pair\""
    done
}

test_new_keys_make_a_map_beside_the_fields() {
    local count
    for count in 40 5000; do
        infers '{"type": "object", "properties": {"id": {"type": "string"}}, "required": ["id"],
            "additionalProperties": {"type": "object", "properties": {"n": {"type": "integer"}},
            "required": ["n"]}}' "$(numbered $count '{"id": "a", "user&": {"n": &}}')"
    done
    infers '{"type": "object", "additionalProperties": {"type": "boolean"}}' \
        "{$(numbered 9 '"2024-01-0&": true' | paste -sd,)}"
}

test_wide_and_sparse_records_are_no_maps() {
    echo "{$(numbered 1500 '"column&": 1' | paste -sd,)}" | exits 0 schemac infer
    has stdout '"column1500": {"type": "integer"}'
    { numbered 500 '{"option&": 1}' && numbered 500 '{"option&": 2}'; } | exits 0 schemac infer --lines
    has stdout '"option500": {"type": "integer"}'
}

test_reads_files_yaml_and_standard_input_as_they_are_saved() {
    printf '\xef\xbb\xbf{\r\n"a": 1\r\n}\r\n' >a.json
    printf 'a: no\n' >b.yaml
    printf '\xef\xbb\xbf{"a": null}\r\n\r\n \n{"a": 1}' >c.ndjson
    echo '{"a": true}' | exits 0 schemac infer a.json b.yaml c.ndjson -
    has stdout '"a": {"type": ["string", "boolean", "integer", "null"]}'
}

test_a_large_document_is_read_from_a_file_and_a_pipe() {
    echo "[$(numbered 400000 '{"n": &},') {\"n\": 0.5}]" >large.json
    exits 0 schemac infer large.json
    has stdout '"n": {"type": "number"}'
    cat large.json | schemac infer | cmp - stdout
}

test_faulty_samples_are_all_named_and_give_no_schema() {
    printf '{"a": 1}\n\n{"a": }\n[1]\n[1,\n' >in
    exits 1 schemac infer --lines in
    has stderr 'in:3:7: error: not valid JSON'
    has stderr 'in:5:'
    has stderr '2 of 4 samples'
    is stdout
    exits 1 schemac infer in
    has stderr 'give --lines'
    echo 'a: [' >bad.yaml
    exits 1 schemac infer bad.yaml
    exits 1 schemac infer
    exits 1 schemac infer --lines
    has stderr 'no sample'
    exits 2 schemac infer missing.json
    exits 2 schemac infer --lines .
    exits 2 schemac infer --kind enrichment in
    has stderr 'needs --model'
}

test_depth() {
    nested() { numbered "$1" '{"a":' | tr -d '\n' && echo "1$(numbered "$1" '}' | tr -d '\n')"; }
    nested 512 >deep.json
    exits 0 schemac infer deep.json
    cp stdout schema.json
    exits 0 schemac check schema.json --sample deep.json
    nested 513 | exits 1 schemac infer
    has stderr 'limit of 512'
}

test_each_line_is_a_sample_for_the_rules() {
    echo '{"properties": {"a": {"type": "string"}}}' >schema.json
    printf '{"a": "x"}\r\n\r\n{"a": 1, "b": 2}\r\n' >in.jsonl
    exits 1 schemac check schema.json --sample in.jsonl
    has stderr 'for the value at in.jsonl:3:7'
    has stderr "in.jsonl:3:10: error: Missing property from input: 'b'"
    printf '{}\n{\n' >in.jsonl
    exits 2 schemac check schema.json --sample in.jsonl
    has stderr 'in.jsonl:2:'
}

run_tests
