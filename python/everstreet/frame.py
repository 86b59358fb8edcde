"""A frame, as both `Stream` and `Dataset` give it."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

import numpy as np
from numpy.typing import NDArray

from everstreet import _engine

Labels = Literal["all", "stage", "seen"]
Json = dict[str, Any]


def check_labels(labels: Labels) -> Labels:
    if labels not in get_args(Labels):
        raise _engine.InputError(f"labels: expected one of all, stage, seen, not {labels!r}")
    return labels


def same(one: NDArray[Any], other: NDArray[Any]) -> bool:
    return one.dtype == other.dtype and np.array_equal(one, other)


@dataclass(eq=False, repr=False)
class View:
    """What one camera saw. An output that it lacks raises AttributeError."""

    images: dict[str, NDArray[Any]]
    """By output, with rows first. Depth is in metres, and the others are as a dataset stores them."""
    meta: Json

    def _image(self, output: str) -> NDArray[Any]:
        if output not in self.images:
            raise AttributeError(f"this frame has no {output!r}; add it to `outputs`")
        return self.images[output]

    @property
    def rgb(self) -> NDArray[np.uint8]:
        return self._image("rgb")

    @property
    def albedo(self) -> NDArray[np.uint8]:
        return self._image("albedo")

    @property
    def semantic(self) -> NDArray[np.uint8]:
        return self._image("semantic")

    @property
    def instance(self) -> NDArray[np.uint16]:
        return self._image("instance")

    @property
    def depth(self) -> NDArray[np.float32]:
        """Metres along the optical axis, or along the ray of a fisheye or a panorama; 0 for the sky."""
        return self._image("depth")

    @property
    def normal(self) -> NDArray[np.float32]:
        """In the camera frame."""
        return self._image("normal").astype(np.float32) / np.float32(127.5) - np.float32(1)

    @property
    def flow(self) -> NDArray[np.float32]:
        """Pixels to the right and down, to the next frame."""
        return (self._image("flow")[..., :2].astype(np.float32) - 32768) / np.float32(64)

    @property
    def flow_valid(self) -> NDArray[np.bool_]:
        return self._image("flow")[..., 2] > 0

    @property
    def objects(self) -> list[Json]:
        return list(self.meta["objects"])

    @property
    def hazard_mask(self) -> NDArray[np.bool_]:
        """True on every object that is part of a hazard."""
        return np.isin(self.instance, [one["mask"] for one in self.meta["objects"] if "hazard" in one])

    @property
    def K(self) -> NDArray[np.float64]:  # noqa: N802
        return np.array(self.meta["K"], np.float64)

    @property
    def lens(self) -> str:
        """`pinhole`, `fisheye` or `equirectangular`."""
        return str(self.meta.get("lens", "pinhole"))

    @property
    def distortion(self) -> NDArray[np.float64]:
        """OpenCV's coefficients: five for a pinhole, four for a fisheye, and none for a panorama."""
        return np.array(self.meta.get("distortion", [0] * 5), np.float64)

    @property
    def world_from_camera(self) -> NDArray[np.float64]:
        return np.array(self.meta["world_from_camera"], np.float64)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, View) or self.meta != other.meta or self.images.keys() != other.images.keys():
            return False
        return all(same(image, other.images[name]) for name, image in self.images.items())

    def __repr__(self) -> str:
        return f"<View of {', '.join(self.images)}>"


@dataclass(eq=False, repr=False)
class Sweep:
    """What one lidar found. Each array has a row for each return."""

    arrays: dict[str, NDArray[Any]]
    """`points`, `labels` and `beams`, as a dataset stores them."""
    meta: Json

    @property
    def points(self) -> NDArray[np.float32]:
        """Metres forward, left and up from where the lidar was as it fired, and intensity."""
        return self.arrays["points"]

    @property
    def semantic(self) -> NDArray[np.uint8]:
        return self.arrays["labels"].astype(np.uint8)

    @property
    def instance(self) -> NDArray[np.uint16]:
        return np.asarray(self.arrays["labels"] >> 16, np.uint16)

    @property
    def ring(self) -> NDArray[np.int64]:
        """0 is the lowest beam."""
        return self.arrays["beams"][:, 0].astype(np.int64)

    @property
    def time_s(self) -> NDArray[np.float32]:
        """From the frame's instant."""
        return self.arrays["beams"][:, 1]

    @property
    def objects(self) -> list[Json]:
        return list(self.meta["objects"])

    @property
    def world_from_lidar(self) -> NDArray[np.float64]:
        """At the frame's instant."""
        return np.array(self.meta["world_from_lidar"], np.float64)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Sweep) or self.meta != other.meta:
            return False
        return all(same(array, other.arrays[name]) for name, array in self.arrays.items())

    def __repr__(self) -> str:
        return f"<Sweep of {len(self.points)} points>"


