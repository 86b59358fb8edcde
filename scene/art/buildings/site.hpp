// One LOD of a building under construction, and the flat shapes that its parts are made of.
//
// Parts of a wall are added in that wall's frame: its face is the plane x = 0, x points out of the building, and a
// Rect gives y and z.
#pragma once

#include "scene/art/buildings/blueprint.hpp"
#include "scene/art/kit/mesh_builder.hpp"

namespace everstreet::buildings {

enum class Detail : std::uint8_t {
  fine,     ///< Everything in the round.
  medium,   ///< Openings are recessed, but their joinery is flat.
  coarse,   ///< Openings are flat layers on a flat wall.
  distant,  ///< A storey's windows are one band of glass, crossed by piers.
};

/// The distance between flat layers of a coarse or distant wall. Three fit in `side_inset_m`.
inline constexpr float layer_m = 0.02f;
/// Faces that meet without sharing corners overlap by this much, so that no pinhole opens between them.
inline constexpr float lap_m = 0.003f;

class Site {
 public:
  Site(const Blueprint& drawn_up, Detail level) : blueprint(drawn_up), materials(drawn_up.materials), detail(level) {}

  [[nodiscard]] bool fine() const { return detail == Detail::fine; }
  [[nodiscard]] bool in_relief() const { return detail <= Detail::medium; }

  Site& paint(const Material& material, float shade = 1.0f);

  /// Runs `parts` in the frame of the wall that faces `yaw_deg` and stands `offset_m` from the middle.
  template <class Parts>
  void facing(float yaw_deg, float offset_m, Parts parts) {
    mesh.within(turned({0, 0, 1}, yaw_deg) * moved({offset_m, 0, 0}), parts);
  }

  /// A face towards +x.
  void sheet(const Rect& rect, float x_m);
  /// The same, spanning `uv_low` to `uv_high`.
  void picture(const Rect& rect, float x_m, vec2 uv_low, vec2 uv_high);
  /// Glass with the given room behind it, and the next `rooms - 1` along.
  void pane(const Rect& rect, float x_m, ivec2 room, int rooms = 1);

  /// A box without its back. Below fine detail, sides too narrow to show are left out.
  void block(const Rect& rect, float front_m, float back_m = 0.0f);
  /// The four faces that line a hole.
  void lining(const Rect& rect, float front_m, float back_m);
  /// Four sheets round the inside of `rect`.
  void border(const Rect& rect, float width_m, float x_m);

  /// An outline of (x, z) from the wall, outwards and up, and back to it, run along the whole of `rect`. Heights are
  /// from the top of `rect`.
  void moulding(const Rect& rect, std::initializer_list<vec2> outline_m);

  /// Shades the last four vertices, in the order in which they were added.
  void shade_corners(const std::array<float, 4>& shades);

  const Blueprint& blueprint;
  const Materials& materials;
  Detail detail;
  MeshBuilder mesh;

 private:
  float shade_ = 1.0f;
};

}  // namespace everstreet::buildings
