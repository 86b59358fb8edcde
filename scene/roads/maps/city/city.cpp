#include "scene/roads/maps/city/city.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "scene/roads/maps/city/city_walkways.hpp"
#include "scene/roads/maps/city/street_grid.hpp"
#include "scene/roads/town/mirror.hpp"

namespace everstreet {
namespace {

/// Junctions share programmes: each of these many offsets, for each way of dividing the cycle.
constexpr int signal_offsets = 12;
constexpr std::array first_axis_shares{0.42f, 0.5f, 0.58f};

/// Links 0 and 1 are the two axes' vehicles, and 2 and 3 the people who walk beside them.
SignalProgram two_phase_program(float cycle_s, float first_axis_share, float offset_s) {
  constexpr float amber_s = 3.0f;
  constexpr float all_red_s = 2.0f;
  constexpr float walking_s = 4.0f;
  SignalProgram program{offset_s};
  for (int axis = 0; axis < 2; ++axis) {
    const float share = axis == 0 ? first_axis_share : 1.0f - first_axis_share;
    const float green_s = std::round(share * cycle_s) - amber_s - all_red_s;
    const auto add = [&](float duration_s, Aspect vehicles, Aspect people) {
      std::vector<Aspect> aspects(4, Aspect::red);
      aspects[axis] = vehicles;
      aspects[2 + axis] = people;
      program.phases.push_back({duration_s, std::move(aspects)});
    };
    add(walking_s, Aspect::green, Aspect::green);
    add(green_s - walking_s, Aspect::green, Aspect::red);
    add(amber_s, Aspect::amber, Aspect::red);
    add(all_red_s, Aspect::red, Aspect::red);
  }
  float total_s = 0.0f;
  for (const SignalProgram::Phase& phase : program.phases) total_s += phase.duration_s;
  program.phases[1].duration_s += cycle_s - total_s;
  return program;
}

/// 30, 50 or 70 km/h, unless the place is faster.
float city_limit_mps(const CrossSection& across, bool is_ring_road) {
  const float usual_mps = place_style(across.locality).speed_mps;
  return std::max(usual_mps, is_ring_road ? 19.4f : usual_mps < 7.5f ? 8.3f : MapLane().speed_limit_mps);
}

/// It is built for traffic that keeps right, and mirrored if need be.
class CityBuilder {
 public:
  CityBuilder(const CitySettings& settings, std::uint64_t seed)
      : settings_(settings), grid_(settings, seed), leaving_(grid_.node_count()) {}

  Town build() && {
    note_sections();
    reserve();
    for (const float share : first_axis_shares) {
      for (int offset = 0; offset < signal_offsets; ++offset) {
        const float offset_s = std::round(settings_.signal_cycle_s * static_cast<float>(offset) / signal_offsets);
        map_.programs.push_back(two_phase_program(settings_.signal_cycle_s, share, offset_s));
      }
    }
    for_each_arm([&](int node, int arm) {
      if (grid_.section(node, arm).one_way ? grid_.leaves_by(node, arm) : arm < 2) add_road(node, arm);
    });
    for (int node = 0; node < grid_.node_count(); ++node) add_junction(node);
    if (settings_.walkways && grid_.sections()[0].has_walkers) {
      add_city_walkways(map_, grid_, [&](int node, int arm) { return SignalLink{program_of(node), 3 - arm % 2}; });
    }
    map_.relief = grid_.relief(is_mirrored_ ? -1.0 : 1.0);
    return is_mirrored_ ? mirrored(std::move(town_)) : std::move(town_);
  }

 private:
  template <class Visit>
  void for_each_arm(Visit visit) const {
    for (int node = 0; node < grid_.node_count(); ++node) {
      for (int arm = 0; arm < arm_count; ++arm) {
        if (grid_.has_arm(node, arm)) visit(node, arm);
      }
    }
  }

