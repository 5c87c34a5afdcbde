#!/usr/bin/env bash
# Runs urto-viewer as a user with no display would.
# Usage: command_line.sh VIEWER VERSION
set -euo pipefail
viewer=$1
version=$2
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# expect STATUS PATTERN [ARGUMENT...]
expect() {
    local output status=0
    output=$("$viewer" "${@:3}" 2>&1) || status=$?
    # shellcheck disable=SC2053 # the pattern is meant to be one
    if [[ $status != "$1" || $output != $2 ]]; then
        printf 'urto-viewer %s\nexpected status %s and:\n%s\ngot status %s and:\n%s\n' \
            "${*:3}" "$1" "$2" "$status" "$output" >&2
        exit 1
    fi
}

round_trip='*turns red*turns blue*right wall*turns red*turns blue*left wall'
events=$round_trip$round_trip

expect 0 "No display (neither DISPLAY nor WAYLAND_DISPLAY is set)$events"
DISPLAY='' expect 0 "No display (neither$events"
for driver in dummy offscreen no-such-driver; do
    SDL_VIDEODRIVER=$driver expect 0 "No display (*$driver$events"
done

expect 0 "urto-viewer $version" --version
expect 0 'Usage: urto-viewer*--screenshot FILE*' --help
expect 0 'Usage: urto-viewer*' -h
expect 2 "urto-viewer: unknown argument '--fast'*" --fast
expect 2 "urto-viewer: unknown argument 'extra'*" one.urto extra
expect 0 'Basics*bounce*Benchmarks*' --list

expect 2 "*--scene needs NAME*not 'nowhere'" --scene nowhere
for steps in -1 1.5 many '' 99999999999; do
    expect 2 "*--steps needs N*not '$steps'" --steps "$steps"
done
expect 2 '*--save needs FILE*' --save
expect 2 '*--size needs WxH*' --size 0x10
expect 2 '*--scale needs*' --scale nan
expect 2 '*--view needs*' --view 1,0,0,1
expect 2 '*--show needs*' --show contacts,
expect 2 '*--panels needs*' --panels sideways
expect 2 "*bounce has no control 'Colour'*" --set Colour=red
expect 2 '*do not go with a file' --scene bounce one.urto

# A saved world goes on as the scene's did.
whole=$("$viewer" --headless --steps 200 | tail -n 1)
[[ $whole == 'bounce: step 200, hash '* ]]
expect 0 '' --steps 120 --save one.urto --svg one.svg
expect 0 "one.urto:${whole#bounce:}" one.urto --headless --steps 80
expect 0 '' --steps 150 --back 30 --save two.urto
expect 0 "two.urto:${whole#bounce:}" two.urto --headless --steps 80
grep -q '<svg' one.svg

expect 0 '' one.urto --screenshot one.bmp --size 400x300 --show all --pick 0,0 --panels layers,time
[[ $(head -c 2 one.bmp) == BM ]]
expect 1 '*no collider at that point' one.urto --screenshot one.bmp --pick 50,50
expect 1 '*no display; try --screenshot*' one.urto
expect 1 '*--screenshot*missing/one.bmp*' --steps 0 --screenshot missing/one.bmp
expect 1 '*not saved*missing/one.urto*' --steps 0 --save missing/one.urto
expect 1 '*cannot open*missing.urto*' missing.urto
head -c 100 one.urto >cut.urto
expect 1 '*cannot open*truncated*' cut.urto --headless

# Each scene draws, but for the benchmarks, which take long to build.
for scene in $("$viewer" --list | awk '/^  / && $1 !~ /^bench-/ { print $1 }') bench-small; do
    expect 0 '' --scene "$scene" --steps 2 --back 1 --size 700x200 --scale 0.5 --screenshot one.bmp
done
