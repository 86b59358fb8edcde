// The vehicles and people of a whole map: it fills a simulator with them, which then keeps their number by itself.
#pragma once

#include "scene/dressing/picker.hpp"
#include "scene/roads/network/derive/map_network.hpp"
#include "scene/scenario/traffic_settings.hpp"
#include "sim/agents/simulator.hpp"
#include "sim/map/ego_route.hpp"

namespace everstreet {

struct MapTrafficOrder {
  std::shared_ptr<const MapNetwork> network;
  TrafficSettings traffic;
  std::uint64_t seed = 0;
  float ego_speed_mps = 8.0f;
  /// Roads, each leading into the next. The ego starts on the first; after the last, or with none, it roams for ever.
  std::vector<int> ego_route;
};

/// The settings that a simulator needs in order to carry a map that nobody draws.
SimulatorSettings map_simulator_settings(const MapNetwork& network, const TrafficSettings& traffic, double step_s);

class MapTraffic {
 public:
  /// Resets the simulator, which must outlive this, fills it and warms it up. The picker gives the models and says
  /// which classes are present; its counts are not read. Throws InputError if the vehicles or people do not fit, or
  /// if the ego cannot drive its route.
  MapTraffic(MapTrafficOrder order, const Picker& picker, Simulator& simulator);

  /// Replaces everyone but the ego, with new ids.
  void repopulate(const Picker& picker);
  void set_ego_speed(float speed_mps);
  void step();

  /// These two are as late as the probe.
  [[nodiscard]] dvec2 ego_position_m() const { return ego_position_m_; }
  /// How far the ego's centre is along its route, from where it was when the warm-up ended.
  [[nodiscard]] double ego_route_m() const { return ego_route_m_ - route_start_m_; }
  [[nodiscard]] std::optional<RouteSpot> route_spot(double route_m) const {
    return route_.spot(route_start_m_ + route_m);
  }
  /// The clock that the signals keep, for SignalProgram::aspect(). It includes the warm-up.
  [[nodiscard]] double time_s() const;
  [[nodiscard]] const MapNetwork& network() const { return *order_.network; }

 private:
  void fill(const Picker& picker, float ego_speed_mps);

  MapTrafficOrder order_;
  Simulator* simulator_;
  EgoRoute route_;
  dvec2 ego_position_m_{};
  double ego_route_m_ = 0.0;
  double route_start_m_ = 0.0;
};

}  // namespace everstreet
