// Rigid two-axle trucks: a cab over the engine, a ladder frame, and one of several bodies.
#include "scene/art/vehicles/finishes.hpp"
#include "scene/art/vehicles/heavy.hpp"
#include "scene/art/vehicles/parts.hpp"

namespace everstreet {
namespace {

using enum Detail;

const Material frame_steel{.albedo = vec3(0.022f), .roughness = 0.7f};
const Material aluminium{.albedo = vec3(0.52f), .roughness = 0.5f, .metallic = 0.6f, .surface = Surface::worn_metal};
const Material box_panel{.albedo = {0.76f, 0.76f, 0.74f}, .roughness = 0.5f};
const Material body_livery{.roughness = 0.55f, .palette = Palette::livery};

struct Truck {
  float length_m;
  float half_width_m;  ///< Of the load body; the cab is a little narrower.
  float wheelbase_m;
  float wheel_radius_m;
  float cab_height_m;
  bool white_cab;
  int serial;

  [[nodiscard]] float nose_m() const { return 0.5f * length_m; }
  [[nodiscard]] float tail_m() const { return -0.5f * length_m + 0.05f; }
  [[nodiscard]] float cab_back_m() const { return nose_m() - 1.9f; }
  [[nodiscard]] float load_front_m() const { return cab_back_m() - 0.12f; }
  [[nodiscard]] float cab_half_m() const { return half_width_m - 0.08f; }
  [[nodiscard]] float deck_m() const { return 2.0f * wheel_radius_m + 0.17f; }
  [[nodiscard]] const Material& cab_paint() const { return white_cab ? finishes::white_paint : finishes::livery; }
  [[nodiscard]] RunningGear gear() const {
    return {.front_axle_m = nose_m() - 1.22f,
            .rear_axle_m = nose_m() - 1.22f - wheelbase_m,
            .outer_y_m = cab_half_m() - 0.03f,
            .radius_m = wheel_radius_m,
            .front_width_m = 0.26f,
            .rear_width_m = 0.52f,
            .rim_share = 0.58f,
            .rims = Rims::steel};
  }
};

HullShape cab_shape(const Truck& truck) {
  const RunningGear gear = truck.gear();
  return {.paint = truck.cab_paint(),
          .front = {truck.nose_m() - 0.03f, 0.14f, 0.2f},
          .rear = {truck.cab_back_m(), 0.0f, 0.06f},
          .half_width_m = [&truck](float) { return truck.cab_half_m(); },
          .bottom_m = [&truck](float) { return 0.9f * truck.wheel_radius_m; },
          .top_m = [&truck](float) { return truck.cab_height_m; },
          .crown_m = 0.04f,
          .rings = {{0.0f, 0.03f, 0.0f, 0.02f, speck},
                    {0.17f, 0.0f, 0.0f, 0.0f, medium},
                    {0.21f, 0.03f, 0.0f, 0.01f, medium},
                    {0.35f, 0.025f, 0.0f, 0.0f, fine},
                    {0.52f, 0.05f, 0.0f, 0.0f, coarse},
                    {0.91f, 0.22f, 0.0f, 0.07f, speck},
                    {0.975f, 0.29f, 0.02f, 0.11f, fine},
                    {1.0f, 0.42f, 0.1f, 0.22f, medium},
                    {1.2f, 0.8f, 0.6f, 2.0f, speck}},
          .arches = {gear.arch(gear.front_axle_m)},
          .side_spans = 2,
          .grime_m = 1.0f};
}

void add_cab_face(const Hull& cab) {
  const float rounding = cab.fine() ? 0.03f : 0.0f;
  cab.lay(Projection::grid, Outline::box({0, -1}, {2.2f, 0.19f}), finishes::plastic, 1, 1.0f);
  const Outline grille({{-1, 0.22f}, {0.5f, 0.22f}, {0.66f, 0.42f}, {-1, 0.42f}}, rounding);
  cab.lay(Projection::nose, grille, finishes::gap);
  const Outline lamp({{0.64f, 0.215f}, {1.04f, 0.215f}, {1.06f, 0.32f}, {0.71f, 0.3f}});
  if (!cab.near()) return cab.lay(Projection::nose, lamp, finishes::head_lamp, 1, 0.7f);
  cab.lay(Projection::nose, lamp, finishes::lamp_housing);
  cab.lay(Projection::nose, lamp.inset(0.012f).columns(0.0f, 0.92f), finishes::head_lamp, 2);
  cab.lay(Projection::nose, lamp.inset(0.012f).columns(0.94f, 1.1f), indicator(cab.mesh()), 2);
  for (const float level : {0.26f, 0.31f, 0.36f})
    cab.lay(Projection::nose, grille.rows(level, level + 0.014f), finishes::alloy, 2, 0.6f);
  cab.lay(Projection::grid, Outline::box({-1, 0.5f}, {1.5f, 0.55f}), finishes::plastic, 2);
  cab.lay(Projection::nose, Outline::box({0.7f, 0.06f}, {0.88f, 0.1f}), finishes::clear_lens, 2);
  if (!cab.fine()) return;
  cab.lay(Projection::nose, Outline::oval({0, 0.345f}, {0.09f, 0.045f}), finishes::chrome, 3);
  cab.seam(Projection::nose, {{0.74f, 0.32f}, {0.8f, 0.5f}});
  const vec3 clear_m(0.025f, 0, 0);
  const bool right = on_right_side(cab.mesh());
  cab.mesh()
      .paint(finishes::plastic)
      .rod(cab.at(Projection::grid, {right ? 0.05f : 0.9f, 0.54f}) + clear_m,
           cab.at(Projection::grid, {right ? 0.9f : 0.05f, 0.6f}) + clear_m, 0.012f, 3);
}

void add_cab(const Hull& cab, const Truck& truck) {
  MeshBuilder& mesh = cab.mesh();
  cab.draw(true);
  const Outline windscreen = Outline::box({-1, 0.54f}, {cab.detail() == speck ? 2.3f : 1.45f, 0.9f});
  cab.lay(Projection::grid, windscreen, finishes::glass, 1, finishes::glass_shade);
  if (cab.detail() == speck) return;
  cab.draw_arches(finishes::plastic, 0.025f);
  add_cab_face(cab);
  const float sill_m = cab.at(Projection::grid, {2.0f, 0.55f}).z;
  const float head_m = cab.at(Projection::grid, {2.0f, 0.88f}).z;
  const float hinge_m = truck.nose_m() - 0.4f;
  const float latch_m = truck.cab_back_m() + 0.35f;
  const Outline window({{hinge_m - 0.02f, sill_m - 0.14f},
                        {hinge_m - 0.18f, head_m},
                        {latch_m + 0.08f, head_m},
                        {latch_m + 0.08f, sill_m + 0.03f}},
                       cab.fine() ? 0.07f : 0.0f);
  cab.lay(Projection::side, window, finishes::glass, 1, finishes::glass_shade);
  if (!cab.near()) return;
  cab.lay(Projection::side, window.inset(0.08f).columns(latch_m + 0.4f, hinge_m), finishes::glass, 2);
  cab.lay(Projection::front, Outline::box({-1, sill_m + 0.25f}, {0.25f, head_m - 0.12f}), finishes::glass, 2, 0.7f);
  cab.lay(Projection::rear, Outline::box({-1, sill_m + 0.15f}, {0.6f, head_m - 0.05f}), finishes::glass, 1,
          finishes::glass_shade);
  const float foot_m = truck.deck_m() + 0.02f;
  cab.seam(Projection::side,
           {{hinge_m + 0.03f, sill_m}, {hinge_m + 0.03f, foot_m}, {latch_m, foot_m}, {latch_m, head_m + 0.04f}});
  cab.lay(Projection::side, Outline::box({latch_m + 0.08f, sill_m - 0.26f}, {latch_m + 0.28f, sill_m - 0.19f}),
          finishes::plastic);
  cab.lay(Projection::side, Outline::box({hinge_m - 0.3f, 0.0f}, {hinge_m, foot_m - 0.2f}), finishes::plastic, 2);
  const vec3 mirror_m(hinge_m + 0.02f, truck.cab_half_m() + 0.15f, sill_m + 0.3f);
  add_mirror(mesh, finishes::plastic, mirror_m, {0.09f, 0.17f, 0.42f}, cab.detail());
  mesh.paint(finishes::plastic);
  for (const float z_m : {-0.3f, 0.32f})
    mesh.rod(mirror_m + vec3(-0.1f, -0.24f, z_m), mirror_m + vec3(0, 0, 0.6f * z_m), 0.015f, 3);
}

/// The left half of everything under the load.
void add_chassis(MeshBuilder& mesh, const Truck& truck, Detail detail) {
  const RunningGear gear = truck.gear();
  const float tail_m = truck.tail_m();
  const float side_m = gear.outer_y_m;
  const float reach_m = 1.2f * gear.radius_m;
  mesh.paint(finishes::gap)
      .box({tail_m + 0.1f, 0, gear.radius_m + 0.08f}, {truck.cab_back_m() + 0.1f, 0.45f, truck.deck_m()});
  const float lamp_m = truck.deck_m() - 0.28f;
  mesh.paint(frame_steel).box({tail_m + 0.03f, 0, lamp_m - 0.03f}, {tail_m + 0.12f, side_m, lamp_m + 0.17f});
  const auto lens = [&](const Material& material, float from_m, float to_m) {
    mesh.paint(material).face({{tail_m + 0.01f, side_m - from_m, lamp_m},
                               {tail_m + 0.01f, side_m - to_m, lamp_m},
                               {tail_m + 0.01f, side_m - to_m, lamp_m + 0.13f},
                               {tail_m + 0.01f, side_m - from_m, lamp_m + 0.13f}});
  };
  mesh.shade(0.55f);
  lens(finishes::tail_lamp, 0.14f, 0.38f);
  mesh.shade(1.0f);
  const float gap_from_m = gear.rear_axle_m + reach_m + 0.15f;
  const float gap_to_m = truck.cab_back_m() - 0.1f;
  const bool right = on_right_side(mesh);
  mesh.paint(right ? aluminium : frame_steel)
      .box({gap_to_m - (right ? 1.1f : 0.8f), 0.45f, 0.36f}, {gap_to_m - 0.1f, side_m - 0.08f, truck.deck_m() - 0.2f});
  if (detail == coarse) return;
  lens(indicator(mesh), 0.02f, 0.13f);
  lens(finishes::clear_lens, 0.39f, 0.47f);
  mesh.paint(aluminium).box({tail_m + 0.02f, 0, 0.4f}, {tail_m + 0.1f, side_m - 0.05f, 0.5f});
  for (const float z_m : {0.42f, 0.68f}) mesh.box({gap_from_m, side_m - 0.03f, z_m}, {gap_to_m, side_m, z_m + 0.08f});
  mesh.paint(frame_steel).box({tail_m + 0.1f, 0.35f, 0.42f}, {tail_m + 0.18f, 0.45f, lamp_m});
  for (const float x_m : {gap_from_m + 0.2f, gap_to_m - 1.25f})
    mesh.box({x_m, side_m - 0.08f, 0.42f}, {x_m + 0.05f, side_m - 0.03f, truck.deck_m()});
  mesh.rod({gear.rear_axle_m, 0, gear.radius_m}, {gear.rear_axle_m, side_m - 0.4f, gear.radius_m}, 0.13f, 5);
  // A mudguard with a flap behind it, seen from both sides.
  LoftRows guard(2);
  for (const vec2 point :
       {vec2(1, 0), vec2(0.9f, 0.6f), vec2(0.45f, 1), vec2(-0.45f, 1), vec2(-0.95f, 0.55f), vec2(-1.05f, -0.5f)}) {
    guard[0].emplace_back(gear.rear_axle_m + reach_m * point.x, side_m + 0.02f, gear.radius_m + reach_m * point.y);
    guard[1].push_back(guard[0].back() - vec3(0, 0.58f, 0));
  }
  mesh.paint(finishes::plastic).loft(guard, false);
  mesh.loft({guard[1], guard[0]}, false);
}

using LoadBody = std::function<void(MeshBuilder&, Detail)>;

/// `load` adds the whole load body, both sides of it.
Model build_truck(const Truck& truck, const LoadBody& load) {
  const float lamp_y_m = truck.cab_half_m() - 0.25f;
  const LampPlaces lamps{{truck.nose_m(), lamp_y_m, 0.9f}, {truck.tail_m() - 0.02f, lamp_y_m, truck.deck_m() - 0.2f}};
  return assemble_vehicle(truck.gear(), lamps, [&](MeshBuilder& mesh, Detail detail) {
    const Hull cab(mesh, cab_shape(truck), detail);
    mesh.both_sides([&] {
      add_cab(cab, truck);
      if (detail != speck) add_chassis(mesh, truck, detail);
    });
    if (detail == speck)
      mesh.paint(frame_steel).box({truck.tail_m(), -0.8f, 0.45f}, {truck.cab_back_m(), 0.8f, truck.deck_m()});
    load(mesh, detail);
    add_plate(mesh, cab.at(Projection::grid, {0.0f, 0.09f}), truck.serial, detail);
    add_plate(mesh, {truck.tail_m() + 0.03f, 0, truck.deck_m() - 0.21f}, truck.serial, detail);
  });
}

/// The left half of a box body's frame, doors and markings.
void add_box_fittings(MeshBuilder& mesh, const Truck& truck, float roof_m, bool shutter, Detail detail) {
  const float front_m = truck.load_front_m();
  const float tail_m = truck.tail_m();
  const float side_m = truck.half_width_m - 0.012f;
  const float deck_m = truck.deck_m();
  const auto side_panel = [&](vec2 a, vec2 b, vec2 c, vec2 d) {
    const float y_m = side_m + (detail == coarse ? 0.02f : 0.005f);
    mesh.face({{a.x, y_m, a.y}, {b.x, y_m, b.y}, {c.x, y_m, c.y}, {d.x, y_m, d.y}});
  };
  mesh.paint(body_livery);
  side_panel({front_m, deck_m + 0.2f}, {tail_m, deck_m + 0.2f}, {tail_m, deck_m + (shutter ? 0.5f : 1.0f)},
             {front_m, deck_m + 0.5f});
  if (detail == coarse) return;
  const float edge_m = truck.half_width_m;
  mesh.paint(aluminium);
  for (const float z_m : {deck_m - 0.02f, roof_m - 0.09f}) {
    mesh.box({tail_m, side_m - 0.06f, z_m}, {front_m, edge_m, z_m + 0.1f});
    mesh.box({tail_m - 0.03f, 0, z_m - 0.005f}, {tail_m + 0.05f, edge_m - 0.005f, z_m + 0.105f});
  }
  mesh.box({tail_m - 0.025f, side_m - 0.08f, deck_m}, {tail_m + 0.09f, edge_m + 0.004f, roof_m});
  mesh.box({front_m - 0.08f, side_m - 0.08f, deck_m}, {front_m + 0.012f, edge_m + 0.004f, roof_m});
  const auto rear_panel = [&](vec2 low, vec2 high, float proud_m) {
    const float x_m = tail_m - proud_m;
    mesh.face({{x_m, high.x, low.y}, {x_m, low.x, low.y}, {x_m, low.x, high.y}, {x_m, high.x, high.y}});
  };
  if (shutter) {
    mesh.paint(box_panel).shade(0.45f);
    for (int slat = 1; slat < 7; ++slat) {
      const float z_m = glm::mix(deck_m, roof_m, slat / 7.0f);
      rear_panel({0, z_m}, {side_m, z_m + 0.016f}, 0.005f);
    }
    mesh.shade(1.0f).paint(frame_steel).box({tail_m - 0.03f, 0, deck_m + 0.16f}, {tail_m, 0.14f, deck_m + 0.22f});
  } else {
    mesh.paint(finishes::gap);
    rear_panel({0, deck_m}, {0.014f, roof_m}, 0.005f);
    mesh.paint(aluminium).shade(0.6f).rod({tail_m - 0.025f, 0.22f, deck_m}, {tail_m - 0.025f, 0.22f, roof_m}, 0.018f,
                                          4);
    rear_panel({0.2f, deck_m + 0.35f}, {0.55f, deck_m + 0.39f}, 0.03f);
    for (const float up : {0.15f, 0.5f, 0.85f}) {
      const float z_m = glm::mix(deck_m, roof_m, up);
      rear_panel({side_m - 0.3f, z_m}, {side_m, z_m + 0.06f}, 0.012f);
    }
    mesh.shade(1.0f);
  }
  mesh.paint(finishes::tail_lamp);
  rear_panel({side_m - 0.22f, roof_m - 0.07f}, {side_m - 0.1f, roof_m - 0.02f}, 0.035f);
  mesh.paint({.albedo = {0.8f, 0.55f, 0.03f}, .roughness = 0.4f});
  rear_panel({0.45f, deck_m}, {side_m - 0.1f, deck_m + 0.06f}, 0.035f);
}

/// A wind deflector on the cab's roof, up to the box.
void add_deflector(MeshBuilder& mesh, const Truck& truck, float roof_m) {
  LoftRows rows;
  const float back_m = truck.cab_back_m() + 0.05f;
  for (const vec3 ring :
       {vec3(1.3f, 0.86f, 0.0f), vec3(0.8f, 0.86f, 0.5f), vec3(0.15f, 0.84f, 0.96f), vec3(0.0f, 0.0f, 1.0f)}) {
    const float y_m = ring.y * truck.cab_half_m();
    const float z_m = glm::mix(truck.cab_height_m - 0.03f, roof_m - 0.1f, ring.z);
    rows.push_back({{back_m, -y_m, z_m},
                    {back_m + 0.85f * ring.x, -y_m, z_m},
                    {back_m + ring.x, -0.75f * y_m, z_m},
                    {back_m + ring.x, 0.75f * y_m, z_m},
                    {back_m + 0.85f * ring.x, y_m, z_m},
                    {back_m, y_m, z_m}});
  }
  mesh.paint(truck.cab_paint()).loft(rows, true);
}

/// Slanting red and yellow stripes that face back, from their inner lower corner.
void add_hazard_board(MeshBuilder& mesh, vec3 corner_m) {
  constexpr vec3 width_m(0, 0.075f, 0);
  constexpr vec3 rise_m(0, 0.08f, 0.15f);
  for (int stripe = 0; stripe < 5; ++stripe) {
    const vec3 foot_m = corner_m + static_cast<float>(stripe) * width_m;
    mesh.paint({.albedo = stripe % 2 == 0 ? vec3(0.55f, 0.03f, 0.02f) : vec3(0.75f, 0.55f, 0.03f), .roughness = 0.4f});
    mesh.face({foot_m + width_m, foot_m, foot_m + rise_m, foot_m + rise_m + width_m});
  }
}

/// A floor and four walls of one height, with upright ribs outside.
void add_open_body(MeshBuilder& mesh, const Truck& truck, const Material& wall, float height_m, int ribs,
                   Detail detail) {
  const float front_m = truck.load_front_m();
  const float tail_m = truck.tail_m();
  const float side_m = truck.half_width_m - 0.05f;
  const float deck_m = truck.deck_m();
  const float top_m = deck_m + height_m;
  mesh.paint(wall).shade(0.8f);
  if (detail == speck) return mesh.box({tail_m, -side_m, deck_m}, {front_m, side_m, top_m});
  mesh.box({tail_m, -side_m, deck_m}, {tail_m + 0.05f, side_m, top_m});
  mesh.box({front_m - 0.06f, -side_m, deck_m}, {front_m, side_m, truck.cab_height_m - 0.1f});
  mesh.both_sides([&] { mesh.box({tail_m + 0.05f, side_m - 0.05f, deck_m}, {front_m - 0.06f, side_m, top_m}); });
  mesh.shade(1.0f)
      .paint(frame_steel)
      .box({tail_m - 0.02f, -side_m - 0.03f, deck_m - 0.08f}, {front_m + 0.02f, side_m + 0.03f, deck_m + 0.04f});
  if (detail == coarse) return;
  mesh.paint(wall).both_sides([&] {
    mesh.box({tail_m - 0.04f, side_m - 0.06f, top_m - 0.07f}, {front_m, side_m + 0.05f, top_m + 0.01f});
    mesh.box({tail_m - 0.04f, 0, top_m - 0.07f}, {tail_m + 0.06f, side_m - 0.06f, top_m + 0.01f});
    for (int rib = 0; rib <= ribs; ++rib) {
      const float x_m = glm::mix(tail_m - 0.03f, front_m - 0.1f, static_cast<float>(rib) / ribs);
      mesh.box({x_m, side_m - 0.04f, deck_m}, {x_m + 0.09f, side_m + 0.04f, top_m - 0.07f});
    }
    mesh.box({tail_m - 0.035f, 0.35f, deck_m}, {tail_m, 0.44f, top_m - 0.07f});
  });
  mesh.both_sides([&] { add_hazard_board(mesh, {tail_m - 0.01f, 0.52f, deck_m + 0.1f}); });
}

}  // namespace

Model build_box_truck(int variant) {
  const bool large = variant == 0;
  const Truck truck =
      large ? Truck{8.2f, 1.22f, 4.7f, 0.46f, 2.68f, false, 1} : Truck{6.5f, 1.08f, 3.5f, 0.38f, 2.28f, true, 2};
  const float roof_m = large ? 3.55f : 3.05f;
  return build_truck(truck, [&](MeshBuilder& mesh, Detail detail) {
    const float side_m = truck.half_width_m - 0.012f;
    const std::size_t first = mesh.mesh().vertices.size();
    mesh.paint(box_panel).box({truck.tail_m(), -side_m, truck.deck_m()}, {truck.load_front_m(), side_m, roof_m});
    for (Vertex& vertex : std::span(mesh.mesh().vertices).subspan(first)) {
      if (vertex.position_m.z < roof_m - 1.0f) vertex.shade = vertex.position_m.x < 0.0f ? 0.72f : 0.88f;
    }
    if (detail == speck) return;
    if (large) add_deflector(mesh, truck, roof_m);
    mesh.both_sides([&] { add_box_fittings(mesh, truck, roof_m, !large, detail); });
    if (detail == coarse) return;
    const std::string_view trade = large ? "FREIGHT" : "REMOVALS";
    for (const float side : {1.0f, -1.0f}) {
      const vec3 center_m(0.5f * (truck.tail_m() + truck.load_front_m()), side * (side_m + 0.006f), roof_m - 0.85f);
      add_inscription(mesh, body_livery, trade, center_m, 90.0f * side, {0.5f * truck.length_m, 0.52f});
    }
    add_inscription(mesh, body_livery, trade, {truck.tail_m() - 0.009f, 0, roof_m - 0.45f}, 180.0f, {1.6f, 0.2f});
  });
}

Model build_tipper(int /*variant*/) {
  const Truck truck{6.9f, 1.22f, 3.9f, 0.5f, 2.85f, false, 3};
  const Material steel{.albedo = {0.15f, 0.155f, 0.16f}, .roughness = 0.65f, .surface = Surface::worn_metal};
  return build_truck(truck, [&](MeshBuilder& mesh, Detail detail) {
    constexpr float wall_m = 1.15f;
    add_open_body(mesh, truck, steel, wall_m, 6, detail);
    if (detail == speck) return;
    const float half_length_m = 0.5f * (truck.load_front_m() - truck.tail_m());
    const vec3 heap_m(truck.tail_m() + half_length_m, 0, truck.deck_m() + 0.1f);
    mesh.paint({.albedo = {0.25f, 0.19f, 0.13f}, .roughness = 0.95f, .surface = Surface::soil});
    mesh.within(moved(heap_m) * scaled({half_length_m - 0.1f, truck.half_width_m - 0.12f, wall_m}), [&] {
      mesh.lathe({{1.0f, 0.0f}, {1.0f, 0.8f}, {0.45f, 1.12f}, {0.0f, 1.2f}}, 8);
    });
  });
}

Model build_flatbed(int /*variant*/) {
  const Truck truck{6.6f, 1.1f, 3.7f, 0.39f, 2.32f, true, 4};
  return build_truck(truck, [&](MeshBuilder& mesh, Detail detail) {
    add_open_body(mesh, truck, aluminium, 0.45f, 3, detail);
    if (detail == speck) return;
    // Strapped packs of bricks and boards.
    const Material bricks{.albedo = {0.3f, 0.11f, 0.06f}, .surface = Surface::brick};
    const Material boards{.albedo = {0.5f, 0.36f, 0.2f}, .surface = Surface::wood};
    for (int pack = 0; pack < 3; ++pack) {
      const vec3 low_m(truck.tail_m() + 0.3f + 1.35f * pack, -0.85f, truck.deck_m());
      const vec3 size_m(1.15f, 1.7f, pack == 0 ? 0.8f : 1.05f);
      mesh.paint(pack == 0 ? boards : bricks).box(low_m, low_m + size_m);
      if (detail == coarse) continue;
      mesh.paint(body_livery)
          .box(low_m + vec3(0.55f, -0.01f, 0), low_m + vec3(0.6f, size_m.y + 0.01f, size_m.z + 0.01f));
    }
  });
}

}  // namespace everstreet
