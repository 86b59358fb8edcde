#include "sim/map/first_places.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "core/error.hpp"
#include "sim/agents/habits.hpp"
#include "sim/agents/parties.hpp"

namespace everstreet {
namespace {

/// The part of a berth that is still to be filled.
struct Bay {
  float from_m = 0.0f;
  float free_m = 0.0f;
  int count = 0;
};

/// The longer of the parts before and after the ego.
Bay bay_clear_of_ego(const Filling& filling, const Lane& lane) {
  constexpr float margin_m = 0.5f;
  float first_m = lane.length_m;
  float last_m = lane.length_m;
  if (glm::distance(lane.origin_m, filling.ego_m) < lane.length_m + filling.ego_reach_m) {
    for (int metre = 0; metre <= static_cast<int>(lane.length_m); ++metre) {
      const vec2 offset_m = point_on(lane, filling.network.patch.points, static_cast<float>(metre)).offset_m;
      if (glm::distance(lane.origin_m + dvec2(offset_m), filling.ego_m) > filling.ego_reach_m) continue;
      last_m = static_cast<float>(metre);
      first_m = std::min(first_m, last_m);
    }
  }
  if (first_m > lane.length_m - last_m) return {margin_m, first_m - 2 * margin_m};
  return {last_m + margin_m, lane.length_m - last_m - 2 * margin_m};
}

class VehicleDealer {
 public:
  explicit VehicleDealer(const Filling& filling) : filling_(filling), patch_(filling.network.patch) {
    const VehicleMix& mix = filling.traffic.mix;
    weights_ = {mix.train, mix.bus, mix.truck, mix.car, mix.motorcycle, mix.bicycle};
    for (std::size_t kind = 0; kind < weights_.size(); ++kind) {
      Random random(0, "any model");
      const bool has_lane = std::ranges::any_of(
          patch_.berths, [&](const Berth& berth) { return allows(berth.permits, all_habits[kind].needs); });
      if (!has_lane || !filling.picker.model(all_habits[kind].class_id, random)) weights_[kind] = 0.0;
    }
    for (const Berth& berth : patch_.berths) bays_.push_back(bay_clear_of_ego(filling, patch_.lanes[berth.lane]));
  }

  void deal(const std::function<void(const Spawn&)>& take) {
    if (std::ranges::max(weights_) <= 0.0) return;
    // Only the berths are kept; a vehicle is drawn again when it is placed.
    std::vector<int> berth_of(vehicle_count(filling_.network, filling_.traffic) - 1, -1);
    is_replaced_.resize(berth_of.size());
    int dealt = 0;
    for (const bool takes_long : {true, false}) {
      for (int vehicle = 0; vehicle < std::ssize(berth_of); ++vehicle) {
        if (berth_of[vehicle] >= 0) continue;
        const Traits traits = draw(vehicle);
        if (takes_long && !allows(traits.needs, permit::long_vehicle)) continue;
        const bool may_replace = weights_[car_kind] > 0.0 && traits.needs != permit::car && !is_replaced_[vehicle];
        if (!may_replace || has_lanes_enough(traits)) berth_of[vehicle] = find_berth(traits);
        if (berth_of[vehicle] < 0 && may_replace) {
          is_replaced_[vehicle] = true;
          if (takes_long) continue;
          berth_of[vehicle] = find_berth(draw(vehicle));
        }
        if (berth_of[vehicle] < 0) refuse(dealt, takes_long);
        ++dealt;
      }
    }
    std::vector<int> order(berth_of.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int vehicle) { return berth_of[vehicle]; });
    for (const int vehicle : order) take(place(draw(vehicle), berth_of[vehicle]));
  }

 private:
  static constexpr std::size_t car_kind = 3;
  static_assert(all_habits[car_kind].class_id == ClassId::car);

  /// The length of the berths that are open to a kind of vehicle.
  double open_m(Permits needs) {
    std::optional<double>& known_m = open_m_[needs];
    if (known_m) return *known_m;
    double total_m = 0.0;
    for (const Berth& berth : patch_.berths) {
      total_m += allows(berth.permits, needs) ? patch_.lanes[berth.lane].length_m : 0.0f;
    }
    return known_m.emplace(total_m);
  }

  /// A kind that is kept to a small part of the map is thinned out, so that it does not fill that part.
  bool has_lanes_enough(const Traits& traits) {
    constexpr double most_crowding = 4.0;
    return Random(traits.key, "thinning").uniform() * open_m(permit::car) < most_crowding * open_m(traits.needs);
  }

  /// Where no lane takes a long vehicle, a short one is drawn in its place if there is any.
  [[nodiscard]] Traits draw(int vehicle) const {
    constexpr int most_attempts = 100;
    const bool takes_long = filling_.network.map->long_vehicles != LongVehicles::nowhere && !is_replaced_[vehicle];
    for (int attempt = 0;; ++attempt) {
      const Traits traits = draw_any(Random(filling_.key, "vehicle", vehicle, attempt), is_replaced_[vehicle]);
      if (takes_long || !allows(traits.needs, permit::long_vehicle) || attempt == most_attempts) return traits;
    }
  }

