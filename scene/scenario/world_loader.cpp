#include "scene/scenario/world_loader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "scene/dressing/scenery/map_source.hpp"
#include "scene/dressing/scenery/street_source.hpp"
#include "scene/roads/maps/city/city.hpp"
#include "scene/roads/maps/osm/osm.hpp"
#include "scene/roads/maps/sumo/sumo.hpp"
#include "scene/scenario/check.hpp"
#include "scene/scenario/road_keys.hpp"

namespace everstreet {
namespace {

constexpr int most_city_blocks = 1'000'000;

ivec2 whole_pair(const YamlNode& node) {
  if (!node.is_list()) return ivec2(static_cast<int>(node.number));
  return {static_cast<int>(node.items[0].number), static_cast<int>(node.items[1].number)};
}

void check_fit_for_kind(const YamlNode& map, const Key& group, const std::string& kind, const std::string& path) {
  for (const YamlNode& item : map.items) {
    const Key& key = group[item.key];
    if (key.worlds.empty() || std::ranges::count(key.worlds, kind) > 0) continue;
    if (to_json(item) == to_json(default_of(key, item.where))) continue;
    refuse(item.where, path + item.key,
           fmt::format("has no effect where world.kind is {}; remove it, or set world.kind to {}", kind,
                       joined(key.worlds, " or ")));
  }
}

TrafficSettings traffic_of(const YamlNode& node) {
  const YamlNode& mix = node["mix"];
  const auto weight = [&](std::string_view name) { return mix.find(name) ? mix[name].number : 0.0; };
  const YamlNode& driver = node["driver"];
  TrafficSettings traffic{
      .warmup_s = node["warmup_s"].number,
      .mix = {weight("car"), weight("truck"), weight("bus"), weight("bicycle"), weight("motorcycle"), weight("train")},
      .driver = {driver["headway_s"].number, driver["accel_mps2"].number, driver["min_gap_m"].number}};
  if (const YamlNode* count = node.find("vehicles")) traffic.vehicles = static_cast<int>(count->number);
  if (const YamlNode* density = node.find("vehicles_per_lane_km")) traffic.vehicles_per_lane_km = density->number;
  if (node["pedestrians"].text != "auto") traffic.pedestrians = static_cast<int>(node["pedestrians"].number);
  return traffic;
}

std::vector<int> route_roads(const YamlNode& route, const RoadMap& map) {
  std::vector<int> roads;
  for (const YamlNode& name : route.items) {
    const auto road = std::ranges::find(map.carriageways, name.text, &Carriageway::name);
    if (road == map.carriageways.end()) {
      refuse(name.where, "world.route",
             fmt::format("the network has no edge {} that vehicles may use; give the ids of its <edge> elements",
                         in_quotes(name.text)));
    }
    roads.push_back(static_cast<int>(road - map.carriageways.begin()));
  }
  return roads;
}

std::shared_ptr<const MapSource> city_in(WorldLoader::Cities& cities, const YamlNode& world, std::uint64_t seed,
                                         const RoadShape& road) {
  const CitySettings settings{.blocks = whole_pair(world["blocks"]),
                              .block_m = whole_pair(world["block_m"]),
                              .lanes = whole_pair(world["lanes"]),
                              .irregularity = static_cast<float>(world["irregularity"].number),
                              .signal_share = static_cast<float>(world["signal_share"].number),
                              .signal_cycle_s = static_cast<float>(world["signal_cycle_s"].number),
                              .walkways = world["walkways"].number != 0.0,
                              .road = road};
  return cities.get({to_json(world), seed, road},
                    [&] { return MapSource([settings, seed] { return make_city(settings, seed); }); });
}

}  // namespace

void check_world(const YamlNode& plan, const Key& keys, const std::string& prefix) {
  const YamlNode& world = plan["world"];
  const std::string& kind = world["kind"].text;
  check_fit_for_kind(plan, keys, kind, prefix);
  for (const std::string name : {"world", "limits"})
    check_fit_for_kind(plan[name], keys[name], kind, prefix + name + ".");
  for (const YamlNode& stage : plan["stages"].items) {
    const std::string path = fmt::format("{}stages.{}.", prefix, stage["name"].text);
    check_fit_for_kind(stage, keys["stages"].keys[0], kind, path);
    check_fit_for_kind(stage["street"], keys["stages"].keys[0]["street"], kind, path + "street.");
  }
  check_roads(plan, keys, prefix);
  if (kind == "street") return;
  if (plan["boundary"].text == "drive") {
    refuse(plan["boundary"].where, prefix + "boundary", "`drive` needs the street's tiles; use `cut` or `restart`");
  }
  if (kind == "network" && roads_can_differ(plan) && plan["boundary"].text != "restart") {
    refuse(plan["stages"].where, prefix + "stages",
           "on a map, `place` and `region` can differ between stages only with `boundary: restart`; set that, or give "
           "every stage the same values");
  }
  if (kind == "network" && !world.find("file")) {
    refuse(world.where, prefix + "world", "'file' is missing; add the path of a SUMO .net.xml file");
  }
  const ivec2 blocks = whole_pair(world["blocks"]);
  if (blocks.x * blocks.y > most_city_blocks) {
    refuse(world["blocks"].where, prefix + "world.blocks",
           fmt::format("a city has at most {} blocks; give fewer", most_city_blocks));
  }
  // Each bent junction is swept by itself, which takes about 0.5 MB.
  constexpr int most_irregular_blocks = 10'000;
  if (blocks.x * blocks.y > most_irregular_blocks && world["irregularity"].number > 0.0) {
    refuse(world["blocks"].where, prefix + "world.blocks",
           fmt::format("an irregular city has at most {} blocks; give fewer, or set `irregularity: 0`",
                       most_irregular_blocks));
  }
  const YamlNode& mix = plan["traffic"]["mix"];
  if (std::ranges::all_of(mix.items, [](const YamlNode& weight) { return weight.number == 0.0; })) {
    refuse(mix.where, prefix + "traffic.mix", "every weight is 0; give one class a weight, or set `vehicles: 1`");
  }
}

/// A file's map, in whichever place and region a stage asks for.
struct WorldLoader::Network {
  std::shared_ptr<const BareMap> bare;
  std::shared_ptr<const MappedTown> mapped;
  std::shared_ptr<const MapSource> usual;
  Memo<std::pair<std::optional<Place>, WorldRegion>, MapSource, 4> others;

