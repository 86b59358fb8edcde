"""Motion units of your own, and the co-simulator by itself: one person on a level plain."""

import copy
import json
import math
import weakref
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from everstreet import _engine
from everstreet._options import to_json

JOINTS = tuple(_engine.joint_names)
Instruction = dict[str, Any]


class MotionEvent(NamedTuple):
    time_s: float
    instruction: str
    event: str


def _index_of(name: str, names: Sequence[str], kind: str) -> int:
    if name not in names:
        raise _engine.InputError(f"there is no {kind} {name!r}; choose from {', '.join(names)}")
    return names.index(name)


def _triple(values: ArrayLike) -> list[float]:
    numbers = np.asarray(values, np.float64)
    if numbers.shape != (3,) or not np.isfinite(numbers).all():
        raise _engine.InputError(f"expected three finite numbers, not {values!r}")
    return [float(number) for number in numbers]


def _is_left(hand: str) -> bool:
    return _index_of(hand, ("left", "right"), "hand") == 0


class Body:
    """A stance and a posture. The person starts at the origin, facing +x, with z up."""

    def __init__(self, raw: _engine.Body) -> None:
        self._raw = raw

    @property
    def position_m(self) -> NDArray[np.float64]:
        return np.array(self._raw.stance()[0])

    @property
    def yaw_rad(self) -> float:
        return self._raw.stance()[1]

    @property
    def speed_mps(self) -> float:
        return self._raw.stance()[2]

    @property
    def joints_m(self) -> NDArray[np.float64]:
        """In the world, in the order of `JOINTS`."""
        return self._raw.joints_m()

    @property
    def turns(self) -> NDArray[np.float32]:
        """Each joint's, relative to its parent, as a quaternion (w, x, y, z)."""
        return self._raw.turns()

    def palm_m(self, hand: str) -> NDArray[np.float64]:
        return np.array(self._raw.palm_m(_is_left(hand)))

    def place(self, position_m: ArrayLike, yaw_rad: float, speed_mps: float = 0.0) -> None:
        self._raw.place(_triple(position_m), yaw_rad, speed_mps)

    def turn(
        self, joint: str, yaw_deg: float = 0, pitch_deg: float = 0, roll_deg: float = 0, *, add: bool = False
    ) -> None:
        """Sets a joint's turn, or adds to it: yaw to the left, then pitch up, then roll to the right."""
        yaw_deg, pitch_deg, roll_deg = _triple([yaw_deg, pitch_deg, roll_deg])
        self._raw.turn(_index_of(joint, JOINTS, "joint"), yaw_deg, pitch_deg, roll_deg, add)

    def reach(self, hand: str, target_m: ArrayLike) -> None:
        """Brings a palm to a point in the world, or as near as the arm allows."""
        self._raw.reach(_is_left(hand), _triple(target_m))


class _Part:
    def save(self) -> object:
        """Its state, for a checkpoint."""
        return copy.deepcopy(vars(self))

    def restore(self, saved: Any) -> None:
        self.__dict__ = copy.deepcopy(saved)


class MotionUnit(_Part, ABC):
    """Performs a motion of your own."""

    joints: Sequence[str] = JOINTS
    """Those that fade in and out, over `transition_s`, as the unit starts and stops."""
    transition_s = 0.4
    priority: float = 5
    """Higher ones run later. The built-in units have 0 (idle) to 4 (gaze)."""

    def is_ready(self, instruction: Instruction, body: Body) -> bool:
        """Its prerequisites, asked in every step from when the start condition holds."""
        return True

    def begin(self, instruction: Instruction, body: Body) -> bool | None:
        """Takes an instruction. False refuses it."""
        return True

    @abstractmethod
    def step(self, body: Body, step_s: float) -> Iterable[tuple[str, str]] | None:
        """Changes the body as lower units have left it, and gives events as (id, name); "end" ends that instruction."""

    def abort(self, id: str) -> None:
        """An instruction has been ended from outside."""


class Solver(_Part, ABC):
    """Corrects the body after all units and the built-in solvers."""

    @abstractmethod
    def solve(self, body: Body, step_s: float) -> None: ...


class _Adapter:
    """What the engine calls."""

    def __init__(self, part: Any) -> None:
        self.part = part

    def is_ready(self, id: str, keys: str, body: _engine.Body) -> bool:
        return bool(self.part.is_ready(json.loads(keys) | {"id": id}, Body(body)))

    def begin(self, id: str, keys: str, body: _engine.Body) -> bool:
        answer = self.part.begin(json.loads(keys) | {"id": id}, Body(body))
        return answer is None or bool(answer)

    def step(self, body: _engine.Body, step_s: float) -> list[tuple[str, str]]:
        return [(str(id), str(name)) for id, name in self.part.step(Body(body), step_s) or ()]

    def solve(self, body: _engine.Body, step_s: float) -> None:
        self.part.solve(Body(body), step_s)

    def abort(self, id: str) -> None:
        self.part.abort(id)

    def save(self) -> object:
        return self.part.save()

    def restore(self, saved: object) -> None:
        self.part.restore(saved)


Motions = Mapping[str, MotionUnit | type[MotionUnit]]


