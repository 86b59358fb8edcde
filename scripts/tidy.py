"""Runs clang-tidy for scripts/lint: tidy.py BUILD FILE...

Most of clang-tidy's time goes into library headers, so each directory's .cpp files are read as one generated unit.
The static analyser follows a unit's includes only if the unit's name contains "UnifiedSource".
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass
class Unit:
    """The sources of one directory, and every flag that any of them needs to be parsed."""

    sources: list[Path] = field(default_factory=list)
    flags: dict[tuple[str, ...], None] = field(default_factory=dict)

    def add(self, source: Path, command: str) -> None:
        self.sources.append(source)
        words = iter(shlex.split(command))
        for word in words:
            if word in ("-isystem", "-include"):
                self.flags[word, next(words)] = None
            elif word.startswith(("-I", "-D", "-std=", "-fopenmp", "-mavx")):
                self.flags[(word,)] = None


def find_units(build: Path, files: list[Path]) -> dict[Path, Unit]:
    """The units that hold the sources among these files, or lie beside the headers."""
    beside_headers = {file.parent for file in files if file.suffix != ".cpp"}
    units: dict[Path, Unit] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"]).resolve()
        if source.suffix == ".cpp" and (source in files or source.parent in beside_headers):
            unit = units.setdefault(source.parent, Unit())
            if source not in unit.sources:
                unit.add(source, entry["command"])
    return units


def check(unit: Unit) -> bool:
    code_folders = "|".join(path.name for path in ROOT.iterdir() if (path / "CMakeLists.txt").exists())
    with tempfile.NamedTemporaryFile("w", prefix="UnifiedSource-", suffix=".cpp") as unified:
        unified.writelines(f'#include "{source}"\n' for source in sorted(unit.sources))
        unified.flush()
        command = [
            "clang-tidy-16",
            "--quiet",
            f"--config-file={ROOT / '.clang-tidy'}",
            f"--header-filter=^{re.escape(str(ROOT))}/({code_folders})/",
            unified.name,
            "--",
            "-w",
            *(word for flag in unit.flags for word in flag),
        ]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout or result.stderr, end="", flush=True)
    return result.returncode == 0


def main() -> int:
    units = find_units(Path(sys.argv[1]), [Path(name).resolve() for name in sys.argv[2:]])
    largest_first = sorted(units.values(), key=lambda unit: -sum(source.stat().st_size for source in unit.sources))
    jobs = int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or len(os.sched_getaffinity(0)))
    with ThreadPoolExecutor(jobs) as pool:
        passed = list(pool.map(check, largest_first))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
