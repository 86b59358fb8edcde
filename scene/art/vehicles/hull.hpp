// The smooth shell of a vehicle's body or cabin, lofted through level rings, and the details laid on it.
#pragma once

#include <array>
#include <functional>
#include <vector>

#include "scene/art/kit/mesh_builder.hpp"
#include "scene/art/vehicles/outline.hpp"

namespace everstreet {

/// The levels of detail, in the order of Model::lods.
enum class Detail : std::uint8_t { fine, medium, coarse, speck };

/// One end of a hull, seen from above.
struct HullEnd {
  float x_m = 0.0f;
  float bow_m = 0.0f;  ///< How far the corners lie behind the middle.
  float corner_m = 0.1f;
};

/// One ring of a hull, drawn in from the hull's greatest extent.
struct HullRing {
  float level = 0.0f;  ///< 0 at the bottom and 1 at the top's edge. Rings beyond 1 close the top.
  float front_in_m = 0.0f;
  float rear_in_m = 0.0f;
  float side_in_m = 0.0f;
  Detail kept_to = Detail::fine;
};

/// An opening for a wheel.
struct Arch {
  vec2 center_m{};  ///< x and z.
  float radius_m = 0.0f;
};

struct HullShape {
  using Profile = std::function<float(float x_m)>;

  Material paint;
  HullEnd front;
  HullEnd rear;
  Profile half_width_m;
  Profile bottom_m;
  Profile top_m;
  float crown_m = 0.0f;  ///< How far the middle of the top stands above `top_m`.
  std::vector<HullRing> rings;
  std::vector<Arch> arches;
  int side_spans = 4;     ///< Along the side, at the finest detail, besides those that the arches need.
  float grime_m = 0.55f;  ///< The height that road dirt reaches.
};

/// The flat coordinates in which an outline is given.
enum class Projection : std::uint8_t {
  side,   ///< x and z.
  top,    ///< x and y.
  front,  ///< y and z.
  rear,
  nose,  ///< Half widths from the middle, running on round the corner; and the level.
  tail,
  grid,  ///< 0 to 5 round the hull, a unit each for front, corner, side, corner and rear; and the level.
  count,
};

/// The left half of a shell. Draw it and its details under MeshBuilder::both_sides.
class Hull {
 public:
  Hull(MeshBuilder& mesh, const HullShape& shape, Detail detail);

  /// The skin, with a dark floor if `floored`. At coarse detail the arches are painted on rather than cut.
  void draw(bool floored) const;

  /// The flared lips of the arches, and the wells behind them.
  void draw_arches(const Material& lip, float flare_m) const;

  /// Covers the part of the skin within an outline. A higher layer lies over a lower one.
  void lay(Projection view, const Outline& outline, const Material& material, int layer = 1, float shade = 1.0f) const;

  /// The dark gap between two panels, along a path; only at the finest detail.
  void seam(Projection view, const std::vector<vec2>& path) const;

  /// The point of the skin at these coordinates, or one near them.
  [[nodiscard]] vec3 at(Projection view, vec2 point) const;

  [[nodiscard]] MeshBuilder& mesh() const { return mesh_; }
  [[nodiscard]] Detail detail() const { return detail_; }
  [[nodiscard]] bool fine() const { return detail_ == Detail::fine; }
  [[nodiscard]] bool near() const { return detail_ <= Detail::medium; }

 private:
  struct Node {
    vec3 position_m{};
    vec3 normal{};
    vec2 flat{};
    vec3 outwards{};  ///< Where layers are lifted to. Unlike the normal, it is shared by all facets that meet here.
  };
  using Polygon = std::vector<Node>;
  using Facet = std::array<Node, 3>;

  void smooth_normals();
  void project_facets();
  void cut_arch(Polygon& polygon, const Arch& arch) const;
  void emit(const Polygon& polygon, float lift_m, float shade) const;
  [[nodiscard]] float cleanliness(float z_m) const;

  MeshBuilder& mesh_;
  HullShape shape_;
  Detail detail_;
  std::size_t columns_ = 0;
  std::vector<Node> nodes_;  ///< Ring by ring from the bottom, each from front to rear; `flat` is Projection::grid.
  std::array<std::vector<Facet>, static_cast<std::size_t>(Projection::count)> facets_;
};

}  // namespace everstreet
