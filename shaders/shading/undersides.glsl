// The shade under vehicles. The depth buffer cannot give it, since it does not say how far back a vehicle reaches.
#include "shaders/include/maths.glsl"
#include "shaders/include/vertices.glsl"

layout(std430, binding = binding_models) readonly buffer ModelBlock { PackedModel models[]; };

/// If ground lies under a vehicle, the place above it lies inside, and so that place's pixel shows the vehicle.
float openness_under_vehicle(vec3 position_m, ivec2 pixel) {
  const float body_height_m = 0.55, spread_m = 0.25;
  vec3 above_m = position_m + vec3(0.0, 0.0, body_height_m);
  uvec2 seen = read(visibility_image, ivec2(clamp(pixel_seeing(above_m), vec2(0.0), vec2(view.size)) + 0.5)).xy;
  uint kind = class_of(seen);
  bool is_vehicle = kind == class_car || kind == class_truck || kind == class_bus || kind == class_train;
  if (!is_vehicle || class_of(read(visibility_image, pixel).xy) > last_ground_class) return 1.0;

  Instance instance = instance_at(instance_of(seen));
  uint model = max(instance.flags >> 8, 1u) - 1u;
  mat3 to_own = mat3(instance.rows[0].xyz, instance.rows[1].xyz, instance.rows[2].xyz);
  vec3 offset_m = position_m - vec3(instance.rows[0].w, instance.rows[1].w, instance.rows[2].w);
  vec3 own_m = to_own * offset_m / (matrixCompMult(to_own, to_own) * vec3(1.0));
  vec2 inside_m = min(own_m.xy - models[model].low_m.xy, models[model].high_m.xy - own_m.xy);
  return 1.0 - 0.92 * ramp(min(inside_m.x, inside_m.y), -0.05, spread_m) * ramp(abs(own_m.z), 1.0, 0.5);
}
