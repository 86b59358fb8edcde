"""Renders the same frames with Everstreet, PyBullet and Panda3D, in one run, and compares their rates to disk.

The peers get `snapshot`'s scenes, which are already culled, posed and at our levels of detail. Loading them is not
timed, while our own figure includes the simulation and all of that work.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
from peers.panda import PandaRenderer
from peers.pybullet_tiny import BulletRenderer
from peers.snapshot import Pictures, Snapshot
from PIL import Image, ImageDraw

FRAMES = (3, 7, 11, 15, 19)  # Spread over those that `bench capture` times.
FAST = "Everstreet, fast"
PEERS: dict[str, type[BulletRenderer | PandaRenderer]] = {"Panda3D": PandaRenderer, "PyBullet": BulletRenderer}


def write_pictures(pictures: Pictures, stem: Path) -> None:
    for name, picture in pictures._asdict().items():
        cv2.imwrite(f"{stem}-{name}.png", picture)  # OpenCV's default is its quickest compression.


def seconds_a_frame(renderer: BulletRenderer | PandaRenderer, stem: Path) -> float:
    """Files are written on other threads while the next frame is drawn, as ours are."""
    write_pictures(renderer.draw(), stem)
    count, start = 0, time.perf_counter()
    with ThreadPoolExecutor(2) as writers:
        while count < 3 or time.perf_counter() - start < 2:
            written = writers.submit(write_pictures, renderer.draw(), stem.with_name(f"{stem.name}-{count % 4}"))
            count += 1
    written.result()
    return (time.perf_counter() - start) / count


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/compare-render", description=__doc__)
    parser.add_argument("program", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("scenario", nargs="?", default="busy-street")
    parser.add_argument("--out", type=Path, default=Path("data/compare-render"))
    arguments = parser.parse_args()
    out = arguments.out
    os.environ["LP_NUM_THREADS"] = str(2 * len(os.sched_getaffinity(0)))  # Panda3D's driver is set up as ours is.

    def run(*words: object) -> bytes:
        return subprocess.check_output([arguments.program, *map(str, words)])

    # They take turns, so that a machine's changing load falls on all alike.
    seconds: dict[str, list[float]] = {name: [] for name in ("Everstreet", *PEERS, FAST)}
    for frame in FRAMES:
        options = "--qualities", "standard,fast", "--repeats", 1, "--folder", out, "--json"
        ours, fast = json.loads(run("bench", "capture", arguments.scenario, *options))["runs"]
        for name, result in (("Everstreet", ours), (FAST, fast)):
            seconds[name].append(1 / result["disk_per_s"])
            print(f"{name}: {1000 * seconds[name][-1]:.0f} ms", file=sys.stderr)
        run("snapshot", arguments.scenario, "--frame", frame, "--out", out / f"{frame}.glb")
        snapshot = Snapshot(out / f"{frame}.glb")
        for name, kind in PEERS.items():
            renderer = kind(snapshot)
            seconds[name].append(seconds_a_frame(renderer, out / f"{name}-{frame}"))
            print(f"{name} on {renderer.driver}: {1000 * seconds[name][-1]:.0f} ms", file=sys.stderr)
            renderer.close()

    rates = {name: 1 / statistics.median(times) for name, times in seconds.items()}
    for name, rate in rates.items():
        print(f"{name}: {rate:.2f} frames a second to disk, {rate / rates['Panda3D']:.2f} times Panda3D's")
    (out / "rates.json").write_text(json.dumps({"cpu": ours["cpu"], "renderer": ours["renderer"], "rates": rates}))

    run("generate", arguments.scenario, "--out", out / "ours", "--stage-frames", FRAMES[0] + 1)
    files = [
        min(out.glob(f"ours/*/000/*/rgb/{FRAMES[0]:06}.*")),
        *(out / f"{name}-{FRAMES[0]}-color.png" for name in PEERS),
    ]
    cells = [Image.open(file).reduce(2) for file in files]
    sheet = Image.new("RGB", (len(cells) * cells[0].width, cells[0].height))
    for place, (name, cell) in enumerate(zip(("Everstreet", *PEERS), cells, strict=True)):
        ImageDraw.Draw(cell).text((5, 3), name, "white", font_size=14, stroke_width=2, stroke_fill="black")
        sheet.paste(cell, (place * cell.width, 0))
    sheet.save(out / "peers.jpg", quality=88)
    return 0


if __name__ == "__main__":
    sys.exit(main())
