"""`Stream` and `Dataset` give the same frames, and behave in threads, forks and on Ctrl-C."""

import gc
import json
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
from itertools import islice
from pathlib import Path

import numpy as np
from PIL import Image

import everstreet
from everstreet import Dataset, Stream
from everstreet._libraries import name_missing_package

SCENARIO = {
    "quality": "fast",
    "outputs": ["rgb", "semantic", "instance", "depth", "normal", "flow", "albedo", "occlusion", "keypoints"],
    "cameras": [
        {"name": "front", "width": 96, "height": 54},
        {"name": "back", "width": 50, "height": 50, "rotation_deg": [180, 0, 0]},
    ],
    "lidars": [{"beams": 8, "steps": 64}],
    "stages": [
        {"name": "a", "frames": 3, "labelled": ["road", "tree"]},
        {"name": "b", "frames": 1, "labelled": ["building"]},
    ],
    "order": ["a", "b", "a"],
    "splits": {"train": 2, "test": {"sequences": 1, "encoding": {"rgb": "jpeg", "depth": "npy"}}},
}


def places(frames):
    return [(frame.sequence, frame.index) for frame in frames]


def in_fork(job):
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)

    def answer():
        try:
            sender.send(job())
        except everstreet.RunError as error:
            sender.send(str(error))

    child = context.Process(target=answer, daemon=True)
    child.start()
    child.join(120)
    return receiver.recv() if child.exitcode == 0 else f"exit code {child.exitcode}"


