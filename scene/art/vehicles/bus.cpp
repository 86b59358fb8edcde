#include "scene/art/vehicles/bus.hpp"

#include <fmt/core.h>

#include "scene/art/vehicles/bonnet.hpp"
#include "scene/art/vehicles/finishes.hpp"

namespace everstreet {
namespace {

using enum Detail;

constexpr float bus_half_width_m = 1.225f;
constexpr std::array bus_livery_names{"plain", "skirt", "wedge", "rails"};

const Material hand_rail{.albedo = {0.4f, 0.3f, 0.03f}, .finish = Finish::glass};

RunningGear bus_gear(const Bus& bus) {
  return {.front_axle_m = bus.nose_m - bus.front_overhang_m,
          .rear_axle_m = bus.rear_overhang_m - bus.nose_m,
          .outer_y_m = 1.19f,
          .radius_m = bus.wheel_radius_m,
          .front_width_m = 0.28f,
          .rear_width_m = 0.4f,
          .rim_share = 0.62f,
          .rims = Rims::steel};
}

HullShape bus_shape(const Bus& bus) {
  const RunningGear gear = bus_gear(bus);
  const float round = bus.roundness;
  std::vector<Arch> arches{gear.arch(gear.rear_axle_m)};
  if (bus.bonnet_m == 0.0f) arches.push_back(gear.arch(gear.front_axle_m));
  return {.paint = bus.coat.paint,
          .front = {bus.front_m(), 0.16f * round, 0.2f},
          .rear = {-bus.nose_m, 0.06f * round, 0.16f},
          .half_width_m = [](float) { return bus_half_width_m; },
          .bottom_m = [&bus, axle_m = gear.rear_axle_m](
                          float x_m) { return bus.skirt_m + 0.03f * math::max(0.0f, axle_m - x_m); },
          .top_m = [&bus](float) { return bus.roof_m; },
          .crown_m = 0.05f * round,
          .rings = {{0.0f, 0.03f, 0.03f, 0.015f, speck},
                    {0.11f, 0.0f, 0.0f, 0.0f, medium},
                    {0.21f, 0.015f, 0.025f, 0.0f, fine},
                    {0.33f, 0.03f, 0.03f, 0.0f, coarse},
                    {0.65f, 0.45f * bus.rake_m, 0.05f, 0.015f, fine},
                    {0.93f, bus.rake_m, 0.1f, 0.045f, speck},
                    {0.98f, bus.rake_m + 0.08f, 0.15f, 0.1f * round, fine},
                    {1.0f, bus.rake_m + 0.28f, 0.3f, 0.26f * round, medium},
                    {1.2f, 1.2f, 1.0f, 2.0f, speck}},
          .arches = arches,
          .side_spans = 2,
          .grime_m = 1.3f};
}

void add_bus_face(const Hull& body, const Bus& bus) {
  const float foot_m = bus.windscreen_m;
  const float head_m = bus.blind_m() - 0.16f;
  const auto screen = [&](float low_m, float high_m) {
    return Outline({{-1, low_m - 0.06f}, {0.7f, low_m - 0.04f}, {1.17f, low_m + 0.06f}, {1.11f, high_m}, {-1, high_m}});
  };
  body.lay(Projection::front, screen(foot_m, head_m), finishes::pane);
  if (bus.upper_deck_m > 0.0f)
    body.lay(Projection::front, screen(bus.upper_windows_m().x, bus.upper_windows_m().y), finishes::pane);
  if (bus.bonnet_m > 0.0f) return;
  body.lay(Projection::front, Outline::box({-1, head_m}, {1.11f, head_m + 0.36f}), finishes::dark_glass);
  const Outline lamp({{0.62f, 0.64f}, {1.12f, 0.64f}, {1.17f, 0.86f}, {0.72f, 0.8f}});
  if (!body.near()) return body.lay(Projection::front, lamp, finishes::head_lamp, 1, 0.7f);
  body.lay(Projection::front, lamp, finishes::gloss_black);
  for (const float y_m : {0.8f, 0.95f})
    body.lay(Projection::front, Outline::oval({y_m, 0.73f}, vec2(0.06f), 6), finishes::head_lamp, 2);
  body.lay(Projection::front, Outline::oval({1.08f, 0.76f}, vec2(0.045f), 6), indicator(body.mesh()), 2);
  body.lay(Projection::front, Outline({{-1, 0.7f}, {0.45f, 0.7f}, {0.55f, 0.8f}, {-1, 0.8f}}), finishes::plastic);
  body.lay(Projection::front, Outline::box({-1, 0}, {2, 0.4f}), finishes::plastic, 2);
  body.lay(Projection::front, screen(foot_m, head_m).rows(0.0f, foot_m + 0.16f), finishes::gloss_black, 2);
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
  body.lay(Projection::rear, backlight, finishes::pane);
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
  body.lay(Projection::rear, Outline::box({0.98f, bus.roof_m - 0.17f}, {1.08f, bus.roof_m - 0.11f}),
           finishes::tail_lamp, 2);
  for (int louvre = 0; louvre < 4; ++louvre) {
    const float z_m = 1.3f + 0.08f * louvre;
    body.lay(Projection::rear, Outline::box({-1, z_m}, {0.68f, z_m + 0.04f}), finishes::gap, 2);
  }
  body.seam(Projection::rear, {{0.85f, 0.62f}, {0.85f, 1.68f}, {0.0f, 1.68f}});
}

void add_bus_door(const Hull& body, const Bus& bus, float from_m, float to_m, int leaves) {
  const Outline door = Outline::box({from_m, bus.skirt_m + 0.04f}, {to_m, bus.windows_m.y});
  body.lay(Projection::side, door, finishes::gloss_black, body.near() ? 4 : 2);
  const float leaf_m = (to_m - from_m) / leaves;
  for (int leaf = 0; leaf < leaves && body.near(); ++leaf) {
    const Outline pane = door.columns(from_m + leaf_m * leaf, from_m + leaf_m * (leaf + 1)).inset(0.06f);
    body.lay(Projection::side, pane, finishes::pane, 5);
    if (body.fine())
      body.lay(Projection::side, pane & Outline::stroke({from_m, 1.0f}, {to_m, 1.0f}, 0.035f), hand_rail, 6);
  }
}

/// A row of windows between two heights, and the pillars that part them.
void add_bus_windows(const Hull& body, const Bus& bus, vec2 heights_m) {
  const float front_m = bus.front_m() - 0.45f - 0.4f * bus.rake_m;
  const float rear_m = -bus.nose_m + 0.4f;
  const Outline band = Outline::box({rear_m, heights_m.x}, {front_m, heights_m.y}, body.fine() ? 0.1f : 0.0f);
  body.lay(Projection::side, band, finishes::pane, body.near() ? 2 : 1, bus.tint);
  const int bays = body.near() ? static_cast<int>((front_m - rear_m) / bus.bay_m) : 0;
  for (int bay = 1; bay < bays; ++bay) {
    const float x_m = glm::mix(rear_m, front_m, static_cast<float>(bay) / bays);
    body.lay(Projection::side, band.columns(x_m - 0.055f, x_m + 0.055f),
             bus.has_painted_pillars ? bus.coat.paint : finishes::gloss_black, 3);
    if (heights_m == bus.windows_m) body.seam(Projection::side, {{x_m, 0.0f}, {x_m, heights_m.x}});
  }
}

void add_bus_side(const Hull& body, const Bus& bus) {
  const float front_m = bus.front_m() - 0.45f;
  const float rear_m = -bus.nose_m + 0.4f;
  const RunningGear gear = bus_gear(bus);
  add_bus_windows(body, bus, bus.windows_m);
  if (bus.upper_deck_m > 0.0f) add_bus_windows(body, bus, bus.upper_windows_m());
  if (on_right_side(body.mesh()) == (bus.coat.driver_side() > 0.0f)) {
    // Where the front wheel leaves no room ahead of it, the door is behind it.
    const float arch_m = 1.13f * gear.radius_m + 0.12f;
    const bool is_ahead = front_m - gear.front_axle_m - arch_m > 0.7f;
    const float door_m = is_ahead ? front_m : math::min(front_m, gear.front_axle_m - arch_m);
    add_bus_door(body, bus, is_ahead ? gear.front_axle_m + arch_m : door_m - 0.9f, door_m, bus.has_middle_door ? 2 : 1);
    if (bus.has_middle_door) add_bus_door(body, bus, gear.rear_axle_m + 0.9f, gear.rear_axle_m + 2.15f, 2);
  }
  if (!body.near()) return;
  body.seam(Projection::side, {{rear_m, 0.92f}, {front_m, 0.92f}});
  for (const float x_m : {gear.rear_axle_m - 1.0f, gear.front_axle_m - 1.0f}) {
    body.lay(Projection::side, Outline::box({x_m, 0.7f}, {x_m + 0.1f, 0.75f}), indicator(body.mesh()), 3);
  }
  for (int louvre = 0; louvre < 4; ++louvre) {
    const float z_m = 0.7f + 0.1f * louvre;
    body.lay(Projection::side, Outline::box({rear_m + 0.1f, z_m}, {rear_m + 0.9f, z_m + 0.05f}), finishes::gap, 3);
  }
  const vec3 mirror_m(bus.front_m() - 0.06f, bus_half_width_m + 0.09f, bus.blind_m() - 0.45f);
  add_mirror(body.mesh(), finishes::plastic, mirror_m, {0.1f, 0.18f, 0.38f}, body.detail());
  body.mesh()
      .paint(finishes::plastic)
      .rod(mirror_m + vec3(-0.55f, -0.16f, 0.4f), mirror_m + vec3(0, 0, 0.17f), 0.025f, 4);
}

void add_bus_livery(const Hull& body, const Bus& bus) {
  const float top_m = bus.windows_m.x - (bus.livery == BusLivery::wedge ? 0.45f : 0.2f);
  if (bus.livery == BusLivery::rails) {
    for (const float z_m : {top_m + 0.08f, top_m - 0.25f, top_m - 0.58f}) {
      for (const Projection view : {Projection::side, Projection::rear})
        body.lay(view, Outline::box({-6, z_m}, {bus.front_m() - 0.4f, z_m + 0.07f}), bus.coat.accent);
    }
  } else if (bus.livery != BusLivery::plain) {
    const float end_m = bus.front_m() - 0.5f;
    body.lay(Projection::side,
             Outline({{-6, 0}, {end_m, 0}, {end_m, bus.livery == BusLivery::wedge ? 0.6f : top_m}, {-6, top_m}}),
             bus.coat.accent);
    body.lay(Projection::rear, Outline::box({-1, 0}, {2, top_m}), bus.coat.accent);
  }
  if (bus.upper_deck_m > 0.0f) {
    body.lay(
        Projection::side,
        Outline::box({1.0f - bus.nose_m, bus.windows_m.y + 0.1f}, {bus.nose_m - 3.0f, bus.upper_windows_m().x - 0.1f}),
        bus.poster);
  }
}

void add_bus_half(const Hull& body, const Bus& bus) {
  body.draw(true);
  if (bus.bonnet_m > 0.0f)
    add_bonnet(body.mesh(), {bus.nose_m, bus.front_m(), bus.windscreen_m}, bus_gear(bus), bus.coat.paint,
               body.detail());
  if (body.detail() == speck) {
    const vec2 levels = (bus.windows_m - bus.skirt_m) / (bus.roof_m - bus.skirt_m);
    body.lay(Projection::grid, Outline::box({0, levels.x}, {5, levels.y}), finishes::pane);
    if (bus.upper_deck_m > 0.0f) body.lay(Projection::grid, Outline::box({0, 0.74f}, {3, 0.92f}), finishes::pane);
    return;
  }
  add_bus_livery(body, bus);
  body.draw_arches(finishes::plastic, 0.02f);
  add_bus_face(body, bus);
  add_bus_tail(body, bus);
  add_bus_side(body, bus);
  if (!body.near()) return;
  body.mesh()
      .paint(finishes::gap)
      .box({1.0f - bus.nose_m, 0, bus.skirt_m - 0.08f}, {bus.front_m() - 1.0f, 0.75f, bus.skirt_m + 0.2f});
}

/// The operator's name on the flanks, and the route at both ends.
void add_bus_lettering(const Hull& body, const Bus& bus) {
  MeshBuilder& mesh = body.mesh();
  const bool is_on_accent = bus.livery == BusLivery::skirt || bus.coat.paint.palette == Palette::livery;
  const float z_m = bus.windows_m.x - (bus.livery == BusLivery::skirt ? 0.42f : 0.28f);
  add_flank_inscriptions(mesh, is_on_accent ? finishes::white_paint : bus.coat.accent, bus.coat.legend,
                         {1.1f, bus_half_width_m + 0.014f, z_m}, {1.9f, 0.22f});
  // The blinds are flat, so they stand clear of the most forward point of the glass behind them.
  const vec3 front_m = body.at(Projection::front, {0.0f, bus.blind_m() - 0.12f}) + vec3(0.012f, 0, 0.12f);
  const vec3 rear_m = body.at(Projection::rear, {0.0f, bus.roof_m - 0.5f}) + vec3(-0.012f, 0, 0.12f);
  const Material& ink = bus.bonnet_m > 0.0f ? finishes::plastic : finishes::blind_dots;
  add_inscription(mesh, ink, bus.route + bus.destination, front_m, 0.0f, {1.5f, 0.2f});
  add_inscription(mesh, ink, bus.route, rear_m, 180.0f, {0.6f, 0.2f});
}

}  // namespace

Bus sample_bus(const Ranges& ranges) {
  const std::string& destination = ranges.word("destination");
  const float sill_m = ranges.number("window_sill_m");
  const float head_m = sill_m + ranges.number("window_m");
  const float upper_deck_m = ranges.number("upper_deck_m");
  return {.coat = sample_coat(ranges),
          .livery = ranges.choice<BusLivery>("livery", bus_livery_names),
          .poster = sample_paint(ranges, "poster"),
          .nose_m = 0.5f * ranges.number("length_m"),
          .front_overhang_m = ranges.number("front_overhang_m"),
          .rear_overhang_m = ranges.number("rear_overhang_m"),
          .bonnet_m = ranges.number("bonnet_m"),
          .wheel_radius_m = ranges.number("wheel_radius_m"),
          .skirt_m = ranges.number("skirt_m"),
          .windscreen_m = ranges.number("windscreen_m"),
          .windows_m = {sill_m, head_m},
          .upper_deck_m = upper_deck_m,
          .roof_m = head_m + upper_deck_m + ranges.number("cant_m"),
          .rake_m = ranges.number("rake_m"),
          .roundness = ranges.number("roundness"),
          .bay_m = ranges.number("bay_m"),
          .tint = ranges.number("tint"),
          .has_painted_pillars = ranges.chance("painted_pillars"),
          .has_middle_door = ranges.chance("middle_door"),
          .roof_pod_m = ranges.number("roof_pod_m"),
          .route = ranges.chance("has_route") ? fmt::format("{} ", ranges.integer("route")) : "",
          .destination = destination == "none" ? "" : destination,
          .scale = ranges.number("scale")};
}

Model build_bus(const Bus& bus) {
  const VehiclePlan plan{.gear = bus_gear(bus),
                         .lamps = {{bus.nose_m, 0.88f, 0.73f}, {-bus.nose_m, 1.04f, 1.2f}},
                         .cabin = {{bus.front_m() - 1.25f, 0.65f * bus.coat.driver_side(), bus.windows_m.x + 0.42f},
                                   static_cast<int>((bus.front_m() + bus.nose_m - 1.0f) / Cabin::row_m)},
                         .dirt = bus.coat.dirt,
                         .scale = bus.scale,
                         .upper_deck_m = bus.upper_deck_m};
  return assemble_vehicle(plan, [&](MeshBuilder& mesh, Detail detail) {
    const Hull body(mesh, bus_shape(bus), detail);
    mesh.both_sides([&] { add_bus_half(body, bus); });
    if (detail == speck) return;
    if (bus.roof_pod_m > 0.0f) {
      const vec3 foot_m(bus.has_middle_door ? 1.6f : -1.0f, 0, bus.roof_m - 0.03f);
      add_roof_pod(mesh.paint(finishes::white_paint), foot_m, {bus.roof_pod_m, 1.8f, 0.26f}, detail);
    }
    add_plate(mesh, {bus.nose_m - 0.02f, 0, bus.skirt_m + 0.19f}, bus.coat, detail);
    add_plate(mesh, body.at(Projection::rear, {0.0f, 0.85f}), bus.coat, detail);
    if (detail != coarse) add_bus_lettering(body, bus);
  });
}

}  // namespace everstreet
