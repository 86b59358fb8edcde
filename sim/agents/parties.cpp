#include "sim/agents/parties.hpp"

#include <algorithm>

#include "sim/motion/crowd_play.hpp"

namespace everstreet {
namespace {

constexpr float file_spacing_m = 0.9f;

void follow_programme(Traits& traits, const Programme& programme) {
  traits.looks.clip = programme.clip;
  traits.looks.cycle_m = programme.cycle_m;
  traits.driver.desired_speed_mps = programme.speed_mps;
}

/// It walks or trots, whichever is nearer to its owner's pace. Returns false for an animal that is no dog.
bool pace_dog(Traits& traits, const Model& dog) {
  constexpr vec3 largest_m(1.5f, 0.45f, 1.0f);
  if (dog.clips.size() <= static_cast<std::size_t>(ClipId::stroll) ||
      glm::any(glm::greaterThan(dog.bounds.size(), largest_m)))
    return false;
  const auto clip = [&](ClipId id) -> const Clip& { return dog.clips[static_cast<int>(id)]; };
  traits.looks.escort_clip = std::ranges::min({ClipId::move, ClipId::stroll}, {}, [&](ClipId id) {
    return std::fabs(clip(id).cycle_m / clip(id).cycle_s - traits.driver.desired_speed_mps);
  });
  traits.looks.escort_cycle_cm =
      static_cast<std::uint8_t>(std::clamp(std::lround(100.0f * clip(traits.looks.escort_clip).cycle_m), 1L, 255L));
  return true;
}

/// Returns false if the escort's class is absent.
bool find_escort(const Picker& picker, Traits& traits, Random& random) {
  const Escort escort = picker[traits.looks.model].escort;
  if (escort == Escort::none) return true;
  std::optional<std::uint32_t> model;
  if (escort == Escort::dog) {
    model = picker.model(ClassId::animal, random);
    if (model && !pace_dog(traits, picker[*model])) return false;
  } else if (picker.is_present(ClassId::clutter)) {
    model = picker.model(ClassId::clutter, escort_names[static_cast<int>(escort)], random);
  }
  traits.looks.rider_model = picker.stock().enlist(model.value_or(no_model));
  traits.looks.escort = escort;
  traits.chassis.length_m += 2.0f * escort_layout(escort).half_length_m;
  return model.has_value();
}

bool can_pass(const Traits& traits, float half_width_m) {
  return traits.looks.escort == Escort::none || walking_radius_m(traits.looks.escort) + walker_radius_m <= half_width_m;
}

}  // namespace

std::optional<Traits> draw_walker(const Picker& picker, float half_width_m, bool with_dog, Random& random) {
  constexpr int tries = 8;
  const Habits& habits = *std::ranges::find(all_habits, ClassId::person, &Habits::class_id);
  for (int tried = 0; tried < tries; ++tried) {
    std::optional<Traits> traits = draw_traits(picker, habits, random);
    if (!traits) break;
    if (const auto owner =
            with_dog && tried == 0 ? picker.model(ClassId::person, "dog_walker", random) : std::nullopt) {
      traits->looks.model = picker.stock().enlist(*owner);
      follow_programme(*traits, pick_programme(picker[*owner], random));
    }
    if (find_escort(picker, *traits, random) && can_pass(*traits, half_width_m)) return traits;
  }
  return std::nullopt;
}

float dog_share(const Picker& picker) {
  const float people = picker.mean_count(ClassId::person);
  return people > 0.0f ? picker.mean_count(ClassId::animal) / people : 0.0f;
}

std::vector<Party> form_parties(const Picker& picker, std::vector<Traits> walkers, Random& random) {
  constexpr float tallest_child_m = 1.5f;
  constexpr float adults_joining = 0.35f;
  constexpr float children_joining = 0.95f;
  constexpr std::size_t largest = 3;
  const auto model = [&](const Traits& traits) -> const Model& { return picker[traits.looks.model]; };
  const auto is_adult = [&](const Traits& traits) { return model(traits).bounds.high.z > tallest_child_m; };
  std::ranges::stable_partition(walkers, [&](const Traits& traits) { return is_adult(traits) || !model(traits).gait; });

  std::vector<Party> parties;
  for (Traits& walker : walkers) {
    // A runner has neither a walker's gait nor an escort.
    const auto host = std::ranges::find_if(parties, [&](const Party& party) {
      return party.size() < (is_adult(walker) ? 2 : largest) &&
             (model(party[0]).gait || model(party[0]).escort != Escort::none);
    });
    if (host == parties.end() || !model(walker).gait ||
        !random.chance(is_adult(walker) ? adults_joining : children_joining)) {
      parties.push_back({walker});
      continue;
    }
    const Traits& leader = host->front();
    const Clip& clip = model(walker).clips.at(static_cast<int>(leader.looks.clip));
    follow_programme(walker, {leader.looks.clip, clip.cycle_m,
                              std::min(leader.driver.desired_speed_mps, clip.cycle_m / clip.cycle_s)});
    const bool walks_beside = host->size() == 1 && leader.looks.escort == Escort::none;
    host->push_back(walker);
    for (Traits& member : *host) {
      if (member.company == Company::alone) member.company = Company::outer;
      member.party = static_cast<std::uint32_t>(host->front().key);
      member.driver.desired_speed_mps = walker.driver.desired_speed_mps;
      member.left_m = -0.98f;
    }
    if (walks_beside) host->back().company = Company::inner;
  }
  return parties;
}

vec2 party_reach_m(const Party& party) {
  const float leader_m = 0.5f * party[0].chassis.length_m + 0.55f;
  return {leader_m + file_spacing_m * static_cast<float>(party.size() - 1), leader_m};
}

std::vector<Spawn> line_up(const Party& party, LaneId lane, float along_m, float half_width_m) {
  const float room_m = half_width_m - walker_radius_m;
  std::vector<Spawn> spawns{{party[0], lane, along_m}};
  float behind_m = escort_layout(party[0].looks.escort).half_length_m;
  for (std::size_t member = 1; member < party.size(); ++member) {
    Spawn& spawn = spawns.emplace_back(Spawn{party[member], lane, along_m});
    if (spawn.traits.company == Company::inner && room_m > abreast_spacing_m + 0.05f) {
      spawn.traits.left_m -= std::copysign(abreast_spacing_m / room_m, spawn.traits.left_m);
    } else {
      behind_m += file_spacing_m;
      spawn.along_m -= behind_m;
    }
  }
  return spawns;
}

}  // namespace everstreet
