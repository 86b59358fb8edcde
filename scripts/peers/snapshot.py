"""Reads a file of `everstreet snapshot` into arrays, in the world with z up, from the camera's foot."""

import io
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pygltflib
from numpy.typing import NDArray
from PIL import Image
from scipy.spatial.transform import Rotation

Array = NDArray[Any]
Z_UP = np.array([[1, 0, 0], [0, 0, -1], [0, 1, 0]])
SKY = (0.53, 0.68, 0.86)


class Part(NamedTuple):
    number: int  # Of its object, from 1.
    positions_m: Array
    normals: Array
    colors: Array
    uvs: Array
    indices: Array
    texture: int | None
    is_two_sided: bool
    is_cutout: bool


class Pictures(NamedTuple):
    color: Array  # Blue first, as OpenCV writes it.
    depth: Array
    ids: Array


def depth_steps(buffer: Array, near_m: float, far_m: float) -> Array:
    """From OpenGL's depth buffer to 256ths of a metre, with 0 beyond their range."""
    steps = np.float32(256 * near_m * far_m) / (np.float32(far_m) - np.float32(far_m - near_m) * buffer)
    steps[steps > 65535] = 0
    return steps.astype(np.uint16)


class Snapshot:
    def __init__(self, file: Path) -> None:
        self.file = file
        self.gltf = gltf = pygltflib.GLTF2().load(file)
        self._bytes = memoryview(gltf.binary_blob())
        (eye,) = [node for node in gltf.nodes if node.camera is not None]
        (sun,) = [node for node in gltf.nodes if node.extensions]
        camera = gltf.cameras[eye.camera]
        self.size: tuple[int, int] = camera.extras["width"], camera.extras["height"]
        self.fov_y_deg = float(np.degrees(camera.perspective.yfov))
        self.origin_m = Z_UP @ eye.translation * [1, 1, 0]
        self.eye_m = Z_UP @ eye.translation - self.origin_m
        self.up, self.forward = self._turn(eye)[:, 1], -self._turn(eye)[:, 2]
        self.to_sun = self._turn(sun)[:, 2]
        self.textures = [
            Image.open(io.BytesIO(self._view(gltf.images[one.source].bufferView))) for one in gltf.textures
        ]
        self.nodes = [node for node in gltf.nodes if node.mesh is not None]
        self.parts = [
            self._part(number, node, primitive)
            for number, node in enumerate(self.nodes, 1)
            for primitive in gltf.meshes[node.mesh].primitives
        ]

    @staticmethod
    def _turn(node: Any) -> Array:
        return np.asarray(Z_UP @ Rotation.from_quat(node.rotation).as_matrix())

    def _view(self, number: int) -> memoryview:
        view = self.gltf.bufferViews[number]
        return self._bytes[view.byteOffset : view.byteOffset + view.byteLength]

    def _array(self, number: int) -> Array:
        accessor = self.gltf.accessors[number]
        kind = np.float32 if accessor.componentType == pygltflib.FLOAT else np.uint32
        return np.frombuffer(self._view(accessor.bufferView), kind).reshape(accessor.count, -1)

    def _part(self, number: int, node: Any, primitive: Any) -> Part:
        material, attributes, turn = self.gltf.materials[primitive.material], primitive.attributes, self._turn(node)
        texture = material.pbrMetallicRoughness.baseColorTexture
        return Part(
            number,
            self._array(attributes.POSITION) @ turn.T + (Z_UP @ node.translation - self.origin_m),
            self._array(attributes.NORMAL) @ turn.T,
            self._array(attributes.COLOR_0),
            self._array(attributes.TEXCOORD_0),
            self._array(primitive.indices).ravel(),
            texture.index if texture else None,
            material.doubleSided,
            material.alphaMode == "MASK",
        )


def merged(parts: list[Part]) -> Part:
    """The rest is the first's."""
    starts = np.cumsum([0, *(len(part.normals) for part in parts[:-1])])
    arrays = {
        name: np.concatenate([getattr(part, name) for part in parts])
        for name in ("positions_m", "normals", "colors", "uvs")
    }
    indices = np.concatenate([part.indices + start for part, start in zip(parts, starts, strict=True)])
    return parts[0]._replace(indices=indices.astype(np.uint32), **arrays)  # type: ignore[arg-type]
