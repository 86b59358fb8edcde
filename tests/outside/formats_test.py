"""Each format's own tools read our export of a real drive: formats_test.py PROGRAM"""

import configparser
import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any
from unittest import mock

import cv2
import motmetrics
import numpy as np
import shapely
import trackeval
import webdataset
from cityscapesscripts.evaluation import evalPixelLevelSemanticLabeling as cityscapes_eval  # noqa: N813
from cityscapesscripts.helpers import labels as cityscapes_labels
from cityscapesscripts.helpers.annotation import Annotation
from cityscapesscripts.preparation.json2instanceImg import createInstanceImage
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
    "defaults": {
        "frames": FRAMES,
        "objects": {"car": {"parked": [2, 3]}, "person": {"count": [8, 10]}, "bicycle": {"count": 1}},
    },
    "stages": [
        {"name": "by_day"},
        {"name": "wet night", "light": {"time": "23:00"}, "weather": {"rain_mm_h": 5, "visibility_m": 60}},
    ],
    "splits": {"test": 1},
}
STAGES = ["00-by-day", "01-wet-night"]
CAMERAS = ["front", "right"]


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

    def export(self, form: str, dataset: Path | None = None) -> Path:
        dataset = dataset or self.dataset
        out = self.folder / f"{dataset.name}-{form}"
        if not out.exists():
            subprocess.run([PROGRAM, "export", dataset, "--format", form, "--out", out], check=True)
        return out

    def generate(self, name: str, scenario: dict[str, Any]) -> Path:
        (self.folder / f"{name}.json").write_text(json.dumps(scenario))
        subprocess.run([PROGRAM, "generate", self.folder / f"{name}.json", "--out", self.folder / name], check=True)
        return self.folder / name

    def native(self, output: str, frame: int, camera: str = "front") -> np.ndarray:
        return read(self.dataset / f"test/000/{camera}/{output}/{frame:06}.png")

    def depth_m(self, frame: int) -> np.ndarray:
        return self.native("depth", frame) / 256 + self.native("far_depth", frame) / 4

    def meta(self, frame: int, camera: str = "front") -> dict[str, Any]:
        return json.loads((self.dataset / f"test/000/{camera}/meta/{frame:06}.json").read_text())

    def test_cityscapes_scores_the_truth_as_perfect(self):
        truths = sorted(map(str, self.export("cityscapes").glob("gtFine/val/*/*_labelIds.png")))
        self.assertEqual(len(truths), 2 * FRAMES * len(CAMERAS))
        cityscapes_eval.args.quiet = True
        cityscapes_eval.args.exportFile = str(self.folder / "scores.json")
        if not hasattr(np, "in1d"):
            np.in1d = lambda values, wanted: np.isin(values, wanted).ravel()  # The evaluator predates NumPy 2.4.
        scores = cityscapes_eval.evaluateImgLists(truths, truths, cityscapes_eval.args)
        self.assertEqual((scores["averageScoreClasses"], scores["averageScoreInstClasses"]), (1, 1))

        first = next(name for name in truths if Path(name).name.startswith(f"{STAGES[0]}_000000_000000_"))
        ids = read(first)
        for entry in self.classes:
            label = cityscapes_labels.name2label.get(entry["name"].replace("_", " "))
            if label:
                self.assertEqual(tuple(entry["color"]), label.color)
                self.assertLessEqual(set(ids[self.native("semantic", 0) == entry["id"]]), {label.id})
        train_ids = np.array([cityscapes_labels.id2label[value].trainId for value in range(34)])
        np.testing.assert_array_equal(read(first.replace("labelIds", "labelTrainIds")), train_ids[ids])

    def test_cityscapes_calibration_and_disparity_put_the_road_on_the_ground(self):
        name = f"val/{STAGES[0]}/{STAGES[0]}_000000_000001"
        out = self.export("cityscapes")
        np.testing.assert_array_equal(
            read(out / f"rightImg8bit/{name}_rightImg8bit.png"), self.native("rgb", 1, "right")
        )
        extrinsic, intrinsic = json.loads((out / f"camera/{name}_camera.json").read_text()).values()
        rows, _ = road = np.nonzero((self.native("semantic", 1) == 2) & (self.depth_m(1) < 12))
        disparity_px = (read(out / f"disparity/{name}_disparity.png")[road] - 1.0) / 256
        depth_m = intrinsic["fx"] * extrinsic["baseline"] / disparity_px
        np.testing.assert_allclose(depth_m, self.depth_m(1)[road], atol=0.01)
        np.testing.assert_allclose(extrinsic["z"] - (rows - intrinsic["v0"]) / intrinsic["fy"] * depth_m, 0, atol=0.15)

    def test_cityscapes_paints_its_images_again_from_our_polygons(self) -> None:
        files = sorted(self.export("cityscapes").glob("gtFine/val/*/*_gtFine_polygons.json"))
        self.assertEqual(len(files), 2 * FRAMES * len(CAMERAS))
        for file in files:
            annotation = Annotation()
            annotation.fromJsonFile(file)
            painted = np.asarray(createInstanceImage(annotation, "ids"))
            truth = read(str(file).replace("polygons.json", "instanceIds.png"))
            np.testing.assert_array_equal(painted[truth < 1000], truth[truth < 1000])
            self.assertGreater((painted == truth)[truth >= 1000].mean(), 0.995, file.name)

    def test_cityscapes_polygons_give_the_objects_as_shapes_too(self) -> None:
        """Detectron2 widens each polygon by half a pixel, and takes away those that come later."""
        for file in sorted(self.export("cityscapes").glob("gtFine/val/*/*_000000_gtFine_polygons.json")):
            entries = json.loads(file.read_text())["objects"]
            shapes = [shapely.Polygon(entry["polygon"]).buffer(0.5, quad_segs=4) for entry in entries]
            truth = read(str(file).replace("polygons.json", "instanceIds.png"))
            rows, columns = np.nonzero(truth >= 1000)
            painted = np.zeros_like(rows)
            counts = dict.fromkeys(cityscapes_labels.name2label, 0)
            for entry, shape in zip(entries, shapes, strict=True):
                self.assertTrue(shape.is_valid and shape.area > 0)
                label = cityscapes_labels.name2label.get(entry["label"])
                is_object = label is not None and label.hasInstances
                painted[shapely.contains_xy(shape, columns, rows)] = (
                    1000 * label.id + counts[label.name] if is_object else 0
                )
                counts[entry["label"]] = counts.get(entry["label"], 0) + 1
            self.assertGreater((painted == truth[rows, columns]).mean(), 0.995, file.name)

    def test_pycocotools_scores_the_truth_as_perfect(self):
        annotations = self.export("coco") / "annotations"
        for name, kind in (("instances", "bbox"), ("instances", "segm"), ("person_keypoints", "keypoints")):
            truth = COCO(annotations / f"{name}_test.json")
            found = [one for one in truth.anns.values() if one.get("num_keypoints") != 0]
            self.assertEqual({one["iscrowd"] for one in found}, {0, 1})
            found = [one for one in found if not one["iscrowd"]]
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
            frame, camera = (truth.imgs[annotation["image_id"]][key] for key in ("frame", "camera"))
            stored = next(one for one in self.meta(frame, camera)["objects"] if one["id"] == annotation["track_id"])
            np.testing.assert_array_equal(
                truth.annToMask(annotation), self.native("instance", frame, camera) == stored["mask"]
            )
            self.assertEqual(annotation["iscrowd"], stored["transmittance"] < 0.05)
        listed = sum(len(self.meta(frame, camera)["objects"]) for frame in range(2 * FRAMES) for camera in CAMERAS)
        self.assertEqual(len(truth.anns), listed)

    def test_ultralytics_reads_all_three_splits(self) -> None:
        splits = ("train", "val", "test")
        cameras = [
            {"name": "front", "width": 96, "height": 54},
            {"name": "the back", "width": 64, "height": 64, "rotation_deg": [180, 0, 0]},
        ]
        scenario = {
            "quality": "fast",
            "outputs": ["rgb", "instance"],
            "cameras": cameras,
            "splits": dict.fromkeys(splits, 1),
        }
        dataset = self.generate(
            "three", scenario | {"stages": [{"name": "fog: #1", "frames": 2, "weather": {"visibility_m": 50}}]}
        )
        out = self.export("yolo", dataset)

        # It must neither reach for the network nor touch the user's own settings.
        self.enterContext(
            mock.patch.dict(os.environ, YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_CONFIG_DIR=str(self.folder))
        )
        from ultralytics.data import YOLODataset, utils

        self.enterContext(mock.patch.object(utils, "check_font"))
        for file in ("data.yaml", "00-fog---1.yaml"):
            data = utils.check_det_dataset(str(out / file), autodownload=False)
            for split in splits:
                labels = YOLODataset(data[split], data=data, augment=False).labels
                self.assertEqual(len(labels), 2 * len(cameras))
                for label in labels:
                    _, frame, *tag = Path(label["im_file"]).stem.split("_")
                    camera = cameras[len(tag)]
                    objects = json.loads((dataset / f"{split}/000/{camera['name']}/meta/{frame}.json").read_text())[
                        "objects"
                    ]
                    boxes = label["bboxes"] * np.tile([camera["width"], camera["height"]], 2)
                    boxes[:, :2] -= boxes[:, 2:] / 2
                    names = [data["names"][int(number)] for number in label["cls"][:, 0]]
                    self.assertEqual(
                        set(zip(names, map(tuple, boxes.round()), strict=True)),
                        {(one["class"], tuple(one["box"])) for one in objects},
                    )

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

    def test_motmetrics_scores_the_stored_pedestrians_as_perfect(self) -> None:
        if not hasattr(np, "asfarray"):
            np.asfarray = lambda values: np.asarray(values, float)  # It predates NumPy 2.
        out = self.export("mot") / "everstreet-test"
        for stage, name in enumerate(STAGES):
            for camera, tag in zip(CAMERAS, ("", "-01-right"), strict=True):
                rows = []
                for frame in range(FRAMES):
                    meta = self.meta(stage * FRAMES + frame, camera)
                    for one in meta["objects"] + meta["hidden_objects"]:
                        if one["class"] == "person" and one["transmittance"] >= 0.05:
                            left, top, *size = one["full_box"]
                            rows.append([frame + 1, one["id"], left + 1, top + 1, *size, 1, -1, -1, -1])
                np.savetxt(self.folder / "tracks.txt", rows, "%d", ",")
                truth = motmetrics.io.loadtxt(out / f"{name}-000{tag}/gt/gt.txt", min_confidence=1)
                tracks = motmetrics.io.loadtxt(self.folder / "tracks.txt")
                matches = motmetrics.utils.compare_to_groundtruth(truth, tracks, "iou", distth=0.5)
                scores = motmetrics.metrics.create().compute(matches, metrics=["mota", "idf1"], return_dataframe=False)
                self.assertEqual(dict(scores), {"mota": 1, "idf1": 1})
                self.assertEqual(truth["Visibility"].min(), 0)

    def test_mot_visibility_is_what_a_wider_image_shows_to_be_left(self) -> None:
        def camera(name: str, width: int, height: int) -> dict[str, Any]:
            return {
                "name": name,
                "width": width,
                "height": height,
                "intrinsics": [300, 300, (width - 1) / 2, (height - 1) / 2],
            }

        frames = 30
        cameras = [camera("narrow", 160, 60), camera("wide", 480, 200)]
        stage = {
            "frames": frames,
            "street": {"tiles_to_curve": 100},
            "objects": {"person": {"count": 16}, "car": {"parked": 2}},
        }
        dataset = self.generate(
            "borders",
            {
                "quality": "fast",
                "outputs": ["rgb", "instance", "occlusion"],
                "limits": {"drawn_agents": 4096},
                "cameras": cameras,
                "stages": [stage],
            },
        )
        rows = np.loadtxt(self.export("mot", dataset) / "everstreet-train/00-stage-0-000/gt/gt.txt", delimiter=",")
        errors, errors_without_border = [], []
        for frame in range(frames):
            narrow, wide = (
                json.loads((dataset / f"train/000/{one['name']}/meta/{frame:06}.json").read_text())["objects"]
                for one in cameras
            )
            whole = {
                one["id"]: one["pixels"] / one["visible_fraction"] for one in wide if one.get("truncated") is False
            }
            for one in narrow:
                if one["class"] in ("person", "car") and one["truncated"] and whole.get(one["id"], 0) > 50:
                    key = [frame + 1, *np.add(one["full_box"], [1, 1, 0, 0])]
                    row = rows[(rows[:, [0, 2, 3, 4, 5]] == key).all(axis=1)][0]
                    errors.append(abs(row[8] - one["pixels"] / whole[one["id"]]))
                    errors_without_border.append(abs(one["visible_fraction"] - one["pixels"] / whole[one["id"]]))
        self.assertGreater(len(errors), 10)
        self.assertGreater(np.mean(errors_without_border), 0.15)
        self.assertLess(np.mean(errors), 0.05)

    def test_kitti_has_our_arrays_and_its_boxes_and_tracks_hold(self):
        out = self.export("kitti") / "test"
        for kind, output in (
            ("image_02", "rgb"),
            ("depth_02", "depth"),
            ("far_depth_02", "far_depth"),
            ("flow_02", "flow"),
        ):
            np.testing.assert_array_equal(read(out / kind / "0001/000002.png"), self.native(output, FRAMES + 2))
            np.testing.assert_array_equal(
                read(out / kind.replace("02", "03") / "0001/000002.png"), self.native(output, FRAMES + 2, "right")
            )
        lines = dict(line.split(" ", 1) for line in (out / "calib/0000.txt").read_text().splitlines())
        left, right = (np.array(lines[name].split(), float).reshape(3, 4) for name in ("P2:", "P3:"))
        self.assertAlmostEqual(-right[0, 3] / right[0, 0], BASELINE_M)
        depth_m, disparity = self.depth_m(0), read(out / "disp_02/0000/000000.png") / 256
        np.testing.assert_allclose(disparity[depth_m > 0], left[0, 0] * BASELINE_M / depth_m[depth_m > 0], atol=1 / 256)

        rows = [row.split() for row in (out / "label_02/0000.txt").read_text().splitlines()]
        cyclists_m = [float(row[12]) for row in rows if row[2] == "Cyclist"]
        self.assertGreater(len(cyclists_m), 5)
        np.testing.assert_allclose(cyclists_m, 1.8, atol=0.1)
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
        self.assertEqual((len(shards), len({sample["__key__"] for sample in samples})), (2, 2 * FRAMES * len(CAMERAS)))
        for index, sample in enumerate(samples):
            frame, camera = index // len(CAMERAS), CAMERAS[index % len(CAMERAS)]
            self.assertEqual((sample["json"]["frame"], sample["json"]["camera"]), (frame, camera))
            np.testing.assert_array_equal(sample["rgb.png"], self.native("rgb", frame, camera)[..., ::-1])
            np.testing.assert_array_equal(sample["flow.npy"], self.native("flow", frame, camera)[..., ::-1])
            for output in ("semantic", "instance", "depth", "far_depth"):
                np.testing.assert_array_equal(sample[f"{output}.npy"], self.native(output, frame, camera))
            self.assertEqual(
                [(one["id"], one.get("ignore", False)) for one in sample["json"]["objects"]],
                [(one["id"], one["transmittance"] < 0.05) for one in self.meta(frame, camera)["objects"]],
            )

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
        for camera, tag in zip(CAMERAS, ("", "-01-right"), strict=True):
            video = cv2.VideoCapture(str(self.export("video") / f"test/{STAGES[0]}-000{tag}.mp4"))
            for frame in range(FRAMES):
                self.assertLess(np.abs(video.read()[1].astype(int) - self.native("rgb", frame, camera)).mean(), 5)
            self.assertFalse(video.read()[0])

    @unittest.skipUnless(shutil.which("ffmpeg"), "it needs ffmpeg")
    def test_ground_300_m_below_keeps_its_depth(self) -> None:
        lens = {"width": 32, "height": 32, "intrinsics": [3000, 3000, 15.5, 15.5], "rotation_deg": [0, -90, 0]}
        cameras = [{"name": name, "position_m": [0, left_m, 300], **lens} for name, left_m in (("a", 1), ("b", 0))]
        stage = {"frames": 1, "objects": {name: {"present": False} for name in ("tree", "streetlamp")}}
        dataset = self.generate("high", {"outputs": ["rgb", "depth"], "cameras": cameras, "stages": [stage]})

        kitti = self.export("kitti", dataset) / "train"
        middle = [read(kitti / kind / "0000/000000.png")[16, 16] for kind in ("depth_02", "far_depth_02", "disp_02")]
        self.assertEqual(middle, [0, 4 * 300, 256 * 3000 / 300])

        shard = str(self.export("webdataset", dataset) / "train/00-stage-0-000000.tar")
        samples = webdataset.WebDataset(shard, shardshuffle=False).decode()
        self.assertEqual(
            [one["depth.npy"][16, 16] / 256 + one["far_depth.npy"][16, 16] / 4 for one in samples], [300, 300]
        )

        out = self.folder / "high-video"
        subprocess.run([PROGRAM, "export", dataset, "--format", "video", "--show", "depth", "--out", out], check=True)
        picture = cv2.VideoCapture(str(out / "train/00-stage-0-000.mp4")).read()[1]
        self.assertGreater(picture.max(axis=2).min(), 50)  # The sky is black.

    def test_the_manuals_point_cloud_has_a_flat_road(self):
        example = (ROOT / "docs/dataset.md").read_text().split("```python\n")[1].split("```")[0]
        names = {}
        exec(example.replace("data/demo/train", str(self.dataset / "test")), names)
        is_road = self.native("semantic", 0)[names["rows"], names["columns"]] == 2
        self.assertLess(np.abs(names["points"][is_road, 2]).max(), 0.01)


if __name__ == "__main__":
    unittest.main()
