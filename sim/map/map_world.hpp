// A city or an imported map in motion: its traffic, and the scenery round the cameras.
#pragma once

#include "scene/dressing/scenery/map_source.hpp"
#include "scene/dressing/scenery/town_scenery.hpp"
#include "sim/map/map_traffic.hpp"
#include "sim/world/world.hpp"

namespace everstreet {

/// The traffic of a sequence that is on a map.
MapTrafficOrder traffic_order(const Sequence& sequence, std::uint64_t seed, const Factors& factors);

/// Throws the InputError that a sequence's first frame would, if its traffic does not fit on its map or its ego cannot
/// drive its route.
void check_traffic_fits(const Sequence& sequence, const Catalogue& catalogue);

class MapWorld : public World {
 public:
  /// Resets the simulator and warms the traffic up. All that it is given must outlive it, and it reads the factors
  /// again whenever it is repopulated.
  MapWorld(const Sequence& sequence, std::uint64_t seed, const Factors& factors, const Stock& stock,
           Simulator& simulator);

  void repopulate() override;
  void set_ego_speed(float speed_mps) override { traffic_.set_ego_speed(speed_mps, factors_->ego_speed_by_place); }
  void step() override { traffic_.step(); }

  [[nodiscard]] const MapTraffic* map_traffic() const override { return &traffic_; }
  [[nodiscard]] double time_s() const override { return traffic_.time_s() - start_s_; }
  [[nodiscard]] std::uint64_t next_id() const override { return scenery_ ? scenery_->end_id() : 0; }
  [[nodiscard]] std::int64_t ego_cuts() const override { return traffic_.ego_cuts(); }
  [[nodiscard]] dvec2 ego_position_m() const override { return traffic_.ego_position_m(); }
  [[nodiscard]] double ego_route_m() const override { return traffic_.ego_route_m(); }
  [[nodiscard]] std::optional<RoutePlace> route_place(double route_m) const override;
  [[nodiscard]] std::optional<LiveSideStreet> side_street(double route_m) const override;
  std::vector<dvec2> marks_near(RouteMark mark, double route_m) override;
  std::vector<std::shared_ptr<const Chunk>> scenery_near(dvec2 point_m) override;
  [[nodiscard]] GroundPlane ground_at(dvec2 point_m) const override {
    return traffic_.network().map->relief.plane_at(point_m);
  }
  [[nodiscard]] float drawn_radius_m() const override { return town_detail_m; }

  void show(FrameScene& scene) override;
  void surround_views(FrameScene& scene) override { scenery_->surround_views(scene, shown_at_s_); }

 private:
  /// Made when it is first needed.
  TownScenery& scenery();

  std::shared_ptr<const MapSource> source_;
  std::uint64_t seed_;
  const Factors* factors_;
  Stock stock_;
  MapTraffic traffic_;
  double start_s_;

  bool has_people_;
  Population population_;
  std::uint64_t repopulations_ = 0;
  std::optional<TownScenery> scenery_;
  double shown_at_s_ = 0.0;
};

}  // namespace everstreet
