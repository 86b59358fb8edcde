#include "scene/dressing/bystanders.hpp"

#include <algorithm>

#include "scene/art/people/people.hpp"
#include "scene/types/skeleton/still.hpp"

namespace everstreet {
namespace {

/// In a gathering's axes, whose x points to the road.
struct StillPlace {
  vec2 position_m;
  vec2 facing;
  StillPose pose;
};

struct Gathering {
  std::string_view furniture;  ///< The style of clutter that they gather at, if any.
  float half_length_m;
  std::vector<StillPlace> places;
};

constexpr std::size_t largest_gathering = 4;

/// It has a place for everyone.
Gathering choose_gathering(const Picker& picker, std::size_t people, Random& random) {
  using enum StillPose;
  constexpr vec2 road(1.0f, 0.0f);
  constexpr vec2 along(0.0f, 1.0f);
  const std::array<Gathering, 5> all{{
      {"", 0.5f, {{{}, road, look_aside}}},
      {"", 1.0f, {{{0.05f, -0.48f}, along, talk}, {{0.1f, 0.48f}, -along, listen}}},
      {"bench", 1.2f, {{{0.04f, -0.42f}, road, sit_back}, {{0.04f, 0.36f}, road, sit}}},
      {"bistro_table",
       1.1f,
       {{{0.0f, -cafe_chair_m}, along, sit_at_table}, {{0.0f, cafe_chair_m}, -along, sit_talking}}},
      {"bus_stop",
       4.0f,
       {{{0.2f, -2.6f}, road, look_aside},
        {{0.0f, -3.4f}, {0.8f, 0.6f}, wait},
        {{0.1f, 2.6f}, road, listen},
        {{-0.1f, 3.4f}, {0.8f, -0.6f}, wait}}},
  }};
  // They bring their furniture, unless the scenario has its own plans for the clutter.
  const auto clutter = picker.population().find(ClassId::clutter);
  const bool is_furnished = picker.is_present(ClassId::clutter) && picker.has_usual_count(ClassId::clutter) &&
                            (clutter == picker.population().end() || clutter->second.styles.empty());
  const Place place = picker.locality().place;
  const bool has_cafes = picker.season() != Season::winter && (place == Place::high_street || place == Place::downtown);
  std::array weights{0.5f, people == 2 ? 3.0f : 0.0f, 3.0f, has_cafes ? 2.5f : 0.0f, 1.0f};
  for (std::size_t kind = 0; kind < all.size(); ++kind) {
    const bool lacks_furniture = !all[kind].furniture.empty() &&
                                 (!is_furnished || picker.named(ClassId::clutter, all[kind].furniture) == nullptr);
    if (lacks_furniture || all[kind].places.size() < people) weights[kind] = 0.0f;
  }
  if (const int chosen = random.weighted(weights); chosen >= 0 && (people < 3 || random.chance(0.6f)))
    return all[chosen];
  return {"",
          1.8f,
          {{{0.2f, -0.55f}, {-0.3f, 0.95f}, talk},
           {{0.2f, 0.55f}, {-0.3f, -0.95f}, listen},
           {{-0.28f, 0.0f}, road, listen},
           {{0.0f, 1.3f}, -along, wait}}};
}

}  // namespace

void add_bystanders(Site& site, std::span<const Kerb> kerbs, std::vector<LineRoom>& strips) {
  constexpr float from_kerb_m = 0.8f;
  const Picker& picker = site.picker;
  Random random = site.random("bystanders");
  for (int left = site.count(ClassId::person, random); left > 0;) {
    const int drawn = std::min(left, random.integer(2, largest_gathering));
    left -= drawn;
    if (!random.chance(still_share)) continue;
    std::vector<std::uint32_t> people;
    for (int person = 0; person < drawn; ++person) {
      const std::optional<std::uint32_t> model = picker.model(ClassId::person, random);
      if (model && can_stay_still(picker[*model])) people.push_back(*model);
    }
    if (people.empty()) continue;
    const Gathering gathering = choose_gathering(picker, people.size(), random);
    const std::optional<Spot> spot =
        take_any(strips, {gathering.half_length_m, gathering.furniture == "bus_stop" ? 2.0f : 0.0f}, random);
    if (!spot || kerbs[spot->room].run->depth_m < full_run_m) continue;

    const Line& line = kerbs[spot->room].line;
    const auto put = [&](std::uint32_t model, vec2 position_m, vec2 facing) -> PoseRecord& {
      const Station station = line.at(spot->middle_m - position_m.y);
      const vec2 to_road = left_of(station.direction);
      return site.put(model, station.beside(from_kerb_m - position_m.x), kerb_height_m,
                      facing.x * to_road + facing.y * left_of(to_road), random);
    };
    if (const auto furniture = picker.model(ClassId::clutter, gathering.furniture, random))
      put(*furniture, {}, {1.0f, 0.0f});
    for (std::size_t person = 0; person < people.size(); ++person) {
      const StillPlace& place = gathering.places[person];
      PoseRecord& record = put(people[person], place.position_m, place.facing);
      record.clip = static_cast<uint>(ClipId::still);
      record.now.clip_weight = 1.0f;
      record.now.clip_phase = phase_of(place.pose);
    }
  }
}

}  // namespace everstreet
