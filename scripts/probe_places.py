"""Measures how well a linear probe on frozen DINOv2 features tells the places apart."""

import argparse
import json
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import torch
from PIL import Image
from torchvision.transforms.functional import normalize, to_tensor
from transformers import AutoModel

PLACES = ["high_street", "old_town", "downtown", "residential", "industrial", "country_road", "motorway"]
REGIONS = ["europe", "britain", "north_america", "japan"]
FLOOR = 0.9


def draw_frames(program: Path, folder: Path, seed: int, rounds: int) -> list[tuple[Path, int]]:
    """Each frame is a drive of its own. A round has every place in every region."""
    scenario = {
        "seed": seed,
        "boundary": "restart",
        "repeat": rounds,
        "outputs": ["rgb"],
        "cameras": [{"width": 448, "height": 252}],
        "defaults": {"frames": 1, "light": {"time": {"uniform": [8, 16]}}, "weather": {"clouds": {"uniform": [0, 1]}}},
        "stages": [{"place": place, "region": region} for place in PLACES for region in REGIONS],
    }
    folder.with_suffix(".json").write_text(json.dumps(scenario))
    subprocess.run([program, "generate", folder.with_suffix(".json"), "--out", folder], check=True)
    files = sorted(folder.glob("train/000/front/rgb/*.png"))
    return [(file, index // len(REGIONS) % len(PLACES)) for index, file in enumerate(files)]


def features_of(network: torch.nn.Module, frames: list[tuple[Path, int]]) -> tuple[torch.Tensor, torch.Tensor]:
    rows = []
    for file, _ in frames:
        picture = to_tensor(Image.open(file).convert("RGB").reduce(2))
        with torch.no_grad():
            rows.append(network(normalize(picture, [0.485, 0.456, 0.406], [0.229, 0.224, 0.225])[None]).pooler_output)
    return torch.cat(rows), torch.tensor([place for _, place in frames])


def fit_probe(features: torch.Tensor, places: torch.Tensor) -> torch.nn.Linear:
    probe = torch.nn.Linear(features.shape[1], len(PLACES))
    optimiser = torch.optim.Adam(probe.parameters(), lr=0.01, weight_decay=0.01)
    for _ in range(500):
        optimiser.zero_grad()
        torch.nn.functional.cross_entropy(probe(features), places).backward()
        optimiser.step()
    return probe


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/probe-places", description=__doc__)
    parser.add_argument("program", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--seeds", type=int, nargs=2, default=random.sample(range(10**6), 2), help="by default fresh")
    parser.add_argument("--rounds", type=int, default=5, help="of 28 frames, for each seed")
    arguments = parser.parse_args()
    torch.manual_seed(0)
    network = AutoModel.from_pretrained("facebook/dinov2-small").eval()
    with tempfile.TemporaryDirectory() as scratch:
        train, (features, places) = (
            features_of(network, draw_frames(arguments.program, Path(scratch, name), seed, arguments.rounds))
            for name, seed in zip(("train", "test"), arguments.seeds, strict=True)
        )
    named = fit_probe(*train)(features).argmax(dim=1)
    mistakes = Counter((int(true), int(taken)) for true, taken in zip(places, named, strict=True) if true != taken)
    for (true, taken), count in mistakes.most_common():
        print(f"{PLACES[true]} taken for {PLACES[taken]}: {count}")
    right = len(places) - mistakes.total()
    print(f"Seeds {arguments.seeds}: {right} of {len(places)} frames are right, and the floor is {FLOOR:.0%}")
    return 0 if right >= FLOOR * len(places) else 1


if __name__ == "__main__":
    sys.exit(main())
