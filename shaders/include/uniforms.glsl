// The uniform blocks and textures, which stay bound while a view is drawn.
#include "constants.glsl"
#include "shaders/include/layout.h"

layout(std140, binding = 0) uniform ViewBlock { ViewUniforms view; };
layout(std140, binding = 1) uniform LookBlock { LookUniforms look; };

// Tables that are read for every pixel are texture buffers, which software OpenGL reads faster than storage buffers.
layout(binding = unit_vertices) uniform usamplerBuffer vertex_table;
layout(binding = unit_instances) uniform usamplerBuffer instance_table;
layout(binding = unit_materials) uniform samplerBuffer material_table;
layout(binding = unit_palettes) uniform sampler2DRect palette_table;
layout(binding = unit_layers) uniform sampler2DArray layers;
layout(binding = unit_cutouts) uniform sampler2DArray cutout_layers;
layout(binding = unit_noise) uniform sampler2D noise_map;
layout(binding = unit_sky) uniform sampler2D sky_map;
layout(binding = unit_shadows) uniform sampler2DArray shadow_maps;
layout(binding = unit_visibility) uniform usampler2DRect visibility_image;
layout(binding = unit_depth) uniform sampler2DRect depth_image;
layout(binding = unit_surfaces) uniform usampler2DRect surface_image;
layout(binding = unit_edges) uniform sampler2DRect edge_image;
layout(binding = unit_ambient_occlusion) uniform usampler2DRect ambient_occlusion_image;
layout(binding = unit_source) uniform sampler2D source_image;
layout(binding = unit_wear) uniform sampler2D wear_map;
layout(binding = unit_whole_sky) uniform sampler2D whole_sky_image;
layout(binding = unit_shrunk) uniform sampler2D shrunk_image;
layout(binding = unit_smeared) uniform sampler2D smeared_image;
layout(binding = unit_glare) uniform sampler2D glare_image;
layout(binding = unit_lights) uniform samplerBuffer light_table;
layout(binding = unit_cell_lights) uniform usamplerBuffer cell_light_table;
layout(binding = unit_motions) uniform samplerBuffer motion_table;
layout(binding = unit_albedo) uniform sampler2D albedo_image;

vec3 ray_through(vec2 pixel) { return view.first_ray + pixel.x * view.ray_per_column + pixel.y * view.ray_per_row; }

/// The inverse of ray_through, for a point in front of the camera.
vec2 pixel_of(vec4 clip) { return (clip.xy / clip.w * 0.5 + 0.5) * vec2(view.size) - 0.5; }

/// Along the optical axis. Depth is stored reversed and without a far plane, so the sky is at 0.
float depth_m_at(ivec2 pixel) { return view.near_m / max(texelFetch(depth_image, pixel).x, 1e-9); }

ivec2 clamped_to_image(ivec2 pixel) { return clamp(pixel, ivec2(0), view.size - 1); }

/// The visibility buffer holds a triangle's first vertex, then 16 bits of instance, 8 of class and 8 of finish.
bool is_sky(uvec2 seen) { return seen.x == none; }
uint instance_of(uvec2 seen) { return seen.y & 0xffffu; }
uint class_of(uvec2 seen) { return seen.y >> 16 & 0xffu; }
uint finish_of(uvec2 seen) { return seen.y >> 24; }
bool is_road(uvec2 seen) { return finish_of(seen) == finish_road || finish_of(seen) == finish_road_paint; }
