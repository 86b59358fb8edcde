#include "scene/dressing/signs.hpp"

#include "scene/dressing/sign_sense.hpp"
#include "scene/dressing/survey/footing.hpp"
#include "scene/roads/street/open_country.hpp"

namespace everstreet {
namespace {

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
  std::optional<bool> points_right{};  ///< If it has a side.
};

RuleSign sign_stating(RoadRule rule, Place place, WorldRegion region, bool keeps_right) {
  const bool stops = (region == WorldRegion::north_america || region == WorldRegion::japan) && place != Place::motorway;
  switch (rule) {
    case RoadRule::give_way: return {stops ? "stop" : "give_way"};
    case RoadRule::roundabout: return {"roundabout", keeps_right};
    case RoadRule::one_way: return {"one_way"};
    case RoadRule::no_entry: return {"no_entry"};
    case RoadRule::keep_side: return {"keep_side", keeps_right};
    case RoadRule::ahead_only: return {"ahead_only"};
    case RoadRule::left_only:
    case RoadRule::right_only: return {"turn_only", rule == RoadRule::right_only};
    case RoadRule::crossing: return {"crossing"};
    case RoadRule::bend_left:
    case RoadRule::bend_right: break;
  }
  return {"bend", rule == RoadRule::bend_right};
}

/// A scenario that asks for no signs, or only for other styles, gets none of these either.
bool wants_sign(const Picker& picker, std::string_view style) {
  return picker.mean_count(ClassId::traffic_sign) > 0.0f && is_allowed(picker, ClassId::traffic_sign, style);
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
    const std::uint32_t model = sign.points_right
                                    ? site.picker.variant(*style, *sign.points_right ? style->model_count - 1 : 0)
                                    : site.picker.variant(*style, random);
    stand_sign(site, model, post.place, site.local_m(post.foot.position_m), post.foot.direction, random);
  }
}

void raise_roadside_sign(Site& site, const KerbRun& run, const Station& foot, Random& random) {
  constexpr int most_draws = 8;
  const Picker& picker = site.picker;
  const SignSetting setting = setting_of(site, run, foot);
  // A scenario's own mix is put up as it is drawn.
  const bool is_asked_for = !picker.population().at(ClassId::traffic_sign).styles.empty();
  for (int draw = 0; draw < most_draws; ++draw) {
    const CatalogueStyle* style = picker.style(ClassId::traffic_sign, random);
    if (style == nullptr) return;
    int variant = random.integer(0, style->model_count - 1);
    if (style->is_builtin && style->name == "speed_limit") variant = speed_limit_variant(site, setting);
    if (style->is_builtin && !is_asked_for && !sign_holds(site, setting, style->name, variant == 0)) continue;
    return stand_sign(site, picker.variant(*style, variant), picker.locality().place, foot.position_m,
                      -run.traffic_way * foot.direction, random);
  }
}

bool is_allowed(const Picker& picker, ClassId class_id, std::string_view style) {
  const auto settings = picker.population().find(class_id);
  if (settings == picker.population().end() || settings->second.styles.empty()) return true;
  const auto found = settings->second.styles.find(std::string(style));
  return found != settings->second.styles.end() && found->second > 0.0;
}

}  // namespace everstreet
