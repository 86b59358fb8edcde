"""Panda3D on EGL: the scene flattened into one batch a texture, one shadow map, and one pass for colour and ids."""

from collections import defaultdict
from typing import Any

import numpy as np
from panda3d import core

from peers.snapshot import SKY, Part, Pictures, Snapshot, depth_steps, merged

NEAR_M, FAR_M = 0.3, 2000.0
SHADOW_PX, SHADOW_M = 2048, 240

VERTEX = """
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 trans_model_to_apiclip_of_sun;
uniform vec3 to_sun;
in vec4 p3d_Vertex;
in vec3 p3d_Normal, paint;
in vec2 p3d_MultiTexCoord0;
in float number;
out vec2 uv;
out vec3 tint, in_shadow_map;
out float facing;
flat out float id;
void main() {
  gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
  uv = p3d_MultiTexCoord0;
#ifndef CASTER
  tint = paint;
  id = number;
  facing = max(dot(p3d_Normal, to_sun), 0.0);
  in_shadow_map = (trans_model_to_apiclip_of_sun * (p3d_Vertex + vec4(0.2 * p3d_Normal, 0.0))).xyz * 0.5 + 0.5;
#endif
}"""
FRAGMENT = """
uniform sampler2D p3d_Texture0;
uniform sampler2DShadow shadows;
in vec2 uv;
#ifndef CASTER
in vec3 tint, in_shadow_map;
in float facing;
flat in float id;
layout(location = 0) out vec4 color;
layout(location = 1) out vec4 label;
#endif
void main() {
  vec4 texel = texture(p3d_Texture0, uv);
#ifdef CUTOUT
  if (texel.a < 0.5) discard;
#endif
#ifndef CASTER
  vec3 light = vec3(0.4, 0.45, 0.55) + 1.3 * facing * texture(shadows, in_shadow_map - vec3(0.0, 0.0, 2e-4));
  color = vec4(texel.rgb * sqrt(tint * light), 1.0);
  label = vec4(mod(id, 256.0), floor(id / 256.0), 0.0, 0.0).bgra / 255.0;
#endif
}"""


def shader(*defines: str) -> Any:
    head = "#version 330\n" + "".join(f"#define {name}\n" for name in defines)
    return core.Shader.make(core.Shader.SL_GLSL, head + VERTEX, head + FRAGMENT)


def geometry_of(parts: list[Part]) -> Any:
    whole = merged(parts)
    numbers = np.concatenate([np.full((len(part.normals), 1), part.number) for part in parts])
    layout = core.GeomVertexArrayFormat()
    for name, count in (("vertex", 3), ("normal", 3), ("paint", 3), ("texcoord", 2), ("number", 1)):
        layout.add_column(
            name, count, core.Geom.NT_float32, core.Geom.C_point if name == "vertex" else core.Geom.C_other
        )
    vertices = core.GeomVertexData("", core.GeomVertexFormat.register_format(layout), core.Geom.UH_static)
    rows = np.hstack([whole.positions_m, whole.normals, whole.colors, whole.uvs, numbers]).astype(np.float32)
    vertices.modify_array_handle(0).copy_data_from(rows.ravel())
    triangles = core.GeomTriangles(core.Geom.UH_static)
    triangles.set_index_type(core.Geom.NT_uint32)
    triangles.modify_vertices().modify_handle().copy_data_from(whole.indices)
    geometry, node = core.Geom(vertices), core.GeomNode("")
    geometry.add_primitive(triangles)
    node.add_geom(geometry)
    return node


def texture_of(size: tuple[int, int], rgba: bytes) -> Any:
    texture = core.Texture()
    texture.setup_2d_texture(*size, core.Texture.T_unsigned_byte, core.Texture.F_rgba8)
    texture.set_ram_image_as(rgba, "RGBA")
    texture.minfilter = core.SamplerState.FT_linear_mipmap_linear
    return texture


