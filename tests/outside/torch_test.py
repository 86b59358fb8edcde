"""The package's PyTorch datasets and Avalanche benchmark: torch_test.py PROGRAM"""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import torch
from torch.utils.data import DataLoader, DistributedSampler

import everstreet
from everstreet.torch import FrameDataset, FrameStream

SCENARIO = {
    "fps": 1,
    "quality": "fast",
    "cameras": [{"width": 320, "height": 180}],
    "defaults": {
        "frames": 5,
        "objects": {"tree": {"count": [2, 3]}, "car": {"parked": [2, 3]}, "person": {"count": 9}},
    },
    "stages": [{"labelled": ["road", name]} for name in ("tree", "car", "person")],
    "splits": {"train": 1, "test": 1},
}


def stream_as_rank(rank, folder):
    os.environ["GLOO_SOCKET_IFNAME"] = "lo"
    torch.distributed.init_process_group("gloo", f"file://{folder}/group", rank=rank, world_size=2)
    loader = FrameStream(everstreet.Stream(SCENARIO)).loader(batch_size=2, num_workers=2)
    torch.save(list(loader), folder / f"{rank}.pt")
    torch.distributed.destroy_process_group()


class Torch(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        (cls.folder / "s.json").write_text(json.dumps(SCENARIO))
        cls.data = cls.folder / "data"
        subprocess.run([sys.argv[1], "generate", cls.folder / "s.json", "--out", cls.data], check=True)
        cls.stored = FrameDataset(everstreet.Dataset(cls.data))

    def test_an_optimiser_can_be_made_after_a_frame_was_drawn(self):
        draw = "import everstreet; next(everstreet.Stream({'cameras': [{'width': 16, 'height': 16}]}))"
        learn = "import torch; torch.optim.AdamW(torch.nn.Linear(1, 1).parameters())"
        self.assertEqual(subprocess.call([sys.executable, "-c", f"{draw}; {learn}"]), 0)

    def test_two_ranks_of_two_workers_stream_equal_shares_with_no_repeat(self):
        torch.multiprocessing.spawn(stream_as_rank, (self.folder,), nprocs=2)
        for rank in (0, 1):
            batches = torch.load(self.folder / f"{rank}.pt")
            self.assertEqual(sorted(torch.cat([batch["index"] for batch in batches])), list(range(rank, 14, 2)))
            for batch in batches:
                for output in ("rgb", "semantic", "instance", "depth"):
                    self.assertTrue(torch.equal(batch[output][-1], self.stored[batch["index"][-1]][output]))

    def test_stored_frames_are_shared_out_among_forked_or_spawned_workers(self):
        found = []
        for rank, context in enumerate(("fork", "spawn")):
            sampler = DistributedSampler(self.stored, 2, rank, drop_last=True)
            for batch in DataLoader(self.stored, 4, sampler=sampler, num_workers=2, multiprocessing_context=context):
                self.assertEqual(batch["rgb"].shape[1:], (3, 180, 320))
                found += batch["index"].tolist()
        self.assertEqual((len(found), len(set(found))), (14, 14))

    def test_a_strategy_trains_on_the_patches_of_each_stage_in_turn(self):
        from avalanche.training import Replay

        from everstreet.avalanche import benchmark

        made = benchmark(self.data, labels="stage", size_px=16, min_size_px=8)
        self.assertEqual([set(one.classes_in_this_experience) for one in made.train_stream], [{0, 1}, {0, 2}, {0, 3}])
        model = torch.nn.Sequential(torch.nn.Flatten(), torch.nn.Linear(3 * 16 * 16, 5))
        optimizer = torch.optim.SGD(model.parameters(), 0.01)
        strategy = Replay(model=model, optimizer=optimizer, criterion=torch.nn.CrossEntropyLoss(), train_mb_size=8)
        for experience in made.train_stream:
            strategy.train(experience)
        scores = strategy.eval(made.test_stream)
        self.assertEqual(len([name for name in scores if name.startswith("Top1_Acc_Exp")]), 3)

    def test_a_strategy_trains_on_segmentation(self):
        from avalanche.training import Naive

        from everstreet.avalanche import benchmark

        made = benchmark(self.data, "segmentation", train_transform=torch.neg)
        self.assertEqual([len(one.dataset) for one in made.test_stream], [5, 5, 5])
        picture, classes, task = made.train_stream[1].dataset[2]
        self.assertTrue(
            torch.equal(-picture, self.stored[7]["rgb"]) and torch.equal(classes, self.stored[7]["semantic"])
        )
        self.assertEqual(task, 0)
        model = torch.nn.Conv2d(3, 256, 1)
        before = model.weight.clone()
        optimizer = torch.optim.SGD(model.parameters(), 0.01)
        Naive(model=model, optimizer=optimizer, evaluator=None).train(made.train_stream[0])
        self.assertFalse(torch.equal(model.weight, before))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
