// The sun's cascaded shadow maps.
#include "shaders/include/surface.glsl"
#include "shaders/include/uniforms.glsl"

/// A place in a cascade and the size of a texel. Cascades differ only in scale and shift, so the point and its push off
/// the surface, in texels, come turned and scaled for the first.
vec4 in_cascade(uint cascade, vec3 point, vec3 push) {
  float texel_m = view.pass_detail[pass_first_cascade + cascade].w,
        first_texel_m = view.pass_detail[pass_first_cascade].w;
  vec3 shift = view.clip_from_position[pass_first_cascade + cascade][3].xyz;
  return vec4(point * (first_texel_m / texel_m) + push * first_texel_m + shift, texel_m);
}

/// 1 at a cascade's rim. Depth runs from 0 to 1 and the other axes from -1 to 1.
float rim_of(vec4 place) { return max_of(abs(vec3(place.xy, 2.0 * place.z - 1.0))); }

/// The share of the sun that reaches a point, and the share that does if leaves let some through.
vec2 sunlit_shares(vec3 position_m, Surface s, ivec2 pixel) {
  // Always outwards: a facet that has turned from the sun may be part of a smooth surface that has not.
  float sine = sqrt(saturate(1.0 - square(dot(s.face_normal, look.sun_direction))));
  vec3 to_sun = look.sun_direction;
  vec3 offset = s.finish == finish_foliage ? 2.5 * to_sun : s.face_normal * (0.5 + 1.7 * sine) + to_sun;
  mat3 axes = mat3(view.clip_from_position[pass_first_cascade]);
  vec3 point = axes * position_m, push = axes * offset;
  vec4 near = in_cascade(0u, point, push), middle = in_cascade(1u, point, push), far = in_cascade(2u, point, push);
  float limit = 0.99 - 0.08 * dither(pixel);
  bool is_near = rim_of(near) < limit, is_middle = rim_of(middle) < limit;
  float layer = float(int(cascade_count * view_index)) + (is_near ? 0.0 : is_middle ? 1.0 : 2.0);
  vec4 place = is_near ? near : is_middle ? middle : far;

  // Nine texels under a quadratic B-spline.
  float size = float(textureSize(shadow_maps, 0).x);
  vec2 texel = clamp((place.xy * 0.5 + 0.5) * size, 1.0, size - 1.01), within = fract(texel);
  vec2 weights[3] = vec2[](0.5 * (1.0 - within) * (1.0 - within), 0.5 + within * (1.0 - within), 0.5 * within * within);
  // Two blocks of four cover all but two corners.
  float step_uv = 1.0 / size;
  vec2 uv = floor(texel) * step_uv;
  vec4 low = textureGather(shadow_maps, vec3(uv, layer)), high = textureGather(shadow_maps, vec3(uv + step_uv, layer));
  float right = textureLod(shadow_maps, vec3(uv + step_uv * vec2(1.5, -0.5), layer), 0.0).x;
  float left = textureLod(shadow_maps, vec3(uv + step_uv * vec2(-0.5, 1.5), layer), 0.0).x;
  float found[9] = float[](low.w, low.z, right, low.x, low.y, high.z, left, high.x, high.y);
  vec4 depths = view.shadow_depths;
  float own = place.z * depths.w + (is_near ? depths.x : is_middle ? depths.y : depths.z);
  // What lies behind the point must not count, since a view may leave it out.
  float lit = 0.0, buried = 0.0;
  for (int tap = 0; tap < 9; ++tap) {
    float weight = weights[tap % 3].x * weights[tap / 3].y;
    lit += found[tap] <= own ? weight : 0.0;
    buried += weight * max(found[tap] - own, 0.0);
  }
  float buried_m = buried * shadow_depth_texels * place.w;
  return mix(vec2(lit, max(lit, 0.8 / (1.0 + square(0.9 * buried_m)))), vec2(1.0), ramp(rim_of(far), 0.9, 0.99));
}
