#include "scene/art/vehicles/car.hpp"

#include "scene/art/vehicles/finishes.hpp"

namespace everstreet {
namespace {

using enum Detail;

/// The level of a cabin at which the glass ends.
constexpr float header = 0.86f;

/// A design's lines in the model's coordinates.
struct CarLines {
  explicit CarLines(const CarDesign& chosen)
      : design(chosen),
        nose_m(0.5f * chosen.size_m.x),
        tail_m(-nose_m),
        cowl_m(nose_m - chosen.windscreen_m.x),
        gear{.front_axle_m = nose_m - chosen.front_overhang_m,
             .rear_axle_m = nose_m - chosen.front_overhang_m - chosen.wheelbase_m,
             .outer_y_m = 0.5f * chosen.size_m.y - 0.03f,
             .radius_m = chosen.wheel_radius_m,
             .rim_share = chosen.size_m.z > 1.75f ? 0.62f : 0.71f,
             .rims = chosen.rims} {
    if (chosen.trailer != Trailer::none) gear.more_axles_m = {chosen.trailer_axle_m()};
  }

  [[nodiscard]] float half_width_m(float x_m) const {
    const float along = math::square(x_m / nose_m);
    return 0.5f * design.size_m.y - 0.015f - 0.07f * design.roundness * along * along;
  }

  /// The belt line climbs gently to the tail; the bonnet falls away ever faster to the nose.
  [[nodiscard]] float belt_m(float x_m) const {
    const float start_m = cowl_m - 0.3f;
    const float bonnet = math::max(0.0f, (x_m - start_m) / (nose_m - start_m));
    const float climb = (start_m - x_m) / (start_m - tail_m);
    const float rise_m = (design.belt_m.z - design.belt_m.y) * math::max(0.0f, climb);
    return design.belt_m.y + rise_m - (design.belt_m.y - design.belt_m.x) * bonnet * (0.25f + 0.75f * bonnet);
  }

  [[nodiscard]] float sill_m(float x_m) const {
    const float behind = math::max(0.0f, (gear.rear_axle_m - x_m) / (gear.rear_axle_m - tail_m));
    return design.sill_m + 0.1f * behind + 0.02f * math::max(0.0f, x_m - gear.front_axle_m);
  }

  [[nodiscard]] const Material& paint() const { return design.coat.paint; }
  [[nodiscard]] Material roof_paint() const {
    if (design.soft_top) return {.albedo = 0.4f * design.coat.accent.albedo, .roughness = 0.9f};
    return design.markings == CarMarkings::roof ? design.coat.accent : paint();
  }
  [[nodiscard]] bool flush_back() const { return design.back == CarBack::hatch || design.back == CarBack::cargo_doors; }
  [[nodiscard]] float shoulder_m() const { return 0.075f * design.roundness; }
  [[nodiscard]] HullEnd tail_end() const {
    // A short overhang leaves little room for the corner behind the arch.
    const float room_m = gear.rear_axle_m - gear.radius_m - tail_m;
    const float round = math::min(design.roundness, room_m / 0.5f);
    return {tail_m, 0.15f * round, 0.26f * round};
  }

  /// Where the second door ends.
  [[nodiscard]] float c_pillar_m() const {
    return design.back == CarBack::load_bed ? tail_m + design.backlight_m.x + 0.14f : gear.rear_axle_m + 0.04f;
  }

