#include "scene/art/buildings/families/silo.hpp"

namespace everstreet::buildings {

void add_silo(Site& site, vec2 at_m, float radius_m, float height_m) {
  constexpr float hoop_pitch_m = 2.0f;
  const int sides = site.in_relief() ? 16 : site.detail == Detail::coarse ? 10 : 7;
  site.mesh.within(moved({at_m, 0}), [&] {
    site.mesh.lathe({{radius_m, -foundation_m}, {radius_m, height_m}}, sides);
    site.mesh.lathe(
        {{radius_m, height_m}, {0.65f * radius_m, height_m + 0.42f * radius_m}, {0, height_m + 0.6f * radius_m}},
        sides);
    if (!site.in_relief()) return;
    site.paint(site.materials.zinc, 0.7f);
    for (int hoop = 1; hoop * hoop_pitch_m < height_m; ++hoop) {
      site.mesh.lathe({{radius_m + layer_m, hoop * hoop_pitch_m}, {radius_m + layer_m, hoop * hoop_pitch_m + 0.08f}},
                      sides);
    }
    site.mesh.rod({radius_m + 0.15f, 0, 0}, {radius_m + 0.15f, 0, height_m}, 0.12f, 5);
  });
}

}  // namespace everstreet::buildings
