// What is sprayed and pasted on bare walls and shutters.
#include <array>

#include "scene/art/buildings/parts.hpp"
#include "scene/art/buildings/pictures.hpp"

namespace everstreet::buildings {
namespace {

constexpr float coat_m = 0.004f;  ///< From one coat of paint or paper to the next.
constexpr std::array<std::uint32_t, 7> marker_colors{0x202022, 0x202022, 0x28282c, 0xc4c4c4,
                                                     0x2c4488, 0x9c2824, 0x2c6444};
constexpr std::array<std::uint32_t, 9> spray_colors{0xb8bcc0, 0xb8bcc0, 0xd0d0cc, 0xc46c98, 0x4c94c0,
                                                    0xd0b038, 0x6ca850, 0xc85c30, 0x8060a8};

/// The pen's way through made-up letters: each is a few strokes between the points of a grid three by three.
std::vector<vec2> scrawl_through(const Rect& space, int letters, Random& random) {
  constexpr int strokes = 5;
  const float lean = random.uniform(0.0f, 0.3f);
  std::vector<vec2> path_m;
  path_m.reserve(static_cast<std::size_t>(letters) * strokes);
  for (int letter = 0; letter < letters; ++letter) {
    int point = random.integer(0, 2);
    for (int stroke = 0; stroke < strokes; ++stroke) {
      point = (point + random.integer(2, 7)) % 9;
      const ivec2 cell(point / 3, point % 3);
      const vec2 at = 0.4f * vec2(cell) + vec2{random.uniform(0.0f, 0.1f), random.uniform(0.0f, 0.2f)};
      path_m.emplace_back(space.left + space.width() * (letter + at.x + lean * at.y) / (letters + 0.2f),
                          space.bottom + space.height() * at.y);
    }
  }
  return path_m;
}

/// Each stroke has pointed ends, which round its joints.
void spray(Site& site, std::span<const vec2> path_m, float width_m, float x_m) {
  const bool is_fat = width_m > 0.1f;
  for (std::size_t point = 1; point < path_m.size(); ++point) {
    const vec2 from = path_m[point - 1];
    const vec2 to = path_m[point];
    const vec2 on = 0.5f * width_m * glm::normalize(to - from);
    const vec2 side = left_of(on);
    if (!is_fat) {
      site.mesh.face({{x_m, from - side}, {x_m, to - side}, {x_m, to + side}, {x_m, from + side}});
      continue;
    }
    site.mesh.face(
        {{x_m, from - side}, {x_m, to - side}, {x_m, to + on}, {x_m, to + side}, {x_m, from + side}, {x_m, from - on}});
  }
}

void add_tag(Site& site, const Rect& space, float x_m, Random random) {
  if (!site.fine()) return;
  const vec2 size_m{math::min(space.width(), random.uniform(0.5f, 1.2f)), random.uniform(0.25f, 0.55f)};
  const vec2 corner_m{random.uniform(space.left, space.right - size_m.x),
                      random.uniform(space.bottom, space.top - size_m.y)};
  site.paint({.albedo = srgb(random.pick(marker_colors))});
  const Rect own{corner_m.x, corner_m.x + size_m.x, corner_m.y, corner_m.y + size_m.y};
  const std::vector<vec2> path_m = scrawl_through(own.widened(-0.03f), 4, random);
  spray(site, path_m, random.uniform(0.025f, 0.045f), x_m);
}

/// Fat letters in a dark outline, each over the last.
void add_throw_up(Site& site, const Rect& space, float x_m, Random random) {
  constexpr std::size_t points_per_letter = 5;
  constexpr float outline_m = 0.04f;
  const float width_m = math::min(space.width(), random.uniform(1.8f, 3.4f));
  const float left_m = random.uniform(space.left, space.right - width_m);
  const float fat_m = random.uniform(0.26f, 0.36f);
  const Rect own = Rect{left_m, left_m + width_m, space.bottom, space.bottom + random.uniform(1.1f, 1.5f)};
  const int letters = math::max(2, static_cast<int>(width_m / 0.6f));
  const std::vector<vec2> path_m = scrawl_through(own.grown(-0.5f * fat_m - outline_m), letters, random);
  const Material fill{.albedo = srgb(random.pick(spray_colors)), .roughness = 0.6f};
  for (int letter = 0; letter < letters; ++letter) {
    const auto strokes_m = std::span(path_m).subspan(letter * points_per_letter, points_per_letter);
    const float own_m = x_m + 2.0f * coat_m * (letter % 2);
    spray(site.paint({.albedo = vec3(0.02f)}), strokes_m, fat_m + 2.0f * outline_m, own_m);
    spray(site.paint(fill, 1.0f - 0.12f * (letter % 2)), strokes_m, fat_m, own_m + coat_m);
  }
}

/// Pasted side by side, and often several of the same.
void add_posters(Site& site, const Rect& space, float x_m, Random random) {
  const float width_m = math::min(space.width(), random.uniform(0.45f, 0.8f));
  const int count = random.integer(1, math::clamp(static_cast<int>(space.width() / width_m), 1, 6));
  const float left_m = random.uniform(space.left, space.right - count * width_m);
  Swatch poster = poster_swatch(random);
  for (int bill = 0; bill < count; ++bill) {
    if (random.chance(0.5f)) poster = poster_swatch(random);
    const Rect sheet = Rect::around(left_m + (bill + 0.5f) * width_m, width_m - 0.02f, 0.0f,
                                    space.top - random.uniform(0.0f, 0.12f) - width_m / poster_aspect)
                           .above(width_m / poster_aspect);
    site.paint(poster.material, random.uniform(0.7f, 1.0f)).picture(sheet, x_m, poster.uv_low, poster.uv_high);
  }
}

}  // namespace

void deface(Site& site, const Rect& bare, float x_m, ivec2 number, float lure) {
  constexpr float reach_m = 2.15f;
  constexpr float narrowest_m = 0.45f;
  constexpr float throw_up_m = 1.6f;
  constexpr float stretch_m = 4.5f;
  if (!site.in_relief() || bare.width() < narrowest_m) return;
  const Wear& wear = site.blueprint.plan.wear;
  const int stretches = 1 + static_cast<int>(bare.width() / stretch_m);
  Random random = site.blueprint.random("defacing", number);
  const auto own_numbers = [&random] { return Random(random.key(), "mark"); };
  for (int stretch = 0; stretch < stretches; ++stretch) {
    const float width_m = bare.width() / stretches;
    const Rect space =
        Rect::around(bare.left + (stretch + 0.5f) * width_m, width_m, math::max(bare.bottom, 0.6f), reach_m);
    if (random.chance(lure * wear.graffiti) && width_m > throw_up_m)
      add_throw_up(site, space, x_m + coat_m, own_numbers());
    for (int tag = 0; tag < 2; ++tag) {
      if (random.chance(lure * wear.graffiti)) add_tag(site, space, x_m + (5.0f + tag) * coat_m, own_numbers());
    }
    if (random.chance(wear.posters)) add_posters(site, space, x_m + 7.0f * coat_m, own_numbers());
  }
}

void deface_piers(Site& site, const Elevation& wall) {
  constexpr float clearance_m = 0.2f;
  const bool has_shutters = wall.side == Side::front && site.blueprint.plan.feature == Feature::shutters;
  if (has_shutters || wall.base.finish == Finish::glass) return;
  const Storey& ground = wall.storeys[0];
  float reached_m = ground.rect.left + clearance_m;
  for (const Opening& opening : ground.openings) {
    const float aside_m = opening.kind == OpeningKind::window ? clearance_m : 2.0f * clearance_m;
    deface(site, ground.rect.columns(reached_m, opening.rect.left - aside_m), 0.0f, {opening.room.x, 0});
    reached_m = opening.rect.right + aside_m;
  }
  deface(site, ground.rect.columns(reached_m, ground.rect.right - clearance_m), 0.0f, {static_cast<int>(wall.side), 1});
}

}  // namespace everstreet::buildings