  void note_sections() {
    town_.region = settings_.road.region;
    town_.kerb_radius_m = corner_radius_m;
    town_.sidewalk_m = std::ranges::min(grid_.sections(), {}, &CrossSection::sidewalk_m).sidewalk_m;
    town_.setback_m = std::ranges::min(grid_.sections(), {}, &CrossSection::setback_m).setback_m();
    bool takes_long = false;
    for (const CrossSection& across : grid_.sections()) {
      profiles_.push_back(make_profile(std::array{PlacedSection{0.0, across}}));
      across.set_passing_rules(map_);
      sides_differ_ = sides_differ_ || across.sidewalk_m > town_.sidewalk_m || across.setback_m() > town_.setback_m;
      takes_long = takes_long || across.lane_m >= least_long_lane_m;
    }
    if (takes_long) map_.long_vehicles = LongVehicles::where_they_fit;
  }

  /// A large city's lists would otherwise be held twice while they grow.
  void reserve() {
    std::size_t roads = 0;
    std::size_t lanes = 0;
    for_each_arm([&](int node, int arm) {
      ++roads;
      lanes += grid_.street(node, arm).lanes;
    });
    town_.roads.reserve(roads / 2);
    map_.carriageways.reserve(roads);
    map_.lanes.reserve(lanes);
    map_.movements.reserve(lanes + 2 * roads);
    if (settings_.walkways) map_.walkways.reserve(5 * roads / 2);
  }

  [[nodiscard]] int arriving(int node, int arm) const {
    return leaving_[grid_.neighbour(node, arm)][turned_arm(arm, 2)];
  }

  [[nodiscard]] std::string name_of(int node, int arm) const {
    const ivec2 place = grid_.place_of(node);
    return fmt::format("{}_{}{}", place.x, is_mirrored_ ? settings_.blocks.y - place.y : place.y,
                       (is_mirrored_ ? "eswn" : "enws")[arm]);
  }

  /// On the centre line, facing out.
  [[nodiscard]] LinePlace stop_line(int node, int arm) const {
    const LinePlace line = grid_.arm_line(node, arm);
    return {line.at(grid_.stop_line_m(node, arm), 0.0), line.direction};
  }

  void add_road(int node, int arm) {
    const CrossSection& across = grid_.section(node, arm);
    const int other = grid_.neighbour(node, arm);
    const int back = turned_arm(arm, 2);
    const Road& road = town_.add_road({.center_m = {stop_line(node, arm).position_m, stop_line(other, back).position_m},
                                       .profile = profiles_[grid_.section_number(node, arm)],
                                       .may_be_repaved = true,
                                       .place = across.locality.place},
                                      {name_of(node, arm), name_of(other, back)},
                                      city_limit_mps(across, grid_.is_ring_road(node, arm)));
    leaving_[node][arm] = road.carriageways[0];
    leaving_[other][back] = road.carriageways[1];
  }

  /// -1 where right of way alone decides.
  [[nodiscard]] int program_of(int node) const {
    const int first_lanes = grid_.street(node, 0).lanes;
    const int second_lanes = grid_.street(node, 1).lanes;
    const bool is_signalled = grid_.draws_signals(node) || first_lanes + second_lanes > 3;
    if (!is_signalled || grid_.degree(node) < 3) return -1;
    const dvec2 place_m = grid_.arm_line(node, grid_.next_arm(node, 0, 1)).position_m;
    // Green waves run along the axes.
    constexpr double wave_mps = 9.0;
    const double cycles = (place_m.x + place_m.y) / wave_mps / settings_.signal_cycle_s;
    const int offset = static_cast<int>(signal_offsets * (cycles - std::floor(cycles))) % signal_offsets;
    return signal_offsets * (1 + std::clamp(first_lanes - second_lanes, -1, 1)) + offset;
  }

  /// The axis that goes first where there is no signal: the one that runs through, or else the wider.
  [[nodiscard]] int major_axis(int node) const {
    const int wider_by = grid_.street(node, 0).lanes - grid_.street(node, 1).lanes;
    if (grid_.degree(node) == arm_count) return wider_by == 0 ? grid_.place_of(node).y % 2 : wider_by > 0 ? 0 : 1;
    return grid_.has_arm(node, 0) && grid_.has_arm(node, 2) ? 0 : 1;
  }

