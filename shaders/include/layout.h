// What C++ and GLSL both read, in their common ground. C++ includes it through gl/layout.hpp.
// Positions are relative to the view's camera and along the world's axes, and light is already exposed.

// Texture units.
const uint unit_vertices = 0u;
const uint unit_instances = 1u;
const uint unit_materials = 2u;
const uint unit_palettes = 3u;
const uint unit_layers = 4u;
const uint unit_cutouts = 5u;
const uint unit_noise = 6u;
const uint unit_sky = 7u;
const uint unit_shadows = 8u;
const uint unit_visibility = 9u;
const uint unit_depth = 10u;
const uint unit_surfaces = 11u;
const uint unit_edges = 12u;
const uint unit_ambient_occlusion = 13u;
const uint unit_source = 14u;  // What the pass before wrote.

// Storage buffers.
const uint binding_poses = 0u;
const uint binding_still_poses = 1u;
const uint binding_signals = 2u;
const uint binding_models = 3u;
const uint binding_lods = 4u;
const uint binding_joints = 5u;
const uint binding_joint_weights = 6u;
const uint binding_posed_vertices = 7u;
const uint binding_instances = 8u;
const uint binding_tallies = 9u;
const uint binding_choices = 10u;
const uint binding_commands = 11u;
const uint binding_counters = 12u;
const uint binding_jobs = 13u;
const uint binding_silhouettes = 14u;
const uint binding_packed = 15u;

// Raster passes. Each has two lists of draws: one-sided triangles, then two-sided ones.
const uint pass_camera = 0u;
const uint pass_first_cascade = 1u;
const uint cascade_count = 3u;
const uint pass_silhouettes = 4u;
const uint pass_count = 5u;

// Lists of work that one shader fills and another is dispatched over. The last four list tiles of pixels.
const uint jobs_skin = 0u;
const uint jobs_silhouette = 1u;
const uint jobs_sky = 2u;
const uint jobs_solid = 3u;
const uint jobs_plain = 4u;
const uint jobs_road = 5u;
const uint jobs_window = 6u;
const uint job_list_count = 7u;
const uint jobs_per_row = 16u;  // A dispatch is rows of this many, as one dimension may stop at 65,535.
const uint tile_px = 8u;

const uint none = 0xffffffffu;
const uint max_joints = 128u;

/// A triangle is known by its first corner, which no other triangle starts with.
struct PackedVertex {
  vec3 position_m;
  uint normal_and_shade;  // 24 bits of octahedral normal, then 8 of shade.
  vec2 uv;
  uint material;       // 16 bits of index, 8 of class and 8 of finish.
  uint other_corners;  // Two signed 16-bit offsets, to the other corners of the triangle that starts here.
};

struct PackedMaterial {
  vec3 albedo;
  float roughness;
  float metallic;
  float color_layer;
  float relief_layer;
  float layer_per_uv;
  float palette;
  float lamp;
  float is_textured;
  float mottling;  // How strongly it varies over metres, which hides that its maps repeat.
};

/// Indices lie in the order: level ground, which casts no shadow; other one-sided triangles; two-sided ones.
struct PackedLod {
  uint first_vertex;
  uint vertex_count;
  uint first_index;
  uint level_indices;
  uint one_sided_indices;  // Including the level ones.
  uint two_sided_indices;
  float error_m;
  uint padding;
};

const uint model_has_instances = 1u;
const uint model_has_occlusion = 2u;

/// A model of the catalogue, or a chunk's ground.
struct PackedModel {
  vec3 low_m;
  uint first_lod;
  vec3 high_m;
  uint lod_count;
  uint flags;
  uint first_hull_vertex;  // The outermost vertices of each joint, which give a posed model's box at any LOD.
  uint hull_vertex_count;
  float reach_m;  // How far posing can carry a vertex outside the box.
  uint first_joint;
  uint joint_count;
  uint wheel_count;  // A wheel is stored as one JointPose, whose first row is its centre and radius.
  uint clip_count;   // A clip starts with one JointPose, whose first row is its offset and its number of frames.
};

