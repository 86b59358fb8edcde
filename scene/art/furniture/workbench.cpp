#include "scene/art/furniture/workbench.hpp"

#include "scene/art/kit/lettering.hpp"

namespace everstreet {
namespace {

constexpr std::array<float, 3> furniture_errors_m{0.0f, 0.035f, 0.12f};

}  // namespace

int Workbench::sides(int finest) const {
  if (fine()) return finest;
  return far() ? math::max(finest > 6 ? 4 : 3, finest / 3) : math::max(4, (finest + 2) / 2);
}

void Workbench::spindle(std::initializer_list<vec2> outline_m, int finest_sides) {
  if (fine()) return lathe(outline_m, finest_sides);
  lathe(thinned(outline_m, far() ? 0.045f : 0.012f), sides(finest_sides));
}

void Workbench::pipe(std::initializer_list<vec3> path_m, float radius_m) {
  std::vector<TubePoint> path;
  for (const vec3 point : path_m) path.push_back({point, radius_m});
  tube(path, sides(6));
}

void Workbench::patch(float x_m, std::initializer_list<vec2> corners_m) {
  std::vector<vec3> corners;
  for (const vec2 corner : corners_m) corners.emplace_back(x_m, corner);
  face(corners);
}

void Workbench::rectangle(float x_m, vec2 low_m, vec2 high_m) {
  patch(x_m, {low_m, {high_m.x, low_m.y}, high_m, {low_m.x, high_m.y}});
}

void Workbench::disc(vec3 center_m, float radius_m, int finest_sides) {
  const int count = math::max(6, sides(finest_sides));
  std::vector<vec3> corners(count);
  for (int side = 0; side < count; ++side)
    corners[side] = center_m + vec3(0, radius_m * direction_of(math::tau * side / count));
  face(corners);
}

void Workbench::line(float x_m, std::initializer_list<vec2> path_m, float width_m) {
  for (const vec2* to = path_m.begin() + 1; to < path_m.end(); ++to) {
    const vec2 aside = 0.5f * width_m * left_of(glm::normalize(to[0] - to[-1]));
    patch(x_m, {to[-1] - aside, to[0] - aside, to[0] + aside, to[-1] + aside});
  }
}

void Workbench::label(std::string_view text, vec3 center_m, vec2 size_m) {
  if (!far()) add_text(*this, text, center_m, {.height = size_m.y, .max_width = size_m.x, .weight = 0.17f});
}

Model make_furniture(const std::function<void(Workbench&)>& recipe, bool standing) {
  Model model;
  for (int lod = 0; lod < static_cast<int>(furniture_errors_m.size()); ++lod) {
    Workbench bench(lod);
    recipe(bench);
    if (lod > 0 && bench.mesh().triangle_count() >= model.lods.back().mesh.triangle_count()) continue;

    for (Vertex& vertex : bench.mesh().vertices) {
      if (standing) vertex.shade *= glm::mix(0.7f, 1.0f, glm::smoothstep(0.0f, 0.35f, vertex.position_m.z));
    }
    model.lods.push_back({bench.finish(), furniture_errors_m[lod]});
  }
  return model;
}

Material enamel(std::uint32_t color) { return {.albedo = glm::clamp(srgb(color), 0.02f, 0.85f), .roughness = 0.45f}; }

}  // namespace everstreet