  [[nodiscard]] Traits draw_any(Random random, bool is_car) const {
    // On a map the posted limit governs; only a cyclist's own pace is lower.
    constexpr float top_speed_share = 2.8f;
    const Habits& habits = all_habits[is_car ? car_kind : random.weighted(weights_)];
    Traits traits = draw_traits(filling_.picker, habits, random).value();
    if (traits.chassis.length_m > long_envelope.length_m) {
      throw InputError(
          fmt::format("the model '{}' is {:.2f} m long, and a map's lanes are checked for up to {}; "
                      "make it smaller, or give its style no weight",
                      filling_.picker[traits.looks.model].style, traits.chassis.length_m, long_envelope.length_m));
    }
    traits.driver = driver_like(traits.driver, filling_.traffic.driver);
    traits.left_m = 0.0f;  // Real maps have corners, at which a line beside the lane would break.
    if (habits.use == LaneUse::motor) traits.driver.desired_speed_mps *= top_speed_share;
    return traits;
  }

  [[nodiscard]] float taken_m(const Traits& traits, int berth) const {
    const float slack_m = std::ranges::max(patch_.lanes[patch_.berths[berth].lane].slack_m);
    return traits.chassis.length_m + std::max(traits.driver.min_gap_m, 1.3f) + slack_m;
  }

  bool try_berth(const Traits& traits, int berth) {
    Bay& bay = bays_[berth];
    if (!allows(patch_.berths[berth].permits, traits.needs) || bay.free_m < taken_m(traits, berth)) return false;
    bay.free_m -= taken_m(traits, berth);
    ++bay.count;
    return true;
  }

  /// At random while there is plenty of room, and then the first that has any.
  int find_berth(const Traits& traits) {
    constexpr int tries = 20;
    Random random(traits.key, "first berth");
    for (int tried = 0; tried < tries; ++tried) {
      const auto berth = std::ranges::upper_bound(patch_.berths, random.uniform(), {}, &Berth::share_until);
      const auto index = static_cast<int>(berth - patch_.berths.begin());
      if (berth != patch_.berths.end() && try_berth(traits, index)) return index;
    }
    for (int& berth = first_with_room_[traits.needs]; berth < std::ssize(bays_); ++berth) {
      if (try_berth(traits, berth)) return berth;
    }
    return -1;
  }

  [[noreturn]] void refuse(int dealt, bool are_long) const {
    const int wanted = vehicle_count(filling_.network, filling_.traffic);
    if (are_long) {
      throw InputError(fmt::format(
          "traffic: this map's lanes and turns have room for {} long vehicles, and traffic.mix has no cars to take "
          "the place of the rest; give `car` a weight",
          dealt));
    }
    throw InputError(
        fmt::format("traffic: {} vehicles do not fit on this map, which holds about {}; lower "
                    "traffic.vehicles or traffic.vehicles_per_lane_km, or use a larger map",
                    wanted, dealt));
  }

  Spawn place(const Traits& traits, int berth) {
    constexpr float longest_first_trip_m = 2200.0f;
    Random random(traits.key, "first place");
    Bay& bay = bays_[berth];
    const float gap_m = bay.free_m * std::min(1.0f, random.uniform(0.0f, 2.0f) / static_cast<float>(1 + bay.count--));
    const float rear_m = bay.from_m + gap_m;
    bay.free_m -= gap_m;
    bay.from_m = rear_m + taken_m(traits, berth);
    // First trips are of any length, so that they do not all end together.
    return {traits, patch_.berths[berth].lane, rear_m + traits.chassis.length_m - traits.chassis.overhang_m(), 0.0f,
            random.uniform(0.05f, 1.0f) * longest_first_trip_m};
  }

  const Filling& filling_;
  const NetworkPatch& patch_;
  std::array<double, 6> weights_{};  ///< In the order of all_habits.
  std::vector<Bay> bays_;
  std::vector<bool> is_replaced_;  ///< By vehicle: whether it is a car for want of room for what was drawn.
  std::array<std::optional<double>, 32> open_m_{};  ///< By what a vehicle needs.
  std::array<int, 32> first_with_room_{};           ///< By what a vehicle needs.
};

/// Discs that must not touch.
class TakenGround {
 public:
  void add(dvec2 center_m, float radius_m) { discs_.emplace(key_at(center_m), Obstacle{center_m, radius_m}); }

  [[nodiscard]] bool is_free(dvec2 center_m, float radius_m) const {
    for (int cell = 0; cell < 9; ++cell) {
      const auto [first, end] = discs_.equal_range(key_at(center_m + cell_m * dvec2(cell % 3 - 1, cell / 3 - 1)));
      for (auto disc = first; disc != end; ++disc) {
        if (glm::distance(center_m, disc->second.center_m) < radius_m + disc->second.radius_m) return false;
      }
    }
    return true;
  }

 private:
  static constexpr double cell_m = 2.0;

  static std::int64_t key_at(dvec2 point_m) {
    const glm::vec<2, std::int64_t> cell(glm::floor(point_m / cell_m));
    return cell.x * 0x7fffffff + cell.y;
  }

  std::unordered_multimap<std::int64_t, Obstacle> discs_;
};

}  // namespace

