// A plan worked out in full: every opening, height and material. All of a building's LODs are built from one.
#pragma once

#include <vector>

#include "core/random.hpp"
#include "scene/art/buildings/plan.hpp"
#include "scene/types/material.hpp"

namespace everstreet::buildings {

inline constexpr float foundation_m = 0.2f;  ///< Walls run this far below the sidewalk.
/// Side walls stand this far inside the footprint, which leaves room for their sills without touching a neighbour.
inline constexpr float side_inset_m = 0.06f;
inline constexpr float shop_storey_m = 4.25f;
inline constexpr float shop_head_m = 3.15f;
inline constexpr float max_low_projection_m = 0.25f;  ///< From the front wall, within reach of people walking by.
inline constexpr float headroom_m = 2.6f;
inline constexpr float max_projection_m = 0.9f;  ///< Above the headroom.

/// Part of a wall as seen from outside, in metres from the middle of its foot.
struct Rect {
  float left = 0.0f;
  float right = 0.0f;
  float bottom = 0.0f;
  float top = 0.0f;

  static Rect around(float middle, float width, float bottom, float top) {
    return {middle - 0.5f * width, middle + 0.5f * width, bottom, top};
  }

  [[nodiscard]] float width() const { return right - left; }
  [[nodiscard]] float height() const { return top - bottom; }
  [[nodiscard]] float middle() const { return 0.5f * (left + right); }
  [[nodiscard]] Rect grown(float by) const { return {left - by, right + by, bottom - by, top + by}; }
  [[nodiscard]] Rect widened(float by) const { return {left - by, right + by, bottom, top}; }
  /// The same columns between other heights.
  [[nodiscard]] Rect rows(float from, float to) const { return {left, right, from, to}; }
  /// The same heights between other columns.
  [[nodiscard]] Rect columns(float from, float to) const { return {from, to, bottom, top}; }
  [[nodiscard]] Rect above(float height) const { return rows(top, top + height); }
  [[nodiscard]] Rect below(float height) const { return rows(bottom - height, bottom); }
};

/// An `oriel` is a window that a bay stands in front of, so that only the farthest LOD shows it.
enum class OpeningKind : std::uint8_t { window, french_window, oriel, door, garage, shop, lobby };

struct Opening {
  OpeningKind kind = OpeningKind::window;
  Rect rect;
  ivec2 room{};  ///< Neighbours in a storey count up along x.
};

struct Storey {
  Rect rect;
  std::vector<Opening> openings;  ///< From left to right.
};

enum class Side : std::uint8_t { front, flank, back };

struct Elevation {
  Side side = Side::front;
  Rect rect;
  Material wall;
  Material base;                ///< Of the lowest storey.
  std::vector<Storey> storeys;  ///< From the bottom up; they fill `rect`.
};

struct Materials {
  Material wall;
  Material stone;  ///< Sills, lintels and mouldings.
  Material rubbed_brick;
  Material plinth;
  Material spandrel;  ///< The panels under modern windows and round balconies.
  Material frame;
  Material pane;
  Material dark_glass;
  Material joinery;  ///< Doors, shutters and shop fronts.
  Material iron;
  Material zinc;
  Material tiles;
  Material chimney;
};

struct Blueprint {
  Plan plan;
  float eaves_m = 0.0f;   ///< The top of the walls.
  float reveal_m = 0.0f;  ///< How far windows lie behind the wall's face.
  Materials materials;
  Elevation front;
  Elevation flank;  ///< Serves both sides.
  Elevation back;

  [[nodiscard]] bool period() const { return plan.dressing != Dressing::bare; }

  [[nodiscard]] const Tenant& tenant_of(const Opening& shop) const {
    return plan.tenants[shop.room.x % plan.tenants.size()];
  }

  /// Numbers for one part, which are the same in every LOD.
  [[nodiscard]] Random random(Purpose purpose, ivec2 room = {}) const {
    return {plan.seed, purpose, static_cast<std::uint64_t>(room.x), static_cast<std::uint64_t>(room.y)};
  }
};

/// Only the materials, for a building that lays out its own walls.
Blueprint sketch(const Plan& plan);
Blueprint draw_up(const Plan& plan);

}  // namespace everstreet::buildings
