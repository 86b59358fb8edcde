"""scripts/wheel's wheel, and pip's own of the last commit, work in a clean virtual environment and leak nothing."""

import re
import shutil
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

STEER = """
import everstreet
drive = everstreet.Drive("demo", set={"cameras": [{"width": 64, "height": 36}]})
print(drive.step(steer_rad=0.1, accel_mps2=1).meta["ego"]["steer_rad"] > 0)
try:
    drive.set({"weather.rian_mm_h": 1})
except everstreet.InputError as error:
    print(error)
print(open("/proc/self/maps").read())
"""


class Installed:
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
        cls.run_there("pip", "install", cls.package())

    def test_the_command_and_the_readme_example_run(self):
        self.run_there("everstreet", "generate", "demo", "--out", "data/demo")
        (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
        self.assertIn("(540, 960, 3)", self.run_there("python", "-c", example))

    def test_a_drive_is_steered_and_its_errors_reach_python(self):
        self.assertRegex(self.run_there("python", "-c", STEER), "True\n.*did you mean 'rain_mm_h'")


class FromGit(Installed, unittest.TestCase):
    @classmethod
    def package(cls):
        return f"git+{ROOT.as_uri()}"


@unittest.skipUnless(shutil.which("micromamba"), "scripts/wheel needs micromamba")
class Manylinux(Installed, unittest.TestCase):
    @classmethod
    def package(cls):
        subprocess.run([ROOT / "scripts/wheel"], check=True)
        (cls.wheel,) = ROOT.glob("dist/everstreet-*-cp311-abi3-manylinux_2_28_x86_64.whl")
        return cls.wheel

    def test_auditwheel_confirms_the_tag(self):
        report = subprocess.check_output([ROOT / ".cache/venv-wheel/bin/auditwheel", "show", self.wheel], text=True)
        self.assertRegex(" ".join(report.split()), r'following platform tag: "manylinux_2_(17|2[4-8])_x86_64"')

    def test_it_loads_none_of_the_libraries_that_a_source_build_needs(self):
        loaded = self.run_there("python", "-c", STEER)
        self.assertNotRegex(loaded, r"/usr/lib/\S*lib(draco|fmt|gomp|isal|spng|stb|tiny|turbojpeg|webp|yaml)")

    def test_a_hundred_streams_leak_nothing(self):
        rows = [list(map(int, line.split())) for line in self.run_there("python", "-c", OPEN_AND_CLOSE).splitlines()]
        early_mib, late_mib = (max(row[0] for row in part) for part in (rows[:30], rows[30:]))
        print(f"At most {early_mib} MiB after each of the first 30 streams, and {late_mib} MiB after the others")
        self.assertLess(late_mib, early_mib + 20)
        self.assertEqual(rows[-1][1:], rows[0][1:])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