int vehicle_count(const MapNetwork& network, const TrafficSettings& traffic) {
  constexpr double most = 1e8;
  const double by_density = std::min(most, std::round(traffic.vehicles_per_lane_km * network.car_lane_km));
  return std::max(1, traffic.vehicles.value_or(static_cast<int>(by_density)));
}

int pedestrian_count(const MapNetwork& network, const TrafficSettings& traffic) {
  constexpr double per_km = 25.0;
  constexpr double most = 5000.0;
  if (traffic.pedestrians) return *traffic.pedestrians;
  double both_ways_m = 0.0;
  for (const Lane& lane : network.patch.lanes)
    both_ways_m += lane.use == LaneUse::foot && !lane.gated ? lane.length_m : 0.0f;
  return static_cast<int>(std::min(most, per_km * both_ways_m / 2000.0));
}

Driver driver_like(Driver usual, const TypicalDriver& typical) {
  // Any nearer, and corners could touch in a bend that is too gentle to have been given slack.
  constexpr float least_gap_m = 0.9f;
  constexpr Driver car;
  usual.headway_s *= static_cast<float>(typical.headway_s) / car.headway_s;
  usual.accel_mps2 *= static_cast<float>(typical.accel_mps2) / car.accel_mps2;
  usual.min_gap_m = std::max(least_gap_m, usual.min_gap_m * static_cast<float>(typical.min_gap_m) / car.min_gap_m);
  return usual;
}

void place_vehicles(const Filling& filling, const std::function<void(const Spawn&)>& take) {
  VehicleDealer(filling).deal(take);
}

std::vector<Spawn> place_walkers(const Filling& filling) {
  constexpr int tries = 300;
  const NetworkPatch& patch = filling.network.patch;
  std::vector<Spawn> spawns;
  const int wanted = pedestrian_count(filling.network, filling.traffic);
  if (wanted == 0) return spawns;
  std::vector<LaneId> walkways;
  std::vector<double> until_m;
  for (LaneId id = 0; id < std::ssize(patch.lanes); ++id) {
    if (patch.lanes[id].use != LaneUse::foot || patch.lanes[id].gated) continue;
    walkways.push_back(id);
    until_m.push_back((until_m.empty() ? 0.0 : until_m.back()) + patch.lanes[id].length_m);
  }
  TakenGround ground;
  for (const MapObstacle& obstacle : filling.network.obstacles) {
    ground.add(obstacle.center_m, std::min(obstacle.radius_m, Obstacle::max_radius_m));
  }

  const auto take_ground = [&](const Spawn& spawn) {
    const Lane& lane = patch.lanes[spawn.lane];
    const Escort escort = spawn.traits.looks.escort;
    const float reach_m = walking_radius_m(escort) + escort_layout(escort).half_length_m;
    const dvec2 center_m = lane.origin_m + dvec2(walker_offset_m(lane, patch.points, spawn.along_m, spawn.traits));
    if (spawn.along_m < 0.0f || !ground.is_free(center_m, reach_m + 0.01f)) return;
    ground.add(center_m, reach_m);
    spawns.push_back(spawn);
  };
  // A few at a time meet each other. Those of a party who find no room are drawn anew.
  constexpr int met_at_once = 3;
  for (int round = 0, failures = 0; std::ssize(spawns) < wanted; ++round) {
    if (failures == tries || walkways.empty()) {
      throw InputError(
          fmt::format("traffic: {} pedestrians do not fit on this map's walkways, which hold about {}; "
                      "lower traffic.pedestrians",
                      wanted, spawns.size()));
    }
    Random random(filling.key, "walkers", round);
    const std::size_t before = spawns.size();
    const float dogs =
        dog_share(filling.places.empty() ? filling.picker : filling.picker.in(random.pick(filling.places)));
    const LaneId id = walkways[std::ranges::lower_bound(until_m, random.uniform() * until_m.back()) - until_m.begin()];
    const float room_m = point_on(patch.lanes[id], patch.points, 0.5f * patch.lanes[id].length_m).half_width_m;
    std::vector<Traits> walkers;
    for (int left = std::min<int>(met_at_once, wanted - spawns.size()); left > 0; --left) {
      const bool has_dog = random.chance(dogs);
      std::optional<Traits> traits = draw_walker(filling.picker, room_m, has_dog, random);
      // A stage may have nobody who is narrow enough.
      if (!traits) traits = draw_walker(filling.picker, endless_m, has_dog, random);
      if (traits) walkers.push_back(*traits);
    }
    if (walkers.empty()) break;
    for (Party& party : form_parties(filling.picker, walkers, random)) {
      for (Traits& member : party) member.left_m *= filling.network.keeps_left ? -1.0f : 1.0f;
      const float along_m = random.uniform() * patch.lanes[id].length_m;
      const float half_width_m = point_on(patch.lanes[id], patch.points, along_m).half_width_m;
      for (const Spawn& spawn : line_up(party, id, along_m, half_width_m)) take_ground(spawn);
    }
    failures = spawns.size() == before ? failures + 1 : 0;
  }
  return spawns;
}

}  // namespace everstreet
