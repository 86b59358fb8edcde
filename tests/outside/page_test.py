"""Headless Chromium opens index.html from disk, as a user would. Usage: page_test.py PROGRAM"""

import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from collections import Counter
from pathlib import Path

import numpy as np
from PIL import Image
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select, WebDriverWait

PROGRAM = sys.argv.pop(1)
SIZE = (240, 136)
# Each is an ordinary name that HTML, JavaScript or a URL would take for something else.
STAGE = '<b id="bold">"fog" & rain<!--'
SPLIT = "50% #1 é's"

SCENARIO = {
    "quality": "fast",
    "outputs": ["rgb", "semantic", "instance", "depth", "normal"],
    "cameras": [{"name": "front", "width": SIZE[0], "height": SIZE[1]}, {"name": "a&b", "width": 40, "height": 60}],
    "defaults": {"street": {"tiles_to_curve": 100}},  # Far enough to see past the range of `depth`.
    "stages": [{"name": "clear", "frames": 3}, {"name": STAGE, "frames": 2, "weather": {"visibility_m": 75}}],
    "splits": {"train": 1, SPLIT: {"encoding": {"rgb": "jpeg"}}},
}


class Page(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.dataset = cls.generate("small", SCENARIO, "--shard", "1/3")
        for shard in ("0/3", "2/3"):
            cls.generate("small", SCENARIO, "--shard", shard)
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ("--headless", "--window-size=1300,900", "--host-resolver-rules=MAP * ~NOTFOUND"):
            options.add_argument(flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")  # Chromium does not start as root without it.
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        cls.browser = webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))
        cls.addClassCleanup(cls.browser.quit)

    @classmethod
    def generate(cls, name, scenario, *options):
        file = cls.folder / f"{name}.json"
        file.write_text(json.dumps(scenario))
        subprocess.run([PROGRAM, "generate", file, "--out", cls.folder / name, *options], check=True)
        return cls.folder / name

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def until(self, expression):
        WebDriverWait(self.browser, 60, 0.05).until(lambda _: self.browser.execute_script(f"return {expression}"))

    def settle(self):
        self.until("!isDrawing")

    def open(self, dataset):
        self.browser.get_log("browser")
        self.browser.get((dataset / "index.html").as_uri())
        self.settle()

    def show(self, output=None, frame=None):
        if output:
            self.find(f"#outputs [value={output}]").click()
        if frame is not None:
            self.find("#frame").send_keys(Keys.CONTROL, "a", Keys.NULL, str(frame), Keys.ENTER)
        self.settle()

    def on_screen(self):
        """The picture as it is drawn, at the size of the frames."""
        shot = Image.open(io.BytesIO(self.find("#picture").screenshot_as_png)).convert("RGB")
        return np.asarray(shot.resize(SIZE, Image.Resampling.NEAREST)).astype(int)

    def native(self, output, frame):
        return np.asarray(Image.open(self.dataset / f"train/000/front/{output}/{frame:06}.png")).astype(int)

    def table(self, name):
        script = "return [...arguments[0].rows].map((row) => [...row.cells].map((cell) => cell.textContent))"
        return {row[0]: row[1] for row in self.browser.execute_script(script, self.find(name))}

    def test_each_output_and_an_overlay_show_the_frames_own_pixels(self):
        self.open(self.dataset)
        self.find("#scrub").send_keys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT)
        self.settle()
        colour = self.on_screen()
        errors = [np.abs(colour - self.native("rgb", frame)).mean() for frame in range(5)]
        self.assertEqual(np.argmin(errors), 2)

        self.show("semantic")
        colors = np.array([entry["color"] for entry in json.loads((self.dataset / "classes.json").read_text())])
        classes = colors[self.native("semantic", 2)]
        self.assertGreater((np.abs(self.on_screen() - classes).max(axis=2) <= 1).mean(), 0.99)

        is_far = self.native("far_depth", 2) > 0
        self.assertTrue(is_far.any())
        self.show("depth")
        self.assertTrue(self.on_screen()[is_far].any(axis=1).all(), "the sky alone is black")

        metres = np.where(is_far, 255, self.native("depth", 2) // 256)
        for output, labels in (("instance", self.native("instance", 2)), ("depth", metres)):
            self.show(output)
            shown = self.on_screen() @ [1, 256, 65536]
            commonest = [Counter(shown[labels == value]).most_common(1)[0] for value in np.unique(labels)]
            self.assertGreater(sum(count for _, count in commonest), 0.99 * labels.size)
            self.assertGreater(len({color for color, _ in commonest}), 20)

        self.show("rgb")
        Select(self.find("#overlay")).select_by_value("semantic")
        self.settle()
        self.assertLess(np.abs(self.on_screen() - (colour + classes) / 2).mean(), 1.5)
        self.find("#boxes").click()
        self.settle()
        meta = json.loads((self.dataset / "train/000/front/meta/000002.json").read_text())
        self.assertEqual(len(self.browser.find_elements(By.CSS_SELECTOR, "#picture rect")), len(meta["objects"]))
        self.assertEqual(self.browser.get_log("browser"), [])

    def test_a_stage_has_its_factors_and_counts_and_names_stay_text(self):
        self.open(self.dataset)
        Select(self.find("#split")).select_by_index(1)
        Select(self.find("#camera")).select_by_index(1)
        self.show(frame=3)
        self.until("stages.length === 2")
        self.assertEqual(self.find("#picture img").get_property("naturalHeight"), 60)
        self.assertEqual(Select(self.find("#split")).first_selected_option.text, SPLIT)
        self.assertEqual(self.find("#timeline .current").get_property("textContent"), STAGE)
        self.assertEqual(self.browser.find_elements(By.ID, "bold"), [])
        self.assertEqual(self.table("#factors")["weather.visibility_m"], "75")

        metas = [json.loads((self.dataset / SPLIT / f"000/a&b/meta/{frame:06}.json").read_text()) for frame in (3, 4)]
        counts = Counter(entry["class"] for meta in metas for entry in meta["objects"])
        shown = {name: int(count) for name, count in self.table("#counts").items() if name != "class"}
        self.assertEqual(+Counter(shown), counts)
        self.assertEqual(self.browser.get_log("browser"), [])

    def test_at_100000_frames_it_loads_and_holds_little(self):
        # One shard in the middle is real. The other blocks of counts are copies of its own, numbered on.
        scenario = {
            "outputs": ["semantic", "instance"],
            "quality": "fast",
            "cameras": [{"name": "front", "width": 16, "height": 9}],
            "stages": [{"name": "street", "frames": 1}],
            "boundary": "restart",
            "repeat": 100_000,
        }
        dataset = self.generate("long", scenario, "--shard", "5001/10000")
        view = dataset / "index.files/train/000/front"
        real = (view / "counts-050000.js").read_text()
        stage = json.loads(json.loads(real[real.index("(") + 1 : real.rindex(")")]))["stages"][0]
        for first in set(range(0, 100_000, 500)) - {50_000}:
            stages = [{**stage, "stage": frame, "first": frame, "last": frame} for frame in range(first, first + 500)]
            (view / f"counts-{first:06}.js").write_text(
                f"everstreet.take({json.dumps(json.dumps({'stages': stages}))})"
            )

        self.assertLess((dataset / "index.html").stat().st_size, 50_000)
        self.open(dataset)
        self.assertIn("not been written", self.find("#status").text)
        self.show(frame=50_015)
        self.assertEqual(self.find("#picture img").get_property("naturalWidth"), 16)
        self.until("shownStage?.stage === 50015")
        self.show(frame=99_999)
        self.until("shownStage?.stage === 99999")
        self.assertLessEqual(self.browser.execute_script("return blocks.size"), 3)
        self.assertLess(self.browser.execute_script("return document.querySelectorAll('*').length"), 3000)


if __name__ == "__main__":
    if not (shutil.which("chromium") and shutil.which("chromedriver")):
        print("skipped: it needs chromium and chromedriver")
        sys.exit(77)
    unittest.main()