  const CarDesign& design;
  float nose_m;
  float tail_m;
  float cowl_m;
  RunningGear gear;
};

HullShape lower_body(const CarLines& car) {
  const float round = car.design.roundness;
  const float shoulder_m = car.shoulder_m();
  const float lean = 0.4f + 0.6f * round;
  return {.paint = car.paint(),
          .front = {car.nose_m, 0.1f + 0.2f * round, 0.14f + 0.16f * round},
          .rear = car.tail_end(),
          .half_width_m = [&car](float x_m) { return car.half_width_m(x_m); },
          .bottom_m = [&car](float x_m) { return car.sill_m(x_m); },
          .top_m = [&car](float x_m) { return car.belt_m(x_m); },
          .crown_m = 0.05f * round,
          .rings = {{0.0f, 0.06f, 0.11f, 0.05f, speck},
                    {0.11f, 0.005f, 0.05f, 0.008f, fine},
                    {0.21f, 0.03f, 0.015f, 0.04f, fine},
                    {0.42f, 0.0f, 0.0f, 0.012f, coarse},
                    {0.48f, 0.004f, 0.012f, 0.006f, fine},
                    {0.53f, 0.012f, 0.06f, 0.003f, fine},
                    {0.74f, 0.035f * lean, 0.05f, 0.006f, fine},
                    {0.79f, 0.048f * lean, 0.045f, 0.0f, medium},
                    {0.93f, 0.1f * lean, 0.05f + 0.012f * round, 0.62f * shoulder_m, speck},
                    {0.985f, 0.18f * lean, 0.05f + 0.035f * round, shoulder_m, fine},
                    {1.0f, 0.27f * lean, 0.05f + 0.1f * round, 1.7f * shoulder_m, medium},
                    {1.1f, 0.55f, 0.4f, 0.45f, fine},
                    {1.2f, 0.85f, 0.7f, 2.0f, speck}},
          .arches = {car.gear.arch(car.gear.front_axle_m), car.gear.arch(car.gear.rear_axle_m)},
          .side_spans = 6,
          .grime_m = car.design.sill_m + 0.4f};
}

HullShape cabin_shape(const CarLines& car) {
  const CarDesign& design = car.design;
  const float rake_m = design.windscreen_m.y - design.windscreen_m.x;
  const float slope_m = design.backlight_m.y - design.backlight_m.x;
  const float lean_m = 0.06f + 0.11f * design.roundness;
  const float crown_m = 0.06f;
  const float roof_front_m = car.nose_m - design.windscreen_m.y;
  const float roof_rear_m = car.tail_m + design.backlight_m.y;
  const float roof_m = math::min(roof_front_m - roof_rear_m, 2.0f);
  const float peak_m = roof_front_m - 0.4f * roof_m;
  const auto roof = [=, &design](float x_m) {
    const bool ahead = x_m > peak_m;
    const float out = math::min(1.4f, (x_m - peak_m) / ((ahead ? roof_front_m : roof_rear_m) - peak_m));
    return design.size_m.z - crown_m - (ahead ? 0.045f : design.roof_drop_m) * out * out;
  };
  HullEnd rear = car.flush_back() ? car.tail_end() : HullEnd{0.0f, 0.2f * design.roundness, 0.2f * design.roundness};
  if (design.back == CarBack::load_bed) rear = {0.0f, 0.03f, 0.1f};
  rear.x_m = car.tail_m + design.backlight_m.x;
  return {.paint = car.roof_paint(),
          .front = {car.cowl_m, 0.08f + 0.17f * design.roundness, 0.11f},
          .rear = rear,
          .half_width_m = [&car](float x_m) { return car.half_width_m(x_m) - 0.8f * car.shoulder_m(); },
          .bottom_m = [&car](float x_m) { return car.belt_m(x_m) - 0.045f; },
          .top_m = roof,
          .crown_m = crown_m,
          .rings = {{0.0f, 0.0f, 0.0f, 0.0f, speck},
                    {0.45f, 0.44f * rake_m, 0.42f * slope_m, 0.4f * lean_m, medium},
                    {header, 0.92f * rake_m, 0.9f * slope_m, 0.9f * lean_m, medium},
                    {0.955f, rake_m + 0.04f * roof_m, slope_m + 0.03f * roof_m, lean_m + 0.025f, speck},
                    {1.0f, rake_m + 0.12f * roof_m, slope_m + 0.1f * roof_m, lean_m + 0.11f, medium},
                    {1.1f, rake_m + 0.22f * roof_m, slope_m + 0.2f * roof_m, lean_m + 0.33f, fine},
                    {1.2f, rake_m + 0.36f * roof_m, slope_m + 0.33f * roof_m, 2.0f, speck}},
          .side_spans = 5};
}

/// The level at which the glass ends: a high roof has a band of metal above the windows.
float glass_top(const CarDesign& design) { return math::min(header, 0.72f / (design.size_m.z - design.belt_m.y)); }

void add_screens(const Hull& cabin, const CarLines& car) {
  const float top = glass_top(car.design);
  const bool cargo = car.design.back == CarBack::cargo_doors;
  const Outline windscreen = Outline({{-1.0f, 0.0f}, {1.42f, 0.0f}, {1.36f, top - 0.05f}, {1.15f, top}, {-1.0f, top}});
  const Outline backlight =
      cargo ? Outline::box({4.08f, 0.2f}, {4.93f, 0.9f * top}, 0.04f)
            : Outline({{3.74f, 0.22f}, {3.9f, 0.16f}, {6.0f, 0.16f}, {6.0f, top}, {3.95f, top}, {3.76f, top - 0.07f}});
  cabin.lay(Projection::grid, windscreen, finishes::pane);
  if (!car.design.blind_back) {
    cabin.lay(Projection::grid, backlight, cargo ? finishes::dark_glass : finishes::pane, 1, car.design.rear_tint);
  }
  if (!cabin.near()) return;
  cabin.lay(Projection::grid, windscreen.rows(0.0f, 0.2f * top), finishes::plastic, 2);
  if (!cabin.fine()) return;
  MeshBuilder& mesh = cabin.mesh();
  const vec3 clear_m(0.01f, 0, 0.02f);
  const bool right = on_right_side(mesh);
  mesh.paint(finishes::plastic)
      .rod(cabin.at(Projection::grid, {right ? 0.05f : 0.85f, 0.19f * top}) + clear_m,
           cabin.at(Projection::grid, {right ? 0.85f : 0.05f, 0.28f * top}) + clear_m, 0.009f, 3);
  if (car.design.back == CarBack::hatch && right) {
    const vec3 behind_m(-0.02f, 0, 0.01f);
    mesh.rod(cabin.at(Projection::grid, {5.0f, 0.2f}) + behind_m, cabin.at(Projection::grid, {4.4f, 0.25f}) + behind_m,
             0.011f, 3);
  }
  if (cargo) {
    const float lintel_m = car.design.size_m.z - 0.2f;
    const float jamb_m = cabin.at(Projection::grid, {4.0f, 0.8f}).y;
    cabin.seam(Projection::rear,
               {{0.0f, 0.5f}, {0.0f, lintel_m}, {jamb_m, lintel_m}, {jamb_m + 0.06f, car.design.belt_m.z}});
  }
  cabin.lay(Projection::grid, Outline::box({4.72f, cargo ? 0.89f : top - 0.06f}, {6.0f, cargo ? 0.92f : top}),
            finishes::brake_lamp, 5, 0.4f);
}

Outline side_glass(const Hull& cabin, const CarLines& car) {
  const float top = glass_top(car.design);
  const vec2 end_m = car.tail_m + car.design.side_glass_m;
  const auto edge = [&](float round, float level) {
    const vec3 point = cabin.at(Projection::grid, {round, level});
    return vec2(point.x, point.z);
  };
  const float start_m = edge(2.0f, 0.14f * top).x;
  std::vector<vec2> corners{
      {start_m, car.belt_m(start_m) + 0.015f}, {end_m.x, car.belt_m(end_m.x) + 0.04f}, edge(2.0f, 0.5f * top)};
  vec2 roof_edge = edge(2.0f, top - 0.04f);
  for (int step = 1; step <= 5; ++step) {
    corners.push_back(roof_edge);
    const vec2 next = edge(2.0f + 0.2f * step, top - 0.01f);
    if (next.x < end_m.y || step == 5) {
      corners.push_back(glm::mix(roof_edge, next, math::min(1.0f, (roof_edge.x - end_m.y) / (roof_edge.x - next.x))));
      break;
    }
    roof_edge = next;
  }
  if (car.design.back == CarBack::boot) corners.emplace_back(end_m.x + 0.03f, car.belt_m(end_m.x) + 0.13f);
  // Whatever the design asks for, the rear pillar keeps the corner to itself.
  const vec2 foot = edge(3.22f, 0.1f);
  const vec2 head = edge(3.22f, top);
  const vec2 up = head - foot;
  const Outline ahead({foot - up, head + up, head + up + vec2(6, 0), foot - up + vec2(6, 0)});
  return Outline(corners, cabin.fine() ? 0.07f : 0.0f) & ahead;
}

void add_side_windows(const Hull& cabin, const CarLines& car) {
  const Outline glass = side_glass(cabin, car);
  if (cabin.fine())
    cabin.lay(Projection::side, glass.inset(-0.016f), car.design.brightwork ? finishes::chrome : finishes::gap);
  const float belt_m = car.design.belt_m.y;
  const float b_m = car.design.b_pillar_m() - 0.06f;
  const float c_m = car.c_pillar_m() + 0.1f;
  const int layer = cabin.fine() ? 2 : 1;
  if (!cabin.near()) return cabin.lay(Projection::side, glass, finishes::pane);
  // The B pillar hides where the two tints meet.
  const Outline behind({{b_m + 0.2f, belt_m - 1.1f}, {b_m - 0.28f, belt_m + 1.9f}, {b_m - 30.0f, belt_m}});
  const Outline ahead({{b_m + 0.2f, belt_m - 1.1f}, {b_m - 0.28f, belt_m + 1.9f}, {b_m + 30.0f, belt_m}});
  cabin.lay(Projection::side, glass & ahead, finishes::pane, layer);
  cabin.lay(Projection::side, glass & behind, finishes::pane, layer, car.design.rear_tint);
  const auto pillar = [&](float x_m, float width_m, float lean_m) {
    const Outline post = Outline::stroke({x_m, belt_m - 0.1f}, {x_m + lean_m, belt_m + 0.9f}, width_m);
    cabin.lay(Projection::side, glass & post, finishes::gloss_black, 4);
  };
  pillar(b_m + 0.04f, 0.11f, -0.16f);
  if (car.design.doors == 2) pillar(c_m - 0.06f, car.flush_back() ? 0.09f : 0.035f, 0.2f);
  if (cabin.fine())
    cabin.lay(Projection::side, glass.columns(car.cowl_m - 0.66f, car.nose_m), finishes::gloss_black, 4);
}

void add_doors(const Hull& body, const Hull& cabin, const CarLines& car) {
  const CarDesign& design = car.design;
  const bool cargo = design.back == CarBack::cargo_doors;
  const float sill_m = design.sill_m + 0.09f;
  const float arch_m = car.gear.arch(0.0f).radius_m + 0.1f;
  const float a_m = car.gear.front_axle_m - arch_m;
  const float b_m = car.design.b_pillar_m();
  const float c_m = cargo ? car.gear.rear_axle_m + arch_m : car.c_pillar_m();
  const float foot_m = math::max(c_m, car.gear.rear_axle_m + arch_m);
  const float waist_m = design.belt_m.y - 0.2f;
  body.seam(Projection::side,
            {{a_m - 0.05f, 1.5f}, {a_m + 0.02f, waist_m}, {a_m, sill_m}, {design.doors == 2 ? foot_m : b_m, sill_m}});
  body.seam(Projection::side, {{b_m - 0.06f, 1.5f}, {b_m + 0.03f, sill_m}});
  if (design.doors == 2)
    body.seam(Projection::side,
              {{c_m - 0.05f, 1.5f}, {c_m, waist_m + 0.08f}, {foot_m, design.wheel_radius_m + 0.2f}, {foot_m, sill_m}});
  if (design.back == CarBack::load_bed) {
    const float bed_m = car.tail_m + design.backlight_m.x - 0.01f;
    body.lay(Projection::side, Outline::box({bed_m - 0.025f, 0}, {bed_m, 2}), finishes::gap);
  }
  if (cargo) {
    const float eaves_m = design.size_m.z - 0.22f;
    cabin.seam(Projection::side,
               {{b_m - 0.06f, 1.0f}, {b_m - 0.06f, eaves_m}, {c_m - 0.04f, eaves_m}, {c_m - 0.04f, 1.0f}});
  }
  MeshBuilder& mesh = body.mesh();
  for (int door = 0; door < design.doors && body.fine(); ++door) {
    const float x_m = door == 0 ? b_m + 0.17f : (cargo ? b_m - 0.22f : c_m + 0.18f);
    const vec2 place(x_m, car.belt_m(x_m) - 0.15f);
    body.lay(Projection::side, Outline::oval(place - vec2(0, 0.012f), {0.065f, 0.038f}, 6), car.paint(), 1, 0.35f);
    const vec3 handle_m = body.at(Projection::side, place);
    mesh.paint(design.cladding ? finishes::plastic : (design.brightwork ? finishes::chrome : car.paint()));
    mesh.box(handle_m - vec3(0.1f, 0.01f, 0.012f), handle_m + vec3(0.1f, 0.028f, 0.014f));
  }
  if (on_right_side(mesh) && body.fine()) {
    const vec2 flap(car.gear.rear_axle_m - 0.18f, design.belt_m.z - 0.17f);
    body.lay(Projection::side, Outline::oval(flap, vec2(0.08f)), finishes::gap);
    body.lay(Projection::side, Outline::oval(flap, vec2(0.072f)), car.paint(), 2);
  }
  const vec3 mirror_size_m = cargo ? vec3(0.09f, 0.16f, 0.26f) : vec3(0.1f, 0.19f, 0.125f);
  const float mirror_x_m = car.cowl_m - 0.62f;
  const vec3 root_m(mirror_x_m, car.half_width_m(mirror_x_m) - car.shoulder_m(), car.belt_m(mirror_x_m));
  const vec3 mirror_m = root_m + vec3(-0.02f, 0.035f, 0.025f) + 0.5f * vec3(0, mirror_size_m.y, mirror_size_m.z);
  add_mirror(mesh, design.cladding ? finishes::plastic : car.paint(), mirror_m, mirror_size_m, body.detail());
  if (body.fine()) mesh.paint(finishes::plastic).rod(root_m - vec3(0, 0.02f, 0), mirror_m, 0.028f, 4);
}

void add_roof_furniture(const Hull& cabin, const CarLines& car) {
  MeshBuilder& mesh = cabin.mesh();
  if (car.design.roof_rails) {
    std::vector<TubePoint> rail;
    for (const float along : {0.08f, 0.16f, 0.4f, 0.65f, 0.92f, 1.0f}) {
      const float lift_m = along < 0.1f || along == 1.0f ? -0.015f : 0.04f;
      rail.push_back({cabin.at(Projection::grid, {2.0f + along, 1.0f}) + vec3(0, 0, lift_m), 0.019f});
    }
    mesh.paint(car.design.brightwork ? finishes::alloy : finishes::plastic).tube(rail, cabin.fine() ? 4 : 3);
  }
  if (car.design.back == CarBack::hatch && !car.design.spare_wheel) {
    // A spoiler carries the roof on over the backlight.
    LoftRows rows(4);
    for (const float round : {3.4f, 3.7f, 4.0f, 4.5f, 5.0f}) {
      const vec3 root_m = cabin.at(Projection::grid, {round, 0.985f});
      const vec3 under_m = cabin.at(Projection::grid, {round, header + 0.01f});
      const vec3 tip_m(under_m.x - math::min(0.09f, 0.2f * (round - 3.4f)), under_m.y, under_m.z + 0.035f);
      rows[0].push_back(under_m);
      rows[1].push_back(tip_m - vec3(0, 0, 0.015f));
      rows[2].push_back(tip_m + vec3(0, 0, 0.012f));
      rows[3].push_back(root_m + vec3(0, 0, 0.004f));
    }
    mesh.paint(car.roof_paint()).loft(rows, false);
  }
  if (cabin.fine() && car.design.back != CarBack::cargo_doors && !car.design.soft_top) {
    const vec3 fin_m = cabin.at(Projection::grid, {5.0f, 1.03f});
    mesh.paint(finishes::gloss_black)
        .face({fin_m + vec3(0.17f, 0, 0), fin_m + vec3(0, 0.03f, -0.01f), fin_m + vec3(0, 0, 0.06f)});
    mesh.face({fin_m + vec3(0, 0.03f, -0.01f), fin_m - vec3(0, 0, 0.01f), fin_m + vec3(0, 0, 0.06f)});
  }
}

void add_car_half(const Hull& body, const Hull& cabin, const CarLines& car) {
  const CarDesign& design = car.design;
  body.draw(true);
  cabin.draw(false);
  if (body.detail() == speck) {
    const float glass_to = design.back == CarBack::cargo_doors ? 2.0f : 5.0f;
    return cabin.lay(Projection::grid, Outline::box({0, -1}, {glass_to, 0.955f}), finishes::pane);
  }
  body.draw_arches(design.cladding ? finishes::plastic : car.paint(), design.cladding ? 0.022f : 0.016f);
  if (design.cladding) body.lay(Projection::grid, Outline::box({0, -1}, {5, 0.22f}), finishes::plastic);
  if (design.back == CarBack::load_bed) {
    const float side_m = car.half_width_m(car.tail_m) - 0.05f;
    body.lay(Projection::top, Outline::box({car.tail_m + 0.1f, -1}, {car.tail_m + design.backlight_m.x, side_m}),
             finishes::plastic);
  }
  add_car_markings(body, cabin, design);
  add_car_face(body, design);
  add_car_tail(body, design);
  add_screens(cabin, car);
  add_side_windows(cabin, car);
  if (!body.near()) return;
  add_doors(body, cabin, car);
  add_roof_furniture(cabin, car);
  const float bonnet_edge_m = car.half_width_m(car.cowl_m) - 0.17f;
  body.seam(Projection::top, {{car.cowl_m - 0.2f, bonnet_edge_m}, {car.nose_m - 0.45f, bonnet_edge_m - 0.12f}});
  // The floor pan, exhaust and suspension, as one dark mass.
  body.mesh()
      .paint(finishes::gap)
      .box({car.gear.rear_axle_m - 0.25f, 0.0f, design.sill_m - 0.04f},
           {car.gear.front_axle_m + 0.3f, car.gear.outer_y_m - 0.3f, design.sill_m + 0.15f});
}

}  // namespace

Model build_car(const CarDesign& design) {
  const CarLines car(design);
  const float lamp_y_m = 0.36f * design.size_m.y;
  const float rearmost_m = design.trailer == Trailer::none ? car.tail_m : design.trailer_front_m() - design.trailer_m;
  const bool is_cargo = design.back == CarBack::cargo_doors;
  const float head_m = design.belt_m.y + math::min(0.36f, 0.5f * (design.size_m.z - design.belt_m.y) - 0.03f);
  const VehiclePlan plan{
      .gear = car.gear,
      .lamps = {{car.nose_m, lamp_y_m, design.belt_m.x - 0.08f}, {rearmost_m, lamp_y_m, design.belt_m.z - 0.2f}},
      .cabin = {{design.b_pillar_m() + 0.12f, 0.2f * design.size_m.y * design.coat.driver_side(), head_m},
                is_cargo ? 0 : (design.doors == 1 ? 1 : 2)},
      .dirt = design.coat.dirt};
  return assemble_vehicle(plan, [&](MeshBuilder& mesh, Detail detail) {
    const Hull body(mesh, lower_body(car), detail);
    const Hull cabin(mesh, cabin_shape(car), detail);
    mesh.both_sides([&] { add_car_half(body, cabin, car); });
    const bool low_plate = design.back == CarBack::load_bed || design.tail == CarTail::block || design.spare_wheel;
    add_plate(mesh, body.at(Projection::grid, {0.0f, 0.39f}), design.coat, detail);
    add_plate(mesh, body.at(Projection::grid, {5.0f, low_plate ? 0.31f : 0.64f}), design.coat, detail);
    add_car_extras(body, cabin, design);
    if (design.trailer != Trailer::none) add_trailer(mesh, design, car.gear, detail);
  });
}

}  // namespace everstreet
