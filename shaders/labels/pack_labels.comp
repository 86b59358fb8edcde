// The label images, straight from the visibility and depth buffers: one sample at each pixel's centre.
#include "shaders/include/packing.glsl"

#include "shaders/include/triangle.glsl"

uint mask_of(uint instance) { return texelFetch(tally_table, int(tally_words * in_batch(instance) + tally_mask_word)).x; }

uint stored_depth(ivec2 pixel) {
  float steps = depth_m_at(pixel) * 256.0 + 0.5;
  return steps < 65536.0 ? uint(int(steps)) : 0u;
}

/// The sky has the zero vector.
uint stored_normal(uvec2 seen) {
  vec3 normal = facing_normal(triangle_of(is_sky(seen) ? uvec2(0u) : seen));
  normal = is_sky(seen) ? vec3(0.0) : normal * mat3(view.camera_right, view.camera_down, view.camera_forward);
  uvec3 bytes = uvec3(normal * 127.5 + 128.0);
  return bytes.x | bytes.y << 8 | bytes.z << 16;
}

void pack(uint quad, ivec2 pixel) {
  uvec4 classes, masks, depths, normals;
  for (int place = 0; place < 4; ++place) {
    uvec2 seen = read(visibility_image, pixel).xy;
    classes[place] = class_of(seen);
    masks[place] = is_sky(seen) ? 0u : mask_of(instance_of(seen));
#ifdef FLOAT_DEPTH
    packed_words[view.depth_word + 4u * quad + uint(place)] = floatBitsToUint(is_sky(seen) ? 0.0 : depth_m_at(pixel));
#else
    depths[place] = stored_depth(pixel);
#endif
#ifdef NORMALS
    normals[place] = stored_normal(seen);
#endif
    pixel = next_pixel(pixel);
  }
  store_8_bit(view.semantic_word, quad, classes);
  store_16_bit(view.instance_word, quad, masks);
#ifndef FLOAT_DEPTH
  store_16_bit(view.depth_word, quad, depths);
#endif
#ifdef NORMALS
  store_24_bit(view.normal_word, quad, normals);
#endif
}
