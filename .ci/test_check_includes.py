#!/usr/bin/env python3
"""Shows that the include check refuses each thing that it should, and nothing else."""

import unittest

from check_includes import find_faults

# Row includes column: x is allowed. The columns are in the order of the rows.
ALLOWED = {
    "engine/include/urto": "x..........",
    "engine/base":         "xx.........",
    "colliders":           "xxx........",
    "dynamics":            "xx.x.......",
    "engine/scene":        "xxxxx......",
    "engine/stages":       "xxxxxx.....",
    "engine/world":        "xxxxxxx....",
    "engine/tools":        "xxxxxxxx...",
    "viewer":              "x.......x..",
    "docs/examples":       "x........x.",
    "tests":               "xxxxxxxxx.x",
}
VIEWER_HEADER = "viewer/include/urto/viewer.h"
HEADERS = {VIEWER_HEADER: "", **{f"{folder}/a.h": "" for folder in ALLOWED}}


def faults(path: str, text: str = "") -> list[str]:
    return list(find_faults({**HEADERS, path: text}))


class IncludeCheck(unittest.TestCase):
    def refuses(self, path: str, text: str, cause: str) -> None:
        found = faults(path, text)
        self.assertEqual(len(found), 1, f"{path}: {text}")
        self.assertIn(cause, found[0])

    def test_each_layer_sees_only_those_below_it(self) -> None:
        for source, row in ALLOWED.items():
            for target, mark in zip(ALLOWED, row, strict=True):
                name = target.removeprefix("engine/include/") + "/a.h"
                for line in (f'#include "{name}"', f" #  include<{name}> /* why */"):
                    if mark == "x":
                        self.assertEqual(faults(f"{source}/deep/b.c", line), [])
                    else:
                        self.refuses(f"{source}/deep/b.c", line, "does not see")

    def test_includes_are_written_from_the_root(self) -> None:
        for name in ('"a.h"', '"../dynamics/a.h"', "<../a.h>", '"colliders/../dynamics/a.h"'):
            self.refuses("colliders/b.c", f"#include {name}", "from the project root")
        self.refuses("colliders/b.c", '#include "engine/include/urto/a.h"', "public header")
        self.refuses("colliders/b.c", "#include HEADER", "macro")

    def test_the_engine_does_not_see_the_viewers_public_header(self) -> None:
        line = '#include "urto/viewer.h"'
        for folder in ("viewer", "docs/examples", "tests"):
            self.assertEqual(faults(f"{folder}/b.c", line), [])
        for folder in ("engine/include/urto", "engine/tools", "colliders"):
            self.refuses(f"{folder}/b.c", line, "does not see")
        self.refuses(VIEWER_HEADER, '#include "viewer/a.h"', "does not see")
        self.refuses("viewer/b.c", f'#include "{VIEWER_HEADER}"', "public header")

    def test_system_headers_are_allowed(self) -> None:
        self.assertEqual(faults("engine/base/b.c", "#include <sys/types.h>"), [])

    def test_sdl_stays_with_the_viewer(self) -> None:
        for line in ("#include <SDL.h>", '#include "SDL2/SDL_render.h"'):
            for folder in ("viewer", "tests/viewer", "docs/examples"):
                self.assertEqual(faults(f"{folder}/b.c", line), [])
            for folder in ("engine/tools", "tests/bench", "viewer/include/urto", "viewer/scenes"):
                self.refuses(f"{folder}/b.c", line, "SDL outside")

    def test_files_are_in_known_folders(self) -> None:
        self.refuses("scripts/b.sh", "", "top-level")
        self.refuses("engine/extra/b.c", "", "no layer")
        self.assertEqual(faults(".ci/run") + faults("README.md"), [])


if __name__ == "__main__":
    unittest.main()
