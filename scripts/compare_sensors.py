"""Times lenses, a lidar and a camera's look beside a plain pinhole of 960 x 540, on the same frames and in one run.

The lidar's case also pays for the simulation, and for a camera of 16 x 16 labels, since a rig needs one.
"""

import argparse
import statistics
import sys
import time
from pathlib import Path
from typing import Any

import everstreet

CASES: dict[str, dict[str, Any]] = {
    "pinhole": {},
    "distorted": {"cameras": [{"distortion": [-0.25, 0.08, 0.001, 0.001, 0]}]},
    "fisheye of 190 degrees": {"cameras": [{"lens": "fisheye", "fov_deg": 190}]},
    "panorama": {"cameras": [{"lens": "equirectangular"}]},
    "lidar of 64 beams": {"cameras": [{"width": 16, "height": 16}], "outputs": ["semantic"], "lidars": [{}]},
    "dashcam": {"overrides.sensor.look": "dashcam"},
}


def seconds_a_frame(scenario: str, changes: dict[str, Any], frames: int) -> float:
    """Of processor time, in all threads."""
    with everstreet.Stream(scenario, set=changes, stage_frames=frames + 3) as stream:
        next(stream), next(stream)
        start_s = time.process_time()
        for _ in range(frames):
            next(stream)
        return (time.process_time() - start_s) / frames


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/compare-sensors", description=__doc__)
    parser.add_argument("program", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("scenario", nargs="?", default="busy-street")
    parser.add_argument("--frames", type=int, default=10, help="in each round")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    # They take turns, so that a machine's changing load falls on all alike.
    times: dict[str, list[float]] = {name: [] for name in CASES}
    for _ in range(arguments.rounds):
        for name, changes in CASES.items():
            times[name].append(seconds_a_frame(arguments.scenario, changes, arguments.frames))
    for name, seconds in times.items():
        ratio = statistics.median(seconds) / statistics.median(times["pinhole"])
        print(f"{name}: {1000 * statistics.median(seconds):.0f} ms of processor time, {ratio:.2f} times the pinhole's")
    return 0


if __name__ == "__main__":
    sys.exit(main())
