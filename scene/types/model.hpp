// A thing that can be placed in the world: its meshes, and how it moves and shines.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "scene/types/classes.hpp"
#include "scene/types/mesh.hpp"

namespace everstreet {

struct Lod {
  Mesh mesh;
  float error_m = 0.0f;  ///< The size of the detail left out. It is drawn once that spans about a pixel.
};

/// Spins about the y axis through its centre, by the distance rolled over its radius. A chainset is one too.
struct Wheel {
  vec3 center_m{};
  float radius_m = 0.0f;
  bool steered = false;
};

/// Every skinned model has the first two; a rider's `move` is pedalling. The co-simulator bakes a walker's others.
/// Each frame of `still` is a pose of its own (see skeleton/still.hpp).
enum class ClipId : std::uint8_t { stand, move, stroll, hurry, look_round, still };

/// What a person's pose needs beside it, as an object of its own (see skeleton/escort.hpp).
enum class Escort : std::uint8_t { none, umbrella, pram, suitcase, wheelchair, dog };

/// One cycle of a motion, baked for one body at evenly spaced phases.
struct Clip {
  int frame_count = 0;
  float cycle_m = 0.0f;  ///< The ground that one cycle covers.
  /// Frame by frame, each joint's transform from the mesh as stored to the mesh as posed.
  std::vector<glm::mat4x3> skinning;
  float cycle_s = 0.0f;  ///< How long it takes at its natural pace; 0 if it has none.
};

struct Skeleton;
struct Gait;

/// A point that lights its surroundings while its lamp is on.
struct LightSource {
  Lamp lamp = Lamp::none;
  vec3 position_m{};
  vec3 direction{0, 0, -1};
  vec3 color{1.0f};
  float intensity_cd = 0.0f;
  float half_angle_deg = 80.0f;
};

/// A point of a body that the `keypoints` output follows.
struct Landmark {
  vec3 position_m{};
  std::uint8_t joint = 0;
  float depth_m = 0.0f;  ///< How much of its own body may lie in front of it without hiding it.
};

/// Axes are x forward, y left and z up, in metres. The origin is on the ground: under the middle of a vehicle or
/// building, a person's pelvis, or the foot of a trunk or post. Things beside the road face it along +x.
///
/// A model has wheels, clips or neither. With wheels, joint 0 is the sprung body and joint 1 + i is wheel i.
struct Model {
  std::string style;
  ClassId class_id = ClassId::unlabelled;
  std::uint64_t design = 0;  ///< A hash of its shape.
  std::vector<Lod> lods;     ///< Finest first.
  /// If it has this, its finer LODs are left out to save memory, and this builds it again with all of them.
  std::function<Model()> whole;
  Bounds bounds;     ///< Of all LODs as stored.
  Bounds footprint;  ///< Of a building's main walls, without what projects from them. Empty means `bounds`.
  /// Where those walls stand if they are no box: closed lines with the building on their left.
  std::vector<std::vector<vec2>> outlines_m;
  std::vector<Wheel> wheels;
  std::vector<Clip> clips;
  std::shared_ptr<const Skeleton> skeleton;  ///< Of a generated person or rider.
  std::shared_ptr<const Gait> gait;          ///< Of a generated walker, whose mesh is stored at rest.
  std::vector<Landmark> landmarks;           ///< None, or one for each keypoint.
  Escort escort = Escort::none;
  std::vector<LightSource> lights;
  std::vector<vec3> mounts_m;  ///< Where a pole carries the origin of a sign or a signal head.
};

}  // namespace everstreet
