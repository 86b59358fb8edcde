"""Checks traffic for safety and flow from `simulate`'s files alone. It shares no code with the simulator."""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.spatial import KDTree

Floats = NDArray[np.float64]

ROUNDING_M = 0.01  # The files give millimetres and tenths of a milliradian.
OTHER_LEVEL_M = 2.5
LONGEST_EGO_STAND_S, STANDING_MPS = 180.0, 0.1
WINDOW_S, LEAST_PROGRESS_M = 300.0, 10.0
END_SPAN_S, LEAST_SPEED_MPS, LEAST_SPEED_SHARE = 600.0, 3.0, 0.7


def instants(rows: pd.DataFrame) -> Iterator[slice]:
    edges = [0, *(np.flatnonzero(np.diff(rows.time_s.to_numpy())) + 1), len(rows)]
    return map(slice, edges[:-1], edges[1:])


def near_pairs(rows: pd.DataFrame) -> NDArray[np.int64]:
    """Rows of one instant whose enclosing circles meet."""
    places: Floats = rows[["x_m", "y_m"]].to_numpy()
    radii: Floats = np.hypot(rows.length_m, rows.width_m).to_numpy() / 2
    found = []
    for part in instants(rows):
        pairs = KDTree(places[part]).query_pairs(2 * radii[part].max(), output_type="ndarray") + part.start
        apart = np.linalg.norm(places[pairs[:, 0]] - places[pairs[:, 1]], axis=1)
        found.append(pairs[apart < radii[pairs].sum(axis=1)])
    return np.concatenate(found)


def overlaps(rows: pd.DataFrame) -> pd.DataFrame:
    """Two rectangles on one level overlap unless one of their four axes separates them."""
    pairs = near_pairs(rows)
    one, other = (rows.iloc[pairs[:, side]].reset_index(drop=True) for side in (0, 1))
    meet = np.abs(one.z_m - other.z_m).to_numpy() < OTHER_LEVEL_M
    for own, their in ((one, other), (other, one)):
        east, north, turn = their.x_m - own.x_m, their.y_m - own.y_m, their.yaw_rad - own.yaw_rad
        ahead = east * np.cos(own.yaw_rad) + north * np.sin(own.yaw_rad)
        aside = north * np.cos(own.yaw_rad) - east * np.sin(own.yaw_rad)
        cos, sin = np.abs(np.cos(turn)), np.abs(np.sin(turn))
        meet &= np.abs(ahead) < (own.length_m + cos * their.length_m + sin * their.width_m) / 2 - ROUNDING_M
        meet &= np.abs(aside) < (own.width_m + sin * their.length_m + cos * their.width_m) / 2 - ROUNDING_M
    return one[meet].join(other[meet].drop(columns="time_s").add_suffix("_2"))


def steps_of(rows: pd.DataFrame) -> pd.DataFrame:
    """Each row beside its agent's row before, in the order of agent and time."""
    lives = rows.sort_values(["id", "time_s"], kind="stable")
    before = lives[["id", "time_s", "x_m", "y_m", "speed_mps", "lane"]].shift().add_suffix("_before")
    steps = lives.join(before)[lives.id == before.id_before]
    return steps.assign(moved_m=np.hypot(steps.x_m - steps.x_m_before, steps.y_m - steps.y_m_before))


def jumps(steps: pd.DataFrame) -> pd.DataFrame:
    """Between two samples, an agent may have been faster than at either by what it can gain in half that time."""
    most_accel_mps2, sideways_share = 3.0, 1.1
    span_s = steps.time_s - steps.time_s_before
    fastest = np.maximum(steps.speed_mps, steps.speed_mps_before) + most_accel_mps2 * span_s / 2
    return steps[steps.moved_m > sideways_share * fastest * span_s + ROUNDING_M]


def signalled_entries(steps: pd.DataFrame, events: Path) -> pd.DataFrame:
    """Adds `on_red` to the steps into a lane that has a signal: whether that was red for the whole step."""
    changes: dict[str, list[tuple[float, str]]] = defaultdict(list)
    for event in map(json.loads, events.read_text().splitlines()):
        if "signal" in event:
            changes[event["lane"]].append((event["time_s"], event["signal"]))

    def stayed_red(lane: str, from_s: float, to_s: float) -> bool:
        known = [change for change in changes[lane] if change[0] <= to_s]
        return bool(known) and known[-1][1] == "red" and known[-1][0] <= from_s

    entries = steps[(steps.lane != steps.lane_before) & steps.lane.isin(list(changes))]
    on_red = map(stayed_red, entries.lane, entries.time_s_before, entries.time_s)
    return entries.assign(on_red=np.fromiter(on_red, dtype=bool))


