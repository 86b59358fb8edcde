// Lists the lamps that are on and reach into the view, in the order of the instances, so that sums repeat exactly.
#include "shaders/include/counters.glsl"
#include "shaders/include/maths.glsl"
#include "shaders/include/scan.glsl"
#include "shaders/include/vertices.glsl"

layout(std430, binding = binding_models) readonly buffer ModelBlock { PackedModel models[]; };
layout(std430, binding = binding_light_sources) readonly buffer SourceBlock { PackedLight sources[]; };
layout(std430, binding = binding_lights) writeonly buffer LightBlock { PackedLight lights[]; };

uint first_light() { return view_index * view.light_capacity; }

/// Fainter lamps fade out sooner, since what they light is smaller.
float share_shown(PackedLight light) {
  float farthest_m = min(40.0 + 9.0 * light.range_m, 220.0);
  return ramp(length(light.position_m), farthest_m, 0.7 * farthest_m);
}

bool reaches_view(PackedLight light) {
  mat4 rows = transpose(view.clip_from_position[pass_camera]);
  bool reaches = may_be_in_field(light.position_m, light.range_m);
  for (int side = 0; side < 4; ++side) {
    vec3 inwards = rows[3].xyz + rows[side / 2].xyz * (side % 2 == 0 ? 1.0 : -1.0);
    reaches = reaches && (inwards == vec3(0.0) || dot(normalize(inwards), light.position_m) > -light.range_m);
  }
  return reaches;
}

/// Walks the run's lamps, and writes them from `first` on unless that is `none`. Returns how many there are.
uint list_lamps(uvec2 run, uint first) {
  uint count = 0u;
  for (uint index = run.x; index < run.y; ++index) {
    Instance instance = instance_at(index);
    uint model = instance.flags >> 8;
    uint end = model == 0u ? 0u : models[model - 1u].light_count;
    for (uint source = 0u; source < end; ++source) {
      PackedLight light = sources[models[model - 1u].first_light + source];
      light.position_m = transform(instance.rows, vec4(light.position_m, 1.0));
      light.direction = unit(transform(instance.rows, vec4(light.direction, 0.0)));
      bool is_braking = light.lamp == float(lamp_tail) && (instance.lamps >> lamp_brake & 1u) != 0u;
      float share = share_shown(light);
      light.intensity *= share * (is_braking ? 3.0 : 1.0) * look.exposure / pi;
      if ((instance.lamps >> uint(light.lamp) & 1u) == 0u || share == 0.0 || !reaches_view(light)) continue;
      if (first != none && first + count < view.light_capacity) lights[first_light() + first + count] = light;
      ++count;
    }
  }
  return count;
}

void main() {
  uint ego_count = view.ego_lights[0].range_m > 0.0 ? 2u : 0u;
  uint first = ego_count + kept_before(list_lamps(own_run(), none));
  uint end = first + list_lamps(own_run(), first);
  if (!is_last_run()) return;
  for (uint index = 0u; index < ego_count; ++index) lights[first_light() + index] = view.ego_lights[index];
  counters.lights = min(end, view.light_capacity);
  if (end > view.light_capacity) atomicOr(counters.overflow, overflow_lights);
}
