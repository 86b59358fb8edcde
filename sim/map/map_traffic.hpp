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
  /// Roads, each leading into the next. The ego starts on the first; after the last, or with none, it roams.
  std::vector<int> ego_route;
  /// By carriageway: the ego's speed there, for as long as `ego_speed_by_road` holds.
  std::vector<float> road_speeds_mps{};
  std::vector<Place> road_places{};
  bool ego_speed_by_road = false;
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
  void set_ego_speed(float speed_mps, bool by_road = false);
  void step();

  /// How often the ego has come to a dead end, and gone on from elsewhere with a new id.
  [[nodiscard]] std::int64_t ego_cuts() const { return cuts_; }
  /// These two are as late as the probe, but never from before a cut.
  [[nodiscard]] dvec2 ego_position_m() const { return ego_position_m_; }
  /// How far the ego's centre is along its route, from where it was when the warm-up ended. A cut skips some way.
  [[nodiscard]] double ego_route_m() const { return ego_route_m_ - route_start_m_; }
  [[nodiscard]] std::optional<RouteSpot> route_spot(double route_m) const;
  /// The clock that the signals keep, for SignalProgram::aspect(). It includes the warm-up.
  [[nodiscard]] double time_s() const;
  [[nodiscard]] const MapNetwork& network() const { return *order_.network; }

 private:
  void fill(const Picker& picker);
  [[nodiscard]] float wanted_mps() const;
  void tell_ego_speed();
  void note(const AgentState& ego);
  [[nodiscard]] bool is_near_dead_end(const AgentState& ego) const;
  void seek_restart();
  void cut_to_next_route(const AgentState& ego);

  MapTrafficOrder order_;
  Simulator* simulator_;
  TurnGraph turns_;
  EgoRoute route_;
  std::optional<EgoRoute> next_route_;  ///< While the ego waits for a gap at its start.
  std::int64_t cuts_ = 0;
  bool is_warm_ = false;
  bool waits_for_warm_up_ = false;
  float told_mps_ = 0.0f;  ///< The speed that the ego has been told to keep.
  int ego_road_ = 0;       ///< The carriageway that it was on last.
  double stood_s_ = 0.0;
  float ego_speed_mps_ = 0.0f;
  dvec2 ego_position_m_{};
  double ego_route_m_ = 0.0;
  double route_start_m_ = 0.0;
};

}  // namespace everstreet
