#include "scene/dressing/land/works.hpp"

#include <algorithm>

namespace everstreet {
namespace {

constexpr vec3 upward(0.0f, 0.0f, 1.0f);

Material structural_concrete(std::uint32_t color = 0x9c9990) {
  return {.albedo = srgb(color), .roughness = 0.9f, .surface = Surface::concrete};
}

/// `share` of the way from the left edge to the right one, and above the road.
vec3 across_mouth(const WorksMouth& mouth, float share, float height_m) {
  return glm::mix(mouth.edges_m[0], mouth.edges_m[1], share) + height_m * upward;
}

float mouth_width_m(const WorksMouth& mouth) { return glm::distance(mouth.edges_m[0], mouth.edges_m[1]); }

/// A beam whose top runs from one point to another.
void add_beam(MeshBuilder& builder, vec3 from_m, vec3 to_m, float width_m, float depth_m) {
  const vec3 aside_m = 0.5f * width_m * glm::normalize(glm::cross(upward, to_m - from_m));
  const vec3 down_m = -depth_m * upward;
  builder.prism(std::array{from_m + aside_m, from_m - aside_m, from_m - aside_m + down_m, from_m + aside_m + down_m},
                to_m - from_m);
}

void add_two_sided(MeshBuilder& builder, std::vector<vec3> corners_m) {
  builder.face(corners_m);
  std::ranges::reverse(corners_m);
  builder.face(corners_m);
}

/// Closes the gap between land that slopes to the road and land that lies level over it or under it. Nothing is put
/// between the road and `clear_m` above it.
void add_end_wall(MeshBuilder& builder, const WorksMouth& mouth, float clear_m) {
  std::array<vec3, 2> level_m{};
  for (const int side : {0, 1}) {
    level_m.at(side) = {vec2(mouth.edges_m.at(side)), mouth.slopes_m.at(side).z};
    const vec3 below_m = mouth.edges_m.at(side) - (clear_m > 0.0f ? 1.0f : 0.0f) * upward;
    add_two_sided(builder, {below_m, mouth.slopes_m.at(side), level_m.at(side)});
  }
  add_two_sided(builder,
                {across_mouth(mouth, 0.0f, clear_m), across_mouth(mouth, 1.0f, clear_m), level_m[1], level_m[0]});
}

}  // namespace

Mesh build_viaduct(const WorksSite& site) {
  constexpr float parapet_m = 1.05f;
  constexpr float girder_m = 2.2f;
  const auto& [first, last] = site.mouths;
  MeshBuilder bridge;
  bridge.paint(structural_concrete());
  const float inset = 0.2f / mouth_width_m(first);
  for (const float share : {inset, 1.0f - inset}) {
    add_beam(bridge, across_mouth(first, share, parapet_m), across_mouth(last, share, parapet_m), 0.4f,
             parapet_m + girder_m);
  }
  bridge.face({across_mouth(first, 0, -girder_m), across_mouth(last, 0, -girder_m), across_mouth(last, 1, -girder_m),
               across_mouth(first, 1, -girder_m)});
  for (const float share : {0.25f, 0.75f}) {
    const vec3 top_m = 0.5f * (across_mouth(first, share, -girder_m) + across_mouth(last, share, -girder_m));
    bridge.rod({vec2(top_m), first.slopes_m[0].z - 2.0f}, top_m, 0.9f, 8);
  }
  for (const WorksMouth& mouth : site.mouths) {
    if (mouth.is_end) add_end_wall(bridge, mouth, -0.3f);
  }
  return bridge.finish();
}

Mesh build_overbridge(const WorksSite& site) {
  constexpr float deck_m = 9.0f;
  constexpr float girder_m = 1.3f;
  constexpr float railing_m = 1.1f;
  const auto& [first, last] = site.mouths;
  const std::array<vec3, 2> ends_m{0.5f * (first.slopes_m[0] + last.slopes_m[0]),
                                   0.5f * (first.slopes_m[1] + last.slopes_m[1])};
  const vec3 along = glm::normalize(glm::cross(upward, ends_m[1] - ends_m[0]));
  MeshBuilder bridge;
  bridge.paint(structural_concrete());
  add_beam(bridge, ends_m[0] + 0.1f * upward, ends_m[1] + 0.1f * upward, deck_m, girder_m);
  std::vector<vec3> piers_m{0.5f * (first.edges_m[0] + last.edges_m[0]), 0.5f * (first.edges_m[1] + last.edges_m[1])};
  if (site.has_median) piers_m.push_back(0.5f * (piers_m[0] + piers_m[1]));
  for (const vec3 foot_m : piers_m) {
    const vec3 road = glm::normalize(last.edges_m[0] - first.edges_m[0]);
    const vec3 top_m(vec2(foot_m), std::max(ends_m[0].z, ends_m[1].z) - 0.5f);
    add_beam(bridge, top_m - 0.35f * deck_m * road, top_m + 0.35f * deck_m * road, 0.7f, top_m.z - foot_m.z + 1.0f);
  }
  bridge.paint({.albedo = vec3(0.2f, 0.26f, 0.3f), .roughness = 0.5f});
  const int posts = static_cast<int>(glm::distance(ends_m[0], ends_m[1]) / 2.0f);
  for (const float side : {-0.48f, 0.48f}) {
    const auto at = [&](float share, float height_m) {
      return glm::mix(ends_m[0], ends_m[1], share) + side * deck_m * along + height_m * upward;
    };
    for (const float height_m : {0.6f * railing_m, railing_m}) bridge.rod(at(0, height_m), at(1, height_m), 0.05f, 3);
    for (int post = 0; post <= posts; ++post) {
      const float share = static_cast<float>(post) / static_cast<float>(posts);
      bridge.rod(at(share, 0.0f), at(share, railing_m), 0.04f, 3);
    }
  }
  return bridge.finish();
}

Mesh build_tunnel(const WorksSite& site, std::vector<LightSource>& lights) {
  constexpr float tiled_m = 3.0f;
  constexpr float ceiling_m = 6.2f;
  constexpr int lamps = 4;
  const auto& [first, last] = site.mouths;
  const float haunch = 1.5f / mouth_width_m(first);
  MeshBuilder tunnel;
  // Shares of the width and heights, from the left wall over to the right one. Both sides are drawn, for the shadow.
  const std::array<vec2, 8> outline{{{0, -0.3f},
                                     {0, tiled_m},
                                     {0, ceiling_m - 1.5f},
                                     {haunch, ceiling_m},
                                     {1 - haunch, ceiling_m},
                                     {1, ceiling_m - 1.5f},
                                     {1, tiled_m},
                                     {1, -0.3f}}};
  for (std::size_t corner = 1; corner < outline.size(); ++corner) {
    const vec2 from = outline.at(corner - 1);
    const vec2 to = outline.at(corner);
    tunnel.paint(structural_concrete(std::min(from.y, to.y) < 0.0f ? 0xa8a49a : 0x4c4a46));
    add_two_sided(tunnel, {across_mouth(first, from.x, from.y), across_mouth(last, from.x, from.y),
                           across_mouth(last, to.x, to.y), across_mouth(first, to.x, to.y)});
  }
  tunnel.paint(structural_concrete(0x8a877f));
  if (site.has_median)
    add_beam(tunnel, across_mouth(first, 0.5f, ceiling_m), across_mouth(last, 0.5f, ceiling_m), 0.4f, ceiling_m);
  tunnel.paint(structural_concrete());
  for (const WorksMouth& mouth : site.mouths) {
    if (!mouth.is_end) continue;
    add_end_wall(tunnel, mouth, ceiling_m);
    add_two_sided(tunnel, {across_mouth(mouth, 0, ceiling_m - 1.5f), across_mouth(mouth, haunch, ceiling_m),
                           across_mouth(mouth, 0, ceiling_m)});
    add_two_sided(tunnel, {across_mouth(mouth, 1, ceiling_m - 1.5f), across_mouth(mouth, 1 - haunch, ceiling_m),
                           across_mouth(mouth, 1, ceiling_m)});
  }
  constexpr vec3 sodium(1.0f, 0.78f, 0.45f);
  tunnel.paint({.albedo = sodium, .lamp = Lamp::street});
  for (const float share : {0.3f, 0.7f}) {
    const auto at = [&](float along) {
      return glm::mix(across_mouth(first, share, ceiling_m), across_mouth(last, share, ceiling_m), along / lamps);
    };
    for (int lamp = 0; lamp < lamps; ++lamp) add_beam(tunnel, at(lamp + 0.35f), at(lamp + 0.65f), 0.3f, 0.18f);
    lights.push_back({.lamp = Lamp::street,
                      .position_m = at(0.5f * lamps) - 0.4f * upward,
                      .color = sodium,
                      .intensity_cd = 2500.0f});
  }
  return tunnel.finish();
}

}  // namespace everstreet
