"""The code of the tutorial and the recipes runs, and shows what they say: manual_test.py PROGRAM"""

import re
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "scripts"))
from manual_examples import examples, run_examples

PROGRAM = Path(sys.argv[1])


class Manual(unittest.TestCase):
    def printed_by(self, title):
        text = examples()[title]
        with tempfile.TemporaryDirectory() as folder:
            printed = run_examples(text, PROGRAM, Path(folder))
            for picture in re.findall(r"pictures/((?:tutorial|recipe)-.*?)\)", text):
                self.assertTrue((Path(folder) / picture).exists(), picture)
        return printed

    def test_the_tutorials_network_learns_the_day_and_forgets_it(self):
        learnt, left = map(int, re.search(r"By day: (\d+)%.* (\d+)%", self.printed_by("Tutorial")).groups())
        self.assertGreater(learnt, 55)
        self.assertLess(left, learnt - 15)

    def test_every_recipe_runs(self):
        expected = {
            "Class-incremental learning": r"crops of the classes \{0, 4\}",
            "Test-time adaptation": r"snow changes a pixel by [1-9]",
            "Training for photographs": r"",
            "Anomalies": r"[1-9]\d* of 40 frames",
            "A rig of your own": r"\(400, 400, 3\) [1-9]\d{4} points",
            "A town of your own": r"",
            "A driving policy": r"1\d\d m driven, -?0\.",
        }
        self.assertEqual(list(expected), list(examples())[1:])
        for title, pattern in expected.items():
            with self.subTest(title):
                self.assertTrue(re.search(pattern, printed := self.printed_by(title)), printed)


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *sys.argv[2:]])
