"""SUMO's own networks, and those that its `netgenerate` makes, run with the defaults: maps_test.py PROGRAM"""

import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = sys.argv.pop(1)
CHECKER = Path(__file__).resolve().parents[2] / "scripts/check_traffic.py"
SUMO_TOOLS = Path("/usr/share/sumo/tools")
BOLOGNA = SUMO_TOOLS / "sumolib/scenario/scenarios/RealWorld/joined/joined_buslanes.net.xml"
GENERATED = [
    "--grid",
    "--grid --grid.number 4 --default.lanewidth 2.5",
    "--grid --grid.number 4 --default.lanenumber 2 --default-junction-type traffic_light",
    "--grid --grid.number 3 --grid.attach-length 100 --lefthand --sidewalks.guess --crossings.guess",
    "--grid --grid.x-number 4 --grid.y-number 1 --grid.attach-length 100",
    "--spider --spider.arm-number 7 --spider.circle-number 5",
    "--rand --rand.iterations 100 --seed 1",
]


class Maps(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def check(self, network, *options):
        scenario = self.folder / "map.yaml"
        scenario.write_text(json.dumps({"world": {"kind": "network", "file": str(network)}}))
        done = subprocess.run(
            [sys.executable, CHECKER, PROGRAM, scenario, *options], capture_output=True, text=True, check=False
        )
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def check_a_quarter_of_an_hour(self, network):
        (found,) = self.check(network, "--seconds", "900", "--seeds", "1", "--safety-only")
        self.assertTrue(found["ego_drives"], found)

    def test_every_network_of_sumo_tools_is_safe_and_its_ego_drives(self):
        # The race track is closed to ordinary cars.
        networks = [file for file in sorted(SUMO_TOOLS.rglob("*.net.xml")) if file.name != "spreewaldring.net.xml"]
        self.assertGreater(len(networks), 30)
        for network in networks:
            with self.subTest(network):
                self.check_a_quarter_of_an_hour(network)

    @unittest.skipUnless(shutil.which("netgenerate"), "the package sumo is not installed")
    def test_generated_networks_are_safe_and_their_ego_drives(self):
        for options in GENERATED:
            with self.subTest(options):
                network = self.folder / "made.net.xml"
                subprocess.run(["netgenerate", *options.split(), "-o", network], capture_output=True, check=True)
                self.check_a_quarter_of_an_hour(network)

    def test_bologna_flows_for_an_hour_at_12_vehicles_a_kilometre(self):
        traffic = "traffic={vehicles_per_lane_km: 12, pedestrians: 0}"
        self.assertEqual(len(self.check(BOLOGNA, "--set", traffic, "--seeds", *"123456")), 6)


if __name__ == "__main__":
    unittest.main()
