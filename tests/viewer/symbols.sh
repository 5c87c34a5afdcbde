#!/bin/bash
# symbols.sh NM LIBRARY: a game links the library statically, so none of its names may be a game's.
set -euo pipefail

names=$("$1" -g --defined-only "$2" | awk 'NF == 3 { print $3 }')
grep -qx urto_viewer_run <<<"$names"
# Those that are not C names, or begin with an underscore, are the compiler's.
if grep -Ev '^urto_|^_|\.' <<<"$names"; then
    echo "The names above need the prefix urto_viewer_." >&2
    exit 1
fi
