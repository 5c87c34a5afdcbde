#!/usr/bin/env python3
"""Runs clang-tidy on every C file, one process to a core.

Usage: tidy.py NATIVE_BUILD [OTHER_BUILD...]
A file is checked with each command that NATIVE_BUILD has for it, so a kernel is checked for each
instruction set. The other builds add only what that lacks, such as NEON. The path analysis,
which takes most of the time, follows a kernel for one set only: its branches are the same
for all. It follows each set's own operations in tests/lanes.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from project import ROOT, project_files

LANES = re.compile(r"-DURTO_LANES_(\w+)")
# Built by the install tests, outside the project's own build.
STANDALONE = "tests/install/"
# Built only where Box2D v3 is installed, and Debian does not package it.
NEEDS_BOX2D = re.compile(r"tests/bench/.*box2d")
ANALYSED_LANES = ("", "SSE2")
LANE_TESTS = "tests/lanes/"
# With this, clang's immintrin.h declares only the instruction sets in use, not some thousands of
# other functions for every check to walk through.
FEWER_INTRINSICS = "-D__SCE__"
# The default is 225,000. The analysis visits new code first, so the rest of a function's budget
# goes on further combinations of branches that it has seen.
PATH_BUDGET = 30_000
TEST_PATH_BUDGET = 12_000


class Unit(NamedTuple):
    path: str
    lanes: str


def tidy_flags(command: str) -> list[str]:
    compiler, *flags = shlex.split(command)
    del flags[flags.index("-o") :]
    if triple := re.fullmatch(r"(.+-linux-gnu)-gcc", Path(compiler).name):
        flags += [f"--target={triple.group(1)}", "-Wno-unknown-warning-option"]
    return flags


def collect_units(builds: list[str], sources: list[str]) -> dict[Unit, list[str]]:
    units: dict[Unit, list[str]] = {}
    for build in builds:
        for entry in json.loads(Path(build, "compile_commands.json").read_text()):
            path = os.path.relpath(Path(entry["file"]).resolve(), ROOT)
            lanes = LANES.search(entry["command"])
            if path in sources:
                unit = Unit(path, lanes.group(1) if lanes else "")
                units.setdefault(unit, tidy_flags(entry["command"]))
    for path in sources:
        if path.startswith(STANDALONE):
            units.setdefault(Unit(path, ""), ["-std=c17", "-Iengine/include", "-Iviewer/include"])
    return units


def is_clean(unit: Unit, flags: list[str]) -> bool:
    analysed = unit.lanes in ANALYSED_LANES or unit.path.startswith(LANE_TESTS)
    checks = [] if analysed else ["--checks=-clang-analyzer-*"]
    nodes = TEST_PATH_BUDGET if unit.path.startswith("tests/") else PATH_BUDGET
    budget = ["-Xclang", "-analyzer-config", "-Xclang", f"max-nodes={nodes}"]
    result = subprocess.run(
        ["clang-tidy", "--quiet", *checks, unit.path, "--", *flags, FEWER_INTRINSICS, *budget],
        cwd=ROOT,
        check=False,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    if result.returncode != 0:
        print(f"--- {unit.path} {unit.lanes}\n{result.stdout}", flush=True)
    return result.returncode == 0


def main(builds: list[str]) -> int:
    sources = [path for path in project_files() if path.endswith(".c")]
    units = collect_units(builds, sources)
    built = {unit.path for unit in units}
    strays = [path for path in sources if path not in built and not NEEDS_BOX2D.match(path)]
    for path in strays:
        print(f"{path}: no target builds it")
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        failures = list(pool.map(is_clean, units.keys(), units.values())).count(False)
    print(f"{len(units)} translation units, {failures} with findings")
    return 1 if failures or strays else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if len(sys.argv) > 1 else __doc__)