class PandaRenderer:
    def __init__(self, snapshot: Snapshot) -> None:
        core.load_prc_file_data("", "textures-power-2 none\nsync-video false")
        self.size = snapshot.size
        self.pipe = core.GraphicsPipeSelection.get_global_ptr().make_module_pipe("p3headlessgl")
        self.engine = core.GraphicsEngine(self.pipe)
        self.host = self.engine.make_output(
            self.pipe,
            "host",
            0,
            core.FrameBufferProperties(),
            core.WindowProperties.size(1, 1),
            core.GraphicsPipe.BF_refuse_window,
        )
        self.host.active = False
        self.driver = self.host.get_gsg().driver_renderer
        self.root = core.NodePath("root")
        self._add_scene(snapshot)
        self._add_sun(snapshot)
        self._add_camera(snapshot)

    def _buffer(self, sort: int, size: tuple[int, int], properties: Any) -> Any:
        properties.depth_bits, properties.float_depth = 32, True
        flags = core.GraphicsPipe.BF_refuse_window
        return self.engine.make_output(
            self.pipe, "", sort, properties, core.WindowProperties.size(*size), flags, self.host.get_gsg(), self.host
        )

    def _add_scene(self, snapshot: Snapshot) -> None:
        textures = {number: texture_of(one.size, one.tobytes()) for number, one in enumerate(snapshot.textures)}
        white = texture_of((1, 1), b"\xff" * 4)
        batches = defaultdict(list)
        for part in snapshot.parts:
            batches[part.texture, part.is_two_sided, part.is_cutout].append(part)
        for (texture, is_two_sided, is_cutout), parts in batches.items():
            batch = self.root.attach_new_node(geometry_of(parts))
            batch.set_texture(white if texture is None else textures[texture])
            batch.set_two_sided(is_two_sided)
            batch.set_shader(shader("CUTOUT") if is_cutout else shader())
            batch.set_tag("kind", "CUTOUT" if is_cutout else "SOLID")

    def _add_sun(self, snapshot: Snapshot) -> None:
        lens = core.OrthographicLens()
        lens.set_film_size(SHADOW_M)
        lens.set_near_far(-300, 300)
        camera = core.Camera("sun", lens)
        camera.tag_state_key = "kind"
        for kind in ("CUTOUT", "SOLID"):
            camera.set_tag_state(kind, core.RenderState.make(core.ShaderAttrib.make(shader("CASTER", kind), 1)))
        sun = self.root.attach_new_node(camera)
        middle_m = snapshot.eye_m + 0.45 * SHADOW_M * snapshot.forward
        sun.set_pos(*middle_m)
        sun.look_at(*(middle_m - snapshot.to_sun))
        shadows = core.Texture()
        buffer = self._buffer(-1, (SHADOW_PX, SHADOW_PX), core.FrameBufferProperties())
        buffer.add_render_texture(shadows, core.GraphicsOutput.RTM_bind_or_copy, core.GraphicsOutput.RTP_depth)
        buffer.make_display_region().camera = sun
        shadows.minfilter = shadows.magfilter = core.SamplerState.FT_shadow
        shadows.wrap_u = shadows.wrap_v = core.SamplerState.WM_border_color
        shadows.border_color = (1, 1, 1, 1)
        self.root.set_shader_inputs(sun=sun, shadows=shadows, to_sun=core.Vec3(*snapshot.to_sun))

    def _add_camera(self, snapshot: Snapshot) -> None:
        lens = core.PerspectiveLens()
        lens.set_film_size(*self.size)
        lens.focal_length = 0.5 * self.size[1] / np.tan(np.radians(0.5 * snapshot.fov_y_deg))
        lens.set_near_far(NEAR_M, FAR_M)
        eye = self.root.attach_new_node(core.Camera("eye", lens))
        eye.set_pos(*snapshot.eye_m)
        eye.look_at(core.Point3(*(snapshot.eye_m + snapshot.forward)), core.Vec3(*snapshot.up))
        properties = core.FrameBufferProperties()
        properties.set_rgba_bits(8, 8, 8, 8)
        properties.aux_rgba = 1
        buffer = self._buffer(1, self.size, properties)
        self.targets = [core.Texture() for _ in range(3)]
        planes = buffer.RTP_color, buffer.RTP_depth, buffer.RTP_aux_rgba_0
        for target, plane in zip(self.targets, planes, strict=True):
            buffer.add_render_texture(target, buffer.RTM_copy_ram, plane)
            buffer.set_clear_active(plane, True)
        buffer.set_clear_color((*SKY, 1))
        buffer.make_display_region().camera = eye
        self.root.set_attrib(core.AuxBitplaneAttrib.make(core.AuxBitplaneAttrib.ABO_aux_normal))

    def draw(self) -> Pictures:
        self.engine.render_frame()
        width, height = self.size
        color, depth, ids = (
            np.frombuffer(target.get_ram_image(), kind).reshape(height, width, -1)[::-1]
            for target, kind in zip(self.targets, (np.uint8, np.float32, np.uint16), strict=True)
        )
        return Pictures(color[..., :3].copy(), depth_steps(depth[..., 0], NEAR_M, FAR_M), ids[..., 0].copy())

    def close(self) -> None:
        self.engine.remove_all_windows()
