#include "scene/art/import/make_lods.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "scene/art/import/lod_error.hpp"
#include "scene/art/import/to_mesh.hpp"
#include "scene/art/import/topology.hpp"

namespace everstreet {
namespace {

constexpr std::size_t most_drawn_triangles = 50'000;

/// meshoptimizer keeps every seam of normals and textures, which on a flat-shaded model is every edge. So it is given
/// bare points, and each triangle that it returns is dressed again from the corners that were at those points.
class Simplifier {
 public:
  explicit Simplifier(const std::vector<RawTriangle>& triangles)
      : triangles_(triangles), points_(triangles), chart_of_triangle_(find_charts()) {
    constexpr std::size_t most_neighbours = 256;  // A larger fan is sampled, since each of its triangles searches it.
    for (std::vector<std::uint32_t>& corners : points_.corners_of_point) {
      if (corners.size() <= most_neighbours) continue;
      for (std::size_t kept = 0; kept < most_neighbours; ++kept)
        corners[kept] = corners[kept * corners.size() / most_neighbours];
      corners.resize(most_neighbours);
    }
  }

  [[nodiscard]] float extent_m() const {
    return meshopt_simplifyScale(&points_.positions[0].x, points_.positions.size(), sizeof(vec3));
  }

  /// Down to `count` triangles, unless that would err by more than `error`, as a share of the extent.
  [[nodiscard]] std::vector<RawTriangle> simplify(std::size_t count, float error) const {
    const std::vector<std::uint32_t>& indices = points_.point_of_corner;
    const float* positions = &points_.positions[0].x;
    std::vector<std::uint32_t> kept(indices.size());
    kept.resize(meshopt_simplify(kept.data(), indices.data(), indices.size(), positions, points_.positions.size(),
                                 sizeof(vec3), 3 * count, error, 0, nullptr));
    // Merging nearby points is cruder, but is not stopped by a model made of many separate pieces.
    std::vector<std::uint32_t> merged(indices.size());
    merged.resize(meshopt_simplifySloppy(merged.data(), indices.data(), indices.size(), positions,
                                         points_.positions.size(), sizeof(vec3), 3 * count, error, nullptr));
    const bool is_stuck = count > 0 ? kept.size() > 3 * count : kept.size() > 2 * merged.size();
    if (!merged.empty() && (kept.empty() || is_stuck)) kept = merged;

    std::vector<RawTriangle> result;
    for (std::size_t first = 0; first < kept.size(); first += 3) {
      const RawTriangle triangle = dress({kept[first], kept[first + 1], kept[first + 2]});
      if (glm::length(triangle.area_normal()) > 0.0f) result.push_back(triangle);
    }
    return result;
  }

 private:
  /// A chart is a patch of one material over which the texture runs without a break.
  [[nodiscard]] std::vector<std::uint32_t> find_charts() const {
    struct Key {
      std::uint32_t point;
      std::uint32_t material;
      vec2 uv;
    };
    std::vector<Key> keys;
    for (std::size_t corner = 0; corner < points_.point_of_corner.size(); ++corner) {
      keys.push_back({points_.point_of_corner[corner], triangles_[corner / 3].material, corner_at(corner).uv});
    }
    const std::vector<std::uint32_t> numbers = number_equal_values(keys);
    Pieces pieces(numbers.size());
    for (std::size_t corner = 0; corner < numbers.size(); ++corner)
      pieces.join(numbers[corner], numbers[corner / 3 * 3]);
    std::vector<std::uint32_t> charts(triangles_.size());
    for (std::size_t triangle = 0; triangle < charts.size(); ++triangle) {
      charts[triangle] = pieces.piece_of(numbers[3 * triangle]);
    }
    return charts;
  }

  [[nodiscard]] const RawCorner& corner_at(std::size_t corner) const {
    return triangles_[corner / 3].corners[corner % 3];
  }

  /// Takes after the neighbouring triangle that shows most area in its direction.
  [[nodiscard]] RawTriangle dress(const std::array<std::uint32_t, 3>& points) const {
    const auto position = [&](std::size_t corner) { return points_.positions[points[corner]]; };
    const vec3 facing = glm::cross(position(1) - position(0), position(2) - position(0));
    const auto shown_area = [&](std::uint32_t corner) {
      return glm::dot(triangles_[corner / 3].area_normal(), facing);
    };
    std::uint32_t model = points_.corners_of_point[points[0]].front();
    for (const std::uint32_t point : points) {
      const std::uint32_t best = std::ranges::max(points_.corners_of_point[point], {}, shown_area);
      if (shown_area(best) > shown_area(model)) model = best;
    }

    RawTriangle triangle = triangles_[model / 3];
    const auto is_in_chart = [&](std::uint32_t corner) {
      return chart_of_triangle_[corner / 3] == chart_of_triangle_[model / 3];
    };
    const auto fit = [&](std::uint32_t corner) {
      return std::pair(is_in_chart(corner), glm::dot(corner_at(corner).normal, facing));
    };
    for (std::size_t index = 0; index < 3; ++index) {
      const std::uint32_t best = std::ranges::max(points_.corners_of_point[points[index]], {}, fit);
      RawCorner& corner = triangle.corners[index];
      corner = corner_at(is_in_chart(best) ? best : model);
      corner.position = position(index);
      corner.joints = corner_at(best).joints;
      corner.second_weight = corner_at(best).second_weight;
      if (glm::dot(corner.normal, facing) < 0.5f * glm::length(facing)) corner.normal = glm::normalize(facing);
    }
    return triangle;
  }

  const std::vector<RawTriangle>& triangles_;
  WeldedPoints points_;
  std::vector<std::uint32_t> chart_of_triangle_;
};

}  // namespace

std::vector<Lod> make_lods(const RawModel& model, InputFiles& files) {
  std::vector<RawTriangle> reduced;
  if (model.triangles.size() > most_drawn_triangles) {
    reduced = Simplifier(model.triangles).simplify(most_drawn_triangles, 0.02f);
    files.warn(fmt::format("its {} triangles are simplified to {}", model.triangles.size(), reduced.size()));
  }
  const std::vector<RawTriangle>& finest = reduced.empty() ? model.triangles : reduced;
  const std::vector<Material> materials = drawn_materials(model);
  std::vector<Lod> lods{{to_mesh(finest, materials), 0.0f}};

  const Simplifier simplifier(finest);
  for (const float error : {0.003f, 0.01f, 0.03f, 0.08f, 0.2f}) {
    const std::vector<RawTriangle> coarse = simplifier.simplify(0, error);
    Mesh mesh = to_mesh(coarse, materials);
    if (mesh.triangle_count() < 4) break;
    if (3 * mesh.triangle_count() > 2 * lods.back().mesh.triangle_count()) continue;
    const float error_m = lod_error_m(finest, coarse, materials, error * simplifier.extent_m());
    while (lods.back().error_m >= error_m) lods.pop_back();  // This level is cheaper, and no worse.
    lods.push_back({std::move(mesh), error_m});
  }
  return lods;
}

}  // namespace everstreet
