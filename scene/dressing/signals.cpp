// The poles and heads of traffic signals.

#include <algorithm>
#include <string>

#include "scene/art/furniture/signal_masts.hpp"
#include "scene/dressing/signs.hpp"

namespace everstreet {
namespace {

std::optional<std::uint32_t> signal_pole_of(const Site& site, const SignalPole& planned, Random& random) {
  if (!planned.is_mast) return site.picker.model(ClassId::pole, "signal_post", random);
  const WorldRegion region = site.picker.locality().region;
  const std::string style = region == WorldRegion::north_america ? "long_mast"
                            : region == WorldRegion::japan       ? "stayed_mast"
                                                                 : "signal_mast";
  const CatalogueStyle* masts =
      site.picker.named(ClassId::pole, site.order.town->map.keeps_left ? style + "_left" : style);
  if (masts == nullptr) return std::nullopt;
  const auto misfit_m = [&](float arm_m) { return std::fabs(arm_m - planned.reach_m); };
  const auto arm = static_cast<int>(std::ranges::min_element(mast_arms_m, {}, misfit_m) - mast_arms_m.begin());
  return site.picker.variant(*masts, std::min(arm, masts->model_count - 1));
}

}  // namespace

std::map<std::size_t, SignalLink> raise_signals(Site& site) {
  std::map<std::size_t, SignalLink> heads;
  for (const SignalPole& planned : site.survey.signals) {
    Random random = site.random("signals", planned.junction);
    const std::optional<std::uint32_t> head = site.picker.model(ClassId::traffic_light, random);
    const std::optional<std::uint32_t> pole = signal_pole_of(site, planned, random);
    if (!head || !pole) continue;
    const std::vector<std::size_t> records =
        site.mount(*pole, *head, site.local_m(planned.foot.position_m), planned.foot.direction, random);
    for (const std::size_t record : records) heads[record] = planned.links[0];
    if (records.size() > 1) heads[records.back()] = planned.links[1];
  }
  return heads;
}

}  // namespace everstreet
