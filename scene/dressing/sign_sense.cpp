#include "scene/dressing/sign_sense.hpp"

#include <algorithm>
#include <limits>

#include "scene/art/signs/signs.hpp"

namespace everstreet {
namespace {

/// On the endless street, a place's counts say who drives there. A map's lanes say it themselves.
bool is_closed_to(const Site& site, const CarriagewayRules& rules, ClassId class_id, Permits permit) {
  if (site.survey.parcel.is_tile()) return site.picker.mean_count(class_id) == 0.0f;
  return (rules.permits & permit) == 0 || !site.picker.is_present(class_id);
}

}  // namespace

SignSetting setting_of(const Site& site, const KerbRun& run, const Station& foot) {
  const RoadMap& map = site.order.town->map;
  const dvec2 foot_m = site.survey.parcel.origin_m + dvec2(foot.position_m);
  SignSetting setting{.allows_parking = run.bay_m.y > run.bay_m.x,
                      .slope = std::fabs(glm::dot(site.ground_at(foot.position_m).slope, foot.direction))};
  double least_m = std::numeric_limits<double>::max();
  for (const int lane : site.survey.parts.lanes) {
    const double distance_m = nearest_on(map.lanes[lane].shape_m, foot_m).distance_m;
    if ((map.lanes[lane].permits & permit::car) == 0 || distance_m >= least_m) continue;
    least_m = distance_m;
    setting.lane = lane;
    setting.rules = &site.survey.rules.at(map.lanes[lane].road);
    setting.to_end_m = glm::distance(foot_m, map.lanes[lane].shape_m.back());
  }
  return setting;
}

bool sign_holds(const Site& site, const SignSetting& setting, std::string_view style, bool points_left) {
  constexpr float steep_slope = 0.04f;
  constexpr double approach_m = 120.0;
  if (style == "parking" || style == "disabled_parking") return setting.allows_parking;
  if (style == "no_parking" || style == "no_stopping") return !setting.allows_parking;
  if (style == "steep_hill") return setting.slope >= steep_slope;
  if (setting.rules == nullptr) return false;

  const CarriagewayRules& rules = *setting.rules;
  const Road& road = site.order.town->road_with(setting.lane);
  const bool is_two_way = std::ranges::count(road.carriageways, -1) == 0;
  const bool nears_junction = rules.ends_at_junction && setting.to_end_m < approach_m;
  if (style == "signals_ahead") return nears_junction && rules.is_signalled;
  if (style == "junction_ahead") return nears_junction && !rules.is_signalled && !rules.must_yield;
  if (style == "no_turn") return nears_junction && !rules.may_turn(points_left ? 1 : -1);
  if (style == "no_u_turn") return is_two_way && !rules.may_turn(2) && !rules.may_turn(-2);
  if (style == "priority_road") return !rules.must_yield;
  if (style == "no_overtaking") return is_two_way && !road.allows_overtaking && road.place != Place::motorway;
  if (style == "two_way") return is_two_way;
  if (style == "bus_lane") return rules.has_bus_lane;
  if (style == "no_lorries") return is_closed_to(site, rules, ClassId::truck, permit::truck);
  if (style == "no_cycling") return is_closed_to(site, rules, ClassId::bicycle, permit::bicycle);
  if (style == "no_pedestrians" || style == "motorway") return road.place == Place::motorway;
  // A map's lanes have limits of their own.
  return style != "end_of_limits" || site.survey.parcel.is_tile();
}

int speed_limit_variant(const Site& site, const SignSetting& setting) {
  constexpr float mps_per_kmh = 1.0f / 3.6f;
  constexpr float mps_per_mph = 0.44704f;
  const WorldRegion region = site.picker.locality().region;
  const bool counts_miles = region == WorldRegion::britain || region == WorldRegion::north_america;
  // The endless street's lanes have no limits, and take the place's.
  const float limit =
      site.survey.parcel.is_tile() || setting.lane < 0
          ? site.style().posted_limit
          : site.order.town->map.lanes[setting.lane].speed_limit_mps / (counts_miles ? mps_per_mph : mps_per_kmh);
  const std::array numbers = posted_speeds(region);
  const auto misfit = [&](int number) { return std::fabs(number - limit); };
  return static_cast<int>(std::ranges::min_element(numbers, {}, misfit) - numbers.begin());
}

}  // namespace everstreet
