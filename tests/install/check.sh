#!/usr/bin/env bash
# Installs the build to a temporary prefix, moves the prefix, and uses it as a game would.
# Usage: check.sh CHECK [c | c++], with the environment that CMakeLists.txt gives it.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
prefix=$scratch/moved

language=${2:-c}
if [[ $language == c ]]; then
    read -ra flags <<<"$CFLAGS -std=c17"
    compiler=$CC
else
    read -ra flags <<<"$CXXFLAGS -std=c++17"
    compiler=$CXX
fi
compile() {
    "$compiler" "${flags[@]}" -Wall -Wextra -Wpedantic -Werror -x "$language" "$@"
}

expect() {
    if [[ $1 != "$2" ]]; then
        echo "expected '$1', got '$2'" >&2
        exit 1
    fi
}

expect_game_runs() {
    local output
    output=$("$1")
    expect "urto $VERSION from $language: the ball rests on the ground" "$output"
}

# The list comes from the source, so a header that was not installed fails too.
check_headers_alone() {
    local header
    for header in "$here"/../../engine/include/urto/*.h; do
        # Twice, for the include guard.
        printf '#include <urto/%s>\n' "${header##*/}" "${header##*/}" |
            compile -I"$prefix/$INCLUDEDIR" -fsyntax-only -
    done
}

configure_game() {
    "$CMAKE" -S "$here/game" -B "$scratch/game" -DCMAKE_PREFIX_PATH="$prefix" \
        -DGAME_LANGUAGE="$language" -DWANTED_VERSION="$VERSION" "$@"
}

# A game that does not want the viewer does not need SDL2.
check_find_package() {
    configure_game -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON
    # Not some other Urto that is installed on this machine.
    grep -F "urto_DIR:PATH=$prefix/" "$scratch/game/CMakeCache.txt"
    "$CMAKE" --build "$scratch/game"
    expect_game_runs "$scratch/game/game"
}

check_pkg_config() {
    export PKG_CONFIG_LIBDIR=$prefix/$LIBDIR/pkgconfig PKG_CONFIG_PATH=
    expect "$VERSION" "$("$PKG_CONFIG" --modversion urto)"
    local package_flags
    read -ra package_flags <<<"$("$PKG_CONFIG" --cflags --libs urto)"
    compile "$here/game/game.c" "${package_flags[@]}" -o "$scratch/game"
    expect_game_runs "$scratch/game"
}

check_viewer() {
    expect "urto-viewer $VERSION" "$("$prefix/$BINDIR/urto-viewer" --version)"
    export SDL_VIDEODRIVER=dummy

    local package_flags
    read -ra package_flags <<<"$(PKG_CONFIG_PATH=$prefix/$LIBDIR/pkgconfig \
        "$PKG_CONFIG" --cflags --libs urto-viewer)"
    compile "$here/game/watcher.c" "${package_flags[@]}" -o "$scratch/watcher"
    expect "the viewer draws" "$("$scratch/watcher")"

    local refusal
    refusal=$(configure_game -DWITH_VIEWER=ON -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON 2>&1) || true
    grep -F "no component 'viewer'" <<<"$refusal"
    configure_game -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=OFF
    "$CMAKE" --build "$scratch/game"
    expect "the viewer draws" "$("$scratch/game/game")"
}

DESTDIR='' "$CMAKE" --install "$BUILD_DIR" --config "$CONFIG" --prefix "$scratch/installed"
mv "$scratch/installed" "$prefix"
"check_$1"
