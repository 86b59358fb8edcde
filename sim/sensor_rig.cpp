#include "sim/sensor_rig.hpp"

#include <glm/matrix.hpp>

#include "core/random.hpp"

namespace everstreet {
namespace {

/// The rear axle does not slip, so the car turns as its front wheels point.
vec3 spin_rad_per_s(const EgoState& ego) {
  const float forward_mps = glm::dot(ego.velocity_mps, vec3(ego.world_from_ego[0]));
  return vec3(ego.world_from_ego[2]) * (forward_mps * math::tan(ego.steer_rad) / Chassis{}.wheelbase_m);
}

}  // namespace

void SensorRig::film(FrameScene& scene, std::span<const Lidar> lidars) const {
  scene.views.clear();
  for (const Camera& camera : cameras_) scene.views.push_back(view_of(camera));
  for (const Lidar& lidar : lidars) {
    const Camera camera{
        .lens = lidar.scanner.lens(), .position_m = lidar.position_m, .rotation_deg = lidar.rotation_deg};
    View& view = scene.views.emplace_back(view_of(camera));
    view.scanner = lidar.scanner;
    view.velocity_mps = ego_.velocity_mps;  // A sweep does not turn with the car, so `meta` suffices to undo its smear.
  }
  scene.carrier = Carrier{ego_.world_from_ego, ego_.velocity_mps};
}

void SensorRig::take_off_car(FrameScene& scene) {
  for (View& view : scene.views) {
    view.velocity_mps = scene.carrier.value().velocity_mps;
    view.spin_rad_per_s = {};
  }
  scene.carrier.reset();
}

void SensorRig::move(FrameScene& scene, const dmat4& world_from_camera) {
  const dmat4 shift = world_from_camera * glm::inverse(scene.views[0].world_from_camera);
  for (View& view : scene.views) view.world_from_camera = shift * view.world_from_camera;
  scene.views[0].world_from_camera = world_from_camera;
}

void SensorRig::follow(FrameScene& scene, bool is_repopulated) const {
  for (std::size_t index = 0; index < cameras_.size(); ++index) {
    const View view = view_of(cameras_[index]);
    scene.views[index].next = NextView{view.lens, view.world_from_camera, is_repopulated};
  }
}

View SensorRig::view_of(const Camera& camera) const {
  // The optical axes right, down and forward, in terms of forward, left and up.
  const dmat3 optical(0, -1, 0, 0, 0, -1, 1, 0, 0);
  const dvec3 turn_rad = camera.rotation_deg * math::radians(1.0);
  const dmat4 ego_from_camera = affine(attitude(turn_rad.x, turn_rad.y, turn_rad.z) * optical, camera.position_m);
  View view{camera.lens, ego_.world_from_ego * ego_from_camera};
  view.spin_rad_per_s = spin_rad_per_s(ego_);
  view.velocity_mps =
      ego_.velocity_mps + glm::cross(view.spin_rad_per_s, vec3(view.world_from_camera[3] - ego_.world_from_ego[3]));
  view.key = name_key(camera.name);
  if (camera.has_bonnet) view.bonnet_from_camera = ego_from_camera;
  return view;
}

EgoState ego_state(const AgentState& ego) {
  const double yaw_rad = math::atan2<double>(ego.heading.y, ego.heading.x);
  const vec2 tilt_rad = tilt_on_rad(ego.ground.slope_facing(ego.heading)) + vec2(ego.pitch_rad, ego.roll_rad);
  return {ego.id,
          affine(attitude<double>(yaw_rad, tilt_rad.x, tilt_rad.y), dvec3(ego.center_m, ego.ground.height_m)),
          ego.velocity_over_ground_mps(),
          ego.accel_mps2,
          ego.steer_rad,
          ego.lane_offset_m};
}

}  // namespace everstreet
