// From a pixel to its ray and from a point to its pixel, in the common ground of C++ and GLSL. C++ includes it through
// camera_model.hpp. The camera's axes are x right, y down and z forward, and (0, 0) is the top-left pixel's centre.

struct CameraModel {
  vec2 focal_px;
  vec2 center_px;
  vec2 per_px;  // 1 over the focal lengths.
  vec2 padding;
};

/// It has a depth of 1.
PORTABLE vec3 ray_of_pixel(CameraModel camera, vec2 pixel) {
  return vec3((pixel - camera.center_px) * camera.per_px, 1.0);
}

/// For a point in front of the camera.
PORTABLE vec2 pixel_of_point(CameraModel camera, vec3 point) {
  return camera.focal_px * vec2(point.x, point.y) / point.z + camera.center_px;
}
