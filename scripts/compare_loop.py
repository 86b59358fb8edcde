"""Times a closed-loop step beside a streamed frame and Panda3D's picture of the same scene, in one run.

The drive is steered with the built-in driver's advice, so both of ours show the same street. Panda3D only draws
`snapshot`'s scenes, which are already culled and posed, and loading them is not timed.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from peers.panda import PandaRenderer
from peers.snapshot import Snapshot

import everstreet


def seconds_each(work: Callable[[], object], count: int) -> tuple[float, float]:
    """On the clock, and of processor time in all threads."""
    clock_s, processor_s = time.perf_counter(), time.process_time()
    for _ in range(count):
        work()
    return (time.perf_counter() - clock_s) / count, (time.process_time() - processor_s) / count


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/compare-loop", description=__doc__)
    parser.add_argument("program", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("scenario", nargs="?", default="busy-street")
    parser.add_argument("--size", type=int, nargs=2, default=(128, 72))
    parser.add_argument("--quality", default="fast")
    parser.add_argument("--steps", type=int, default=100, help="in each round")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    os.environ["LP_NUM_THREADS"] = str(2 * len(os.sched_getaffinity(0)))  # Panda3D's driver is set up as ours is.
    steps = arguments.steps
    changes = {
        "cameras.0.width": arguments.size[0],
        "cameras.0.height": arguments.size[1],
        "quality": arguments.quality,
        "outputs": ["rgb", "instance", "depth"],
    }
    drive = everstreet.Drive(arguments.scenario, set=changes, stage_frames=steps)

    def time_stream() -> tuple[float, float]:
        with everstreet.Stream(arguments.scenario, set=changes, stage_frames=steps, endless=True) as stream:
            next(stream)
            return seconds_each(lambda: next(stream), steps - 1)

    def time_drive() -> tuple[float, float]:
        drive.reset()
        return seconds_each(lambda: drive.step(*drive.status.advice), steps - 1)

    def time_panda(frame: int) -> tuple[float, float]:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "scene.glb"
            options = [f"--set={key}={value}" for key, value in changes.items()]
            options += [f"--stage-frames={steps}", f"--frame={frame}", f"--out={file}"]
            subprocess.run([arguments.program, "snapshot", arguments.scenario, *options], check=True, stdout=sys.stderr)
            renderer = PandaRenderer(Snapshot(file))
            renderer.draw()
            seconds = seconds_each(renderer.draw, steps // 2)
            renderer.close()
            return seconds

    # They take turns, so that a machine's changing load falls on all alike.
    times: dict[str, list[tuple[float, float]]] = {"streamed frame": [], "closed-loop step": [], "Panda3D": []}
    for turn in range(arguments.rounds):
        times["streamed frame"].append(time_stream())
        times["closed-loop step"].append(time_drive())
        times["Panda3D"].append(time_panda(steps * (2 * turn + 1) // (2 * arguments.rounds)))
    medians = {name: [statistics.median(each) for each in zip(*rows, strict=True)] for name, rows in times.items()}
    for name, (clock_s, processor_s) in medians.items():
        print(f"{name}: {1 / clock_s:.1f} a second, {1000 * processor_s:.1f} ms of processor time")
    on_clock, of_processor = (
        a / b for a, b in zip(medians["closed-loop step"], medians["streamed frame"], strict=True)
    )
    print(f"A step costs {of_processor:.2f} times a streamed frame's processor time, and {on_clock:.2f} on the clock")
    return 0


if __name__ == "__main__":
    sys.exit(main())
