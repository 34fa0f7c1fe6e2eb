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

# commit_schemac FOLDER
commit_schemac() {
    copy_schemac "$1"
    git -C "$1" init --quiet --initial-branch main
    git -C "$1" add .
    git -C "$1" -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false \
        commit --quiet -m "Add schemac"
}

# Into a prefix that is then moved to a path with spaces.
install_schemac() {
    exits 0 cmake --install "$BUILD" --prefix "$PWD/first"
    mv first "my prefix"
    export CMAKE_PREFIX_PATH="$PWD/my prefix"
    SCHEMAC=$CMAKE_PREFIX_PATH/bin/schemac
}

# generates NAME...: a build generates exactly these validators.
generates() {
    exits 0 cmake --build "$build"
    sed -n 's/.*Generating the validator //p' stdout | sort >generated
    is generated "$@"
}

# judges DOCUMENT VERDICTS
judges() {
    exits 0 ${emulator-} "$build/judge" "$1"
    is stdout "$2"
}

# route_works GENERATOR CMAKE_ARGUMENT...
route_works() {
    local schemas=$project/schemas
    exits 0 cmake -S "$project" -B "$build" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -G "$@"
    generates day greet stock_item
    lacks stdout "[description]"
    lacks stderr "[description]"
    has "$build/schemas/greet.schemac/greet.h" greet_encode
    judges '{"count": 1, "code": "ab", "hand": 1}' "valid invalid valid"
    judges '{"code": "abc", "who": 1}' "invalid invalid invalid"
    judges '"no date"' "invalid valid invalid"
    judges '1.0' "invalid invalid invalid"
    grep '"command".*/day\.c' "$build/compile_commands.json" >command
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
    generates

    SCHEMAC=$(<"$build/program")
    CC=cc exits 0 schemac validate "$schemas/tools.json" --tool greet "$schemas/sample.json"
}

runtime_is_optimised() {
    grep '"command".*/runtime/scan\.c' "$build/compile_commands.json" >command
    has command " -O2 -O0 " # the project's own level has the last word
    has command " -ffunction-sections "
}