def _joint_numbers(unit: MotionUnit) -> list[int]:
    return [_index_of(name, JOINTS, "joint") for name in unit.joints]


class OwnMotions:
    """The units that a scenario's people may use. Each appearance gets a copy of its own, as the unit was given."""

    def __init__(self, motions: Motions) -> None:
        self._units = {
            name: unit() if isinstance(unit, type) else copy.deepcopy(unit) for name, unit in motions.items()
        }
        for name, unit in self._units.items():
            if not isinstance(name, str) or not isinstance(unit, MotionUnit):
                raise _engine.InputError(f"motions: expected a name and a MotionUnit, not {name!r} and {unit!r}")
            _joint_numbers(unit)
        self.names = list(self._units)

    @classmethod
    def of(cls, motions: Motions | None) -> "OwnMotions | None":
        return cls(motions) if motions else None

    def make_unit(self, name: str) -> tuple[object, float, list[int], float]:
        unit = copy.deepcopy(self._units[name])
        return _Adapter(unit), unit.priority, _joint_numbers(unit), unit.transition_s


class _Checkpoint(NamedTuple):
    parts: tuple[MotionUnit | Solver, ...]
    saved: _engine.Checkpoint


class CoSimulator:
    """Merges motion units by priority. `props` gives each thing's `position_m` and `size_m`, by name."""

    def __init__(self, stature_m: float = 1.75, props: Mapping[str, Mapping[str, ArrayLike]] | None = None) -> None:
        if not 0.8 <= stature_m <= 2.5:
            raise _engine.InputError(f"stature_m: expected 0.8 to 2.5, not {stature_m}")
        things = [
            (name, [_triple(keys["position_m"]), _triple(keys.get("size_m", (0.3, 0.3, 0.3)))])
            for name, keys in (props or {}).items()
        ]
        self._raw = _engine.CoSimulator(stature_m, things)
        self._parts: list[MotionUnit | Solver] = []
        self._motions: list[str] = []
        self._named = 0
        self._is_stepping = False

    @property
    def _idle(self) -> _engine.CoSimulator:
        if self._is_stepping:
            raise _engine.RunError("a co-simulator cannot be changed during its own step; raise an event instead")
        return self._raw

    def add_unit(self, motion: str, unit: MotionUnit, priority: float | None = None) -> None:
        """The priority is by default the unit's own."""
        # The engine holds parts weakly, since the collector cannot see a cycle through it.
        adapter = _Adapter(weakref.proxy(unit))
        priority = unit.priority if priority is None else priority
        self._idle.add_unit([motion], adapter, priority, _joint_numbers(unit), unit.transition_s)
        self._parts.append(unit)
        self._motions.append(motion)

    def add_solver(self, solver: Solver) -> None:
        self._idle.add_solver(type(solver).__name__, _Adapter(weakref.proxy(solver)))
        self._parts.append(solver)

    def set_priority(self, motion: str, priority: float) -> None:
        self._idle.set_priority(motion, priority)

    def _with_ids(self, instruction: Mapping[str, Any]) -> Instruction:
        self._named += 1
        whole = {"id": f"{instruction.get('motion', 'composite')}_{self._named}", **instruction}
        if "instructions" in whole:
            whole["instructions"] = [self._with_ids(child) for child in whole["instructions"]]
        return whole

    def assign(self, instruction: Mapping[str, Any] | None = None, /, **keys: Any) -> str:
        """Queues an instruction, which has the keys of a scenario's, and returns its id."""
        whole = self._with_ids({**(instruction or {}), **keys})
        self._idle.assign(to_json(whole), self._motions)
        return str(whole["id"])

    def abort(self, id: str) -> None:
        self._idle.abort(id)

    def notify(self, id: str, event: str) -> None:
        """Raises an event from outside, for conditions to await."""
        self._idle.notify(id, event, 0.0)

    def step(self, step_s: float = 1 / 30) -> list[MotionEvent]:
        if not (math.isfinite(step_s) and step_s > 0):
            raise _engine.InputError(f"step_s: expected a time above 0, not {step_s}")
        engine = self._idle
        self._is_stepping = True
        try:
            return [MotionEvent(*event) for event in engine.advance(step_s)]
        finally:
            self._is_stepping = False

    def time_of(self, id: str, event: str) -> float | None:
        """When an event was first raised."""
        return self._raw.time_of(id, event)

    @property
    def time_s(self) -> float:
        return self._raw.time_s()

    @property
    def body(self) -> Body:
        """A copy."""
        return Body(self._raw.body())

    @property
    def props(self) -> dict[str, NDArray[np.float64]]:
        """The middle of each one's underside."""
        return {name: np.array(place_m) for name, place_m in self._raw.props().items()}

    def save(self) -> _Checkpoint:
        return _Checkpoint(tuple(self._parts), self._idle.save())

    def restore(self, checkpoint: _Checkpoint) -> None:
        if list(map(type, checkpoint.parts)) != list(map(type, self._parts)):
            raise _engine.InputError("the checkpoint is of a co-simulator with other units or solvers")
        self._idle.restore(checkpoint.saved)
