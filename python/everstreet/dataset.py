"""Frames from a dataset on disk. Reading them starts no renderer and no simulation."""

import copy
import json
import operator
import os
from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple, Self, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from everstreet import _engine
from everstreet.frame import Frame, Json, Labels, check_labels, hide_other_classes, make_frame

PATCH_CLASSES = ("tree", "car", "person", "streetlamp")


class _Span(NamedTuple):
    """Consecutive frames of a sequence. Where stages matter, they are those of one stage as played."""

    sequence: int
    frames: range
    stage: int = 0
    name: str = ""
    shown: frozenset[str] | None = None


def _check_known(kind: str, wanted: Collection[Any], known: Collection[Any]) -> None:
    for one in wanted:
        if one not in known:
            raise _engine.InputError(f"there is no {kind} {one!r}; choose from {', '.join(map(str, known))}")


class Dataset:
    """Random access to a split's frames, in the order that `Stream` gives them.

    `stages` keeps only those stages, each by name or by its number as played. `labels` is as for `Stream`. `outputs`
    reads only those images, which is quicker.
    """

    def __init__(
        self,
        folder: str | os.PathLike[str],
        split: str | None = None,
        *,
        stages: Collection[str | int] | None = None,
        labels: Labels = "all",
        outputs: Collection[str] | None = None,
    ) -> None:
        self._reader = _engine.Dataset(os.fspath(Path(folder).absolute()))
        self.folder = Path(folder).absolute()
        self.manifest: Json = json.loads((self.folder / "manifest.json").read_bytes())
        self.classes: list[Json] = json.loads((self.folder / "classes.json").read_bytes())
        splits = {entry["name"]: entry for entry in self.manifest["splits"]}
        self.split: str = next(iter(splits)) if split is None else split
        _check_known("split", [self.split], splits)
        self._contents = splits[self.split]
        self._cameras: list[str] = [camera["name"] for camera in self._contents["cameras"]]
        self._lidars: list[str] = [lidar["name"] for lidar in self._contents.get("lidars", [])]
        self._outputs = list(self._contents["outputs"] if outputs is None else outputs)
        _check_known("output", self._outputs, self._contents["outputs"])
        self._labels = check_labels(labels)

        if stages is not None:
            wanted = [stages] if isinstance(stages, str) else list(stages)
            _check_known(
                "stage",
                [one for one in wanted if isinstance(one, str)],
                dict.fromkeys(span.name for span in self._stages),
            )
            _check_known(
                "stage",
                [one for one in wanted if not isinstance(one, str)],
                dict.fromkeys(span.stage for span in self._stages),
            )
            self._keep([span for span in self._stages if span.name in wanted or span.stage in wanted])
        elif labels != "all":
            self._keep(self._stages)
        else:
            self._keep([_Span(sequence, range(count)) for sequence, count in enumerate(self._contents["frames"])])

    def _keep(self, spans: list[_Span]) -> None:
        self._spans = spans
        self._starts = [0, *accumulate(len(span.frames) for span in spans)]

    def _meta(self, sequence: int, index: int) -> Json:
        address = _engine.Address(self.split, sequence, self._cameras[0], index)
        return dict(json.loads(self._reader.view(address, [])[1]))

    def _stage_end(self, sequence: int, first: int, count: int, stage: int) -> int:
        """By doubling and then halving, so that few frames are opened whether stages are long or short."""

        def stage_at(index: int) -> int:
            return int(self._meta(sequence, index)["stage"])

        reach = 1
        while first + reach < count and stage_at(first + reach) == stage:
            reach *= 2
        return bisect_right(range(count), stage, first + reach // 2 + 1, min(first + reach, count), key=stage_at)

    @cached_property
    def _stages(self) -> list[_Span]:
        spans = []
        for sequence, count in enumerate(self._contents["frames"]):
            first, seen = 0, frozenset[str]()
            while first < count:
                meta = self._meta(sequence, first)
                labelled = frozenset(meta["factors"]["labelled"])
                seen |= labelled
                end = self._stage_end(sequence, first, count, meta["stage"])
                shown = {"all": None, "stage": labelled, "seen": seen}[self._labels]
                spans.append(_Span(sequence, range(first, end), meta["stage"], meta["stage_name"], shown))
                first = end
        return spans

    def by_stage(self) -> list[Self]:
        """A dataset for each of its stages as played, with that stage's frames from every sequence."""
        spans: dict[int, list[_Span]] = {}
        for span in self._spans if self._spans[0].name else self._stages:
            spans.setdefault(span.stage, []).append(span)
        parts = [copy.copy(self) for _ in spans]
        for part, stage in zip(parts, sorted(spans), strict=True):
            part._keep(spans[stage])
        return parts

    def _locate(self, place: SupportsIndex) -> tuple[_Span, int]:
        number = operator.index(place)
        if not -len(self) <= number < len(self):
            raise IndexError(f"there is no frame {number}; the dataset has {len(self)}")
        number %= len(self)
        at = bisect_right(self._starts, number) - 1
        return self._spans[at], self._spans[at].frames[number - self._starts[at]]

    def __len__(self) -> int:
        return self._starts[-1]

    def __getitem__(self, place: SupportsIndex) -> Frame:
        span, index = self._locate(place)
        addresses = [_engine.Address(self.split, span.sequence, camera, index) for camera in self._cameras]
        # Only `instance` says which of a class's pixels are of a labelled style.
        borrows = "instance" not in self._outputs and any("/" in name for name in span.shown or ())
        outputs = [*self._outputs, "instance"] if borrows and "semantic" in self._outputs else self._outputs
        sweeps = [self._reader.sweep(_engine.Address(self.split, span.sequence, name, index)) for name in self._lidars]
        frame = make_frame(span.sequence, [self._reader.view(address, outputs) for address in addresses], sweeps)
        if span.shown is not None:
            hide_other_classes(frame, span.shown, self.classes)
        for view in frame.cameras.values() if borrows else ():
            view.images.pop("instance", None)
        return frame

    def __iter__(self) -> Iterator[Frame]:
        return (self[place] for place in range(len(self)))

    def patches(
        self, classes: Sequence[str] = PATCH_CLASSES, size_px: int = 64, min_size_px: int = 32
    ) -> tuple[NDArray[np.uint8], NDArray[np.int64]]:
        """The first camera's square crops of well-visible objects and of the background, and their labels.

        The background is 0, and the classes count from 1. Each is a class or a `class/style`. An object's longer side
        must be `min_size_px` in the frame.
        """
        known = [entry["name"] for entry in self.classes if entry["has_instances"]]
        _check_known("class of objects", [name.partition("/")[0] for name in classes], known)
        for name in classes:
            if "/" in name and "styles" in self.manifest:
                own = name.partition("/")[0] + "/"
                _check_known("style", [name], [one for one in self.manifest["styles"] if one.startswith(own)])
        _check_known("output", ["rgb", "instance"], self._contents["outputs"])
        if not (1 <= size_px <= 4096 and min_size_px >= 1):
            raise _engine.InputError("size_px must be from 1 to 4096, and min_size_px at least 1")
        label_of = {name: label for label, name in enumerate(dict.fromkeys(classes), 1)}
        pictures, labels = [], []
        for span in self._spans:
            labelled = set(classes if span.shown is None else span.shown)
            for index in span.frames:
                address = _engine.Address(self.split, span.sequence, self._cameras[0], index)
                found = self._reader.patches(address, label_of, labelled, size_px, min_size_px)
                pictures.append(found[0])
                labels += found[1]
        return np.concatenate(pictures), np.array(labels, np.int64)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_reader"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._reader = _engine.Dataset(os.fspath(self.folder))

    def __copy__(self) -> Self:
        made = object.__new__(type(self))
        vars(made).update(vars(self))
        return made