def stalls(steps: pd.DataFrame, every_s: float) -> pd.DataFrame:
    """The first time that each vehicle has covered too little in five minutes."""
    driven = steps[steps["class"] != "person"]
    total_m = driven.groupby("id").moved_m.cumsum()
    recent_m = total_m - total_m.groupby(driven.id).shift(round(WINDOW_S / every_s))
    return driven[recent_m < LEAST_PROGRESS_M].drop_duplicates("id")


def longest_ego_stand_s(rows: pd.DataFrame, events: Path, every_s: float) -> float:
    """The ego has a new id after each cut, which the events give."""
    ids = [1, *(event["ego"] for event in map(json.loads, events.read_text().splitlines()) if "ego" in event)]
    stands = rows[rows.id.isin(ids)].speed_mps < STANDING_MPS
    return float(stands.groupby((~stands).cumsum()).sum().max() * every_s)


def judge(trajectories: Path, events: Path, every_s: float) -> dict[str, Any]:
    rows = pd.read_csv(trajectories, dtype={"class": "category", "lane": "category"}, keep_default_na=False)
    rows["lane"] = rows.lane.cat.rename_categories(lambda name: str(name).removeprefix("'"))
    steps = steps_of(rows)
    entries = signalled_entries(steps, events)
    faults = {
        "overlaps": overlaps(rows),
        "jumps": jumps(steps),
        "red_entries": entries[entries.on_red & (entries["class"] != "person")],
        "red_crossings": entries[entries.on_red & (entries["class"] == "person")],
        "stalls": stalls(steps, every_s),
    }
    for name, found in faults.items():
        if len(found) > 0:
            print(f"{name}:\n{found.sort_values('time_s').drop_duplicates('id').head(6).to_string()}", file=sys.stderr)
    vehicles = rows[rows["class"] != "person"]
    counts = vehicles.groupby("time_s").size()
    return {name: len(found) for name, found in faults.items()} | {
        "signalled_entries": len(entries),
        "ego_stood_s": longest_ego_stand_s(rows, events, every_s),
        "vehicles": [int(counts.min()), int(counts.max())],
        "first_speed_mps": round(vehicles[vehicles.time_s < END_SPAN_S].speed_mps.mean(), 2),
        "last_speed_mps": round(vehicles[vehicles.time_s > rows.time_s.max() - END_SPAN_S].speed_mps.mean(), 2),
    }


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/check-traffic", description=__doc__, allow_abbrev=False)
    parser.epilog = "Other options, such as --set, go to `simulate`."
    parser.add_argument("program", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("scenario")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--seconds", type=float, default=3600.0)
    parser.add_argument("--every-s", type=float, default=1.0, help="between samples; 1")
    parser.add_argument("--safety-only", action="store_true", help="do not ask that the traffic flows")
    arguments, passed_on = parser.parse_known_args()

    all_pass = True
    for seed in arguments.seeds:
        with tempfile.TemporaryDirectory() as folder:
            trajectories, events = Path(folder, "trajectories.csv"), Path(folder, "events.jsonl")
            command = [arguments.program, "simulate", arguments.scenario, "--seed", seed, *passed_on]
            command += ["--seconds", arguments.seconds, "--every-s", arguments.every_s]
            command += ["--trajectories", trajectories, "--events", events]
            if status := subprocess.run(list(map(str, command)), stdout=subprocess.DEVNULL, check=False).returncode:
                return status
            found = judge(trajectories, events, arguments.every_s)
        is_safe = not any(found[name] for name in ("overlaps", "jumps", "red_entries", "red_crossings"))
        least_mps = max(LEAST_SPEED_MPS, LEAST_SPEED_SHARE * found["first_speed_mps"])
        flows = bool(found["stalls"] == 0 and found["last_speed_mps"] >= least_mps)
        ego_drives = found["ego_stood_s"] < LONGEST_EGO_STAND_S
        all_pass &= is_safe and ((flows and ego_drives) or arguments.safety_only)
        print(json.dumps({"seed": seed, "safe": is_safe, "flows": flows, "ego_drives": ego_drives} | found), flush=True)
    return 0 if all_pass else 1


if __name__ == "__main__":
    sys.exit(main())
