#include "scene/roads/network/derive/shape_store.hpp"

#include <algorithm>

namespace everstreet {
namespace {

std::uint64_t mixed_in_point(std::uint64_t hash, vec2 point_m) {
  const ivec2 millimetres(glm::floor(1000.0f * point_m + 0.37f));
  return mixed_in(mixed_in(hash, millimetres.x), millimetres.y);
}

Shape shape_for(const ShapeOrder& order) {
  // After this much of a straight, a body is back in line.
  constexpr float settling_wheelbases = 1.5f;
  const bool is_passage = !order.lead_in_m.empty();
  Shape shape{is_passage ? Line(order.points_m).smoothed() : Line(order.points_m)};
  shape.heights = order.heights;
  std::vector<vec2> path_m = order.lead_in_m;
  path_m.insert(path_m.end(), shape.line.points_m().begin(), shape.line.points_m().end());
  path_m.insert(path_m.end(), order.run_out_m.begin(), order.run_out_m.end());
  const Line path(path_m);
  const float start_m = is_passage ? Line(order.lead_in_m).length_m() : 0.0f;

  for (int size = 0; size < (order.takes_long ? 2 : 1); ++size) {
    const Envelope& small = order.is_for_bicycles ? bicycle_envelope : car_envelope;
    const Envelope& vehicle = size == 1 ? long_envelope : small;
    const float settled_m = shape.line.length_m() + vehicle.length_m + settling_wheelbases * vehicle.wheelbase_m;
    const Interval front{is_passage ? 0.0f : vehicle.length_m, std::min(settled_m, path.length_m() - start_m)};
    shape.sweeps[size] = Sweep::of_vehicle(vehicle, order.side_margin_m, path, start_m, front);
    shape.sweeps[size].set_heights(shape.heights, shape.line.length_m());
    shape.is_kinked[size] = !kinks_m(path, vehicle.wheelbase_m).empty();
    shape.extent.hold(shape.sweeps[size].extent());
  }
  if (path_m.size() == 2) return shape;
  for (int leader = 0; leader < 2; ++leader) {
    for (const Sweep& follower : shape.sweeps) {
      const float lead_m = shape.sweeps[leader].touch(follower, vec2(0.0f))[0].lead_m;
      shape.slack_m[leader] = std::max(shape.slack_m[leader], slack_for(lead_m));
    }
  }
  return shape;
}

}  // namespace

float slack_for(float lead_m) {
  // Stands in one straight line touch up to here, by their margins.
  constexpr float straight_lead_m = 0.55f;
  return lead_m > straight_lead_m ? lead_m : 0.0f;
}

int ShapeStore::add(const ShapeOrder& order) {
  std::uint64_t hash = mixed_in(1, (order.is_for_bicycles ? 2 : 0) + (order.takes_long ? 4 : 0));
  for (const std::vector<vec2>* part : {&order.points_m, &order.lead_in_m, &order.run_out_m, &order.heights}) {
    hash = mixed_in(hash, part->size());
    for (const vec2 point_m : *part) hash = mixed_in_point(hash, point_m);
  }
  const auto [entry, is_new] = by_order_.try_emplace(hash, static_cast<int>(shapes_.size()));
  if (is_new) shapes_.push_back(shape_for(order));
  return entry->second;
}

int ShapeStore::add(Line line, Sweep sweep) {
  const Extent extent = sweep.extent();
  shapes_.push_back({std::move(line), {std::move(sweep), {}}, {}, extent});
  return static_cast<int>(shapes_.size()) - 1;
}

const Contact* ShapeStore::contact(int first, int second, vec2 offset_m) {
  const auto [entry, is_new] =
      by_pair_.try_emplace(mixed_in_point(mixed_in(mixed_in(1, first), second), offset_m), nullptr);
  if (!is_new) return entry->second;
  Contact contact;
  for (int sizes = 0; sizes < 4; ++sizes) {
    contact[sizes] = shapes_[first].sweeps[sizes / 2].touch(shapes_[second].sweeps[sizes % 2], offset_m);
  }
  if (std::ranges::any_of(contact, [](const auto& pair) { return !pair[0].runs.empty(); })) {
    entry->second = &contacts_.emplace_back(std::move(contact));
  }
  return entry->second;
}

}  // namespace everstreet
