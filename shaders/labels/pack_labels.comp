// The label images, straight from the visibility and depth buffers: one sample at each pixel's centre.
#include "shaders/include/packing.glsl"

#include "shaders/include/triangle.glsl"

uint mask_of(uint instance) {
  return texelFetch(tally_table, int(tally_words * in_batch(instance) + tally_mask_word)).x;
}

/// In 256ths of a metre, and then in quarters where that is out of range. The one that is not used is 0.
uvec2 stored_depths(ivec2 pixel, uvec2 seen) {
  vec2 steps = depth_m_at(pixel) * vec2(256.0, 4.0) + 0.5;
  uvec2 stored = uvec2(ivec2(min(steps, 65535.0)));
  return is_sky(seen) ? uvec2(0u) : steps.x < 65536.0 ? uvec2(stored.x, 0u) : uvec2(0u, stored.y);
}

/// The sky has the zero vector.
uint stored_normal(uvec2 seen) {
  vec3 normal = facing_normal(triangle_of(is_sky(seen) ? uvec2(0u) : seen));
  normal = is_sky(seen) ? vec3(0.0) : normal * mat3(view.camera_right, view.camera_down, view.camera_forward);
  uvec3 bytes = uvec3(normal * 127.5 + 128.0);
  return bytes.x | bytes.y << 8 | bytes.z << 16;
}

void pack(uint quad, ivec2 pixel) {
  uvec4 classes, masks, depths, far_depths, normals;
  for (int place = 0; place < 4; ++place) {
    uvec2 seen = read(visibility_image, pixel).xy;
    classes[place] = class_of(seen);
    masks[place] = is_sky(seen) ? 0u : mask_of(instance_of(seen));
#ifdef FLOAT_DEPTH
    packed_words[word_of(output_depth) + 4u * quad + uint(place)] =
        floatBitsToUint(is_sky(seen) ? 0.0 : depth_m_at(pixel));
#else
    uvec2 stored = stored_depths(pixel, seen);
    depths[place] = stored.x;
    far_depths[place] = stored.y;
#endif
#ifdef NORMALS
    normals[place] = stored_normal(seen);
#endif
    pixel = next_pixel(pixel);
  }
  store_8_bit(word_of(output_semantic), quad, classes);
  store_16_bit(word_of(output_instance), quad, masks);
#ifndef FLOAT_DEPTH
  store_16_bit(word_of(output_depth), quad, depths);
  store_16_bit(word_of(output_far_depth), quad, far_depths);
#endif
#ifdef NORMALS
  store_24_bit(word_of(output_normal), quad, normals);
#endif
}
