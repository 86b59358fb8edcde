// Biovision hierarchy files: a skeleton of any shape, and its channels frame by frame.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/vectors.hpp"

namespace everstreet::motion {

inline constexpr std::size_t max_bvh_bytes = 32U << 20U;
inline constexpr std::size_t max_bvh_joints = 256;
inline constexpr int max_bvh_frames = 100'000;

struct BvhChannel {
  bool is_rotation = false;  ///< In degrees.
  int axis = 0;

  bool operator==(const BvhChannel&) const = default;
};

struct BvhJoint {
  std::string name;
  int parent = -1;  ///< It comes before its children.
  vec3 offset{};
  std::vector<BvhChannel> channels;

  bool operator==(const BvhJoint&) const = default;
};

struct Bvh {
  std::vector<BvhJoint> joints;  ///< Without the end sites.
  int frame_count = 0;
  double frame_s = 0.0;
  std::vector<float> values;  ///< By frame, joint and channel.
  int surplus_frames = 0;     ///< How many more the file holds than it announces.

  /// Throws InputError as "line N: problem".
  static Bvh parse(std::string_view text);

  bool operator==(const Bvh&) const = default;
};

}  // namespace everstreet::motion
