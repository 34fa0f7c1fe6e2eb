# `schemac convert`, and `schemac check` on tools.
source "$(dirname "$0")/harness.sh"

set_up() {
    cat >tool.yaml <<'END'
name: refund_order
title: Refund
description: Refunds a paid order
inputSchema:
  type: object
  properties:
    cents: {type: integer, maximum: 18446744073709551615, description: How much to refund}
END
}

# prints EXPRESSION LINE: JavaScript on `out`, the last command's output, gives this as JSON.
prints() {
    node -p "out = JSON.parse(fs.readFileSync('stdout')); JSON.stringify($1)" >printed
    is printed "$2"
}

test_each_form() {
    exits 0 schemac convert tool.yaml --target openai
    prints 'Object.keys(out)' '["type","name","description","parameters","strict"]'
    has stdout 18446744073709551615
    has stderr "OpenAI has no place for 'title'"
    exits 0 schemac convert tool.yaml --target openai-chat
    prints '[out.type, Object.keys(out.function)]' \
        '["function",["name","description","parameters","strict"]]'
    exits 0 schemac convert tool.yaml --target anthropic
    prints 'Object.keys(out)' '["name","description","input_schema","strict"]'
    has stderr "moved 'maximum' into the description"
    exits 0 schemac convert tool.yaml --target gemini
    prints 'out.functionDeclarations.map(Object.keys)' '[["name","description","parametersJsonSchema"]]'
    exits 0 schemac convert tool.yaml --target mcp
    prints '[out.title, Object.keys(out.inputSchema)]' '["Refund",["type","properties"]]'
    is stderr
}

test_every_form_converts_to_every_other() {
    local targets=(openai openai-chat xai anthropic gemini mcp) from to
    for from in "${targets[@]}"; do
        exits 0 schemac convert tool.yaml --target "$from"
        mv stdout from.json
        for to in "${targets[@]}"; do
            exits 0 schemac convert from.json --target "$to"
            mv stdout to.json
            [ "$from" != "$to" ] || cmp from.json to.json
            [ "$(head -c 1 to.json)" = '{' ] || fail "one definition became a list"
            exits 0 schemac check to.json --target "$to"
        done
    done
}

test_lists_and_built_in_tools() {
    cat >tools.yaml <<'END'
model: some-model
tools:
  - {type: web_search}
  - {type: function, name: shop.refund, parameters: {type: object}, defer_loading: true}
  - {type: bash_20250124, name: bash}
  - {type: function, name: ping}
END
    exits 0 schemac convert tools.yaml --target openai
    prints 'out.map(t => t.name ?? t.type)' '["web_search","shop_refund","ping"]'
    prints 'out[1].defer_loading' true
    has stderr "renamed 'shop_refund'"
    has stderr "no built-in tool 'bash_20250124'"
    has stderr "'model' is no part of the tools"
    exits 0 schemac convert tools.yaml --target anthropic
    prints 'out.map(t => t.name)' '["shop_refund","bash","ping"]'
    has stderr "no place for 'defer_loading'"
    exits 0 schemac convert tools.yaml --target mcp --tool ping
    prints out '{"name":"ping","inputSchema":{"type":"object","properties":{}}}'
}

test_gemini_as_the_source() {
    cat >tools.yaml <<'END'
googleSearch: {}
functionDeclarations:
  - name: pick
    parameters: {type: OBJECT, properties: {n: {type: INTEGER, enum: ['1'], nullable: true}}}
END
    exits 0 schemac convert tools.yaml --target gemini
    prints 'out.map(Object.keys)' '[["googleSearch"],["functionDeclarations"]]'
    exits 0 schemac convert tools.yaml --target mcp
    prints 'out.inputSchema.properties.n' '{"type":["integer","null"],"enum":[1,null]}'
    has stderr "no built-in tool 'googleSearch'"
}

test_nothing_is_printed_after_a_fault() {
    sed -i s/integer/float/ tool.yaml
    exits 1 schemac convert tool.yaml --target openai
    has stderr "invalid type 'float'"
    is stdout
    echo '{"type": "object"}' >schema.json
    exits 2 schemac convert schema.json --target openai
    has stderr "defines no tools"
    is stdout
}

test_a_refusal_has_its_place_and_fix() {
    echo 'strict: true' >>tool.yaml
    exits 1 schemac check tool.yaml --target openai
    has stderr "tool.yaml:7:5: error: refund_order: OpenAI's strict mode refuses the optional property"
    has stderr "hint: list it under 'required'"
}

test_advice_is_turned_off_by_name() {
    sed -i 's/refund_order/refundOrder/; s/Refunds a paid order/Refunds/' tool.yaml
    exits 0 schemac check tool.yaml --ignore name-style
    lacks stderr "[name-style]"
    has stderr "[short-description]"
    exits 0 schemac check tool.yaml --ignore name-style,short-description
    is stderr
    exits 2 schemac check tool.yaml --ignore style
    has stderr "--ignore takes: name-style, "
    exits 2 schemac convert tool.yaml --target mcp --ignore style
    is stdout
}

run_tests
