// The world as one actor sees it: the ego's route, the kerbs beside it, and whoever is near.
#pragma once

#include <functional>
#include <vector>

#include "sim/motion/surroundings.hpp"
#include "sim/world/world.hpp"

namespace everstreet::acting {

class Outlook : public motion::Surroundings {
 public:
  /// From a place where the route is laid. The world must outlive it.
  Outlook(const World& world, double route_m);
  /// From so far past the stop line of a side street of the junction there. That street then stands for the route.
  Outlook(const World& world, double route_m, LiveSideStreet side, double past_m);

  /// Goes to the place beside a point. False if the route is not laid there.
  bool follow(dvec2 point_m);
  [[nodiscard]] const motion::StreetPlace& here() const { return here_; }
  /// Where the ego passes it.
  [[nodiscard]] double route_m() const { return side_ ? junction_m_ : here_.along_m; }

  [[nodiscard]] float ground_height_m(dvec2 point_m) const override;
  [[nodiscard]] vec2 ground_slope(dvec2 point_m) const override { return world_->ground_at(point_m).slope; }
  [[nodiscard]] std::optional<motion::StreetPlace> street_beside(dvec2 point_m) const override;
  [[nodiscard]] std::optional<motion::StreetPlace> street_along(double along_m) const override;
  [[nodiscard]] std::span<const motion::Mover> movers() const override { return nearby; }
  [[nodiscard]] bool faces_red() const override { return side_ && side_->is_red && side_->is_red(); }
  [[nodiscard]] std::optional<dvec3> locate(std::string_view name) const override;

  std::vector<motion::Mover> nearby;
  std::function<std::optional<dvec3>(std::string_view)> find_by_name;

 private:
  const World* world_;
  std::optional<LiveSideStreet> side_;
  double junction_m_ = 0.0;
  motion::StreetPlace here_;
};

}  // namespace everstreet::acting
