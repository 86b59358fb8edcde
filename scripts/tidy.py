"""Runs clang-tidy for scripts/lint, on the build's units that hold or lie beside some files: tidy.py BUILD FILE..."""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CHECKS = ROOT / ".clang-tidy"


def sources_of(unit: Path) -> list[Path]:
    """A generated unit includes one directory's .cpp files; see cmake/folders.cmake."""
    if not unit.name.startswith("UnifiedSource"):
        return [unit]
    return [ROOT / name for name in re.findall(r'#include "(.*)"', unit.read_text())]


def compile_commands(build: Path) -> dict[Path, list[str]]:
    entries = json.loads((build / "compile_commands.json").read_text())
    return {Path(entry["file"]).resolve(): shlex.split(entry["command"]) for entry in entries}


def find_units(build: Path, files: list[Path]) -> list[Path]:
    """Largest first, so that no core is left with a long one at the end."""
    directories = {file.parent for file in files}
    compiled = compile_commands(build)
    units = [unit for unit in compiled if unit.suffix == ".cpp" and sources_of(unit)[0].parent in directories]
    return sorted(units, key=lambda unit: -sum(source.stat().st_size for source in sources_of(unit)))


def fingerprint(build: Path, unit: Path, command: list[str]) -> str:
    """Of all that decides the verdict: the checks, the compiler's options and every file that it reads."""
    compiler = compile_commands(build)[unit]
    options = compiler[: compiler.index("-o")]
    source = subprocess.run([*options, "-E", "-fdirectives-only", unit], cwd=build, capture_output=True, check=False)
    return hashlib.sha256(source.stdout + repr(options + command).encode() + CHECKS.read_bytes()).hexdigest()


def check(build: Path, unit: Path) -> bool:
    code_folders = "|".join(path.name for path in ROOT.iterdir() if (path / "CMakeLists.txt").exists())
    command = [
        "clang-tidy-16",
        "--quiet",
        f"-p={build}",
        f"--config-file={CHECKS}",
        f"--header-filter=^{re.escape(str(ROOT))}/({code_folders})/",
        "--extra-arg=-w",
        str(unit),
    ]
    passed_before = build / "tidy-passed" / fingerprint(build, unit, command)
    if passed_before.exists():
        return True
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout or result.stderr, end="", flush=True)
        return False
    passed_before.parent.mkdir(exist_ok=True)
    passed_before.touch()
    return True


def main() -> int:
    build = Path(sys.argv[1])
    units = find_units(build, [Path(name).resolve() for name in sys.argv[2:]])
    jobs = int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or len(os.sched_getaffinity(0)))
    with ThreadPoolExecutor(jobs) as pool:
        passed = list(pool.map(partial(check, build), units))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
