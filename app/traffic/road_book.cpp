#include "app/traffic/road_book.hpp"

#include <utility>

#include "sim/map/map_traffic.hpp"
#include "sim/street/street_world.hpp"

namespace everstreet {
namespace {

const TileRing& ring_of(const World& world) { return dynamic_cast<const StreetWorld&>(world).ring(); }

}  // namespace

std::string lane_name(const World& world, const AgentState& agent) {
  if (agent.bumper_lane == no_lane) return {};
  if (const MapTraffic* traffic = world.map_traffic()) {
    return traffic->network().name_of(traffic->network().element_at(agent.bumper_lane, agent.bumper_m));
  }
  return std::to_string(ring_of(world).tile_of(agent.bumper_lane).name_of(agent.bumper_lane));
}

std::optional<std::int64_t> road_key(const World& world, const AgentState& vehicle) {
  if (const MapTraffic* traffic = world.map_traffic()) {
    const int road = traffic->network().road_of(traffic->network().element_at(vehicle.bumper_lane, vehicle.bumper_m));
    return road < 0 ? std::nullopt : std::optional<std::int64_t>(road);
  }
  const LaidTile& laid = ring_of(world).tile_of(vehicle.bumper_lane);
  return laid.lane(vehicle.bumper_lane).gated ? std::nullopt : std::optional(laid.name_of(vehicle.bumper_lane));
}

NamedRoad named_road(const World& world, const AgentState& vehicle) {
  const std::int64_t key = road_key(world, vehicle).value();
  if (world.map_traffic() == nullptr) {
    return {key, std::to_string(key), ring_of(world).tile_of(vehicle.bumper_lane).lane(vehicle.bumper_lane).length_m};
  }
  const RoadMap& map = *world.map_traffic()->network().map;
  const Carriageway& road = map.carriageways[key];
  double lanes_m = 0.0;
  for (const MapLane& lane : std::span(map.lanes).subspan(road.first_lane, road.lane_count)) {
    for (std::size_t to = 1; to < lane.shape_m.size(); ++to)
      lanes_m += glm::distance(lane.shape_m[to - 1], lane.shape_m[to]);
  }
  return {key, road.name, std::max(0.1, lanes_m / road.lane_count)};
}

void for_lane_pieces(const World& world, const std::function<void(const LanePiece&)>& visit) {
  constexpr double lane_width_m = 2.6;
  const auto visit_patch = [&](const NetworkPatch& patch) {
    for (const Lane& lane : patch.lanes) {
      std::span<const StopLine> lines;
      if (lane.line_count > 0)
        lines = std::span(patch.lines).subspan(lane.first_line - patch.first_line, lane.line_count);
      for (int index = 1; index < lane.point_count; ++index) {
        const LanePoint& from = patch.points[lane.first_point - patch.first_point + index - 1];
        const LanePoint& to = (&from)[1];
        visit({lane, lane.origin_m + dvec2(from.offset_m), lane.origin_m + dvec2(to.offset_m),
               lane.use == LaneUse::foot ? 2.0 * from.half_width_m : lane_width_m, std::exchange(lines, {})});
      }
    }
  };
  if (const MapTraffic* traffic = world.map_traffic()) return visit_patch(traffic->network().patch);
  for (const LaidTile& laid : ring_of(world).tiles()) visit_patch(laid.network);
}

void SignalWatch::look(const World& world, const Report& report) {
  if (const MapTraffic* traffic = world.map_traffic()) {
    look_at_map(*traffic, report);
    return;
  }
  std::map<std::int64_t, Aspect> aspects;
  for (const LaidTile& laid : ring_of(world).tiles()) {
    for (LaneId id = laid.lanes().first; laid.lanes().holds(id); ++id) {
      if (laid.lane(id).line_count == 0) continue;
      const Signal& signal = laid.network.lines[laid.lane(id).first_line - laid.network.first_line].signal;
      const Aspect aspect = aspects[laid.name_of(id)] = signal.aspect(world.time_s());
      const auto before = street_aspects_.find(laid.name_of(id));
      if (before == street_aspects_.end() || before->second != aspect) report(std::to_string(laid.name_of(id)), aspect);
    }
  }
  street_aspects_ = std::move(aspects);
}

void SignalWatch::look_at_map(const MapTraffic& traffic, const Report& report) {
  const RoadMap& map = *traffic.network().map;
  if (map_ != traffic.network().map) {
    map_ = traffic.network().map;
    by_program_.assign(map.programs.size(), {});
    phases_.assign(map.programs.size(), -1);
    const auto add = [&](const auto& item) {
      if (item.signal.program >= 0) by_program_[item.signal.program].push_back({&item.name, item.signal.link});
    };
    for (const MapMovement& movement : map.movements) add(movement);
    for (const MapWalkway& walkway : map.walkways) add(walkway);
  }
  for (std::size_t program = 0; program < map.programs.size(); ++program) {
    const int phase = map.programs[program].phase_at(traffic.time_s());
    if (std::exchange(phases_[program], phase) == phase) continue;
    for (Governed& governed : by_program_[program]) {
      const Aspect aspect = map.programs[program].phases[phase].aspects[governed.link];
      if (std::exchange(governed.aspect, aspect) != aspect) report(*governed.name, aspect);
    }
  }
}

}  // namespace everstreet
