# Bash completion for schemac. Commands, options and choices all come from --help.
_schemac() {
    local program=$1 current=$2 previous=$3 help words
    if [ "$COMP_CWORD" = 1 ]; then
        words=$("$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
    else
        help=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null)
        if [[ $current == -* ]]; then
            words=$(sed -n 's/^  \(-., \)\?\(--[a-z]*\) .*/\2/p' <<<"$help")
        else
            words=$(awk -v option="$previous" '$1 == option && gsub(/\|/, " ", $2) { print $2 }' <<<"$help")
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _schemac schemac
