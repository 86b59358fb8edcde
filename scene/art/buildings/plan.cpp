#include "scene/art/buildings/plan.hpp"

namespace everstreet::buildings {
namespace {

constexpr auto roof_names =
    std::to_array<std::string_view>({"flat", "pitched", "mansard", "hipped", "gabled", "stepped", "bell", "open"});
constexpr auto glazing_names =
    std::to_array<std::string_view>({"plain", "sash", "georgian", "casement", "cross", "industrial"});
constexpr auto dressing_names = std::to_array<std::string_view>({"bare", "lintel", "arch", "surround", "hood"});
constexpr auto feature_names = std::to_array<std::string_view>(
    {"none", "shutters", "oriel", "cross_gable", "quoins", "pilasters", "juliets", "iron_balconies", "panel_balconies",
     "long_balconies", "galleries", "fire_escape"});
constexpr auto entrance_names = std::to_array<std::string_view>({"door", "garage", "shops", "lobby"});
constexpr auto courses_names = std::to_array<std::string_view>({"none", "first", "every"});

Fabric sample_fabric(const Ranges& ranges) {
  const Facing wall = sample_facing(ranges, "wall");
  const auto or_wall = [&](std::string_view role) {
    return ranges.word(role) == "wall" ? wall : sample_facing(ranges, role);
  };
  return {.wall = wall,
          .base = or_wall("base"),
          .party = wall.cladding == Cladding::brick ? wall : or_wall("party"),
          .panel = or_wall("panel"),
          .roofing = sample_facing(ranges, "roofing"),
          .trim = sample_facing(ranges, "trim"),
          .plinth = sample_facing(ranges, "plinth"),
          .frame = sample_facing(ranges, "frame").material,
          .joinery = sample_facing(ranges, "joinery").material};
}

/// The share of its bay that a window may take, to leave room for what stands beside it.
float most_window_share(const Plan& plan) {
  if (plan.feature == Feature::shutters) return 0.5f;
  if (plan.dressing != Dressing::bare) return 0.66f;
  return plan.feature == Feature::none || plan.feature == Feature::pilasters ? 1.0f : 0.76f;
}

/// Whole groups of bays, as near to their usual width as the walls allow.
void count_bays(Plan& plan, const Ranges& ranges) {
  constexpr float corners_m = 0.6f;
  const int together = ranges.integer("bays_together");
  const float span_m = plan.width_m - corners_m;
  const auto groups = static_cast<int>(std::round(span_m / (together * ranges.number("bay_m"))));
  plan.bays = math::max(2, together * math::max(1, groups));
  plan.window_m = math::min(ranges.number("window_m"), most_window_share(plan) * span_m / plan.bays);
}

}  // namespace

float sample_frontage_m(const Ranges& ranges) {
  return ranges.brief().lot_width_m > 0.0f ? ranges.brief().lot_width_m : ranges.number("width_m");
}

Plan sample_outline(const Ranges& ranges, float margin_m) {
  const Brief& brief = ranges.brief();
  const float frontage_m = sample_frontage_m(ranges);
  Plan plan{.seed = brief.key,
            .fabric = sample_fabric(ranges),
            .wear = sample_wear(ranges.word("wear"), brief),
            .glazing = ranges.choice<Glazing>("glazing", glazing_names),
            .dressing = ranges.choice<Dressing>("dressing", dressing_names),
            .frontage_m = frontage_m,
            .width_m = frontage_m - margin_m,
            .depth_m = ranges.number("depth_m")};
  plan.shops = math::max(1, static_cast<int>(std::round(plan.width_m / ranges.number("shop_m"))));
  plan.tenants.reserve(plan.shops);
  for (int shop = 0; shop < plan.shops; ++shop)
    plan.tenants.push_back(sample_tenant(ranges.word("tenants"), brief, shop));
  return plan;
}

Plan sample_plan(const Ranges& ranges, float margin_m) {
  constexpr float highest_gable_m = 6.0f;
  Plan plan = sample_outline(ranges, margin_m);
  plan.proportions = {ranges.number("ground_storey_m"), ranges.number("storey_m"), ranges.number("sill_m"),
                      ranges.number("head_m")};
  plan.storeys = ranges.integer("storeys");
  plan.roof = ranges.choice<Roof>("roof", roof_names);
  plan.feature = ranges.choice<Feature>("feature", feature_names);
  plan.entrance = ranges.choice<Entrance>("entrance", entrance_names);
  plan.courses = ranges.choice<Courses>("courses", courses_names);
  plan.has_attic = ranges.chance("attic");
  if (plan.cladding() == Cladding::siding) plan.courses = Courses::none;
  if (plan.cladding() == Cladding::glass) plan.feature = Feature::pilasters;
  if (plan.storeys == 1 && plan.feature != Feature::shutters) plan.feature = Feature::none;
  count_bays(plan, ranges);

  const bool shows_gable = plan.roof == Roof::gabled || plan.roof == Roof::stepped || plan.roof == Roof::bell;
  plan.slope = shows_gable ? math::min(ranges.number("gable_slope"), 2.0f * highest_gable_m / plan.width_m)
                           : ranges.number("slope");
  plan.has_party_walls = plan.roof <= Roof::mansard && plan.cladding() != Cladding::siding &&
                         plan.cladding() != Cladding::glass && ranges.chance("party_walls");
  return plan;
}

}  // namespace everstreet::buildings
