#include "scene/art/buildings/families/flag.hpp"

namespace everstreet::buildings {

void add_flag(Site& site, vec3 socket_m) {
  constexpr int stripes = 7;
  constexpr float hoist_m = 0.72f;
  constexpr float fly_m = 1.15f;
  constexpr float staff_rise = 0.45f;
  if (site.detail == Detail::distant) return;
  const auto at = [&](float out, float down) {
    return socket_m + vec3(0.12f + out * hoist_m, 0.0f, staff_rise * out * hoist_m - down * fly_m);
  };
  const auto sew = [&](std::uint32_t color, vec2 from, vec2 to) {
    site.paint({.albedo = srgb(color), .finish = Finish::foliage});
    site.mesh.face({at(from.x, to.y), at(to.x, to.y), at(to.x, from.y), at(from.x, from.y)});
  };
  constexpr vec2 canton(3.0f / stripes, 0.4f);
  sew(0x24305c, {canton.x, 0.0f}, {1.0f, canton.y});
  for (int stripe = 0; stripe < stripes; ++stripe) {
    const float out = static_cast<float>(stripe) / stripes;
    sew(stripe % 2 == 0 ? 0x9c2028 : 0xc8c8c4, {out, stripe < 3 ? 0.0f : canton.y}, {out + 1.0f / stripes, 1.0f});
  }
  site.paint(site.materials.frame).mesh.rod(socket_m, at(1.03f, 0.0f), 0.015f, 3);
}

}  // namespace everstreet::buildings
