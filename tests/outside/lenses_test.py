"""OpenCV projects our keypoints, and Embree casts OpenCV's rays at `snapshot`'s scene: lenses_test.py PROGRAM"""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import cv2
import numpy as np
import pygltflib
from embreex import rtcore_scene
from embreex.mesh_construction import TriangleMesh
from scipy.ndimage import map_coordinates
from scipy.spatial.transform import Rotation

PROGRAM = sys.argv.pop(1)
FRAME = 1
CAMERAS = [
    {
        "name": "fish",
        "lens": "fisheye",
        "width": 640,
        "height": 480,
        "intrinsics": [150, 152, 322.3, 236.8],
        "distortion": [0.06, 0.012, -0.003, 0.0002],
        "rotation_deg": [-35, -8, 3],
    },
    {
        "name": "bent",
        "width": 640,
        "height": 360,
        "intrinsics": [420, 415, 316.2, 183.9],
        "distortion": [-0.32, 0.12, 0.0015, -0.002, -0.015],
    },
    {"name": "round", "lens": "equirectangular", "width": 800, "height": 400},
]
SCENARIO = {
    "seed": 3,
    "outputs": ["semantic", "instance", "depth", "keypoints"],
    "encoding": {"depth": "npy"},
    "cameras": CAMERAS,
    "lidars": [{"spin_hz": 0, "noise_m": 0}],
    "stages": [{"frames": FRAME + 1, "objects": {"car": {"parked": [2, 3]}, "person": {"count": [8, 10]}}}],
}
Z_UP = np.array([[1, 0, 0], [0, 0, -1], [0, 1, 0]])


def fisheye_pixels(points, meta):
    """OpenCV takes a point's angle from x / z, and so knows none past 90 degrees. A lens whose coefficients grow by
    the powers of 4, and whose focal lengths are doubled, has at half the angle what this one has at the whole."""
    halfway = points / np.linalg.norm(points, axis=1, keepdims=True) + [0, 0, 1]
    matrix = np.array(meta["K"]) * [2, 2, 1]
    coefficients = np.array(meta["distortion"]) * 4.0 ** np.arange(1, 5)
    return cv2.fisheye.projectPoints(halfway[None], np.zeros(3), np.zeros(3), matrix, coefficients)[0][0]


def fisheye_rays(pixels, meta):
    matrix = np.array(meta["K"]) * [2, 2, 1]
    coefficients = np.array(meta["distortion"]) * 4.0 ** np.arange(1, 5)
    flat = cv2.fisheye.undistortPoints(pixels[None], matrix, coefficients)[0]
    squared = (flat**2).sum(axis=1, keepdims=True)
    return np.hstack([2 * flat, 1 - squared]) / (1 + squared)


def pixels_of(points, meta):
    matrix, coefficients = np.array(meta["K"], float), np.array(meta["distortion"], float)
    if meta["lens"] == "pinhole":
        return cv2.projectPoints(points, np.zeros(3), np.zeros(3), matrix, coefficients)[0][:, 0]
    if meta["lens"] == "fisheye":
        plainly = cv2.fisheye.projectPoints(points[None], np.zeros(3), np.zeros(3), matrix, coefficients)[0][0]
        return np.where(points[:, 2:] > 0, plainly, fisheye_pixels(points, meta))
    x, y, z = points.T
    return np.stack([np.arctan2(x, z), np.arctan2(y, np.hypot(x, z)), np.ones_like(x)], axis=1) @ matrix[:2].T


def rays_of(pixels, meta):
    """Each has a depth of 1."""
    matrix = np.array(meta["K"], float)
    if meta["lens"] == "fisheye":
        return fisheye_rays(pixels, meta)
    if meta["lens"] == "pinhole":
        until = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 200, 1e-7)
        flat = cv2.undistortPoints(pixels[:, None], matrix, np.array(meta["distortion"]), criteria=until)[:, 0]
        return np.hstack([flat, np.ones((len(flat), 1))])
    across, down = ((pixels - matrix[:2, 2]) / matrix.diagonal()[:2]).T
    return np.stack([np.cos(down) * np.sin(across), np.sin(down), np.cos(down) * np.cos(across)], axis=1)


