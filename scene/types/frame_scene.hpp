// Everything that one frame shows, except the agents' poses, which reach the renderer in a shared buffer.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "scene/types/chunk.hpp"
#include "scene/types/factors.hpp"
#include "scene/types/ground_plane.hpp"

namespace everstreet {

/// A view's camera one frame later, which optical flow needs.
struct NextView {
  Lens lens;
  dmat4 world_from_camera{1.0};
  bool is_repopulated = false;  ///< Whether every object is replaced by then, so that only the ground lasts.
};

struct View {
  Lens lens;
  dmat4 world_from_camera{1.0};    ///< The camera's axes are x right, y down and z forward.
  std::optional<NextView> next{};  ///< Empty before a cut to another drive.
  GroundPlane ground{};            ///< Under the camera.
  vec3 velocity_mps{};             ///< This and the next are the camera's own at this instant, along the world's axes.
  vec3 spin_rad_per_s{};
  std::uint64_t key = 0;  ///< Tells a rig's cameras apart, so that each has its own dirt.
  /// Set if it shows a bonnet, whose axes are the ego's.
  std::optional<dmat4> bonnet_from_camera{};
  std::optional<Scanner> scanner{};  ///< If it is a lidar's. It moves with the carrier during its sweep.
};

/// The vehicle that carries the cameras. It is not drawn, but its headlamps shine and it drives into the rain.
struct Carrier {
  dmat4 world_from_ego{1.0};
  vec3 velocity_mps{};
};

struct FrameScene {
  dvec3 origin_m{};               ///< Near the views. Agents' pose records are relative to it.
  double time_s = 0.0;            ///< Since the drive began. It moves clouds, rain and indicators.
  std::uint64_t seed = 0;         ///< With the time, it keys everything random in the picture.
  std::uint64_t design_seed = 0;  ///< The same throughout a sequence.
  Appearance appearance;
  /// Agents and actors name the catalogue's models, or the first chunk's own.
  std::vector<std::shared_ptr<const Chunk>> chunks;
  std::vector<std::uint32_t> signal_lamps;
  std::vector<PoseRecord> scripted;      ///< Actors and their props, which the host poses.
  std::vector<glm::mat4x3> live_joints;  ///< Their postures, as a Clip stores a frame.
  std::vector<View> views;               ///< The cameras', and then the lidars'.
  std::optional<Carrier> carrier;
};

}  // namespace everstreet
