"""Generates four incremental streams, trains on them naively, with replay and jointly, and plots the accuracy.

With --photographs it runs the test-time adaptation experiment instead.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import adaptation
import matplotlib.pyplot as plt
import numpy as np
import torch
from torch import nn

import everstreet

STREAMS = ("incremental-classes", "incremental-lighting", "incremental-weather", "incremental-places")
METHODS = ("naive", "replay", "joint")
REDUCED = ("fps=1", "quality=fast", "outputs=[rgb,instance]", "cameras=[{width: 480, height: 270}]")
CLASS_COUNT, PATCH_PX, SMALLEST_OBJECT_PX = 5, 32, 16
STEPS_PER_STAGE, BATCH, MEMORY = 300, 32, 200

Patches = tuple[Any, Any]  # Pictures and their labels, as tensors.
Accuracies = list[list[float]]  # After each stage, on each stage so far.


def stages_of(folder: Path, split: str) -> list[Patches]:
    cut = [
        stage.patches(size_px=PATCH_PX, min_size_px=SMALLEST_OBJECT_PX)
        for stage in everstreet.Dataset(folder, split).by_stage()
    ]
    return [
        (torch.from_numpy(pictures).permute(0, 3, 1, 2) / 255, torch.from_numpy(labels)) for pictures, labels in cut
    ]


def joined(parts: list[Patches]) -> Patches:
    return torch.cat([part[0] for part in parts]), torch.cat([part[1] for part in parts])


def sample(patches: Patches, count: int, *, may_repeat: bool = True) -> Patches:
    """With every class equally likely."""
    pictures, labels = patches
    chosen = torch.multinomial(
        1 / torch.bincount(labels)[labels], count if may_repeat else min(count, len(labels)), may_repeat
    )
    return pictures[chosen], labels[chosen]


def make_network() -> Any:
    layers = []
    for before, after in ((3, 16), (16, 32), (32, 64)):
        layers += [
            nn.Conv2d(before, after, 3, padding=1, bias=False),
            nn.MaxPool2d(2),
            nn.BatchNorm2d(after),
            nn.ReLU(),
        ]
    network = nn.Sequential(*layers, nn.Flatten(), nn.Linear(64 * (PATCH_PX // 8) ** 2, CLASS_COUNT))
    return network.to(memory_format=torch.channels_last)


def train(network: Any, sources: list[Patches], steps: int) -> None:
    """Each source fills an equal part of every batch."""
    optimizer = torch.optim.Adam(network.train().parameters(), 1e-3)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, steps)
    for step in range(steps):
        pictures, labels = joined([sample(source, BATCH // len(sources)) for source in sources])
        optimizer.zero_grad()
        nn.functional.cross_entropy(network(pictures.flip(3) if step % 2 else pictures), labels).backward()
        optimizer.step()
        schedule.step()


def accuracy(network: Any, patches: Patches) -> float:
    """The mean over the classes that are there."""
    pictures, labels = patches
    with torch.no_grad():
        right = network.eval()(pictures).argmax(1) == labels
    return float(np.mean([right[labels == label].float().mean() for label in labels.unique()]))


def learn(method: str, train_stages: list[Patches], test_stages: list[Patches]) -> Accuracies:
    network, table = make_network(), []
    memory: list[Patches] = []
    for count, stage in enumerate(train_stages, 1):
        if method == "joint":
            network = make_network()
            train(network, [joined(train_stages[:count])], count * STEPS_PER_STAGE)
        else:
            train(network, [stage, joined(memory)] if memory else [stage], STEPS_PER_STAGE)
        if method == "replay":
            memory = [sample(part, MEMORY // count, may_repeat=False) for part in (*memory, stage)]
        table.append([accuracy(network, test) for test in test_stages[:count]])
    return table


def report(results: dict[str, dict[str, list[Accuracies]]], names: dict[str, list[str]], out: Path) -> None:
    figure, panels = plt.subplots(1, len(STREAMS), figsize=(15, 3.8), sharey=True, layout="constrained")
    print("| stream | training | accuracy at the end, % | forgetting, points |\n|---|---|---|---|")
    for panel, stream in zip(panels, STREAMS, strict=True):
        for method, tables in results[stream].items():
            means = 100 * np.array([[np.mean(row) for row in table] for table in tables])
            lost = 100 * np.array(
                [np.mean([row[-1] - table[-1][at] for at, row in enumerate(table[:-1])]) for table in tables]
            )
            figures = [f"{one.mean():.1f} ({one.min():.1f} to {one.max():.1f})" for one in (means[:, -1], lost)]
            print(f"| `{stream}` | {method} | {' | '.join(figures)} |")
            panel.plot(names[stream], means.mean(0), "o-", label=method)
            panel.fill_between(names[stream], means.min(0), means.max(0), alpha=0.2)
        panel.tick_params(axis="x", labelrotation=30)
        panel.set(title=stream, xlabel="after training on", ylim=(30, 101))
    panels[0].set_ylabel("test accuracy on the stages so far, %")
    panels[0].legend()
    figure.savefig(out / "experiment.png", dpi=90)
    (out / "experiment.json").write_text(json.dumps(results))


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/experiment", description=__doc__)
    parser.add_argument("program", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3], help="each gives new streets and networks")
    parser.add_argument("--frames", type=int, help="in each stage of each split; 60, or 5 with --photographs")
    parser.add_argument("--photographs", type=Path, help="labelled ones to fit a segmenter on, as for scripts/transfer")
    parser.add_argument("--test", type=Path, nargs="+", default=[], help="other photographs to score that segmenter on")
    parser.add_argument("--out", type=Path, default=Path("data/experiment"))
    arguments = parser.parse_args()
    if arguments.photographs:
        frames = arguments.frames or 5
        return adaptation.run(
            arguments.program, arguments.photographs, arguments.test, arguments.seeds[0], frames, arguments.out
        )
    arguments.frames = arguments.frames or 60

    results: dict[str, dict[str, list[Accuracies]]] = {stream: {method: [] for method in METHODS} for stream in STREAMS}
    names = {}
    for seed in arguments.seeds:
        for stream in STREAMS:
            folder = arguments.out / f"{stream}-{seed}-{arguments.frames}"
            options = [f"--seed={seed}", f"--stage-frames={arguments.frames}", *(f"--set={key}" for key in REDUCED)]
            if status := subprocess.call([arguments.program, "generate", stream, "--out", folder, *options]):
                return status
            names[stream] = [stage[0].stage_name for stage in everstreet.Dataset(folder).by_stage()]
            train_stages, test_stages = stages_of(folder, "train"), stages_of(folder, "test")
            print("Training on", *(len(labels) for _, labels in train_stages), "patches", file=sys.stderr)
            for method in METHODS:
                torch.manual_seed(seed)
                results[stream][method].append(learn(method, train_stages, test_stages))
    report(results, names, arguments.out)
    return 0


if __name__ == "__main__":
    sys.exit(main())
