// Writes the visibility buffer; with DEPTH_ONLY, nothing; with SILHOUETTE, a bit in the instance's own bitmap.
#include "shaders/materials/wrap.glsl"

#ifndef DEPTH_ONLY
layout(location = 0) flat in uvec2 seen;
#endif
#ifdef CUTOUT
layout(location = 1) in vec3 cutout_texel;
#endif
#ifdef MAPS
layout(location = 2) flat in vec2 cutout_wraps;
#endif

#if defined(SILHOUETTE)
layout(std430, binding = binding_tallies) readonly buffer TallyBlock { Tally tallies[]; };
layout(std430, binding = binding_silhouettes) buffer SilhouetteBlock { uint silhouette_words[]; };
#elif !defined(DEPTH_ONLY)
layout(location = 0) out uvec2 visibility;
#endif

void main() {
#ifdef CUTOUT
  // Twigs are finer than a pixel, and the coarser mip levels would turn them to blots.
  bool is_twigs = abs(fract(cutout_texel.z) - 0.25) < 0.1;
  float bias = is_twigs ? -twig_level_bias : 0.0;
#ifdef MAPS
  float level = max(textureQueryLod(one_level_layers, cutout_texel.xy).x + bias, 0.0);
  vec3 texel = vec3(wrapped(cutout_texel.xy, cutout_wraps, level), cutout_texel.z);
  if (textureLod(one_level_layers, texel, level).a < 0.5) discard;
#else
  if (texture(one_level_layers, cutout_texel, bias).a < 0.5) discard;
#endif
#ifdef DEPTH_ONLY
  // They stop only half of the light that meets them.
  if (is_twigs && fract(0.5 * (gl_FragCoord.x + gl_FragCoord.y)) < 0.25) discard;
#endif
#endif
#if defined(SILHOUETTE)
  uvec4 area = tallies[in_batch(instance_of(seen))].silhouette;
  uvec2 place = uvec2(gl_FragCoord.xy) - area.xy;
  if (place.x / 32u >= area.z || place.y >= area.w) return;
  uint word = tallies[in_batch(instance_of(seen))].first_silhouette_word + place.y * area.z + place.x / 32u;
  atomicOr(silhouette_words[word], 1u << place.x % 32u);
#elif !defined(DEPTH_ONLY)
  visibility = seen;
#endif
}
