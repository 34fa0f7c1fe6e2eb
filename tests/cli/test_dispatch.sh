# `schemac check` and `compile` on files of tools.
source "$(dirname "$0")/harness.sh"

strictly=(-Wall -Wextra -Wpedantic -Wconversion -Werror)

# tools NAME...: a file of tools, whose names are given as JSON spells them.
tools() {
    local name entries=()
    for name; do
        entries+=("{\"name\": \"$name\", \"description\": \"Does one thing for a test.\",
            \"input_schema\": {\"type\": \"object\", \"required\": [\"a\"]}}")
    done
    (IFS=, && echo "[${entries[*]}]") >tools.json
}

# The names of the handlers in out/tools.h go to the file handlers.
list_handlers() {
    exits 0 schemac compile tools.json -o out
    grep -o '\<on_[a-z0-9_]*' out/tools.h | LC_ALL=C sort >handlers
}

test_all_faults_name_their_tools() {
    cat >tools.yaml <<'END'
- {name: area, parameters: {type: dict, properties: {radius: {type: float}}}}
- {name: fine, parameters: {type: object}}
- {name: owner, parameters: {type: object, properties: {pet: {$ref: "#/$defs/Pet"}}}}
- {name: total, parameters: {type: dict}}
- {name: fine, parameters: {type: object}}
- 7
END
    exits 1 schemac check tools.yaml
    has stderr "tool 'area': radius: invalid type 'float' [rule 3]"
    has stderr "hint: use 'number'"
    has stderr "tool 'total': (root): invalid type 'dict'"
    has stderr "tool 'owner': pet: \$ref"
    has stderr "tools.yaml:5:"
    has stderr "tools.yaml:6:"
    has stdout "rule 3  failed   types are valid (in 2 of 5 tools)"
    exits 1 schemac compile tools.yaml -o out
    [ ! -e out ] || fail "something was written"
}

test_some_jobs_need_one_tool() {
    tools get_time set_time
    echo '{"a": 1}' >a.json
    exits 2 schemac validate tools.json a.json
    has stderr "--tool takes one of: get_time, set_time"
    exits 2 schemac check tools.json --sample a.json
    has stderr "--tool"
    exits 2 schemac compile a.json --target openai
    has stderr "defines no tools"
    exits 2 schemac check a.json --ignore description
    has stderr "--ignore is given"
}

test_validate_gives_no_notes_or_advice() {
    echo '{"a": "x"}' >a.json
    echo '{"name": "X", "parameters": {"type": "object", "properties": {"a": {}}}}' >tool.json
    echo '{"$schema": "https://json-schema.org/draft/2020-12/schema", "format": "date"}' >day.json
    for schema in tool.json day.json; do
        exits 0 schemac check $schema
        [ -s stderr ] || fail "check says nothing of $schema"
        exits 0 schemac validate $schema a.json
        is stderr
    done
}

test_c_names_are_distinct_and_keep_to_their_tools() {
    tools get_time get-time get.time getDate 時間 日付 delete
    list_handlers
    mv handlers before
    tools delete 日付 時間 getDate get.time get-time get_time
    list_handlers
    diff before handlers
    sed -E 's/[0-9a-f]{8}$/N/' handlers >shapes
    is shapes on_delete on_get_date on_get_time on_get_time_N on_get_time_N on_tool_N on_tool_N
}

test_any_name_compiles_and_is_found() {
    local names=(a a_read a_read_document 3d '*/ \"??/' 'a\\n' 'a\n' 時間 otherwise call)
    tools "${names[@]}"
    exits 0 schemac compile tools.json -o out --standalone
    cp "$here/../dispatch/echo.c.in" out/echo.c
    exits 0 cc -std=c99 "${strictly[@]}" -DVENDOR=SCHEMAC_PLAIN -Iout out/*.c -o echo
    echo '#include "tools.h"' | c++ -x c++ "${strictly[@]}" -Iout -fsyntax-only -
    printf '{"name": "%s", "arguments": {"a": 1}}\n' "${names[@]}" | ./echo | tail -n +2 | uniq -c >counts
    is counts "$(printf '%7d {"a": 1}' ${#names[@]})"
    echo '{"name": "a\\n"}' | ./echo >reply
    has reply 'The arguments of a\n are invalid'
}

test_names_have_limits() {
    tools "$(printf 'n%.0s' {1..513})"
    exits 1 schemac compile tools.json
    has stderr "at most 512 bytes"
    tools get_time
    exits 2 schemac compile tools.json --name schemac
    has stderr reserved
}

test_a_picked_tool_is_advertised_alone() {
    echo '{tools: [{type: function, function: {name: a, parameters: {}}}, {name: b, parameters: {}}]}' >t.yaml
    exits 0 schemac compile t.yaml --tool a
    has a.c '"[{\"type\":\"function\",\"function\":{\"name\":\"a\",\"parameters\":{}}}]"'
}

test_definitions_should_stand_alone() {
    echo '{"maximum": 23}' >hour.json
    echo '{name: a, parameters: {type: object, properties: {hour: {$ref: hour.json}}}}' >t.yaml
    exits 0 schemac compile t.yaml
    has stderr "a model cannot follow"
    exits 0 schemac compile t.yaml --target mcp
    lacks stderr "a model cannot follow"
    lacks t.c '\"hour.json\"'
}

# size_of SCHEMA: of a program that only validates.
size_of() {
    rm -rf out
    schemac compile "$1" -o out --name one --standalone 2>/dev/null
    cc -Os -ffunction-sections -fdata-sections -Wl,--gc-sections -Iout out/*.c main.c -o program
    size program | awk 'END { print $1, $2, $3 }'
}

test_a_dispatcher_that_is_not_called_costs_nothing() {
    local schema='{"type": "object", "properties": {"hour": {"type": "integer"}}}'
    echo "$schema" >plain.json
    echo "{\"name\": \"set_the_alarm_clock\", \"parameters\": $schema}" >tool.json
    printf '#include "one.h"\nint main(int n, char **v) { return one_validate(*v, n, 0); }\n' >main.c
    size_of plain.json >plain
    size_of tool.json >tool
    has out/one.h one_dispatch
    diff plain tool
}

here=$(realpath "$(dirname "$0")")
run_tests
