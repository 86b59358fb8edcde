"""PyBullet's TinyRenderer, which is the one of its renderers that has shadows without a display."""

from itertools import groupby

import numpy as np
import pybullet
from PIL import Image

from peers.snapshot import Pictures, Snapshot, depth_steps, merged

NEAR_M, FAR_M = 0.3, 2000.0


class BulletRenderer:
    """A body has one colour and one texture, so each object is a body for each of its textures."""

    driver = "its own rasteriser"

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        pybullet.connect(pybullet.DIRECT)
        textures = []
        for number, picture in enumerate(snapshot.textures):
            file = snapshot.file.with_name(f"texture-{number}.png")
            picture.convert("RGB").transpose(Image.Transpose.FLIP_TOP_BOTTOM).save(file)
            textures.append(pybullet.loadTexture(str(file)))
        numbers = []
        ordered = sorted(snapshot.parts, key=lambda part: (part.number, part.texture or -1, part.texture is None))
        for _, parts in groupby(ordered, lambda part: (part.number, part.texture)):
            part = merged(list(parts))
            corners = part.positions_m[part.indices.reshape(-1, 3)]
            areas = np.linalg.norm(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]), axis=1)
            color = np.average(part.colors[part.indices[::3]], 0, areas + 1e-9)
            shape = pybullet.createVisualShape(
                pybullet.GEOM_MESH,
                vertices=part.positions_m.tolist(),
                normals=part.normals.tolist(),
                uvs=part.uvs.tolist(),
                indices=part.indices.tolist(),
                rgbaColor=[*color ** (1 / 2.2), 1],
                specularColor=[0, 0, 0],
            )
            body = pybullet.createMultiBody(baseVisualShapeIndex=shape, useMaximalCoordinates=True)
            if part.texture is not None:
                pybullet.changeVisualShape(body, -1, textureUniqueId=textures[part.texture])
            numbers.append(part.number)
        self.number_of_body = np.array([*numbers, 0], np.uint16)

    def draw(self) -> Pictures:
        scene = self.snapshot
        width, height = scene.size
        *_, color, depth, bodies = pybullet.getCameraImage(
            width,
            height,
            pybullet.computeViewMatrix(scene.eye_m, scene.eye_m + scene.forward, scene.up),
            pybullet.computeProjectionMatrixFOV(scene.fov_y_deg, width / height, NEAR_M, FAR_M),
            lightDirection=scene.to_sun.tolist(),
            lightDistance=60,
            shadow=1,
            renderer=pybullet.ER_TINY_RENDERER,
        )
        color = np.asarray(color, np.uint8).reshape(height, width, 4)[..., 2::-1]
        depth = depth_steps(np.asarray(depth, np.float32).reshape(height, width), NEAR_M, FAR_M)
        return Pictures(color, depth, self.number_of_body[np.reshape(bodies, (height, width))])

    def close(self) -> None:
        pybullet.disconnect()
