#include "scene/art/buildings/site.hpp"

namespace everstreet::buildings {
namespace {

std::array<vec3, 4> corners_at(const Rect& rect, float x_m) {
  return {{{x_m, rect.left, rect.bottom},
           {x_m, rect.right, rect.bottom},
           {x_m, rect.right, rect.top},
           {x_m, rect.left, rect.top}}};
}

}  // namespace

Site& Site::paint(const Material& material, float shade) {
  mesh.paint(material).shade(shade);
  shade_ = shade;
  return *this;
}

void Site::sheet(const Rect& rect, float x_m) { picture(rect, x_m, {rect.left, rect.bottom}, {rect.right, rect.top}); }

void Site::picture(const Rect& rect, float x_m, vec2 uv_low, vec2 uv_high) {
  mesh.panel(corners_at(rect, x_m), uv_low, uv_high);
}

void Site::pane(const Rect& rect, float x_m, ivec2 room, int rooms) {
  constexpr float margin = 0.004f;  // Keeps rounding at the edge from reaching the next room.
  paint(materials.pane).picture(rect, x_m, vec2(room) + margin, vec2(room) + vec2(rooms, 1) - margin);
}

void Site::block(const Rect& rect, float front_m, float back_m) {
  sheet(rect, front_m);
  const float depth_m = front_m - back_m;
  if (depth_m < (fine() ? 0.025f : in_relief() ? 0.065f : 0.3f)) return;
  const std::array<vec3, 4> front = corners_at(rect, front_m);
  const std::array<vec3, 4> back = corners_at(rect, back_m);
  const std::array<float, 4> dirt{0.75f, 0.92f, 0.8f, 0.92f};
  for (std::size_t edge = 0; edge < 4; ++edge) {
    const std::size_t next = (edge + 1) % 4;
    const float length_m = edge % 2 == 0 ? rect.width() : rect.height();
    if (!fine() && length_m < 0.2f) continue;
    mesh.shade(shade_ * dirt[edge]).face({back[edge], back[next], front[next], front[edge]});
  }
  mesh.shade(shade_);
}

void Site::lining(const Rect& rect, float front_m, float back_m) {
  const std::array<vec3, 4> front = corners_at(rect, front_m);
  const std::array<vec3, 4> back = corners_at(rect, back_m - lap_m);
  for (std::size_t edge = 0; edge < 4; ++edge) {
    const std::size_t next = (edge + 1) % 4;
    mesh.face({front[edge], front[next], back[next], back[edge]});
    shade_corners({1.0f, 1.0f, 0.72f, 0.72f});
  }
}

void Site::border(const Rect& rect, float width_m, float x_m) {
  const std::array<vec3, 4> outer = corners_at(rect, x_m);
  const std::array<vec3, 4> inner = corners_at(rect.grown(-width_m), x_m);
  const auto first = static_cast<std::uint32_t>(mesh.mesh().vertices.size());
  for (std::size_t corner = 0; corner < 4; ++corner) {
    for (const vec3 at : {outer[corner], inner[corner]}) mesh.vertex(at, {1, 0, 0}, {at.y, at.z});
  }
  for (std::uint32_t edge = 0; edge < 4; ++edge) {
    const std::uint32_t from = first + 2 * edge;
    const std::uint32_t to = first + 2 * ((edge + 1) % 4);
    mesh.triangle(from, to, to + 1);
    mesh.triangle(from, to + 1, from + 1);
  }
}

void Site::moulding(const Rect& rect, std::initializer_list<vec2> outline_m) {
  std::vector<vec2> outline = outline_m;
  if (!in_relief() && outline.size() > 4) outline.erase(outline.begin() + 1, outline.end() - 3);
  const auto at = [&rect](vec2 point, float y_m) { return vec3(point.x, y_m, rect.top + point.y); };
  for (std::size_t point = 1; point < outline.size(); ++point) {
    const vec2 from = outline[point - 1];
    const vec2 to = outline[point];
    mesh.shade(shade_ * (to.x == from.x ? 1.0f : 0.78f));
    mesh.face({at(from, rect.left), at(from, rect.right), at(to, rect.right), at(to, rect.left)});
  }
  // Ends are fans from the top of the outline at the wall, which sees every other point.
  mesh.shade(shade_ * 0.9f);
  std::vector<vec3> left{at(outline.back(), rect.left)};
  std::vector<vec3> right{at(outline.back(), rect.right)};
  for (std::size_t point = 0; point + 1 < outline.size(); ++point) {
    left.push_back(at(outline[point], rect.left));
    right.push_back(at(outline[outline.size() - 2 - point], rect.right));
  }
  mesh.face(left);
  mesh.face(right);
  mesh.shade(shade_);
}

void Site::shade_corners(const std::array<float, 4>& shades) {
  std::vector<Vertex>& vertices = mesh.mesh().vertices;
  for (std::size_t corner = 0; corner < 4; ++corner) vertices[vertices.size() - 4 + corner].shade *= shades[corner];
}

}  // namespace everstreet::buildings
