// The names of lanes, roads and signals, in whichever world a drive goes through.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>

#include "scene/roads/network/road_map.hpp"
#include "scene/roads/network/signal.hpp"
#include "sim/agents/agent_state.hpp"
#include "sim/world/world.hpp"

namespace everstreet {

struct NamedRoad {
  std::int64_t key = 0;
  std::string name;
  double length_m = 0.0;
};

/// The lane under an agent's front bumper, or under a walker. Empty for a placed body.
std::string lane_name(const World& world, const AgentState& agent);

/// The key of the road that a vehicle's front bumper is on; none inside a junction. On the street, each lane of a tile
/// is a road.
std::optional<std::int64_t> road_key(const World& world, const AgentState& vehicle);
NamedRoad named_road(const World& world, const AgentState& vehicle);

/// A straight piece of a lane's middle.
struct LanePiece {
  const Lane& lane;
  dvec2 from_m;
  dvec2 to_m;
  double width_m;
  std::span<const StopLine> lines;  ///< For a lane's first piece, its signals.
};

void for_lane_pieces(const World& world, const std::function<void(const LanePiece&)>& visit);

/// Notices the changes of signals.
class SignalWatch {
 public:
  using Report = std::function<void(const std::string& lane, Aspect aspect)>;

  /// Reports each movement and crossing whose aspect is new: all of them the first time, and those of a new tile.
  void look(const World& world, const Report& report);

 private:
  struct Governed {
    const std::string* name;
    int link;
    std::optional<Aspect> aspect;
  };

  void look_at_map(const MapTraffic& traffic, const Report& report);

  std::map<std::int64_t, Aspect> street_aspects_;
  std::shared_ptr<const RoadMap> map_;
  std::vector<std::vector<Governed>> by_program_;
  std::vector<int> phases_;
};

}  // namespace everstreet
