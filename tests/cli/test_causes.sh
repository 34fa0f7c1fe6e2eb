# Text that is almost JSON gets a message that names the cause, as a schema and as a document.
source "$(dirname "$0")/harness.sh"

set_up() {
    echo '{}' >any.json
}

# names CAUSE PLACE: of the fault in the file text.json.
names() {
    exits 1 schemac validate any.json text.json
    has stdout "text.json:$2: "
    has stdout "$1"
    exits 1 schemac check text.json
    has stderr "text.json:$2: error: "
    has stderr "$1"
}

text_names() {
    printf %b "$1" >text.json
    names "${@:2}"
}

test_comments() {
    text_names '// first\n{}' "no comments" 1:1
    text_names '{"a": 1 /* one */}' "no comments" 1:9
    text_names '{}\r\n# last' "no comments" 2:1
}

test_trailing_commas() {
    text_names '{"a": 1,\n}' "trailing comma" 2:1
    text_names '{"a": [1, ]}' "trailing comma" 1:11
}

test_quotes() {
    text_names "{'a': 1}" "single quotes" 1:2
    text_names "{\"é\": 'b'}" "single quotes" 1:7
    text_names '{“a”: 1}' "curly" 1:2
    text_names '{a: 1}' "key in double quotes" 1:2
}

test_words_of_other_languages() {
    text_names '{"a": NaN}' "no NaN" 1:7
    text_names '{"a": -Infinity}' "no Infinity" 1:8
    text_names '{"a": True}' "Python's True" 1:7
    text_names '{"a": None}' "Python's None" 1:7
}

test_other_encodings() {
    for encoding in UTF-16 UTF-16BE; do
        echo '{"a": 1}' | iconv -t $encoding >text.json
        names UTF-16 1:1
    done
    text_names '{"a": "caf\xe9"}' "not valid UTF-8" 1:11
}

test_yaml_in_utf16() {
    echo 'type: string' | iconv -t UTF-16 >text.yaml
    exits 1 schemac check text.yaml
    has stderr UTF-16
    exits 1 schemac validate any.json text.yaml
    has stdout UTF-16
}

test_yaml_pasted_from_a_page() {
    printf '```yaml\ntype: string\n```\n' >fenced.yaml
    exits 1 schemac check fenced.yaml
    has stderr "Markdown code fence"
    printf 'title:\xc2\xa0Name\ntype: string\n' >spaced.yaml
    exits 1 schemac check spaced.yaml
    has stderr "no-break space"
}

test_json_lines() {
    text_names '{"a": 1}\r\n{"a": 2}\r\n' "JSON Lines" 2:1
}

test_lines_in_utf16() {
    printf '{"a": 1}\n{"a": 2}\n' | iconv -t UTF-16 >text.jsonl
    exits 1 schemac validate any.json text.jsonl --lines
    has stdout UTF-16
}

run_tests
