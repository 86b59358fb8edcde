"""`cmake --install` gives a program and a library that work, and CMake names what is missing: install_test.py BUILD"""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

BUILD = sys.argv.pop(1)
ROOT = Path(__file__).resolve().parent.parent


def run(*words):
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True).stdout


class Install(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_the_program_runs_and_an_outside_project_finds_the_library(self):
        prefix, example = self.folder / "a prefix", self.folder / "example"
        run("cmake", "--install", BUILD, "--prefix", prefix)
        self.assertIn("busy-street", run(prefix / "bin/everstreet", "scenarios"))
        run("cmake", "-G", "Ninja", "-S", ROOT / "docs/example", "-B", example, f"-DCMAKE_PREFIX_PATH={prefix}")
        run("cmake", "--build", example)
        rows = [line.split() for line in run(example / "example").splitlines()]
        self.assertEqual([row[0] for row in rows[:2]], ["0", "1"])
        # From 1.3 m up, 269.5 pixels below the axis of a lens of 480.
        self.assertAlmostEqual(float(rows[0][1]), 1.3 * 480 / 269.5, delta=0.1)
        self.assertAlmostEqual(float(rows[-1][0]) - float(rows[-1][1]), 2 / 5, delta=0.001)

    def test_a_missing_package_is_named(self):
        hidden = [
            "-DEVERSTREET_CUDA=OFF",
            f"-DCMAKE_FIND_ROOT_PATH={self.folder}",
            "-DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY",
        ]
        done = subprocess.run(
            ["cmake", "-G", "Ninja", "-S", ROOT, "-B", self.folder, *hidden], capture_output=True, text=True
        )
        self.assertNotEqual(done.returncode, 0)
        self.assertRegex(done.stderr, "apt-get install .* libspng-dev ")


if __name__ == "__main__":
    unittest.main()
