// Where a drive stands at one frame.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "scene/types/frame_scene.hpp"

namespace everstreet {

struct EgoState {
  std::uint64_t id = 0;
  dmat4 world_from_ego{1.0};  ///< Axes forward, left and up, from the ground under its centre; tilted with the body.
  vec3 velocity_mps{};
  float accel_mps2 = 0.0f;                  ///< Along its way, in the step that led here.
  float steer_rad = 0.0f;                   ///< Of the front wheels, to the left.
  float lane_offset_m = 0.0f;               ///< Of the front axle, to the left of the middle of its lane.
  std::vector<std::uint64_t> collisions{};  ///< The ids of all that it has touched since the frame before, ascending.
};

/// Something that a scripted actor's instruction raised.
struct ActorEvent {
  double time_s = 0.0;
  std::string actor;
  std::string instruction;
  std::string event;
};

struct Moment {
  std::int64_t frame = 0;
  double time_s = 0.0;
  std::int64_t stage = 0;  ///< Counts stages as played.
  std::string stage_name;
  std::int64_t cycle = 0;
  double transition = 1.0;  ///< How far the ramp into this stage has come, from 0 to 1.
  std::int64_t tile = 0;    ///< The tiles that the ego has left behind.
  bool is_cut = false;      ///< Whether the ego has jumped since the frame before.
  Factors factors;
  EgoState ego;
  std::uint64_t id_offset = 0;                   ///< Added to the ids in pose records, so that a restart reuses none.
  FrameScene scene;                              ///< Has one view for each of `factors.cameras`.
  std::vector<ActorEvent> events;                ///< Since the frame before, up to this frame's instant.
  std::map<std::uint64_t, std::string> actors;   ///< The names of scripted objects, by their final ids.
  std::map<std::uint64_t, std::string> hazards;  ///< The kinds of those that are part of a hazard, likewise.
};

}  // namespace everstreet
