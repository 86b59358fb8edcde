// What C++ and GLSL both read, in their common ground. C++ includes it through gl/plan/layout.hpp.
// Positions are relative to the view's camera and along the world's axes, and light is already exposed.

#include "shaders/include/material_layout.h"

// Texture units.
const uint unit_vertices = 0u;
const uint unit_instances = 1u;
const uint unit_materials = 2u;
const uint unit_palettes = 3u;
const uint unit_layers = 4u;
const uint unit_one_level_layers = 5u;  // The same, without blending mip levels.
const uint unit_noise = 6u;
const uint unit_sky = 7u;
const uint unit_shadows = 8u;
const uint unit_visibility = 9u;
const uint unit_depth = 10u;
const uint unit_gloss = 11u;
const uint unit_lit = 12u;
const uint unit_ambient_occlusion = 13u;
const uint unit_source = 14u;  // What the pass before wrote.
const uint unit_wear = 15u;
const uint unit_whole_sky = 16u;
const uint unit_shrunk = 17u;   // The lit picture at half size.
const uint unit_smeared = 18u;  // The same, drawn out up and down as a wet road mirrors it.
const uint unit_glare = 19u;
const uint unit_lights = 20u;
const uint unit_cell_lights = 21u;
const uint unit_motions = 22u;
const uint unit_albedo = 23u;
const uint unit_joints = 24u;
const uint unit_filtered_source = 25u;
const uint unit_tallies = 26u;
const uint unit_farthest = 27u;
const uint unit_whole_visibility = 28u;  // While colour is shaded at half size.

// Storage buffers.
const uint binding_poses = 0u;
const uint binding_still_poses = 1u;
const uint binding_signals = 2u;
const uint binding_models = 3u;
const uint binding_lods = 4u;
const uint binding_landmarks = 5u;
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
const uint binding_light_sources = 16u;
const uint binding_lights = 17u;
const uint binding_cell_lights = 18u;
const uint binding_motions = 19u;
const uint binding_boxes = 20u;
const uint binding_view = 21u;  // These two are the uniform blocks again.
const uint binding_look = 22u;

// A batch is the views that one dispatch works on. Its shaders are WIDE, as a GPU's always are.
const uint max_batch = 16u;
const uint location_view_index = 20u;  // Tells a raster pass its view.

// Raster passes. Each has two lists of draws: one-sided triangles, then two-sided ones.
const uint pass_camera = 0u;
const uint pass_first_cascade = 1u;
const uint cascade_count = 3u;
const uint pass_silhouettes = 4u;
const uint pass_small = 5u;  // The camera again, for what looks small and so may be hidden by the rest.
const uint pass_count = 6u;

const float shadow_depth_texels = 8192.0f;  // The length that a cascade's stored depths span.
const float shadow_reach_texels = 5.0f;     // How far from a surface a cascade is read.
const float cascade_core = 0.86f;           // What lies within this share of a cascade never reads the next.

// What a LOD leaves out also changes depth, which has the same precision in the smallest and widest picture. So its
// error is held to this share of its distance as well as to the pixel.
const float most_lod_error_share = 0.01f;

// Lists of work that one shader fills and another is dispatched over. Those from jobs_sky on list tiles of pixels.
const uint jobs_skin = 0u;
const uint jobs_late_skin = 1u;  // Those that only the passes after the first draw, and that it does not hide.
const uint jobs_box = 2u;
const uint jobs_silhouette = 3u;
const uint jobs_sky = 4u;
const uint jobs_solid = 5u;
const uint jobs_plain = 6u;
const uint jobs_road = 7u;
const uint jobs_window = 8u;
const uint jobs_glossy = 9u;
const uint jobs_twigs = 10u;
const uint job_list_count = 11u;
const uint jobs_per_row = 16u;  // A dispatch is rows of this many, as one dimension may stop at 65,535.
const uint tile_px = 8u;
const uint tiles_per_narrow_group = 4u;

// A work group over a whole image is wide, since a CPU streams along rows and stalls between them.
const uint grid_columns = 128u;

// Lamps are listed for square cells of pixels: a count, then that many indices.
const uint cell_px = 16u;
const uint words_per_cell = 128u;
const uint max_blur_taps = 16u;

const uint none = 0xffffffffu;
// The visibility buffer holds a triangle's first vertex; then 20 bits of instance, 8 of class and 4 of finish.
const uint instance_bits = 20u;
const uint no_instance = (1u << instance_bits) - 1u;
const uint finish_shift = instance_bits + 8u;
const uint last_ground_class = 5u;
const float twig_level_bias = 4.0f;  // By so many mip levels, twigs are cut out more finely than other things.
const uint max_joints = 128u;
const uint vertices_per_joint = 3u;  // The room that a posed joint and its change take among the posed vertices.

