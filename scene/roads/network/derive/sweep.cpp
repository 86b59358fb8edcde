#include "scene/roads/network/derive/sweep.hpp"

#include <algorithm>

#include "scene/roads/network/bicycle.hpp"

namespace everstreet {

std::vector<float> kinks_m(const Line& path, float wheelbase_m) {
  constexpr float spacing_m = 0.5f;
  constexpr float least_steering_cosine = 0.1f;
  std::vector<float> kinks;
  Station axle = path.at(0.0f);
  vec2 heading = axle.direction;
  for (int step = 1; path.points_m().size() > 2 && step * spacing_m < path.length_m(); ++step) {
    const Station next = path.at(step * spacing_m);
    heading = trailed_heading(heading, wheelbase_m, next.position_m - axle.position_m);
    axle = next;
    if (glm::dot(heading, axle.direction) > least_steering_cosine) continue;
    kinks.push_back(step * spacing_m);
    heading = axle.direction;
  }
  return kinks;
}

Sweep Sweep::of_vehicle(const Envelope& vehicle, float side_margin_m, const Line& path, float start_m, Interval front) {
  constexpr float spacing_m = 0.5f;
  // Lengthwise this closes the notches between one stand and the next.
  const vec2 margin_m(0.25f, side_margin_m);
  // Far from both ends of a straight, where nothing needs to be placed exactly, stands need only overlap.
  constexpr float exact_near_ends_m = 16.0f;
  const vec2 half_size_m = 0.5f * vec2(vehicle.length_m, vehicle.width_m) + margin_m;

  float axle_m = std::min(vehicle.wheelbase_m, start_m + front.from_m - vehicle.overhang_m);
  vec2 position_m = path.at(axle_m).position_m;
  vec2 heading = path.at(axle_m - 0.5f * vehicle.wheelbase_m).direction;
  Sweep sweep;
  const int spans = std::max(1, static_cast<int>(std::ceil((front.to_m - front.from_m) / spacing_m)));
  for (int index = 0; index <= spans; ++index) {
    const float front_m = front.from_m + (front.to_m - front.from_m) * index / spans;
    for (const float goal_m = start_m + front_m - vehicle.overhang_m; axle_m < goal_m;) {
      axle_m = std::min(goal_m, axle_m + spacing_m);
      const vec2 next_m = path.at(axle_m).position_m;
      heading = trailed_heading(heading, vehicle.wheelbase_m, next_m - position_m);
      position_m = next_m;
    }
    if (std::min(front_m - front.from_m, front.to_m - front_m) > exact_near_ends_m) {
      const Stand& last = sweep.stands_.back();
      if (std::fabs(cross(last.body.heading, heading)) < 0.004f && front_m - last.front_m < 0.7f * vehicle.length_m) {
        continue;
      }
    }
    const vec2 center_m = position_m + (vehicle.overhang_m - 0.5f * vehicle.length_m) * heading;
    sweep.add({{center_m, heading, half_size_m}, front_m, front_m - vehicle.length_m});
  }
  return sweep;
}

void Sweep::add(const Stand& stand) {
  const vec2 half_m = half_extent({1.0f, 0.0f}, stand.body.heading, stand.body.half_size_m);
  const Extent extent{stand.body.center_m - half_m, stand.body.center_m + half_m};
  if (stands_.size() % group_size == 0) groups_.emplace_back();
  groups_.back().hold(extent);
  extent_.hold(extent);
  stands_.push_back(stand);
}

void Sweep::set_heights(const Heights& heights, float lane_m) {
  if (heights.empty()) return;
  for (Stand& stand : stands_) stand.height_m = height_at_m(heights, 0.5 * (stand.front_m + stand.rear_m) / lane_m);
}

float Sweep::distance_m(vec2 point_m, float height_m, float limit_m) const {
  for (std::size_t group = 0; group < groups_.size(); ++group) {
    if (!groups_[group].meets({vec2(-limit_m), vec2(limit_m)}, point_m)) continue;
    for (std::size_t index = group * group_size; index < std::min(stands_.size(), (group + 1) * group_size); ++index) {
      if (stands_[index].height_m - height_m >= least_headroom_m) continue;
      limit_m = std::min(limit_m, glm::distance(point_m, stands_[index].body.nearest_m(point_m)));
    }
  }
  return limit_m;
}

std::array<Touched, 2> Sweep::touch(const Sweep& other, vec2 offset_m) const {
  std::array<Touched, 2> found;
  if (!extent_.meets(other.extent_, offset_m)) return found;
  std::vector<bool> ours(stands_.size());
  std::vector<bool> theirs(other.stands_.size());
  const auto touch_groups = [&](std::size_t our_first, std::size_t their_first) {
    for (std::size_t their = their_first; their < std::min(theirs.size(), their_first + group_size); ++their) {
      Stand moved = other.stands_[their];
      moved.body.center_m += offset_m;
      for (std::size_t our = our_first; our < std::min(ours.size(), our_first + group_size); ++our) {
        const float our_lead_m = stands_[our].rear_m - moved.front_m;
        const float their_lead_m = moved.rear_m - stands_[our].front_m;
        const bool tells_more =
            !ours[our] || !theirs[their] || our_lead_m > found[0].lead_m || their_lead_m > found[1].lead_m;
        if (!tells_more || !stands_[our].body.overlaps(moved.body)) continue;
        if (std::fabs(stands_[our].height_m - moved.height_m) >= least_headroom_m) continue;
        ours[our] = true;
        theirs[their] = true;
        found[0].lead_m = std::max(found[0].lead_m, our_lead_m);
        found[1].lead_m = std::max(found[1].lead_m, their_lead_m);
      }
    }
  };
  for (std::size_t our = 0; our < groups_.size(); ++our) {
    if (!groups_[our].meets(other.extent_, offset_m)) continue;
    for (std::size_t their = 0; their < other.groups_.size(); ++their) {
      if (groups_[our].meets(other.groups_[their], offset_m)) touch_groups(our * group_size, their * group_size);
    }
  }
  found[0].runs = runs_of(ours);
  found[1].runs = other.runs_of(theirs);
  return found;
}

std::vector<Interval> Sweep::runs_of(const std::vector<bool>& touched) const {
  std::vector<Interval> runs;
  for (std::size_t index = 0; index < stands_.size(); ++index) {
    if (!touched[index]) continue;
    if (index == 0) {
      runs.push_back({stands_[0].rear_m});
    } else if (!touched[index - 1]) {
      runs.push_back({stands_[index - 1].front_m});
    }
    runs.back().to_m = index + 1 < stands_.size() ? stands_[index + 1].rear_m : stands_[index].front_m;
  }
  return runs;
}

}  // namespace everstreet
