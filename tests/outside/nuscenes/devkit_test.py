"""nuscenes-devkit reads our exports of lidar drives, KITTI's among them: devkit_test.py PROGRAM"""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import matplotlib
import numpy as np
from nuscenes import NuScenes
from nuscenes.eval.common.config import config_factory
from nuscenes.eval.detection.evaluate import DetectionEval
from nuscenes.eval.detection.utils import category_to_detection_name
from nuscenes.utils.data_classes import LidarPointCloud
from nuscenes.utils.geometry_utils import points_in_box, view_points
from nuscenes.utils.kitti import KittiDB
from PIL import Image

matplotlib.use("Agg")
PROGRAM = sys.argv.pop(1)
FRAMES = 4
SIZE = {"width": 480, "height": 270}
SCENARIO = {
    "seed": 3,
    "fps": 2,
    "quality": "fast",
    "outputs": ["rgb", "semantic", "instance", "depth"],
    "cameras": [
        {"name": "front", **SIZE},
        {"name": "front_right", **SIZE, "position_m": [0.7, -0.5, 1.3]},
        {"name": "back_left", **SIZE, "rotation_deg": [110, -1, 2]},
    ],
    "lidars": [{"steps": 1024, "noise_m": 0, "rotation_deg": [-90, 0.4, -1.4]}],
    "defaults": {
        "frames": FRAMES,
        "objects": {"car": {"parked": [2, 3]}, "person": {"count": [8, 10]}, "bicycle": {"count": 1}},
    },
    "stages": [{"name": "day"}, {"name": "wet", "weather": {"rain_mm_h": 5}}],
    "splits": {"test": 1},
}


