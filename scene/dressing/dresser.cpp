#include "scene/dressing/dresser.hpp"

#include <algorithm>

#include "scene/art/ground/ground_styles.hpp"
#include "scene/art/ground/seasons.hpp"
#include "scene/dressing/ground/drape.hpp"
#include "scene/dressing/signs.hpp"
#include "scene/dressing/site.hpp"

namespace everstreet {
namespace {

/// From the survey's axes to the world's.
void turn(Dressing& dressing, const LinePlace& axes) {
  const auto turned = [&](vec3 own) { return vec3(axes.turned(vec2(own)), own.z); };
  for (Mesh* mesh : {&dressing.bulk, &dressing.detail}) turn_mesh(*mesh, axes.direction);
  const float turn_rad = yaw_of(axes.direction);
  for (PoseRecord& object : dressing.objects) {
    object.now.position_m = turned(object.now.position_m);
    object.now.yaw_rad = math::wrap_angle(object.now.yaw_rad + turn_rad);
    object.next = object.now;
  }
}

}  // namespace

Dressing dress(const Survey& survey, const Groundwork& groundwork, std::span<const Plot> lots_about,
               const Picker& picker, const DressingOrder& order) {
  const SitePart whole{order.serial, order.stretch};
  Site site{survey, picker.in(survey.place), order, whole};
  cover_ground(site, groundwork);
  order.land != nullptr ? lay_open_land(site) : close_off_tile(site);
  raise_gantries(site);
  Dressing dressing{.origin_m = dvec3(order.axes.at(survey.parcel.origin_m), 0.0), .heads = raise_signals(site)};
  raise_rule_signs(site);
  for (const Stretch& stretch : survey.stretches) {
    site.part = {order.serial + stretch.key, order.stretch + stretch.district, stretch.from_tiles, stretch.tiles};
    site.picker = picker.in(stretch.place);
    if (!stretch.runs.empty()) furnish_kerbs(site, stretch.runs);
    if (!stretch.lots.empty()) fill_lots(site, stretch.lots);
  }
  site.part = {order.serial + survey.parcel.key};
  site.picker = picker.in(survey.place);
  plant_yards(site, lots_about);

  dressing.bulk = site.bulk.finish();
  dressing.detail = site.detail.finish();
  dressing.objects = std::move(site.objects);
  dressing.models = std::move(site.models);
  dressing.raised = std::move(site.raised);
  for (Mesh* mesh : {&dressing.bulk, &dressing.detail}) drape(*mesh, *order.relief, survey.parcel.origin_m);
  append_mesh(dressing.bulk, site.steps.mesh());
  fade(dressing.bulk, picker.season());
  turn(dressing, order.axes);
  return dressing;
}

void append_mesh(Mesh& mesh, const Mesh& added) {
  std::vector<std::uint16_t> places;
  for (const Material& material : added.materials) {
    places.push_back(std::ranges::find(mesh.materials, material) - mesh.materials.begin());
    if (places.back() == mesh.materials.size()) mesh.materials.push_back(material);
  }
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const Vertex& vertex : added.vertices) mesh.vertices.emplace_back(vertex).material = places[vertex.material];
  for (const std::uint32_t index : added.indices) mesh.indices.push_back(first + index);
}

dvec3 plain_origin_m(dvec3 position_m) {
  constexpr double step_m = 1024.0;
  return {step_m * glm::floor(dvec2(position_m) / step_m + 0.5), 0.0};
}

Chunk dress_plain(dvec3 origin_m, Season season, const Relief& relief) {
  constexpr int squares = 4;
  constexpr float square_m = 2048.0f;
  // It follows the relief only roughly, and so keeps farther below it.
  constexpr double tolerance_m = 0.3;
  const float height_m = -0.05f - (relief.is_zero() ? 0.0f : static_cast<float>(2 * tolerance_m));
  MeshBuilder ground;
  ground.paint(ground_material(ClassId::terrain, "urban"));
  for (int row = -squares; row < squares; ++row) {
    for (int column = -squares; column < squares; ++column) {
      const auto corner = [&](int right, int up) { return vec3(square_m * vec2(column + right, row + up), height_m); };
      ground.face({corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
    }
  }
  const auto grid = relief.grid ? std::make_shared<GroundGrid>(relief.grid->underside()) : nullptr;
  drape(ground.mesh(), {relief.along_x.coarse(tolerance_m), relief.along_y.coarse(tolerance_m), grid}, origin_m);
  fade(ground.mesh(), season);
  return {origin_m, ground.finish()};
}

}  // namespace everstreet
