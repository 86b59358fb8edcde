"""Every source file compiles by itself, without the files that share its unit. Usage: alone_test.py PROGRAM"""

import json
import os
import re
import shlex
import subprocess
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

BUILD = Path(sys.argv.pop(1)).parent
ROOT = Path(__file__).resolve().parents[2]


def commands():
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        unit = Path(entry["file"])
        if not unit.name.startswith("UnifiedSource"):
            continue
        words = shlex.split(entry["command"])
        # The first file of a unit has had nothing before it.
        for name in re.findall(r'#include "(.*)"', unit.read_text())[1:]:
            yield [*words[: words.index("-o")], "-O0", "-fsyntax-only", str(ROOT / name)]


def complaints(command):
    return subprocess.run(command, cwd=BUILD, capture_output=True, text=True, check=False).stderr


class Alone(unittest.TestCase):
    def test_every_file_compiles_alone(self):
        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
            found = list(pool.map(complaints, commands()))
        self.assertGreater(len(found), 300)
        self.assertFalse(any(found), "".join(found))


if __name__ == "__main__":
    unittest.main()
