#include "scene/dressing/line_room.hpp"

#include <algorithm>

namespace everstreet {

std::vector<float> LineRoom::free_places(Reach reach) const {
  constexpr float spacing_m = 0.2f;
  // Keeping wholly inside the line is what keeps neighbouring tiles' things apart.
  const float end_m = std::max(reach.ground_m, reach.overhead_m);
  std::vector<float> places;
  for (int step = 0; 2 * end_m + step * spacing_m <= length_m_; ++step) {
    const float middle_m = end_m + step * spacing_m;
    const auto is_clear = [&](const Taken& other) {
      const bool both_tall = reach.overhead_m > 0.0f && other.reach.overhead_m > 0.0f;
      const float overhead_m = both_tall ? reach.overhead_m + other.reach.overhead_m : 0.0f;
      return std::fabs(middle_m - other.middle_m) >= std::max(reach.ground_m + other.reach.ground_m, overhead_m);
    };
    if (std::ranges::all_of(taken_, is_clear)) places.push_back(middle_m);
  }
  return places;
}

std::optional<float> LineRoom::take_near(float wanted_m, Reach reach) {
  const std::vector<float> places = free_places(reach);
  if (places.empty()) return std::nullopt;
  reserve(std::ranges::min(places, {}, [&](float place_m) { return std::fabs(place_m - wanted_m); }), reach);
  return taken_.back().middle_m;
}

std::optional<float> LineRoom::take_any(Reach reach, Random& random) {
  const std::vector<float> places = free_places(reach);
  if (places.empty()) return std::nullopt;
  reserve(random.pick(places), reach);
  return taken_.back().middle_m;
}

std::optional<Spot> take_any(std::vector<LineRoom>& rooms, Reach reach, Random& random) {
  const int count = static_cast<int>(rooms.size());
  const int first = count > 0 ? random.integer(0, count - 1) : 0;
  for (int tried = 0; tried < count; ++tried) {
    const int room = (first + tried) % count;
    if (const std::optional<float> middle_m = rooms[room].take_any(reach, random)) return Spot{room, *middle_m};
  }
  return std::nullopt;
}

}  // namespace everstreet
