#include "scene/art/vehicles/parts.hpp"

#include <meshoptimizer.h>

#include <string>

#include "core/random.hpp"
#include "scene/art/kit/lettering.hpp"
#include "scene/art/vehicles/finishes.hpp"

namespace everstreet {
namespace {

/// Wheels are drawn about z with their outer wall at z = 0, in units of their radius.
void add_disc(MeshBuilder& mesh, vec2 center, float radius, float z, int sides) {
  std::vector<vec3> corners(sides);
  for (int side = 0; side < sides; ++side)
    corners[side] = {center + radius * direction_of(math::tau * side / sides), z};
  mesh.face(corners);
}

void add_spokes(MeshBuilder& mesh, Rims rims, float rim, bool fine) {
  struct Pattern {
    int count;
    float half_width;
    float splay;  ///< Of each spoke of a pair; 0 for single spokes.
  };
  Pattern pattern{5, 0.085f, 0.0f};
  if (rims == Rims::twin_spoke) pattern = fine ? Pattern{5, 0.033f, 0.12f} : Pattern{5, 0.08f, 0.0f};
  if (rims == Rims::multi_spoke) pattern = fine ? Pattern{10, 0.04f, 0.0f} : Pattern{7, 0.06f, 0.0f};
  if (rims == Rims::dark_spoke) pattern = {6, 0.07f, 0.0f};
  if (rims == Rims::hub_cap) pattern = {8, 0.17f, 0.0f};
  for (int spoke = 0; spoke < pattern.count; ++spoke) {
    mesh.within(turned({0, 0, 1}, 360.0f * spoke / pattern.count), [&] {
      for (const float side : {1.0f, -1.0f}) {
        const vec3 hub(0.1f, 0.4f * side * pattern.splay, -0.05f);
        const vec3 tip(rim - 0.03f, side * pattern.splay, -0.02f);
        const vec3 half(0, pattern.half_width, 0);
        const vec3 sunk(0, 0, fine ? -0.035f : 0.0f);
        if (fine) {
          mesh.loft({{hub - half + sunk, tip - half + sunk}, {hub, tip}, {hub + half + sunk, tip + half + sunk}},
                    false);
        } else {
          mesh.face({hub - half, tip - half, tip + half, hub + half});
        }
        if (pattern.splay == 0.0f) break;
      }
    });
  }
}

/// A pressed disc with a ring of holes and a standing hub.
void add_steel_rim(MeshBuilder& mesh, float rim, int sides, bool fine) {
  mesh.paint(finishes::alloy).shade(0.8f);
  if (fine) {
    mesh.lathe(
        {{rim, -0.02f}, {rim - 0.07f, -0.13f}, {rim - 0.07f, -0.13f}, {0.33f, -0.13f}, {0.28f, -0.02f}, {0, -0.02f}},
        sides);
  } else {
    add_disc(mesh, {}, rim, -0.02f, sides);
  }
  mesh.shade(1.0f).paint(finishes::plastic);
  add_disc(mesh, {}, 0.17f, -0.005f, fine ? 8 : 6);
  for (int hole = 0; fine && hole < 8; ++hole) {
    add_disc(mesh, (0.5f * rim + 0.135f) * direction_of(math::tau * hole / 8), 0.05f, -0.115f, 5);
  }
}

void add_wheel(MeshBuilder& mesh, const RunningGear& gear, float width, Detail detail) {
  const bool fine = detail == Detail::fine;
  const float rim = gear.rim_share;
  const Material& metal = gear.rims == Rims::dark_spoke ? finishes::dark_alloy : finishes::alloy;
  mesh.paint(finishes::rubber);
  if (detail == Detail::coarse) {
    // The skin is not cut at this detail, so the wheel stands just proud of it.
    mesh.lathe({{1, -width}, {1, 0.1f}}, 8);
    add_disc(mesh, {}, 1.0f, 0.1f, 8);
    mesh.within(moved({0, 0, -width}) * scaled({1, 1, -1}), [&] { add_disc(mesh, {}, 1.0f, 0.0f, 4); });
    add_disc(mesh.paint(metal).shade(0.55f), {}, rim, 0.16f, 6);
    mesh.shade(1.0f);
    return;
  }
  const int sides = fine ? 20 : 12;
  if (fine) {
    mesh.lathe({{1, -width}, {1, -0.11f}, {0.92f, 0}, {rim, -0.02f}}, sides);
  } else {
    mesh.lathe({{1, -width}, {1, -0.06f}, {rim, -0.02f}}, sides);
  }
  mesh.within(moved({0, 0, -width}) * scaled({1, 1, -1}), [&] { add_disc(mesh, {}, 1.0f, 0.0f, sides); });
  if (gear.rims == Rims::steel) return add_steel_rim(mesh, rim, sides, fine);
  mesh.paint(finishes::gap);
  if (fine) {
    mesh.lathe({{rim - 0.05f, -0.03f}, {0, -0.4f}}, sides);
  } else {
    // Paler than the real cavity, so that spokes a pixel wide do not sparkle against it.
    add_disc(mesh.paint(metal).shade(0.12f), {}, rim, -0.07f, sides);
    mesh.shade(1.0f);
  }
  mesh.paint(metal).lathe({{rim, -0.02f}, {rim - 0.05f, -0.03f}}, sides);
  add_spokes(mesh, gear.rims, rim, fine);
  add_disc(mesh, {}, gear.rims == Rims::hub_cap ? 0.48f : 0.2f, -0.015f, fine ? 10 : 5);
  if (fine) add_disc(mesh.paint(finishes::dark_alloy), {}, 0.08f, -0.003f, 6);
}

void add_wheels(MeshBuilder& mesh, const RunningGear& gear, const std::vector<Wheel>& wheels, Detail detail) {
  if (detail == Detail::speck) {
    // Each axle is a dark wedge that touches the road.
    mesh.paint(finishes::rubber);
    for (const float x_m : {gear.front_axle_m, gear.rear_axle_m}) {
      const float reach_m = 1.3f * gear.radius_m;
      const float y_m = -gear.outer_y_m;
      const std::array<vec3, 3> wedge{{{x_m, y_m, 0}, {x_m - reach_m, y_m, reach_m}, {x_m + reach_m, y_m, reach_m}}};
      mesh.prism(wedge, {0, 2.0f * gear.outer_y_m, 0});
    }
    return;
  }
  for (std::size_t index = 0; index < wheels.size(); ++index) {
    const Wheel& wheel = wheels[index];
    const float side = wheel.center_m.y > 0.0f ? 1.0f : -1.0f;
    mesh.bind(1 + static_cast<int>(index));
    mesh.place(moved({wheel.center_m.x, side * gear.outer_y_m, wheel.radius_m}) * turned({1, 0, 0}, -90.0f * side) *
               scaled(vec3(wheel.radius_m)));
    add_wheel(mesh, gear, (wheel.steered ? gear.front_width_m : gear.rear_width_m) / wheel.radius_m, detail);
  }
}

/// At night the lamps are all that shows of a distant vehicle.
void add_far_lamps(MeshBuilder& mesh, const LampPlaces& lamps) {
  const auto lens = [&](const Material& material, vec3 center_m) {
    const float half_m = center_m.x > 0.0f ? 0.17f : -0.17f;
    mesh.paint(material).face(
        {center_m + vec3(0, -half_m, 0.08f), center_m - vec3(0, 0, 0.14f), center_m + vec3(0, half_m, 0.08f)});
  };
  lens(finishes::head_lamp, lamps.head_m);
  lens(finishes::tail_lamp, lamps.tail_m);
}

/// Little light reaches into cavities, or between the treads and the body.
void darken_cavities(Mesh& mesh) {
  for (Vertex& vertex : mesh.vertices) {
    const Material& material = mesh.materials[vertex.material];
    if (material == finishes::gap) vertex.shade *= 0.6f;
    if (material == finishes::rubber) vertex.shade *= 0.35f + 0.5f * std::fabs(vertex.normal.y);
  }
}

/// Hulls emit every facet with corners of its own; this shares the equal ones and drops the unused.
void share_vertices(Mesh& mesh) {
  static_assert(sizeof(Vertex) == 44, "vertices are compared by their bytes, so they must have no padding");
  std::vector<unsigned> remap(mesh.vertices.size());
  const std::size_t count = meshopt_generateVertexRemap(remap.data(), mesh.indices.data(), mesh.indices.size(),
                                                        mesh.vertices.data(), mesh.vertices.size(), sizeof(Vertex));
  std::vector<Vertex> shared(count);
  meshopt_remapVertexBuffer(shared.data(), mesh.vertices.data(), mesh.vertices.size(), sizeof(Vertex), remap.data());
  meshopt_remapIndexBuffer(mesh.indices.data(), mesh.indices.data(), mesh.indices.size(), remap.data());
  mesh.vertices = std::move(shared);
}

std::string plate_text(int serial) {
  constexpr std::string_view letters = "ABCDEFGHKLMNPRSTVXZ";
  constexpr std::string_view digits = "0123456789";
  Random random(0, "number plate", serial);
  std::string text = "AA 000 A";
  for (char& sign : text) {
    if (sign != ' ') sign = random.pick(sign == 'A' ? letters : digits);
  }
  return text;
}

}  // namespace

Model assemble_vehicle(const RunningGear& gear, const LampPlaces& lamps,
                       const std::function<void(MeshBuilder&, Detail)>& body) {
  Model model;
  for (const float side : {1.0f, -1.0f}) {
    const auto center_y = [&](float width_m) { return side * (gear.outer_y_m - 0.5f * width_m); };
    model.wheels.push_back({{gear.front_axle_m, center_y(gear.front_width_m), gear.radius_m}, gear.radius_m, true});
    model.wheels.push_back({{gear.rear_axle_m, center_y(gear.rear_width_m), gear.radius_m}, gear.radius_m, false});
    const vec3 mirror(1, side, 1);
    model.lights.push_back(
        {Lamp::head, lamps.head_m * mirror, glm::normalize(vec3(1, 0, -0.12f)), {1.0f, 0.95f, 0.85f}, 6000.0f, 30.0f});
    model.lights.push_back({Lamp::tail, lamps.tail_m * mirror, {-1, 0, 0}, {1.0f, 0.04f, 0.02f}, 8.0f, 80.0f});
  }
  constexpr std::array<float, 4> errors_m{0.0f, 0.03f, 0.09f, 0.28f};
  for (const Detail detail : {Detail::fine, Detail::medium, Detail::coarse, Detail::speck}) {
    MeshBuilder mesh;
    body(mesh, detail);
    if (detail == Detail::speck) mesh.both_sides([&] { add_far_lamps(mesh, lamps); });
    add_wheels(mesh, gear, model.wheels, detail);
    darken_cavities(mesh.mesh());
    share_vertices(mesh.mesh());
    model.lods.push_back({mesh.finish(), errors_m[model.lods.size()]});
  }
  return model;
}

bool on_right_side(const MeshBuilder& mesh) { return mesh.placement()[1].y < 0.0f; }

Material indicator(const MeshBuilder& mesh) {
  return {.albedo = {0.6f, 0.22f, 0.03f},
          .roughness = 0.3f,
          .finish = Finish::clear_coat,
          .lamp = on_right_side(mesh) ? Lamp::turn_right : Lamp::turn_left};
}

void add_pillow(MeshBuilder& mesh, vec3 center_m, vec3 size_m, Detail detail) {
  const vec3 half_m = 0.5f * size_m;
  if (detail != Detail::fine) return mesh.box(center_m - half_m, center_m + half_m);
  constexpr std::array<vec2, 8> section{
      {{1, -0.6f}, {1, 0.6f}, {0.65f, 1}, {-0.65f, 1}, {-1, 0.6f}, {-1, -0.6f}, {-0.65f, -1}, {0.65f, -1}}};
  LoftRows rings;
  for (const vec2 step : {vec2(-1, 0), vec2(-1, 1), vec2(0.2f, 1), vec2(0.85f, 0.65f), vec2(1, 0)}) {
    std::vector<vec3>& ring = rings.emplace_back();
    for (const vec2 point : section) ring.push_back(center_m + half_m * vec3(step.x, step.y * point));
  }
  mesh.loft(rings, true);
}

void add_mirror(MeshBuilder& mesh, const Material& housing, vec3 center_m, vec3 size_m, Detail detail) {
  add_pillow(mesh.paint(housing), center_m, size_m, detail);
  const auto corner = [&](float y, float z) { return center_m + size_m * vec3(-0.5f, y, z) - vec3(0.004f, 0, 0); };
  mesh.paint(finishes::lamp_housing);
  mesh.face({corner(0.41f, -0.38f), corner(-0.41f, -0.38f), corner(-0.41f, 0.38f), corner(0.41f, 0.38f)});
}

void add_inscription(MeshBuilder& mesh, const Material& ink, std::string_view text, vec3 center_m, float yaw_deg,
                     vec2 size_m) {
  mesh.paint(ink).within(moved(center_m) * turned({0, 0, 1}, yaw_deg), [&] {
    add_text(mesh, text, {}, {.height = size_m.y, .max_width = size_m.x, .weight = 0.2f});
  });
}

void add_plate(MeshBuilder& mesh, vec3 center_m, int serial, Detail detail) {
  if (detail == Detail::speck) return;
  const bool yellow = center_m.x < 0.0f && serial % 4 == 3;
  const Material sheet{.albedo = yellow ? vec3(0.75f, 0.55f, 0.04f) : vec3(0.78f), .roughness = 0.4f};
  const auto upright = [&](float x_m, float from_y_m, float to_y_m) {
    mesh.face({{x_m, from_y_m, -0.055f}, {x_m, to_y_m, -0.055f}, {x_m, to_y_m, 0.055f}, {x_m, from_y_m, 0.055f}});
  };
  mesh.within(moved(center_m) * turned({0, 0, 1}, center_m.x > 0.0f ? 0.0f : 180.0f), [&] {
    mesh.paint(sheet);
    if (detail == Detail::coarse) return upright(0.04f, -0.25f, 0.25f);
    upright(0.024f, -0.21f, 0.255f);
    mesh.paint({.albedo = {0.02f, 0.08f, 0.45f}, .roughness = 0.4f});
    upright(0.024f, -0.255f, -0.21f);
    mesh.paint(finishes::plastic).box({-0.04f, -0.265f, -0.065f}, {0.02f, 0.265f, 0.063f});
    if (detail == Detail::fine) {
      return add_inscription(mesh, finishes::gap, plate_text(serial), {0.028f, 0.022f, 0}, 0.0f, {0.43f, 0.08f});
    }
    // Too small to read: the text is a grey band.
    mesh.paint(sheet).shade(0.4f);
    mesh.face({{0.03f, -0.18f, -0.03f}, {0.03f, 0.22f, -0.03f}, {0.03f, 0.22f, 0.03f}, {0.03f, -0.18f, 0.03f}});
    mesh.shade(1.0f);
  });
}

}  // namespace everstreet
