#include "scene/roads/town/kerbs.hpp"

#include <algorithm>

namespace everstreet {

RoutePlace place_across(const Profile& profile, int strip, double along_m, const LinePlace& place) {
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
  return across;
}

}  // namespace everstreet
