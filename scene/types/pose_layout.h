// The pose record, in the common ground of C++ and GLSL (std430). C++ includes it through pose_record.hpp.

/// How an object stands at one instant.
struct PoseInstant {
  vec3 position_m;    // Of the model's origin, from the frame's origin (or its chunk's).
  float yaw_rad;      // From +x towards +y.
  float pitch_rad;    // Nose up. Pitch and roll tilt a wheeled model's body and leave its wheels on the ground.
  float roll_rad;     // To the right.
  float rolled_m;     // A wheel's angle is this over its radius.
  float steer_rad;    // To the left.
  float clip_phase;   // In cycles, from 0 to 1.
  float clip_weight;  // The share of the record's clip; the rest is the `stand` clip.
  float stand_lead;   // How far the `stand` clip is ahead of `clip_phase`.
  uint live;          // If not 0, the joints are the frame's live_joints from live - 1 on, and no clip plays.
  vec2 slope;         // Of the ground under it: the rise per metre forward and to the left.
  vec2 padding;
};

/// One drawn object, at this frame and at the next.
struct PoseRecord {
  uvec2 id;         // Low word first. 0 marks an empty record.
  uint model;       // Its index in the catalogue.
  uint appearance;  // Picks the object's colours from the palettes.
  vec3 scale;       // Along the model's own axes.
  uint lamps;       // The lamp_bit of each lamp that is on.
  vec3 velocity_mps;
  uint clip;           // A ClipId.
  uint signal;         // If not 0, `lamps` is the frame's signal_lamps[signal - 1] instead.
  uint has_next;       // 0 if the object is gone by the next frame.
  uint materials_off;  // Switched off for this object alone: 1 albedo, 2 normals, 4 roughness, 8 metallic.
  uint stays_upright;  // If not 0 it is sheared to a slope, as a walker or a fence is. A vehicle is turned whole.
  PoseInstant now;
  PoseInstant next;
};