class Scene:
    """A glTF file's triangles round an eye, with the class of each."""

    def __init__(self, file, eye_m):
        self.gltf = pygltflib.GLTF2().load(file)
        self.blob = self.gltf.binary_blob()
        corners, uvs, materials = [], [], []
        for node in (node for node in self.gltf.nodes if node.mesh is not None):
            for primitive in self.gltf.meshes[node.mesh].primitives:
                indices = self.numbers(primitive.indices, np.uint32).reshape(-1, 3)
                own_m = self.numbers(primitive.attributes.POSITION, np.float32).reshape(-1, 3).astype(float)
                corners.append(((Rotation.from_quat(node.rotation).apply(own_m) + node.translation) @ Z_UP.T)[indices])
                uvs.append(self.numbers(primitive.attributes.TEXCOORD_0, np.float32).reshape(-1, 2)[indices])
                materials.append(np.full(len(indices), primitive.material))
        self.corners_m = np.concatenate(corners) - eye_m
        self.uvs, self.materials = np.concatenate(uvs), np.concatenate(materials)
        a, b, c = self.corners_m.transpose(1, 0, 2)
        is_two_sided = np.array([material.doubleSided for material in self.gltf.materials])[self.materials]
        shown = is_two_sided | ((np.cross(b - a, c - a) * a).sum(axis=1) < 0)
        self.corners_m, self.uvs, self.materials = self.corners_m[shown], self.uvs[shown], self.materials[shown]
        self.embree = rtcore_scene.EmbreeScene(robust=True)
        TriangleMesh(self.embree, self.corners_m.astype(np.float32))

    def bytes_of(self, number):
        view = self.gltf.bufferViews[number]
        return self.blob[view.byteOffset : view.byteOffset + view.byteLength]

    def numbers(self, accessor, kind):
        return np.frombuffer(self.bytes_of(self.gltf.accessors[accessor].bufferView), kind)

    def is_hole(self, triangles, u, v):
        uvs = np.einsum("nk,nkc->nc", np.stack([1 - u - v, u, v], axis=1), self.uvs[triangles])
        holes = np.zeros(len(triangles), bool)
        for number in np.unique(self.materials[triangles]):
            material = self.gltf.materials[number]
            if material.alphaMode != "MASK":
                continue
            image = self.gltf.images[self.gltf.textures[material.pbrMetallicRoughness.baseColorTexture.index].source]
            alpha = cv2.imdecode(np.frombuffer(self.bytes_of(image.bufferView), np.uint8), cv2.IMREAD_UNCHANGED)[..., 3]
            own = self.materials[triangles] == number
            texels = uvs[own][:, ::-1] * alpha.shape - 0.5
            holes[own] = map_coordinates(alpha / 255, texels.T, order=1, mode="grid-wrap") < 0.5
        return holes

    def cast(self, rays):
        """Each ray's depth and class name."""
        depths_m, names = np.zeros(len(rays)), np.full(len(rays), "sky", object)
        material_names = np.array([material.name for material in self.gltf.materials], object)
        going = np.arange(len(rays))
        while len(going) > 0:
            starts_m = rays[going] * depths_m[going, None]
            hits = self.embree.run(starts_m.astype(np.float32), rays[going].astype(np.float32), output=1)
            met = hits["primID"] >= 0
            depths_m[going[~met]] = 0
            going, triangles = going[met], hits["primID"][met]
            holes = self.is_hole(triangles, hits["u"][met], hits["v"][met])
            depths_m[going] += hits["tfar"][met] + holes * 1e-4 * (1 + depths_m[going])
            names[going[~holes]] = material_names[self.materials[triangles[~holes]]]
            going = going[holes]
        return depths_m, names


