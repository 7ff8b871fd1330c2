#!/usr/bin/env bash
# Plays the real game on a private X server and writes the pictures in docs/pictures.
# Usage: docs/screenshots.sh [PROGRAM [FOLDER]]
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
program=${1:-$root/build/bin/pegs-and-ladders}
folder=${2:-$root/docs/pictures}
size=1280x720

fail() {
    echo "screenshots.sh: $1" >&2
    exit 1
}

[[ -x $program ]] || fail "there is no program $program: build it first, or name another"
for tool in Xvfb xdotool import; do
    command -v "$tool" >/dev/null || fail "$tool is missing: install xvfb, xdotool and imagemagick"
done
mkdir -p "$folder"

server=
game=
data=$(mktemp -d)
trap 'kill $game $server 2>/dev/null; rm -rf "$data"' EXIT

exec {numbers}< <(exec Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 "${size}x24" 2>/dev/null)
server=$!
read -r -t 30 -u "$numbers" number || fail "Xvfb did not start"
export DISPLAY=:$number SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software

await_idle() {
    local line
    while read -r -t 30 -u "$trace" line; do
        [[ $line != *'"idle"'* ]] || return 0
    done
    fail "the game stopped answering"
}

# picture NAME 'KEYS' FLAGS...: starts the game, presses the keys and saves what is on screen.
picture() {
    local name=$1 keys=$2 key
    shift 2
    xdotool mousemove 0 0
    exec {trace}< <(exec "$program" "$@" --size "$size" --seed 1 --speed instant --trace --data-dir "$data/$name")
    game=$!
    await_idle
    for key in $keys; do
        xdotool key "$key"
        await_idle
    done
    import -window root -strip -define png:compression-level=9 "PNG24:$folder/$name.png"
    kill "$game"
    cat <&"$trace" >/dev/null
    game=
    echo "$folder/$name.png"
}

picture menu ''
picture snakes "$(printf 'space %.0s' {1..13})" snakes --players 4 \
    --rolls 1+2,5+3,4+6,2+3,6+5,6+4,5+4,6+3,3+1,5+3,6+5,5+6,2+4
picture elimination 'space 9 space 1 6 space 2 4' elimination --rolls 4+5,3+4,6+5

# repeated KEY COUNT
repeated() {
    local count
    for ((count = 0; count < $2; ++count)); do
        printf '%s ' "$1"
    done
}

picture workshop "Tab $(repeated shift+Tab 4) Return Return
    $(repeated Right 2) Return $(repeated Up 3) $(repeated Right 2) Return
    $(repeated Up 3) $(repeated Right 4) Return $(repeated Down 5) Left Return
    $(repeated Up 8) $(repeated Left 2) Return $(repeated Down 5) $(repeated Left 4) Return
    Up $(repeated Right 5) Return $(repeated Up 3) Right Return"
