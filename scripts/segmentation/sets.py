"""Reads labelled street images, ours or photographs, into the classes that all such sets share."""

import json
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

HEIGHT, IGNORE = 360, 255
# Cityscapes' train ids, and then our names.
GROUPS = {
    "road": ([0], ["road", "road_marking"]),
    "sidewalk": ([1], ["sidewalk"]),
    "building": ([2, 3], ["building", "wall", "bridge", "tunnel"]),
    "fence": ([4], ["fence", "guard_rail"]),
    "pole": ([5], ["pole", "streetlamp"]),
    "sign": ([6, 7], ["traffic_light", "traffic_sign"]),
    "plants": ([8, 9], ["tree", "vegetation", "terrain"]),
    "sky": ([10], ["sky"]),
    "person": ([11], ["person"]),
    "cyclist": ([12, 17, 18], ["rider", "motorcycle", "bicycle"]),
    "vehicle": ([13, 14, 15, 16], ["car", "truck", "bus", "train"]),
}
# Cityscapes' label ids, in the order of their train ids.
CITYSCAPES_IDS = [7, 8, 11, 12, 13, 17, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 31, 32, 33]

Picture = NDArray[Any]
Pair = tuple[Picture, Picture]  # An RGB image, and each pixel's place in GROUPS.


def labelled_files(root: Path) -> tuple[list[tuple[Path, Path]], list[list[int]]]:
    """Each image with its labels, and the values that those have for each group."""
    if (root / "classes.json").exists():
        ids = {one["name"]: one["id"] for one in json.loads((root / "classes.json").read_text(encoding="utf-8"))}
        files = [(one, one.parents[1] / "semantic" / f"{one.stem}.png") for one in sorted(root.glob("*/*/*/rgb/*"))]
        return files, [[ids[name] for name in names if name in ids] for _, names in GROUPS.values()]
    if (root / "leftImg8bit").exists() or root.parent.name == "leftImg8bit":
        split = root if root.parent.name == "leftImg8bit" else root / "leftImg8bit/val"
        labels = split.parents[1] / "gtFine" / split.name
        files = [
            (one, labels / one.parent.name / one.name.replace("leftImg8bit", "gtFine_labelIds"))
            for one in sorted(split.glob("*/*_leftImg8bit.png"))
        ]
        return files, [[CITYSCAPES_IDS[one] for one in train_ids] for train_ids, _ in GROUPS.values()]
    images = sorted(one for one in root.glob("images/[!.]*") if one.suffix.lower() in (".png", ".jpg", ".jpeg"))
    return [(one, root / "labels" / f"{one.stem}.png") for one in images], [ids for ids, _ in GROUPS.values()]


def read_image(file: Path, mode: int) -> Picture:
    image: Picture | None = cv2.imread(str(file), mode) if file.exists() else None
    if image is None:
        raise SystemExit(f"error: {file} is missing, or is not an image")
    return image


def read_set(root: Path, count: int | None = None) -> list[Pair]:
    """Up to `count` evenly spread pairs, at the common height."""
    files, values = labelled_files(root)
    if not files:
        raise SystemExit(f"error: {root} is no dataset with `rgb`, has no leftImg8bit/val, and has nothing in images/")
    group_of = np.full(256, IGNORE, np.uint8)
    for group, own in enumerate(values):
        group_of[own] = group
    pairs = []
    for index in np.linspace(0, len(files) - 1, min(count or len(files), len(files))).round().astype(int):
        image, labels = read_image(files[index][0], cv2.IMREAD_COLOR), read_image(files[index][1], cv2.IMREAD_GRAYSCALE)
        size = (round(image.shape[1] * HEIGHT / image.shape[0]), HEIGHT)
        pairs.append(
            (
                cv2.resize(image, size, interpolation=cv2.INTER_AREA)[..., ::-1].copy(),
                group_of[cv2.resize(labels, size, interpolation=cv2.INTER_NEAREST_EXACT)],
            )
        )
    return pairs


def pixel_counts(pairs: list[Pair]) -> Picture:
    return np.asarray(sum(np.bincount(labels.ravel(), minlength=256) for _, labels in pairs))


def confusions(labels: Picture, guess: Picture) -> Picture:
    """Pixels by their true group, and then by the one that was guessed."""
    count = len(GROUPS)
    return np.bincount((labels.astype(int) * count + guess)[labels != IGNORE], minlength=count**2).reshape(count, count)


def overlap_by_class(table: Picture) -> dict[str, float]:
    """Intersection over union in percent, for the classes with at least 0.05% of the labelled pixels."""
    return {
        name: 100 * table[own, own] / (table[own].sum() + table[:, own].sum() - table[own, own])
        for own, name in enumerate(GROUPS)
        if table[own].sum() >= 0.0005 * table.sum()
    }
