// The shape of a mapped building among its roads and neighbours. It depends on no seed.
#pragma once

#include "scene/dressing/mapped/town/mapped_town.hpp"
#include "scene/dressing/survey/town_index.hpp"

namespace everstreet {

/// The clear height of a way through a building, which the tallest vehicle needs.
inline constexpr float passage_m = 4.7f;

/// It is straight, with the building on its left.
struct OuterWall {
  dvec2 from_m{};
  dvec2 to_m{};
  float hidden_m = 0.0f;    ///< The height of a neighbour that is built against it.
  bool is_front = false;    ///< Whether it looks over open ground, and not into a yard.
  bool is_by_road = false;  ///< Whether traffic passes near enough to see its detail.
  bool is_at_kerb = false;  ///< Whether traffic would strike what projects from it.

  [[nodiscard]] float length_m() const { return static_cast<float>(glm::distance(from_m, to_m)); }
  [[nodiscard]] LinePlace middle() const { return {0.5 * (from_m + to_m), glm::normalize(to_m - from_m)}; }
};

/// In the building's own axes, which follow its longest wall.
struct Massing {
  const MappedBuilding* source = nullptr;
  LinePlace axes;
  float floor_m = 0.0f;  ///< In the world.
  float drop_m = 0.0f;   ///< From the floor to the lowest ground beside it.
  Region outline;        ///< Empty if the roads leave nothing of it.
  std::vector<OuterWall> walls;

  /// Where lanes or walkways pass under it, or it stands clear of the ground, the walls above begin at this height and
  /// only the lower ones reach down. Otherwise it is 0.
  float soffit_m = 0.0f;
  Region lower_outline;
  std::vector<OuterWall> lower_walls;

  [[nodiscard]] const Region& outline_on_ground() const { return soffit_m > 0.0f ? lower_outline : outline; }
};

Massing mass_building(const MappedBuilding& building, const MappedTown& mapped, const TownIndex& index);

}  // namespace everstreet
