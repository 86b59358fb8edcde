"""Each format's own tools read our export of a real drive: formats_test.py PROGRAM"""

import configparser
import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import cv2
import numpy as np
import trackeval
import webdataset
from cityscapesscripts.evaluation import evalPixelLevelSemanticLabeling as cityscapes_eval  # noqa: N813
from cityscapesscripts.helpers import labels as cityscapes_labels
from PIL import Image
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

PROGRAM = sys.argv.pop(1)
ROOT = Path(__file__).resolve().parents[2]
FRAMES = 4
BASELINE_M = 0.5
SIZE = {"width": 480, "height": 270}
SCENARIO = {
    "seed": 3,
    "fps": 5,
    "quality": "fast",
    "outputs": ["rgb", "semantic", "instance", "depth", "flow", "occlusion", "keypoints"],
    "cameras": [{"name": "front", **SIZE}, {"name": "right", **SIZE, "position_m": [0.7, -BASELINE_M, 1.3]}],
    "defaults": {"frames": FRAMES, "objects": {"car": {"parked": [2, 3]}, "person": {"count": [8, 10]}}},
    "stages": [{"name": "by_day"}, {"name": "wet night", "light": {"time": "23:00"}, "weather": {"rain_mm_h": 5}}],
    "splits": {"test": 1},
}
STAGES = ["00-by-day", "01-wet-night"]


def read(path):
    return cv2.imread(str(path), cv2.IMREAD_UNCHANGED)


