// The bodies of trucks that carry goods.
#include "scene/art/vehicles/finishes.hpp"
#include "scene/art/vehicles/truck.hpp"

namespace everstreet {
namespace {

using enum Detail;

/// The left half of a box body's frame, doors and markings.
void add_box_fittings(MeshBuilder& mesh, const Truck& truck, Detail detail) {
  const float roof_m = truck.roof_m();
  const bool shutter = truck.has_shutter;
  const float front_m = truck.load_front_m();
  const float tail_m = truck.tail_m();
  const float side_m = truck.half_width_m - 0.012f;
  const float deck_m = truck.deck_m();
  const auto side_panel = [&](vec2 a, vec2 b, vec2 c, vec2 d) {
    const float y_m = side_m + (detail == coarse ? 0.02f : 0.005f);
    mesh.face({{a.x, y_m, a.y}, {b.x, y_m, b.y}, {c.x, y_m, c.y}, {d.x, y_m, d.y}});
  };
  mesh.paint(truck.coat.accent);
  if (truck.body == TruckBody::box)
    side_panel({front_m, deck_m + 0.2f}, {tail_m, deck_m + 0.2f}, {tail_m, deck_m + (shutter ? 0.5f : 1.0f)},
               {front_m, deck_m + 0.5f});
  if (detail == coarse) return;
  const float edge_m = truck.half_width_m;
  mesh.paint(truck.body == TruckBody::container ? truck.body_paint : finishes::aluminium);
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
    mesh.paint(truck.body_paint).shade(0.45f);
    for (int slat = 1; slat < 7; ++slat) {
      const float z_m = glm::mix(deck_m, roof_m, slat / 7.0f);
      rear_panel({0, z_m}, {side_m, z_m + 0.016f}, 0.005f);
    }
    mesh.shade(1.0f)
        .paint(finishes::frame_steel)
        .box({tail_m - 0.03f, 0, deck_m + 0.16f}, {tail_m, 0.14f, deck_m + 0.22f});
  } else {
    mesh.paint(finishes::gap);
    rear_panel({0, deck_m}, {0.014f, roof_m}, 0.005f);
    mesh.paint(finishes::aluminium)
        .shade(0.6f)
        .rod({tail_m - 0.025f, 0.22f, deck_m}, {tail_m - 0.025f, 0.22f, roof_m}, 0.018f, 4);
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
  for (const vec3 ring : {vec3(truck.cab_m - truck.rake_m - 0.38f, 0.86f, 0.0f), vec3(0.7f, 0.86f, 0.5f),
                          vec3(0.15f, 0.84f, 0.96f), vec3(0.0f, 0.0f, 1.0f)}) {
    const float y_m = ring.y * truck.cab_half_m();
    const float z_m = glm::mix(truck.cab_height_m - 0.03f, roof_m - 0.1f, ring.z);
    rows.push_back({{back_m, -y_m, z_m},
                    {back_m + 0.85f * ring.x, -y_m, z_m},
                    {back_m + ring.x, -0.75f * y_m, z_m},
                    {back_m + ring.x, 0.75f * y_m, z_m},
                    {back_m + 0.85f * ring.x, y_m, z_m},
                    {back_m, y_m, z_m}});
  }
  mesh.paint(truck.coat.paint).loft(rows, true);
}

/// A floor and four walls of one height, with upright ribs outside.
void add_open_body(MeshBuilder& mesh, const Truck& truck, int ribs, Detail detail) {
  const Material& wall = truck.body_paint;
  const float front_m = truck.load_front_m();
  const float tail_m = truck.tail_m();
  const float side_m = truck.half_width_m - 0.05f;
  const float deck_m = truck.deck_m();
  const float top_m = truck.roof_m();
  mesh.paint(wall).shade(0.8f);
  if (detail == speck) return mesh.box({tail_m, -side_m, deck_m}, {front_m, side_m, top_m});
  mesh.box({tail_m, -side_m, deck_m}, {tail_m + 0.05f, side_m, top_m});
  mesh.box({front_m - 0.06f, -side_m, deck_m}, {front_m, side_m, truck.cab_height_m - 0.1f});
  mesh.both_sides([&] { mesh.box({tail_m + 0.05f, side_m - 0.05f, deck_m}, {front_m - 0.06f, side_m, top_m}); });
  mesh.shade(1.0f)
      .paint(finishes::frame_steel)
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

/// A curtain's straps, or a container's ribs.
void add_uprights(MeshBuilder& mesh, const Truck& truck, Detail detail) {
  const bool is_ribbed = truck.body == TruckBody::container;
  const int count = static_cast<int>(truck.load_m() / (is_ribbed && detail == fine ? 0.28f : 0.6f));
  const float y_m = truck.half_width_m - 0.004f;
  const float width_m = is_ribbed ? 0.09f : 0.04f;
  const float foot_m = truck.deck_m() + 0.08f;
  const float top_m = is_ribbed ? truck.roof_m() - 0.1f : foot_m + 0.5f;
  mesh.paint(truck.body_paint).shade(is_ribbed ? 0.62f : 0.25f);
  for (int upright = 1; upright < count; ++upright) {
    const float x_m = truck.tail_m() + truck.load_m() * upright / count;
    mesh.face({{x_m + width_m, y_m, foot_m}, {x_m, y_m, foot_m}, {x_m, y_m, top_m}, {x_m + width_m, y_m, top_m}});
  }
  mesh.shade(1.0f);
}

}  // namespace

void add_hazard_board(MeshBuilder& mesh, vec3 corner_m) {
  constexpr vec3 width_m(0, 0.075f, 0);
  constexpr vec3 rise_m(0, 0.08f, 0.15f);
  for (int stripe = 0; stripe < 5; ++stripe) {
    const vec3 foot_m = corner_m + static_cast<float>(stripe) * width_m;
    mesh.paint({.albedo = stripe % 2 == 0 ? vec3(0.55f, 0.03f, 0.02f) : vec3(0.75f, 0.55f, 0.03f), .roughness = 0.4f});
    mesh.face({foot_m + width_m, foot_m, foot_m + rise_m, foot_m + rise_m + width_m});
  }
}

void add_closed_body(MeshBuilder& mesh, const Truck& truck, Detail detail) {
  const float side_m = truck.half_width_m - 0.012f;
  const float roof_m = truck.roof_m();
  const std::size_t first = mesh.mesh().vertices.size();
  mesh.paint(truck.body_paint).box({truck.tail_m(), -side_m, truck.deck_m()}, {truck.load_front_m(), side_m, roof_m});
  for (Vertex& vertex : std::span(mesh.mesh().vertices).subspan(first)) {
    if (vertex.position_m.z < roof_m - 1.0f) vertex.shade = vertex.position_m.x < 0.0f ? 0.72f : 0.88f;
  }
  if (detail == speck) return;
  if (truck.has_deflector && roof_m > truck.cab_height_m + 0.35f) add_deflector(mesh, truck, roof_m);
  mesh.both_sides([&] { add_box_fittings(mesh, truck, detail); });
  if (detail == coarse) return;
  if (truck.body != TruckBody::box) mesh.both_sides([&] { add_uprights(mesh, truck, detail); });
  const Material& ink = truck.body == TruckBody::box ? truck.coat.accent : finishes::white_paint;
  add_flank_inscriptions(
      mesh, ink, truck.coat.legend,
      {truck.tail_m() + 0.5f * truck.load_m(), side_m + 0.012f, roof_m - 0.36f * truck.body_height_m},
      {0.75f * truck.load_m(), 0.21f * truck.body_height_m});
  if (detail == fine)
    add_inscription(mesh, ink, truck.coat.legend, {truck.tail_m() - 0.009f, 0, roof_m - 0.45f}, 180.0f, {1.6f, 0.2f});
}

void add_tipper_body(MeshBuilder& mesh, const Truck& truck, Detail detail) {
  Random random(truck.load_key, "heap");
  add_open_body(mesh, truck, random.integer(4, 7), detail);
  if (detail == speck) return;
  const vec3 heap_m(truck.tail_m() + 0.5f * truck.load_m(), 0, truck.deck_m() + 0.1f);
  const float fullness = random.uniform(0.6f, 1.0f);
  mesh.paint({.albedo = srgb(random.pick(std::array{0x897865U, 0xb09c70U, 0x787878U, 0x403830U})),
              .roughness = 0.95f,
              .surface = Surface::soil});
  mesh.within(moved(heap_m) *
                  scaled({0.5f * truck.load_m() - 0.1f, truck.half_width_m - 0.12f, fullness * truck.body_height_m}),
              [&] {
                mesh.lathe({{1.0f, 0.0f}, {1.0f, 0.8f}, {0.45f, 1.12f}, {0.0f, 1.2f}}, 8);
              });
}

/// It carries strapped packs of bricks, blocks and boards.
void add_flatbed_body(MeshBuilder& mesh, const Truck& truck, Detail detail) {
  constexpr float pack_m = 1.35f;
  add_open_body(mesh, truck, 3, detail);
  if (detail == speck) return;
  const std::array<Material, 3> goods{{{.albedo = {0.3f, 0.11f, 0.06f}, .surface = Surface::brick},
                                       {.albedo = {0.5f, 0.36f, 0.2f}, .surface = Surface::wood},
                                       {.albedo = vec3(0.38f), .surface = Surface::concrete}}};
  for (int pack = 0; pack < static_cast<int>((truck.load_m() - 0.2f) / pack_m); ++pack) {
    Random random(truck.load_key, "pack", pack);
    if (random.chance(0.3f)) continue;
    const vec3 low_m(truck.tail_m() + 0.25f + pack_m * pack, -0.85f, truck.deck_m());
    const vec3 size_m(1.15f, 1.7f, random.uniform(0.55f, 1.1f));
    mesh.paint(random.pick(goods)).box(low_m, low_m + size_m);
    if (detail == coarse) continue;
    mesh.paint(truck.coat.accent)
        .box(low_m + vec3(0.55f, -0.01f, 0), low_m + vec3(0.6f, size_m.y + 0.01f, size_m.z + 0.01f));
  }
}

}  // namespace everstreet
