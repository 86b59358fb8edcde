"""A `Drive` as the Gymnasium environment `everstreet.gym:Drive-v0`."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AsyncVectorEnv, SyncVectorEnv, VectorEnv
from numpy.typing import NDArray

from everstreet import _engine
from everstreet._options import Scenario
from everstreet.drive import Action, Drive, Status
from everstreet.frame import Frame

Observation = dict[str, NDArray[Any]]
Info = dict[str, Any]

COLLISION_COST = 20.0
LEAVING_COST = 50.0
UNREWARDED_OFFSET_M = 2.0
"""This far from the middle of the lane, progress earns nothing."""

_FASTEST_MPS = 60.0
_ROUTE_REACH_M = 100.0


def to_action(values: NDArray[Any]) -> Action:
    """Each number from -1 to 1 is a share of the most that the car can do."""
    steer, pedal = map(float, values)
    return Action(
        steer * _engine.most_steer_rad, pedal * (_engine.most_accel_mps2 if pedal > 0 else _engine.most_braking_mps2)
    )


def from_action(action: Action) -> NDArray[np.float32]:
    most_mps2 = _engine.most_accel_mps2 if action.accel_mps2 > 0 else _engine.most_braking_mps2
    return np.array([action.steer_rad / _engine.most_steer_rad, action.accel_mps2 / most_mps2], np.float32).clip(-1, 1)


def _images(frame: Frame) -> Observation:
    """The first camera's go by their outputs' names, and the others' by `camera/output`."""
    return {
        f"{camera}/{output}" if number else output: image
        for number, (camera, view) in enumerate(frame.cameras.items())
        for output, image in view.images.items()
    }


def _image_space(image: NDArray[Any]) -> spaces.Box:
    most = np.iinfo(image.dtype).max if image.dtype.kind == "u" else np.finfo(image.dtype).max
    return spaces.Box(0, most, image.shape, image.dtype.type)


class DriveEnv(gymnasium.Env[Observation, NDArray[np.float32]]):
    """Each episode is another of the split's sequences. The options are those of `Drive`.

    `size` gives the first camera another width and height. `drive` and `frame` are there for wrappers to use.
    """

    metadata: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": 5}  # noqa: RUF012

    def __init__(
        self,
        scenario: Scenario = "busy-street",
        *,
        size: tuple[int, int] | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            raise _engine.InputError(f"render_mode: expected rgb_array or None, not {render_mode!r}")
        if size is not None:
            options["set"] = {**(options.get("set") or {}), "cameras.0.width": size[0], "cameras.0.height": size[1]}
        self.render_mode = render_mode
        self.drive = Drive(scenario, **options)
        self.frame = self.drive.step()
        self.metadata = self.metadata | {"render_fps": 1 / self.frame.time_s}
        self._status = self.drive.status
        self._touched: set[int] = set()
        self.action_space = spaces.Box(-1, 1, (2,), np.float32)
        self.observation_space: spaces.Space[Any] = spaces.Dict(
            {name: _image_space(image) for name, image in _images(self.frame).items()}
            | {
                "speed_mps": spaces.Box(-_FASTEST_MPS, _FASTEST_MPS, (1,), np.float32),
                "route_m": spaces.Box(-_ROUTE_REACH_M, _ROUTE_REACH_M, self._status.route_ahead_m.shape, np.float32),
            }
        )

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """`options={"sequence": n}` chooses the drive, which is otherwise drawn."""
        super().reset(seed=seed)
        drawn = int(self.np_random.integers(2**31))
        self.frame = self.drive.reset((options or {}).get("sequence", drawn))
        self._status = self.drive.status
        self._touched = set()
        return self._observe(self._status, 0)

    def step(self, action: NDArray[np.float32]) -> tuple[Observation, float, bool, bool, Info]:
        if np.shape(action) != (2,):
            raise _engine.InputError(f"expected two numbers, for the steering and the pedals, not {action!r}")
        self.frame = self.drive.step(*to_action(action))
        before, now = self._status, self.drive.status
        touched = set(self.frame.meta["ego"].get("collisions", ()))
        collisions = len(touched - self._touched)
        self._status, self._touched = now, touched

        is_cut = bool(self.frame.meta["cut"])
        has_left = now.off_road or now.turned_back
        progress_m = 0.0 if is_cut else now.route_m - before.route_m
        centring = max(0.0, 1 - (now.lane_offset_m / UNREWARDED_OFFSET_M) ** 2)
        reward = progress_m * centring - COLLISION_COST * collisions - LEAVING_COST * has_left
        observation, info = self._observe(now, collisions)
        return observation, reward, has_left, is_cut, info

    def _observe(self, status: Status, collisions: int) -> tuple[Observation, Info]:
        observation = _images(self.frame) | {
            "speed_mps": np.array([status.speed_mps], np.float32).clip(-_FASTEST_MPS, _FASTEST_MPS),
            "route_m": status.route_ahead_m.clip(-_ROUTE_REACH_M, _ROUTE_REACH_M),
        }
        return observation, {
            "expert_action": from_action(status.advice),
            "distance_m": status.route_m,
            "lane_offset_m": status.lane_offset_m,
            "heading_error_rad": status.heading_error_rad,
            "collisions": collisions,
            "off_road": status.off_road,
            "turned_back": status.turned_back,
            "sequence": self.frame.sequence,
        }

    def render(self) -> Any:
        return self.frame.rgb.copy() if self.render_mode else None

    def close(self) -> None:
        self.drive.close()


def _make_vector(
    num_envs: int, *, processes: bool = False, max_episode_steps: int | None = None, **options: Any
) -> VectorEnv[Any, Any, Any]:
    """Workers are spawned, since OpenGL does not survive a fork."""

    def make() -> gymnasium.Env[Any, Any]:
        return gymnasium.make("everstreet.gym:Drive-v0", max_episode_steps=max_episode_steps, **options)

    return AsyncVectorEnv([make] * num_envs, context="spawn") if processes else SyncVectorEnv([make] * num_envs)


gymnasium.register(
    "Drive-v0", f"{__name__}:DriveEnv", max_episode_steps=1000, vector_entry_point=f"{__name__}:_make_vector"
)
