#include "scene/roads/maps/city/districts.hpp"

#include <algorithm>

#include "core/random.hpp"

namespace everstreet {
namespace {

/// How far the avenues lie from the middle at most, as a share of the way to the edge, and how far downtown reaches.
constexpr double avenue_reach = 0.3;
constexpr double downtown_reach = 0.4;

/// A dual carriageway. Its shoulders give long vehicles room to turn off it.
CrossSection as_ring_road(CrossSection across) {
  across.lane_m = 3.75f;
  across.median_m = 2.0f;
  across.parking_m = 0.0f;
  across.shoulder_m = 1.5f;
  return across;
}

}  // namespace

Districts::Districts(const CitySettings& settings, std::uint64_t seed)
    : settings_(settings),
      seed_(seed),
      is_plain_(settings.irregularity == 0.0f),
      are_mixed_(!is_plain_ && !settings.road.place),
      has_ring_road_(are_mixed_ && std::min(settings.blocks.x, settings.blocks.y) >= least_ringed_blocks) {
  Random random(seed, "city districts");
  for (int& side : old_town_sides_) side = random.chance(0.5f) ? 1 : -1;
}

double Districts::towards_old_town(int axis, double street) const {
  return old_town_sides_.at(axis) * (2.0 * street / settings_.blocks[1 - axis] - 1.0);
}

int Districts::draw_lanes(int axis, int street, Random& random) const {
  const ivec2 allowed = settings_.lanes;
  const Place everywhere = settings_.road.locality().place;
  int lanes = allowed.x;
  if (!are_mixed_ && everywhere != Place::high_street) {
    lanes = drawn_section(axis, street, everywhere).lanes;
  } else {
    while (!are_mixed_ && lanes < allowed.y && random.chance(0.4f)) ++lanes;
    if (are_mixed_ && std::fabs(towards_old_town(axis, street)) < avenue_reach) lanes = random.chance(0.25f) ? 3 : 2;
    if (street == (settings_.blocks[1 - axis] + 1) / 2) lanes = allowed.y;
    // The streets round the edge are alike, so that their lanes meet at the corners, and wide, since all others end in
    // them.
    if (is_edge(axis, street)) lanes = 2;
  }
  return static_cast<int>(settings_.road.lanes.value_or(std::clamp(lanes, allowed.x, allowed.y)));
}

Place Districts::place(int axis, int street, int link, int lanes) const {
  if (!are_mixed_) return settings_.road.locality().place;
  if (is_ring_road(axis, street)) return Place::industrial;
  dvec2 at(towards_old_town(axis, street), towards_old_town(1 - axis, link + 0.5));
  if (axis == 1) at = {at.y, at.x};
  const bool is_middle = street == (settings_.blocks[1 - axis] + 1) / 2 && std::fabs(at[1 - axis]) < 0.6;
  if (is_middle || std::max(std::fabs(at.x), std::fabs(at.y)) < downtown_reach) {
    return is_edge(axis, street) ? Place::high_street : Place::downtown;
  }
  if (at.x < -avenue_reach && at.y < -0.1) return Place::industrial;
  if (lanes > 1) return Place::high_street;
  return at.x > avenue_reach && at.y > -0.15 ? Place::old_town : Place::residential;
}

CrossSection Districts::drawn_section(int axis, int street, Place place) const {
  const Locality locality{place, settings_.road.region};
  if (locality == Locality{}) return city_section;
  // A plain grid's junctions are alike, and so are swept only once.
  const bool is_shared = is_plain_ || is_edge(axis, street);
  return draw_section(locality,
                      Random(seed_, "city street", is_shared ? 0 : 2 * street + axis, static_cast<int>(place)));
}

CrossSection Districts::section(int axis, int street, Place place, int lanes) const {
  CrossSection across = drawn_section(axis, street, place);
  // Every street ends in these, so they must lead both ways.
  if (is_plain_ || is_edge(axis, street)) across.one_way = false;
  if (is_ring_road(axis, street)) across = as_ring_road(across);
  across.lanes = lanes;
  // The widest parked car keeps clear of the lane, where cyclists ride among the cars.
  if (across.parking_m >= least_parking_m) across.parking_m = parking_bay_m;
  if (across.parking_m > 0.0f && across.parking_m < least_parking_m) across.shoulder_m = 0.2f;
  // Where blocks are short, a street does without what leaves no room between its junctions.
  for (float* width_m : {&across.cycle_m, &across.median_m, &across.parking_m, &across.shoulder_m}) {
    const float least_m = least_block_m(across.shaped_by(settings_.road), settings_.irregularity);
    if (least_m > static_cast<float>(settings_.block_m.x))
      *width_m = std::min(*width_m, width_m == &across.shoulder_m ? gutter_m : 0.0f);
  }
  RoadShape keys = settings_.road;
  keys.has_cyclists = false;  // In a city they may use any lane.
  return across.shaped_by(keys);
}

double Districts::slope(int axis, int street) const {
  if (settings_.road.slope_percent) return *settings_.road.slope_percent / 100.0;
  // The land rises and falls in bands from edge to edge, and only those through the old town may slope.
  if (is_plain_ || (are_mixed_ && towards_old_town(axis, street + 0.5) < downtown_reach)) return 0.0;
  const Locality locality{settings_.road.place.value_or(Place::old_town), settings_.road.region};
  Random random(seed_, "city slope", 2 * street + axis);
  return place_style(locality).road.slope_percent.draw(random) / 100.0;
}

}  // namespace everstreet
