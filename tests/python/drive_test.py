"""`Drive` closes the loop, and the Gymnasium environment stands on it."""

import pickle
import tempfile
import unittest
import warnings
from itertools import islice
from pathlib import Path

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

from everstreet import Drive, InputError, RunError, Stream

SMALL = {"quality": "fast", "cameras": [{"width": 64, "height": 36}], "outputs": ["rgb", "semantic", "depth"]}
STREET = SMALL | {"defaults": {"street": {"tiles_to_curve": 40}}, "stages": [{"frames": 3}, {"frames": 3}]}
CITY = SMALL | {"world": {"kind": "city", "blocks": [2, 2]}, "traffic": {"pedestrians": 20, "warmup_s": 5}}
NETWORK = """<net version="1.9">
  <edge id="road" from="a" to="b"><lane id="road_0" index="0" speed="14" length="400" shape="0,0 400,0"/></edge>
  <junction id="a" type="dead_end" x="0" y="0"/><junction id="b" type="dead_end" x="400" y="0"/>
</net>"""
ACTIONS = [(0.05, 1.0), (0.05, 1.0), (), (-0.1, -3.0), ()]


def pose_of(frame):
    return np.array(frame.meta["ego"]["world_from_ego"])


def pixels_of(drive, frame, name):
    return np.isin(frame.semantic, [entry["id"] for entry in drive.classes if entry["name"] == name]).sum()


