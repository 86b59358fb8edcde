// What a view's shaders count.
#include "shaders/include/uniforms.glsl"

layout(std430, binding = binding_counters) buffer CounterBlock { Counters batch_counters[]; };
#define counters batch_counters[view_index]
