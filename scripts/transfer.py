"""Scores street images by what they teach: it fits a segmenter on them, and tests it on photographs.

A set is one of our datasets with `rgb` and `semantic`; a folder with images/ and labels/, in Cityscapes' train ids; or
Cityscapes' own folder, whose `val` is read, or one split under its leftImg8bit/. docs/realism.md has the method.
"""

import argparse
import json
import secrets
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image
from segmentation.probe import NETWORKS, Maps, Probe, feature_maps
from segmentation.sets import GROUPS, IGNORE, Pair, Picture, confusions, overlap_by_class, pixel_counts, read_set

COLOURS = np.array(
    [
        (128, 64, 128),
        (244, 35, 232),
        (70, 70, 70),
        (190, 153, 153),
        (153, 153, 153),
        (220, 220, 0),
        (107, 142, 35),
        (70, 130, 180),
        (220, 20, 60),
        (255, 120, 0),
        (0, 0, 142),
    ],
    np.uint8,
)
SHEET_CELL_PX, SHEET_COLUMNS = (400, 240), 4


def draw_set(arguments: argparse.Namespace, seed: int) -> list[Pair]:
    """The first sequence of the scenario's first split."""
    with tempfile.TemporaryDirectory() as folder:
        changes = [f"--set={change}" for change in ("outputs=[rgb,semantic]", *arguments.set)]
        command = [arguments.program, "generate", arguments.source, f"--seed={seed}", "--set=splits={train: 1}"]
        if status := subprocess.call([*command, *changes, "--out", folder], stdout=sys.stderr):
            raise SystemExit(status)
        return read_set(Path(folder), arguments.train_images)


def error_strip(pairs: list[Pair], guesses: list[Picture]) -> Picture:
    """Some photographs, and under each what was seen in it. What was right is dimmed."""
    columns = []
    for index in np.linspace(0, len(pairs) - 1, SHEET_COLUMNS).astype(int):
        (image, labels), guess = pairs[index], guesses[index]
        is_wrong = (guess != labels) & (labels != IGNORE)
        seen = np.where(is_wrong[..., None], COLOURS[guess], COLOURS[guess] // 4 + image // 4)
        columns.append(np.vstack([np.asarray(Image.fromarray(one).resize(SHEET_CELL_PX)) for one in (image, seen)]))
    return np.hstack(columns)


def worst_confusions(table: Picture) -> str:
    """Those that cost the most points of overlap, in both of their classes together."""
    union = np.maximum(table.sum(0) + table.sum(1) - table.diagonal(), 0.0005 * table.sum())
    cost = table * (1 - np.eye(len(table))) * (1 / union[:, None] + 1 / union[None])
    names = list(GROUPS)
    worst = (divmod(place, len(table)) for place in np.argsort(-cost, axis=None)[:3])
    return ", ".join(f"{names[true]} as {names[seen]}" for true, seen in worst)


class Scorer:
    def __init__(self, tests: dict[str, list[Pair]], networks: list[str]) -> None:
        self.tests = tests
        self.features: dict[str, dict[str, list[Maps]]] = {
            network: {name: [feature_maps(network, image) for image, _ in pairs] for name, pairs in tests.items()}
            for network in networks
        }
        self.strips: list[Picture] = []

    def __call__(self, train: list[Pair]) -> dict[str, dict[str, float]]:
        """Each class's overlap, by network and set."""
        shares = 100 * pixel_counts(train) / pixel_counts(train).sum()
        print(f"{len(train)} images; % of pixels:", *(f"{name} {shares[at]:.2f}" for at, name in enumerate(GROUPS)))
        found, self.strips = {}, []
        for network, features in self.features.items():
            probe = Probe(train, [feature_maps(network, image) for image, _ in train])
            for name, pairs in self.tests.items():
                guesses = [probe.guess(maps, pair[1].shape) for maps, pair in zip(features[name], pairs, strict=True)]
                table = np.sum([confusions(pair[1], guess) for pair, guess in zip(pairs, guesses, strict=True)], axis=0)
                found[f"{network}/{name}"] = by_class = overlap_by_class(table)
                figures = " ".join(f"{group} {value:.0f}" for group, value in by_class.items())
                print(
                    f"{network} on {name}: {np.mean(list(by_class.values())):.1f}; {figures}; {worst_confusions(table)}"
                )
                self.strips.append(error_strip(pairs, guesses))
        return found


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/transfer", description=__doc__)
    parser.add_argument("program", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("source", help="a scenario, or a set")
    parser.add_argument("--test", type=Path, nargs="+", required=True, help="sets of photographs")
    parser.add_argument("--seeds", type=int, nargs="+", help="for a scenario; by default three fresh ones")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="changes the scenario")
    parser.add_argument("--train-images", type=int, default=150)
    parser.add_argument("--test-images", type=int, default=80, help="of each set")
    parser.add_argument("--add", type=Path, help="a set of photographs to train on as well")
    parser.add_argument("--add-images", type=int, default=15)
    parser.add_argument("--networks", nargs="+", choices=NETWORKS, default=list(NETWORKS))
    parser.add_argument("--sheet", type=Path, help="a picture of the errors after the last seed")
    parser.add_argument("--json", type=Path, help="a file for every class's figure")
    arguments = parser.parse_args()
    is_set = Path(arguments.source).is_dir()
    if is_set and (arguments.seeds or arguments.set):
        parser.error("--seeds and --set need a scenario, and this is a folder")
    if min(arguments.train_images, arguments.test_images, arguments.add_images) < 1:
        parser.error("a count of images must be at least 1")

    added = read_set(arguments.add, arguments.add_images) if arguments.add else []
    scorer = Scorer({str(root): read_set(root, arguments.test_images) for root in arguments.test}, arguments.networks)
    if is_set:
        runs = [scorer(read_set(Path(arguments.source), arguments.train_images) + added)]
    else:
        seeds = arguments.seeds or [secrets.randbelow(1_000_000) for _ in range(3)]
        print("Seeds:", *seeds, flush=True)
        runs = [scorer(draw_set(arguments, seed) + added) for seed in seeds]
    scores = [np.mean([np.mean(list(by_class.values())) for by_class in run.values()]) for run in runs]
    print(f"Score: {np.mean(scores):.1f}", f"({min(scores):.1f} to {max(scores):.1f})" if len(runs) > 1 else "")
    if arguments.sheet:
        Image.fromarray(np.vstack(scorer.strips)).save(arguments.sheet)
    if arguments.json:
        arguments.json.write_text(json.dumps(runs))
    return 0


if __name__ == "__main__":
    sys.exit(main())
