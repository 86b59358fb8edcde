// The uniform blocks and textures, which stay bound while a batch of views is drawn.
#include "constants.glsl"
#define PORTABLE
#include "scene/types/camera_model.h"
#include "shaders/include/layout.h"

#ifdef WIDE
#ifdef RASTER
layout(location = location_view_index) uniform uint view_index;
#else
#define view_index gl_WorkGroupID.z
#endif
const uint view_room = max_batch;
#else
const uint view_index = 0u, view_room = 1u;
#endif

layout(std140, binding = 0) uniform ViewBlock { ViewUniforms views[view_room]; };
layout(std140, binding = 1) uniform LookBlock { LookUniforms looks[view_room]; };
#ifdef LENS
#include "shaders/lens/layout.h"
layout(std140, binding = binding_lens) uniform LensBlock { LensUniforms lenses[view_room]; };
#endif

#if defined(LOOPS) && !defined(WIDE)
// Inside a loop, software OpenGL loads a uniform once for each lane. It also turns a plain copy back into such loads.
layout(std140, binding = binding_view) volatile buffer ViewCopy { ViewUniforms view_copy; };
layout(std140, binding = binding_look) volatile buffer LookCopy { LookUniforms look_copy; };
ViewUniforms view;
LookUniforms look;
#ifdef LENS
layout(std140, binding = binding_lens) volatile buffer LensCopy { LensUniforms lens_copy; };
LensUniforms optics;
#endif
void hold_uniforms() {
#ifdef LENS
  optics = lens_copy;
#endif
  view = view_copy;
  look = look_copy;
  memoryBarrierBuffer();
}
#else
#define view views[view_index]
#define look looks[view_index]
#define optics lenses[view_index]
void hold_uniforms() {}
#endif

// Tables that are read for every pixel are texture buffers, which software OpenGL reads faster than storage buffers.
layout(binding = unit_vertices) uniform usamplerBuffer vertex_table;
layout(binding = unit_instances) uniform usamplerBuffer instance_table;
layout(binding = unit_materials) uniform samplerBuffer material_table;
layout(binding = unit_palettes) uniform samplerBuffer palette_table;
layout(binding = unit_layers) uniform sampler2DArray layers;
layout(binding = unit_one_level_layers) uniform sampler2DArray one_level_layers;
layout(binding = unit_noise) uniform sampler2D noise_map;
layout(binding = unit_wear) uniform sampler2D wear_map;
layout(binding = unit_lights) uniform samplerBuffer light_table;
layout(binding = unit_cell_lights) uniform usamplerBuffer cell_light_table;
layout(binding = unit_motions) uniform samplerBuffer motion_table;
layout(binding = unit_tallies) uniform usamplerBuffer tally_table;
layout(binding = unit_sky) uniform sampler2DArray sky_maps;
layout(binding = unit_shadows) uniform sampler2DArray shadow_maps;

// These have a layer for each view.
layout(binding = unit_visibility) uniform usampler2DArray visibility_image;
layout(binding = unit_whole_visibility) uniform usampler2DArray whole_visibility_image;
layout(binding = unit_depth) uniform sampler2DArray depth_image;
layout(binding = unit_farthest) uniform sampler2DArray farthest_image;
layout(binding = unit_gloss) uniform usampler2DArray gloss_image;
layout(binding = unit_lit) uniform usampler2DArray lit_image;
layout(binding = unit_albedo) uniform usampler2DArray albedo_image;
layout(binding = unit_ambient_occlusion) uniform usampler2DArray ambient_occlusion_image;
layout(binding = unit_source) uniform sampler2DArray source_image;
layout(binding = unit_filtered_source) uniform sampler2DArray filtered_source_image;
layout(binding = unit_whole_sky) uniform sampler2DArray whole_sky_image;
layout(binding = unit_shrunk) uniform sampler2DArray shrunk_image;
layout(binding = unit_smeared) uniform sampler2DArray smeared_image;
layout(binding = unit_glare) uniform sampler2DArray glare_image;

/// Reads this view's layer. Unlike texelFetch, that keeps to the edges, and software OpenGL works out no mip level.
#define read_uv(image, uv) textureLod(image, vec3(uv, float(int(view_index))), 0.0)
/// For an image of the view's size.
#define read(image, pixel) read_uv(image, (vec2(pixel) + 0.5) * view.pixel_uv)
/// One channel of 2 x 2 pixels, in reading order. `pixel_uv` is the size of a pixel of that image.
#define read_block(image, first, pixel_uv, channel) \
  textureGather(image, vec3(vec2((first) + 1) * (pixel_uv), float(int(view_index))), channel).wzxy
#define write(image, pixel, value) imageStore(image, ivec3(pixel, view_index), value)

/// Where an instance's entry is, in the buffers that hold a whole batch's.
uint in_batch(uint instance) { return view_index * view.instance_capacity + instance; }
/// By pass: what it draws of an instance. After the passes comes what skin.comp poses.
uint choice_index(uint pass, uint instance) {
  return (view_index * (pass_count + 1u) + pass) * view.instance_capacity + instance;
}

uint word_of(uint which) { return view.output_words[which / 4u][which % 4u]; }

#include "shaders/include/camera.glsl"

/// As depth_of has it. Depth is stored reversed and without a far plane, so the sky is at 0.
float depth_m_at(ivec2 pixel) { return view.near_m / max(read(depth_image, pixel).x, 1e-9); }

ivec2 clamped_to_image(ivec2 pixel) { return clamp(pixel, ivec2(0), view.size - 1); }

uint instance_of(uvec2 seen) { return seen.y & no_instance; }
bool is_sky(uvec2 seen) { return instance_of(seen) == no_instance; }
uint class_of(uvec2 seen) { return seen.y >> instance_bits & 0xffu; }
uint finish_of(uvec2 seen) { return seen.y >> finish_shift; }
/// The bonnet is as empty as the sky, but of class 0.
const uvec2 seen_bonnet = uvec2(none - 1u, no_instance);
bool is_bonnet(uvec2 seen) { return seen.x == seen_bonnet.x; }
bool is_glossy(uvec2 seen) {
  return finish_of(seen) == finish_clear_coat || finish_of(seen) == finish_glass || finish_of(seen) == finish_window;
}
bool is_road(uvec2 seen) { return finish_of(seen) == finish_road || finish_of(seen) == finish_road_paint; }
