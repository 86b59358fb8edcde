#include "scene/art/import/lod_error.hpp"

#include <algorithm>
#include <cmath>

#include "core/random.hpp"

namespace everstreet {
namespace {

constexpr std::size_t error_samples = 200;

RawCorner blend_corners(const RawTriangle& triangle, vec3 weights) {
  RawCorner point{.color = {}};
  for (int corner = 0; corner < 3; ++corner) {
    point.position += weights[corner] * triangle.corners[corner].position;
    point.uv += weights[corner] * triangle.corners[corner].uv;
    point.color += weights[corner] * triangle.corners[corner].color;
  }
  return point;
}

/// The corners' weights at the triangle's point nearest to `target`.
vec3 nearest_weights(const RawTriangle& triangle, vec3 target) {
  const vec3 normal = triangle.area_normal();
  vec3 in_plane{};
  vec3 on_edge{};
  float edge_distance = 1e30f;
  for (int corner = 0; corner < 3; ++corner) {
    const int next = (corner + 1) % 3;
    const vec3 edge = triangle.corners[next].position - triangle.corners[corner].position;
    const vec3 offset = target - triangle.corners[corner].position;
    in_plane[(corner + 2) % 3] = glm::dot(glm::cross(edge, offset), normal) / glm::dot(normal, normal);
    const float share = std::clamp(glm::dot(offset, edge) / glm::dot(edge, edge), 0.0f, 1.0f);
    if (const float distance = glm::length(offset - share * edge); distance < edge_distance) {
      edge_distance = distance;
      on_edge = {};
      on_edge[corner] = 1.0f - share;
      on_edge[next] = share;
    }
  }
  return in_plane.x >= 0 && in_plane.y >= 0 && in_plane.z >= 0 ? in_plane : on_edge;
}

/// Roughly as displayed, from 0 to 1.
vec3 shown_color(const RawCorner& point, const Material& material) {
  vec3 color = material.albedo * glm::abs(point.color);
  color = {std::sqrt(color.r), std::sqrt(color.g), std::sqrt(color.b)};
  if (!material.texture) return color;
  const ivec2 size(material.texture->width, material.texture->height);
  const ivec2 texel = glm::clamp(ivec2(glm::fract(point.uv) * vec2(size)), ivec2(0), size - 1);
  const std::uint8_t* rgba = &material.texture->rgba[4 * (texel.y * size.x + texel.x)];
  return color * vec3(rgba[0], rgba[1], rgba[2]) / 255.0f;
}

float percentile_of(std::vector<float> values, std::size_t percent) {
  std::ranges::sort(values);
  return values[values.size() * percent / 100];
}

}  // namespace

float lod_error_m(const std::vector<RawTriangle>& source, const std::vector<RawTriangle>& result,
                  const std::vector<Material>& materials, float nominal_m) {
  constexpr std::size_t most_measured_triangles = 5000;  // Finer levels stay close, and would take long.
  constexpr float like_color = 0.15f;
  if (result.size() > most_measured_triangles) return nominal_m;
  std::vector<double> area_so_far;
  double area = 0.0;
  area_so_far.reserve(source.size());
  for (const RawTriangle& triangle : source) area_so_far.push_back(area += glm::length(triangle.area_normal()));

  Random random(0, "lod error");
  std::vector<float> to_shape_m(error_samples, 1e30f);
  // A busy texture never matches, so colour may only make the error so much larger.
  std::vector<float> to_color_m(error_samples, 4.0f * nominal_m);
  for (std::size_t sample = 0; sample < error_samples; ++sample) {
    const double share = (sample + 0.5) / error_samples;
    const RawTriangle& home = source[std::ranges::lower_bound(area_so_far, share * area) - area_so_far.begin()];
    const float across = random.uniform(0.0f, 1.0f);
    const float outwards = std::sqrt(random.uniform(0.0f, 1.0f));
    const RawCorner point = blend_corners(home, {1.0f - outwards, outwards * across, outwards * (1.0f - across)});
    const vec3 color = shown_color(point, materials[home.material]);
    for (const RawTriangle& triangle : result) {
      const RawCorner nearest = blend_corners(triangle, nearest_weights(triangle, point.position));
      const float distance_m = glm::distance(nearest.position, point.position);
      to_shape_m[sample] = std::min(to_shape_m[sample], distance_m);
      if (distance_m < to_color_m[sample] &&
          glm::distance(shown_color(nearest, materials[triangle.material]), color) < like_color) {
        to_color_m[sample] = distance_m;
      }
    }
  }
  return std::max({nominal_m, percentile_of(to_shape_m, 97), percentile_of(to_color_m, 90)});
}

}  // namespace everstreet
