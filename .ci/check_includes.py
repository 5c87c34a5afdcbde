#!/usr/bin/env python3
"""Checks that files are in the project's folders and that includes point one way."""

import re
import sys
from collections.abc import Iterator, Mapping

from project import ROOT, project_files

TOP_FOLDERS = ("engine", "colliders", "dynamics", "viewer", "tests", "docs")
PUBLIC = "engine/include"
VIEWER_PUBLIC = "viewer/include"
BASE = "engine/base"
ENGINE_ORDER = ("engine/scene", "engine/stages", "engine/world", "engine/tools")
SDL_USERS = ("viewer/", "tests/viewer/", "docs/examples/")
WITHOUT_SDL = (VIEWER_PUBLIC + "/", "viewer/scenes/")

# What each layer may include, besides itself.
SEES: dict[str, tuple[str, ...]] = {
    PUBLIC: (),
    BASE: (PUBLIC,),
    "colliders": (PUBLIC, BASE),
    "dynamics": (PUBLIC, BASE),
    **{
        layer: (PUBLIC, BASE, "colliders", "dynamics", *ENGINE_ORDER[:index])
        for index, layer in enumerate(ENGINE_ORDER)
    },
    VIEWER_PUBLIC: (PUBLIC,),
    "viewer": (PUBLIC, VIEWER_PUBLIC),
    "docs/examples": (PUBLIC, VIEWER_PUBLIC),
    "tests": (PUBLIC, BASE, "colliders", "dynamics", *ENGINE_ORDER, VIEWER_PUBLIC, "viewer"),
}

SOURCE_SUFFIXES = (".c", ".h", ".cpp", ".hpp", ".inc")
INCLUDE = re.compile(r"\s*#\s*include\b\s*(.*)")
HEADER = re.compile(r'"([^"]+)"|<([^>]+)>')


def layer_of(path: str) -> str | None:
    return next((layer for layer in SEES if path.startswith(layer + "/")), None)


def include_fault(path: str, layer: str, operand: str, files: Mapping[str, str]) -> str | None:
    header = HEADER.match(operand)
    if header is None:
        return "hides its header in a macro"
    name = header.group(1) or header.group(2)
    if re.match(r"SDL", name):
        allowed = path.startswith(SDL_USERS) and not path.startswith(WITHOUT_SDL)
        return None if allowed else "brings SDL outside the code that may use it"
    if name.startswith((PUBLIC + "/", VIEWER_PUBLIC + "/")):
        return 'names a public header other than as "urto/..."'
    parts = name.split("/")
    is_ours = parts[0] in ("urto", *TOP_FOLDERS)
    if not is_ours and header.group(2) and ".." not in parts:
        return None
    roots = (PUBLIC + "/", VIEWER_PUBLIC + "/") if parts[0] == "urto" else ("",)
    target = next((root + name for root in roots if root + name in files), None)
    if target is None:
        return "is not a file's path from the project root"
    target_layer = layer_of(target)
    if target_layer != layer and target_layer not in SEES[layer]:
        return f"is not allowed: {layer} does not see {target_layer}"
    return None


def find_faults(files: Mapping[str, str]) -> Iterator[str]:
    """`files` maps each path in the project to its text."""
    for folder in sorted({path.split("/")[0] for path in files if "/" in path}):
        if folder not in TOP_FOLDERS and not folder.startswith("."):
            yield f"{folder}/: is not one of the top-level folders"
    for path, text in sorted(files.items()):
        if not path.endswith(SOURCE_SUFFIXES):
            continue
        layer = layer_of(path)
        if layer is None:
            yield f"{path}: is in no layer"
            continue
        for number, line in enumerate(text.splitlines(), 1):
            include = INCLUDE.match(line)
            if include and (fault := include_fault(path, layer, include.group(1), files)):
                yield f"{path}:{number}: {line.strip()} {fault}"


def main() -> int:
    files = {
        path: (ROOT / path).read_text() if path.endswith(SOURCE_SUFFIXES) else ""
        for path in project_files()
    }
    faults = list(find_faults(files))
    for fault in faults:
        print(fault)
    print(f"{len(files)} files, {len(faults)} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
