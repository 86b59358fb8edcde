#include "app/viewer/cameras.hpp"

#include <algorithm>
#include <cmath>

namespace everstreet::viewer {

Eye eye_of(const View& view) {
  const dmat4& pose = view.world_from_camera;
  const bool is_upright = std::abs(pose[2].z) < 0.99;
  const dvec3 ahead(is_upright ? pose[2] : -pose[1]);
  return {dvec3(pose[3]), std::atan2(ahead.y, ahead.x), std::asin(std::clamp(pose[2].z, -1.0, 1.0))};
}

dmat4 world_from_eye(const Eye& eye) {
  const dmat3 body = attitude(eye.yaw_rad, eye.pitch_rad, 0.0);
  return affine(dmat3(-body[1], -body[2], body[0]), eye.position_m);
}

dmat4 place_camera(const Controls& controls, const dmat4& riding, const AgentState& subject) {
  constexpr double quarter_rad = math::pi_double / 2;
  const double behind_m = 3.0 + 1.2 * subject.length_m;
  const double ground_m = subject.ground.height_m;
  switch (controls.camera) {
    case CameraMode::ego: return riding;
    case CameraMode::free: return world_from_eye(controls.eye);
    case CameraMode::above:
      return world_from_eye({{subject.center_m, ground_m + controls.above_m}, quarter_rad, -quarter_rad});
    case CameraMode::follow: break;
  }
  return world_from_eye({{subject.center_m - behind_m * dvec2(subject.heading), ground_m + 1.5 + 0.25 * behind_m},
                         yaw_of(subject.heading),
                         -0.2});
}

void fly(Eye& eye, dvec3 push_m, dvec2 anchor_m, double reach_m) {
  constexpr double lowest_m = 0.3;
  constexpr double highest_m = 300.0;
  dvec3& at_m = eye.position_m;
  at_m += attitude(eye.yaw_rad, eye.pitch_rad, 0.0) * dvec3(push_m.x, push_m.y, 0.0) + dvec3(0.0, 0.0, push_m.z);
  const dvec2 apart_m = dvec2(at_m) - anchor_m;
  if (glm::length(apart_m) > reach_m) at_m = {anchor_m + reach_m * glm::normalize(apart_m), at_m.z};
  at_m.z = std::clamp(at_m.z, lowest_m, highest_m);
}

}  // namespace everstreet::viewer
