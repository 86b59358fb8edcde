#include "app/traffic/road_plan.hpp"

#include <fmt/core.h>

#include "app/traffic/road_book.hpp"

namespace everstreet {
namespace {

class PlanCanvas {
 public:
  PlanCanvas(dvec2 low_m, dvec2 high_m)
      : corner_m_(low_m.x, high_m.y),
        px_per_m_(std::min(most_px_per_m, longer_side_px / std::max(high_m.x - low_m.x, high_m.y - low_m.y))),
        image_(std::max(least_width_px, to_pixel(high_m).x + margin_px), to_pixel(low_m).y + margin_px) {}

  /// A bar with flat ends, at least a pixel wide.
  void stroke(dvec2 from_m, dvec2 to_m, double width_m, Rgb color) {
    const double length_m = std::max(1e-3, glm::distance(from_m, to_m));
    const dvec2 along = (to_m - from_m) / length_m;
    const double step_m = 0.6 / px_per_m_;
    const int steps = static_cast<int>(length_m / step_m);
    const int half_steps = static_cast<int>(0.5 * width_m / step_m);
    for (int step = 0; step <= steps; ++step) {
      for (int aside = -half_steps; aside <= half_steps; ++aside) {
        const ivec2 pixel = to_pixel(from_m + step_m * (1.0 * step * along + 1.0 * aside * dvec2(-along.y, along.x)));
        image_.fill(pixel.x, pixel.y, 1, 1, color);
      }
    }
  }

  void ring(dvec2 center_m, Rgb color) {
    constexpr int sides = 24;
    const double radius_m = std::max(6.0, 10.0 / px_per_m_);
    const auto corner_m = [&](int side) {
      return center_m + radius_m * dvec2(direction_of(math::radians(360.0f / sides * side)));
    };
    for (int side = 0; side < sides; ++side) stroke(corner_m(side), corner_m(side + 1), 0.0, color);
  }

  RgbImage finish() {
    image_.caption(fmt::format("{:.2f} m a pixel", 1.0 / px_per_m_), 0, 0);
    return std::move(image_);
  }

 private:
  static constexpr double longer_side_px = 2000.0;
  static constexpr double most_px_per_m = 6.0;
  static constexpr int margin_px = 24;
  static constexpr int least_width_px = 120;

  [[nodiscard]] ivec2 to_pixel(dvec2 point_m) const {
    return ivec2(glm::floor(dvec2(px_per_m_, -px_per_m_) * (point_m - corner_m_))) + margin_px;
  }

  dvec2 corner_m_;
  double px_per_m_;
  RgbImage image_;
};

Rgb color_of(const AgentState& agent) {
  constexpr float green_mps = 10.0f;
  if (agent.kind == AgentKind::pedestrian) return {110, 190, 255};
  if (agent.kind == AgentKind::placed) return {255, 120, 255};
  const float share = std::min(1.0f, agent.speed_mps / green_mps);
  const auto level = [](float value) {
    return static_cast<std::uint8_t>(50.0f + 205.0f * std::min(1.0f, 2.0f * value));
  };
  return {level(1.0f - share), level(share), 50};
}

}  // namespace

RgbImage draw_road_plan(const World& world, std::span<const AgentState> agents) {
  dvec2 low_m = world.ego_position_m() - 1.0;
  dvec2 high_m = world.ego_position_m() + 1.0;
  for_lane_pieces(world, [&](const LanePiece& piece) {
    low_m = glm::min(low_m, glm::min(piece.from_m, piece.to_m));
    high_m = glm::max(high_m, glm::max(piece.from_m, piece.to_m));
  });
  PlanCanvas canvas(low_m, high_m);
  for (const bool draws_foot : {true, false}) {
    for_lane_pieces(world, [&](const LanePiece& piece) {
      const Lane& lane = piece.lane;
      if ((lane.use == LaneUse::foot) != draws_foot) return;
      canvas.stroke(piece.from_m, piece.to_m, piece.width_m,
                    draws_foot   ? Rgb{44, 52, 62}
                    : lane.gated ? Rgb{70, 66, 60}
                                 : Rgb{96, 96, 96});
    });
  }
  for (const AgentState& agent : agents) {
    const dvec2 half_m(0.5f * agent.length_m * agent.heading);
    canvas.stroke(agent.center_m - half_m, agent.center_m + half_m, agent.width_m, color_of(agent));
  }
  canvas.ring(world.ego_position_m(), {255, 255, 255});
  return canvas.finish();
}

}  // namespace everstreet
