#include "scene/dressing/road_parts.hpp"

namespace everstreet {
namespace {

Material cast_iron(float albedo) {
  return {.albedo = albedo * vec3(1.0f, 0.92f, 0.85f),
          .roughness = 0.6f,
          .metallic = 0.3f,
          .surface = Surface::worn_metal,
          .label = ClassId::road};
}

}  // namespace

Material white_paint() {
  return {.albedo = vec3(0.68f, 0.67f, 0.63f),
          .roughness = 0.7f,
          .surface = Surface::asphalt,
          .finish = Finish::road_paint,
          .label = ClassId::road_marking};
}

Material kerb_stone() { return {.albedo = srgb(0x9d9b95), .surface = Surface::kerb_stone, .label = ClassId::sidewalk}; }

Material bare_soil() {
  return {.albedo = srgb(0x6c6350), .roughness = 1.0f, .surface = Surface::soil, .label = ClassId::terrain};
}

Material bare_concrete(ClassId label) {
  return {.albedo = srgb(0x8f8c85), .roughness = 0.9f, .surface = Surface::concrete, .label = label};
}

Material leafy_mass() {
  return {.albedo = srgb(0x3f562b), .roughness = 0.9f, .surface = Surface::hedge, .label = ClassId::vegetation};
}

void ruffle(Mesh& hedge, const LinePlace& place) {
  for (Vertex& vertex : hedge.vertices) {
    const dvec2 at_m = place.at(dvec2(vertex.position_m));
    const auto wave = [&](double per_m) {
      return math::sin(per_m * at_m.x + 1.7) + math::sin(0.9 * per_m * at_m.y + 0.6 * per_m * at_m.x);
    };
    const auto swell = static_cast<float>(0.08 * wave(0.21) + 0.06 * wave(1.3));
    vertex.position_m.z *= 1.0f + swell;
    vertex.shade *= math::clamp(0.5f + 0.22f * vertex.position_m.z + swell, 0.4f, 1.0f);
  }
}

void add_plate(MeshBuilder& ground, const Station& station, vec2 ahead_m, vec2 right_m, float height_m) {
  const auto corner = [&](int end, int side) {
    return vec3(station.beside(right_m[side]) + ahead_m[end] * station.direction, height_m);
  };
  ground.face({corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)});
}

void add_manhole(MeshBuilder& ground, vec2 center_m) {
  constexpr int sides = 14;
  ground.within(moved(vec3(center_m, 0.0f)), [&] {
    ground.paint(cast_iron(0.13f)).lathe({{0.40f, 0.003f}, {0.34f, 0.003f}}, sides);
    ground.paint(cast_iron(0.02f)).lathe({{0.34f, 0.003f}, {0.32f, 0.003f}}, sides);
    ground.paint(cast_iron(0.065f)).lathe({{0.32f, 0.003f}, {0.0f, 0.003f}}, sides);
  });
}

void add_drain(MeshBuilder& ground, const Station& station, float right_m) {
  constexpr int slots = 5;
  constexpr float slot_m = 0.05f;
  const auto plate = [&](float from_m, float to_m, float half_m, float height_m) {
    add_plate(ground, station, {from_m, to_m}, {right_m - half_m, right_m + half_m}, height_m);
  };
  ground.paint(cast_iron(0.08f));
  plate(0.0f, (2 * slots + 1) * slot_m, 0.2f, 0.003f);
  ground.paint(cast_iron(0.008f));
  for (int slot = 0; slot < slots; ++slot) plate(slot_m * (2 * slot + 1), slot_m * (2 * slot + 2), 0.15f, 0.006f);
}

}  // namespace everstreet
