"""Measures how many of busy-street's objects a detector that has seen only photographs finds; see docs/realism.md."""

import argparse
import json
import secrets
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from PIL import Image, ImageDraw
from transformers import AutoImageProcessor, DetrForObjectDetection

MODEL = "facebook/detr-resnet-50"
FLOORS = {"car": 0.95, "person": 0.95}
FLOORS |= dict.fromkeys(("bus", "truck", "bicycle", "motorcycle", "train", "traffic_light"), 0.75)
MIN_HEIGHT_PX, MIN_VISIBLE, MIN_SCORE, MIN_IOU = 40, 0.7, 0.5, 0.5

Box = tuple[float, float, float, float]  # Left, top, right, bottom.


@dataclass(frozen=True)
class Thing:
    name: str
    box: Box
    style: str = ""


class Detector:
    def __init__(self) -> None:
        self.processor = AutoImageProcessor.from_pretrained(MODEL)
        self.model = DetrForObjectDetection.from_pretrained(MODEL).eval()

    def __call__(self, image: Image.Image) -> list[Thing]:
        with torch.inference_mode():
            outputs = self.model(**self.processor(images=image, return_tensors="pt"))
        found = self.processor.post_process_object_detection(outputs, MIN_SCORE, [(image.height, image.width)])[0]
        names = (self.model.config.id2label[label].replace(" ", "_") for label in found["labels"].tolist())
        return [Thing(name, tuple(box)) for name, box in zip(names, found["boxes"].tolist(), strict=True)]


def iou(a: Box, b: Box) -> float:
    shared = max(0, min(a[2], b[2]) - max(a[0], b[0])) * max(0, min(a[3], b[3]) - max(a[1], b[1]))
    return shared / ((a[2] - a[0]) * (a[3] - a[1]) + (b[2] - b[0]) * (b[3] - b[1]) - shared)


def targets(meta: dict[str, Any]) -> list[Thing]:
    """The objects that are large and unhidden enough to count."""
    things = []
    for entry in meta["objects"]:
        left, top, width, height = entry["box"]
        if entry["class"] in FLOORS and height >= MIN_HEIGHT_PX and entry["visible_fraction"] >= MIN_VISIBLE:
            things.append(Thing(entry["class"], (left, top, left + width, top + height), entry["style"]))
    return things


def matched(truth: list[Thing], detections: list[Thing]) -> set[Thing]:
    """Pairs them off by falling overlap, so that one detection never counts for two objects."""
    pairs = [(iou(a.box, b.box), a, b) for a in truth for b in detections if a.name == b.name]
    found: dict[Thing, Thing] = {}
    for overlap, thing, detection in sorted(pairs, key=lambda pair: -pair[0]):
        if overlap >= MIN_IOU and thing not in found and detection not in found.values():
            found[thing] = detection
    return set(found)


def film(program: Path, seed: int, frames: int, folder: Path) -> list[Path]:
    """Writes a drive with a frame every five seconds and many of the rarer things, and returns its meta files."""
    changes = ["fps=0.2", "outputs=[rgb, occlusion]", "cameras=[{fov_deg: 60}]"]
    changes += ["overrides.street={tiles_to_curve: 3, crossing_share: 1}"]
    for name, share in (("motorcycle", 0.3), ("train", 0.25), ("bus", 0.25), ("bicycle", 0.7)):
        changes += [f"overrides.objects.{name}={{count: 1, tile_share: {share}}}"]
    settings = [f"--stage-frames={frames // 2}", *(f"--set={change}" for change in changes)]
    subprocess.run([program, "generate", "busy-street", "--seed", str(seed), *settings, "--out", folder], check=True)
    return sorted(folder.glob("train/000/front/meta/*.json"))


def draw_misses(image: Image.Image, missed: set[Thing], detections: list[Thing], file: Path) -> None:
    pen = ImageDraw.Draw(image)
    for things, colour in ((detections, "yellow"), (list(missed), "red")):
        for thing in things:
            pen.rectangle(thing.box, outline=colour)
            pen.text(thing.box[:2], f"{thing.name} {thing.style}", fill=colour)
    file.parent.mkdir(parents=True, exist_ok=True)
    image.save(file)


def report(seen: Counter[tuple[str, str]], found: Counter[tuple[str, str]]) -> bool:
    passed = True
    for name, floor in FLOORS.items():
        styles = sorted(key for key in seen if key[0] == name)
        hits, total = sum(found[key] for key in styles), sum(seen[key] for key in styles)
        meets = total > 0 and hits >= floor * total
        passed &= meets
        by_style = ", ".join(f"{key[1]} {found[key]}/{seen[key]}" for key in styles)
        verdict = "meets" if meets else "MISSES"
        print(f"{name:<14}{hits:>4} of {total:<4} {hits / max(total, 1):>4.0%} {verdict} {floor:.0%}   {by_style}")
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/detect", description=__doc__)
    parser.add_argument("program", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--seeds", type=int, nargs="+", help="by default, six fresh ones")
    parser.add_argument("--frames", type=int, default=16, help="for each seed; 16")
    parser.add_argument("--misses", type=Path, help="a folder for the frames with a miss, marked in red")
    arguments = parser.parse_args()
    if arguments.frames < 2:
        parser.error("--frames must be at least 2, one for each stage")
    seeds = arguments.seeds or [secrets.randbelow(1_000_000) for _ in range(6)]
    print("Seeds:", *seeds, flush=True)

    detect = Detector()
    seen: Counter[tuple[str, str]] = Counter()
    found: Counter[tuple[str, str]] = Counter()
    for seed in seeds:
        with tempfile.TemporaryDirectory() as folder:
            for meta_file in film(arguments.program, seed, arguments.frames, Path(folder)):
                truth = targets(json.loads(meta_file.read_text()))
                image = Image.open(meta_file.parent.with_name("rgb") / f"{meta_file.stem}.png")
                detections = detect(image) if truth else []
                hits = matched(truth, detections)
                seen.update((thing.name, thing.style) for thing in truth)
                found.update((thing.name, thing.style) for thing in hits)
                if arguments.misses and (missed := set(truth) - hits):
                    draw_misses(image, missed, detections, arguments.misses / f"{seed}-{meta_file.stem}.png")
    return 0 if report(seen, found) else 1


if __name__ == "__main__":
    sys.exit(main())
