"""The simulator and the co-simulator, from Python."""

import csv
import json
import math
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np

import everstreet
from everstreet import JOINTS, CoSimulator, Drive, Simulation, Stream


def run(person, seconds):
    return [event for _ in range(round(50 * seconds)) for event in person.step(0.02)]


class Bow(everstreet.MotionUnit):
    joints = ("spine",)

    def begin(self, instruction, body):
        self.id, self.angle_deg, self.time_s = instruction["id"], instruction["angle_deg"], 0.0

    def step(self, body, step_s):
        self.time_s += step_s
        body.turn("spine", pitch_deg=-self.angle_deg)
        if self.time_s > 1.99:
            yield self.id, "end"


class HandOnRail(everstreet.Solver):
    def solve(self, body, step_s):
        body.reach("right", body.position_m + np.array([0.2, -0.35, 1.1]))


class Stumble(everstreet.MotionUnit):
    def step(self, body, step_s):
        raise ZeroDivisionError("stumbled")


class InAScenario(unittest.TestCase):
    @staticmethod
    def scenario(angle_deg):
        script = [{"motion": "bow", "angle_deg": angle_deg, "mood": "grave"}, {"motion": "wave", "start": "bow_0:end"}]
        return {
            "fps": 1,
            "quality": "fast",
            "outputs": ["instance", "keypoints"],
            "cameras": [{"width": 160, "height": 90}],
            "stages": [{"frames": 4, "ego": {"speed_mps": 0}}],
            "actors": [{"name": "ann", "at": {"ahead_m": 8, "lateral_m": 0}, "instructions": script}],
        }

    def test_a_unit_of_ones_own_moves_an_actor_in_a_stream_and_in_a_drive(self):
        def nose_height_m(frame):
            return next(one for one in frame.objects if one.get("actor") == "ann")["keypoints_m"][0][2]

        frames = list(Stream(self.scenario(40), motions={"bow": Bow()}))
        self.assertLess(nose_height_m(frames[1]), nose_height_m(frames[0]) - 0.1)
        events = [(event["instruction"], event["event"]) for frame in frames for event in frame.meta["events"]]
        self.assertEqual(events[:3], [("bow_0", "start"), ("bow_0", "end"), ("wave_1", "start")])
        with Drive(self.scenario(40), motions={"bow": Bow}) as drive:
            self.assertEqual([drive.step() for _ in range(3)], frames[1:])
        self.assertEqual(len(Simulation(self.scenario(40), motions={"bow": Bow}).step(3)), len(events))

    def test_what_it_raises_reaches_the_caller(self):
        with self.assertRaisesRegex(ZeroDivisionError, "stumbled"):
            list(Stream(self.scenario(40), motions={"bow": Stumble}))

    def test_a_motion_that_is_missing_or_no_unit_or_built_in_is_refused(self):
        for motions in (None, {"bow": 3}, {"bow": Bow, "wave": Bow}):
            self.assertRaises(everstreet.InputError, Stream, self.scenario(40), motions=motions)


class Traffic(unittest.TestCase):
    def test_it_is_the_drive_that_the_command_simulates(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        options = ["--seconds", "8", "--json", "--trajectories", folder / "t", "--events", folder / "e"]
        report = subprocess.check_output([sys.executable, "-m", "everstreet", "simulate", "jaywalker", *options])
        simulation = Simulation("jaywalker")
        events = simulation.step() + simulation.step(8 - simulation.time_s)
        self.assertEqual((simulation.time_s, simulation.state_hash), (8, json.loads(report)["state_hash"]))

        rows = [row for row in csv.DictReader((folder / "t").read_text().splitlines()) if row["time_s"] == "8"]
        agents = simulation.agents()
        self.assertGreater(len(agents), 5)
        for column in ("id", "x_m", "y_m", "yaw_rad", "speed_mps", "length_m", "width_m"):
            np.testing.assert_allclose(getattr(agents, column), [float(row[column]) for row in rows], atol=1e-3)
        written = [json.loads(line) for line in (folder / "e").read_text().splitlines() if "actor" in line]
        self.assertEqual([event._asdict() for event in events], written)
        self.assertIn(("step_out", "start"), [event[2:] for event in events])


class People(unittest.TestCase):
    def test_instructions_follow_their_conditions(self):
        person = CoSimulator(props={"box": {"position_m": [0.5, 0, 0]}})
        person.assign(id="take", motion="grasp", prop="box", start="door:open")
        person.assign({"id": "go", "start": "take:end", "instructions": [{"motion": "walk", "distance_m": 3}]})
        self.assertEqual(run(person, 1), [])
        person.notify("door", "open")
        events = [event[1:] for event in run(person, 10)]
        self.assertLess(events.index(("take", "end")), events.index(("go", "end")))
        self.assertAlmostEqual(person.body.position_m[0], 3, delta=0.2)
        self.assertGreater(person.props["box"][0], 2.5)

    def test_a_unit_in_python_merges_with_the_walk_and_is_in_checkpoints(self):
        person = CoSimulator()
        person.add_unit("bow", Bow())
        person.assign(id="go", motion="walk")
        person.assign(id="bow", motion="bow", angle_deg=20, start="go:start + 1")
        run(person, 2)
        w = person.body.turns[JOINTS.index("spine"), 0]
        self.assertAlmostEqual(math.degrees(2 * math.acos(w)), 20, delta=0.5)
        self.assertGreater(person.body.speed_mps, 1)

        saved = person.save()
        first = run(person, 2), person.body.joints_m.tolist()
        self.assertAlmostEqual(person.time_of("bow", "end"), 3, delta=0.05)
        person.restore(saved)
        self.assertEqual((run(person, 2), person.body.joints_m.tolist()), first)

    def test_a_solver_in_python_has_the_last_word(self):
        person = CoSimulator()
        person.add_solver(HandOnRail())
        person.assign(motion="walk")
        run(person, 2)
        np.testing.assert_allclose(person.body.palm_m("right") - person.body.position_m, [0.2, -0.35, 1.1], atol=0.01)

    def test_mistakes_are_named(self):
        person = CoSimulator()
        for keys, message in (
            ({"motion": "wlak"}, "walk"),
            ({"motion": "walk", "distance": 1}, "distance_m"),
            ({"motion": "walk", "start": "a:"}, "start: 'a:' is malformed"),
            ({"motion": "walk", "distance_m": {"uniform": [1, 2]}}, "drawn"),
        ):
            self.assertRaisesRegex(everstreet.InputError, message, person.assign, keys)
        person.add_unit("bow", Bow())
        person.assign(motion="bow")
        self.assertRaisesRegex(KeyError, "angle_deg", person.step)


if __name__ == "__main__":
    unittest.main()