class Driving(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.drive = cls.enterClassContext(Drive(STREET))

    def setUp(self):
        self.first = self.drive.reset()

    def test_with_no_actions_it_is_the_stream_and_then_goes_on(self):
        self.assertEqual([self.first] + [self.drive.step() for _ in range(5)], list(Stream(STREET)))
        self.assertEqual((self.drive.step().index, self.drive.frame().stage), (6, 1))

    def test_it_blurs_as_the_stream_does_though_it_has_no_next_frame(self):
        blurred = STREET | {"overrides": {"sensor": {"shutter_ms": 100, "readout_ms": 30}}}
        self.drive.set({"sensor.shutter_ms": 100, "sensor.readout_ms": 30})
        frame = self.drive.step()
        np.testing.assert_array_equal(frame.rgb, Stream(blurred)[1].rgb)
        self.assertGreater(np.abs(frame.rgb.astype(int) - Stream(STREET)[1].rgb).mean(), 2)

    def test_an_action_shows_in_the_frame_that_its_step_returns(self):
        speed_mps = self.drive.status.speed_mps
        frame = self.drive.step(steer_rad=0.1, accel_mps2=-2)
        moved = np.linalg.inv(pose_of(self.first)) @ pose_of(frame)
        self.assertAlmostEqual(moved[0, 3], 0.2 * speed_mps - 0.5 * 2 * 0.2**2, delta=0.02)
        self.assertGreater(moved[1, 0], 0.02)
        self.assertAlmostEqual(frame.meta["ego"]["accel_mps2"], -2, delta=1e-3)
        self.assertAlmostEqual(frame.meta["ego"]["steer_rad"], 0.1, delta=1e-3)
        self.assertLess(self.drive.status.advice.steer_rad, 0)

    def test_the_same_actions_give_the_same_frames_in_every_kind_of_world(self):
        file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "road.net.xml"
        file.write_text(NETWORK)
        on_map = SMALL | {"world": {"kind": "network", "file": file}, "traffic": {"vehicles": 3, "pedestrians": 0}}
        for scenario in (STREET, CITY, on_map):
            with Drive(scenario, threads=1) as one, Drive(scenario) as other:
                frames = [one.step(*action) for action in ACTIONS]
                self.assertEqual(frames, [other.step(*action) for action in ACTIONS])
                other.reset()
                self.assertNotEqual(frames[0], other.step())

    def test_a_checkpoint_brings_back_what_followed_it(self):
        self.drive.step(0.05, 1)
        self.drive.set({"objects.car.parked": 1})
        saved_at = self.drive.step(0.05, 1)
        self.drive.set({"weather.rain_mm_h": 20})
        checkpoint = pickle.loads(pickle.dumps(self.drive.save()))
        frames = [self.drive.step(*action) for action in ACTIONS]
        self.drive.reset(5)
        self.assertEqual(self.drive.restore(checkpoint), saved_at)
        self.assertEqual([self.drive.step(*action) for action in ACTIONS], frames)
        with Drive(STREET, seed=99) as other, self.assertRaises(InputError):
            other.restore(checkpoint)

    def test_set_holds_from_the_next_frame_through_later_stages(self):
        self.assertGreater(pixels_of(self.drive, self.first, "building"), 0)
        self.drive.set({"weather.rain_mm_h": 10, "objects.building.present": False})
        self.assertEqual(self.drive.frame(), self.first)
        for frame in (self.drive.step(0, 0) for _ in range(4)):
            self.assertEqual(frame.factors["weather"]["rain_mm_h"], 10)
            self.assertEqual(pixels_of(self.drive, frame, "building"), 0)
            self.assertFalse(frame.meta["cut"])

    def test_setting_another_road_cuts_to_it(self):
        with Drive(CITY) as city:
            for drive in (self.drive, city):
                drive.step(0, 0)
                drive.set({"place": "residential"})
                frames = [drive.step(0, 0) for _ in range(2)]
                self.assertEqual([frame.meta["cut"] for frame in frames], [True, False])
                self.assertEqual(frames[0].factors["place"], "residential")

    def test_a_look_is_from_the_pose_and_changes_nothing(self):
        self.assertEqual(self.drive.look(self.first.world_from_camera).objects, self.first.objects)
        above = np.diag([1.0, -1, -1, 1])
        above[:3, 3] = pose_of(self.first)[:3, 3] + [0, 0, 25]
        seen = self.drive.look(above)
        np.testing.assert_array_equal(seen.world_from_camera, above)
        self.assertAlmostEqual(seen.depth[18, 32], 25, delta=0.05)
        after = self.drive.step(0.1, 1)
        self.drive.reset()
        self.assertEqual(self.drive.step(0.1, 1), after)

    def test_a_collision_names_the_object_and_the_drive_goes_on(self):
        self.drive.set({"objects.car.parked": 4, "objects.car.count": 0})
        classes, touched = {}, []
        for _ in range(25):
            frame = self.drive.step(-0.05, 0)
            classes |= {one["id"]: one["class"] for one in frame.objects}
            touched += frame.meta["ego"]["collisions"]
        self.assertIn("car", [classes.get(one) for one in touched])

    def test_bad_input_leaves_it_as_it_was(self):
        for action in [(np.nan, 0), (0, np.inf), ("left", 0), ([1, 2], 0), (10**400, 0)]:
            self.assertRaises(InputError, self.drive.step, *action)
        for changes in [{"weather.rain": 1}, {"weather.clouds": 1, "light.time": 99}, {"fps": 1}, {"": 1}, "rain"]:
            self.assertRaises(InputError, self.drive.set, changes)
        for pose in [np.eye(3), 2 * np.eye(4), np.full((4, 4), np.nan), np.diag([1, 1, -1, 1]), "here"]:
            self.assertRaises(InputError, self.drive.look, pose)
        self.assertRaises(InputError, self.drive.reset, -1)
        self.assertEqual(self.drive.step(), next(islice(Stream(STREET), 1, None)))

    def test_it_refuses_flow(self):
        with self.assertRaisesRegex(InputError, "flow"):
            Drive(STREET, set={"outputs": ["rgb", "flow"]})

    def test_a_closed_drive_says_so(self):
        with Drive(STREET) as drive:
            pass
        self.assertRaisesRegex(RunError, "closed", drive.step)


class Indexing(unittest.TestCase):
    def test_any_frame_is_the_one_that_iterating_gives(self):
        stages = [{"frames": 2, "labelled": ["road"]}, {"tiles": 1, "labelled": ["building"]}]
        stream = Stream(SMALL | {"fps": 1, "stages": stages, "splits": {"train": 2}}, labels="seen")
        for part in (stream, stream.shard(1, 3)):
            frames = list(part)
            for index in (-len(frames), 1, np.int64(1), len(frames) - 1):
                self.assertEqual(part[index], frames[index])
            for index in (len(frames), -len(frames) - 1, 2**62, 2**70):
                self.assertRaises(IndexError, part.__getitem__, index)
            self.assertEqual([part[-2], part[-1]], frames[-2:])

    def test_a_style_that_an_earlier_stage_has_labelled_stays_seen(self):
        cars = {"car": {"parked": 4, "styles": {"sedan": 1}}}
        stages = [{"frames": 1, "labelled": ["car/sedan"]}, {"frames": 1, "labelled": ["road"]}]
        scenario = SMALL | {"outputs": ["instance"], "defaults": {"objects": cars}, "stages": stages}
        self.assertEqual({one["style"] for one in Stream(scenario, labels="seen")[1].objects}, {"sedan"})

    def test_an_endless_stream_has_no_last_frame(self):
        stream = Stream(STREET, endless=True)
        self.assertEqual((stream[13].sequence, stream[13].index), (2, 1))
        self.assertRaises(IndexError, stream.__getitem__, -1)


class Gymnasium(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.env = cls.enterClassContext(gymnasium.make("everstreet.gym:Drive-v0", scenario=STREET))

    def test_its_checker_has_nothing_to_say(self):
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            check_env(self.env.unwrapped)

    def test_the_expert_earns_its_metres_and_a_replay_gives_the_same_pictures(self):
        _, info = self.env.reset(seed=4)
        start_m, actions, steps = info["distance_m"], [], []
        for _ in range(10):
            actions.append(info["expert_action"])
            steps.append(self.env.step(actions[-1]))
            info = steps[-1][4]
        self.assertGreater(info["distance_m"] - start_m, 5)
        self.assertAlmostEqual(sum(step[1] for step in steps), info["distance_m"] - start_m, delta=0.5)
        np.testing.assert_allclose(steps[-1][0]["route_m"][:2], [[5, 0], [10, 0]], atol=0.5)
        self.env.reset(seed=4)
        for action, step in zip(actions, steps, strict=True):
            np.testing.assert_equal(self.env.step(action), step)

    def test_leaving_the_road_ends_an_episode(self):
        self.env.reset(seed=1)
        self.env.unwrapped.drive.set({"objects.car.present": False})
        for _ in range(25):
            _, reward, is_over, _, info = self.env.step(np.array([-0.3, 0], np.float32))
            if is_over:
                break
        self.assertTrue(is_over and info["off_road"])
        self.assertLessEqual(reward, -50)

    def test_vector_environments_agree_in_one_process_and_in_several(self):
        pictures = []
        for processes in (False, True):
            envs = gymnasium.make_vec("everstreet.gym:Drive-v0", 2, scenario=STREET, processes=processes)
            _, info = envs.reset(seed=0)
            pictures.append(envs.step(info["expert_action"])[0]["rgb"])
            envs.close()
        np.testing.assert_array_equal(*pictures)
        self.assertEqual(pictures[0].shape, (2, 36, 64, 3))
        self.assertFalse(np.array_equal(*pictures[0]))


if __name__ == "__main__":
    unittest.main()
