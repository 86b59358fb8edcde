#include "scene/roads/network/derive/map_network.hpp"

#include <algorithm>

#include "scene/roads/network/derive/assembly.hpp"
#include "scene/roads/network/lane_heights.hpp"

namespace everstreet {

MapElement MapNetwork::element_at(LaneId lane, float along_m) const {
  int span = first_span[lane];
  while (span + 1 < first_span[lane + 1] && along_m > spans[span].until_m) ++span;
  return spans[span].element;
}

const std::string& MapNetwork::name_of(MapElement element) const {
  const auto lanes = static_cast<int>(map->lanes.size());
  const auto movements = static_cast<int>(map->movements.size());
  if (element < lanes) return map->lanes[element].name;
  return element < lanes + movements ? map->movements[element - lanes].name
                                     : map->walkways[element - lanes - movements].name;
}

int MapNetwork::road_of(MapElement element) const {
  return element < std::ssize(map->lanes) ? map->lanes[element].road : -1;
}

std::shared_ptr<const MapNetwork> make_map_network(std::shared_ptr<const RoadMap> map) {
  auto network = std::make_shared<MapNetwork>();
  Layout layout(*map);
  clear_ways(layout);
  const std::vector<Footway> footways = fit_footways(layout);

  network->patch.lanes.reserve(layout.passage_end + 2 * footways.size());
  network->first_span.push_back(0);
  Assembly assembly{layout, *network, std::vector<LaneId>(layout.passage_end, no_lane),
                    std::vector<std::array<LaneId, 2>>(layout.crossings.size())};
  add_tracks(assembly);
  add_footways(assembly, footways);
  add_conflicts(assembly);
  add_sides(assembly);
  add_breadths(assembly);
  add_berths(assembly);
  std::vector<const Heights*> heights(map->relief.grid ? network->patch.lanes.size() : 0);
  for (int way = 0; way < layout.passage_end && !heights.empty(); ++way) {
    heights[assembly.lane_of[way]] = &layout.shapes[layout.ways[way].shape].heights;
  }
  drape_lanes(network->patch, map->relief, heights);

  for (std::size_t lane = 0; lane < map->lanes.size(); ++lane) {
    if (allows(map->lanes[lane].permits, permit::car)) network->car_lane_km += layout.lane_lines[lane].length_m() / 1e3;
  }
  std::vector<bool> is_used(map->lanes.size() + map->movements.size() + map->walkways.size());
  for (const MapNetwork::Span& span : network->spans) is_used[span.element] = true;
  const auto movements = is_used.begin() + std::ssize(map->lanes);
  network->losses = {static_cast<int>(std::count(movements, movements + std::ssize(map->movements), false)),
                     static_cast<int>(map->walkways.size() - footways.size()),
                     std::ranges::none_of(network->patch.berths, [](const Berth& berth) {
                       return allows(berth.permits, permit::long_vehicle);
                     })};
  network->obstacles = map->obstacles;
  network->keeps_left = map->keeps_left;
  network->map = std::move(map);
  return network;
}

}  // namespace everstreet
