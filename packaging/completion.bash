# shellcheck shell=bash
# Completion for pegs-and-ladders and pegs-and-ladders-cli. Given --complete and the words up to the cursor,
# each prints what may stand in the place of the last.

_pegs_and_ladders() {
    local program=${1/#\~/$HOME} current=$2 words=() word

    # Bash has cut --flag=value in three.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
        if ((${#words[@]} > 0)) && [[ $word == = || ${words[-1]} == --*= ]]; then
            words[-1]+=$word
        else
            words+=("$word")
        fi
    done

    mapfile -t COMPREPLY < <(
        "$program" --complete "${words[@]}" 2>/dev/null | while read -r word; do
            case $word in
            "<file>") compgen -f -- "$current" ;;
            "<folder>") compgen -d -- "$current" ;;
            "$current"*) echo "$word" ;;
            esac
        done
    )
}

complete -o filenames -F _pegs_and_ladders pegs-and-ladders pegs-and-ladders-cli
