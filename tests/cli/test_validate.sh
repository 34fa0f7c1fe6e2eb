# `schemac validate`: documents in, results out.
source "$(dirname "$0")/harness.sh"

set_up() {
    cat >s.yaml <<'END'
type: object
properties:
  count: {type: integer, minimum: 1}
  tags: {uniqueItems: true}
additionalProperties: {items: {type: string}}
END
    echo '{"count": 1}' >good.json
    printf '{\n  "é": 0, "count": 0\n}\n' >bad.json
}

# results EXPRESSION: evaluates it for each line `r` of stdout, into the file `read`.
results() {
    node -e 'const text = new TextDecoder("utf-8", {fatal: true}).decode(fs.readFileSync("stdout"));
             const show = new Function("r", "return " + process.argv[1]);
             console.log(text.trimEnd().split("\n").map(l => show(JSON.parse(l))).join("\n"))' \
        "$1" >read
}

test_text() {
    exits 0 schemac validate s.yaml good.json
    exits 1 schemac validate s.yaml bad.json good.json
    is stdout "bad.json:2:20: /count: must be at least 1, got 0" "good.json: valid"
    is stderr
}

test_json() {
    exits 1 schemac validate s.yaml good.json - --output json <bad.json
    is stdout '{"file":"good.json","line":1,"valid":true,"errors":[]}' \
        '{"file":"-","line":1,"valid":false,"errors":[{"instanceLocation":"/count","keywordLocation":"/properties/count/minimum","error":"must be at least 1, got 0","offset":22}]}'
}

test_any_file_name_and_key() {
    local name=$'a"\\\n\xff\xc3é.json'
    echo '{"\u0000\"\u001b\u009b~/": [1]}' >"$name"
    exits 1 schemac validate s.yaml "$name" --output json
    results 'encodeURI(r.file + r.errors[0].instanceLocation)'
    is read 'a%22%5C%0A%EF%BF%BD%EF%BF%BD%C3%A9.json/%00%22%1B%C2%9B~0~1/0'
    exits 1 schemac validate s.yaml "$name"
    has stdout '/\u0000"\u001b\u009b~0~1/0: '
}

test_a_byte_order_mark_takes_no_column() {
    printf '\xef\xbb\xbf{"count": 0}\r\n' >marked.json
    exits 1 schemac validate s.yaml marked.json
    has stdout "marked.json:1:11: /count"
}

test_malformed_and_too_deep_documents_fail_and_the_rest_are_judged() {
    : >empty.json
    echo '{"count": 1,}' >comma.json
    head -c 100000 /dev/zero | tr '\0' '[' >deep.json
    exits 1 schemac validate s.yaml empty.json comma.json deep.json good.json --output json
    results 'r.valid + " " + r.errors.length'
    is read "false 1" "false 1" "false 1" "true 0"
    has stdout "is empty"
    has stdout "trailing comma"
}

test_errors_stop_at_a_stated_number() {
    echo "{\"list\": [$(seq -s, 500)]}" >many.json
    exits 1 schemac validate s.yaml many.json
    [ "$(grep -c ' /list/' stdout)" = 100 ]
    has stdout "further errors are not shown"
}

test_scratch_is_supplied() {
    echo "{\"tags\": [$(seq -s, 200000)]}" >long.json
    exits 0 schemac validate s.yaml long.json
    exits 1 schemac validate s.yaml < <(sed 's/]/,7]/' long.json)
    has stdout ": /tags"
}

test_unreadable_files_are_trouble_and_the_rest_are_judged() {
    mkdir folder
    for lines in "" --lines; do
        exits 2 schemac validate s.yaml absent.json folder good.json $lines
        has stderr "cannot read absent.json: No such file"
        has stderr "cannot read folder: Is a directory"
        has stdout "good.json: "
    done
}

test_a_faulty_schema_is_trouble() {
    echo '{"type": "float"}' >s.json
    exits 2 schemac validate s.json good.json
    is stdout
}

test_yaml_documents() {
    printf '# stock\nnames: [no, 2024-01-01]\ncount: 0x10\n' >good.yml
    printf 'names:\n  - a\n  - 7\n\ncount: 0\n' >bad.yaml
    exits 1 schemac validate s.yaml good.yml bad.yaml
    cut -d' ' -f1,2 stdout | sort >read
    is read "bad.yaml:3:5: /names/1:" "bad.yaml:5:8: /count:" "good.yml: valid"
}

test_malformed_yaml_gets_its_result() {
    printf 'count: 1\nnames: *nowhere\n' >broken.yaml
    exits 1 schemac validate s.yaml broken.yaml good.json
    has stdout "broken.yaml:2:8: "
    has stdout "good.json: valid"
}

test_lines_as_users_save_them() {
    printf '\xef\xbb\xbf\r\n{"count": 1}\r\n \t\r\n{"count": 0}\r\n{"cut\r\n\n{}' >saved.jsonl
    exits 1 schemac validate s.yaml saved.jsonl --lines --output json
    results 'r.line + " " + r.valid'
    is read "2 true" "4 false" "5 false" "7 true"
    exits 1 schemac validate s.yaml --lines < <(cat saved.jsonl)
    is stdout "-:4:11: /count: must be at least 1, got 0" "-:5:6: the document is cut off" \
        "-: 2 valid, 2 failed"
}

test_lines_without_the_option() {
    cat good.json good.json >two.jsonl
    exits 1 schemac validate s.yaml two.jsonl
    has stdout "--lines"
    exits 1 schemac validate s.yaml bad.json
    lacks stdout "--lines"
}

test_many_lines_keep_their_order() {
    awk 'BEGIN { for (long = "x"; length(long) < 2000000;) long = long long
                 for (i = 1; i <= 150000; i++)
                     printf "{\"count\": %d, \"a\": \"%s\"}\n", i % 1000, i % 70001 ? "" : long }' >many.jsonl
    seq 150000 | awk '{ print $1, $1 % 1000 ? "true" : "false" }' >expected
    exits 1 schemac validate s.yaml --lines --output json <many.jsonl
    results 'r.line + " " + r.valid'
    cmp read expected
    mv stdout from_file
    exits 1 schemac validate s.yaml --lines --output json < <(cat many.jsonl)
    cmp stdout from_file
}

test_each_line_of_a_slow_pipe_is_answered() {
    coproc schemac validate s.yaml --lines --output json
    local child=$COPROC_PID to=${COPROC[1]} from=${COPROC[0]} answer
    printf '{"count"' >&"$to"
    for line in 1 2 3 4; do
        printf ': 1}\n{"count"' >&"$to"
        read -r -t 300 answer <&"$from"
        [[ $answer == *"\"line\":$line,\"valid\":true"* ]]
    done
    printf ': 1}' >&"$to"
    exec {to}>&-
    wait "$child"
}

into_head() {
    yes '{}' | schemac validate s.yaml --lines --output json | head -n 1
    return "${PIPESTATUS[1]}"
}

into_full_disk() {
    schemac validate s.yaml good.json >/dev/full
}

test_results_that_cannot_be_written() {
    exits 2 into_head
    lacks stderr schemac
    exits 2 into_full_disk
    has stderr "No space left"
}

run_tests
