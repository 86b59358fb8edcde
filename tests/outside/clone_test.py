"""The example that clones the built-in driver does what the docs say: clone_test.py PROGRAM"""

import re
import subprocess
import sys
import unittest
from pathlib import Path

EXAMPLE = Path(__file__).resolve().parents[2] / "docs/example/clone.py"


class Clone(unittest.TestCase):
    def test_the_clone_keeps_its_lane_for_a_kilometre_where_driving_straight_does_not(self):
        self.assertLess(len(EXAMPLE.read_text().splitlines()), 80)
        straight_m, clone_m = map(
            int, re.findall(r"(\d+) m", subprocess.check_output([sys.executable, EXAMPLE], text=True))
        )
        self.assertLess(straight_m, 500)
        self.assertEqual(clone_m, 1000)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
