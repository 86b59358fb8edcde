// The lamplight that fog scatters towards the camera, in a small image.
#include "shaders/include/counters.glsl"
#include "shaders/include/lamps.glsl"

layout(local_size_x = grid_columns) in;

layout(binding = 0, rgba16f) writeonly uniform image2DArray result;

/// Within 0.01 of the arc tangent.
float rough_atan(float x) { return 0.5 * pi * x / (0.64 + sqrt(0.84 + x * x)); }

void main() {
  ivec2 place = ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(place, imageSize(result).xy))) return;
  vec2 pixel = (vec2(place) + 0.5) * vec2(view.size) / vec2(imageSize(result).xy);
  vec3 ray = ray_through(pixel - 0.5), direction = normalize(ray);
  float end_m = min(depth_m_at(ivec2(pixel)), 1e3) * length(ray);

  vec3 sum = vec3(0.0);
  for (uint index = 0u; index < counters.lights; ++index) {
    // The inverse square law, summed along the ray, is the angle that the ray spans at the lamp over its distance.
    PackedLight light = light_at(index);
    float along_m = dot(light.position_m, direction);
    float miss_m = sqrt(max(dot(light.position_m, light.position_m) - along_m * along_m, 0.0) + 0.15);
    float angle_rad = rough_atan((end_m - along_m) / miss_m) + rough_atan(along_m / miss_m);
    // Droplets scatter forwards, so the light comes mostly from the camera's side of the lamp.
    float typical_m = clamp(along_m - 0.8 * miss_m, 0.0, end_m);
    vec3 outwards = unit(typical_m * direction - light.position_m);
    float forwards = 0.3 + 0.9 * square(square(saturate(-dot(outwards, direction))));
    float share = forwards * min(beam(light, outwards), 1.0) * ramp(miss_m, 0.8 * light.range_m, 0.0);
    sum += light.intensity * (share * angle_rad / miss_m * exp(-look.fog_per_m * (typical_m + miss_m)));
  }
  write(result, place, vec4(min(0.25 * look.fog_per_m * sum, 30.0), 0.0));
}
