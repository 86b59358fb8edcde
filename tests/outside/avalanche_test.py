"""Avalanche's own loader reads both Endless-CL exports of a real run. Usage: avalanche_test.py PROGRAM"""

import json
import subprocess
import sys
import tempfile
import unittest
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from avalanche.benchmarks.datasets.endless_cl_sim import endless_cl_sim
from PIL import Image

# The loader's module uses torch without importing it.
endless_cl_sim.torch = torch

PROGRAM = sys.argv.pop(1)
SIZE = (320, 180)
STAGE_FRAMES = (3, 5, 2, 4)
SEQUENCES = {"train": 2, "test": 1}
STAGE_CLASSES = ("tree", "car", "person", "streetlamp")

SEGMENTATION_LABELS = {
    **{"road": 1, "road_marking": 1, "sidewalk": 2, "building": 3, "tree": 4},
    **{"car": 5, "truck": 5, "bus": 5, "person": 6, "rider": 6, "streetlamp": 7},
}
PATCH_LABELS = {"tree": 1, "car": 2, "person": 3, "streetlamp": 4}

SCENARIO = {
    "fps": 1,
    "quality": "fast",
    "cameras": [
        {"name": "front", "width": SIZE[0], "height": SIZE[1]},
        {"name": "back", "width": 96, "height": 54, "rotation_deg": [180, 0, 0]},
    ],
    "defaults": {"objects": {"tree": {"count": [1, 2]}, "person": {"count": [4, 6]}, "car": {"parked": [1, 2]}}},
    "stages": [
        {"frames": frames, "labelled": ["road", name]} for frames, name in zip(STAGE_FRAMES, STAGE_CLASSES, strict=True)
    ],
    "splits": SEQUENCES,
}


class Avalanche(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        # The loader looks for "train" in the whole path, which a random name could hold.
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        while "train" in cls.folder.name:
            cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        (cls.folder / "street.json").write_text(json.dumps(SCENARIO))
        cls.dataset = cls.folder / "dataset"
        subprocess.run([PROGRAM, "generate", cls.folder / "street.json", "--out", cls.dataset], check=True)
        cls.class_names = {
            entry["id"]: entry["name"] for entry in json.loads((cls.dataset / "classes.json").read_text())
        }

    def load(self, form, labels, **options):
        """Each split's sub-sequences."""
        out = self.folder / f"{form}-{labels}"
        command = [PROGRAM, "export", self.dataset, "--format", form, "--out", out, "--labels", labels]
        subprocess.run([*command, "--min-size-px", "10"], check=True)
        loaded = endless_cl_sim.EndlessCLSimDataset(out, scenario=None, download=False, transform=np.asarray, **options)
        self.assertEqual(len(loaded), len(STAGE_FRAMES))
        return {"train": loaded.train_sub_sequence_datasets, "test": loaded.test_sub_sequence_datasets}

    def native(self, split: str, sequence: int, output: str, frame: int, camera: str = "front") -> np.ndarray:
        return np.asarray(Image.open(self.dataset / f"{split}/{sequence:03}/{camera}/{output}/{frame:06}.png"))

    def test_video_has_our_labels_and_a_sub_sequence_for_each_stage(self):
        found = set()
        for labels in ("all", "stage", "seen"):
            for split, stages in self.load("endless-cl", labels, semseg=True, patch_size=SIZE).items():
                for stage, loaded in enumerate(stages):
                    first = sum(STAGE_FRAMES[:stage])
                    frames = [(s, first + f) for s in range(SEQUENCES[split]) for f in range(STAGE_FRAMES[stage])]
                    self.assertEqual(len(loaded), len(frames))
                    shown = {
                        "all": SEGMENTATION_LABELS,
                        "stage": ("road", STAGE_CLASSES[stage]),
                        "seen": ("road", *STAGE_CLASSES[: stage + 1]),
                    }[labels]
                    table = np.zeros(256, np.uint8)
                    for class_id, name in self.class_names.items():
                        table[class_id] = SEGMENTATION_LABELS[name] if name in shown else 0
                    for index, (sequence, frame) in enumerate(frames):
                        image, target = loaded[index]
                        np.testing.assert_array_equal(target, table[self.native(split, sequence, "semantic", frame)])
                        self.assertLess(
                            np.abs(image.astype(int) - self.native(split, sequence, "rgb", frame)).mean(), 3
                        )
                        found |= set(np.unique(target))
        self.assertEqual(found, set(range(8)))

    def test_patches_have_the_label_of_what_they_show_and_keep_to_their_stage(self):
        counts = Counter()
        cameras = set()
        for split, stages in self.load("endless-cl-patches", "seen").items():
            stages.sort(key=lambda stage: int(Path(stage.file_paths[0]).parts[-3]))
            for stage, loaded in enumerate(stages):
                for index, path in enumerate(loaded.file_paths):
                    image, label = loaded[index]
                    counts[label] += 1
                    place = Path(path).stem.removesuffix("_01-back")
                    camera = "front" if place == Path(path).stem else "back"
                    cameras.add(camera)
                    sequence, frame, _, left, top, side = map(int, place.split("_"))
                    self.assertIn(frame - sum(STAGE_FRAMES[:stage]), range(STAGE_FRAMES[stage]))
                    self.assertLessEqual(label, stage + 1)

                    window = np.s_[top : top + side, left : left + side]
                    names = map(
                        self.class_names.get, np.unique(self.native(split, sequence, "semantic", frame, camera)[window])
                    )
                    present = {PATCH_LABELS[name] for name in names if name in PATCH_LABELS}
                    self.assertTrue(label in present if label else not present, path)
                    source = Image.fromarray(self.native(split, sequence, "rgb", frame, camera)[window]).resize(
                        (64, 64)
                    )
                    self.assertLess(np.abs(image.astype(int) - np.asarray(source)).mean(), 8, path)
        self.assertEqual(set(counts), set(range(5)), counts)
        self.assertEqual(cameras, {"front", "back"})


if __name__ == "__main__":
    unittest.main()
