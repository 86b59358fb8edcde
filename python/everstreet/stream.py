"""Frames straight from the renderer."""

import copy
import json
import threading
import weakref
from collections.abc import Iterator, Mapping
from typing import Any, Self

from everstreet import _engine
from everstreet._options import Scenario, engine_options, option_values
from everstreet.frame import Frame, Json, Labels, check_labels, hide_other_classes, make_frame


class _Pass(Iterator[Frame]):
    """One pass through a stream. Its engine goes when it ends, is closed or is dropped."""

    def __init__(self, values: Mapping[str, Any], labels: Labels, classes: list[Json]) -> None:
        self._engines = [_engine.Stream(engine_options(values))]
        self._labels, self._classes = labels, classes
        self._busy = threading.Lock()
        # This also runs at exit, before the drivers are unloaded beneath a frame that is being drawn.
        self.close = weakref.finalize(self, self._engines.clear)

    def __next__(self) -> Frame:
        if not self._busy.acquire(blocking=False):
            raise _engine.RunError("another thread is already waiting for this stream's next frame")
        try:
            raw = self._engines[0].next() if self._engines else None
        finally:
            self._busy.release()
        if raw is None:
            self.close()
            raise StopIteration
        sequence, seen_ids, views = raw
        frame = make_frame(sequence, views)
        if self._labels != "all":
            seen = {entry["name"] for entry in self._classes if entry["id"] in seen_ids}
            hide_other_classes(frame, seen if self._labels == "seen" else frame.factors["labelled"], self._classes)
        return frame


class Stream:
    """A split's frames, drawn as they are asked for. Each `for` starts from the first.

    `scenario` is a file, a built-in name or a dict, and `set` changes its keys by their dotted paths. With `endless`,
    new drives follow the split's sequences without end. `labels` can hide the classes outside this stage's `labelled`,
    or outside all so far. The other options are those of `everstreet generate`.
    """

    def __init__(
        self,
        scenario: Scenario,
        split: str | None = None,
        *,
        seed: int | None = None,
        set: Mapping[str, Any] | None = None,
        stage_frames: int | None = None,
        endless: bool = False,
        labels: Labels = "all",
        backend: str = "auto",
        device: int | None = None,
        threads: int | None = None,
    ) -> None:
        self._values = option_values(
            scenario,
            set,
            split=split,
            seed=seed,
            stage_frames=stage_frames,
            is_endless=endless,
            backend=backend,
            device=device,
            threads=threads,
            shard_index=0,
            shard_count=1,
        )
        self._labels = check_labels(labels)
        self.classes: list[Json] = json.loads(_engine.Stream(engine_options(self._values)).classes_json())
        self._forget_passes()

    def _forget_passes(self) -> None:
        self._passes: weakref.WeakSet[_Pass] = weakref.WeakSet()
        self._own_pass: Iterator[Frame] | None = None

    def shard(self, index: int, count: int) -> Self:
        """A stream of every `count`-th frame of this one, from frame `index`. The others are simulated, not drawn."""
        if not 0 <= index < count:
            raise _engine.InputError(f"there is no shard {index} of {count}; they count from 0")
        part = copy.copy(self)
        first, stride = self._values["shard_index"], self._values["shard_count"]
        part._values = self._values | {"shard_index": first + index * stride, "shard_count": stride * count}
        return part

    def frame_count(self) -> int | None:
        """None if it has no end."""
        return _engine.Stream(engine_options(self._values)).frame_count()

    def __iter__(self) -> Iterator[Frame]:
        made = _Pass(self._values, self._labels, self.classes)
        self._passes.add(made)
        return made

    def __next__(self) -> Frame:
        self._own_pass = self._own_pass or iter(self)
        return next(self._own_pass)

    def close(self) -> None:
        """Ends every pass that is under way, and frees its devices."""
        for one in list(self._passes):
            one.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in ("_passes", "_own_pass")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._forget_passes()
