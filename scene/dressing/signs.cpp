#include "scene/dressing/signs.hpp"

#include <algorithm>
#include <span>

#include "scene/art/furniture/speed_signs.hpp"
#include "scene/dressing/survey/footing.hpp"
#include "scene/roads/street/open_country.hpp"

namespace everstreet {
namespace {

constexpr float mps_per_kmh = 1.0f / 3.6f;
constexpr float mps_per_mph = 0.44704f;

/// A map's lanes carry their limits. The endless street's have none, and take the place's.
float speed_limit_mps(const Site& site, vec2 foot_m) {
  const Survey& survey = site.survey;
  if (survey.parcel.is_tile() || survey.parts.lanes.empty()) {
    const WorldRegion region = site.picker.locality().region;
    const bool counts_miles = region == WorldRegion::britain || region == WorldRegion::north_america;
    return site.style().posted_limit * (counts_miles ? mps_per_mph : mps_per_kmh);
  }
  const std::vector<MapLane>& lanes = site.order.town->map.lanes;
  const auto distance_m = [&](int lane) {
    const bool takes_cars = (lanes[lane].permits & permit::car) != 0;
    return takes_cars ? nearest_on(lanes[lane].shape_m, survey.parcel.origin_m + dvec2(foot_m)).distance_m : 1e300;
  };
  return lanes[*std::ranges::min_element(survey.parts.lanes, {}, distance_m)].speed_limit_mps;
}

/// Of a built-in speed-limit sign, the variant with the nearest number. Any other sign is left as it is.
std::uint32_t with_true_limit(const Site& site, std::uint32_t model, vec2 foot_m) {
  const std::string& name = site.picker[model].style;
  const CatalogueStyle* style = site.picker.named(ClassId::traffic_sign, name);
  if (!name.starts_with("speed_limit") || !style->is_builtin || site.picker.is_replaced(*style)) return model;
  const bool is_worded = name == "speed_limit_worded";
  const bool is_in_miles = is_worded || site.picker.locality().region == WorldRegion::britain;
  const float limit = speed_limit_mps(site, foot_m) / (is_in_miles ? mps_per_mph : mps_per_kmh);
  const std::span<const int> numbers =
      is_worded ? std::span<const int>(worded_speeds) : std::span<const int>(roundel_speeds);
  const auto nearest = std::ranges::min_element(numbers, {}, [&](int number) { return std::fabs(number - limit); });
  return site.picker.variant(*style, static_cast<int>(nearest - numbers.begin()));
}

/// Signs on fast roads are larger.
void stand_sign(Site& site, std::uint32_t model, Place place, vec2 foot_m, vec2 facing, Random& random) {
  const float size = place == Place::motorway ? 1.7f : place == Place::country_road ? 1.25f : 1.0f;
  const std::optional<std::uint32_t> post = site.picker.model(ClassId::pole, "sign_post", random);
  if (!post) return;
  for (const std::size_t record : site.mount(*post, model, foot_m, facing, random))
    site.objects[record].scale = {1.0f, size, size};
}

struct RuleSign {
  std::string_view style;
  bool points_right = false;
};

RuleSign sign_stating(RoadRule rule, Place place, WorldRegion region, bool keeps_right) {
  const bool is_worded = region == WorldRegion::north_america;
  const bool warns_in_yellow = is_worded || region == WorldRegion::japan;
  switch (rule) {
    case RoadRule::give_way:
      return {!warns_in_yellow || place == Place::motorway ? "give_way" : is_worded ? "stop" : "stop_japan"};
    case RoadRule::roundabout: return {is_worded ? "roundabout_diamond" : "roundabout", keeps_right};
    case RoadRule::one_way: return {is_worded ? "one_way_worded" : "one_way"};
    case RoadRule::keep_side: return {is_worded ? "keep_side_worded" : "keep_side", keeps_right};
    case RoadRule::bend_left:
    case RoadRule::bend_right: break;
  }
  return {warns_in_yellow ? "bend_diamond" : "bend", rule == RoadRule::bend_right};
}

/// A scenario that asks for no signs, or only for other styles, gets none of these either.
bool wants_sign(const Picker& picker, std::string_view style) {
  if (picker.mean_count(ClassId::traffic_sign) == 0.0f) return false;
  const Weights& asked = picker.population().at(ClassId::traffic_sign).styles;
  const auto found = asked.find(std::string(style));
  return asked.empty() || (found != asked.end() && found->second > 0.0);
}

/// One for the traffic that enters the bend on this tile, from either end.
std::vector<SignPost> bend_warnings(const Site& site) {
  std::vector<SignPost> posts;
  const OpenLand* land = site.order.land;
  if (land == nullptr || site.survey.place != Place::country_road || land->works == Works::tunnel) return posts;
  const Town& town = *site.order.town;
  for (const Carriageway& carriageway : town.map.carriageways) {
    const Polyline& lane_m = town.map.lanes[carriageway.first_lane].shape_m;
    const LinePlace middle = place_on(lane_m, 0.5 * line_length_m(lane_m));
    const int turn = middle.direction.x > 0.0 ? land->bend_begins : -land->bend_ends;
    const std::optional<dvec2> foot_m = turn == 0 ? std::nullopt : footing_beside(town, site.survey, middle, -1.0);
    if (foot_m)
      posts.push_back(
          {{*foot_m, -middle.direction}, turn > 0 ? RoadRule::bend_left : RoadRule::bend_right, Place::country_road});
  }
  return posts;
}

}  // namespace

void raise_rule_signs(Site& site) {
  std::vector<SignPost> posts = bend_warnings(site);
  posts.insert(posts.end(), site.survey.signs.begin(), site.survey.signs.end());
  Random random = site.random("rule signs");
  for (const SignPost& post : posts) {
    const RuleSign sign =
        sign_stating(post.rule, post.place, site.picker.locality().region, !site.order.town->map.keeps_left);
    const CatalogueStyle* style = site.picker.named(ClassId::traffic_sign, sign.style);
    if (style == nullptr || !wants_sign(site.picker, sign.style)) continue;
    stand_sign(site, site.picker.variant(*style, sign.points_right ? style->model_count - 1 : 0), post.place,
               site.local_m(post.foot.position_m), post.foot.direction, random);
  }
}

void raise_roadside_sign(Site& site, std::uint32_t model, const KerbRun& run, const Station& foot, Random& random) {
  // The high street's own mix and a scenario's are put up as they are drawn.
  const std::string& style = site.picker[model].style;
  const bool is_from_a_table = site.style().objects.at(ClassId::traffic_sign).styles.contains(style) &&
                               site.picker.population().at(ClassId::traffic_sign).styles.empty();
  const bool allows_parking = run.bay_m.y > run.bay_m.x;
  if (is_from_a_table && (allows_parking ? style.starts_with("no_parking") : style == "parking")) return;
  stand_sign(site, with_true_limit(site, model, foot.position_m), site.picker.locality().place, foot.position_m,
             -run.traffic_way * foot.direction, random);
}

}  // namespace everstreet
