"""Every shader variant draws the reference pictures: doctor_test.py PROGRAM"""

import json
import subprocess
import sys
import unittest

PROGRAM = sys.argv[1]


class Doctor(unittest.TestCase):
    def test_every_shader_gives_the_references(self):
        result = subprocess.run([PROGRAM, "doctor", "--every-shader", "--json"], capture_output=True, check=False)
        (check,) = [check for check in json.loads(result.stdout)["checks"] if "references" in check["name"]]
        self.assertEqual(check["result"], "passed", check["detail"])
        self.assertIn("24 looks", check["detail"])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
