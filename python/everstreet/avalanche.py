"""A dataset as an Avalanche benchmark."""

import os
from collections.abc import Callable, Sequence
from typing import Any, Literal

import torch
from avalanche.benchmarks import benchmark_from_datasets, with_classes_timeline
from avalanche.benchmarks.utils import AvalancheDataset, DataAttribute
from avalanche.benchmarks.utils.transform_groups import TransformGroups

from everstreet._engine import InputError
from everstreet.dataset import PATCH_CLASSES, Dataset
from everstreet.frame import Frame, Labels
from everstreet.torch import FrameDataset, to_tensors


class _Patches:
    def __init__(self, stage: Dataset, classes: Sequence[str], size_px: int, min_size_px: int) -> None:
        self.pictures, labels = stage.patches(classes, size_px, min_size_px)
        self.targets = labels.tolist()

    def __len__(self) -> int:
        return len(self.targets)

    def __getitem__(self, place: int) -> tuple[Any, int]:
        return torch.from_numpy(self.pictures[place]).permute(2, 0, 1) / 255, self.targets[place]


def _picture_and_classes(frame: Frame) -> tuple[Any, Any]:
    sample = to_tensors(frame)
    return sample["rgb"], sample["semantic"]


def benchmark(
    folder: str | os.PathLike[str],
    task: Literal["patches", "segmentation"] = "patches",
    *,
    train_split: str = "train",
    test_split: str = "test",
    labels: Labels = "all",
    classes: Sequence[str] = PATCH_CLASSES,
    size_px: int = 64,
    min_size_px: int = 32,
    train_transform: Callable[[Any], Any] | None = None,
    eval_transform: Callable[[Any], Any] | None = None,
) -> Any:
    """Its `train_stream` and `test_stream` have an experience for each stage as played, in order.

    A sample is a picture, its label and the task label 0. `classes` and the sizes are for `Dataset.patches`, whose
    crops are held in memory. The transforms are given the picture, as a tensor.
    """
    if task not in ("patches", "segmentation"):
        raise InputError(f"task: expected patches or segmentation, not {task!r}")

    def experience(stage: Dataset, group: str) -> Any:
        samples = (
            _Patches(stage, classes, size_px, min_size_px)
            if task == "patches"
            else FrameDataset(stage, _picture_and_classes)
        )
        attributes = [DataAttribute([0] * len(samples), "targets_task_labels", use_in_getitem=True)]
        if isinstance(samples, _Patches):
            attributes.append(DataAttribute(samples.targets, "targets"))
        transforms = TransformGroups({"train": (train_transform, None), "eval": (eval_transform, None)}, group)
        return AvalancheDataset([samples], data_attributes=attributes, transform_groups=transforms)

    def experiences(split: str, group: str) -> list[Any]:
        frames = Dataset(folder, split, labels=labels, outputs=[] if task == "patches" else ["rgb", "semantic"])
        return [experience(stage, group) for stage in frames.by_stage()]

    made = benchmark_from_datasets(train=experiences(train_split, "train"), test=experiences(test_split, "eval"))
    made = with_classes_timeline(made) if task == "patches" else made
    for stream in made.streams.values():
        for one in stream:
            one.task_label, one.task_labels = 0, [0]
    return made
