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
for tool in Xvfb xdotool import convert; do
    command -v "$tool" >/dev/null || fail "$tool is missing: install xvfb, xdotool and imagemagick"
done
mkdir -p "$folder"

server=
game=
data=$(mktemp -d)
trap 'kill $game $server 2>/dev/null; rm -rf "$data"' EXIT

exec {numbers}< <(exec Xvfb -displayfd 1 -noreset -nolisten tcp -fbdir "$data" -screen 0 "${size}x24" 2>/dev/null)
server=$!
read -r -t 30 -u "$numbers" number || fail "Xvfb did not start"
export DISPLAY=:$number SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_AUDIODRIVER=dummy LANGUAGE=en

await_idle() {
    local line
    while read -r -t 30 -u "$trace" line; do
        [[ $line != *'"idle"'* ]] || return 0
    done
    fail "the game stopped answering"
}

# start NAME FLAGS...
start() {
    xdotool mousemove 0 0
    exec {trace}< <(exec "$program" "${@:2}" --size "$size" --seed 1 --trace --data-dir "$data/$1")
    game=$!
    await_idle
}

stop() {
    kill "$game"
    cat <&"$trace" >/dev/null
    game=
}

press() {
    local key
    for key in $1; do
        xdotool key "$key"
        await_idle
    done
}

# picture NAME 'KEYS' FLAGS...: starts the game, presses the keys and saves what is on screen.
picture() {
    start "$1" "${@:3}" --speed instant
    press "$2"
    import -window root -strip -define png:compression-level=9 "PNG24:$folder/$1.png"
    stop
    echo "$folder/$1.png"
}

# film 'KEYS' FLAGS...: adds ten frames a second while the keys play out. The server's screen is a file.
film() {
    local camera
    start film "${@:2}"
    while cp "$data/Xvfb_screen0" "$data/frame-$(date +%s%N).xwd"; do sleep 0.09; done &
    camera=$!
    sleep 1
    press "$1"
    sleep 1
    kill "$camera"
    wait "$camera" || true
    stop
}

picture menu ''
picture snakes "$(printf 'space %.0s' {1..13})" snakes --players 4 \
    --rolls 1+2,5+3,4+6,2+3,6+5,6+4,5+4,6+3,3+1,5+3,6+5,5+6,2+4
picture elimination 'space 9 space 1 6 space 2 4' elimination --rolls 4+5,3+4,6+5
picture pub 'space 2 space space 9 space 8 space 2 space space 9 space 2 space space 9 space 8 space 3' elimination \
    --preset pub --knockout 40 --players 3 --rolls 1+1,1+1,4+5,4+4,1+1,1+1,4+5,1+1,1+1,4+5,4+4,3+4

# repeated KEY COUNT
repeated() {
    local count
    for ((count = 0; count < $2; ++count)); do
        printf '%s ' "$1"
    done
}

picture lab "$(repeated Tab 11) Return $(repeated Tab 3) Return" --lab length --beside '#game=snakes&preset=chutes'

picture workshop "Tab $(repeated shift+Tab 8) Return Return
    $(repeated Right 2) Return $(repeated Up 3) $(repeated Right 2) Return
    $(repeated Up 3) $(repeated Right 4) Return $(repeated Down 5) Left Return
    $(repeated Up 8) $(repeated Left 2) Return $(repeated Down 5) $(repeated Left 4) Return
    Up $(repeated Right 5) Return $(repeated Up 3) Right Return"

# A practice puzzle, since the day's is never the same.
mkdir -p "$data/puzzle/saves"
printf '%s\n' '{"format": 1, "puzzles": [{"date": "practice", "level": "medium", "seed": "7", "solved": false}]}' \
    >"$data/puzzle/saves/puzzles.json"
picture puzzle "$(repeated Tab 8) Return $(repeated shift+Tab 5) Return $(repeated Tab 3) Return 3 5 1 h"

# set_for_film NAME
set_for_film() {
    rm -rf "$data/film"
    mkdir "$data/film"
    printf '{"format": 1, "set": "%s"}' "$1" >"$data/film/settings.json"
}

# The robot is to the right of the first Play.
film 'Tab Right Return space space' --preset quick --rolls 2,3,2,1
set_for_film jungle
film 'space 9 space 2 5' elimination --rolls 4+5,3+4
set_for_film space
printf '%s\n' '{"squares": 20, "columns": 5, "ladders": [[3, 14]], "snakes": [[17, 6]]}' >"$data/short.json"
film 'space space' snakes --board "$data/short.json" --dice 1d6 --players 1 --rolls 2,6
mogrify -resize 50% -format miff "$data"/frame-*.xwd
convert -delay 10 "$data"/frame-*.miff +dither +remap -layers optimize "$folder/play.gif"
echo "$folder/play.gif"