struct JointPose {
  vec4 rows[3];
};

/// A pose record as one view draws it.
struct Instance {
  vec4 rows[3];
  uint appearance;
  uint lamps;
  uint materials_off;
  uint flags;
};

/// What one view learns about an instance.
struct Tally {
  vec3 low_m;  // Its box as posed and scaled, before it is turned by its yaw.
  uint pixels;
  vec3 high_m;
  uint mask;
  uvec4 box;  // First column, first row, last column, last row.
  uvec4 full_box;
  uvec4 silhouette;  // Its bitmap: first column, first row, words in a row, rows.
  uint first_silhouette_word;
  uint full_pixels;
  uint truncated;
  uint flags;
};

struct DrawCommand {
  uint index_count;
  uint instance_count;
  uint first_index;
  uint base_vertex;
  uint base_instance;
};

const uint overflow_posed_vertices = 1u;
const uint overflow_seen_objects = 2u;
const uint overflow_silhouettes = 4u;
const uint overflow_unknown_model = 8u;

struct Counters {
  uvec4 dispatches[job_list_count];  // Work groups along three axes, then the number of jobs.
  uint draws[2u * pass_count];
  uint posed_vertices;
  uint silhouette_words;
  uint overflow;
};

/// A view's part of the packed buffer starts with this, and its objects follow.
struct PackedHeader {
  uint object_count;
  uint overflow;
  uvec2 padding;
};

struct PackedObject {
  uvec2 id;
  uint model;
  uint mask;
  vec3 center_m;  // From the frame's origin.
  float yaw_rad;
  vec3 size_m;
  uint pixels;
  vec3 velocity_mps;
  uint full_pixels;  // 0 if not measured.
  uvec4 box;
  uvec3 full_box;  // First column and row in 16 bits each, the last ones likewise, and whether it is truncated.
  uint padding;
};

/// A view's geometry (std140).
struct ViewUniforms {
  mat4 clip_from_position[pass_count];
  // The error that a LOD may have, in metres and per metre of distance; the least half size drawn; a texel's size.
  vec4 pass_detail[pass_count];
  vec3 camera_m;  // From the frame's origin.
  float near_m;
  vec3 first_ray;  // Through the top-left sample. A ray's part along the optical axis is 1.
  float pixel_rad;
  vec3 ray_per_column;
  uint still_count;
  vec3 ray_per_row;
  uint instance_count;
  vec3 camera_right;
  uint instance_capacity;
  vec3 camera_down;
  uint job_capacity;
  vec3 camera_forward;
  uint pass_mask;
  vec3 wrapped_camera_m;  // In the world, less whole multiples of a period that all patterns share.
  uint posed_capacity;
  ivec2 size;
  uint silhouette_capacity;
  uint object_capacity;
  // Words from the view's header in the packed buffer, or `none`.
  uint rgb_word;
  uint semantic_word;
  uint instance_word;
  uint depth_word;
  uint normal_word;
  uint sample_index;
  float sample_weight;
  uint padding;
};

const float pattern_period_m = 1024.0f;
const uint lamp_kinds = 11u;

/// A frame's light, weather and sensor (std140).
struct LookUniforms {
  vec4 lamp_levels[lamp_kinds];  // Radiance left alone, and switched on; the bit that does so; a factor on albedo.
  vec3 sun_direction;
  float clouds;
  vec3 sun_light;  // Illuminances are divided by pi, to be the radiance of a white surface.
  float fog_per_m;
  vec3 sky_light;
  float darkness;
  vec3 sunward_light;
  float time_s;
  vec3 cloud_lit;
  float exposure;
  vec3 cloud_base;
  float fog_depth_m;
  vec3 airlight;
  uint materials_off;
  vec2 sun_bearing;
  vec2 cloud_drift;
  vec3 white_balance;
  uint seed;
};
