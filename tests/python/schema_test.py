"""An outside validator, given our JSON Schema, takes the scenarios that we take and refuses mistyped ones."""

import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from jsonschema import Draft7Validator
from ruamel.yaml import YAML

ROOT = Path(__file__).resolve().parents[2]
SCENARIOS = [sys.executable, "-m", "everstreet", "scenarios"]
SCHEMA = json.loads(subprocess.check_output([*SCENARIOS, "--schema"]))


def faults(text):
    return [error.message for error in Draft7Validator(SCHEMA).iter_errors(YAML(typ="safe").load(text))]


def loads(text):
    with tempfile.NamedTemporaryFile("w", suffix=".yaml") as file:
        print(text, file=file, flush=True)
        return subprocess.run([*SCENARIOS, file.name], capture_output=True).returncode == 0


class Schema(unittest.TestCase):
    def test_it_is_a_schema(self):
        Draft7Validator.check_schema(SCHEMA)

    def test_it_takes_every_built_in_scenario(self):
        files = sorted((ROOT / "assets/scenarios").glob("*.yaml"))
        self.assertGreater(len(files), 20)
        for file in files:
            self.assertEqual(faults(file.read_text()), [], file.name)

    def test_it_takes_the_scenarios_of_the_manual_with_their_own_models_and_maps(self):
        for page in ("README.md", "docs/tutorial.md", "docs/recipes.md", "docs/models.md"):
            for text in re.findall(r"```yaml\n(.*?)```", (ROOT / page).read_text(), re.DOTALL):
                self.assertEqual(faults(text), [], page)

    def test_it_agrees_with_the_loader(self):
        for text, is_right in {
            "fps: 5": True,
            "fsp: 5": False,
            "fps: -1": False,
            "outputs: rgb": True,
            "outputs: [rgb, colour]": False,
            "splits: {a: 2, b: {same_drive_as: a}}": True,
            "splits: {a: many}": False,
            "cameras: [{position_m: [0, 0]}]": False,
            "defaults: {place: {choice: [downtown, auto]}}": True,
            "defaults: {place: {uniform: [downtown, motorway]}}": False,
            "defaults: {weather: {clouds: {normal: [0.5, 0.1]}}}": True,
            "defaults: {weather: {clouds: {uniform: [0, 2]}}}": False,
            "defaults: {light: {time: '21:30'}}": True,
            "defaults: {light: {time: '21:70'}}": False,
            "defaults: {objects: {car: {count: [1, {uniform: [2, 4]}]}}}": True,
            "defaults: {objects: {car: {cuont: 1}}}": False,
            "actors: [{name: a, instructions: [{motion: walk, distance_m: 3}]}]": True,
            "actors: [{name: a, instructions: [{motion: walk, distance_m: far}]}]": False,
            "actors: [{instructions: []}]": False,
        }.items():
            self.assertEqual((not faults(text), loads(text)), (is_right, is_right), text)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
