"""A segmenter fitted on photographs alone meets adverse-loop: as it is, with batch statistics, and with TENT."""

import copy
import subprocess
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from segmentation.probe import Probe, as_input, network
from segmentation.sets import Pair, Picture, confusions, overlap_by_class, read_set

import everstreet

BATCH, TENT_RATE = 5, 1e-4
Segmenter = Callable[[list[Pair]], list[Picture]]


def backbone_for(train: list[Pair]) -> Any:
    """ResNet-18 with the batch statistics of these photographs, as a network that was trained on them would have."""
    resnet: Any = copy.deepcopy(network("resnet"))
    resnet.requires_grad_(False).train()
    for norm in norms_of(resnet):
        norm.reset_running_stats()
        norm.momentum = None
    # Photographs may differ in width.
    width = min(image.shape[1] for image, _ in train)
    batches = max(1, len(train) // BATCH)
    for first in range(batches):
        resnet(torch.cat([as_input(image[:, :width]) for image, _ in train[first::batches]]))
    return resnet.eval()


def norms_of(resnet: Any) -> list[Any]:
    return [one for one in resnet.modules() if isinstance(one, torch.nn.BatchNorm2d)]


def segmenter(backbone: Any, probe: Probe, method: str) -> Segmenter:
    """Both adaptations normalise by each batch's own statistics. TENT (Wang et al. 2021) also moves the norms' scales
    and shifts to lower the entropy of its guesses, and is never reset."""
    resnet = copy.deepcopy(backbone).train(method != "none")
    learnt = [one.requires_grad_(method == "TENT") for norm in norms_of(resnet) for one in norm.parameters()]
    optimiser = torch.optim.Adam(learnt, TENT_RATE)

    def segment(pairs: list[Pair]) -> list[Picture]:
        size = pairs[0][1].shape
        scores = probe.scores(resnet(torch.cat([as_input(image) for image, _ in pairs])), size)
        if method == "TENT":
            optimiser.zero_grad()
            (-scores.softmax(1) * scores.log_softmax(1)).sum(1).mean().backward()
            optimiser.step()
        return list(torch.nn.functional.interpolate(scores.detach(), size, mode="bilinear").argmax(1).numpy())

    return segment


def table_of(segment: Segmenter, pairs: list[Pair], batch: int = BATCH) -> Picture:
    guesses = [guess for first in range(0, len(pairs), batch) for guess in segment(pairs[first : first + batch])]
    return np.asarray(sum(confusions(labels, guess) for (_, labels), guess in zip(pairs, guesses, strict=True)))


def mean_overlap(tables: Iterable[Picture]) -> float:
    return float(np.mean(list(overlap_by_class(np.asarray(sum(tables))).values())))


def run(program: Path, photographs: Path, tests: list[Path], seed: int, frames: int, out: Path) -> int:
    train = read_set(photographs, 150)
    backbone = backbone_for(train)
    probe = Probe(train, [backbone(as_input(image)) for image, _ in train])
    for test in tests:
        print(f"{test.name}: {mean_overlap([table_of(segmenter(backbone, probe, 'none'), read_set(test, 80), 1)]):.1f}")

    folder = out / f"adverse-loop-{seed}-{frames}"
    options = [f"--seed={seed}", f"--stage-frames={frames}", "--set=cameras.0.width=640", "--set=cameras.0.height=360"]
    if status := subprocess.call([program, "generate", "adverse-loop", "--out", folder, *options]):
        return status
    names = [stage[0].stage_name for stage in everstreet.Dataset(folder, "adverse").by_stage()]
    conditions = list(dict.fromkeys(names))
    both = read_set(folder)
    splits = {"adverse": both[: len(both) // 2], "clear": both[len(both) // 2 :]}

    print(f"| weather | adaptation | {' | '.join(conditions)} | all | first half | second half |\n|{'---|' * 9}")
    for split, method in (("clear", "none"), ("adverse", "none"), ("adverse", "batch statistics"), ("adverse", "TENT")):
        segment = segmenter(backbone, probe, method)
        tables = [table_of(segment, splits[split][at * frames : (at + 1) * frames]) for at in range(len(names))]
        by_condition = defaultdict(list)
        for name, table in zip(names, tables, strict=True):
            by_condition[name].append(table)
        groups = [*by_condition.values(), tables, tables[: len(tables) // 2], tables[len(tables) // 2 :]]
        print(f"| {split} | {method} | {' | '.join(f'{mean_overlap(group):.1f}' for group in groups)} |", flush=True)
    return 0
