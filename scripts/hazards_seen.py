"""Counts how many of each kind of hazard the front camera sees, in small frames that hold only labels."""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

WORLDS: dict[str, dict[str, Any]] = {
    "street": {},
    "britain": {"defaults": {"region": "britain"}},
    "country_road": {"defaults": {"place": "country_road"}},
    "motorway": {"defaults": {"place": "motorway"}},
    "city": {"world": {"kind": "city", "blocks": [6, 6]}},
}
LEAST_PIXELS = 12
BEFORE_S, AFTER_S = 8.0, 4.0


def count(
    program: Path, keys: dict[str, Any], seconds: float, seed: int, folder: Path
) -> tuple[Counter[str], Counter[str]]:
    """A hazard is seen if a part of it fills LEAST_PIXELS of a frame around the time at which the ego reaches it."""
    defaults = keys.get("defaults", {}) | {"seconds": seconds, "hazards": {"per_km": 10}}
    scenario = keys | {"seed": seed, "fps": 1, "outputs": ["instance"], "quality": "fast", "defaults": defaults}
    scenario["cameras"] = [{"width": 320, "height": 180}]
    folder.with_suffix(".json").write_text(json.dumps(scenario))
    subprocess.run([program, "generate", folder.with_suffix(".json"), "--out", folder], check=True, capture_output=True)
    metas = [json.loads(file.read_text()) for file in sorted(folder.glob("train/000/front/meta/*.json"))]
    sightings = [
        (one["hazard"], meta["time_s"])
        for meta in metas
        for one in meta["objects"]
        if "hazard" in one and one["pixels"] >= LEAST_PIXELS
    ]
    met: Counter[str] = Counter()
    seen: Counter[str] = Counter()
    for event in (event for meta in metas for event in meta.get("events", []) if event["event"] == "reached"):
        kind, at_s = event["actor"], event["time_s"]
        met[kind] += 1
        seen[kind] += any(what == kind and -BEFORE_S <= time_s - at_s <= AFTER_S for what, time_s in sightings)
    return met, seen


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("worlds", nargs="*", default=list(WORLDS), help=f"some of {', '.join(WORLDS)}")
    parser.add_argument("--seconds", type=float, default=600, help="of driving in each world")
    parser.add_argument("--seed", type=int, default=7)
    arguments = parser.parse_args()
    met: Counter[str] = Counter()
    seen: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for world in arguments.worlds:
            counts = count(arguments.program, WORLDS[world], arguments.seconds, arguments.seed, Path(scratch, world))
            print(world, ", ".join(f"{kind} {counts[1][kind]}/{total}" for kind, total in sorted(counts[0].items())))
            met += counts[0]
            seen += counts[1]
    for kind, total in sorted(met.items()):
        print(f"{kind:18}{seen[kind]:4} of {total}")
    return 0 if all(seen[kind] >= 0.9 * total for kind, total in met.items()) else 1


if __name__ == "__main__":
    sys.exit(main())
