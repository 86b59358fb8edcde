"""Times SUMO and `bench traffic` on the same signalised grids, on one thread, and plots both."""

import argparse
import json
import math
import random
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from matplotlib.figure import Figure

BLOCK_M, VEHICLES_PER_BLOCK = 200, 14.5
STEP_S, WARMUP_STEPS, TIMED_STEPS = 0.1, 50, 100
QUIET = ["--no-warnings", "--xml-validation", "never"]


def run(*command: object) -> str:
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True).stdout


def make_grid(vehicles: int, file: Path) -> None:
    junctions = max(3, round(math.sqrt(vehicles / VEHICLES_PER_BLOCK)))
    options = f"--grid --grid.number {junctions} --grid.length {BLOCK_M} --default-junction-type traffic_light"
    run("netgenerate", *options.split(), "--no-turnarounds", *QUIET, "--output-file", file)


def write_routes(network: Path, vehicles: int, file: Path) -> None:
    """Everyone is on the road from the first step, as in Everstreet, and turns at random."""
    onward: dict[str, list[str]] = defaultdict(list)
    for _, element in ElementTree.iterparse(network):
        if element.tag == "connection" and not element.attrib["from"].startswith(":"):
            onward[element.attrib["from"]].append(element.attrib["to"])
        element.clear()
    dice = random.Random(1)
    places = [(edge, 10 + 12 * slot) for edge in onward for slot in range(14)]
    lines = ['<routes><vType id="car" carFollowModel="IDM" tau="1.2" accel="1.5" decel="2" minGap="2"/>']
    for number, (edge, along_m) in enumerate(dice.sample(places, vehicles)):
        route = [edge]
        while len(route) < 10:
            route.append(dice.choice(onward[route[-1]]))
        start = f'depart="0" departPos="{along_m}" departSpeed="0"'
        lines.append(f'<vehicle id="{number}" type="car" {start}><route edges="{" ".join(route)}"/></vehicle>')
    file.write_text("\n".join([*lines, "</routes>"]))


def sumo_ns(network: Path, vehicles: int) -> float:
    """From SUMO's own clock for each step, so loading does not count."""
    routes, summary = network.with_name("routes.xml"), network.with_name("summary.xml")
    write_routes(network, vehicles, routes)
    options = f"--step-length {STEP_S} --end {(WARMUP_STEPS + TIMED_STEPS) * STEP_S} --step-method.ballistic"
    options += " --no-step-log --verbose"  # Unless it is verbose, SUMO does not time its steps.
    run("sumo", "--net-file", network, "--route-files", routes, "--summary-output", summary, *options.split(), *QUIET)
    steps = [step.attrib for step in ElementTree.parse(summary).getroot()][WARMUP_STEPS:]
    clock_ms = [int(step["duration"]) for step in steps]
    # Version 1.15 writes the time of day at which each step began.
    total_ms = clock_ms[-1] - clock_ms[0] if clock_ms[0] > 1e9 else sum(clock_ms[:-1])
    return 1e6 * total_ms / sum(int(step["running"]) for step in steps[:-1])


def everstreet_run(program: Path, network: Path, vehicles: int) -> Any:
    traffic = {"vehicles": vehicles, "pedestrians": 0, "warmup_s": WARMUP_STEPS * STEP_S, "mix": {"car": 1}}
    scenario = network.with_name("grid.json")
    scenario.write_text(json.dumps({"world": {"kind": "network", "file": network.name}, "traffic": traffic}))
    options = ["--backend", "cpu", "--threads", 1, "--steps", TIMED_STEPS, "--json"]
    return json.loads(run(program, "bench", "traffic", scenario, *options))["runs"][0]


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/compare-traffic", description=__doc__)
    parser.add_argument("program", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--vehicles", type=int, nargs="+", default=[1_000, 10_000, 100_000])
    parser.add_argument("--out", type=Path, default=Path("traffic.png"), help="the plot; traffic.png")
    arguments = parser.parse_args()

    costs_ns: dict[str, list[float]] = {"SUMO": [], "Everstreet": []}
    for vehicles in arguments.vehicles:
        with tempfile.TemporaryDirectory() as folder:
            network = Path(folder, "grid.net.xml")
            make_grid(vehicles, network)
            theirs, ours = sumo_ns(network, vehicles), everstreet_run(arguments.program, network, vehicles)["wall_ns"]
        costs_ns["SUMO"].append(theirs)
        costs_ns["Everstreet"].append(ours)
        print(f"{vehicles} vehicles: SUMO {theirs:.0f} ns, Everstreet {ours:.1f} ns, 1/{theirs / ours:.0f}", flush=True)

    figure = Figure(figsize=(6, 3.5), layout="constrained")
    axes = figure.subplots()
    for name, costs in costs_ns.items():
        axes.loglog(arguments.vehicles, costs, "o-", label=name)
    axes.set(xlabel="vehicles", ylabel="ns per vehicle and step, on one thread")
    axes.legend()
    figure.savefig(arguments.out)
    return 0


if __name__ == "__main__":
    sys.exit(main())
