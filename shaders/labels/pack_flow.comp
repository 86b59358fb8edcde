// Optical flow: where the point that a pixel sees will be in the next frame's image. The sky is infinitely far away.
#include "shaders/include/packing.glsl"

#include "shaders/include/triangle.glsl"

/// Only posed vertices move within their model.
vec3 vertex_motion_m(uint index) {
  return index < view.first_stored_vertex ? texelFetch(motion_table, int(index)).xyz : vec3(0.0);
}

/// How far the point moves in the world, and whether it lasts.
vec4 motion_m(uvec2 seen, vec3 ray) {
  Triangle t = triangle_of(seen);
  vec3 weights = barycentrics_of(t, ray).weights;
  uvec2 others = other_corners(seen.x, t.a);
  vec3 within_m = mat3(vertex_motion_m(seen.x), vertex_motion_m(others.x), vertex_motion_m(others.y)) * weights;
  vec3 next_m = mat3(t.a.position_m, t.b.position_m, t.c.position_m) * weights + within_m;
  int first = int(view.first_stored_vertex + 4u * in_batch(instance_of(seen)));
  vec4 change[3] =
      vec4[](texelFetch(motion_table, first), texelFetch(motion_table, first + 1), texelFetch(motion_table, first + 2));
  return vec4(transform(t.instance.rows, vec4(within_m, 0.0)) + transform(change, vec4(next_m, 1.0)),
              texelFetch(motion_table, first + 3).x);
}

uvec3 stored_flow(ivec2 pixel) {
  uvec2 seen = read(visibility_image, pixel).xy;
  vec3 ray = ray_at(pixel);
  vec4 motion = motion_m(is_sky(seen) ? uvec2(0u) : seen, ray);
  vec4 point = is_sky(seen) ? vec4(ray, 0.0) : vec4(ray * depth_m_at(pixel) + motion.xyz, 1.0);
  vec3 flow = step_to_next(vec2(pixel), (view.next_camera_from_position * point).xyz);
  vec2 steps = 64.0 * flow.xy + 32768.5;
  bool lasts = is_sky(seen) ? view.lasting_flags != none && !is_bonnet(seen) : motion.w != 0.0;
  bool fits = flow.z != 0.0 && all(greaterThanEqual(steps, vec2(0.0))) && all(lessThan(steps, vec2(65536.0)));
  return lasts && fits ? uvec3(steps, 1u) : uvec3(32768u, 32768u, 0u);
}

void pack(uint quad, ivec2 pixel) {
  for (uint pair = 0u; pair < 2u; ++pair) {
    uvec3 a = stored_flow(pixel), b = stored_flow(next_pixel(pixel));
    uint word = word_of(output_flow) + 6u * quad + 3u * pair;
    packed_words[word] = a.x | a.y << 16;
    packed_words[word + 1u] = a.z | b.x << 16;
    packed_words[word + 2u] = b.y | b.z << 16;
    pixel = next_pixel(next_pixel(pixel));
  }
}
