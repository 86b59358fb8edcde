// Measures one instance a work group: the pixels it would have if nothing hid it, and whether it leaves the image.
#include "shaders/include/jobs.glsl"
#include "shaders/include/maths.glsl"
#include "shaders/include/vertices.glsl"

const uint group_size = 32u;
layout(local_size_x = group_size) in;

layout(std430, binding = binding_lods) readonly buffer LodBlock { PackedLod lods[]; };
layout(std430, binding = binding_choices) readonly buffer ChoiceBlock { uvec2 choices[]; };
layout(std430, binding = binding_tallies) buffer TallyBlock { Tally tallies[]; };
layout(std430, binding = binding_silhouettes) readonly buffer SilhouetteBlock { uint silhouette_words[]; };

void count_pixels(uint instance) {
  uvec4 area = tallies[in_batch(instance)].silhouette;
  uint first_word = tallies[in_batch(instance)].first_silhouette_word;
  uint pixels = 0u;
  uvec2 first = uvec2(none), last = uvec2(0u);
  for (uint word = gl_LocalInvocationIndex; word < area.z * area.w; word += group_size) {
    uint bits = silhouette_words[first_word + word];
    if (bits == 0u) continue;
    uvec2 start = area.xy + uvec2(word % area.z * 32u, word / area.z);
    pixels += uint(bitCount(bits));
    first = min(first, start + uvec2(findLSB(bits), 0u));
    last = max(last, start + uvec2(findMSB(bits), 0u));
  }
  atomicAdd(tallies[in_batch(instance)].full_pixels, pixels);
  atomicMin(tallies[in_batch(instance)].full_box.x, first.x);
  atomicMin(tallies[in_batch(instance)].full_box.y, first.y);
  atomicMax(tallies[in_batch(instance)].full_box.z, last.x);
  atomicMax(tallies[in_batch(instance)].full_box.w, last.y);
}

void find_truncation(uint index) {
  uvec2 choice = choices[choice_index(pass_silhouettes, index)];
  Instance instance = instance_at(index);
  uint vertex_count = lods[choice.x].vertex_count;
  bool outside = false;
  for (uint vertex = gl_LocalInvocationIndex; vertex < vertex_count; vertex += group_size) {
    vec3 position_m = transform(instance.rows, vec4(vertex_at(choice.y + vertex).position_m, 1.0));
#ifdef LENS
    outside = outside || !is_in_image(position_m);
#else
    vec4 clip = view.clip_from_position[pass_camera] * vec4(position_m, 1.0);
    outside = outside || max_of(abs(clip.xyz)) > clip.w;
#endif
  }
  if (outside) atomicOr(tallies[in_batch(index)].truncated, 1u);
}

void main() {
  uint instance = job_at(jobs_silhouette, own_group());
  if (instance == none) return;
  count_pixels(instance);
  find_truncation(instance);
}
