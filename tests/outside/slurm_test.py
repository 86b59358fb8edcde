"""`submit` on a real Slurm of one node: slurm_test.py PROGRAM"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

if "--inside" not in sys.argv:
    cluster = Path(__file__).resolve().parents[2] / "scripts/one-node-slurm"
    os.execv(cluster, [cluster, sys.executable, __file__, sys.argv[1], "--inside"])
PROGRAM = Path(sys.argv[1]).resolve()
SCENARIO = "{quality: fast, cameras: [{width: 320, height: 180}], stages: [{frames: 80}], splits: {train: 2}}"


def output_of(*words, **options):
    return subprocess.check_output(words, text=True, **options)


def wait_until(holds):
    deadline = time.monotonic() + 400
    while not holds():
        assert time.monotonic() < deadline, output_of("squeue")
        time.sleep(0.02)


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.glob("train/**/*.*")}


class Slurm(unittest.TestCase):
    def test_it_listens_only_on_loopback(self):
        ports = {int(port) for port in re.findall(r"Port=(\d+)", Path(os.environ["SLURM_CONF"]).read_text())}
        rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
        listening = [row[1].split(":") for row in rows if row[3] == "0A"]
        self.assertEqual([host for host, port in listening if int(port, 16) in ports], ["0100007F"] * 2)

    def test_four_tasks_of_which_one_is_killed_and_requeued_give_the_bytes_of_one_run(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        name, comment = 'it\'s $(touch x) "a"', 'a "b" #c \\ $d'
        (folder / f"{name}.yaml").write_text(SCENARIO)
        options = ["--shards", "4", "--seed", "3", "--json", "--", "--comment", comment, "-t", "10"]
        site = os.environ | {"SBATCH_TIMELIMIT": "77", "SBATCH_ARRAY_INX": "5-6"}
        jobs = json.loads(output_of(PROGRAM, "submit", f"{name}.yaml", "--out", name, *options, cwd=folder, env=site))
        for job in jobs["array_job"], jobs["verify_job"]:
            self.assertIn("TimeLimit=00:10:00", output_of("scontrol", "show", "job", job))
        self.assertIn(f"Comment={comment}", output_of("scontrol", "show", "job", jobs["verify_job"]))

        task = jobs["array_job"] + "_0"
        wait_until((folder / name / "train/000/front/meta/000002.json").exists)
        output_of("scancel", "--batch", "--signal=STOP", task)
        output_of("scontrol", "requeue", task)
        wait_until(lambda: not output_of("squeue", "--noheader"))

        runs = [json.loads(file.read_text()) for file in (folder / name).glob("runs/*.json")]
        (second_try,) = [run for run in runs if run["shard"] == [0, 4] and run["outcome"] == "complete"]
        self.assertIn(second_try["frames_kept"], range(1, 40))
        self.assertIn("All 160 frames are whole", (folder / f"slurm-{jobs['verify_job']}.out").read_text())
        output_of(PROGRAM, "generate", f"{name}.yaml", "--out", "single", "--seed", "3", cwd=folder)
        self.assertEqual(len(contents(folder / name)), 160 * 6)
        self.assertTrue(contents(folder / name) == contents(folder / "single"))
        self.assertFalse((folder / "x").exists())


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