class Frames(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory(suffix=" é")))
        (cls.scratch / "s.json").write_text(json.dumps(SCENARIO))
        cls.folder = cls.scratch / "data"
        subprocess.run(
            [sys.executable, "-m", "everstreet", "generate", cls.scratch / "s.json", "--out", cls.folder], check=True
        )
        cls.stored = Dataset(cls.folder)

    def test_a_stream_gives_the_stored_frames_and_they_stay_valid(self):
        self.assertEqual(places(self.stored), [(sequence, index) for sequence in (0, 1) for index in range(7)])
        self.assertEqual(list(Stream(SCENARIO)), list(self.stored))
        self.assertEqual(list(Stream(self.scratch / "s.json", split="test")), list(Dataset(self.folder, "test")))
        self.assertNotEqual(self.stored[0], self.stored[1])

    def test_the_arrays_are_what_another_reader_finds_in_the_files(self):
        frame, view = self.stored[-1], self.folder / "train/001/back"
        back = frame.cameras["back"]
        for output in ("rgb", "semantic", "instance", "albedo"):
            np.testing.assert_array_equal(getattr(back, output), Image.open(view / output / "000006.png"))
        self.assertEqual((frame.rgb.shape, frame.stage, frame.stage_name), ((54, 96, 3), 2, "a"))
        # The road ahead faces up, and flows down the picture.
        np.testing.assert_allclose(frame.normal[45, 48], [0, -1, 0], atol=0.05)
        self.assertGreater(self.stored[1].flow[40, 48, 1], 1)
        self.assertTrue(self.stored[1].flow_valid[40, 48])

    def test_depth_is_joined_with_far_depth_and_vehicles_have_their_state(self) -> None:
        far_pixels = 0
        for frame in self.stored:
            view = self.folder / f"train/{frame.sequence:03}/front"
            near, far = (
                np.asarray(Image.open(view / kind / f"{frame.index:06}.png")) for kind in ("depth", "far_depth")
            )
            np.testing.assert_array_equal(frame.depth, near / 256 + far / 4)
            np.testing.assert_array_equal(frame.depth == 0, frame.semantic == 1)
            far_pixels += np.count_nonzero(far)
        self.assertGreater(far_pixels, 0)
        states = {one["state"] for frame in self.stored for one in frame.objects if one["class"] == "car"}
        self.assertLessEqual({"parked", "moving"}, states)

    def test_a_dataset_of_the_first_release_opens(self) -> None:
        folder = Path(__file__).parent.parent / "capture/format_1"
        stored = np.asarray(Image.open(folder / "train/000/front/depth/000000.png"))
        np.testing.assert_array_equal(Dataset(folder)[0].depth, stored / 256)

    def test_stages_are_chosen_by_name_or_number(self):
        self.assertEqual(places(Dataset(self.folder, stages=["b"])), [(0, 3), (1, 3)])
        self.assertEqual(places(Dataset(self.folder, "test", stages=[2, "b"])), [(0, 3), (0, 4), (0, 5), (0, 6)])
        self.assertEqual([len(stage) for stage in self.stored.by_stage()], [6, 2, 6])

    def test_labels_hide_the_same_classes_in_both(self):
        for labels, shown in (("stage", {0, 2, 7}), ("seen", {0, 2, 6, 7})):
            stored = Dataset(self.folder, labels=labels)
            self.assertEqual(set(np.unique(stored[4].semantic)), shown)
            self.assertEqual(set(np.unique(stored[4].instance)), {0} | {one["mask"] for one in stored[4].objects})
            # These shards never draw stage b.
            self.assertEqual(list(Stream(SCENARIO, labels=labels).shard(0, 4)), [stored[n] for n in (0, 4, 8, 12)])

    def test_a_labelled_style_keeps_its_own_objects_and_pixels(self):
        buildings = [one for one in self.stored[0].objects if one["class"] == "building"]
        style = max(buildings, key=lambda one: one["pixels"])["style"]
        self.assertGreater(len({one["style"] for one in buildings}), 1)
        stages = [
            {"name": "a", "frames": 1, "labelled": [f"building/{style}"]},
            {"name": "b", "frames": 1, "labelled": []},
        ]
        scenario = SCENARIO | {"stages": stages, "order": ["a", "b"], "splits": {"train": 1}}
        (self.scratch / "styles.json").write_text(json.dumps(scenario))
        folder = self.scratch / "styles"
        command = [sys.executable, "-m", "everstreet", "generate", self.scratch / "styles.json", "--out", folder]
        subprocess.run(command, check=True)

        whole, seen = Dataset(folder)[1], Dataset(folder, labels="seen")
        masks = [one["mask"] for one in whole.objects if (one["class"], one["style"]) == ("building", style)]
        self.assertTrue(masks)
        self.assertEqual([one["mask"] for one in seen[1].objects], masks)
        np.testing.assert_array_equal(seen[1].semantic, 6 * np.isin(whole.instance, masks))
        self.assertEqual(list(Stream(scenario, labels="seen")), list(seen))
        alone = Dataset(folder, labels="seen", outputs=["semantic"])[1]
        self.assertEqual(list(alone.images), ["semantic"])
        np.testing.assert_array_equal(alone.semantic, seen[1].semantic)
        self.assertFalse(Dataset(folder, labels="stage")[1].semantic.any())
        labels = Dataset(folder).patches(["building", f"building/{style}"], min_size_px=1)[1]
        self.assertEqual(
            list(seen.patches(["building", f"building/{style}"], min_size_px=1)[1]), list(labels[labels != 1])
        )
        with self.assertRaisesRegex(everstreet.InputError, "no style 'building/castle'"):
            seen.patches(["building/castle"])

    def test_shards_nest_and_an_endless_stream_goes_on_to_new_drives(self):
        stream = Stream(SCENARIO, endless=True)
        self.assertEqual((stream.frame_count(), Stream(SCENARIO).shard(1, 4).frame_count()), (None, 4))
        frames = list(islice(pickle.loads(pickle.dumps(stream.shard(1, 2).shard(0, 3))), 4))
        self.assertEqual(places(frames), [(0, 1), (1, 0), (1, 6), (2, 5)])
        self.assertFalse(np.array_equal(frames[3].semantic, self.stored[5].semantic))

    def test_errors_have_the_messages_of_the_command(self):
        for make, message in (
            (lambda: Stream("demo", set={"fsp": 1}), "did you mean 'fps'"),
            (lambda: Stream({"stages": [{"frames": -1}]}), "frames"),
            (lambda: Stream("demo", split="tset"), "no split 'tset'"),
            (lambda: Stream("demo", seed=-1), "seed cannot be -1"),
            (lambda: Dataset(self.scratch), "manifest"),
            (lambda: Dataset(self.folder, stages=["fog"]), "no stage 'fog'; choose from a, b"),
        ):
            self.assertRaisesRegex(everstreet.InputError, message, make)
        self.assertRaisesRegex(everstreet.RunError, "device", next, Stream(SCENARIO, device=99))
        self.assertRaisesRegex(AttributeError, "no 'rgb'", lambda: Dataset(self.folder, outputs=["depth"])[0].rgb)
        with self.assertRaisesRegex(ImportError, "apt-get install libspng-dev"), name_missing_package():
            raise ImportError("libspng.so.0: cannot open shared object file: No such file or directory")

    def test_ctrl_c_gets_through_from_another_thread_while_the_engine_works(self):
        with Stream(SCENARIO, set={"repeat": "forever"}).shard(10**9, 10**9 + 1) as stream:
            threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
            self.assertRaises(KeyboardInterrupt, next, stream)
        self.assertRaises(StopIteration, next, stream)

    def test_after_a_fork_a_stream_raises_and_a_dataset_works(self):
        with Stream(SCENARIO) as stream:
            next(stream)
            self.assertIn("spawn", in_fork(lambda: next(stream)))
            self.assertIn("spawn", in_fork(lambda: next(Stream(SCENARIO))))
            self.assertIsNone(in_fork(stream.close))
            self.assertIs(in_fork(lambda: self.stored[1].rgb.any().item()), True)
            self.assertEqual(next(stream), self.stored[1])

    def test_a_dataset_starts_no_engine_so_a_fork_can_stream_and_exit_in_mid_frame(self):
        code = f"""
import os, everstreet
everstreet.Dataset({str(self.folder)!r})[0]
assert "_dri.so" not in open("/proc/self/maps").read()
stream = everstreet.Stream({SCENARIO!r})
if os.fork() == 0:
    print(next(stream).index)
else:
    print(os.wait()[1])
"""
        self.assertEqual(subprocess.check_output([sys.executable, "-c", code], timeout=120).split(), [b"0", b"0"])

    def test_closed_streams_leave_no_thread_or_file_behind(self):
        def held():
            with Stream(SCENARIO) as stream:
                next(stream)
            gc.collect()
            return [len(list(Path("/proc/self", kind).iterdir())) for kind in ("task", "fd")]

        self.assertEqual(held(), held())


if __name__ == "__main__":
    unittest.main()