@dataclass(eq=False, repr=False)
class Frame(View):
    """One instant. As a view, it is the first camera's."""

    cameras: dict[str, View]
    sequence: int
    lidars: dict[str, Sweep] = field(default_factory=dict)

    @property
    def index(self) -> int:
        return int(self.meta["frame"])

    @property
    def time_s(self) -> float:
        return float(self.meta["time_s"])

    @property
    def stage(self) -> int:
        """It counts stages as played."""
        return int(self.meta["stage"])

    @property
    def stage_name(self) -> str:
        return str(self.meta["stage_name"])

    @property
    def factors(self) -> Json:
        return dict(self.meta["factors"])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Frame):
            return False
        return (self.sequence, self.cameras, self.lidars) == (other.sequence, other.cameras, other.lidars)

    def __repr__(self) -> str:
        return f"<Frame {self.index} of sequence {self.sequence}, stage {self.stage_name}: {', '.join(self.images)}>"


def make_frame(sequence: int, raw_views: Iterable[_engine.RawView], raw_sweeps: Iterable[_engine.RawView]) -> Frame:
    cameras = {name: View(images, json.loads(meta)) for name, meta, images in raw_views}
    lidars = {name: Sweep(arrays, json.loads(meta)) for name, meta, arrays in raw_sweeps}
    for meta in [view.meta for view in cameras.values()] + [sweep.meta for sweep in lidars.values()]:
        meta.pop("crc32", None)
    first = next(iter(cameras.values()))
    return Frame(first.images, first.meta, cameras, sequence, lidars)


def hide_other_classes(frame: Frame, shown: Collection[str], classes: list[Json]) -> None:
    """All but the shown classes and styles become 0 in `semantic` and `instance`, and leave the lists of objects."""
    class_ids = np.zeros(256, np.uint8)
    for entry in classes:
        class_ids[entry["id"]] = entry["id"] if entry["name"] in shown else 0
    has_styles = any("/" in name and name.partition("/")[0] not in shown for name in shown)
    for meta in [view.meta for view in frame.cameras.values()] + [sweep.meta for sweep in frame.lidars.values()]:
        for key in meta.keys() & {"objects", "hidden_objects"}:
            meta[key] = [one for one in meta[key] if one["class"] in shown or f"{one['class']}/{one['style']}" in shown]
    for sweep in frame.lidars.values():
        is_kept = np.isin(sweep.instance, [one["mask"] for one in sweep.objects])
        sweep.arrays["labels"] = np.where(is_kept, sweep.arrays["labels"], class_ids[sweep.semantic])
    for view in frame.cameras.values():
        if "instance" in view.images:
            kept = [one["mask"] for one in view.objects]
            masks = np.zeros(65536, np.uint16)
            masks[kept] = kept
            view.images["instance"] = masks[view.instance]
        if "semantic" not in view.images:
            continue
        if has_styles and "instance" not in view.images:
            raise _engine.InputError("only `instance` tells a labelled style's pixels apart; add it to `outputs`")
        semantic = class_ids[view.semantic]
        view.images["semantic"] = np.where(view.instance > 0, view.semantic, semantic) if has_styles else semantic


def drawn_frame(raw: _engine.RawFrame, labels: Labels, classes: list[Json]) -> Frame:
    sequence, seen_ids, seen_styles, views, sweeps = raw
    frame = make_frame(sequence, views, sweeps)
    if labels != "all":
        seen = {entry["name"] for entry in classes if entry["id"] in seen_ids} | set(seen_styles)
        hide_other_classes(frame, seen if labels == "seen" else frame.factors["labelled"], classes)
    return frame
