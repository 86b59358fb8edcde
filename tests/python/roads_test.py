"""The `street` keys can be measured back from depth and labels."""

import unittest
from itertools import pairwise

import numpy as np

from everstreet import Stream

ROAD, MARKING, SIDEWALK = 2, 3, 4
BARE = {name: {"present": False} for name in ("car", "person", "tree", "streetlamp", "clutter", "traffic_sign")}
# It looks straight down from above the ego, so that a row of pixels runs across the street.
CAMERA = {"width": 3200, "height": 64, "fov_deg": 100, "position_m": [0, 0, 30], "rotation_deg": [0, -90, 0]}
CITY = {"kind": "city", "blocks": [3, 3], "irregularity": 0}


def world_points(frame):
    rows, columns = np.indices(frame.depth.shape)
    rays = np.stack([columns, rows, np.ones_like(rows)], axis=-1) @ np.linalg.inv(frame.K).T
    return (rays * frame.depth[..., None]) @ frame.world_from_camera[:3, :3].T + frame.world_from_camera[:3, 3]


def run_widths(is_part, points):
    """Of each unbroken run along a row, from left to right."""
    edges = np.flatnonzero(np.diff(is_part, prepend=False, append=False)).clip(max=len(points) - 1)
    return [np.linalg.norm((points[end] - points[start])[:2]) for start, end in edges.reshape(-1, 2)]


def measure(street, world=None, speed_mps=8):
    scenario = {
        "world": world or {},
        "fps": 1,
        "outputs": ["semantic", "depth"],
        "encoding": {"depth": "npy"},
        "cameras": [CAMERA],
        "defaults": {"frames": 30, "street": street, "objects": BARE | {"building": {"present": False}}},
        "overrides": {"ego": {"speed_mps": speed_mps}},
    }
    if world:
        scenario["traffic"] = {"vehicles": 1, "pedestrians": 0}
    sections, slopes = [], []
    with Stream(scenario, seed=4) as stream:
        for frame in stream:
            points = world_points(frame)
            is_road = np.isin(frame.semantic, (ROAD, MARKING))
            near = points[:, 1570:1630][is_road[:, 1570:1630]]
            slopes.append(
                np.hypot(*np.linalg.lstsq(np.c_[near[:, :2] - near[0, :2], np.ones(len(near))], near[:, 2])[0][:2])
            )
            if slopes[-1] > 0.01 or "slope_percent" not in street:
                sections.append((frame.semantic[32], is_road[32], points[32]))
    return sections, 100 * max(slopes)


def usual(sections, widths_in):
    """The median of each width, over the rows that show the commonest number of them."""
    rows = [widths_in(*section) for section in sections]
    count = np.bincount([len(row) for row in rows]).argmax()
    return np.median([row for row in rows if len(row) == count], axis=0)


def roads(_, is_road, points):
    return run_widths(is_road, points)


def sidewalks(classes, _, points):
    return [width for width in run_widths(classes == SIDEWALK, points) if width > 0.5]


def medians(_, is_road, points):
    return run_widths(~is_road, points)[1:-1]


def line_gaps(classes, _, points):
    starts = np.flatnonzero(np.diff((classes == MARKING).astype(int)) > 0)
    return [np.linalg.norm((points[right] - points[left])[:2]) for left, right in pairwise(starts)]


def most_lanes(sections, lane_m):
    """Of that width, between neighbouring lines. Not every row meets all the dashes."""
    return max(np.isclose(line_gaps(*section), lane_m, rtol=0.03).sum() for section in sections)


class Roads(unittest.TestCase):
    def test_an_avenue_on_a_hill(self):
        for world, lane_m, beside_m, sidewalk_m in ((None, 3.65, 3.35, 4.2), (CITY, 3.5, 2.7, 4.4)):
            with self.subTest(world):
                # At this speed the frames are not in step with the dashes.
                sections, percent = measure({"lanes": 3, "median_m": 2, "slope_percent": 8}, world, 7.3)
                self.assertAlmostEqual(percent, 8, delta=0.1)
                np.testing.assert_allclose(usual(sections, roads), [3 * lane_m + beside_m] * 2, rtol=0.01)
                np.testing.assert_allclose(usual(sections, medians), [2], rtol=0.04)
                np.testing.assert_allclose(usual(sections, sidewalks), [sidewalk_m] * 2, rtol=0.03)
                self.assertEqual(most_lanes(sections, lane_m), 4)

    def test_a_narrow_one_way_street(self):
        for world, beside_m in ((None, 3.35), (CITY, 2.7)):
            with self.subTest(world):
                sections, percent = measure({"lanes": 1, "one_way": True, "lane_width_m": 3, "sidewalk_m": 1}, world)
                self.assertLess(percent, 0.2)
                np.testing.assert_allclose(usual(sections, roads), [3 + 2 * beside_m], rtol=0.01)
                np.testing.assert_allclose(usual(sections, sidewalks), [1, 1], rtol=0.05)

    def test_no_seam_shows_sky(self):
        hills = [
            {"lanes": 3, "median_m": 2, "slope_percent": 20},
            {"one_way": True, "sidewalk_m": 1, "slope_percent": 8},
        ]
        street = {"boundary": "drive", "stages": [{"tiles": 5, "street": keys} for keys in hills]}
        city = {"world": CITY | {"irregularity": 0.5}, "stages": [{"frames": 25, "street": hills[0]}]}
        # From above, and from so low that the faces of kerbs show. Neither sees the horizon.
        cameras = [
            {"name": "high", "width": 320, "height": 320, "position_m": [0, 0, 40], "rotation_deg": [0, -90, 0]},
            {"name": "low", "width": 320, "height": 320, "position_m": [0, 0, 6], "rotation_deg": [0, -90, 0]},
        ]
        cameras[1]["fov_deg"] = 120
        for keys in (street, city):
            scenario = keys | {"fps": 0.5, "outputs": ["depth"], "cameras": cameras, "defaults": {"objects": BARE}}
            with self.subTest(keys), Stream(scenario, seed=4) as stream:
                holes = [int((view.depth == 0).sum()) for frame in stream for view in frame.cameras.values()]
                self.assertGreater(len(holes), 30)
                self.assertEqual(sum(holes), 0)


if __name__ == "__main__":
    unittest.main()