  /// Lanes are counted from the kerb among those for cars. Cyclists' is -1, and leads to the kerb of the next street.
  void add_movement(int node, int arm, int turn, ivec2 lanes, int program) {
    const int exit = turned_arm(arm, 2 + turn);
    const Carriageway& from = map_.carriageways[arriving(node, arm)];
    const Carriageway& to = map_.carriageways[leaving_[node][exit]];
    const int lane = lanes.x + from.lane_count - grid_.street(node, arm).lanes;
    const int to_lane = to.first_lane + std::max(0, lanes.y + to.lane_count - grid_.street(node, exit).lanes);
    map_.movements.push_back(
        {.name = fmt::format(":{}_{}{}", from.name, lane, (is_mirrored_ ? "lsr" : "rsl")[turn + 1]),
         .junction = node,
         .from_lane = from.first_lane + lane,
         .to_lane = to_lane,
         .speed_limit_mps = map_.lanes[to_lane].speed_limit_mps,
         .turn = turn,
         .signal = {program, arm % 2}});
  }

  /// Every lane goes straight on if it can. Right turns are made from the kerb, and left turns from the middle.
  void add_movements(int node, int arm, int program) {
    const int lanes = grid_.street(node, arm).lanes;
    const auto may_turn = [&](int turn) { return grid_.leaves_by(node, turned_arm(arm, 2 + turn)); };
    const bool goes_on = may_turn(0);
    const bool has_choice = std::ranges::count_if(std::array{-1, 0, 1}, may_turn) > 1;
    for (const int turn : {-1, 0, 1}) {
      if (grid_.section(node, arm).cycle_m == 0.0f) break;
      if (may_turn(turn) && (turn <= 0 || !has_choice)) add_movement(node, arm, turn, {-1, -1}, program);
    }
    for (int lane = 0; lane < lanes; ++lane) {
      for (const int turn : {-1, 0, 1}) {
        if (!may_turn(turn)) continue;
        const int last = grid_.street(node, turned_arm(arm, 2 + turn)).lanes - 1;
        const int from_middle = lanes - 1 - lane;
        const bool is_spare = !goes_on && lane > 0 && from_middle > 0;
        const bool is_own = turn == 0 || (turn < 0 ? lane == 0 : from_middle == 0 || is_spare);
        if (!is_own && has_choice) continue;
        add_movement(node, arm, turn, {lane, turn > 0 ? std::max(0, last - from_middle) : std::min(lane, last)},
                     program);
      }
    }
  }

  void add_junction(int node) {
    const int program = program_of(node);
    const std::size_t first = map_.movements.size();
    std::vector<int> arms;  // That each movement comes by.
    for (int arm = 0; arm < arm_count; ++arm) {
      if (grid_.arrives_by(node, arm)) add_movements(node, arm, program);
      arms.resize(map_.movements.size() - first, arm);
    }
    const std::span movements = std::span(map_.movements).subspan(first);
    if (grid_.form(node) == NodeForm::bend) return lay_bend(node, movements);
    add_apron(node);
    if (grid_.form(node) == NodeForm::roundabout) lay_roundabout(node, movements);
    if (grid_.degree(node) < 3) return;
    for (std::size_t own = 0; own < arms.size(); ++own) {
      for (std::size_t other = 0; other < arms.size(); ++other) {
        if (yields(node, program, {arms[own], movements[own]}, {arms[other], movements[other]})) {
          movements[own].yields_to.push_back(static_cast<int>(first + other));
        }
      }
    }
  }

  struct Arrival {
    int arm;
    const MapMovement& movement;
  };

  [[nodiscard]] bool yields(int node, int program, Arrival ours, Arrival theirs) const {
    if (ours.arm == theirs.arm) {
      const bool is_cyclist = map_.lanes[theirs.movement.from_lane].permits == permit::bicycle;
      return is_cyclist && ours.movement.from_lane != theirs.movement.from_lane;
    }
    if (grid_.form(node) == NodeForm::roundabout) {
      return turned_arm(ours.arm, arm_count - theirs.arm) < 2 + theirs.movement.turn;
    }
    if (theirs.arm == turned_arm(ours.arm, 2)) return ours.movement.turn > 0 && theirs.movement.turn <= 0;
    return program < 0 && ours.arm % 2 != major_axis(node);
  }

