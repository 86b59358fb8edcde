"""Helsinki's buildings stand on the footprints that pyrosm reads and PROJ projects: helsinki_test.py PROGRAM"""

import json
import os
import subprocess
import sys
import tempfile
import time
import unittest
from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import osmium
import pyrosm
import shapely

PROGRAM = sys.argv.pop(1)
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "scripts"))

from peers.snapshot import Snapshot  # noqa: E402

HELSINKI = Path(pyrosm.__file__).parent / "data/Helsinki.osm.pbf"
ANOTHER_TOWN = HELSINKI.with_name("test.osm.pbf")
# Straight down from here, a picture holds all that is within SIGHT_M.
FROM_ABOVE = {"width": 640, "height": 640, "fov_deg": 155, "position_m": [0, 0, 300], "rotation_deg": [0, -90, 0]}
SIGHT_M = 1150


def iou(one, other):
    return one.intersection(other).area / one.union(other).area


def plan_of(triangles):
    """The ground that they cover, seen from above."""
    shapes = shapely.polygons(triangles[:, :, :2])
    return shapely.union_all(shapes[shapely.area(shapes) > 1e-3], grid_size=0.001)


def feet_of(triangles):
    """The lines along which walls enter the ground, which is level."""
    is_low = triangles[:, :, 2] < 0.05
    standing = is_low.sum(axis=1) == 2
    return shapely.linestrings(triangles[standing][is_low[standing]][:, :2].reshape(-1, 2, 2))


class Helsinki(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        with osmium.SimpleWriter(str(folder / "town.osm")) as writer:
            osmium.apply(str(HELSINKI), writer)
        options = "--geometry.remove --junctions.join --keep-edges.by-vclass passenger --remove-edges.isolated"
        command = ["netconvert", "--osm-files", "town.osm", "--output-file", "town.net.xml", *options.split()]
        subprocess.run(
            command, cwd=folder, env={"SUMO_HOME": "/usr/share/sumo"} | os.environ, check=True, capture_output=True
        )

        location = ElementTree.parse(folder / "town.net.xml").find("location").attrib
        buildings = pyrosm.OSM(str(HELSINKI)).get_buildings().to_crs(location["projParameter"])
        shapes = buildings.translate(*map(float, location["netOffset"].split(","))).make_valid()
        cls.footprints = [shape for shape in shapes if shape.area > 0]

    def run_snapshot(self, osm, camera):
        scenario = {
            "world": {"kind": "network", "file": "town.net.xml", "osm": str(osm)},
            "traffic": {"vehicles": 1, "pedestrians": 0, "warmup_s": 0},
            "cameras": [camera],
            "stages": [{"name": "look", "frames": 1}],
        }
        (self.folder / "town.json").write_text(json.dumps(scenario))
        command = [PROGRAM, "snapshot", self.folder / "town.json", "--out", self.folder / "town.glb"]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    def drawn_buildings(self, osm, camera):
        """The corners of each one's triangles."""
        outcome = self.run_snapshot(osm, camera)
        self.assertEqual(outcome.returncode, 0, outcome.stderr)
        snapshot = Snapshot(self.folder / "town.glb")
        self.foot = shapely.Point(snapshot.origin_m[:2])
        triangles = defaultdict(list)
        for part in snapshot.parts:
            if snapshot.nodes[part.number - 1].extras.get("class") == "building":
                triangles[part.number].append((part.positions_m + snapshot.origin_m)[part.indices.reshape(-1, 3)])
        return [np.concatenate(parts) for parts in triangles.values()]

    def best_matches(self, shapes, candidates):
        tree = shapely.STRtree(candidates)
        return np.array(
            [max((iou(shape, candidates[near]) for near in tree.query(shape)), default=0) for shape in shapes]
        )

    def test_the_whole_town_stands_on_its_footprints(self):
        buildings = self.drawn_buildings(HELSINKI, FROM_ABOVE)
        drawn = [plan_of(building) for building in buildings]
        sight = self.foot.buffer(SIGHT_M)
        footprints = [shape for shape in self.footprints if sight.contains(shape)]
        self.assertGreater(len(footprints), 250)
        whole = iou(shapely.union_all(drawn) & sight, shapely.union_all(self.footprints) & sight)
        each = self.best_matches([shape for shape in footprints if shape.area > 100], drawn)
        print(
            f"IoU {whole:.3f} of {len(drawn)} buildings; {np.mean(each > 0.9):.1%} of {len(each)} large ones reach 0.9"
        )
        self.assertGreater(whole, 0.9)
        self.assertGreater(np.mean(each > 0.9), 0.9)

        # From above, a storey that hangs over a sidewalk hides the wall that has made way for it.
        outlines = shapely.union_all(footprints).boundary
        points = shapely.line_interpolate_point(outlines, np.arange(0, outlines.length, 10))
        _, gaps_m = shapely.STRtree(feet_of(np.concatenate(buildings))).query_nearest(
            points, return_distance=True, all_matches=False
        )
        print(f"{np.mean(gaps_m < 0.25):.1%} of the outlines have a wall within 0.25 m at the ground")
        self.assertGreater(np.mean(gaps_m < 0.25), 0.85)

    def test_the_buildings_in_a_drivers_view_do_too_when_read_from_xml(self):
        drawn = [plan_of(building) for building in self.drawn_buildings("town.osm", {"width": 320, "height": 180})]
        each = self.best_matches(drawn, self.footprints)
        mean = np.average(each, weights=shapely.area(drawn))
        print(f"IoU {mean:.3f} of {len(drawn)} buildings in view, by area")
        self.assertGreater(len(drawn), 10)
        self.assertGreater(mean, 0.9)

    def test_a_cut_or_garbled_file_and_another_town_are_quick_errors(self):
        whole = HELSINKI.read_bytes()
        (self.folder / "cut.osm.pbf").write_bytes(whole[: len(whole) // 2])
        (self.folder / "garbled.osm.pbf").write_bytes(whole[:5000] + bytes(100) + whole[5100:])
        cases = {"cut.osm.pbf": "ends too soon", "garbled.osm.pbf": "is damaged", ANOTHER_TOWN: "is of another place"}
        for file, cause in cases.items():
            start_s = time.monotonic()
            outcome = self.run_snapshot(file, FROM_ABOVE)
            self.assertEqual(outcome.returncode, 2)
            self.assertIn(cause, outcome.stderr)
            self.assertLess(time.monotonic() - start_s, 10)


if __name__ == "__main__":
    unittest.main()
