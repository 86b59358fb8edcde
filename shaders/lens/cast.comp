// Casts each pixel's own ray at the triangles of its cell, and keeps the nearest. FIRST starts from the sky, and the
// others from what is there. CUTOUT takes the two-sided triangles. SILHOUETTE sets a bit for each that a ray meets.
#include "shaders/lens/cells.glsl"

#include "shaders/lens/sweep.glsl"
#include "shaders/lens/wedge.glsl"
#include "shaders/materials/wrap.glsl"

layout(binding = unit_links) uniform usamplerBuffer link_table;

#ifdef SILHOUETTE
layout(std430, binding = binding_tallies) readonly buffer TallyBlock { Tally tallies[]; };
layout(std430, binding = binding_silhouettes) buffer SilhouetteBlock { uint silhouette_words[]; };
#else
layout(binding = 0, rg32ui) writeonly uniform uimage2DArray visibility_output;
layout(binding = 1, r32f) uniform image2DArray depth_output;
#endif

// A GPU gives each pixel an invocation. A CPU gives each cell one, and so sets a triangle up once for many rays.
#ifdef WIDE
const int span = 1;
#else
const int span = 4;
#endif
const int ray_count = span * span;
const uint parts = 16u / uint(ray_count);

#ifdef CUTOUT
const uint side = 1u;
#else
const uint side = 0u;
#endif

/// No stored depth is as great.
const float unbeatable = 2.0;

struct Target {
  mat3 wedge;
  vec3 plane;  // Its product with a ray is the stored depth.
  mat3x2 uvs;
  float layer;
  vec2 wraps;
};

/// With SWEEP, where the triangle is when a column fires.
Target target_of(Triangle t, vec3 velocity_mps, int column) {
#ifdef SWEEP
  t = moved(t, velocity_mps * time_of_column(column));
  float near_m = side == 0u && side_seen(t) < 0.0 ? 0.0 : view.near_m;
#else
  float near_m = view.near_m;
#endif
  int row = material_rows * int(t.a.material & 0xffffu);
  return Target(wedge_of(t), t.area_normal * (near_m / dot(t.area_normal, t.a_m)), mat3x2(t.a.uv, t.b.uv, t.c.uv),
                texelFetch(material_table, row + 1).y * texelFetch(material_table, row + 2).z,
                maps_at(t.a.material).color_wraps);
}

/// The stored depth at which a ray meets it. It is negative if the ray misses, or would be no nearer than `least`.
float depth_along(vec3 ray, Target target, float least) {
  precise vec3 weights = ray * target.wedge;
  float depth = dot(ray, target.plane);
  if (min(weights.x, min(weights.y, weights.z)) < 0.0 || !(depth >= least && depth <= 1.0)) return -1.0;
#ifdef CUTOUT
  vec2 uv = target.uvs * weights / (weights.x + weights.y + weights.z);
  if (textureLod(one_level_layers, vec3(wrapped(uv, target.wraps, 0.0), target.layer), 0.0).a < 0.5) return -1.0;
#endif
  return depth;
}

ivec2 offset_of(int number) { return ivec2(number % span, number / span); }

#ifdef SILHOUETTE
/// A bitmap starts at a cell's edge, so a row of a cell lies within one word.
void mark(uint instance, ivec2 corner, uint met) {
  uvec4 area = tallies[in_batch(instance)].silhouette;
  uint first_word = tallies[in_batch(instance)].first_silhouette_word;
  for (int row = 0; row < span; ++row) {
    uvec2 place = uvec2(corner.x, corner.y + row) - area.xy;
    uint bits = met >> (span * row) & (1u << span) - 1u;
    if (bits != 0u && place.x / 32u < area.z && place.y < area.w)
      atomicOr(silhouette_words[first_word + place.y * area.z + place.x / 32u], bits << place.x % 32u);
  }
}
#endif

void cast_from(ivec2 corner, uint link) {
  vec3 rays[ray_count];
  float depths[ray_count];
  uvec2 nearest[ray_count];
  for (int number = 0; number < ray_count; ++number) {
    ivec2 pixel = corner + offset_of(number);
    rays[number] = ray_at(pixel);
#if defined(FIRST) || defined(SILHOUETTE)
    depths[number] = 1e-30;
#else
    depths[number] = max(imageLoad(depth_output, ivec3(pixel, view_index)).x, 1e-30);
#endif
    if (!is_in_circle(pixel) || any(greaterThanEqual(pixel, view.size))) depths[number] = unbeatable;
    nearest[number] = uvec2(0u, 0u);
  }
  // What an earlier pass left wins a tie. Within this one the lesser number does, in whatever order they come.
  if (link != 0u) {
    do {
      uvec3 entry = texelFetch(link_table, int(view_index * optics.entry_capacity + link - 1u)).xyz;
      Triangle triangle = triangle_of(entry.xy);
      vec3 velocity_mps = velocity_of(instance_of(entry.xy));
      Target targets[span];
      for (int column = 0; column < span; ++column)
        targets[column] = target_of(triangle, velocity_mps, corner.x + column);
      uint met = 0u;
      for (int number = 0; number < ray_count; ++number) {
        float depth = depth_along(rays[number], targets[number % span], depths[number]);
#ifdef SILHOUETTE
        met |= depth > 0.0 ? 1u << number : 0u;
#else
        uvec2 held = nearest[number];
        bool is_lesser = entry.y < held.y || entry.y == held.y && entry.x < held.x;
        bool wins = depth > depths[number] || depth > 0.0 && is_lesser;
        depths[number] = wins ? depth : depths[number];
        nearest[number] = wins ? entry.xy : held;
#endif
      }
#ifdef SILHOUETTE
      mark(instance_of(entry.xy), corner, met);
#endif
      link = entry.z;
    } while (link != 0u);
  }
#ifndef SILHOUETTE
  for (int number = 0; number < ray_count; ++number) {
    ivec2 pixel = corner + offset_of(number);
    // Every triangle has a class, so none is all zeros.
    bool is_met = nearest[number].y != 0u;
#ifdef FIRST
    uvec2 nothing = uvec2(none, (depths[number] == unbeatable ? 0u : class_sky) << instance_bits | no_instance);
    if (any(greaterThanEqual(pixel, view.size))) continue;
    write(visibility_output, pixel, uvec4(is_met ? nearest[number] : nothing, 0u, 0u));
    write(depth_output, pixel, vec4(is_met ? depths[number] : 0.0));
#else
    if (!is_met) continue;
    write(visibility_output, pixel, uvec4(nearest[number], 0u, 0u));
    write(depth_output, pixel, vec4(depths[number]));
#endif
  }
#endif
}

void main() {
  hold_uniforms();
#ifdef FIRST
  uint jobs = parts * finest_count();
#else
  uint jobs = parts * cell_words[count_word(count_cells + side)];
#endif
  uint job = gl_GlobalInvocationID.x;
  if (job >= jobs) return;
  do {
#ifdef FIRST
    uint cell = job / parts;
#else
    uint cell = cell_words[listed_word(side, job / parts)];
#endif
    uint columns = uint(cells_of(0).x), part = job % parts;
    cast_from(ivec2(4u * uvec2(cell % columns, cell / columns) + uvec2(part & 3u, part >> 2)),
              cell_words[head_word(side, cell)]);
    job += invocation_count();
  } while (job < jobs);
}
