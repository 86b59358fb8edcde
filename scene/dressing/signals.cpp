// The poles and heads of traffic signals.

#include <algorithm>

#include "scene/art/signs/signs.hpp"
#include "scene/dressing/signs.hpp"

namespace everstreet {
namespace {

std::optional<std::uint32_t> signal_pole_of(const Site& site, const SignalPole& planned, Random& random) {
  if (!planned.is_mast) {
    return site.picker.model(ClassId::pole, planned.faces[0].is_for_walkers ? "crossing_post" : "signal_post", random);
  }
  const WorldRegion region = site.picker.locality().region;
  const CatalogueStyle* masts = site.picker.named(ClassId::pole, region == WorldRegion::north_america ? "long_mast"
                                                                 : region == WorldRegion::japan       ? "stayed_mast"
                                                                                                      : "signal_mast");
  if (masts == nullptr) return std::nullopt;
  const auto misfit_m = [&](float arm_m) { return std::fabs(arm_m - planned.reach_m); };
  const auto arm = static_cast<int>(std::ranges::min_element(mast_arms_m, {}, misfit_m) - mast_arms_m.begin());
  const int first = site.order.town->map.keeps_left ? mast_arms_m.size() : 0;
  return site.picker.variant(*masts, std::min(first + arm, masts->model_count - 1));
}

/// Null if the scenario lists only others.
const CatalogueStyle* special_head(const Picker& picker, std::string_view style) {
  return is_allowed(picker, ClassId::traffic_light, style) ? picker.named(ClassId::traffic_light, style) : nullptr;
}

/// A scenario may list `arrow` and `walker` among its styles, but neither can serve all of a road's traffic.
const CatalogueStyle* traffic_head(const Picker& picker, Random& random) {
  constexpr int most_draws = 32;
  for (int draw = 0; draw < most_draws; ++draw) {
    const CatalogueStyle* style = picker.style(ClassId::traffic_light, random);
    if (style == nullptr || !style->is_builtin || (style->name != "arrow" && style->name != "walker")) return style;
  }
  return picker.named(ClassId::traffic_light, "plain");
}

}  // namespace

std::map<std::size_t, SignalFace> raise_signals(Site& site) {
  std::map<std::size_t, SignalFace> heads;
  const Picker& picker = site.picker;
  if (!picker.is_present(ClassId::traffic_light)) return heads;
  const CatalogueStyle* arrows = special_head(picker, "arrow");
  const CatalogueStyle* walkers = special_head(picker, "walker");
  for (const SignalPole& planned : site.survey.signals) {
    Random random = site.random("signals", planned.junction);
    const CatalogueStyle* style = planned.faces[0].is_for_walkers ? walkers : traffic_head(picker, random);
    if (style == nullptr) continue;
    const std::uint32_t head = picker.variant(*style, random);
    const std::optional<std::uint32_t> pole = signal_pole_of(site, planned, random);
    if (!pole) continue;
    const std::optional<int> arrow = arrows != nullptr ? planned.faces[1].arrow : std::nullopt;
    const std::vector<std::size_t> records =
        site.mount(*pole, head, site.local_m(planned.foot.position_m), planned.foot.direction, random,
                   arrow ? picker.variant(*arrows, *arrow + 1) : head);
    for (const std::size_t record : records) heads[record] = planned.faces[0];
    if (records.size() > 1) heads[records.back()] = planned.faces[1];
  }
  return heads;
}

}  // namespace everstreet
