"""Clones the built-in driver's steering from small pictures, and then drives a kilometre of a road it has not seen."""

from collections.abc import Callable

import numpy as np
import torch
from torch import nn

import everstreet

SPEED_MPS = 12
NO_TRAFFIC = {name: {"present": False} for name in ("car", "truck", "bus", "bicycle")}
ROAD = {"place": "country_road", "street": {"crossing_share": 0}, "ego": {"speed_mps": SPEED_MPS}}
SCENARIO = {
    "quality": "fast",
    "outputs": ["rgb"],
    "cameras": [{"width": 96, "height": 54}],
    "defaults": ROAD | {"objects": NO_TRAFFIC},
    "splits": {"train": 1, "test": 1},
}


def picture(frame: everstreet.Frame) -> torch.Tensor:
    ground = torch.from_numpy(frame.rgb[22:]).permute(2, 0, 1).float()
    return (ground - ground.mean()) / (ground.std() + 1)


def demonstrations(roads: int = 10, frames: int = 120) -> tuple[torch.Tensor, torch.Tensor]:
    """The wheel is jogged, so that the built-in driver also shows how to get back to the middle of the lane."""
    random, pictures, angles_rad = np.random.default_rng(0), [], []
    with everstreet.Drive(SCENARIO, "train") as drive:
        for road in range(roads):
            frame, jog_rad = drive.reset(road), 0.0
            for _ in range(frames):
                advice = drive.status.advice
                pictures.append(picture(frame))
                angles_rad.append(advice.steer_rad)
                jog_rad = 0.8 * jog_rad + random.normal(0, 0.018)
                frame = drive.step(advice.steer_rad + jog_rad, advice.accel_mps2)
    return torch.stack(pictures), torch.tensor(angles_rad)


def train(pictures: torch.Tensor, angles_rad: torch.Tensor, steps: int = 800) -> Callable[[everstreet.Frame], float]:
    torch.manual_seed(0)
    layers = [nn.Conv2d(3, 16, 5, 2), nn.ReLU(), nn.Conv2d(16, 24, 3, 2), nn.ReLU(), nn.Conv2d(24, 32, 3, 2), nn.ReLU()]
    net = nn.Sequential(*layers, nn.Flatten(), nn.LazyLinear(64), nn.ReLU(), nn.Linear(64, 1), nn.Flatten(0))
    optimizer = torch.optim.AdamW(net.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 3e-3, total_steps=steps)
    for batch in torch.randint(len(pictures), (steps, 32)):
        optimizer.zero_grad()
        nn.functional.smooth_l1_loss(net(pictures[batch]), 20 * angles_rad[batch]).backward()
        optimizer.step()
        schedule.step()
    return lambda frame: net(picture(frame)[None]).item() / 20


def metres_in_lane(steer_rad: Callable[[everstreet.Frame], float], goal_m: float = 1000) -> float:
    with everstreet.Drive(SCENARIO, "test") as drive:
        frame, status = drive.frame(), drive.status
        start_m = status.route_m
        while status.route_m < start_m + goal_m and abs(status.lane_offset_m) < 0.9:
            frame = drive.step(steer_rad(frame), accel_mps2=SPEED_MPS - status.speed_mps)
            status = drive.status
        return min(goal_m, status.route_m - start_m)


if __name__ == "__main__":
    torch.set_num_threads(1)
    print(f"straight on: {metres_in_lane(lambda _: 0):.0f} m")
    print(f"the clone: {metres_in_lane(train(*demonstrations())):.0f} m")
