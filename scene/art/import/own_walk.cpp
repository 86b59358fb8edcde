// Bakes the walk and the idle that a user's file holds.
#include <algorithm>
#include <glm/matrix.hpp>
#include <numeric>

#include "scene/art/import/walking_person.hpp"

namespace everstreet {
namespace {

/// For each bone, from the triangles as stored to the triangles as posed.
using BonePose = std::vector<mat4>;

mat4 blend_for(const RawCorner& corner, std::span<const mat4> joints) {
  return joints[corner.joints[0]] * (1.0f - corner.second_weight) + joints[corner.joints[1]] * corner.second_weight;
}

vec3 posed_m(const RawCorner& corner, const BonePose& pose) {
  return blend_for(corner, pose) * vec4(corner.position, 1.0f);
}

/// Some of the corners near the ground.
std::vector<RawCorner> soles_of(const RawModel& raw) {
  constexpr std::size_t most = 2000;
  const float top_m = 0.05f * raw.bounds().high.z;
  std::vector<RawCorner> all;
  for (const RawTriangle& triangle : raw.triangles) {
    std::ranges::copy_if(triangle.corners, std::back_inserter(all),
                         [&](const RawCorner& corner) { return corner.position.z <= top_m; });
  }
  std::vector<RawCorner> soles;
  for (std::size_t index = 0; index < all.size(); index += 1 + all.size() / most) soles.push_back(all[index]);
  return soles;
}

const RawCorner& lowest_of(const std::vector<RawCorner>& soles, const BonePose& pose) {
  return *std::ranges::min_element(soles, {}, [&](const RawCorner& corner) { return posed_m(corner, pose).z; });
}

float median_of(std::vector<float> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

/// One cycle on the spot, with the feet on the ground. Empty if a bone is placed nowhere.
std::vector<BonePose> cycle_of(const RawModel& raw, const RawAnimation& animation,
                               const std::vector<RawCorner>& soles) {
  std::vector<BonePose> poses;
  const dmat4 placement(raw.placement);
  for (const std::vector<dmat4>& places : animation.frames) {
    BonePose& pose = poses.emplace_back(places.size());
    for (std::size_t bone = 0; bone < places.size(); ++bone) {
      pose[bone] = mat4(placement * places[bone] * glm::inverse(placement * raw.rig.bones[bone].rest));
      if (!(glm::length(pose[bone] * vec4(1.0f)) < 1e4f)) return {};
    }
  }
  if (poses.empty()) return poses;
  const vec2 travel_m(posed_m(soles[0], poses.back()) - posed_m(soles[0], poses.front()));
  poses.pop_back();
  std::vector<float> lowest_m;
  lowest_m.reserve(poses.size());
  for (const BonePose& pose : poses) lowest_m.push_back(posed_m(lowest_of(soles, pose), pose).z);
  const float ground_m = median_of(lowest_m);
  for (std::size_t frame = 0; frame < poses.size(); ++frame) {
    for (mat4& joint : poses[frame])
      joint[3] -= vec4(travel_m * (static_cast<float>(frame) / poses.size()), ground_m, 0.0f);
  }
  return poses;
}

/// The ground passes as fast as the foot that stands on it.
float stride_of(const std::vector<BonePose>& walk, const std::vector<RawCorner>& soles) {
  std::vector<float> steps_m(walk.size());
  for (std::size_t frame = 0; frame < walk.size(); ++frame) {
    const RawCorner& planted = lowest_of(soles, walk[frame]);
    steps_m[frame] = posed_m(planted, walk[frame]).x - posed_m(planted, walk[(frame + 1) % walk.size()]).x;
  }
  return median_of(steps_m) * walk.size();
}

/// Renumbers the corners' bones as joints, and returns each joint's bone. If there are too many, those that move the
/// fewest corners follow their parents.
std::vector<std::size_t> choose_joints(RawModel& raw) {
  constexpr std::size_t most_joints = 128;
  const std::vector<RawBone>& bones = raw.rig.bones;
  std::vector<int> corners(bones.size());
  for (const RawTriangle& triangle : raw.triangles) {
    for (const RawCorner& corner : triangle.corners) {
      for (const std::uint16_t bone : corner.joints) ++corners[bone];
    }
  }
  std::vector<std::size_t> kept(bones.size());
  std::iota(kept.begin(), kept.end(), 0U);
  std::erase_if(kept, [&](std::size_t bone) { return corners[bone] == 0; });
  std::ranges::stable_sort(kept, std::greater(), [&](std::size_t bone) { return corners[bone]; });
  kept.resize(std::min(kept.size(), most_joints));

  std::vector<std::uint16_t> joints(bones.size());
  for (std::size_t bone = 0; bone < bones.size(); ++bone) {
    const auto found = std::ranges::find(kept, bone);
    joints[bone] =
        found != kept.end() ? found - kept.begin() : (bones[bone].parent < 0 ? 0 : joints[bones[bone].parent]);
  }
  for (RawTriangle& triangle : raw.triangles) {
    for (RawCorner& corner : triangle.corners) corner.joints = {joints[corner.joints[0]], joints[corner.joints[1]]};
  }
  return kept;
}

}  // namespace

void pose_triangles(std::vector<RawTriangle>& triangles, std::span<const mat4> joints) {
  for (RawTriangle& triangle : triangles) {
    for (RawCorner& corner : triangle.corners) {
      const mat4 blend = blend_for(corner, joints);
      corner.position = blend * vec4(corner.position, 1.0f);
      const vec3 normal = mat3(blend) * corner.normal;
      if (glm::length(normal) > 1e-6f) corner.normal = glm::normalize(normal);
    }
  }
}

bool play_own_walk(RawModel& raw, Model& model) {
  constexpr vec2 believable_mps(0.3f, 3.0f);
  constexpr double waiting_s = 12.0;  // The crowd plays `stand` in this time.
  const std::vector<RawCorner> soles = soles_of(raw);
  const std::vector<BonePose> walk = cycle_of(raw, raw.rig.walk, soles);
  if (walk.empty()) return false;
  const float cycle_m = stride_of(walk, soles);
  const auto cycle_s = static_cast<float>(raw.rig.walk.duration_s);
  const bool is_believable = cycle_m > believable_mps.x * cycle_s && cycle_m < believable_mps.y * cycle_s;
  if (!is_believable) return false;

  std::vector<BonePose> idle = cycle_of(raw, raw.rig.idle, soles);
  const int idle_repeats =
      idle.empty() ? 1 : static_cast<int>(std::clamp(std::round(waiting_s / raw.rig.idle.duration_s), 1.0, 6.0));
  if (idle.empty()) {  // It stands as it does when its feet pass each other.
    idle.push_back(*std::ranges::min_element(walk, {}, [&](const BonePose& pose) {
      Bounds feet;
      for (const RawCorner& corner : soles) feet.hold(posed_m(corner, pose));
      return feet.size().x;
    }));
  }
  const BonePose& standing = idle[0];
  if (std::ranges::any_of(standing, [](const mat4& joint) { return std::fabs(glm::determinant(joint)) < 1e-6f; }))
    return false;
  pose_triangles(raw.triangles, standing);

  const std::vector<std::size_t> bones = choose_joints(raw);
  const auto bake = [&](const std::vector<BonePose>& poses, int repeats) {
    Clip clip{.frame_count = repeats * static_cast<int>(poses.size())};
    for (int frame = 0; frame < clip.frame_count; ++frame) {
      for (const std::size_t bone : bones)
        clip.skinning.emplace_back(poses[frame % poses.size()][bone] * glm::inverse(standing[bone]));
    }
    return clip;
  };
  model.clips = {bake(idle, idle_repeats), bake(walk, 1)};
  model.clips[1].cycle_m = cycle_m;
  model.clips[1].cycle_s = cycle_s;
  return true;
}

}  // namespace everstreet
