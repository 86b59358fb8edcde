#include "scene/art/buildings/families/sloped_roof.hpp"

#include "scene/art/buildings/parts.hpp"

namespace everstreet::buildings {
namespace {

constexpr float pitch_thickness_m = 0.16f;

/// A tiled slope with its soffit and edge boards. The corners are the soffit's, anticlockwise from above.
void add_pitch(Site& site, const std::array<vec3, 4>& soffit_m) {
  const vec3 up_m(0, 0, pitch_thickness_m);
  site.paint(site.materials.tiles)
      .mesh.face({soffit_m[0] + up_m, soffit_m[1] + up_m, soffit_m[2] + up_m, soffit_m[3] + up_m});
  site.shade_corners({0.72f, 0.82f, 1.0f, 0.92f});
  site.paint(site.materials.frame, 0.6f).mesh.face({soffit_m[3], soffit_m[2], soffit_m[1], soffit_m[0]});
  site.paint(site.materials.frame, 0.85f);
  for (const int edge : {0, 1, 3}) {
    const vec3 from_m = soffit_m[edge];
    const vec3 to_m = soffit_m[(edge + 1) % 4];
    site.mesh.face({from_m, to_m, to_m + up_m, from_m + up_m});
  }
}

/// One slope and one end of a roof whose ridge runs along y.
void add_half_roof(Site& site, const SlopedRoof& roof, vec2 half_m, float eaves_m, const Material& gables) {
  const bool hipped = roof.form == RoofForm::hipped;
  const vec2 outer_m = half_m + vec2(roof.eaves_reach_m, hipped ? roof.eaves_reach_m : roof.verge_reach_m);
  const float rise_m = roof.slope * half_m.x;
  const float low_m = eaves_m - roof.slope * roof.eaves_reach_m;
  if (hipped) {
    const vec3 peak_m(0, outer_m.y - outer_m.x, eaves_m + rise_m);
    add_pitch(site, {{{outer_m.x, -outer_m.y, low_m}, {outer_m, low_m}, peak_m, peak_m * vec3(1, -1, 1)}});
    return add_pitch(site, {{{outer_m, low_m}, {-outer_m.x, outer_m.y, low_m}, peak_m, peak_m}});
  }
  std::vector<vec2> section_m{{half_m.x, eaves_m}, {0.0f, eaves_m + rise_m}};
  if (roof.form == RoofForm::gambrel)
    section_m.insert(section_m.begin() + 1, {0.62f * half_m.x, eaves_m + 0.68f * rise_m});
  std::vector<vec3> gable_m;
  gable_m.reserve(2 * section_m.size());
  for (const vec2 point_m : section_m) gable_m.emplace_back(point_m.x, half_m.y, point_m.y);
  for (std::size_t point = section_m.size() - 1; point-- > 0;) gable_m.push_back(gable_m[point] * vec3(-1, 1, 1));
  site.paint(gables, mean_wall_shade - 0.08f).mesh.face(std::vector<vec3>(gable_m.rbegin(), gable_m.rend()));

  const vec2 fall_m = section_m[0] - section_m[1];
  section_m[0] += fall_m * (roof.eaves_reach_m / fall_m.x);
  for (std::size_t point = 1; point < section_m.size(); ++point) {
    const auto at = [&](std::size_t index, float y_m) { return vec3(section_m[index].x, y_m, section_m[index].y); };
    add_pitch(site, {at(point - 1, -outer_m.y), at(point - 1, outer_m.y), at(point, outer_m.y), at(point, -outer_m.y)});
  }
}

}  // namespace

SlopedRoof sample_sloped_roof(const Ranges& ranges) {
  constexpr auto names = std::to_array<std::string_view>({"eaves_to_street", "gable_to_street", "hipped", "gambrel"});
  return {ranges.choice<RoofForm>("roof_form", names), ranges.number("slope"), ranges.number("eaves_reach_m"),
          ranges.number("verge_reach_m")};
}

float add_sloped_roof(Site& site, const SlopedRoof& roof, vec3 size_m, const Material& gables) {
  const bool ridge_along_street =
      roof.form == RoofForm::hipped ? size_m.y >= size_m.x : roof.form == RoofForm::eaves_to_street;
  const vec2 half_m = 0.5f * (ridge_along_street ? vec2(size_m) : vec2(size_m.y, size_m.x));
  for (const float yaw_deg : {0.0f, 180.0f}) {
    site.facing(yaw_deg + (ridge_along_street ? 0.0f : 90.0f), 0.0f,
                [&] { add_half_roof(site, roof, half_m, size_m.z, gables); });
  }
  return size_m.z + roof.slope * half_m.x + pitch_thickness_m;
}

float add_sloped_roof(Site& site, const SlopedRoof& roof) {
  const Blueprint& blueprint = site.blueprint;
  return add_sloped_roof(site, roof,
                         {blueprint.plan.depth_m, blueprint.plan.width_m - 2.0f * side_inset_m, blueprint.eaves_m},
                         blueprint.front.wall);
}

void add_ridge_tiles(Site& site, float half_length_m, float ridge_m) {
  site.paint(site.materials.tiles, 0.8f)
      .mesh.box({-0.14f, -half_length_m, ridge_m - 0.1f}, {0.14f, half_length_m, ridge_m + 0.22f});
}

void add_lean_to(Site& site, const Rect& span, float reach_m) {
  add_pitch(site, {{{reach_m, span.left, span.bottom},
                    {reach_m, span.right, span.bottom},
                    {0.0f, span.right, span.top},
                    {0.0f, span.left, span.top}}});
}

}  // namespace everstreet::buildings
