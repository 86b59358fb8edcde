// What C++ and GLSL both read about a lens that is not plain.

const uint unit_rays = 40u;
const uint unit_ray_bounds = 41u;
const uint unit_indices = 42u;
const uint unit_queues = 43u;
const uint unit_links = 44u;

const uint binding_lens = 30u;  // The uniform block again.
const uint binding_ray_bounds = 31u;
const uint binding_queues = 32u;
const uint binding_links = 33u;
const uint binding_cells = 34u;

// Rays are grouped in square cells. A cell of each level holds 4 x 4 of the level below, or 4 x 4 pixels.
const int cell_levels = 6;
const int most_cells_in_job = 16;

// Counts of entries. The first are of the levels' queues.
const uint count_slices = 6u;
const uint count_links = 7u;
const uint count_cells = 8u;  // Those that have one-sided triangles, and then those that have two-sided ones.
const uint count_words = 16u;

const int most_beams = 256;

/// A view's lens (std140).
struct LensUniforms {
  vec4 radial[2];  // Now and in the next frame.
  vec4 rest[2];    // The rest of a LensModel.
  vec2 field;      // The cosine and sine of the widest angle from the axis.
  float trusted_cosine;
  float bend_px;  // It holds out to that angle.
  uint entry_capacity;
  uint bound_count;
  float range_m;  // The rest is a lidar's. A camera has no end to its range, and takes no time.
  float noise_m;
  vec3 velocity_mps;
  float sweep_s;
  float extinction_per_m;
  float clutter_per_m;  // The chance of a false return.
  uvec2 padding;
};
