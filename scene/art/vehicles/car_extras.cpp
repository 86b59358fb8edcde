// What tells cars of one shape apart: markings, lettering, roof loads and trailers.
#include "scene/art/vehicles/car.hpp"
#include "scene/art/vehicles/finishes.hpp"

namespace everstreet {
namespace {

/// A van's is the panel behind its front door, and a car's is its doors.
struct Flank {
  vec2 low_m;
  vec2 high_m;
};

Flank cargo_flank(const CarDesign& design) {
  return {{0.45f - 0.5f * design.size_m.x, design.belt_m.z + 0.06f},
          {design.b_pillar_m() - 0.2f, design.size_m.z - 0.3f}};
}

Flank door_flank(const CarDesign& design) {
  const float arch_m = 1.13f * design.wheel_radius_m + 0.12f;
  return {{design.front_axle_m() - design.wheelbase_m + arch_m, design.sill_m + 0.1f},
          {design.front_axle_m() - arch_m, design.belt_m.y - 0.04f}};
}

/// Two rows of squares.
void add_chequers(const Hull& body, const CarDesign& design) {
  constexpr int squares = 6;
  const Material yellow{.albedo = {0.62f, 0.7f, 0.03f}, .roughness = 0.4f, .finish = Finish::clear_coat};
  const vec2 square_m((design.size_m.x - 1.2f) / squares, 0.21f);
  const vec2 corner_m(0.5f - 0.5f * design.size_m.x, design.belt_m.y - 0.56f);
  for (int square = 0; square < 2 * squares; ++square) {
    const ivec2 place(square % squares, square / squares);
    const vec2 low_m = corner_m + square_m * vec2(place);
    body.lay(Projection::side, Outline::box(low_m, low_m + square_m), square % 2 == 0 ? design.coat.accent : yellow);
  }
}

/// Returns the middle of their tops.
vec3 add_roof_bars(const Hull& cabin, const CarDesign& design, vec3 roof_m) {
  const float half_m = cabin.at(Projection::grid, {2.5f, 1.0f}).y;
  const vec3 top_m(roof_m.x, 0, design.size_m.z + 0.07f);
  MeshBuilder& mesh = cabin.mesh();
  for (const float along_m : {0.35f, -0.35f}) {
    if (!cabin.near()) break;
    const vec3 middle_m = top_m + vec3(along_m, 0, -0.02f);
    mesh.paint(finishes::plastic).rod(middle_m - vec3(0, half_m, 0), middle_m + vec3(0, half_m, 0), 0.022f, 4);
    mesh.both_sides(
        [&] { mesh.rod(middle_m + vec3(0, half_m - 0.03f, 0), middle_m + vec3(0, half_m, -0.17f), 0.025f, 3); });
  }
  return top_m;
}

void add_taxi_sign(MeshBuilder& mesh, const CarDesign& design, vec3 roof_m, Detail detail) {
  Material lit = design.load_paint;
  lit.lamp = Lamp::shop;
  mesh.paint(lit).box(roof_m - vec3(0.06f, 0.2f, 0.03f), roof_m + vec3(0.06f, 0.2f, 0.13f));
  for (const float way : {1.0f, -1.0f}) {
    if (detail != Detail::fine) break;
    add_inscription(mesh, finishes::plastic, "TAXI", roof_m + vec3(0.064f * way, 0, 0.07f), 90.0f - 90.0f * way,
                    {0.34f, 0.085f});
  }
}

void add_roof_load(const Hull& cabin, const CarDesign& design) {
  MeshBuilder& mesh = cabin.mesh();
  const Detail detail = cabin.detail();
  const float front_m = 0.5f * design.size_m.x - design.windscreen_m.y;
  const float length_m = front_m + 0.5f * design.size_m.x - design.backlight_m.y;
  const vec3 middle_m(front_m - 0.5f * length_m, 0, design.size_m.z - 0.02f);
  const vec3 fore_m(front_m - 0.55f, 0, design.size_m.z - 0.01f);
  if (design.roof_load == RoofLoad::raised_roof) {
    return add_roof_pod(mesh.paint(finishes::white_paint), middle_m - vec3(0.1f, 0, 0.07f),
                        {length_m - 0.45f, 0.74f * design.size_m.y, 0.42f}, detail);
  }
  if (detail == Detail::speck || design.roof_load == RoofLoad::none) return;
  if (design.roof_load == RoofLoad::taxi_sign) return add_taxi_sign(mesh, design, fore_m, detail);
  if (design.roof_load == RoofLoad::light_bar) return add_light_bar(mesh, fore_m, 1.1f, design.coat.region, detail);
  const vec3 top_m = add_roof_bars(cabin, design, middle_m);
  mesh.paint(design.load_paint);
  const int sides = cabin.fine() ? 10 : 6;
  if (design.roof_load == RoofLoad::box) {
    mesh.paint(finishes::gloss_black).within(moved(top_m + vec3(0, 0, 0.14f)) * scaled({1, 2.4f, 1}), [&] {
      mesh.tube(std::array<TubePoint, 5>{{{{-0.85f, 0, 0}, 0},
                                          {{-0.8f, 0, 0}, 0.15f},
                                          {{0.2f, 0, 0.02f}, 0.17f},
                                          {{0.8f, 0, -0.04f}, 0.1f},
                                          {{0.92f, 0, -0.08f}, 0}}},
                sides);
    });
  }
  if (design.roof_load == RoofLoad::boat) mesh.ellipsoid(top_m + vec3(0.2f, 0, 0.13f), {1.45f, 0.33f, 0.15f}, sides);
  if (design.roof_load == RoofLoad::ladder) add_ladder(mesh, top_m + vec3(1.35f, 0.3f, 0), {2.6f, 0.42f}, detail);
  if (design.roof_load == RoofLoad::luggage) add_roof_pod(mesh, top_m, {1.0f, 0.85f, 0.28f}, detail);
}

void add_caravan(MeshBuilder& mesh, const CarDesign& design, const RunningGear& gear, Detail detail) {
  const float front_m = design.trailer_front_m();
  const float rear_m = front_m - design.trailer_m;
  const Hull shell(mesh,
                   {.paint = finishes::white_paint,
                    .front = {front_m, 0.04f, 0.12f},
                    .rear = {rear_m, 0.0f, 0.1f},
                    .half_width_m = [&](float) { return gear.outer_y_m + 0.05f; },
                    .bottom_m = [](float) { return 0.36f; },
                    .top_m = [](float) { return 2.35f; },
                    .rings = {{0.0f, 0.12f, 0.03f, 0.0f, Detail::speck},
                              {0.3f, 0.0f, 0.0f, 0.0f, Detail::coarse},
                              {0.82f, 0.22f, 0.05f, 0.0f, Detail::medium},
                              {1.0f, 0.6f, 0.25f, 0.08f, Detail::speck},
                              {1.2f, 1.0f, 0.8f, 2.0f, Detail::speck}},
                    .arches = {gear.arch(design.trailer_axle_m())},
                    .side_spans = 1},
                   std::max(detail, Detail::medium));
  mesh.both_sides([&] {
    shell.draw(true);
    if (detail == Detail::speck) return;
    shell.draw_arches(finishes::white_paint, 0.015f);
    shell.lay(Projection::grid, Outline::box({0, 0.33f}, {5, 0.38f}), design.load_paint);
    for (const vec2 span : {vec2(-1, 0.9f), vec2(2.1f, 2.4f), vec2(2.6f, 2.85f), vec2(4.2f, 6)})
      shell.lay(Projection::grid, Outline::box({span.x, 0.5f}, {span.y, 0.75f}), finishes::dark_glass);
  });
}

}  // namespace

void add_car_markings(const Hull& body, const Hull& cabin, const CarDesign& design) {
  const Material& accent = design.coat.accent;
  const float half_m = 0.5f * design.size_m.x;
  const float belt_m = design.belt_m.y;
  const Flank panel = cargo_flank(design);
  switch (design.markings) {
    case CarMarkings::stripe:
      return body.lay(Projection::side, Outline::box({0.4f - half_m, belt_m - 0.25f}, {half_m - 0.6f, belt_m - 0.12f}),
                      accent);
    case CarMarkings::chequers: return add_chequers(body, design);
    case CarMarkings::doors:
      return body.lay(Projection::side, Outline::box(door_flank(design).low_m, door_flank(design).high_m), accent);
    case CarMarkings::skirt: return body.lay(Projection::grid, Outline::box({0, 0.22f}, {5, 0.62f}), accent);
    case CarMarkings::swoosh:
      body.lay(Projection::side, Outline({{0.3f - half_m, 0.5f}, {half_m - 1.2f, 0.5f}, {0.3f - half_m, belt_m}}),
               accent);
      return cabin.lay(Projection::side,
                       Outline({panel.low_m, panel.low_m + vec2(0.3f, 0), {panel.low_m.x, panel.high_m.y}}), accent);
    default: return;
  }
}

void add_car_extras(const Hull& body, const Hull& cabin, const CarDesign& design) {
  MeshBuilder& mesh = body.mesh();
  add_roof_load(cabin, design);
  if (design.spare_wheel && body.detail() != Detail::speck) {
    mesh.within(moved(body.at(Projection::grid, {5.0f, 0.8f})) * turned({0, 1, 0}, -90.0f), [&] {
      mesh.paint(finishes::plastic)
          .lathe({{0.34f, -0.05f}, {0.34f, 0.14f}, {0.28f, 0.19f}, {0, 0.2f}}, body.fine() ? 16 : 8);
    });
  }
  const bool is_cargo = design.back == CarBack::cargo_doors;
  const Flank flank = is_cargo ? cargo_flank(design) : door_flank(design);
  const vec2 middle_m = 0.5f * (flank.low_m + flank.high_m);
  if (design.roof_load == RoofLoad::raised_roof && body.detail() != Detail::speck) {
    const vec2 half_m(0.42f * (flank.high_m.x - flank.low_m.x), 0.2f);
    mesh.both_sides([&] {
      cabin.lay(Projection::side, Outline::box(middle_m - half_m, middle_m + half_m, 0.06f), finishes::dark_glass);
    });
  }
  if (!(is_cargo ? body.near() : body.fine())) return;
  // Letters are flat, so they stand clear of the widest point behind them.
  const vec2 size_m(0.7f * (flank.high_m.x - flank.low_m.x), is_cargo ? 0.24f : 0.17f);
  const float y_m = (is_cargo ? cabin : body).at(Projection::side, {flank.high_m.x, middle_m.y - 0.5f * size_m.y}).y;
  const Material& ink = design.markings == CarMarkings::doors ? design.coat.paint : design.coat.accent;
  const bool is_on_chequers = !is_cargo && design.markings == CarMarkings::chequers;
  add_flank_inscriptions(mesh, is_on_chequers ? finishes::plastic : ink, design.coat.legend,
                         {middle_m.x, y_m + (is_cargo ? 0.008f : 0.022f), middle_m.y}, size_m);
}

void add_trailer(MeshBuilder& mesh, const CarDesign& design, const RunningGear& gear, Detail detail) {
  constexpr float floor_m = 0.48f;
  const float front_m = design.trailer_front_m();
  const float rear_m = front_m - design.trailer_m;
  const float half_m = gear.outer_y_m - 0.25f;
  if (design.trailer == Trailer::caravan) {
    add_caravan(mesh, design, gear, detail);
  } else {
    mesh.paint(finishes::aluminium).box({rear_m, -half_m, floor_m}, {front_m, half_m, 0.88f});
    const bool is_open = design.trailer == Trailer::open;
    mesh.paint(is_open ? finishes::gap : Material{.albedo = design.load_paint.albedo, .roughness = 0.6f});
    if (detail != Detail::speck || !is_open)
      mesh.box({rear_m + 0.03f, 0.03f - half_m, 0.8f}, {front_m - 0.03f, half_m - 0.03f, is_open ? 0.885f : 1.55f});
  }
  if (detail == Detail::speck) return;
  add_plate(mesh, {rear_m, 0, floor_m + 0.05f}, design.coat, std::max(detail, Detail::medium));
  mesh.both_sides([&] {
    mesh.paint(finishes::aluminium)
        .rod({0.15f - 0.5f * design.size_m.x, 0, 0.42f}, {front_m - 0.3f, 0.45f, floor_m}, 0.04f, 4);
    const float top_m = 2.0f * gear.radius_m + 0.04f;
    const float axle_m = design.trailer_axle_m();
    mesh.paint(finishes::plastic)
        .box({axle_m - 0.35f, half_m, top_m}, {axle_m + 0.35f, gear.outer_y_m + 0.02f, top_m + 0.04f});
    mesh.paint(finishes::tail_lamp)
        .box({rear_m - 0.02f, half_m - 0.24f, floor_m}, {rear_m + 0.05f, half_m - 0.08f, floor_m + 0.12f});
    mesh.paint(indicator(mesh))
        .box({rear_m - 0.02f, half_m - 0.08f, floor_m}, {rear_m + 0.05f, half_m + 0.02f, floor_m + 0.12f});
  });
}

}  // namespace everstreet
