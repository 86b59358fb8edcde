"""A wheel made by pip from the last commit works in a clean virtual environment, and a hundred streams leak nothing."""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

OPEN_AND_CLOSE = """
import os, everstreet
for count in range(100):
    with everstreet.Stream("demo", seed=count, set={"cameras": [{"width": 64, "height": 36}]}) as stream:
        next(stream)
    resident_mib = int(open("/proc/self/statm").read().split()[1]) * os.sysconf("SC_PAGE_SIZE") >> 20
    print(resident_mib, len(os.listdir("/proc/self/task")), len(os.listdir("/proc/self/fd")))
"""


class Wheel(unittest.TestCase):
    @classmethod
    def run_there(cls, program, *words):
        environment = {"PATH": "/usr/bin:/bin", "HOME": str(Path.home())} if program != "pip" else None
        return subprocess.check_output(
            [cls.folder / "venv/bin" / program, *words], cwd=cls.folder, env=environment, text=True
        )

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        subprocess.run([sys.executable, "-m", "venv", cls.folder / "venv"], check=True)
        cls.run_there("pip", "wheel", "--no-deps", f"git+{ROOT.as_uri()}")
        cls.run_there("pip", "install", *cls.folder.glob("*.whl"))

    def test_the_command_and_the_readme_example_run(self):
        self.run_there("everstreet", "generate", "demo", "--out", "data/demo")
        (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
        self.assertIn("(540, 960, 3)", self.run_there("python", "-c", example))

    def test_a_hundred_streams_leak_nothing(self):
        rows = [list(map(int, line.split())) for line in self.run_there("python", "-c", OPEN_AND_CLOSE).splitlines()]
        early_mib, late_mib = (max(row[0] for row in part) for part in (rows[:30], rows[30:]))
        print(f"At most {early_mib} MiB after each of the first 30 streams, and {late_mib} MiB after the others")
        self.assertLess(late_mib, early_mib + 20)
        self.assertEqual(rows[-1][1:], rows[0][1:])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
