# examples/firmware, built as docs/firmware.md says and run under QEMU.
source "$SOURCE/tests/cmake/route.sh"

example=$SOURCE/examples/firmware

# invoice QUANTITY PRICE [MORE]
invoice() {
    printf '{"client_id": "CLI-00007", "lines": [{"description": "Thé", "quantity": %s, ' "$1"
    printf '"unit_price": %s}]%s}\r\n\r\n' "$2" "${3-}"
}

test_the_example_answers() {
    install_schemac
    exits 0 cmake -S "$example" -B "$build" --toolchain "$example/cortex-m4.cmake" \
        -DCMAKE_C_FLAGS="-mcpu=cortex-m4 -mthumb -Wall -Wextra -Wpedantic -Wconversion -Werror"
    exits 0 cmake --build "$build"
    {
        cat "$example/messages.jsonl"
        invoice 3 0.1
        invoice 1 4.9406564584124654e-324
        invoice 1 1e999
        invoice 2 1e308
        invoice 1 1 ', "due_days": 31'
        invoice 1 "$(printf %05000d 0)"
    } >messages
    exits 0 timeout 120 "$example/emulate" "$build/firmware" <messages
    is stdout '{"client_id":"CLI-00042","total":12.75}' \
        '{"field":"/lines/0/quantity","error":"must be at least 1, got 0"}' \
        '{"field":"","error":"the document is cut off"}' \
        '{"client_id":"CLI-00007","total":0.30000000000000004}' \
        '{"client_id":"CLI-00007","total":5e-324}' \
        '{"field":"/lines/0/unit_price","error":"its C type cannot hold this value"}' \
        '{"field":"/lines","error":"the total is too large"}' \
        '{"field":"/due_days","error":"must be one of 30, 45, 60, 90, got 31"}' \
        '{"field":"","error":"the message is too long"}'

    # A key too long for the error's text still gets an answer.
    invoice 1 1 ", \"$(printf 'é%.0s' {1..300})\": 1" >messages
    exits 0 timeout 120 "$example/emulate" "$build/firmware" <messages
    has stdout '"error":'
}

run_tests
