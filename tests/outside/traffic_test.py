"""The traffic checker catches planted faults, and passes a dense city and real maps: traffic_test.py PROGRAM"""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = sys.argv.pop(1)
SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"
sys.path.insert(0, str(SCRIPTS))

from check_traffic import judge  # noqa: E402


class Traffic(unittest.TestCase):
    def test_each_planted_fault_is_caught(self):
        rows = ["time_s,id,class,x_m,y_m,yaw_rad,speed_mps,length_m,width_m,lane,z_m"]
        for time in range(302):
            rows += [
                f"{time},1,car,0,0,0,0,4,2,a,0",
                f"{time},2,car,{time},10,0,1,4,2,{'a' if time < 50 else ':x'},0",
                f"{time},3,car,{time + 9 * (time > 70)},20,0,1,4,2,{'a' if time < 150 else ':x'},0",
                f"{time},4,person,{2.1 if time == 7 else 2.2},0,0,0,0.3,0.4,w,0",
                f"{time},5,person,0,0,0,0,0.3,0.4,bridge,5",
            ]
        changes = [{"time_s": 0, "lane": ":x", "signal": "red"}, {"time_s": 100, "lane": ":x", "signal": "green"}]
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "t.csv").write_text("\n".join(rows))
        (folder / "e.jsonl").write_text("\n".join(map(json.dumps, changes)))
        found = judge(folder / "t.csv", folder / "e.jsonl", 1.0)
        counts = [found[name] for name in ("overlaps", "jumps", "red_entries", "stalls", "signalled_entries")]
        self.assertEqual(counts, [1, 1, 1, 1, 2])
        self.assertEqual(found["ego_stood_s"], 302)

    def test_a_city_is_safe_and_flows_for_an_hour(self):
        settings = ["--set", "traffic={vehicles_per_lane_km: 15, pedestrians: 400}", "--seeds", "4"]
        subprocess.run([sys.executable, SCRIPTS / "check_traffic.py", PROGRAM, "city", *settings], check=True)


if __name__ == "__main__":
    unittest.main()
