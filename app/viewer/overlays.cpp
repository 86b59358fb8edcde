#include "app/viewer/overlays.hpp"

#include "app/traffic/road_book.hpp"
#include "capture/dataset/stored_view.hpp"
#include "capture/image/pose_figure.hpp"
#include "sim/map/map_traffic.hpp"
#include "sim/rules/ranking.hpp"

namespace everstreet::viewer {
namespace {

constexpr double overlay_reach_m = 120.0;
constexpr Rgb selected_color{255, 230, 60};

void add_box(const SeenObject& object, Rgb color, std::vector<Stroke>& strokes) {
  const dmat4 pose = world_from_body(object);
  const auto corner_m = [&](int bits) {
    return dvec3(pose * dvec4((dvec3(bits & 1, bits >> 1 & 1, bits >> 2) - 0.5) * dvec3(object.body_size_m), 1.0));
  };
  for (int corner = 0; corner < 8; ++corner) {
    for (const int axis : {1, 2, 4}) {
      if ((corner & axis) == 0) strokes.push_back({corner_m(corner), corner_m(corner | axis), color});
    }
  }
}

Rgb signal_color(std::span<const StopLine> lines, double time_s) {
  Aspect best = Aspect::red;
  for (const StopLine& line : lines) {
    best = std::min(best, line.signal.aspect(time_s));
    if (!line.or_next) break;
  }
  return std::array<Rgb, 3>{{{40, 255, 80}, {255, 190, 0}, {255, 40, 40}}}[static_cast<int>(best)];
}

void add_lanes(const World& world, dvec2 eye_m, bool with_lanes, bool with_signals, std::vector<Stroke>& strokes) {
  const double time_s = world.map_traffic() != nullptr ? world.map_traffic()->time_s() : world.time_s();
  for_lane_pieces(world, [&](const LanePiece& piece) {
    const dvec2 along_m = piece.to_m - piece.from_m;
    if (glm::distance(piece.from_m, eye_m) > overlay_reach_m + glm::length(along_m)) return;
    const Rgb color = piece.lane.use == LaneUse::foot ? Rgb{110, 190, 255}
                      : piece.lane.gated              ? Rgb{255, 150, 60}
                                                      : Rgb{255, 255, 255};
    if (with_lanes) strokes.push_back({{piece.from_m, 0.0}, {piece.to_m, 0.0}, color});
    if (!with_signals || piece.lines.empty()) return;
    const dvec2 half_m = 0.5 * piece.width_m * glm::normalize(dvec2(-along_m.y, along_m.x));
    for (const double up_m : {0.0, 0.4, 0.8})
      strokes.push_back(
          {{piece.from_m - half_m, up_m}, {piece.from_m + half_m, up_m}, signal_color(piece.lines, time_s)});
  });
}

/// That in which walkers find each other.
void add_grid(dvec2 eye_m, std::vector<Stroke>& strokes) {
  constexpr int half_cells = 16;
  constexpr double half_m = half_cells * grid_cell_m;
  const dvec3 middle_m(grid_cell_m * glm::floor(eye_m / grid_cell_m), 0.0);
  for (int line = -half_cells; line <= half_cells; ++line) {
    const double at_m = line * grid_cell_m;
    strokes.push_back({middle_m + dvec3(at_m, -half_m, 0), middle_m + dvec3(at_m, half_m, 0), {150, 150, 170}});
    strokes.push_back({middle_m + dvec3(-half_m, at_m, 0), middle_m + dvec3(half_m, at_m, 0), {150, 150, 170}});
  }
}

/// Its edges, and a red gate at the leader's rear.
void add_corridor(const Corridor& corridor, std::vector<Stroke>& strokes) {
  dvec3 aside_m{};
  for (int span = 0; span < Corridor::spans; ++span) {
    const dvec3 from_m(corridor.middle_m[span], 0.0);
    const dvec3 to_m(corridor.middle_m[span + 1], 0.0);
    if (from_m == to_m) continue;
    aside_m = glm::normalize(glm::cross(to_m - from_m, dvec3(0, 0, 1)));
    for (const double side : {-1.0, 1.0})
      strokes.push_back({from_m + side * aside_m, to_m + side * aside_m, {60, 255, 255}});
  }
  if (corridor.gap_m > SimulatorSettings().sensing_range_m) return;
  for (const double up_m : {0.0, 0.7, 1.4}) {
    const dvec3 rear_m(corridor.middle_m.back(), up_m);
    strokes.push_back({rear_m - aside_m, rear_m + aside_m, {255, 60, 200}});
  }
}

}  // namespace

std::vector<Stroke> overlay_strokes(const Controls& controls, const Shown& shown, const World& world,
                                    const Corridor& corridor) {
  const auto is_on = [&](Overlay overlay) { return controls.overlays[static_cast<int>(overlay)]; };
  const dvec2 eye_m(shown.moment.scene.views[0].world_from_camera[3]);
  std::vector<Stroke> strokes;
  if (is_on(Overlay::grid)) add_grid(eye_m, strokes);
  if (is_on(Overlay::lanes) || is_on(Overlay::signals))
    add_lanes(world, eye_m, is_on(Overlay::lanes), is_on(Overlay::signals), strokes);
  if (is_on(Overlay::corridor) && corridor.exists) add_corridor(corridor, strokes);
  for (const SeenObject& object : shown.objects) {
    // Agents' ids are odd.
    if (object.id == controls.selected || (is_on(Overlay::boxes) && object.id % 2 == 1))
      add_box(object, object.id == controls.selected ? selected_color : Rgb{90, 255, 140}, strokes);
    if (!is_on(Overlay::skeletons) || object.keypoints.empty()) continue;
    for (const auto& [from, to] : keypoint_links)
      strokes.push_back({object.keypoints[from].position_m, object.keypoints[to].position_m, {255, 120, 255}});
  }
  return strokes;
}

}  // namespace everstreet::viewer
