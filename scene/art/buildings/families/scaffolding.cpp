#include "scene/art/buildings/families/scaffolding.hpp"

namespace everstreet::buildings {

void add_scaffolding(Site& site, const Rect& extent) {
  constexpr float reach_m = 1.1f;
  constexpr float lift_m = 2.2f;
  constexpr float first_lift_m = 3.3f;
  const int bays = static_cast<int>(extent.width() / 2.4f);
  const int lifts = static_cast<int>((extent.top - first_lift_m) / lift_m);
  const auto at = [&](int bay, int lift) {
    return vec3(reach_m, extent.left + bay * extent.width() / bays, lift < 0 ? 0.0f : first_lift_m + lift * lift_m);
  };
  Random random = site.blueprint.random("scaffolding");
  const int netted_bays = random.integer(bays / 3, 2 * bays / 3);
  const std::uint32_t net = random.pick(std::array{0x3c5c4cU, 0xb4b4aeU, 0x8c949cU});
  for (int lift = 0; lift < lifts; ++lift) {
    site.paint({.albedo = srgb(net), .surface = Surface::fabric, .finish = Finish::foliage},
               random.uniform(0.7f, 1.0f));
    site.sheet({extent.left, at(netted_bays, 0).y, at(0, lift).z + 0.2f, at(0, lift + 1).z}, reach_m - 0.06f);
    site.shade_corners({0.9f, 1.0f, 0.55f, 0.65f});
  }
  site.mesh.face({at(0, 0) * vec3(0, 1, 1), at(0, 0), at(0, lifts), at(0, lifts) * vec3(0, 1, 1)});

  site.paint({.albedo = srgb(0x9a8460), .surface = Surface::wood});
  for (int lift = 0; lift < lifts; ++lift) site.block(extent.rows(0.0f, at(0, lift).z).above(0.2f), reach_m, 0.2f);
  if (site.detail == Detail::distant) return;
  const float tube_m = site.in_relief() ? 0.04f : 0.07f;
  site.paint({.albedo = srgb(0xa4a8aa), .roughness = 0.45f});
  for (int bay = 0; bay <= bays; ++bay) site.mesh.rod(at(bay, -1), at(bay, lifts), tube_m, 3);
  for (int lift = 0; lift < lifts && site.in_relief(); ++lift) {
    const vec3 rail_m(0, 0, 1.05f);
    site.mesh.rod(at(0, lift) + rail_m, at(bays, lift) + rail_m, tube_m, 3);
    for (int bay = netted_bays; bay < bays; bay += 3) {
      site.mesh.rod(at(bay + lift % 2, lift), at(bay + 1 - lift % 2, lift + 1), tube_m, 3);
    }
  }
}

}  // namespace everstreet::buildings
