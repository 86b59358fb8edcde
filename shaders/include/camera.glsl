// The view's camera model, along the world's axes. uniforms.glsl includes it.

mat3 camera_axes() { return mat3(view.camera_right, view.camera_down, view.camera_forward); }

/// Its part along the optical axis is 1.
vec3 ray_through(vec2 pixel) { return camera_axes() * ray_of_pixel(view.camera, pixel); }

/// How that changes from one pixel to the next.
vec3 ray_per_column() { return view.camera_right * view.camera.per_px.x; }
vec3 ray_per_row() { return view.camera_down * view.camera.per_px.y; }

/// For a position in front of the camera.
vec2 pixel_seeing(vec3 position_m) { return pixel_of_point(view.camera, position_m * camera_axes()); }

/// The same for one that the rasteriser's matrix has projected.
vec2 pixel_of(vec4 clip) { return (clip.xy / clip.w * 0.5 + 0.5) * vec2(view.size) - 0.5; }
