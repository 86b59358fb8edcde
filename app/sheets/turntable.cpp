#include "app/sheets/turntable.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "gl/renderer.hpp"
#include "scene/art/kit/mesh_builder.hpp"

namespace everstreet {
namespace {

std::shared_ptr<const Chunk> turntable_ground() {
  constexpr float half_side_m = 2000.0f;
  MeshBuilder ground;
  ground.paint({.albedo = vec3(0.17f), .surface = Surface::concrete, .label = ClassId::road});
  ground.face({{-half_side_m, -half_side_m, 0},
               {half_side_m, -half_side_m, 0},
               {half_side_m, half_side_m, 0},
               {-half_side_m, half_side_m, 0}});
  return std::make_shared<Chunk>(Chunk{.ground = ground.finish()});
}

/// The same models, each with the one LOD to show.
Catalogue with_one_lod(const Catalogue& catalogue, int lod) {
  Catalogue shown;
  for (Model model : catalogue.models()) {
    model.lods = {model.lods[std::min<std::size_t>(lod, model.lods.size() - 1)]};
    shown.add(model.class_id, model.style, 1.0f, {model});
  }
  return shown;
}

/// The model turns under a fixed camera and sun. The camera looks west, with the morning sun behind its left.
constexpr double camera_bearing_rad = 0.2;

PoseRecord turntable_pose(const Model& model, uint index, int side, const TurntableSettings& settings) {
  PoseRecord pose{
      .id = {1, 0}, .model = index, .appearance = 977 * index + 31337 * settings.colors, .scale = vec3(1.0f)};
  pose.lamps = lamp_bit(Lamp::signal_red);
  pose.now.yaw_rad = static_cast<float>(camera_bearing_rad) - math::radians(settings.sides_deg[side]);
  const vec2 middle_m(model.bounds.center());
  const vec2 forward = direction_of(pose.now.yaw_rad);
  // A signal head or a sign hangs from its origin, and must not sink into the ground.
  const float lift_m = model.bounds.low.z < -0.2f * model.bounds.size().z ? -model.bounds.low.z : 0.0f;
  pose.now.position_m = vec3(-middle_m.x * forward - middle_m.y * left_of(forward), lift_m);
  if (settings.phase) {
    pose.clip = static_cast<uint>(ClipId::move);
    pose.now.clip_weight = 1.0f;
    pose.now.clip_phase = glm::fract(*settings.phase + settings.phase_step * static_cast<float>(side));
  }
  return pose;
}

View turntable_view(const Model& model, const PoseRecord& pose, const TurntableSettings& settings) {
  const dvec2 size(settings.tile_size);
  const double focal_px = 1.5 * std::max(size.x, size.y);
  const dvec3 model_m(model.bounds.size());
  const double across_m = glm::length(dvec2(model_m));
  const double elevation_rad = math::radians(double{settings.elevation_deg});
  const double tall_m = model_m.z * math::cos(elevation_rad) + across_m * std::abs(math::sin(elevation_rad));
  const double distance_m = 1.08 * focal_px * std::max(across_m / size.x, tall_m / size.y) + 0.12 * across_m;

  const dmat3 body = attitude(camera_bearing_rad + math::pi_double, -elevation_rad, 0.0);
  const dvec3 target_m{0.0, 0.0, pose.now.position_m.z + settings.look_at_m.value_or(model.bounds.center().z)};
  const double zoomed_px = focal_px * settings.zoom;
  return {{settings.tile_size.x, settings.tile_size.y, zoomed_px, zoomed_px, 0.5 * size.x - 0.5, 0.5 * size.y - 0.5},
          affine(dmat3(-body[1], -body[2], body[0]), target_m - distance_m * body[0])};
}

}  // namespace

RgbImage turntable_sheet(const Catalogue& catalogue, const ClassTable& classes, const TurntableSettings& settings) {
  const Catalogue shown = with_one_lod(catalogue, settings.lod);
  const int sides = static_cast<int>(settings.sides_deg.size());
  const int tiles = sides * static_cast<int>(shown.models().size());
  const ivec2 tile = settings.tile_size;
  const int fitting = std::max(1, 1600 / tile.x);
  const int columns = std::min(tiles, settings.columns > 0 ? settings.columns
                                      : fitting < sides    ? fitting
                                                           : fitting / sides * sides);
  const int rows = (tiles + columns - 1) / columns;
  constexpr std::int64_t most_pixels = 200'000'000;
  if (std::int64_t{columns} * rows * tile.x * tile.y > most_pixels) {
    throw InputError("the sheet would have over 200 million pixels; ask for fewer models or sides, or smaller tiles");
  }
  RgbImage sheet(columns * tile.x, rows * tile.y);

  const gl::Context context(settings.context);
  gl::Renderer renderer(
      shown, classes,
      {.quality = settings.quality, .outputs = {Output::rgb}, .view_sizes = {tile}, .pose_capacity = 1});
  FrameScene scene{.appearance = {.light = settings.light}, .chunks = {turntable_ground()}};
  for (int index = 0; index < tiles; ++index) {
    const Model& model = shown.models()[index / sides];
    const PoseRecord pose = turntable_pose(model, index / sides, index % sides, settings);
    scene.views = {turntable_view(model, pose, settings)};
    renderer.upload_poses({&pose, 1});
    renderer.draw(scene);
    const std::vector<std::byte> packed = renderer.read_packed();
    RgbImage picture(tile.x, tile.y, renderer.unpack(packed, scene.origin_m)[0].rgb);
    if (index % sides == 0) picture.caption(fmt::format("{} {}", classes[model.class_id].name, model.style), 0, 0);
    sheet.paste(picture, index % columns * tile.x, index / columns * tile.y);
  }
  return sheet;
}

}  // namespace everstreet
