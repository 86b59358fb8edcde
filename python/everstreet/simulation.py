"""Traffic alone, with no OpenGL."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from everstreet import _engine
from everstreet._options import Scenario, engine_options, option_values
from everstreet.motion import Motions, OwnMotions


class ActorEvent(NamedTuple):
    time_s: float
    actor: str
    instruction: str
    event: str


@dataclass(frozen=True)
class Agents:
    """A copy of every vehicle and person, the ego first. Positions are of the body's centre, on the ground."""

    id: NDArray[np.int64]
    class_id: NDArray[np.uint8]
    x_m: NDArray[np.float64]
    y_m: NDArray[np.float64]
    yaw_rad: NDArray[np.float32]
    speed_mps: NDArray[np.float32]
    length_m: NDArray[np.float32]
    width_m: NDArray[np.float32]
    z_m: NDArray[np.float32]

    def __len__(self) -> int:
        return len(self.id)


class Simulation:
    """The drive that `everstreet simulate` runs. Its last stage goes on as long as needed."""

    def __init__(
        self,
        scenario: Scenario,
        split: str | None = None,
        *,
        sequence: int = 0,
        seed: int | None = None,
        set: Mapping[str, Any] | None = None,
        motions: Motions | None = None,
        backend: str = "auto",
        device: int | None = None,
        threads: int | None = None,
    ) -> None:
        if sequence < 0:
            raise _engine.InputError("sequence: expected a number from 0")
        values = option_values(
            scenario,
            set,
            split=split,
            seed=seed,
            motions=OwnMotions.of(motions),
            backend=backend,
            device=device,
            threads=threads,
        )
        self._engine = _engine.Simulation(engine_options(values), sequence)

    def step(self, seconds: float | None = None) -> list[ActorEvent]:
        """Goes on by one frame, which is 1/fps, or by the whole frames that cover `seconds`. Returns actors' events."""
        frames = 1 if seconds is None else math.ceil(seconds * self._engine.fps() - 1e-6)
        return [ActorEvent(*event) for _ in range(frames) for event in self._engine.advance()]

    def agents(self) -> Agents:
        return Agents(**self._engine.agents())

    @property
    def time_s(self) -> float:
        return self._engine.time_s()

    @property
    def state_hash(self) -> str:
        return f"{self._engine.state_hash():016x}"
