"""Frames as PyTorch datasets."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

import torch
from torch.utils import data

from everstreet.dataset import Dataset
from everstreet.frame import Frame
from everstreet.stream import Stream

Transform = Callable[[Frame], Any]


def to_tensors(frame: Frame) -> dict[str, Any]:
    """The first camera's images, with `sequence`, `index` and `stage`.

    Channels come first, colours are floats from 0 to 1, and labels are int64.
    """
    sample: dict[str, Any] = {"sequence": frame.sequence, "index": frame.index, "stage": frame.stage}
    for name in frame.images:
        image = getattr(frame, name)
        tensor = torch.from_numpy(image.astype("int64") if name in ("semantic", "instance") else image)
        tensor = tensor.permute(2, 0, 1) if tensor.ndim == 3 else tensor
        sample[name] = tensor / 255 if name in ("rgb", "albedo") else tensor
    if "flow" in sample:
        sample["flow_valid"] = torch.from_numpy(frame.flow_valid)
    return sample


class FrameDataset(data.Dataset):  # type: ignore[misc]
    """Map-style, over frames on disk. Any kind of worker and sampler may be used."""

    def __init__(self, dataset: Dataset, transform: Transform = to_tensors) -> None:
        self.dataset, self.transform = dataset, transform

    def __len__(self) -> int:
        return len(self.dataset)

    def __getitem__(self, place: int) -> Any:
        return self.transform(self.dataset[place])


class FrameStream(data.IterableDataset):  # type: ignore[misc]
    """Iterable, over frames as they are drawn. Ranks, and then their workers, take frames in turn.

    `rank` and `world_size` are by default those of torch.distributed. So that no rank waits for ever for another, all
    get the same number of frames, which leaves out up to `world_size - 1` at the end.
    """

    def __init__(
        self,
        stream: Stream,
        transform: Transform = to_tensors,
        *,
        rank: int | None = None,
        world_size: int | None = None,
    ) -> None:
        is_distributed = torch.distributed.is_available() and torch.distributed.is_initialized()
        if rank is None:
            rank = torch.distributed.get_rank() if is_distributed else 0
        if world_size is None:
            world_size = torch.distributed.get_world_size() if is_distributed else 1
        total = stream.frame_count() if world_size > 1 else None
        self.stream, self.transform = stream.shard(rank, world_size), transform
        self._frames_per_rank = None if total is None else total // world_size

    def __iter__(self) -> Iterator[Any]:
        worker = data.get_worker_info()
        index, count = (worker.id, worker.num_workers) if worker else (0, 1)
        most = None if self._frames_per_rank is None else len(range(index, self._frames_per_rank, count))
        return map(self.transform, islice(self.stream.shard(index, count), most))

    def loader(self, **options: Any) -> Any:
        """A DataLoader with these options, whose workers are spawned."""
        if options.get("num_workers"):
            options.setdefault("multiprocessing_context", "spawn")
        return data.DataLoader(self, **options)
