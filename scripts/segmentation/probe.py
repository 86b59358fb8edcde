"""A small head on a frozen network. ResNet-18 feels texture and colour, and DINOv2 mostly shape and context."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
import timm
import torch
from torch.nn import functional
from transformers import AutoModel

from segmentation.sets import GROUPS, HEIGHT, IGNORE, Pair, Picture, pixel_counts

NETWORKS = ("resnet", "dino")
PIXELS_PER_IMAGE, STEPS, FITS, DINO_PATCH_PX = 1000, 500, 3, 14

Maps = list[Any]  # One image's features, as tensors of several sizes.


@cache
def network(name: str) -> Callable[[Any], Maps]:
    if name == "resnet":
        resnet: Callable[[Any], Maps] = timm.create_model(
            "resnet18.a1_in1k", pretrained=True, features_only=True, out_indices=(2, 3, 4)
        ).eval()
        return resnet
    model = AutoModel.from_pretrained("facebook/dinov2-small").eval()

    def patches(image: Any) -> Maps:
        rows, columns = (round(side / DINO_PATCH_PX) for side in image.shape[2:])
        image = functional.interpolate(image, (rows * DINO_PATCH_PX, columns * DINO_PATCH_PX), mode="bilinear")
        return [model(pixel_values=image).last_hidden_state[:, 1:].transpose(1, 2).reshape(1, -1, rows, columns)]

    return patches


def as_input(image: Picture) -> Any:
    plain = (image / 255 - (0.485, 0.456, 0.406)) / (0.229, 0.224, 0.225)
    return torch.tensor(plain).float().permute(2, 0, 1)[None]


def feature_maps(name: str, image: Picture) -> Maps:
    with torch.no_grad():
        return [one.half() for one in network(name)(as_input(image))]


def sample_pixels(pairs: list[Pair], features: list[Maps]) -> tuple[Any, Any]:
    """Features and groups of pixels that are drawn by the square root of each class's share."""
    random, inputs, targets = np.random.default_rng(0), [], []
    counts = pixel_counts(pairs)
    weight = np.where(np.arange(256) == IGNORE, 0, np.maximum(counts, 1) ** -0.5)
    mean_weight = (weight * counts).sum() / len(pairs)
    for (_, labels), maps in zip(pairs, features, strict=True):
        rows, columns = np.nonzero(random.random(labels.shape) < weight[labels] * PIXELS_PER_IMAGE / mean_weight)
        at = torch.tensor(np.stack([(columns + 0.5) / labels.shape[1], (rows + 0.5) / HEIGHT], -1) * 2 - 1).float()
        found = [
            functional.grid_sample(m.float(), at[None, None], padding_mode="border", align_corners=False) for m in maps
        ]
        inputs.append(torch.cat(found, 1)[0, :, 0].T)
        targets.append(torch.tensor(labels[rows, columns]).long())
    return torch.cat(inputs), torch.cat(targets)


class Probe:
    """Three heads, fitted with no augmentation, whose scores are added."""

    def __init__(self, pairs: list[Pair], features: list[Maps]) -> None:
        inputs, targets = sample_pixels(pairs, features)
        self.mean, self.spread = inputs.mean(0), inputs.std(0) + 0.1 * inputs.std()
        inputs.sub_(self.mean).div_(self.spread)
        self.heads = [self._fit(seed, inputs, targets) for seed in range(FITS)]

    @staticmethod
    def _fit(seed: int, inputs: Any, targets: Any) -> Any:
        torch.manual_seed(seed)
        nn = torch.nn
        head = nn.Sequential(nn.Dropout(0.2), nn.Linear(inputs.shape[1], 128), nn.ReLU(), nn.Linear(128, len(GROUPS)))
        optimiser = torch.optim.AdamW(head.parameters(), weight_decay=0.05)
        rate = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=STEPS)
        for batch in torch.randint(len(inputs), (STEPS, 512)):
            optimiser.zero_grad()
            functional.cross_entropy(head(inputs[batch]), targets[batch]).backward()
            optimiser.step()
            rate.step()
        return head.eval().requires_grad_(False)

    def scores(self, maps: Maps, size: tuple[int, ...]) -> Any:
        """For each group, at an eighth of the image's size."""
        cells = torch.cat(
            [functional.interpolate(m.float(), (size[0] // 8, size[1] // 8), mode="bilinear") for m in maps], 1
        )
        cells = (cells.permute(0, 2, 3, 1) - self.mean) / self.spread
        return torch.stack([head(cells) for head in self.heads]).sum(0).permute(0, 3, 1, 2)

    def guess(self, maps: Maps, size: tuple[int, ...]) -> Picture:
        with torch.no_grad():
            groups: Picture = (
                functional.interpolate(self.scores(maps, size), size, mode="bilinear")[0].max(0).indices.numpy()
            )
        return groups