  std::shared_ptr<const MapSource> with(const RoadShape& road) {
    if (!road.place && road.region == WorldRegion::europe) return usual;
    return others.get({road.place, road.region}, [&] {
      return MapSource([map = bare, road] { return complete_town(*map, road.place, road.region).town; }, mapped);
    });
  }
};

WorldLoader::WorldLoader(std::filesystem::path folder)
    : folder_(std::move(folder)), street_(std::make_shared<StreetSource>()), cities_(std::make_shared<Cities>()) {}

WorldLoader::Files WorldLoader::files_of(const YamlNode& world) {
  const YamlNode* osm = world.find("osm");
  return {world["file"].text, osm != nullptr ? osm->text : ""};
}

std::shared_ptr<const MappedTown> WorldLoader::load_osm(const Files& files, const ImportedTown& network) {
  const auto& [network_file, file] = files;
  if (file.empty()) return nullptr;
  const UtmProjection projection(network.georeference, (folder_ / network_file).string());
  ImportedFeatures imported = read_osm(folder_ / file, projection, network.town.map);
  if (hashes_.emplace(file, imported.file_hash).second) attributions_.push_back(osm_attribution(file));
  if (!imported.left_out.empty()) warn(fmt::format("{}: left out {}", file, joined(imported.left_out)));
  return std::make_shared<const MappedTown>(std::move(imported.features));
}

void WorldLoader::load(const YamlNode& plan) {
  const YamlNode& world = plan["world"];
  if (world["kind"].text != "network") return;
  const std::string& file = world["file"].text;
  std::shared_ptr<Network>& network = networks_[files_of(world)];
  if (!network) {
    const auto imported = std::make_shared<ImportedTown>(read_sumo(folder_ / file));
    hashes_[file] = imported->file_hash;
    network = std::make_shared<Network>();
    network->mapped = load_osm(files_of(world), *imported);
    if (network->mapped) {
      for (const MappedBuilding& building : network->mapped->features().buildings) {
        if (building.reaches_ground()) imported->bare.footprints.push_back(building.footprint);
      }
      imported->town = complete_town(imported->bare, {}, WorldRegion::europe).town;
    }
    network->bare = std::make_shared<BareMap>(std::move(imported->bare));
    network->usual =
        std::make_shared<const MapSource>([imported] { return std::move(imported->town); }, network->mapped);
    const MapLosses& losses = network->usual->network()->losses;
    std::vector<std::string>& left_out = imported->left_out;
    if (losses.movements > 0) left_out.push_back(fmt::format("{} turns that cannot be driven", losses.movements));
    if (losses.walkways > 0) left_out.push_back(fmt::format("{} walkways that vehicles sweep over", losses.walkways));
    if (losses.long_vehicles)
      left_out.emplace_back("long vehicles (the lanes or turns are too tight; cars replace them)");
    if (!left_out.empty()) warn(fmt::format("{}: left out {}", file, joined(left_out)));
  }
  route_roads(world["route"], network->bare->map);
}

void WorldLoader::fill(const YamlNode& plan, Sequence& sequence) const {
  const YamlNode& world = plan["world"];
  if (world["kind"].text == "street") {
    sequence.street = street_;
    sequence.widest_road = widest_road(plan);
    return;
  }
  sequence.traffic = traffic_of(plan["traffic"]);
  if (world["kind"].text == "city") {
    sequence.map = city_in(*cities_, world, sequence.drive_seed, sequence.schedule->stage(0).factors.street.road);
    if (!roads_can_differ(plan)) return;
    sequence.map_with = [world, seed = sequence.drive_seed, cities = cities_](const RoadShape& road) {
      return city_in(*cities, world, seed, road);
    };
    return;
  }
  const std::shared_ptr<Network>& network = networks_.at(files_of(world));
  sequence.map = network->with(sequence.schedule->stage(0).factors.street.road);
  sequence.ego_route = route_roads(world["route"], network->bare->map);
  if (roads_can_differ(plan)) sequence.map_with = [network](const RoadShape& road) { return network->with(road); };
}

}  // namespace everstreet
