// What one turn of a lidar found.
#pragma once

#include <span>

#include "scene/types/view_capture.hpp"

namespace everstreet {

/// A sweep's files: the folder of each, and its extension.
inline constexpr std::array<std::array<std::string_view, 2>, 3> sweep_files{
    {{"points", ".bin"}, {"labels", ".label"}, {"beams", ".bin"}}};

/// The returns come beam by beam from the highest, and within a beam as they were fired. They point into the buffer
/// that was read back.
struct SweepCapture {
  /// Forward, left and up from where the lidar was as it fired; then intensity, from 0 to 1.
  std::span<const vec4> points;
  std::span<const std::uint32_t> labels;  ///< The class, and the object's mask in the high 16 bits.
  std::span<const vec2> beams;            ///< The ring, from 0 for the lowest, and seconds from the frame's instant.
  std::vector<SeenObject> objects;        ///< Their `pixels` count returns.

  /// In the order of `sweep_files`.
  [[nodiscard]] std::array<std::span<const std::byte>, 3> bytes() const {
    return {std::as_bytes(points), std::as_bytes(labels), std::as_bytes(beams)};
  }
};

/// A lidar's view has a camera's axes: right, down and forward. Its own are forward, left and up.
inline dmat4 world_from_lidar(const dmat4& world_from_camera) {
  return {world_from_camera[2], dvec4(0.0) - world_from_camera[0], dvec4(0.0) - world_from_camera[1],
          world_from_camera[3]};
}

/// Where a return was in the world as it was met, for a lidar that moved at this velocity.
inline dvec3 return_in_world_m(const SweepCapture& sweep, std::size_t index, const dmat4& pose, dvec3 velocity_mps) {
  return dvec3(pose * dvec4(dvec3(sweep.points[index]), 1.0)) + velocity_mps * double{sweep.beams[index].y};
}

}  // namespace everstreet
