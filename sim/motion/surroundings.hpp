// What motion units may know of the world around their actor.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "scene/roads/network/route_place.hpp"

namespace everstreet::motion {

/// A place on the ego's route.
struct StreetPlace : RoutePlace {
  double along_m = 0.0;

  [[nodiscard]] float left_m(dvec2 point_m) const { return cross(direction, vec2(point_m - position_m)); }
  [[nodiscard]] dvec2 beside(float to_left_m) const { return position_m + dvec2(to_left_m * left_of(direction)); }
};

/// A vehicle or a person nearby.
struct Mover {
  dvec2 center_m{};
  vec2 heading{1.0f, 0.0f};
  vec2 size_m{};
  float speed_mps = 0.0f;
  bool is_vehicle = true;
};

/// As it stands, an empty level plain.
class Surroundings {
 public:
  virtual ~Surroundings() = default;

  [[nodiscard]] virtual float ground_height_m(dvec2 /*point_m*/) const { return 0.0f; }
  /// The rise per metre along x and y, kerbs aside.
  [[nodiscard]] virtual vec2 ground_slope(dvec2 /*point_m*/) const { return {}; }
  [[nodiscard]] virtual std::optional<StreetPlace> street_beside(dvec2 /*point_m*/) const { return {}; }
  [[nodiscard]] virtual std::optional<StreetPlace> street_along(double /*along_m*/) const { return {}; }
  [[nodiscard]] virtual std::span<const Mover> movers() const { return {}; }
  /// Whether it is in a side street whose light is red.
  [[nodiscard]] virtual bool faces_red() const { return false; }
  /// Where to look in order to see `ego` or another actor.
  [[nodiscard]] virtual std::optional<dvec3> locate(std::string_view /*name*/) const { return {}; }
};

}  // namespace everstreet::motion
