// Where the ego's sensors are in the world.
#pragma once

#include <span>

#include "sim/agents/agent_state.hpp"
#include "sim/world/moment.hpp"

namespace everstreet {

/// The sensors, as the ego carries them at one instant.
class SensorRig {
 public:
  /// The cameras must outlive it.
  SensorRig(std::span<const Camera> cameras, const EgoState& ego) : cameras_(cameras), ego_(ego) {}

  /// Gives a scene the cameras' views, then those of some lidars, and their carrier.
  void film(FrameScene& scene, std::span<const Lidar> lidars) const;
  /// Moves a scene's views, as one body, until the first is at a pose.
  static void move(FrameScene& scene, const dmat4& world_from_camera);
  /// A pole or a walker has no headlamps, and does not turn when it steps aside.
  static void take_off_car(FrameScene& scene);
  /// Tells a scene's views that this is where they will be in the next frame.
  void follow(FrameScene& scene, bool is_repopulated) const;

 private:
  [[nodiscard]] View view_of(const Camera& camera) const;

  std::span<const Camera> cameras_;
  EgoState ego_;
};

EgoState ego_state(const AgentState& ego);

}  // namespace everstreet
