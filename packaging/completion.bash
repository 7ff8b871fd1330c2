# shellcheck shell=bash
# Completion for pegs-and-ladders and pegs-and-ladders-cli. It reads their --help, so it knows every flag.

# Prints the words that a help, on standard input, offers for a flag, or for the next word if there is no flag.
_pegs_and_ladders_offers() {
    awk -v flag="$1" '
        /^[^ ]/ { group = $0 }
        /^  [^ ]/ { name = $1; sub(/^-h,/, "", name) }
        /^  -/ && flag == "-" { print name }
        /^  [a-z]/ && flag == "" && group == "Subcommands:" { sub(/,/, "", name); print name }
        /^  [^ ]/ && (name == flag || (flag == "" && group == "Positionals:")) {
            if ($2 ~ /\||^(FILE|DIR|BOARD)$/) { gsub(/\|/, " ", $2); print $2 }
            if (flag != "" && /^  [^ ]+ [^ ]/) { print "VALUE" }
        }
        /^   / && name == "--preset" && flag == name { sub(/.*: /, ""); gsub(/,/, ""); print }
        /^  --board / && flag == name && sub(/.*\(/, "") { sub(/\).*/, ""); gsub(/,/, ""); print }
    '
}

_pegs_and_ladders() {
    local program=${1/#\~/$HOME} current=$2 previous=$3 commands=() help word offers=
    help=$("$program" --help 2>/dev/null) || return
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $word =~ ^[a-z]+$ ]] && sed '1,/^Subcommands:/d' <<<"$help" | grep -qE "^  ([a-z]+, )?${word}[ ,]"; then
            commands+=("$word")
            help=$("$program" "${commands[@]}" --help 2>/dev/null)
        fi
    done

    if [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    if [[ $current == -* ]]; then
        offers=$(_pegs_and_ladders_offers - <<<"$help")
    elif [[ $previous == --* ]]; then
        offers=$(_pegs_and_ladders_offers "$previous" <<<"$help")
    fi
    offers=${offers:-$(_pegs_and_ladders_offers "" <<<"$help")}
    if [[ $offers == BOARD ]]; then
        offers=$(_pegs_and_ladders_offers --board <<<"$help")
    fi

    mapfile -t COMPREPLY < <(
        for word in $offers; do
            case $word in
            VALUE) ;;
            DIR) compgen -d -- "$current" ;;
            FILE | BOARD) compgen -f -- "$current" ;;
            *) compgen -W "$word" -- "$current" ;;
            esac
        done
    )
}

complete -o filenames -F _pegs_and_ladders pegs-and-ladders pegs-and-ladders-cli
