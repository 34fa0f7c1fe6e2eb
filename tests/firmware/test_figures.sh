# Flash and stack of the invoice on a Cortex-M4, each against its target. INVOICE is the schema.
here=$(realpath "$(dirname "$0")")
board=$here/../../examples/firmware
source "$here/../cli/harness.sh"

target_cc() {
    arm-none-eabi-gcc -mcpu=cortex-m4 -mthumb -Os -ffunction-sections -fdata-sections \
        -Wl,--gc-sections "$@"
}

# flash_of SOURCE_OR_OPTION...: code, constants and the image of the data.
flash_of() {
    target_cc --specs=nosys.specs "$@" -o program
    arm-none-eabi-size program | awk 'NR == 2 {print $1 + $2}'
}

# repeat TEXT TIMES
repeat() {
    printf "$1%.0s" $(seq "$2")
}

# invoice STATUS QUANTITY PRICE [MORE_IN_THE_LINE]
invoice() {
    printf '%s\n' "$1" >>expected
    printf '{"client_id": "CLI-0004\\u0032", "curr\\u0065ncy": "\\u0055SD", "due_days": 4.5e1, '
    printf '"lines": [{"description": "%s", ' "$(repeat 'é\\ud83d\\ude00' 32)"
    printf '"quantity": %s, "unit_price": %s%s}]}\n' "$2" "$3" "${4-}"
}

# Between them, these reach each call that the invoice's code makes.
write_documents() {
    invoice valid 3 19.99
    invoice valid 1.20e1 1.7976931348623157e308
    invoice valid 1 "2.$(repeat 5 800)e-324"
    invoice valid 1 0 ', "note": {"\u00e9": [true, null, -1.5e3, "\ud83d\ude00"]}'
    invoice valid 1 0 ", \"note\": $(repeat '[{"a":' 254)\"\\u00e9\"$(repeat '}]' 254)"
    invoice "past a limit" 1 0 ", \"note\": $(repeat '[' 5000)"
    invoice invalid 0 1
    invoice invalid 1 "$(repeat '[' 500)\"\\ud83d\\ude00\"$(repeat ']' 500)"
    invoice malformed 1 1 ', "note": [[{"\ud83d": 1}]]'
}

# within WHAT BYTES TARGET
within() {
    echo "$1: $2 bytes${3:+, of at most $3}"
    [ "$2" -le "${3:-$2}" ] || missed+="$1 is past its target. "
}

# stack_of OPTION...: the most that any of the documents takes.
stack_of() {
    target_cc "$@" -I"$board" "$here/stack.c" "$board/board.c" -nostartfiles -T"$board/board.ld" \
        -o program
    exits 0 timeout 120 "$board/emulate" program <documents
    cut -d ' ' -f 2- stdout | diff expected - >&2 || fail "a status is wrong"
    sort -n stdout | tail -n 1 | cut -d ' ' -f 1
}

# measure WHAT FLASH_TARGET STACK_TARGET OPTION...
measure() {
    local options=(-Igenerated ./*.o "${@:4}") flash stack
    flash=$(flash_of "${options[@]}" "$here/flash.c")
    within "Flash of $1" $((flash - empty)) "$2"
    exits 0 arm-none-eabi-nm program
    lacks stdout sbrk
    lacks stdout __aeabi_d
    stack=$(stack_of "${options[@]}")
    within "Stack of $1" "$stack" "$3"
}

test_figures() {
    local empty missed=""
    empty=$(flash_of -x c - <<<'int main(void) { return 0; }')
    write_documents >documents
    exits 0 schemac compile "$INVOICE" --name invoice --standalone -o generated
    target_cc -Igenerated -c generated/*.c
    measure invoice_validate 4096 512
    measure "invoice_validate with errors" "" "" -DERRORS

    exits 0 schemac compile "$INVOICE" --name invoice --standalone -o generated --with decode
    target_cc -Igenerated -c generated/*.c
    measure invoice_decode 8192 512 -DDECODE
    measure "invoice_decode with errors" "" "" -DDECODE -DERRORS
    [ -z "$missed" ] || fail "$missed"
}

# tree STATUS DEPTH LEAF
tree() {
    printf '%s\n' "$1" >>expected
    printf '%s\n' "$(repeat '[' "$2")$3$(repeat ']' "$2")"
}

test_the_depth_limit_bounds_the_stack_of_a_recursive_schema() {
    local depth errors options near far
    echo '{"type": "array", "items": {"$ref": "#"}}' >tree.json
    exits 0 schemac compile tree.json --name invoice --standalone -o generated
    for depth in 4 16; do
        target_cc -Igenerated -DSCHEMAC_MAX_DEPTH=$depth -c generated/*.c
        for errors in "" -DERRORS; do
            options=(-Igenerated ./*.o $errors)
            rm -f expected
            { tree valid $depth "" && tree invalid $depth 1; } >documents
            tree "past a limit" $((depth + 1)) "" >>documents
            near=$(stack_of "${options[@]}")
            tree "past a limit" 5000 "" >>documents
            far=$(stack_of "${options[@]}")
            echo "Stack of a tree of at most $depth levels${errors:+, with errors}: $far bytes"
            [ "$far" = "$near" ] || fail "nesting past the limit takes more stack"
        done
    done
}

run_tests
