"""Works the viewer's real window with keys and mouse, on a display of its own, for its test and its pictures."""

import os
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from PIL import Image

Found = TypeVar("Found")

# Places in a window of the size that it opens with.
PICTURE = (8, 8, 952, 538)
TABS = {"Factors": (995, 18), "View": (1048, 18), "Actors": (1096, 18)}
OVERLAYS = {
    name: (977, 110 + 23 * row)
    for row, name in enumerate(["boxes", "skeletons", "lanes", "signals", "grid", "corridor", "lidar"])
}
SCALE_DOWN = (977, 275)
VISIBILITY = (1046, 317)


def wait_for(find: Callable[[], Found | None], what: str) -> Found:
    deadline = time.monotonic() + 60
    while not (found := find()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"the viewer never showed {what}")
        time.sleep(0.1)
    return found


class ViewerWindow:
    def __init__(self, process: subprocess.Popen[bytes], folder: Path, environment: dict[str, str]) -> None:
        self.process, self.folder, self.environment = process, folder, environment

    def xdotool(self, *words: object) -> str:
        done = subprocess.run(
            ["xdotool", *map(str, words)], env=self.environment, capture_output=True, text=True, check=False
        )
        if done.returncode != 0 and self.process.poll():
            raise RuntimeError(f"the viewer has stopped: {self.log()}")
        return done.stdout

    def log(self) -> str:
        return (self.folder / "viewer.log").read_text()

    def camera(self) -> tuple[str, list[int]] | None:
        """Its mode and place, from the window's title."""
        found = re.search(r"(\w+) camera at (.*) m", self.xdotool("search", "--name", "Everstreet:", "getwindowname"))
        return (found[1], [int(number) for number in found[2].split(",")]) if found else None

    def click(self, place: tuple[int, int]) -> None:
        self.xdotool("mousemove", *place, "sleep", 0.4, "click", 1, "sleep", 0.6)

    def type_into(self, slider: tuple[int, int], text: str) -> None:
        self.xdotool("keydown", "ctrl")
        self.click(slider)
        self.xdotool("keyup", "ctrl", "sleep", 0.6, "type", "--delay", 200, text)
        self.xdotool("sleep", 0.4, "key", "Return", "sleep", 0.6)

    def screenshot(self) -> Image.Image:
        file = self.folder / "everstreet-1.png"
        self.xdotool("key", "F12")
        wait_for(file.exists, "a screenshot")
        picture = Image.open(file).convert("RGB")
        file.unlink()
        return picture


@contextmanager
def open_viewer(program: Path, folder: Path, *arguments: str) -> Iterator[ViewerWindow]:
    server = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1320x640x24"]
    with (
        subprocess.Popen(server, stdout=subprocess.PIPE, text=True) as display,
        (folder / "viewer.log").open("w") as log,
    ):
        assert display.stdout
        environment = os.environ | {"DISPLAY": ":" + display.stdout.readline().strip()}
        process = subprocess.Popen([program.resolve(), "view", *arguments], cwd=folder, env=environment, stderr=log)
        try:
            window = ViewerWindow(process, folder, environment)
            wait_for(window.camera, "a picture")
            window.xdotool("mousemove", 480, 300)
            yield window
        finally:
            process.kill()
            process.wait()
            display.terminate()
