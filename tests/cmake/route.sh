# What must hold by whichever route a project gets schemac. SOURCE is schemac's checkout.
source "$SOURCE/tests/cli/harness.sh"

project="my project"
build="my build"

copy_project() {
    cp -r "$SOURCE/tests/cmake/user" "$project"
}

# copy_schemac FOLDER
copy_schemac() {
    mkdir "$1"
    cp -r "$SOURCE"/{CMakeLists.txt,generator,include,runtime,templates} "$1"
}

# generates NAME...: a build generates exactly these validators.
generates() {
    exits 0 cmake --build "$build"
    sed -n 's/.*Generating the validator //p' stdout | sort >generated
    is generated "$@"
}

# judges DOCUMENT VERDICTS
judges() {
    exits 0 "$build/judge" "$1"
    is stdout "$2"
}

# route_works GENERATOR CMAKE_ARGUMENT...
route_works() {
    local schemas=$project/schemas
    exits 0 cmake -S "$project" -B "$build" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -G "$@"
    generates day greet stock_item
    judges '{"count": 1, "code": "ab", "hand": 1}' "valid invalid valid"
    judges '{"code": "abc", "who": 1}' "invalid invalid invalid"
    judges '"no date"' "invalid valid invalid"
    judges '1.0' "invalid invalid invalid"
    grep '"command".*/day\.c' "$build/compile_commands.json" >command
    has command " -O2 "
    has command " -std=c99 "

    generates
    touch "$project/judge.c"
    exits 0 cmake "$build"
    generates
    echo '{"type": "integer", "minimum": 2}' >"$schemas/remote/count.json"
    generates stock_item
    judges '{"count": 1}' "invalid invalid valid"
    touch "$schemas/sample.json" "$schemas/day.json"
    generates day stock_item

    sed -i 's/{$ref.*/{type: integer}/' "$schemas/api.yaml"
    rm "$schemas/remote/count.json"
    generates stock_item
    judges '{"count": 1}' "valid invalid valid"

    SCHEMAC=$(<"$build/program")
    exits 0 schemac validate "$schemas/tools.json" --tool greet "$schemas/sample.json"
}

runtime_is_optimised() {
    grep '"command".*/runtime/scan\.c' "$build/compile_commands.json" >command
    has command " -O2 "
    has command " -ffunction-sections "
}
