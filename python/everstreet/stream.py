"""Frames straight from the renderer."""

import copy
import json
import operator
import weakref
from collections.abc import Iterator, Mapping
from typing import Any, Self, SupportsIndex

from everstreet import _engine
from everstreet._held import Held
from everstreet._libraries import load_triton_first
from everstreet._options import Scenario, engine_options, option_values
from everstreet.frame import Frame, Json, Labels, check_labels, drawn_frame
from everstreet.motion import Motions, OwnMotions


class _Pass(Iterator[Frame]):
    """One pass through a stream. Its engine goes when it ends, is closed or is dropped."""

    def __init__(self, values: Mapping[str, Any], labels: Labels, classes: list[Json]) -> None:
        load_triton_first()
        self._engine = Held(_engine.Stream(engine_options(values)), "stream")
        self._labels, self._classes = labels, classes
        self.close = self._engine.close

    @property
    def is_open(self) -> bool:
        return self._engine.is_open

    def __next__(self) -> Frame:
        raw = None
        if self.is_open:
            with self._engine.use() as engine:
                raw = engine.next()
        if raw is None:
            self.close()
            raise StopIteration
        return drawn_frame(raw, self._labels, self._classes)

    def __getitem__(self, index: int) -> Frame:
        with self._engine.use() as engine:
            engine.seek(index)
            raw = engine.next()
        if raw is None:
            raise IndexError(f"the stream ends before frame {index}")
        return drawn_frame(raw, self._labels, self._classes)


class Stream:
    """A split's frames, drawn as they are asked for. Each `for` starts from the first.

    `scenario` is a file, a built-in name or a dict, and `set` changes its keys by their dotted paths. With `endless`,
    new drives follow the split's sequences without end. `labels` can hide the classes outside this stage's `labelled`,
    or outside all so far. `motions` gives its people motion units of your own, by name. The
    other options are those of `everstreet generate`.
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
        motions: Motions | None = None,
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
            motions=OwnMotions.of(motions),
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
        self._seeker: _Pass | None = None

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

    def _start_pass(self) -> _Pass:
        made = _Pass(self._values, self._labels, self.classes)
        self._passes.add(made)
        return made

    def __iter__(self) -> Iterator[Frame]:
        return self._start_pass()

    def __getitem__(self, index: SupportsIndex) -> Frame:
        """Any frame. Those before it in its sequence are simulated and not drawn, so going forward is quickest."""
        number = operator.index(index)
        if abs(number) >= 2**63:
            raise IndexError(f"there is no frame {number}")
        if self._seeker is None or not self._seeker.is_open:
            self._seeker = self._start_pass()
        try:
            return self._seeker[number]
        except KeyboardInterrupt:
            self._seeker.close()  # Or it would go on seeking.
            raise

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
        return {name: value for name, value in vars(self).items() if name not in ("_passes", "_own_pass", "_seeker")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._forget_passes()
