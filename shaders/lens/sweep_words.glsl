// A sweep's part of the packed buffer, after its objects: how many returns each beam has, and then the returns.
#include "shaders/include/uniforms.glsl"

layout(std430, binding = binding_packed) buffer PackedBlock { uint packed_words[]; };

uint beam_count_word(int beam) { return view.header_word + (1u + view.object_capacity) * object_words + uint(beam); }

/// Points take four words, labels one and beams two, and each has room for every ray.
uint first_point_word() { return beam_count_word(most_beams); }
uint first_label_word() { return first_point_word() + 4u * uint(view.size.x * view.size.y); }
uint first_beam_word() { return first_point_word() + 5u * uint(view.size.x * view.size.y); }
