"""A real GPU's compiler builds every shader: radeon_test.py PROGRAM

Mesa's drm-shim stands in for the card. It is in Debian's backports, and is unpacked without being installed.
"""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

GL_TESTS = Path(sys.argv[1]).resolve().with_name("gl_tests")


def fetch_shim(folder):
    (folder / "lists/partial").mkdir(parents=True)
    query = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Origin: Debian", "Codename: bookworm"]
    mirror = subprocess.check_output(query, text=True).split()[0]
    (folder / "sources.list").write_text(f"deb {mirror} bookworm-backports main\n")
    places = {"Etc::SourceList": "sources.list", "Etc::SourceParts": "none", "State::Lists": "lists", "Cache": "."}
    apt = ["apt-get", "-qq", *(f"-oDir::{key}={folder / name}" for key, name in places.items())]
    subprocess.run([*apt, "update"], check=True)
    subprocess.run([*apt, "download", "mesa-drm-shim"], cwd=folder, check=True)
    subprocess.run(["dpkg-deb", "--extract", next(folder.glob("*.deb")), folder], check=True)
    return next(folder.glob("usr/lib/*/libamdgpu_noop_drm_shim.so"))


class Radeon(unittest.TestCase):
    def test_radeonsi_builds_every_variant(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        card = {"LD_PRELOAD": str(fetch_shim(folder)), "AMDGPU_GPU_ID": "navi21", "MESA_SHADER_CACHE_DISABLE": "true"}
        command = [GL_TESTS, "--gtest_filter=Shaders.AGpusDriverBuildsEveryVariant"]
        result = subprocess.run(command, env=os.environ | card, capture_output=True, text=True, check=False)
        print(result.stdout)
        self.assertEqual(result.returncode, 0, result.stderr)
        built = re.search(r"variants were built by (.*)", result.stdout)
        self.assertIn("navi21", built[1].lower())
        self.assertNotIn("DRM", built[1])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
