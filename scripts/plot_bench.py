"""Plots what `bench --csv` or the bundle's `report` wrote, with a panel for each thing that was varied."""

import argparse
import csv
import re
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

Row = dict[str, str]
FACTORS = ("width", "quality", "outputs", "cameras", "batch", "agents", "threads")
RATES = {
    "render_per_s": "drawn",
    "ring_per_s": "read back",
    "blocking_per_s": "blocking",
    "copied_per_s": "poses copied",
    "disk_per_s": "to disk",
}


def tables_of(file: Path) -> list[list[Row]]:
    text = file.read_text()
    tables = [list(csv.DictReader(part.splitlines())) for part in re.findall(r"```csv\n(.*?)```", text, re.S) or [text]]
    if not all(table and {"wall_ns", "render_per_s"} & table[0].keys() for table in tables):
        raise ValueError(f"{file} holds no results of a benchmark")
    return tables


def frame_panels(table: list[Row]) -> list[tuple[list[str], list[Row]]]:
    """The factors that change in each panel, and its rows."""
    swept = [([name], rows) for name in FACTORS if (rows := [row for row in table if row["varies"] == name])]
    return swept or [([name for name in FACTORS if len({row[name] for row in table}) > 1] or ["width"], table)]


def draw_frames(axes: Any, factors: list[str], rows: list[Row]) -> None:
    rates = [name for name in RATES if rows[0][name]]
    height = 0.8 / len(rates)
    for index, name in enumerate(rates):
        places = [place + height * (index + 0.5) - 0.4 for place in range(len(rows))]
        bars = axes.barh(places, [float(row[name]) for row in rows], height, label=RATES[name])
        axes.bar_label(bars, fmt="%.1f", padding=2)
    labels = [", ".join(re.sub(r"(\w+ \w+) ", "\\1\n", row[name]) for name in factors) for row in rows]
    axes.set_yticks(range(len(rows)), labels, fontsize=8)
    axes.set(title=", ".join(factors), xlabel="frames a second")
    axes.margins(x=0.15)
    axes.invert_yaxis()
    if len(rates) > 1:
        axes.legend(fontsize=8, loc="lower left")


def draw_traffic(axes: Any, rows: list[Row]) -> None:
    lines = defaultdict(list)
    for row in rows:
        name = row["device"] if row["backend"] == "cuda" else f"threads: {row['threads']}"
        lines[name].append((int(row["vehicles"]) + int(row["pedestrians"]), float(row["wall_ns"])))
    for name, points in lines.items():
        axes.loglog(*zip(*points, strict=True), "o-", label=name)
    axes.set(title="traffic", xlabel="agents", ylabel="ns an agent-step")
    axes.legend(fontsize=8)


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/plot-bench", description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--out", type=Path, default=Path("bench.png"), help="the plot; bench.png")
    arguments = parser.parse_args()
    try:
        tables = [table for file in arguments.files for table in tables_of(file)]
    except (OSError, ValueError) as error:
        parser.error(str(error))

    traffic = [row for table in tables for row in table if "wall_ns" in row]
    panels = [panel for table in tables if "render_per_s" in table[0] for panel in frame_panels(table)]
    count = len(panels) + bool(traffic)
    columns = min(count, 3)
    rows = -(-count // columns)
    figure = Figure(figsize=(max(7, 4 * columns), 0.4 + 2.8 * rows), layout="constrained")
    machines = {row.get("renderer") or row["cpu"]: row["cpu"] for table in tables for row in table}
    figure.suptitle("; ".join(dict.fromkeys([*machines.values(), *machines])), fontsize=9, parse_math=False)
    for place, panel in enumerate(panels, 1):
        draw_frames(figure.add_subplot(rows, columns, place), *panel)
    if traffic:
        draw_traffic(figure.add_subplot(rows, columns, count), traffic)
    figure.savefig(arguments.out, dpi=90)
    return 0


if __name__ == "__main__":
    sys.exit(main())