class Devkit(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        (cls.folder / "rig.json").write_text(json.dumps(SCENARIO))
        subprocess.run([PROGRAM, "generate", cls.folder / "rig.json", "--out", cls.folder / "data"], check=True)
        for form in ("nuscenes", "kitti-object", "semantic-kitti"):
            command = [PROGRAM, "export", cls.folder / "data", "--format", form, "--out", cls.folder / form]
            subprocess.run(command, check=True)
        cls.nusc = NuScenes("v1.0-trainval", str(cls.folder / "nuscenes"), verbose=False)
        cls.ids = {one["name"]: one["id"] for one in json.loads((cls.folder / "data/classes.json").read_text())}

    def image(self, camera, output, frame):
        return np.array(Image.open(self.folder / f"data/test/000/{camera}/{output}/{frame:06}.png"))

    def meta(self, sensor, frame):
        return json.loads((self.folder / f"data/test/000/{sensor}/meta/{frame:06}.json").read_text())

    def test_points_land_on_pixels_of_their_own_depth(self):
        self.assertEqual((len(self.nusc.scene), len(self.nusc.sample)), (2, 2 * FRAMES))
        for frame, sample in enumerate(self.nusc.sample[:FRAMES]):
            for camera in ("front", "back_left"):
                tokens = sample["data"]["LIDAR_TOP"], sample["data"][f"CAM_{camera.upper()}"]
                pixels, depths_m, _ = self.nusc.explorer.map_pointcloud_to_image(*tokens)
                columns, rows = np.round(pixels[:2]).astype(int)
                errors = np.abs(self.image(camera, "depth", frame)[rows, columns] / 256 / depths_m - 1)
                self.assertGreater(len(errors), 3000)
                self.assertLess(np.median(errors), 0.01)

    def test_boxes_hold_their_pixels_and_their_points(self):
        for frame, sample in enumerate(self.nusc.sample[:FRAMES]):
            _, boxes, matrix = self.nusc.get_sample_data(sample["data"]["CAM_FRONT"])
            outlines = np.array([view_points(box.corners(), matrix, normalize=True)[:2] for box in boxes])
            ours = self.meta("front", frame)["objects"]
            eye_m = np.array(self.meta("front", frame)["world_from_camera"])[:3, 3]
            distance_m = lambda one, eye_m=eye_m: np.linalg.norm(one["center_m"] - eye_m)  # noqa: E731
            wanted = [one for one in ours if one["class"] in ("car", "person") and 8 < distance_m(one) < 60]
            self.assertGreater(len(wanted), 5)
            for left, top, columns, rows in (one["box"] for one in wanted):
                low, high = np.array([left, top]), np.array([left + columns - 1, top + rows - 1])
                holds = (outlines.min(axis=2) <= low + 0.1) & (outlines.max(axis=2) >= high - 0.1)
                self.assertTrue(holds.all(axis=1).any())

            file, boxes, _ = self.nusc.get_sample_data(sample["data"]["LIDAR_TOP"])
            points = LidarPointCloud.from_file(file).points[:3]
            for box in boxes:
                # What moves is smeared by up to half a turn of the lidar.
                box.wlh += 0.03 + (0.1 * np.nan_to_num(np.linalg.norm(self.nusc.box_velocity(box.token)), nan=15)) * 1.2
                listed = self.nusc.get("sample_annotation", box.token)["num_lidar_pts"]
                self.assertGreaterEqual(points_in_box(box, points).sum(), listed, box.name)

    def test_the_truth_scores_as_perfect(self):
        results = {sample["token"]: [] for sample in self.nusc.sample}
        for one in self.nusc.sample_annotation:
            if (name := category_to_detection_name(one["category_name"])) and one["num_lidar_pts"] > 0:
                attributes = [self.nusc.get("attribute", token)["name"] for token in one["attribute_tokens"]]
                results[one["sample_token"]].append(
                    {key: one[key] for key in ("sample_token", "translation", "size", "rotation")}
                    | {"velocity": list(np.nan_to_num(self.nusc.box_velocity(one["token"])[:2]))}
                    | {"detection_name": name, "detection_score": 1.0, "attribute_name": "".join(attributes)}
                )
        (self.folder / "results.json").write_text(json.dumps({"meta": {}, "results": results}))
        arguments = str(self.folder / "results.json"), "everstreet-test", str(self.folder / "scores")
        scorer = DetectionEval(self.nusc, config_factory("detection_cvpr_2019"), *arguments, verbose=False)
        scores = scorer.evaluate()[0]
        present = {box.detection_name for box in scorer.gt_boxes.all}
        self.assertGreaterEqual(present, {"car", "pedestrian", "bicycle"})
        for name in present:
            self.assertAlmostEqual(scores.mean_dist_aps[name], 1)
            for error in ("trans_err", "scale_err", "orient_err", "attr_err"):
                self.assertLess(np.nan_to_num(scores.get_label_tp(name, error)), 1e-6)

    def test_it_draws_a_sample_over_its_map(self):
        sample = self.nusc.sample[1]
        self.nusc.render_sample(
            sample["token"], show_lidarseg=True, out_path=str(self.folder / "sample.png"), verbose=False
        )
        ego = self.nusc.get("ego_pose", self.nusc.get("sample_data", sample["data"]["LIDAR_TOP"])["ego_pose_token"])
        mask = self.nusc.map[0]["mask"]
        self.assertTrue(mask.is_on_mask(*ego["translation"][:2]).all())
        self.assertLess(np.mean(mask.mask() > 0), 0.3)

    def test_a_kitti_reader_finds_each_boxs_points_inside_it(self):
        kitti = KittiDB(str(self.folder / "kitti-object"), splits=("training",))
        self.assertEqual(len(kitti.tokens), 2 * 2 * FRAMES)
        checked = 0
        for frame, token in enumerate(kitti.tokens[:FRAMES]):
            # It turns boxes into nuScenes' axes, and leaves points in KITTI's.
            points = kitti.kitti_to_nu_lidar.rotation_matrix @ KittiDB.get_pointcloud(token, kitti.root).points[:3]
            masks = np.fromfile(self.folder / f"data/test/000/top/labels/{frame:06}.label", np.uint32) >> 16
            boxes = kitti.get_boxes(token, filter_classes=["Car", "Van", "Truck", "Pedestrian"])
            in_view = {one["id"] for one in self.meta("front", frame)["objects"]}
            for one in self.meta("top", frame)["objects"]:
                if one["id"] in in_view and one["class"] in ("car", "truck", "person"):
                    own = points[:, masks == one["mask"]]
                    # KITTI's boxes cannot lean, and what moves is smeared.
                    margin_m = 0.15 + 0.1 * np.linalg.norm(one["velocity_mps"])
                    grown = [box.copy() for box in boxes]
                    for box in grown:
                        box.wlh += margin_m
                    self.assertTrue(any(points_in_box(box, own).all() for box in grown), one)
                    checked += 1
        self.assertGreater(checked, 30)

    def test_semantic_kittis_poses_lay_a_parked_cars_sweeps_on_each_other(self):
        folder = self.folder / "semantic-kitti/sequences/00"
        square = lambda numbers: np.vstack([np.array(numbers, float).reshape(3, 4), [0, 0, 0, 1]])  # noqa: E731
        lines = dict(line.split(": ") for line in (folder / "calib.txt").read_text().splitlines())
        tr = square(lines["Tr"].split())
        cars = {}
        for frame, numbers in enumerate(np.loadtxt(folder / "poses.txt")):
            points = np.fromfile(folder / f"velodyne/{frame:06}.bin", np.float32).reshape(-1, 4)[:, :3]
            labels = np.fromfile(folder / f"labels/{frame:06}.label", np.uint32)
            ours = np.fromfile(self.folder / f"data/test/000/top/labels/{frame:06}.label", np.uint32) & 0xFFFF
            for name, theirs in (("road", {40}), ("building", {50}), ("car", {10, 252}), ("person", {30, 254})):
                self.assertLessEqual(set(labels[ours == self.ids[name]] & 0xFFFF), theirs)
            pose = np.linalg.inv(tr) @ square(numbers) @ tr
            for label in np.unique(labels[labels & 0xFFFF == 10]):
                cars.setdefault(label, []).append(points[labels == label] @ pose[:3, :3].T + pose[:3, 3])
        spans_m = [np.ptp(np.concatenate(sweeps), axis=0) for sweeps in cars.values() if len(sweeps) == FRAMES]
        self.assertGreater(len(spans_m), 3)
        self.assertLess(np.linalg.norm(spans_m, axis=1).max(), 7)


if __name__ == "__main__":
    unittest.main(warnings="ignore")
