#include "scene/art/vehicles/parts.hpp"

#include <meshoptimizer.h>

#include <algorithm>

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
  if (gear.rims == Rims::flanged) {
    return mesh.paint(finishes::dark_alloy)
        .lathe({{0, -width}, {1, -width}, {1, 0}, {0, 0}}, detail == Detail::coarse ? 4 : 12);
  }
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
    for (const float x_m : {gear.front_axle_m, wheels.back().center_m.x}) {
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
    add_wheel(mesh, gear, 2.0f * (gear.outer_y_m - std::fabs(wheel.center_m.y)) / wheel.radius_m,
              index < 4 ? detail : std::max(detail, Detail::medium));
  }
}

/// At night the lamps are all that shows of a distant vehicle. Nearer, its indicators show too.
void add_far_lamps(MeshBuilder& mesh, const LampPlaces& lamps, Detail detail) {
  const auto lens = [&](const Material& material, vec3 center_m, float size_m) {
    const float half_m = center_m.x > 0.0f ? size_m : -size_m;
    mesh.paint(material).face({center_m + vec3(0, -half_m, 0.47f * size_m), center_m - vec3(0, 0, 0.82f * size_m),
                               center_m + vec3(0, half_m, 0.47f * size_m)});
  };
  if (detail == Detail::speck) {
    lens(finishes::head_lamp, lamps.head_m, 0.17f);
    lens(finishes::tail_lamp, lamps.tail_m, 0.17f);
    return;
  }
  mesh.shade(0.4f);
  for (const vec3 lamp_m : {lamps.head_m, lamps.tail_m}) lens(indicator(mesh), lamp_m + vec3(0, 0.08f, 0), 0.07f);
  mesh.shade(1.0f);
}

/// Tells the shader where each pane lies in the cabin. From afar none is seen into.
void glaze(Mesh& mesh, const VehiclePlan& plan, Detail detail) {
  if (detail > Detail::medium) {
    std::ranges::replace(mesh.materials, finishes::pane, finishes::dark_glass);
    return;
  }
  Cabin cabin = plan.cabin;
  cabin.head_m *= plan.scale;
  for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
    Vertex& vertex = mesh.vertices[mesh.indices[corner]];
    if (mesh.materials[vertex.material].finish != Finish::window) continue;
    const float triangle_m = mesh.vertices[mesh.indices[corner - corner % 3]].position_m.z;
    const float floor_m = triangle_m > plan.cabin.head_m.z + 0.6f * plan.upper_deck_m ? plan.upper_deck_m : 0.0f;
    vertex.uv = cabin.uv_at(plan.scale * (vertex.position_m - vec3(0, 0, floor_m)));
  }
}

/// Spray from the road soils what is low, and what faces back.
void soil(Mesh& mesh, float dirt) {
  constexpr float reach_m = 1.3f;
  for (Vertex& vertex : mesh.vertices) {
    const Material& material = mesh.materials[vertex.material];
    const vec3 place_m = vertex.position_m;
    const float lowness = 1.0f - glm::smoothstep(0.0f, reach_m, place_m.z);
    vertex.shade *= 1.0f - dirt * (0.08f + 0.45f * lowness + 0.2f * math::max(0.0f, -vertex.normal.x));
    if (material.finish == Finish::clear_coat && material.surface != Surface::smooth)
      vertex.uv = {place_m.x + place_m.y, place_m.z + 0.5f * place_m.y};
  }
}

/// Scales a whole model, and puts its origin under its middle.
void fit_model(Model& model, float scale) {
  const vec3 middle_m(model.lods.front().mesh.bounds().center().x, 0, 0);
  for (Lod& lod : model.lods) {
    for (Vertex& vertex : lod.mesh.vertices) vertex.position_m = scale * (vertex.position_m - middle_m);
  }
  for (Wheel& wheel : model.wheels)
    wheel = {scale * (wheel.center_m - middle_m), scale * wheel.radius_m, wheel.steered};
  for (LightSource& light : model.lights) light.position_m = scale * (light.position_m - middle_m);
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

}  // namespace

