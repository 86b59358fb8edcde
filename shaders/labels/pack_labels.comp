// The label images, straight from the visibility and depth buffers: one sample at each pixel's centre.
#include "shaders/include/packing.glsl"
#include "shaders/include/triangle.glsl"

layout(std430, binding = binding_tallies) readonly buffer TallyBlock { Tally tallies[]; };

uint stored_depth(ivec2 pixel) {
  float steps = depth_m_at(pixel) * 256.0 + 0.5;
  return steps < 65536.0 ? uint(steps) : 0u;
}

/// The sky has the zero vector.
uint stored_normal(uvec2 seen) {
  vec3 normal = facing_normal(triangle_of(is_sky(seen) ? uvec2(0u) : seen));
  normal = is_sky(seen) ? vec3(0.0) : normal * mat3(view.camera_right, view.camera_down, view.camera_forward);
  uvec3 bytes = uvec3(normal * 127.5 + 128.0);
  return bytes.x | bytes.y << 8 | bytes.z << 16;
}

void main() {
  uvec4 classes, masks, depths, normals;
  ivec2 pixel = first_pixel_of_quad();
  for (int place = 0; place < 4; ++place) {
    uvec2 seen = texelFetch(visibility_image, pixel).xy;
    classes[place] = class_of(seen);
    masks[place] = is_sky(seen) ? 0u : tallies[instance_of(seen)].mask;
#ifdef FLOAT_DEPTH
    if (has_quad()) packed_words[view.depth_word + 4u * own_quad() + uint(place)] = floatBitsToUint(is_sky(seen) ? 0.0 : depth_m_at(pixel));
#else
    depths[place] = stored_depth(pixel);
#endif
#ifdef NORMALS
    normals[place] = stored_normal(seen);
#endif
    pixel = next_pixel(pixel);
  }
  if (!has_quad()) return;
  store_8_bit(view.semantic_word, classes);
  store_16_bit(view.instance_word, masks);
#ifndef FLOAT_DEPTH
  store_16_bit(view.depth_word, depths);
#endif
#ifdef NORMALS
  store_24_bit(view.normal_word, normals);
#endif
}
