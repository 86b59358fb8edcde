#include "scene/roads/town/kerbs.hpp"

#include <algorithm>

namespace everstreet {

RoutePlace place_across(const Road& road, bool keeps_left, int strip, double along_m, const LinePlace& place) {
  const Profile& profile = *road.profile;
  const int way = profile.strips[strip].way;
  const auto to_left_m = [&](float right_m) { return way * (profile.middle_m(strip, along_m) - right_m); };
  const auto span_m = [&](int first_edge, int last_edge) {
    const vec2 ends_m(to_left_m(profile.edge_m(first_edge, along_m)), to_left_m(profile.edge_m(last_edge, along_m)));
    return vec2(std::min(ends_m.x, ends_m.y), std::max(ends_m.x, ends_m.y));
  };
  const vec2 kerbs_m = span_m(profile.kerbs()[0], profile.kerbs()[1]);
  RoutePlace across{place.position_m, place.direction, -kerbs_m.x, kerbs_m.y};
  if (const auto oncoming = profile.nearest(strip, [&](const Strip& other) { return other.way == -way; })) {
    across.oncoming_left_m = to_left_m(profile.middle_m(*oncoming, along_m));
  }
  if (const auto median = profile.nearest(strip, [](const Strip& other) { return other.kind == StripKind::median; })) {
    across.median_left_m = span_m(*median, *median + 1);
  }
  for (int other = 0; other < profile.strip_count(); ++other) {
    constexpr float least_lane_m = 2.2f;  // Narrower ones are tapering in or out.
    const Strip& its = profile.strips[other];
    if (traits_of(its.kind).permits == 0) continue;
    const vec2 edges_m = span_m(other, other + 1);
    across.lanes_left_m = {std::min(across.lanes_left_m.x, edges_m.x), std::max(across.lanes_left_m.y, edges_m.y)};
    if (its.kind != StripKind::lane || its.way != way || edges_m.y - edges_m.x < least_lane_m) continue;
    const float left_m = to_left_m(profile.middle_m(other, along_m));
    const bool is_outer = keeps_left ? left_m > 0.0f : left_m < 0.0f;
    if (is_outer && std::fabs(left_m) > std::fabs(across.kerb_lane_left_m)) across.kerb_lane_left_m = left_m;
    if (std::abs(other - strip) == 1 && (is_outer || across.next_lane_left_m == 0.0f)) across.next_lane_left_m = left_m;
  }
  across.keeps_left = keeps_left;
  across.place = road.place;
  return across;
}

}  // namespace everstreet
