// The small kit of parts that every generated model is assembled from.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "scene/types/mesh.hpp"

namespace everstreet {

/// A place on a tube's axis, or on a lathe's outline.
struct TubePoint {
  vec3 position_m{};
  float radius_m = 0.0f;
};

/// Rows of equally many points, to be joined into a smooth skin.
using LoftRows = std::vector<std::vector<vec3>>;

/// Parts take the material, placement, joint and shade that are current when they are added.
class MeshBuilder {
 public:
  MeshBuilder& paint(const Material& material);
  /// A mirroring placement keeps front faces outwards.
  MeshBuilder& place(const mat4& model_from_part);
  MeshBuilder& bind(int joint);
  MeshBuilder& shade(float factor);

  [[nodiscard]] const mat4& placement() const { return placement_; }

  /// Runs `parts` under a further placement, and then restores the present one.
  template <class Parts>
  void within(const mat4& outer_from_inner, Parts parts) {
    const mat4 outer = placement_;
    place(outer * outer_from_inner);
    parts();
    place(outer);
  }

  /// Runs `parts` as written, and again mirrored from left to right.
  template <class Parts>
  void both_sides(Parts parts) {
    parts();
    within(mat4(mat3(1, 0, 0, 0, -1, 0, 0, 0, 1)), parts);
  }

  std::uint32_t vertex(vec3 position_m, vec3 normal, vec2 uv);
  /// Leaves out a triangle with no area.
  void triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c);

  /// A flat convex face, anticlockwise from outside. `uv` is in metres, with v up the slope.
  void face(std::span<const vec3> corners_m);
  void face(std::initializer_list<vec3> corners_m) { face({corners_m.begin(), corners_m.size()}); }

  /// A flat quadrilateral, anticlockwise from the corner that takes `uv_low`.
  void panel(const std::array<vec3, 4>& corners_m, vec2 uv_low = {0, 0}, vec2 uv_high = {1, 1});

  void box(vec3 low_m, vec3 high_m);

  /// A convex face, anticlockwise from where `offset_m` points, swept that far.
  void prism(std::span<const vec3> base_m, vec3 offset_m);

  /// Faces the side from which a row runs to the right and later rows lie above. `closed` joins each row into a ring.
  void loft(const LoftRows& rows, bool closed);

  /// A smooth round tube along a path. A radius of 0 closes an end.
  void tube(std::span<const TubePoint> path, int sides);
  void rod(vec3 from_m, vec3 to_m, float radius_m, int sides);

  /// An outline of (radius, height) pairs, from the bottom up, turned about z. Repeat a pair for a sharp edge.
  void lathe(std::span<const vec2> outline_m, int sides);
  void lathe(std::initializer_list<vec2> outline_m, int sides) { lathe({outline_m.begin(), outline_m.size()}, sides); }

  void ellipsoid(vec3 center_m, vec3 radii_m, int sides);

  /// What has been built so far, for touching up vertices.
  Mesh& mesh() { return mesh_; }
  [[nodiscard]] Mesh finish() { return std::move(mesh_); }

 private:
  Mesh mesh_;
  mat4 placement_{1.0f};
  mat3 normal_placement_{1.0f};
  bool mirrored_ = false;
  Vertex current_;
};

/// Placements.
inline mat4 moved(vec3 offset_m) { return affine(mat3(1.0f), offset_m); }
inline mat4 turned(vec3 axis, float angle_deg) { return mat4(rotation(axis, math::radians(angle_deg))); }
inline mat4 scaled(vec3 factors) { return mat4(mat3(factors.x, 0, 0, 0, factors.y, 0, 0, 0, factors.z)); }

}  // namespace everstreet