  /// With `behind_m(section)` of ground behind each arm's kerbs.
  template <class Behind>
  [[nodiscard]] Polyline junction_outline(int node, Behind behind_m) const {
    Polyline outline_m;
    outline_m.reserve(3 * grid_.degree(node));
    for (int arm = 0; arm < arm_count; ++arm) {
      if (!grid_.has_arm(node, arm)) continue;
      const LinePlace line = stop_line(node, arm);
      const CrossSection& across = grid_.section(node, arm);
      const double half_m = across.kerb_m() + behind_m(across);
      outline_m.insert(outline_m.end(), {line.at(0.1, -half_m), line.at(0.1, half_m)});
      const dvec2 both_m(behind_m(across), behind_m(grid_.section(node, grid_.next_arm(node, arm, 1))));
      if (grid_.form(node) == NodeForm::corners) {
        outline_m.push_back(grid_.corner_m(node, arm, both_m));
      } else {
        const Polyline round_m = shifted_line(grid_.round_kerb(node, arm), -std::min(both_m.x, both_m.y));
        outline_m.insert(outline_m.end(), round_m.begin(), round_m.end());
      }
    }
    return outline_m;
  }

  void add_apron(int node) {
    town_.aprons.push_back(junction_outline(node, [](const CrossSection& /*across*/) { return 0.0f; }));
    if (!sides_differ_) return;
    town_.surrounds[0].push_back(junction_outline(node, [](const CrossSection& across) { return across.sidewalk_m; }));
    town_.surrounds[1].push_back(junction_outline(node, [](const CrossSection& across) { return across.setback_m(); }));
  }

  void lay_roundabout(int node, std::span<MapMovement> movements) {
    const Roundabout ring = grid_.roundabout(node);
    ring.add_to(town_, grid_.corner_section(node).locality.place);
    const double ring_m = ring.lane_radius_m(0);
    for (MapMovement& movement : movements) {
      movement.shape_m =
          ring.way(line_end(map_.lanes[movement.from_lane].shape_m), line_start(map_.lanes[movement.to_lane].shape_m),
                   ring_m, corner_radius_m + std::min(2.5, ring.outer_m - ring_m));
    }
  }

  /// The ring road sweeps round a corner of the city with all its strips.
  void lay_bend(int node, std::span<MapMovement> movements) {
    constexpr double tolerance_m = 0.01;
    int arm = grid_.next_arm(node, 0, 1);
    if (!grid_.arrives_by(node, arm)) arm = grid_.next_arm(node, arm, 1);
    const LinePlace from = stop_line(node, arm);
    const Polyline center_m = round_corner({from.position_m, -from.direction},
                                           stop_line(node, grid_.next_arm(node, arm, 1)), endless_radius_m);
    Polyline sparse_m = simplified_line(center_m, tolerance_m);
    // Its ends are square to the roads that it joins.
    sparse_m.insert(sparse_m.begin(), from.at(0.1, 0.0));
    sparse_m.push_back(stop_line(node, grid_.next_arm(node, arm, 1)).at(0.1, 0.0));
    town_.add_road({.center_m = std::move(sparse_m),
                    .profile = profiles_[grid_.section_number(node, arm)],
                    .allows_overtaking = false,
                    .place = grid_.section(node, arm).locality.place});
    for (MapMovement& movement : movements) {
      movement.shape_m = round_corner(line_end(map_.lanes[movement.from_lane].shape_m),
                                      line_start(map_.lanes[movement.to_lane].shape_m), endless_radius_m);
      movement.turn = 0;
    }
  }

  const CitySettings& settings_;
  const bool is_mirrored_ = keeps_left(settings_.road.region);
  StreetGrid grid_;
  std::vector<std::array<int, arm_count>> leaving_;       ///< The carriageway that leaves each junction by each arm.
  std::vector<std::shared_ptr<const Profile>> profiles_;  ///< By section.
  bool sides_differ_ = false;
  Town town_;
  RoadMap& map_ = town_.map;
};

}  // namespace

float least_block_m(const CrossSection& across, float irregularity) {
  constexpr float waiting_m = 17.0f;
  return (2 * (across.kerb_m() + static_cast<float>(past_corner_m)) + waiting_m) / (1 - 2 * most_stray * irregularity);
}

Town make_city(const CitySettings& settings, std::uint64_t seed) { return CityBuilder(settings, seed).build(); }

}  // namespace everstreet
