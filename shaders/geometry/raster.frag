// Writes the visibility buffer; with DEPTH_ONLY, nothing; with SILHOUETTE, a bit in the instance's own bitmap.
#include "shaders/include/uniforms.glsl"

#ifndef DEPTH_ONLY
layout(location = 0) flat in uvec2 seen;
#endif
#ifdef CUTOUT
layout(location = 1) in vec3 cutout_texel;
#endif

#if defined(SILHOUETTE)
layout(std430, binding = binding_tallies) readonly buffer TallyBlock { Tally tallies[]; };
layout(std430, binding = binding_silhouettes) buffer SilhouetteBlock { uint silhouette_words[]; };
#elif !defined(DEPTH_ONLY)
layout(location = 0) out uvec2 visibility;
#endif

void main() {
#ifdef CUTOUT
  if (texture(cutout_layers, cutout_texel).a < 0.5) discard;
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
