#include "scene/roads/street/junction_shape.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "scene/roads/street/tile_roads.hpp"

namespace everstreet {
namespace {

struct NamedJunction {
  std::string_view name;
  JunctionShape shape;  ///< With three arms, and leaning ahead.
  float four_arm_share = 0.0f;
};

constexpr std::array<NamedJunction, 11> named_junctions{{
    {"signalled_t", {}},
    {"crossroads", {}, 1.0f},
    {"skewed_crossroads", {.skew_deg = 25}, 1.0f},
    {"turn_lanes", {.has_islands = true, .has_turn_lanes = true}, 0.7f},
    {"side_road", {JunctionForm::give_way}},
    {"skewed_side_road", {.form = JunctionForm::give_way, .skew_deg = 30}},
    {"give_way_crossroads", {JunctionForm::give_way}, 1.0f},
    {"islands", {.form = JunctionForm::give_way, .has_islands = true}, 0.3f},
    {"small_roundabout", {.form = JunctionForm::small_roundabout, .has_islands = true}, 0.6f},
    {"large_roundabout", {.form = JunctionForm::large_roundabout, .has_islands = true}, 0.8f},
    {"ramp", {JunctionForm::exit_ramp}},
}};

/// Nobody changes lane on the street, so where it has several they must all be free to turn together.
bool route_may_turn(const JunctionShape& junction, const CrossSection& across) {
  if (junction.is_roundabout()) return true;
  if (junction.skew_deg != 0 || junction.has_islands) return false;
  return across.lanes == 1 || junction == JunctionShape{};
}

}  // namespace

std::vector<std::string_view> junction_names() {
  std::vector<std::string_view> names(named_junctions.size());
  std::ranges::transform(named_junctions, names.begin(), &NamedJunction::name);
  return names;
}

TileShape junction_tile(std::string_view name, const CrossSection& across, Random random) {
  const auto* named = std::ranges::find(named_junctions, name, &NamedJunction::name);
  EVERSTREET_ASSERT(named != named_junctions.end());
  if (named->shape.is_ramp()) return ramp_tile(across, random);
  JunctionShape junction = named->shape;
  junction.has_four_arms = random.chance(named->four_arm_share);
  junction.skew_deg *= random.chance(0.5f) ? 1 : -1;
  if (across.one_way) junction.has_islands = junction.has_turn_lanes = false;
  constexpr int most_lanes = 4;  // Of a roundabout, or beside a turn lane.
  if (across.lanes > most_lanes && (junction.is_roundabout() || junction.has_turn_lanes)) {
    junction = {.has_four_arms = junction.has_four_arms};
  }

  // A priority road is mostly followed.
  const float turning_share = junction.form == JunctionForm::give_way || junction.has_four_arms ? 0.4f : 2.0f / 3;
  const int hand = random.chance(0.5f) ? 1 : -1;
  const int turn = route_may_turn(junction, across) && random.chance(turning_share) ? hand : 0;
  const int side_turn = turn == 0 ? hand : junction.has_four_arms || random.chance(0.5f) ? 0 : -hand;
  const bool is_major = across.lanes > 1 || across.median_m > 0.0f;
  junction.has_minor_sides = is_major && turn == 0 && !junction.is_roundabout() &&
                             (junction.form == JunctionForm::give_way || random.chance(0.5f));
  return {.kind = TileKind::crossing, .from = across, .turn = turn, .side_turn = side_turn, .junction = junction};
}

TileShape draw_junction(const CrossSection& across, Random random) {
  const std::string& name = draw_name(place_style(across.locality).road.junctions, random);
  return junction_tile(name, across, random);
}

TileShape ramp_tile(const CrossSection& across, Random random) {
  TileShape shape{.kind = TileKind::crossing, .from = across, .side_turn = keeps_left(across.locality.region) ? 1 : -1};
  if (across.has_walkers || across.cycle_m > 0.0f) {
    shape.junction = {.form = JunctionForm::give_way, .has_minor_sides = true};
  } else {
    // Those who merge are slow, so they join no lane that the ego is in.
    constexpr float widest_change_m = 4.5f;
    const bool is_entry = across.ego_lane() > 0 && across.lane_m <= widest_change_m && random.chance(0.5f);
    shape.junction.form = is_entry ? JunctionForm::entry_ramp : JunctionForm::exit_ramp;
  }
  return shape;
}

CrossSection arm_section(const TileShape& junction, int arm) {
  CrossSection across = junction.from;
  if (arm < 2 || !(junction.junction.has_minor_sides || junction.junction.is_ramp())) return across;
  across.lanes = 1;
  across.median_m = 0.0f;
  if (junction.junction.is_ramp()) {
    across.one_way = true;
    across.lane_m = std::max(across.lane_m, 4.0f);
    across.shoulder_m = 1.0f;
    across.parking_m = 0.0f;
  }
  return across;
}

bool runs_in(const TileShape& junction, int arm) {
  if (arm == 2) return junction.junction.form == JunctionForm::entry_ramp;
  return arm == 0 || (arm == 3 && junction.from.one_way);
}

}  // namespace everstreet
