#include "app/doctor/test_card.hpp"

#include "scene/art/kit/mesh_builder.hpp"
#include "scene/types/material_maps.hpp"
#include "scene/types/view_capture.hpp"

namespace everstreet {
namespace {

enum CardModel : uint { house, lamp_post, bush, car, walker };

/// Its front faces +x.
Model card_house() {
  MeshBuilder builder;
  builder.paint({.albedo = {0.45f, 0.22f, 0.15f}, .surface = Surface::brick}).box({-8, -8, 0}, {0, 8, 9});
  builder.paint({.albedo = vec3(0.03f), .roughness = 0.05f, .finish = Finish::window});
  builder.panel({{{0.05f, -7, 1}, {0.05f, 7, 1}, {0.05f, 7, 5}, {0.05f, -7, 5}}}, {0, 0}, {5, 2});
  return {.lods = {{builder.finish()}}};
}

Model card_lamp_post() {
  MeshBuilder builder;
  builder.paint({.albedo = vec3(0.5f), .roughness = 0.4f, .metallic = 1.0f}).rod({0, 0, 0}, {0, 0, 4}, 0.12f, 8);
  builder.paint({.lamp = Lamp::street}).ellipsoid({0.4f, 0, 4.2f}, vec3(0.35f), 8);
  return {.lods = {{builder.finish()}},
          .lights = {{.lamp = Lamp::street, .position_m = {0.4f, 0, 3.8f}, .intensity_cd = 900.0f}}};
}

/// A card whose squares are leaves and holes by turns.
Model card_bush(bool with_maps) {
  constexpr int side = 4;
  const auto leaves = std::make_shared<Texture>(Texture{side, side});
  for (int texel = 0; texel < side * side; ++texel) {
    const bool is_hole = (texel % side + texel / side) % 3 == 0;
    leaves->rgba.insert(leaves->rgba.end(), {70, 140, 40, static_cast<std::uint8_t>(is_hole ? 0 : 255)});
  }
  Material material{.finish = Finish::foliage, .texture = leaves, .cutout = true};
  if (with_maps) {
    material.maps = std::make_shared<MaterialMaps>(
        MaterialMaps{.color_wraps = {Wrap::mirror, Wrap::clamp},
                     .normal_map = std::make_shared<Texture>(Texture{1, 1, {128, 128, 255, 255}}),
                     .emission = vec3(1.0f),
                     .emission_map = std::make_shared<Texture>(Texture{1, 1, {0, 0, 0, 255}})});
  }
  MeshBuilder builder;
  builder.paint(material).panel({{{0, -1.5f, 0}, {0, 1.5f, 0}, {0, 1.5f, 3}, {0, -1.5f, 3}}}, vec2(0.15f), vec2(0.85f));
  return {.lods = {{builder.finish()}}};
}

Model card_car() {
  constexpr float wheel_m = 0.4f;
  MeshBuilder builder;
  builder.paint({.albedo = {0.05f, 0.12f, 0.5f}, .roughness = 0.35f, .finish = Finish::clear_coat});
  builder.ellipsoid({0, 0, 0.9f}, {2.1f, 0.9f, 0.6f}, 12);
  builder.paint({.lamp = Lamp::head}).box({1.9f, -0.4f, 0.8f}, {2.1f, 0.4f, 1.0f});
  builder.bind(1).paint({.albedo = vec3(0.03f)}).box({0.9f, -1, 0}, {0.9f + 2 * wheel_m, 1, 2 * wheel_m});
  return {.lods = {{builder.finish()}},
          .wheels = {{{0.9f + wheel_m, 0, wheel_m}, wheel_m, true}},
          .lights = {{Lamp::head, {2.1f, 0, 0.9f}, glm::normalize(vec3(1, 0, -0.1f)), vec3(1.0f), 3000.0f, 40.0f}}};
}

/// It waves an arm.
Model card_walker() {
  constexpr vec3 shoulder_m(0, 0.25f, 1.5f);
  MeshBuilder builder;
  builder.paint({.albedo = {0.7f, 0.5f, 0.05f}}).box({-0.15f, -0.25f, 0}, {0.15f, 0.25f, 1.8f});
  builder.bind(1).box({-0.1f, 0.25f, 0.6f}, {0.1f, 0.45f, 1.5f});
  const glm::mat4x3 still(1.0f);
  const glm::mat4x3 raised(moved(shoulder_m) * turned({1, 0, 0}, 90.0f) * moved(-shoulder_m));
  std::vector<Landmark> landmarks(keypoint_count, {{0, 0, 1.7f}, 0, 0.3f});
  landmarks[keypoint_count / 2] = {{0, 0.35f, 0.7f}, 1, 0.3f};
  return {.lods = {{builder.finish()}},
          .clips = {{1, 0.0f, {still, still}}, {2, 1.0f, {still, still, still, raised}}},
          .landmarks = landmarks};
}

PoseRecord standing(CardModel model, std::uint64_t id, vec2 place_m, float yaw_deg) {
  const PoseInstant pose{.position_m = vec3(place_m, 0.0f), .yaw_rad = math::radians(yaw_deg)};
  return {.id = split_id(id), .model = model, .scale = vec3(1.0f), .has_next = 1, .now = pose, .next = pose};
}

Chunk card_street() {
  MeshBuilder ground;
  const auto lay = [&](const Material& material, float right_m, float left_m) {
    ground.paint(material).panel({{{-5, right_m, 0}, {400, right_m, 0}, {400, left_m, 0}, {-5, left_m, 0}}},
                                 {-5, right_m}, {400, left_m});
  };
  const Material paving{.albedo = vec3(0.35f), .surface = Surface::concrete, .label = ClassId::sidewalk};
  const Material asphalt{
      .albedo = vec3(0.12f), .surface = Surface::asphalt, .finish = Finish::road, .label = ClassId::road};
  lay(paving, -60.0f, -4.0f);
  lay(asphalt, -4.0f, 1.0f);
  lay({.albedo = vec3(0.7f), .finish = Finish::road_paint, .label = ClassId::road_marking}, 1.0f, 1.3f);
  lay(asphalt, 1.3f, 5.0f);
  lay(paving, 5.0f, 60.0f);
  return {.ground = ground.finish(),
          .objects = {standing(house, 2, {15, 8}, -90), standing(house, 4, {40, -9}, 140),
                      standing(lamp_post, 6, {10, -4.3f}, 90), standing(bush, 8, {9, -6.5f}, 160)}};
}

}  // namespace

TestCard::TestCard(bool with_maps)
    : street(std::make_shared<Chunk>(card_street())),
      agents{standing(car, 5, {8, 2.5f}, 200), standing(walker, 9, {5, -1.5f}, 170), standing(walker, 13, {13, 4}, 0)} {
  catalogue.add(ClassId::building, "house", 1.0f, {card_house()});
  catalogue.add(ClassId::streetlamp, "post", 1.0f, {card_lamp_post()});
  catalogue.add(ClassId::tree, "bush", 1.0f, {card_bush(with_maps)});
  catalogue.add(ClassId::car, "car", 1.0f, {card_car()});
  catalogue.add(ClassId::person, "walker", 1.0f, {card_walker()});
  for (PoseRecord& agent : agents) {
    agent.clip = static_cast<uint>(ClipId::move);
    agent.now.clip_weight = 1.0f;
    agent.now.clip_phase = 0.4f;
    agent.now.rolled_m = 0.3f;
    agent.next = agent.now;
    agent.next.clip_phase = 0.5f;
    agent.next.position_m.x -= 0.3f;
  }
}

FrameScene TestCard::scene(const Appearance& appearance, ivec2 size) const {
  const double focal_px = 0.5 * size.x;
  const Lens lens{size.x, size.y, focal_px, focal_px, 0.5 * (size.x - 1), 0.5 * (size.y - 1)};
  // It looks along +x.
  const auto camera_at = [](double x_m) { return affine(dmat3(0, -1, 0, 0, 0, -1, 1, 0, 0), dvec3(x_m, 0.0, 1.6)); };
  View view{lens, camera_at(0.0), NextView{lens, camera_at(0.2)}};
  view.velocity_mps.x = 10.0f;
  return {.appearance = appearance, .chunks = {street}, .views = {view}};
}

}  // namespace everstreet