class Formats(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        (cls.folder / "street.json").write_text(json.dumps(SCENARIO))
        cls.dataset = cls.folder / "dataset"
        subprocess.run([PROGRAM, "generate", cls.folder / "street.json", "--out", cls.dataset], check=True)
        cls.classes = json.loads((cls.dataset / "classes.json").read_text())

    def export(self, form):
        out = self.folder / form
        subprocess.run([PROGRAM, "export", self.dataset, "--format", form, "--out", out], check=True)
        return out

    def native(self, output, frame):
        return read(self.dataset / f"test/000/front/{output}/{frame:06}.png")

    def meta(self, frame):
        return json.loads((self.dataset / f"test/000/front/meta/{frame:06}.json").read_text())

    def test_cityscapes_scores_the_truth_as_perfect(self):
        truths = sorted(map(str, self.export("cityscapes").glob("gtFine/val/*/*_labelIds.png")))
        self.assertEqual(len(truths), 2 * FRAMES)
        cityscapes_eval.args.quiet = True
        cityscapes_eval.args.exportFile = str(self.folder / "scores.json")
        if not hasattr(np, "in1d"):
            np.in1d = lambda values, wanted: np.isin(values, wanted).ravel()  # The evaluator predates NumPy 2.4.
        scores = cityscapes_eval.evaluateImgLists(truths, truths, cityscapes_eval.args)
        self.assertEqual((scores["averageScoreClasses"], scores["averageScoreInstClasses"]), (1, 1))

        ids = read(truths[0])
        for entry in self.classes:
            label = cityscapes_labels.name2label.get(entry["name"].replace("_", " "))
            if label:
                self.assertEqual(tuple(entry["color"]), label.color)
                self.assertLessEqual(set(ids[self.native("semantic", 0) == entry["id"]]), {label.id})
        train_ids = np.array([cityscapes_labels.id2label[value].trainId for value in range(34)])
        np.testing.assert_array_equal(read(truths[0].replace("labelIds", "labelTrainIds")), train_ids[ids])

    def test_pycocotools_scores_the_truth_as_perfect(self):
        annotations = self.export("coco") / "annotations"
        for name, kind in (("instances", "bbox"), ("instances", "segm"), ("person_keypoints", "keypoints")):
            truth = COCO(annotations / f"{name}_test.json")
            found = [one for one in truth.anns.values() if one.get("num_keypoints") != 0]
            key = "segmentation" if kind == "segm" else kind
            results = [
                {field: one[field] for field in ("image_id", "category_id", key)} | {"score": 1} for one in found
            ]
            self.assertGreater(len(results), 50)
            evaluation = COCOeval(truth, truth.loadRes(results), kind)
            evaluation.params.maxDets = [1000]
            evaluation.evaluate()
            evaluation.accumulate()
            precision = evaluation.eval["precision"][:, :, :, 0]
            self.assertAlmostEqual(precision[precision > -1].min(), 1, msg=kind)

        truth = COCO(annotations / "instances_test.json")
        for annotation in truth.anns.values():
            frame = truth.imgs[annotation["image_id"]]["frame"]
            mask = next(one["mask"] for one in self.meta(frame)["objects"] if one["id"] == annotation["track_id"])
            np.testing.assert_array_equal(truth.annToMask(annotation), self.native("instance", frame) == mask)

    def track_scores(self, dataset):
        quiet = {"PRINT_RESULTS": False, "PRINT_CONFIG": False, "TIME_PROGRESS": False, "PLOT_CURVES": False}
        evaluator = trackeval.Evaluator(quiet | {"LOG_ON_ERROR": None})
        results, _ = evaluator.evaluate([dataset], [trackeval.metrics.HOTA(), trackeval.metrics.CLEAR()])
        for scores in results[dataset.get_name()]["truth"]["COMBINED_SEQ"].values():
            self.assertGreater(scores["CLEAR"]["CLR_TP"], 0)
            self.assertEqual(scores["CLEAR"]["MOTA"], 1)
            self.assertAlmostEqual(scores["HOTA"]["HOTA"].min(), 1)

    def test_trackeval_scores_the_mot_truth_as_perfect(self):
        out = self.export("mot")
        tracker = self.folder / "mot-trackers/everstreet-test/truth/data"
        tracker.mkdir(parents=True)
        for clip in (out / "everstreet-test").iterdir():
            rows = [row.split(",") for row in (clip / "gt/gt.txt").read_text().splitlines()]
            people = [",".join([*row[:6], "1", "-1", "-1", "-1"]) for row in rows if row[7] == "1"]
            (tracker / f"{clip.name}.txt").write_text("\n".join(people))
            info = configparser.ConfigParser()
            info.read(clip / "seqinfo.ini")
            self.assertEqual(len(list(clip.glob("img1/*.jpg"))), info.getint("Sequence", "seqLength"))
        settings = {"GT_FOLDER": str(out), "TRACKERS_FOLDER": str(self.folder / "mot-trackers"), "PRINT_CONFIG": False}
        self.track_scores(
            trackeval.datasets.MotChallenge2DBox(settings | {"BENCHMARK": "everstreet", "SPLIT_TO_EVAL": "test"})
        )

    def test_kitti_has_our_arrays_and_its_boxes_and_tracks_hold(self):
        out = self.export("kitti") / "test"
        for kind, output in (("image_02", "rgb"), ("depth_02", "depth"), ("flow_02", "flow")):
            np.testing.assert_array_equal(read(out / kind / "0001/000002.png"), self.native(output, FRAMES + 2))
        lines = dict(line.split(" ", 1) for line in (out / "calib/0000.txt").read_text().splitlines())
        left, right = (np.array(lines[name].split(), float).reshape(3, 4) for name in ("P2:", "P3:"))
        self.assertAlmostEqual(-right[0, 3] / right[0, 0], BASELINE_M)
        depth_m, disparity = self.native("depth", 0) / 256, read(out / "disp_02/0000/000000.png") / 256
        np.testing.assert_allclose(disparity[depth_m > 0], left[0, 0] * BASELINE_M / depth_m[depth_m > 0], atol=1 / 256)

        rows = [row.split() for row in (out / "label_02/0000.txt").read_text().splitlines()]
        cars = [np.array(row[6:], float) for row in rows if row[2] == "Car" and row[3] == "0"]
        self.assertGreater(len(cars), 5)
        for *box, height, width, length, x, y, z, angle in cars:
            corners = np.array(np.meshgrid([-length / 2, length / 2], [-height, 0], [-width / 2, width / 2])).reshape(
                3, 8
            )
            turn = np.array([[np.cos(angle), 0, np.sin(angle)], [0, 1, 0], [-np.sin(angle), 0, np.cos(angle)]])
            seen = left[:, :3] @ (turn @ corners + [[x], [y], [z]])
            pixels = seen[:2] / seen[2]
            self.assertTrue(
                np.all(pixels.min(axis=1) < np.add(box[:2], 1)) and np.all(pixels.max(axis=1) > np.add(box[2:], -1))
            )

        tracker = self.folder / "kitti-trackers/truth/data"
        tracker.mkdir(parents=True)
        for labels in (out / "label_02").iterdir():
            kept = [row + " 1" for row in labels.read_text().splitlines() if row.split()[2] in ("Car", "Pedestrian")]
            (tracker / labels.name).write_text("\n".join(kept))
        settings = {
            "GT_FOLDER": str(out),
            "TRACKERS_FOLDER": str(self.folder / "kitti-trackers"),
            "PRINT_CONFIG": False,
        }
        self.track_scores(trackeval.datasets.Kitti2DBox(settings))

    def test_webdataset_gives_our_arrays(self):
        shards = sorted(map(str, self.export("webdataset").glob("test/*.tar")))
        samples = list(webdataset.WebDataset(shards, shardshuffle=False).decode("rgb8"))
        self.assertEqual((len(shards), len(samples)), (2, 2 * FRAMES))
        for frame, sample in enumerate(samples):
            self.assertEqual(sample["json"]["frame"], frame)
            np.testing.assert_array_equal(sample["rgb.png"], self.native("rgb", frame)[..., ::-1])
            np.testing.assert_array_equal(sample["flow.npy"], self.native("flow", frame)[..., ::-1])
            for output in ("semantic", "instance", "depth"):
                np.testing.assert_array_equal(sample[f"{output}.npy"], self.native(output, frame))

    def test_pillow_and_opencv_read_the_same_depths(self):
        depth = np.asarray(Image.open(self.dataset / "test/000/front/depth/000000.png"))
        np.testing.assert_array_equal(depth, self.native("depth", 0))
        self.assertGreater(depth.max(), 100 * 256)
        # The bottom row sees the road, from 1.3 m up.
        self.assertAlmostEqual(depth[-1, 240] / 256, 1.3 * 240 / 134.5, delta=0.01)
        self.assertFalse(depth[self.native("semantic", 0) == 1].any())

    def test_depth_keeps_its_range_or_is_marked_invalid(self):
        heights_m = {"a": 0.5, "b": 80, "c": 255, "d": 300}
        lens = {"width": 9, "height": 9, "fov_deg": 1, "rotation_deg": [0, -90, 0]}
        cameras = [{"name": name, "position_m": [0, 0, up_m], **lens} for name, up_m in heights_m.items()]
        stage = {"frames": 1, "objects": {name: {"present": False} for name in ("tree", "streetlamp")}}
        (self.folder / "down.json").write_text(
            json.dumps({"outputs": ["depth"], "cameras": cameras, "stages": [stage]})
        )
        subprocess.run([PROGRAM, "generate", self.folder / "down.json", "--out", self.folder / "down"], check=True)
        for name, up_m in heights_m.items():
            file = self.folder / f"down/train/000/{name}/depth/000000.png"
            for depth in (read(file), np.asarray(Image.open(file))):
                self.assertAlmostEqual(depth[4, 4] / 256, up_m if up_m < 256 else 0, delta=1 / 512)

    @unittest.skipUnless(shutil.which("ffmpeg"), "it needs ffmpeg")
    def test_opencv_plays_the_video(self):
        video = cv2.VideoCapture(str(self.export("video") / f"test/{STAGES[0]}-000.mp4"))
        for frame in range(FRAMES):
            self.assertLess(np.abs(video.read()[1].astype(int) - self.native("rgb", frame)).mean(), 5)
        self.assertFalse(video.read()[0])

    def test_the_manuals_point_cloud_has_a_flat_road(self):
        example = (ROOT / "docs/dataset.md").read_text().split("```python\n")[1].split("```")[0]
        names = {}
        exec(example.replace("data/demo/train", str(self.dataset / "test")), names)
        is_road = self.native("semantic", 0)[names["rows"], names["columns"]] == 2
        self.assertLess(np.abs(names["points"][is_road, 2]).max(), 0.01)


if __name__ == "__main__":
    unittest.main()
