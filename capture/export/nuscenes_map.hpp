// A scene's map mask, which is white where its lidar met road or sidewalk.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/vectors.hpp"

namespace everstreet {

class MapMask {
 public:
  /// It covers the ego's way with a margin.
  explicit MapMask(std::span<const dvec2> way_m);

  /// nuScenes' global frame starts at its lower left corner.
  [[nodiscard]] dmat4 global_from_world() const { return affine(dmat3(1.0), dvec3(-corner_m_, 0.0)); }

  void paint(std::span<const dvec2> points_m, dvec2 ego_m);
  [[nodiscard]] std::string png() const;

 private:
  dvec2 corner_m_{};
  ivec2 size_{};
  std::vector<std::uint8_t> pixels_;
};

}  // namespace everstreet
