#include "tests/gl/studio.hpp"

#include "scene/art/kit/mesh_builder.hpp"

namespace everstreet::gl {
namespace {

Mesh block(vec3 size_m, const Material& material = {.albedo = vec3(0.4f)}) {
  MeshBuilder builder;
  builder.paint(material).box(size_m * vec3(-0.5f, -0.5f, 0.0f), size_m * vec3(0.5f, 0.5f, 1.0f));
  return builder.finish();
}

Mesh window_wall() {
  MeshBuilder builder;
  builder.paint({.albedo = vec3(0.03f), .roughness = 0.05f, .finish = Finish::window});
  builder.panel({{{0, -6, 0}, {0, 6, 0}, {0, 6, 6}, {0, -6, 6}}}, {0.0f, 0.0f}, {8.0f, 4.0f});
  return builder.finish();
}

Model cart_model() {
  MeshBuilder builder;
  builder.paint({}).box({-2, -1, 1}, {2, 1, 2});
  builder.bind(1).box({2.0f, -0.1f, 0.0f}, {3.0f, 0.1f, 1.0f});
  return {.lods = {{builder.finish()}}, .wheels = {{{2.5f, 0.0f, 0.5f}, 0.5f, true}}};
}

Model signaller_model() {
  const vec3 shoulder_m{0.0f, 0.0f, 1.5f};
  MeshBuilder builder;
  builder.paint({}).box({-0.1f, -0.2f, 0.0f}, {0.1f, 0.2f, 2.0f});
  builder.bind(1).box({-0.05f, -0.05f, 0.5f}, {0.05f, 0.05f, 1.5f});
  const glm::mat4x3 still(1.0f);
  const glm::mat4x3 raised(moved(shoulder_m) * turned({1, 0, 0}, 90.0f) * moved(-shoulder_m));
  std::vector<Landmark> landmarks(keypoint_count, {{0.0f, 0.0f, 1.8f}, 0, 0.15f});
  landmarks[1] = {{0.1f, 0.0f, 1.8f}, 0, 0.05f};
  landmarks[2] = {{0.0f, 0.0f, 0.55f}, 1, 0.15f};
  return {.lods = {{builder.finish()}},
          .clips = {{1, 0.0f, {still, still}}, {2, 1.0f, {still, still, still, raised}}},
          .landmarks = landmarks};
}

Model half_card_model() {
  Texture texture{8, 8, std::vector<std::uint8_t>(8 * 8 * 4, 0)};
  std::fill_n(texture.rgba.begin(), 8 * 4 * 4, 255);
  MeshBuilder builder;
  builder.paint({.texture = std::make_shared<Texture>(texture), .cutout = true});
  builder.panel({{{0, -1, 0}, {0, 1, 0}, {0, 1, 2}, {0, -1, 2}}}, {0.02f, 0.02f}, {0.98f, 0.98f});
  return {.lods = {{builder.finish()}}};
}

Catalogue studio_catalogue() {
  Catalogue catalogue;
  const auto add = [&](ClassId class_id, Model model) { catalogue.add(class_id, "prop", 1.0f, {std::move(model)}); };
  add(ClassId::car,
      {.lods = {{block({4, 2, 1.5f}, {.albedo = {0.6f, 0.1f, 0.1f}, .roughness = 0.3f, .metallic = 0.8f})}}});
  add(ClassId::building, {.lods = {{block(vec3(1.0f))}}});
  add(ClassId::fence, {.lods = {{block(vec3(1.0f), {.albedo = vec3(0.0f), .metallic = 1.0f})}}});
  add(ClassId::car, cart_model());
  add(ClassId::person, signaller_model());
  add(ClassId::tree, half_card_model());
  add(ClassId::truck, {.lods = {{block({1, 4, 2})}, {block({1, 4, 1}), 0.25f}}});
  add(ClassId::traffic_light,
      {.lods = {{block(vec3(1.0f), {.albedo = {0.8f, 0.03f, 0.02f}, .lamp = Lamp::signal_red})}}});
  add(ClassId::streetlamp, {.lods = {{block({0.1f, 0.1f, 5.0f})}},
                            .lights = {{.lamp = Lamp::street, .position_m = {0, 0, 5}, .intensity_cd = 2000.0f}}});
  add(ClassId::car,
      {.lods = {{block({4, 2, 1.5f}, {.albedo = vec3(0.5f), .lamp = Lamp::head})}},
       .lights = {{Lamp::head, {2, 0, 0.7f}, glm::normalize(vec3(1, 0, -0.1f)), vec3(1.0f), 9000.0f, 40.0f}}});
  add(ClassId::building, {.lods = {{window_wall()}}});
  return catalogue;
}

}  // namespace

PoseRecord placed(Prop prop, std::uint64_t id, vec3 position_m, vec3 scale, float yaw_rad) {
  return {.id = split_id(id), .model = prop, .scale = scale, .now = {.position_m = position_m, .yaw_rad = yaw_rad}};
}

Chunk ground_chunk(const Material& material) {
  MeshBuilder builder;
  builder.paint(material).face({{-400, -400, 0}, {400, -400, 0}, {400, 400, 0}, {-400, 400, 0}});
  return {.ground = builder.finish()};
}

View studio_view(const Lens& lens, dvec3 position_m, dvec3 attitude_deg) {
  const dvec3 angles_rad = attitude_deg * math::radians(1.0);
  const dmat3 body = attitude(angles_rad.x, angles_rad.y, angles_rad.z);
  return {lens, affine(dmat3(-body[1], -body[2], body[0]), position_m)};
}

RenderSettings label_settings() {
  return {.outputs = {Output::semantic, Output::instance, Output::depth, Output::normal, Output::occlusion},
          .view_sizes = {{studio_lens.width, studio_lens.height}},
          .pose_capacity = 64,
          .limits = {.chunks = 8,
                     .still_objects = 64,
                     .chunk_vertices = 4096,
                     .chunk_materials = 16,
                     .chunk_textures = 1,
                     .posed_vertices = 4096,
                     .seen_objects = 128}};
}

RenderSettings color_settings(Quality quality) {
  RenderSettings settings = label_settings();
  settings.outputs = {Output::rgb, Output::semantic, Output::instance, Output::depth, Output::normal};
  settings.quality = quality;
  return settings;
}

Studio::Studio(const RenderSettings& settings)
    : scene{.chunks = {std::make_shared<Chunk>(ground_chunk())}, .views = {studio_view()}},
      catalogue_(studio_catalogue()),
      renderer_(catalogue_, ClassTable(), settings) {}

Picture Studio::shoot(const std::vector<PoseRecord>& agents) {
  context_.make_current();
  renderer_.upload_poses(agents);
  renderer_.draw(scene);
  Picture picture;
  picture.bytes = renderer_.read_packed();
  picture.views = renderer_.unpack(picture.bytes, scene.origin_m);
  renderer_.unpack(picture.bytes, scene.origin_m, picture.sweeps);
  return picture;
}

}  // namespace everstreet::gl
