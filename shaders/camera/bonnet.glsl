// The outline of the bonnet, which is an ellipse on a level plane under the camera.
#include "shaders/camera/sensor.glsl"

const float bonnet_drop_m = 0.45;
const float bonnet_crown = 0.085;  // How fast its edge falls away to the sides.

/// A pixel's ray: forward, left of the bonnet's middle, and down.
vec3 over_bonnet(vec2 pixel) {
  vec3 ray = ray_through(pixel);
  float down = -dot(ray, cross(sensor.bonnet_forward, sensor.bonnet_left));
  return vec3(dot(ray, sensor.bonnet_forward),
              dot(ray, sensor.bonnet_left) + down * sensor.bonnet_offset_m / bonnet_drop_m, down);
}

/// Above 0 within the outline, for a ray that goes down.
float within_bonnet(vec3 ray) { return ray.x * (ray.z - sensor.bonnet_slope * ray.x) - bonnet_crown * ray.y * ray.y; }