Model assemble_vehicle(const VehiclePlan& plan, const std::function<void(MeshBuilder&, Detail)>& body) {
  const RunningGear& gear = plan.gear;
  Model model;
  const auto add_axle = [&](float x_m, float width_m, bool is_steered) {
    for (const float side : {1.0f, -1.0f}) {
      model.wheels.push_back(
          {{x_m, side * (gear.outer_y_m - 0.5f * width_m), gear.radius_m}, gear.radius_m, is_steered});
    }
  };
  add_axle(gear.front_axle_m, gear.front_width_m, gear.is_steered);
  add_axle(gear.rear_axle_m, gear.rear_width_m, false);
  for (const float x_m : gear.more_axles_m) add_axle(x_m, gear.rear_width_m, false);
  for (const vec3 side : {vec3(1, 1, 1), vec3(1, -1, 1)})
    add_lights(model, {plan.lamps.head_m * side, plan.lamps.tail_m * side});
  for (const Detail detail : {Detail::fine, Detail::medium, Detail::coarse, Detail::speck}) {
    MeshBuilder mesh;
    body(mesh, detail);
    if (detail >= Detail::coarse) mesh.both_sides([&] { add_far_lamps(mesh, plan.lamps, detail); });
    add_wheels(mesh, gear, model.wheels, detail);
    glaze(mesh.mesh(), plan, detail);
    model.lods.push_back(finish_lod(mesh, detail, plan.dirt));
  }
  fit_model(model, plan.scale);
  return model;
}

Lod finish_lod(MeshBuilder& mesh, Detail detail, float dirt) {
  constexpr std::array<float, 4> errors_m{0.0f, 0.03f, 0.09f, 0.28f};
  darken_cavities(mesh.mesh());
  soil(mesh.mesh(), dirt);
  share_vertices(mesh.mesh());
  return {mesh.finish(), errors_m.at(static_cast<std::size_t>(detail))};
}

void add_lights(Model& model, const LampPlaces& lamps) {
  model.lights.push_back(
      {Lamp::head, lamps.head_m, glm::normalize(vec3(1, 0, -0.12f)), {1.0f, 0.95f, 0.85f}, 6000.0f, 30.0f});
  model.lights.push_back({Lamp::tail, lamps.tail_m, {-1, 0, 0}, {1.0f, 0.04f, 0.02f}, 8.0f, 80.0f});
}

bool on_right_side(const MeshBuilder& mesh) { return mesh.placement()[1].y < 0.0f; }

Material indicator(const MeshBuilder& mesh) {
  Material lens = finishes::amber_lens;
  lens.lamp = on_right_side(mesh) ? Lamp::turn_right : Lamp::turn_left;
  return lens;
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

void add_roof_pod(MeshBuilder& mesh, vec3 foot_m, vec3 size_m, Detail detail) {
  mesh.within(moved(foot_m + vec3(0, 0, 0.5f * size_m.z)) * turned({0, 1, 0}, -90.0f), [&] {
    add_pillow(mesh, {}, {size_m.z, size_m.y, size_m.x}, detail);
  });
}

void add_mirror(MeshBuilder& mesh, const Material& housing, vec3 center_m, vec3 size_m, Detail detail) {
  add_pillow(mesh.paint(housing), center_m, size_m, detail);
  const auto corner = [&](float y, float z) { return center_m + size_m * vec3(-0.5f, y, z) - vec3(0.004f, 0, 0); };
  mesh.paint(finishes::lamp_housing);
  mesh.face({corner(0.41f, -0.38f), corner(-0.41f, -0.38f), corner(-0.41f, 0.38f), corner(0.41f, 0.38f)});
}

void add_light_bar(MeshBuilder& mesh, vec3 foot_m, float width_m, WorldRegion region, Detail detail) {
  if (detail == Detail::speck) return;
  const Material red{.albedo = {0.55f, 0.02f, 0.02f}, .roughness = 0.3f, .finish = Finish::clear_coat};
  mesh.paint(finishes::clear_lens)
      .box(foot_m - vec3(0.1f, 0.2f * width_m, 0.04f), foot_m + vec3(0.1f, 0.2f * width_m, 0.1f));
  for (const float side : {1.0f, -1.0f}) {
    const bool is_red = region == WorldRegion::japan || (region == WorldRegion::north_america && side > 0.0f);
    add_pillow(mesh.paint(is_red ? red : finishes::blue_lens), foot_m + vec3(0, 0.33f * side * width_m, 0.045f),
               {0.26f, 0.34f * width_m, 0.15f}, detail);
  }
}

void add_ladder(MeshBuilder& mesh, vec3 corner_m, vec2 size_m, Detail detail) {
  constexpr float rung_m = 0.3f;
  mesh.paint(finishes::aluminium);
  for (const float aside_m : {0.0f, size_m.y})
    mesh.box(corner_m - vec3(size_m.x, aside_m + 0.015f, 0), corner_m + vec3(0, 0.015f - aside_m, 0.07f));
  const int rungs = detail == Detail::fine ? static_cast<int>(size_m.x / rung_m) : 0;
  for (int rung = 0; rung < rungs; ++rung) {
    const vec3 end_m = corner_m + vec3(-rung_m * (0.5f + rung), 0, 0.035f);
    mesh.rod(end_m, end_m - vec3(0, size_m.y, 0), 0.018f, 3);
  }
}

}  // namespace everstreet
