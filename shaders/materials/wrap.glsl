// A user's material's maps in the table, and their wrap modes.
#include "shaders/include/uniforms.glsl"

PackedMaps maps_at(uint index) {
  int row = material_rows * int(index & 0xffffu) + 3;
  vec4 a = texelFetch(material_table, row), b = texelFetch(material_table, row + 1);
  vec4 c = texelFetch(material_table, row + 2);
  return PackedMaps(a.rgb, a.w, b.xy, b.zw, c.xy, c.z, c.w);
}

/// Where to read a layer at a mip level. The sampler repeats, so the other modes keep half a texel from the edges.
vec2 wrapped(vec2 uv, vec2 wraps, float level) {
#ifdef MAPS
  float margin = min(0.5 * exp2(ceil(clamp(level, 0.0, 16.0))) / float(layer_size), 0.5);
  vec2 folded = mix(uv, 1.0 - abs(mod(uv, 2.0) - 1.0), equal(wraps, vec2(wrap_mirror)));
  return mix(clamp(folded, margin, 1.0 - margin), uv, equal(wraps, vec2(wrap_repeat)));
#else
  return uv;
#endif
}
