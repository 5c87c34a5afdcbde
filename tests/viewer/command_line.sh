#!/usr/bin/env bash
# Runs urto-viewer as a user with no display would.
# Usage: command_line.sh VIEWER VERSION
set -euo pipefail
viewer=$1
version=$2
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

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
expect 0 'Usage: urto-viewer*Esc*' --help
expect 0 'Usage: urto-viewer*' -h
expect 2 "urto-viewer: unknown argument '--fast'*" --fast
expect 2 "urto-viewer: unknown argument 'extra'*" --version extra
