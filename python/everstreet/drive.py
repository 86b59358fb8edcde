"""A closed loop: a drive that goes on one frame at a time, as it is steered."""

import json
import operator
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self, SupportsFloat

import numpy as np
from numpy.typing import ArrayLike, NDArray

from everstreet import _engine
from everstreet._engine import InputError
from everstreet._held import Held
from everstreet._libraries import load_triton_first
from everstreet._options import Scenario, assignments, engine_options, option_values
from everstreet.frame import Frame, Json, Labels, check_labels, drawn_frame
from everstreet.motion import Motions, OwnMotions

_NOT_IN_CHECKPOINTS = ("backend", "device", "threads", "motions")


class Action(NamedTuple):
    """In the order of `Drive.step`'s arguments."""

    steer_rad: float
    accel_mps2: float


@dataclass(frozen=True, eq=False)
class Status:
    """How the ego stands to its route."""

    advice: Action
    """What the built-in driver would do next."""
    speed_mps: float
    route_m: float
    lane_offset_m: float
    heading_error_rad: float
    off_road: bool
    turned_back: bool
    route_ahead_m: NDArray[np.float32]
    """Ten points, 5 m apart: forward and to the left of the ego's centre."""


@dataclass(frozen=True)
class Checkpoint:
    """All that has been done to a drive. It can be pickled."""

    options: dict[str, Any]
    sequence: int
    steps: "_engine.RawSteps" = field(repr=False)
    pending: list[str] = field(repr=False)


def _number(name: str, value: SupportsFloat | None) -> float:
    try:
        if not isinstance(value, str | bytes):
            return 0.0 if value is None else float(value)
    except (TypeError, ValueError, OverflowError):
        pass
    raise InputError(f"{name}: expected a finite number, not {value!r}")


def _sequence_number(sequence: int) -> int:
    if not hasattr(sequence, "__index__") or not 0 <= sequence < 2**31:
        raise InputError(f"sequence: expected a whole number from 0 to {2**31 - 1}, not {sequence!r}")
    return operator.index(sequence)


class Drive:
    """One of a split's drives, which stands at its frame 0. Its last stage lasts as long as needed.

    The options are those of `Stream`. `sequence` may lie beyond the split's count.
    """

    def __init__(
        self,
        scenario: Scenario,
        split: str | None = None,
        *,
        sequence: int = 0,
        seed: int | None = None,
        set: Mapping[str, Any] | None = None,
        stage_frames: int | None = None,
        endless: bool = True,
        labels: Labels = "all",
        motions: Motions | None = None,
        backend: str = "auto",
        device: int | None = None,
        threads: int | None = None,
    ) -> None:
        del endless  # A drive never ends.
        values = option_values(
            scenario,
            set,
            split=split,
            seed=seed,
            stage_frames=stage_frames,
            motions=OwnMotions.of(motions),
            backend=backend,
            device=device,
            threads=threads,
        )
        self._options = {name: value for name, value in values.items() if name not in _NOT_IN_CHECKPOINTS}
        self._labels = check_labels(labels)
        load_triton_first()
        engine = _engine.ClosedLoop(engine_options(values), _sequence_number(sequence))
        self._engine = Held(engine, "drive")
        self.classes: list[Json] = json.loads(engine.classes_json())

    def step(
        self, steer_rad: SupportsFloat | None = None, accel_mps2: SupportsFloat | None = None, *, reverse: bool = False
    ) -> Frame:
        """Goes one frame on, in which the action shows. With no arguments the built-in driver drives.

        Steering is positive to the left. Of the two, one that is left out is 0. The car does as much as it can.
        """
        action = None
        if steer_rad is not None or accel_mps2 is not None or reverse:
            action = _number("steer_rad", steer_rad), _number("accel_mps2", accel_mps2), bool(reverse)
        with self._engine.use() as engine:
            return drawn_frame(engine.step(action), self._labels, self.classes)

    def set(self, changes: Mapping[str, Any]) -> None:
        """Changes keys of every stage by their dotted paths, from the next frame on."""
        with self._engine.use() as engine:
            engine.set(assignments(changes))

    def frame(self) -> Frame:
        """Draws the present instant."""
        with self._engine.use() as engine:
            return drawn_frame(engine.frame(), self._labels, self.classes)

    def look(self, world_from_camera: ArrayLike) -> Frame:
        """Draws the present instant with the first camera at a pose, and the others round it as on the car."""
        try:
            pose = np.asarray(world_from_camera, np.float64)
        except (TypeError, ValueError):
            pose = np.empty(0)
        if pose.shape != (4, 4):
            raise InputError("world_from_camera: expected a matrix of 4 by 4 numbers, as a frame has")
        with self._engine.use() as engine:
            return drawn_frame(engine.look(pose.ravel().tolist()), self._labels, self.classes)

    @property
    def status(self) -> Status:
        with self._engine.use() as engine:
            advice, speed_mps, route_m, offset_m, error_rad, off_road, turned_back, ahead_m = engine.status()
        ahead = np.array(ahead_m, np.float32)
        return Status(Action(*advice[:2]), speed_mps, route_m, offset_m, error_rad, off_road, turned_back, ahead)

    def reset(self, sequence: int = 0) -> Frame:
        """Starts a sequence from its frame 0, which it returns. What `set` has changed is dropped."""
        return self.restore(Checkpoint(self._options, _sequence_number(sequence), [], []))

    def save(self) -> Checkpoint:
        with self._engine.use() as engine:
            return Checkpoint(self._options, *engine.save())

    def restore(self, checkpoint: Checkpoint) -> Frame:
        """Simulates the checkpoint's steps again, without drawing them, and returns the frame that it was saved at."""
        if not isinstance(checkpoint, Checkpoint) or checkpoint.options != self._options:
            raise InputError("expected what `save` gave, in a drive with the same scenario and options")
        with self._engine.use() as engine:
            engine.restore(checkpoint.sequence, checkpoint.steps, checkpoint.pending)
        return self.frame()

    def close(self) -> None:
        """Frees its devices."""
        self._engine.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
