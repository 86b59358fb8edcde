#include "scene/art/vehicles/tram.hpp"

#include "scene/art/vehicles/finishes.hpp"

namespace everstreet {
namespace {

using enum Detail;

constexpr float tram_wheel_m = 0.31f;
constexpr float bogie_m = 2.6f;  ///< From the middle of the car.
constexpr float half_bogie_m = 0.8f;
/// The signals over a road hang just above it.
constexpr float pantograph_m = 4.45f;

const Material roof_grey{.albedo = vec3(0.2f), .roughness = 0.7f, .surface = Surface::worn_metal};

HullShape tram_shape(const Tram& tram) {
  const float rake_m = tram.rake_m;
  const HullEnd end{tram.nose_m, 0.32f, 0.3f};
  return {.paint = tram.coat.paint,
          .front = end,
          .rear = {-end.x_m, end.bow_m, end.corner_m},
          .half_width_m =
              [&tram](float x_m) {
                return tram.half_width_m -
                       tram.taper_m * glm::smoothstep(tram.nose_m - 2.2f, tram.nose_m, std::fabs(x_m));
              },
          .bottom_m = [&tram](float) { return tram.skirt_m; },
          .top_m = [&tram](float) { return tram.roof_m; },
          .crown_m = 0.1f,
          .rings = {{0.0f, 0.06f, 0.06f, 0.03f, speck},
                    {0.15f, 0.0f, 0.0f, 0.0f, medium},
                    {0.33f, 0.08f * rake_m, 0.08f * rake_m, 0.0f, coarse},
                    {0.65f, 0.45f * rake_m, 0.45f * rake_m, 0.015f, fine},
                    {0.9f, rake_m, rake_m, 0.05f, speck},
                    {0.97f, rake_m + 0.18f, rake_m + 0.18f, 0.13f, fine},
                    {1.0f, rake_m + 0.45f, rake_m + 0.45f, 0.32f, medium},
                    {1.2f, 1.6f, 1.6f, 2.0f, speck}},
          .side_spans = 6,
          .grime_m = 1.2f};
}

float tram_level(const Tram& tram, float z_m) { return (z_m - tram.skirt_m) / (tram.roof_m - tram.skirt_m); }

void add_tram_end(const Hull& body, const Tram& tram, Projection view) {
  const float foot_m = tram.windows_m.x - (tram.is_old ? 0.0f : 0.1f);
  const float edge_m = tram.half_width_m - tram.taper_m - 0.06f;
  const float head_m = tram.windows_m.y;
  body.lay(view, Outline::box({-1, foot_m}, {edge_m, head_m}), finishes::pane, 2);
  const float blind_m = tram.is_old ? 0.42f : edge_m;
  body.lay(view, Outline::box({-1, head_m + 0.02f}, {blind_m, head_m + 0.3f}), finishes::dark_glass, 2);
  const Material& lamp = view == Projection::front ? finishes::head_lamp : finishes::tail_lamp;
  const float lamp_m = foot_m - 0.42f;
  const int sides = body.near() ? 8 : 4;
  body.lay(view, Outline::oval({0.58f, lamp_m}, vec2(0.085f), sides), lamp, 3);
  if (!body.near()) return;
  body.lay(view, Outline::oval({0.76f, lamp_m}, vec2(0.055f), sides), indicator(body.mesh()), 3);
  if (tram.is_old) {
    body.lay(view, Outline::box({0.44f, foot_m}, {0.53f, head_m}), tram.coat.paint, 3);
    if (view == Projection::front) body.lay(view, Outline::oval({0, lamp_m}, vec2(0.13f)), lamp, 3);
  } else {
    body.lay(view, Outline::box({0.42f, lamp_m - 0.11f}, {edge_m, lamp_m + 0.11f}), finishes::gloss_black, 2);
  }
}

void add_tram_side(const Hull& body, const Tram& tram) {
  const float end_m = tram.nose_m - 0.7f - 0.6f * tram.rake_m;
  const Outline band = Outline::box({-end_m, tram.windows_m.x}, {end_m, tram.windows_m.y});
  body.lay(Projection::side, band, finishes::pane, 2);
  if (!body.near()) return;
  const int bays = static_cast<int>(2.0f * end_m / tram.bay_m);
  for (int bay = 1; bay < bays; ++bay) {
    const float x_m = glm::mix(-end_m, end_m, static_cast<float>(bay) / bays);
    body.lay(Projection::side, band.columns(x_m - 0.07f, x_m + 0.07f),
             tram.is_old ? tram.coat.paint : finishes::gloss_black, 3);
  }
  for (const float x_m : {0.9f - end_m, end_m - 1.1f}) {
    const Outline door = Outline::box({x_m - 0.6f, tram.skirt_m + 0.06f}, {x_m + 0.6f, tram.windows_m.y});
    body.lay(Projection::side, door, tram.is_old ? tram.coat.accent : finishes::alloy, 4, 0.6f);
    for (const float leaf_m : {-0.6f, 0.6f})
      body.lay(Projection::side, door.columns(x_m, x_m + leaf_m).inset(0.1f), finishes::pane, 5);
  }
}

/// The left half of the bogies, the couplers and the boxes between them.
void add_tram_underframe(MeshBuilder& mesh, const Tram& tram, Detail detail) {
  mesh.paint(finishes::gap).box({0.5f - tram.nose_m, 0, 0.13f}, {tram.nose_m - 0.5f, 0.62f, tram.skirt_m + 0.1f});
  mesh.paint(finishes::frame_steel).box({-1.1f, 0.6f, 0.16f}, {1.1f, tram.half_width_m - 0.12f, tram.skirt_m + 0.1f});
  for (const float way : {1.0f, -1.0f}) {
    mesh.paint(finishes::frame_steel).box({way * bogie_m - 1.2f, 0.8f, 0.17f}, {way * bogie_m + 1.2f, 0.95f, 0.43f});
    const float z_m = tram.skirt_m + 0.12f;
    mesh.box({way * (tram.nose_m - 0.3f), 0, z_m - 0.1f}, {way * (tram.nose_m + 0.12f), 0.13f, z_m + 0.08f});
    if (detail == coarse) continue;
    mesh.paint(finishes::plastic)
        .box({way * (tram.nose_m - 0.4f), 0, z_m + 0.1f}, {way * (tram.nose_m + 0.04f), 0.55f, z_m + 0.22f});
  }
}

/// A diamond on an old car, and a single bent arm on a new one.
void add_pantograph(MeshBuilder& mesh, const Tram& tram, Detail detail) {
  const float radius_m = detail == fine ? 0.028f : 0.04f;
  const vec3 foot_m(tram.nose_m - 2.6f, 0, tram.roof_m + 0.25f);
  const vec3 head_m(foot_m.x, 0, pantograph_m - 0.05f);
  mesh.paint(finishes::frame_steel).rod(head_m - vec3(0, 0.75f, 0), head_m + vec3(0, 0.75f, 0), radius_m, 3);
  if (detail == speck) return;
  mesh.both_sides([&] {
    mesh.rod(head_m + vec3(0, 0.75f, 0), head_m + vec3(0, 0.92f, -0.14f), radius_m, 3);
    for (const float way : {-1.0f, 1.0f}) {
      const vec3 knee_m = 0.5f * (foot_m + head_m) + vec3(0.95f * way, tram.is_old ? 0.4f : 0.06f, 0);
      mesh.rod(foot_m + vec3(0, knee_m.y, -0.2f), knee_m, radius_m, 3);
      mesh.rod(knee_m, head_m + vec3(0, 0.3f, 0), radius_m, 3);
      if (!tram.is_old) break;
    }
  });
}

void add_tram_half(const Hull& body, const Tram& tram) {
  body.draw(true);
  const float sill = tram_level(tram, tram.windows_m.x);
  if (body.detail() == speck)
    return body.lay(Projection::grid, Outline::box({0, sill}, {5, tram_level(tram, tram.windows_m.y)}), finishes::pane);
  body.lay(Projection::grid, Outline::box({0, 0.06f}, {5, sill - 0.05f}), tram.coat.accent);
  body.lay(Projection::grid, Outline::box({0, -1}, {5, 0.06f}), finishes::plastic);
  body.lay(Projection::grid, Outline::box({0, 0.965f}, {5, 2}), roof_grey);
  for (const Projection view : {Projection::front, Projection::rear}) add_tram_end(body, tram, view);
  add_tram_side(body, tram);
  add_tram_underframe(body.mesh(), tram, body.detail());
}

}  // namespace

Tram sample_tram(const Ranges& ranges) {
  const float sill_m = ranges.number("window_sill_m");
  const float head_m = sill_m + ranges.number("window_m");
  return {.coat = sample_coat(ranges),
          .nose_m = 0.5f * ranges.number("length_m"),
          .half_width_m = 0.5f * ranges.number("width_m"),
          .taper_m = ranges.number("taper_m"),
          .skirt_m = ranges.number("skirt_m"),
          .windows_m = {sill_m, head_m},
          .roof_m = head_m + ranges.number("cant_m"),
          .rake_m = ranges.number("rake_m"),
          .bay_m = ranges.number("bay_m"),
          .is_old = ranges.chance("is_old"),
          .route = std::to_string(ranges.integer("route"))};
}

Model build_tram(const Tram& tram) {
  constexpr float half_gauge_m = 0.72f;
  const VehiclePlan plan{
      .gear = {.front_axle_m = bogie_m + half_bogie_m,
               .rear_axle_m = bogie_m - half_bogie_m,
               .outer_y_m = half_gauge_m + 0.06f,
               .radius_m = tram_wheel_m,
               .front_width_m = 0.12f,
               .rear_width_m = 0.12f,
               .rims = Rims::flanged,
               .more_axles_m = {half_bogie_m - bogie_m, -half_bogie_m - bogie_m},
               .is_steered = false},
      .lamps = {{tram.nose_m, 0.58f, tram.windows_m.x - 0.45f}, {-tram.nose_m, 0.58f, tram.windows_m.x - 0.45f}},
      .cabin = {{tram.nose_m - 1.3f, 0.55f * tram.coat.driver_side(), tram.windows_m.x + 0.42f},
                static_cast<int>((2.0f * tram.nose_m - 1.0f) / Cabin::row_m)},
      .dirt = tram.coat.dirt};
  return assemble_vehicle(plan, [&](MeshBuilder& mesh, Detail detail) {
    const Hull body(mesh, tram_shape(tram), detail);
    mesh.both_sides([&] { add_tram_half(body, tram); });
    add_pantograph(mesh, tram, detail);
    if (detail == speck) return;
    mesh.paint(roof_grey);
    if (tram.is_old) {
      add_roof_pod(mesh, {0, 0, tram.roof_m}, {2.0f * tram.nose_m - 2.4f, 1.3f, 0.32f}, detail);
    } else {
      for (const float x_m : {-2.6f, 0.0f, tram.nose_m - 2.6f})
        add_roof_pod(mesh, {x_m, 0, tram.roof_m}, {2.0f, 1.5f, 0.34f}, detail);
    }
    if (detail == coarse) return;
    for (const Projection view : {Projection::front, Projection::rear}) {
      const float way = view == Projection::front ? 1.0f : -1.0f;
      const vec3 blind_m = body.at(view, {0.0f, tram.windows_m.y + 0.05f}) + vec3(0.02f * way, 0, 0.11f);
      add_inscription(mesh, finishes::blind_dots, tram.route, blind_m, 90.0f - 90.0f * way, {0.6f, 0.2f});
    }
  });
}

}  // namespace everstreet
