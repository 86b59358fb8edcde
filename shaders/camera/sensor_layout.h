// What the passes of a camera's look and bonnet read, in the common ground of C++ and GLSL. C++ includes it through
// gl/passes/sensor_uniforms.hpp. A cell is 2 x 2 pixels: one period of the colour mosaic.

const uint block_sensor = 3u;
const uint binding_sensor = 35u;  // That uniform block again.

const uint unit_cells = 45u;  // What the pass before wrote for each cell.
const uint unit_other_cells = 46u;
const uint unit_veil = 47u;
const uint unit_chroma = 48u;

const uint jpeg_block_px = 8u;

/// A view's camera (std140).
struct SensorUniforms {
  vec3 velocity_mps;
  float span_s;  // From the frame's instant to the end of the last row's exposure.
  vec3 spin_rad_per_s;
  float shutter_share;  // Of that span. The rest is readout.
  vec3 gains;
  float clipping;
  vec3 kernel;  // Softens and sharpens along one axis. From the middle outwards.
  float jpeg_scale;
  vec3 bonnet_forward;
  float bonnet_slope;  // Down to its front edge; 0 if there is none.
  vec3 bonnet_left;
  float bonnet_offset_m;  // Of the camera, to the left of its middle.
  vec3 bonnet_albedo;
  uint seed;  // The same throughout a drive.
  float aberration_px;
  float vignette;
  float flare;
  float reflections;
  float shot_variance;  // For each unit of signal.
  float read_variance;
  float contrast;
  float saturation;
  float dirt;
  float wipers;
  vec2 padding;
};