class Lenses(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        (cls.folder / "rig.json").write_text(json.dumps(SCENARIO))
        subprocess.run([PROGRAM, "generate", cls.folder / "rig.json", "--out", cls.folder / "data"], check=True)

    def file(self, camera, output, suffix):
        return self.folder / "data/train/000" / camera / output / f"{FRAME:06}{suffix}"

    def test_opencv_puts_the_keypoints_where_they_are(self):
        for camera in (camera["name"] for camera in CAMERAS):
            meta = json.loads(self.file(camera, "meta", ".json").read_text())
            people = [one for one in meta["objects"] if "keypoints" in one]
            stored = np.concatenate([one["keypoints"] for one in people])
            world_m = np.concatenate([one["keypoints_m"] for one in people])[stored[:, 2] > 0]
            pose = np.array(meta["world_from_camera"])
            errors_px = pixels_of((world_m - pose[:3, 3]) @ pose[:3, :3], meta) - stored[stored[:, 2] > 0, :2]
            worst_px = np.linalg.norm(errors_px, axis=1).max()
            print(f"{camera}: {len(world_m)} keypoints, within {worst_px:.4f} px")
            self.assertGreater(len(world_m), 100)
            self.assertLess(worst_px, 0.05)

    def test_embree_finds_each_pixels_depth_and_class(self):
        classes = json.loads((self.folder / "data/classes.json").read_text())
        names = {one["id"]: one["name"] for one in classes}
        for camera in (camera["name"] for camera in CAMERAS):
            command = [PROGRAM, "snapshot", self.folder / "rig.json", "--all-round", "--camera", camera]
            subprocess.run([*command, "--frame", str(FRAME), "--out", self.folder / "scene.glb"], check=True)
            meta = json.loads(self.file(camera, "meta", ".json").read_text())
            semantic = cv2.imread(str(self.file(camera, "semantic", ".png")), cv2.IMREAD_UNCHANGED)
            rows, columns = np.nonzero(semantic)
            rays = rays_of(np.stack([columns, rows], axis=1).astype(float), meta)
            if camera == "fish":
                self.assertAlmostEqual(np.degrees(np.arccos(rays[:, 2].min())), 110, delta=0.01)
            else:
                self.assertEqual(len(rays), semantic.size)

            pose = np.array(meta["world_from_camera"])
            scene = Scene(self.folder / "scene.glb", pose[:3, 3])
            depths_m, found = scene.cast(rays @ pose[:3, :3].T)
            ours = np.array([names[number] for number in semantic[rows, columns]], object)
            agree = (ours == found) & (
                np.abs(np.load(self.file(camera, "depth", ".npy"))[rows, columns] - depths_m) < 0.02
            )
            print(f"{camera}: {100 * agree.mean():.3f}% of {len(rays)} pixels agree")
            self.assertGreaterEqual(agree.mean(), 0.995)
            behind = (scene.corners_m[:, 0] @ pose[:3, 2] < -30) & (scene.corners_m[:, 0, 2] > 3)
            self.assertGreater(behind.sum(), 500)

    def test_embree_finds_each_of_a_lidars_returns_and_no_more(self):
        command = [PROGRAM, "snapshot", self.folder / "rig.json", "--all-round", "--frame", str(FRAME)]
        subprocess.run([*command, "--out", self.folder / "scene.glb"], check=True)
        names = {one["id"]: one["name"] for one in json.loads((self.folder / "data/classes.json").read_text())}
        pose = np.array(json.loads(self.file("top", "meta", ".json").read_text())["world_from_lidar"])
        points = np.fromfile(self.file("top", "points", ".bin"), np.float32).reshape(-1, 4)[:, :3]
        labels = np.fromfile(self.file("top", "labels", ".label"), np.uint32) & 0xFFFF
        rings = np.fromfile(self.file("top", "beams", ".bin"), np.float32)[::2].astype(int)
        steps = ((np.pi - np.arctan2(points[:, 1], points[:, 0])) / (2 * np.pi) * 2048).astype(int)
        ours_m, ours = np.zeros((64, 2048)), np.full((64, 2048), "sky", object)
        ours_m[rings, steps], ours[rings, steps] = np.linalg.norm(points, axis=1), [names[one] for one in labels]

        left, up = np.meshgrid(np.pi - (np.arange(2048) + 0.5) / 1024 * np.pi, np.radians(np.linspace(-24.8, 2, 64)))
        rays = np.stack([np.cos(up) * np.cos(left), np.cos(up) * np.sin(left), np.sin(up)], axis=-1).reshape(-1, 3)
        ranges_m, found = Scene(self.folder / "scene.glb", pose[:3, 3]).cast(rays @ pose[:3, :3].T)
        found[ranges_m > 120], ranges_m[ranges_m > 120] = "sky", 0
        agree = ((ours.ravel() == found) & (np.abs(ours_m.ravel() - ranges_m) < 0.02))[ranges_m + ours_m.ravel() > 0]
        print(f"top: {100 * agree.mean():.3f}% of {len(agree)} returns agree")
        self.assertGreater(len(points), 100_000)
        self.assertGreaterEqual(agree.mean(), 0.995)


if __name__ == "__main__":
    unittest.main()
