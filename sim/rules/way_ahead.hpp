// The ground that a vehicle is about to cover, as a run of rectangles.
#pragma once

#include "scene/roads/network/bicycle.hpp"
#include "sim/rules/occupancy.hpp"

namespace everstreet {

struct WayPiece {
  float start_m = 0.0f;  ///< How far the vehicle goes until its front bumper is at `origin_m`.
  dvec2 origin_m{};
  vec2 direction{};
  float length_m = 0.0f;
  float behind_m = 0.0f;  ///< How far the rectangle reaches back from the bumper.
  float half_width_m = 0.0f;
  float height_m = 0.0f;
  LaneId lane = no_lane;

  /// From the origin.
  [[nodiscard]] EVERSTREET_HD Rectangle ground(float margin_m) const {
    return {
        0.5f * (length_m - behind_m) * direction, direction, {0.5f * (length_m + behind_m), half_width_m + margin_m}};
  }

  /// How far the bumper goes from the origin until it meets an outline, or endless_m if that lies to one side.
  [[nodiscard]] EVERSTREET_HD float entry_m(const Rectangle& outline, float margin_m) const {
    const auto own = [&](vec2 vector) { return vec2(glm::dot(direction, vector), cross(direction, vector)); };
    const float edge_m = half_width_m + margin_m;
    vec2 side_m = 2.0f * outline.half_size_m.x * own(outline.heading);
    vec2 next_side_m = 2.0f * outline.half_size_m.y * own(left_of(outline.heading));
    vec2 corner_m = own(outline.center_m) - 0.5f * (side_m + next_side_m);
    float nearest_m = endless_m;
    for (int corner = 0; corner < 4; ++corner) {
      if (std::fabs(corner_m.y) <= edge_m) nearest_m = math::min(nearest_m, corner_m.x);
      for (int side = -1; side <= 1; side += 2) {
        const float rest_m = static_cast<float>(side) * edge_m - corner_m.y;
        if (rest_m * (rest_m - side_m.y) < 0.0f)
          nearest_m = math::min(nearest_m, corner_m.x + rest_m / side_m.y * side_m.x);
      }
      corner_m += side_m;
      const vec2 turned_m = -side_m;
      side_m = next_side_m;
      next_side_m = turned_m;
    }
    return nearest_m;
  }
};

/// Cuts the way into stretches.
///
/// Along the lanes it is a corridor ahead of the bumper. On a detour the rear trails far behind the front, so each
/// stretch is then the whole body, as it will stand there.
class WayAhead {
 public:
  /// Along the lanes, `left_m` from their middles.
  template <class State>
  EVERSTREET_HD WayAhead(const State& state, const Motion& me, float left_m, float half_width_m)
      : me_(me), place_(place_ahead(state, me, me.overhang_m)), left_m_(left_m) {
    stretch_.half_width_m = half_width_m;
  }

  template <class State>
  EVERSTREET_HD WayAhead(const State& state, int index, const Detour& detour)
      : me_(state.motions[index]),
        detour_(&detour),
        place_{me_.lane, me_.along_m},
        left_m_(state.stances[index].left_m - detour.aside_m(detour.done_m)),
        wheelbase_m_(state.stances[index].wheelbase_m) {
    stretch_.direction = state.stances[index].heading;
    stretch_.behind_m = me_.length_m;
    stretch_.half_width_m = 0.5f * state.identities[index].chassis.width_m;
  }

  [[nodiscard]] EVERSTREET_HD const WayPiece& stretch() const { return stretch_; }

  /// Goes to the first stretch, or the next. False where the path ends.
  template <class State>
  EVERSTREET_HD bool advance(const State& state) {
    if (place_.lane == no_lane) return false;
    const Lane& lane = state.lanes[place_.lane];
    const bool is_first = stretch_.lane == no_lane;
    stretch_.start_m += stretch_.length_m;
    stretch_.lane = place_.lane;
    const float longest_m = longest_stretch_m(lane);
    stretch_.length_m = math::clamp(lane.length_m - place_.along_m, 0.0f, longest_m);
    if (detour_ == nullptr) {
      const PathPoint middle = path_point(state, {place_.lane, place_.along_m + 0.5f * stretch_.length_m}, left_m_);
      stretch_.origin_m = middle.position_m - dvec2(0.5f * stretch_.length_m * middle.direction);
      stretch_.direction = middle.direction;
      stretch_.height_m = middle.height_m;
    } else {
      const PathPoint axle = path_point(state, place_, left_m_ + detour_->aside_m(detour_->done_m + stretch_.start_m));
      const vec2 moved_m = vec2(axle.position_m - stretch_.origin_m) + me_.overhang_m * stretch_.direction;
      if (!is_first) stretch_.direction = trailed_heading(stretch_.direction, wheelbase_m_, moved_m);
      stretch_.origin_m = axle.position_m + dvec2(me_.overhang_m * stretch_.direction);
      stretch_.height_m = axle.height_m;
    }
    place_ = stretch_.length_m < longest_m ? PathPlace{next_lane(state, me_, place_.lane)}
                                           : PathPlace{place_.lane, place_.along_m + longest_m};
    return true;
  }

 private:
  [[nodiscard]] EVERSTREET_HD float longest_stretch_m(const Lane& lane) const {
    constexpr float straight_m = 20.0f;
    constexpr float bent_m = 2.0f;
    constexpr float swerving_m = 1.0f;
    constexpr float alongside_m = 4.0f;
    if (detour_ == nullptr) return lane.point_count == 2 ? straight_m : bent_m;
    const float at_m = detour_->done_m + stretch_.start_m;
    const bool swerves = at_m < detour_->out_m + me_.length_m || (at_m > detour_->back_from_m - alongside_m &&
                                                                  stretch_.start_m < detour_->rest_m() + me_.length_m);
    if (swerves) return swerving_m;
    return lane.point_count == 2 ? alongside_m : bent_m;
  }

  const Motion& me_;
  const Detour* detour_ = nullptr;
  PathPlace place_;
  float left_m_;
  float wheelbase_m_ = 0.0f;
  WayPiece stretch_;
};

}  // namespace everstreet
