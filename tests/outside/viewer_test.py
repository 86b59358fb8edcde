"""The viewer's real window answers real keys and clicks: viewer_test.py PROGRAM"""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np
from PIL import Image
from scipy.ndimage import binary_erosion

PROGRAM = Path(sys.argv.pop(1)).resolve()
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "scripts"))

from viewer_window import PICTURE, VISIBILITY, open_viewer, wait_for  # noqa: E402

SCENARIO = "{quality: fast, stages: [{name: noon, frames: 1}]}"
ROAD, CAR, SELECTED = (128, 64, 128), (0, 0, 142), (220, 198, 70)


def share_of(color, picture):
    return (np.asarray(picture) == color).all(axis=2).mean()


def contrast(picture):
    """Of the band at the horizon, which fog washes out."""
    grey = np.asarray(picture.convert("L"))
    rows, columns = grey.shape
    return grey[rows * 2 // 5 : rows // 2, columns * 2 // 5 : columns * 3 // 5].std()


class Viewer(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "s.yaml").write_text(SCENARIO)
        self.window = self.enterContext(open_viewer(PROGRAM, self.folder, "s.yaml"))

    def picture(self):
        return self.window.screenshot().crop(PICTURE)

    def generated(self, name):
        out = self.folder / Path(name).stem
        subprocess.run([PROGRAM, "generate", self.folder / name, "--out", out], check=True)
        view = out / "train/000/front"
        return Image.open(view / "rgb/000000.png"), json.loads((view / "meta/000000.json").read_text())

    def test_it_flies_switches_output_and_saves_the_weather_that_generate_then_shows(self):
        window = self.window
        window.xdotool("key", "space", "key", "c")
        wait_for(lambda: window.camera()[0] == "free", "free flight")
        start = window.camera()[1]
        window.xdotool("keydown", "w")
        wait_for(lambda: np.hypot(*np.subtract(window.camera()[1], start)[:2]) > 5, "a flight forwards")
        window.xdotool("keyup", "w", "keydown", "e")
        wait_for(lambda: window.camera()[1][2] > 2, "a climb")
        # The title lags the keys by as long as a picture takes, so the flight may have ended far above the road.
        window.xdotool("keyup", "e", "key", "c", "key", "c", "key", "c")
        wait_for(lambda: window.camera()[0] == "ego", "the ego's view again")

        self.assertLess(share_of(ROAD, self.picture()), 0.001)
        window.xdotool("key", "2")
        wait_for(lambda: share_of(ROAD, self.picture()) > 0.03, "the classes")
        window.xdotool("key", "1")
        wait_for(lambda: share_of(ROAD, self.picture()) < 0.001, "colour again")

        clear = contrast(self.picture())
        window.type_into(VISIBILITY, "25")
        wait_for(lambda: contrast(self.picture()) < clear / 3, "fog")
        window.xdotool("key", "ctrl+s")
        wait_for((self.folder / "s-1.yaml").exists, "that it had saved")
        window.xdotool("key", "Escape")
        self.assertEqual(window.process.wait(60), 0)

        picture, meta = self.generated("s-1.yaml")
        self.assertEqual(meta["factors"]["weather"]["visibility_m"], 25)
        self.assertLess(contrast(picture), contrast(self.generated("s.yaml")[0]) / 3)

    def test_it_goes_round_the_cameras_of_a_rig(self):
        rig = "cameras: [{name: front}, {name: down, lens: fisheye, fov_deg: 60, rotation_deg: [0, -80, 0]}], quality"
        (self.folder / "s.yaml").write_text(SCENARIO.replace("quality", rig))
        wait_for(lambda: "Reloaded" in self.window.log(), "that it had loaded")
        self.window.xdotool("key", "2")
        wait_for(lambda: 0.03 < share_of(ROAD, self.picture()) < 0.5, "the road ahead")
        self.window.xdotool("key", "r")
        wait_for(lambda: share_of(ROAD, self.picture()) > 0.6, "the road below")

    def test_a_click_selects_what_is_under_it(self):
        def outline_px():
            return (np.abs(np.asarray(self.picture()).astype(int) - SELECTED).max(axis=2) < 30).sum()

        self.window.xdotool("key", "space", "key", "2")
        wait_for(lambda: share_of(ROAD, self.picture()) > 0.03, "the classes")
        before = outline_px()
        rows, columns = np.nonzero(binary_erosion((np.asarray(self.picture()) == CAR).all(axis=2), iterations=4))
        self.window.click((PICTURE[0] + columns[-1], PICTURE[1] + rows[-1]))
        wait_for(lambda: outline_px() > before + 50, "the car's box")

    def test_a_window_that_does_not_share_the_drawing_gets_a_picture(self):
        (self.folder / "other").mkdir()
        with open_viewer(PROGRAM, self.folder / "other", "../s.yaml", "--device", "0") as other:
            other.xdotool("key", "2")
            wait_for(lambda: share_of(ROAD, other.screenshot().crop(PICTURE)) > 0.03, "the classes")

    def test_a_bad_edit_shows_its_error_and_a_good_one_is_loaded(self):
        (self.folder / "s.yaml").write_text(SCENARIO.replace("frames", "franes"))
        wait_for(lambda: "did you mean 'frames'" in self.window.log(), "the error")
        self.assertGreater(np.mean(self.picture()), 70)
        (self.folder / "s.yaml").write_text(SCENARIO.replace("frames: 1", "frames: 1, light: {time: '01:00'}"))
        wait_for(lambda: np.mean(self.picture()) < 60, "the night")


if __name__ == "__main__":
    unittest.main()
