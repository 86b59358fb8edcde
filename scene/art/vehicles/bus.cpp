// Low-floor city buses and a coach. The doors are on the right.
#include "scene/art/vehicles/finishes.hpp"
#include "scene/art/vehicles/heavy.hpp"
#include "scene/art/vehicles/parts.hpp"

namespace everstreet {
namespace {

using enum Detail;

constexpr float bus_nose_m = 5.24f;
constexpr float bus_half_width_m = 1.225f;
constexpr float bus_skirt_m = 0.29f;
constexpr RunningGear bus_gear{.front_axle_m = 3.1f,
                               .rear_axle_m = -2.2f,
                               .outer_y_m = 1.19f,
                               .radius_m = 0.47f,
                               .front_width_m = 0.28f,
                               .rear_width_m = 0.4f,
                               .rim_share = 0.62f,
                               .rims = Rims::steel};

const Material blind_dots{.albedo = {0.85f, 0.45f, 0.04f}, .roughness = 0.5f, .lamp = Lamp::shop};

const Material hand_rail{.albedo = {0.4f, 0.3f, 0.03f}, .finish = Finish::glass};
/// Daylight through the windows of the far side.
const Material saloon_glass{.albedo = {0.07f, 0.095f, 0.1f}, .roughness = 0.05f, .finish = Finish::glass};

struct Bus {
  bool coach;
  bool two_tone;  ///< White, with the livery on the skirt.
  float roof_m;
  vec2 windows_m;  ///< The heights of their lower and upper edges.
  std::string_view route;
  std::string_view destination;
  int serial;