/// A triangle is known by its first corner, which no other triangle starts with.
struct PackedVertex {
  vec3 position_m;
  uint normal_and_shade;  // 24 bits of octahedral normal, then 8 of shade.
  vec2 uv;
  uint material;       // 16 bits of index, 8 of class and 8 of finish.
  uint other_corners;  // Two signed 16-bit offsets, to the other corners of the triangle that starts here.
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
const uint model_is_ground = 4u;
const uint tally_awaits_box = 8u;  // Among a tally's flags, which are otherwise its model's.

/// A model of the catalogue or of a chunk, or a chunk's ground.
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
  uint first_light;
  uint light_count;
  uint first_landmark;
  uint landmark_count;
};

/// A lamp in its model's frame, or one that is on as a view has it.
struct PackedLight {
  vec3 position_m;
  float range_m;
  vec3 direction;
  float rim_cosine;
  vec3 intensity;  // Candelas, or in a view the radiance of a white surface at a metre.
  float lamp;
};

struct PackedLandmark {
  vec3 position_m;
  float depth_m;
  uvec4 joint;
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
  uint flags;  // 8 bits of its model's, then 1 more than the model's index; 0 for an empty record.
};

/// What one view learns about an instance.
struct Tally {
  vec3 low_m;  // Its box as posed and scaled, before it leans and is turned by its yaw.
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
const uint overflow_lights = 16u;
const uint overflow_casting = 32u;

struct Counters {
  uvec4 dispatches[job_list_count];  // Work groups along three axes, for a whole batch; then the number of jobs.
  uint draws[2u * pass_count];
  uint posed_vertices;
  uint silhouette_words;
  uint lights;
  uint overflow;
};

/// A view's part of the packed buffer starts with this, in the room of one object, and its objects follow.
struct PackedHeader {
  uint object_count;
  uint overflow;
  uvec2 padding;
};

/// As first_own_model in scene/types/chunk.hpp.
const uint first_own_number = 0x80000000u;

struct PackedObject {
  uvec2 id;
  uint model;           // Its number in the frame.
  uint mask_and_lamps;  // 16 bits of each.
  vec3 center_m;        // From the frame's origin.
  float yaw_rad;
  vec3 size_m;
  uint pixels;
  vec3 velocity_mps;
  uint full_pixels;  // 0 if not measured.
  uvec4 box;
  vec2 slope;  // These two are as in its pose record, and lean the box above.
  uint stays_upright;
  uint padding;
  uvec3 full_box;  // First column and row in 16 bits each, the last ones likewise, and whether it is truncated.
  uint instance;
};

const uint no_keypoint = 3u;

struct PackedKeypoint {
  vec3 position_m;  // From the frame's origin.
  uint visibility;  // A KeypointVisibility, or no_keypoint.
  vec2 pixel;
  vec2 padding;
};

const uint tally_words = 24u;
const uint tally_mask_word = 7u;
const uint object_words = 28u;
const uint keypoint_words = 8u;

/// A view's geometry (std140).
struct ViewUniforms {
  mat4 clip_from_position[pass_count];
  // The error that a LOD may have, in metres and per metre of distance; the least half size drawn; a texel's size.
  vec4 pass_detail[pass_count];
  vec3 camera_m;  // From the frame's origin.
  float near_m;
  CameraModel camera;
  CameraModel next_camera;
  float pixel_rad;
  uint still_count;
  uint instance_count;
  uint first_own_row;  // In the table of models: the first that one of this frame's chunks brings.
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
  uvec4 output_words[3];  // By output: where it starts in the bound part of the packed buffer, or `none`.
  mat4 next_camera_from_position;
  uint lasting_flags;  // The flags that an instance needs to have a flow; `none` before a cut.
  uint first_moving;   // Instances before this one stand still.
  uint light_capacity;
  uint seed;
  uint sample_index;
  float sample_weight;
  vec2 pixel_uv;  // 1 over the size.
  uint header_word;
  uint first_stored_vertex;  // Those before it are posed.
  uint frame;                // Among those that are drawn together, and where its lists start:
  uint first_still;
  uint first_agent;
  uint first_signal;
  uint lists_still_casters;
  uint padding;
  vec4 shadow_depths;  // A depth in a cascade's cube is stored as itself times the last, plus that cascade's.
  vec4 ground;         // The plane under the camera: its dot with a position and 1 is the height above it.
  PackedLight ego_lights[2];
};

const float pattern_period_m = 1024.0f;
const uint lamp_kinds = 11u;

/// A frame's light, weather and sensor (std140).
struct LookUniforms {
  vec4 lamp_levels[lamp_kinds];  // Radiance when on, and when switched up; the bit that does so; a factor on albedo.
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
  uint seed;        // Differs from frame to frame.
  vec3 town_light;  // What lamps give after bouncing round the street.
  float room_light;
  vec3 ground_light;  // The ground's mean radiance.
  float noise;
  vec3 wind_mps;  // As the cameras feel it.
  float wetness;
  float snow_cover;
  float rain;  // From 0 to 1, in the heaviest.
  uint lamps_on;
  uint driven_lamps_on;
  vec2 steady_wind_mps;
  uint drive_seed;
  uint padding;
};
