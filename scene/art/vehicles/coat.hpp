// What any motor vehicle has besides its shape: paint, dirt, lettering and a number plate.
#pragma once

#include <string>

#include "scene/art/catalogue/ranges.hpp"
#include "scene/art/vehicles/hull.hpp"

namespace everstreet {

struct Coat {
  Material paint;
  Material accent;     ///< Of stripes, lettering and a second tone.
  float dirt = 0.0f;   ///< From 0 for clean to 1.
  std::string legend;  ///< What is written on its flanks, if anything.
  WorldRegion region = WorldRegion::europe;
  bool is_kei = false;  ///< Japan's lightest class has yellow plates.
  std::uint64_t plate_key = 0;

  /// The sign of y on the driver's side.
  [[nodiscard]] float driver_side() const { return keeps_left(region) ? -1.0f : 1.0f; }
};

/// A paint is a colour, or `private` or `fleet`, which let each object draw its own from a palette.
Material sample_paint(const Ranges& ranges, std::string_view name);
Coat sample_coat(const Ranges& ranges);

/// A line of text on an upright plane, facing `yaw_deg` from +x.
void add_inscription(MeshBuilder& mesh, const Material& ink, std::string_view text, vec3 center_m, float yaw_deg,
                     vec2 size_m);

/// The same on both flanks. `left_m` is the middle of the left one.
void add_flank_inscriptions(MeshBuilder& mesh, const Material& ink, std::string_view text, vec3 left_m, vec2 size_m);

/// The region's number plate on the centre line, facing forwards if `center_m.x` is positive.
void add_plate(MeshBuilder& mesh, vec3 center_m, const Coat& coat, Detail detail);

}  // namespace everstreet
