#include "sim/street/passers_by.hpp"

#include "scene/dressing/bystanders.hpp"
#include "sim/agents/parties.hpp"

namespace everstreet {
namespace {

/// Nothing for one who is left to the dresser.
std::optional<Traits> draw_for_walkway(const TrafficSource& source, bool with_dog, Random& random) {
  const CrossSection& across = source.laid.tile.design->shape.to;
  std::optional<Traits> traits = draw_walker(source.picker, 0.5f * across.walking_band().width_m, with_dog, random);
  if (!traits) return traits;
  const bool has_kerbside = across.ramp_m() > 0.0f;
  if (has_kerbside && can_stay_still(source.picker[traits->looks.model]) && random.chance(still_share))
    return std::nullopt;
  traits->looks.materials_off = source.materials_off;
  return traits;
}

}  // namespace

void populate_walkways(const TrafficSource& source, Commands& commands) {
  const LaidTile& laid = source.laid;
  std::vector<LaneId> lanes;
  std::vector<LineRoom> rooms;
  for (LaneId id = laid.lanes().first; laid.lanes().holds(id); ++id) {
    const Lane& lane = laid.lane(id);
    // A walkway's two directions are one strip of ground.
    if (lane.use != LaneUse::foot || !takes_newcomers(lane) || lane.opposite > id) continue;
    lanes.push_back(id);
    rooms.emplace_back(lane.length_m);
  }
  if (lanes.empty()) return;

  Random random(source.seed, "tile walkers", laid.tile.serial, commands.tick);
  Random for_dogs(source.seed, "tile dogs", laid.tile.serial, commands.tick);
  const int dogs = source.picker.count(ClassId::animal, for_dogs);
  std::vector<Traits> walkers;
  for (int person = 0, count = source.picker.count(ClassId::person, random); person < count; ++person) {
    if (const std::optional<Traits> traits = draw_for_walkway(source, person < dogs, random))
      walkers.push_back(*traits);
  }
  for (const Party& party : form_parties(source.picker, walkers, random)) {
    const vec2 reach_m = party_reach_m(party);
    const std::optional<Spot> spot = take_any(rooms, {0.5f * (reach_m.x + reach_m.y)}, random);
    if (!spot) continue;
    const Lane& lane = laid.lane(lanes[spot->room]);
    const bool goes_against = lane.opposite != no_lane && random.chance(0.5f);
    const float along_m =
        (goes_against ? lane.length_m - spot->middle_m : spot->middle_m) + 0.5f * (reach_m.x - reach_m.y);
    for (Spawn& spawn : line_up(party, goes_against ? lane.opposite : lanes[spot->room], along_m,
                                laid.point(lane, spot->middle_m).half_width_m)) {
      spawn.speed_mps = spawn.traits.driver.desired_speed_mps;
      commands.pedestrians.push_back(spawn);
    }
  }
}

std::optional<Traits> draw_passer_by(const TrafficSource& source, Random& random) {
  const bool has_dog = random.chance(dog_share(source.picker));
  return draw_for_walkway(source, has_dog, random);
}

}  // namespace everstreet