  [[nodiscard]] const Material& paint() const { return two_tone ? finishes::white_paint : finishes::livery; }
  [[nodiscard]] float windscreen_foot_m() const { return coach ? 1.35f : 1.05f; }
};

HullShape bus_shape(const Bus& bus) {
  const float rake_m = bus.coach ? 0.38f : 0.16f;
  return {.paint = bus.paint(),
          .front = {bus_nose_m, bus.coach ? 0.24f : 0.16f, 0.2f},
          .rear = {-bus_nose_m, 0.06f, 0.16f},
          .half_width_m = [](float) { return bus_half_width_m; },
          .bottom_m = [](float x_m) { return bus_skirt_m + 0.03f * math::max(0.0f, bus_gear.rear_axle_m - x_m); },
          .top_m = [&bus](float) { return bus.roof_m; },
          .crown_m = 0.05f,
          .rings = {{0.0f, 0.03f, 0.03f, 0.015f, speck},
                    {0.11f, 0.0f, 0.0f, 0.0f, medium},
                    {0.21f, 0.015f, 0.025f, 0.0f, fine},
                    {0.33f, 0.03f, 0.03f, 0.0f, coarse},
                    {0.65f, 0.45f * rake_m, 0.05f, 0.015f, fine},
                    {0.93f, rake_m, 0.1f, 0.045f, speck},
                    {0.98f, rake_m + 0.08f, 0.15f, 0.1f, fine},
                    {1.0f, rake_m + 0.28f, 0.3f, 0.26f, medium},
                    {1.2f, 1.2f, 1.0f, 2.0f, speck}},
          .arches = {bus_gear.arch(bus_gear.front_axle_m), bus_gear.arch(bus_gear.rear_axle_m)},
          .side_spans = 2,
          .grime_m = 1.3f};
}

void add_bus_face(const Hull& body, const Bus& bus) {
  const float foot_m = bus.windscreen_foot_m();
  const float head_m = bus.roof_m - 0.15f;
  const Outline screen(
      {{-1, foot_m - 0.06f}, {0.7f, foot_m - 0.04f}, {1.17f, foot_m + 0.06f}, {1.11f, head_m}, {-1, head_m}},
      body.fine() ? 0.1f : 0.0f);
  body.lay(Projection::front, screen, finishes::glass, 1, finishes::glass_shade);
  const Outline lamp({{0.62f, 0.64f}, {1.12f, 0.64f}, {1.17f, 0.86f}, {0.72f, 0.8f}});
  if (!body.near()) return body.lay(Projection::front, lamp, finishes::head_lamp, 1, 0.7f);
  body.lay(Projection::front, lamp, finishes::gloss_black);
  for (const float y_m : {0.8f, 0.95f})
    body.lay(Projection::front, Outline::oval({y_m, 0.73f}, vec2(0.06f), 6), finishes::head_lamp, 2);
  body.lay(Projection::front, Outline::oval({1.08f, 0.76f}, vec2(0.045f), 6), indicator(body.mesh()), 2);
  body.lay(Projection::front, Outline({{-1, 0.7f}, {0.45f, 0.7f}, {0.55f, 0.8f}, {-1, 0.8f}}), finishes::plastic);
  body.lay(Projection::front, Outline::box({-1, 0}, {2, 0.4f}), finishes::plastic, 2);
  body.lay(Projection::front, screen.rows(0.0f, foot_m + 0.16f), finishes::gloss_black, 2);
  // The aisle and the side windows, seen down the length of the saloon.
  body.lay(Projection::front, Outline::box({-1, foot_m + 0.6f}, {0.22f, head_m - 0.6f}), saloon_glass, 2, 0.6f);
  body.lay(Projection::front,
           Outline({{0.6f, foot_m + 0.6f}, {1.02f, foot_m + 0.4f}, {1.0f, head_m - 0.5f}, {0.6f, head_m - 0.62f}}),
           saloon_glass, 2);
  body.seam(Projection::front, {{0.0f, 0.58f}, {1.22f, 0.58f}});
  if (!body.fine()) return;
  body.lay(Projection::front, Outline::oval({0, 0.88f}, vec2(0.07f)), finishes::chrome, 2);
  const auto clear = [&](float y_m, float z_m) { return body.at(Projection::front, {y_m, z_m}) + vec3(0.03f, 0, 0); };
  body.mesh().paint(finishes::plastic).rod(clear(0.75f, foot_m), clear(0.12f, foot_m + 0.4f), 0.013f, 3);
  body.mesh().rod(clear(0.12f, foot_m + 0.1f), clear(0.1f, foot_m + 0.95f), 0.013f, 3);
}

void add_bus_tail(const Hull& body, const Bus& bus) {
  const Outline backlight =
      Outline::box({-1, bus.roof_m - 1.15f}, {0.98f, bus.roof_m - 0.2f}, body.fine() ? 0.1f : 0.0f);
  body.lay(Projection::rear, backlight, finishes::glass, 1, finishes::glass_shade);
  const Outline cluster = Outline::box({0.94f, 0.85f}, {1.14f, 1.55f});
  if (!body.near()) return body.lay(Projection::rear, cluster, finishes::tail_lamp, 2, 0.7f);
  body.lay(Projection::rear, cluster, finishes::gloss_black, 2);
  const std::array<Material, 4> lenses{finishes::clear_lens, finishes::tail_lamp, finishes::tail_lamp,
                                       indicator(body.mesh())};
  for (std::size_t lens = 0; lens < lenses.size(); ++lens) {
    body.lay(Projection::rear, Outline::oval({1.04f, 0.95f + 0.165f * lens}, vec2(0.075f), body.fine() ? 8 : 4),
             lenses[lens], 3);
  }
  const vec3 bumper_m = body.at(Projection::rear, {0.0f, 0.55f});
  if (!on_right_side(body.mesh())) {
    body.mesh().paint(finishes::plastic).within(moved(bumper_m) * turned({0, 0, 1}, 180.0f), [&] {
      add_pillow(body.mesh(), {-0.04f, 0, 0}, {0.16f, 2.2f, 0.2f}, body.detail());
    });
  }
  body.lay(Projection::rear, Outline::box({-1, 0}, {2, 0.5f}), finishes::plastic, 2);
  body.lay(Projection::rear, Outline::box({0.6f, 0.72f}, {0.8f, 0.77f}), finishes::red_lens, 2);
  // The saloon, between the backs of the last seats.
  const float seat_m = bus.roof_m - 0.85f;
  body.lay(Projection::rear,
           Outline({{0.45f, seat_m + 0.04f}, {0.88f, seat_m - 0.1f}, {0.88f, seat_m + 0.45f}, {0.45f, seat_m + 0.3f}}),
           saloon_glass, 2, 0.7f);
  body.lay(Projection::rear, Outline::box({-1, seat_m}, {0.25f, seat_m + 0.28f}), saloon_glass, 2);
  body.lay(Projection::rear, Outline::box({0.98f, bus.roof_m - 0.17f}, {1.08f, bus.roof_m - 0.11f}),
           finishes::tail_lamp, 2);
  for (int louvre = 0; louvre < 4; ++louvre) {
    const float z_m = 1.3f + 0.08f * louvre;
    body.lay(Projection::rear, Outline::box({-1, z_m}, {0.68f, z_m + 0.04f}), finishes::gap, 2);
  }
  body.seam(Projection::rear, {{0.85f, 0.62f}, {0.85f, 1.68f}, {0.0f, 1.68f}});
}

void add_bus_door(const Hull& body, const Bus& bus, float from_m, float to_m, int leaves) {
  const Outline door = Outline::box({from_m, bus_skirt_m + 0.04f}, {to_m, bus.windows_m.y});
  body.lay(Projection::side, door, finishes::gloss_black, body.near() ? 4 : 2);
  const float leaf_m = (to_m - from_m) / leaves;
  for (int leaf = 0; leaf < leaves && body.near(); ++leaf) {
    const Outline pane = door.columns(from_m + leaf_m * leaf, from_m + leaf_m * (leaf + 1)).inset(0.06f);
    body.lay(Projection::side, pane, finishes::glass, 5);
    if (body.fine())
      body.lay(Projection::side, pane & Outline::stroke({from_m, 1.0f}, {to_m, 1.0f}, 0.035f), hand_rail, 6);
  }
}

void add_bus_side(const Hull& body, const Bus& bus) {
  const float front_m = bus_nose_m - 0.45f;
  const float rear_m = -bus_nose_m + 0.4f;
  const Outline band = Outline::box({rear_m, bus.windows_m.x}, {front_m, bus.windows_m.y}, body.fine() ? 0.1f : 0.0f);
  body.lay(Projection::side, band, finishes::glass, 1, finishes::glass_shade);
  if (on_right_side(body.mesh())) {
    add_bus_door(body, bus, 3.76f, front_m, bus.coach ? 1 : 2);
    if (!bus.coach) add_bus_door(body, bus, -1.3f, -0.05f, 2);
  } else {
    const float foot_m = bus.windscreen_foot_m() + 0.08f;
    body.lay(Projection::side, Outline({{3.4f, bus.windows_m.x}, {front_m, foot_m}, {front_m, bus.windows_m.x}}),
             finishes::glass, 1, finishes::glass_shade);
  }
  if (!body.near()) return;
  constexpr int bays = 7;
  const float bay_m = (front_m - rear_m) / bays;
  for (int bay = 0; bay < bays; ++bay) {
    // Daylight from the far side, behind the backs of the seats.
    const float x_m = rear_m + bay_m * bay;
    const Outline daylight =
        band.columns(x_m, x_m + bay_m).inset(0.06f).rows(bus.windows_m.x + 0.2f, bus.windows_m.y - 0.2f);
    body.lay(Projection::side, daylight, saloon_glass, 2);
    for (const float along : {0.2f, 0.7f}) {
      const vec2 seat(x_m + along * bay_m, bus.windows_m.x + 0.15f);
      if (body.fine())
        body.lay(Projection::side, Outline::stroke(seat, seat + vec2(-0.06f, 0.3f), 0.14f), finishes::glass, 3,
                 finishes::glass_shade);
    }
    if (bay > 0) body.seam(Projection::side, {{x_m, 0.0f}, {x_m, bus.windows_m.x}});
  }
  body.seam(Projection::side, {{rear_m, 0.92f}, {front_m, 0.92f}});
  for (const float x_m : {-4.4f, -3.1f, 0.4f, 2.1f}) {
    body.lay(Projection::side, Outline::box({x_m, 0.55f}, {x_m + 0.1f, 0.6f}), indicator(body.mesh()), 3);
  }
  for (int louvre = 0; louvre < 4; ++louvre) {
    const float z_m = 0.7f + 0.1f * louvre;
    body.lay(Projection::side, Outline::box({rear_m + 0.1f, z_m}, {rear_m + 0.9f, z_m + 0.05f}), finishes::gap, 3);
  }
  const vec3 mirror_m(bus_nose_m - 0.06f, bus_half_width_m + 0.09f, bus.roof_m - 0.75f);
  add_mirror(body.mesh(), finishes::plastic, mirror_m, {0.1f, 0.18f, 0.38f}, body.detail());
  body.mesh()
      .paint(finishes::plastic)
      .rod(mirror_m + vec3(-0.55f, -0.16f, 0.4f), mirror_m + vec3(0, 0, 0.17f), 0.025f, 4);
}

void add_bus_half(const Hull& body, const Bus& bus) {
  body.draw(true);
  if (body.detail() == speck) {
    return body.lay(Projection::grid, Outline::box({0, bus.coach ? 0.5f : 0.38f}, {5, 0.84f}), finishes::glass, 1,
                    finishes::glass_shade);
  }
  if (bus.two_tone) {
    const float top_m = bus.coach ? 1.45f : 1.05f;
    body.lay(Projection::side, Outline({{-6, 0}, {4.7f, 0}, {4.7f, bus.coach ? 0.6f : top_m}, {-6, top_m}}),
             finishes::livery);
    body.lay(Projection::rear, Outline::box({-1, 0}, {2, top_m}), finishes::livery, 1);
  }
  body.draw_arches(finishes::plastic, 0.02f);
  add_bus_face(body, bus);
  add_bus_tail(body, bus);
  add_bus_side(body, bus);
  if (body.near()) body.mesh().paint(finishes::gap).box({-4.2f, 0, 0.2f}, {4.2f, 0.75f, 0.5f});
}

/// The operator's name on the flanks and the tail.
void add_fleet_name(const Hull& body, const Bus& bus) {
  const std::string_view name = bus.coach ? "TOURS" : "CITY LINE";
  const Material& ink = bus.coach ? finishes::livery : finishes::white_paint;
  const float z_m = bus.coach ? 1.55f : 0.76f;
  for (const float side : {1.0f, -1.0f}) {
    add_inscription(body.mesh(), ink, name, {1.25f, side * (bus_half_width_m + 0.012f), z_m}, 90.0f * side,
                    {2.0f, 0.26f});
  }
  if (!body.fine()) return;
  const vec3 tail_m = body.at(Projection::rear, {0.0f, bus.coach ? 1.9f : 0.98f}) + vec3(-0.012f, 0, 0);
  add_inscription(body.mesh(), ink, name, tail_m, 180.0f, {1.2f, 0.11f});
}

Model build_bus(const Bus& bus) {
  const LampPlaces lamps{{bus_nose_m, 0.88f, 0.73f}, {-bus_nose_m, 1.04f, 1.2f}};
  return assemble_vehicle(bus_gear, lamps, [&](MeshBuilder& mesh, Detail detail) {
    const Hull body(mesh, bus_shape(bus), detail);
    mesh.both_sides([&] { add_bus_half(body, bus); });
    if (detail == speck) return;
    // The air conditioner.
    mesh.paint(finishes::white_paint)
        .within(moved({bus.coach ? -1.5f : 1.6f, 0, bus.roof_m + 0.1f}) * turned({0, 1, 0}, -90.0f), [&] {
          add_pillow(mesh, {}, {0.26f, 1.8f, 2.6f}, detail);
        });
    add_plate(mesh, body.at(Projection::front, {0.0f, 0.48f}), bus.serial, detail);
    add_plate(mesh, body.at(Projection::rear, {0.0f, 0.8f}), bus.serial, detail);
    if (detail == coarse) return;
    add_fleet_name(body, bus);
    // The blinds are flat, so they stand clear of the most forward point of the glass behind them.
    const float blind_m = bus.roof_m - 0.38f;
    const vec3 front_m = body.at(Projection::front, {0.0f, blind_m - 0.12f}) + vec3(0.012f, 0, 0.12f);
    const vec3 rear_m = body.at(Projection::rear, {0.0f, blind_m - 0.12f}) + vec3(-0.012f, 0, 0.12f);
    add_inscription(mesh, blind_dots, bus.destination, front_m, 0.0f, {1.5f, 0.2f});
    add_inscription(mesh, blind_dots, bus.route, rear_m, 180.0f, {0.6f, 0.2f});
  });
}

}  // namespace

Model build_city_bus(int variant) {
  if (variant == 0) return build_bus({false, false, 2.9f, {1.3f, 2.5f}, "12", "12 CENTRE", 5});
  return build_bus({false, true, 2.82f, {1.22f, 2.42f}, "47", "47 STATION", 6});
}

Model build_coach(int /*variant*/) { return build_bus({true, true, 3.3f, {1.9f, 2.92f}, "", "EXPRESS", 7}); }

}  // namespace everstreet
