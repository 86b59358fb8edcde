#include "sim/map/map_world.hpp"

#include "scene/places/place_style.hpp"
#include "scene/roads/town/kerbs.hpp"

namespace everstreet {

MapTrafficOrder traffic_order(const Sequence& sequence, std::uint64_t seed, const Factors& factors) {
  MapTrafficOrder order{sequence.map->network(), sequence.traffic, seed, static_cast<float>(factors.ego_speed_mps),
                        sequence.ego_route};
  const Town& town = *sequence.map->town();
  for (const int road : town.road_of) {
    order.road_speeds_mps.push_back(place_style({town.roads[road].place, town.region}).speed_mps);
    order.road_places.push_back(town.roads[road].place);
  }
  order.ego_speed_by_road = factors.ego_speed_by_place;
  return order;
}

void check_traffic_fits(const Sequence& sequence, const Catalogue& catalogue) {
  if (!sequence.map) return;
  const PlayedStage first = sequence.schedule->stage(0);
  MapTrafficOrder order = traffic_order(sequence, sequence.drive_seed, first.factors);
  order.traffic.warmup_s = 0.0;
  const std::unique_ptr<Simulator> simulator =
      make_cpu_simulator(map_simulator_settings(*order.network, order.traffic, 0.1));
  const MapTraffic filled(std::move(order),
                          Picker(catalogue, first.factors.objects, first.factors.street.road.locality()), *simulator);
}

MapWorld::MapWorld(const Sequence& sequence, std::uint64_t seed, const Factors& factors, const Stock& stock,
                   Simulator& simulator)
    : source_(sequence.map),
      seed_(seed),
      factors_(&factors),
      stock_(stock.at(0, factors.season)),
      traffic_(traffic_order(sequence, seed, factors), Picker(stock_, factors.objects, factors.street.road.locality()),
               simulator),
      start_s_(traffic_.time_s()),
      has_people_(sequence.traffic.pedestrians != 0),
      population_(factors.objects) {}

void MapWorld::repopulate() {
  population_ = factors_->objects;
  stock_.settings.season = factors_->season;
  traffic_.repopulate(Picker(stock_, population_, factors_->street.road.locality()));
  scenery_.reset();
  ++repopulations_;
}

std::optional<RoutePlace> MapWorld::route_place(double route_m) const {
  const std::optional<RouteSpot> spot = traffic_.route_spot(route_m);
  if (!spot) return std::nullopt;
  const Town& town = *source_->town();
  const auto movement = spot->element - std::ssize(town.map.lanes);
  const int lane = movement < 0 ? spot->element : town.map.movements[movement].from_lane;
  RoutePlace place = place_across(town.road_with(lane), town.map.keeps_left, town.strip_of(lane), 0.0,
                                  {spot->position_m, spot->direction});
  place.in_junction = movement >= 0;
  if (place.in_junction) place.median_left_m = {};
  if (town.map.relief.grid) place.rise_m = rise_m(spot->height_m, town.map.relief.height_m(spot->position_m));
  place.is_walled = place.rise_m > kerb_height_m;
  return place;
}

std::optional<LiveSideStreet> MapWorld::side_street(double route_m) const {
  const std::optional<RouteSpot> spot = traffic_.route_spot(route_m);
  const Town& town = *source_->town();
  const int movement = spot ? spot->element - static_cast<int>(town.map.lanes.size()) : -1;
  const std::optional<SideStreet> own = movement < 0 ? std::nullopt : side_street_across(town, movement);
  if (!own) return std::nullopt;
  LiveSideStreet side{*own};
  if (side.signal.program < 0) return side;
  side.is_red = [this, &program = town.map.programs[side.signal.program], link = side.signal.link] {
    return program.aspect(link, traffic_.time_s()) == Aspect::red;
  };
  return side;
}

std::vector<dvec2> MapWorld::marks_near(RouteMark mark, double route_m) {
  std::vector<dvec2> middles_m;
  const std::optional<RoutePlace> place = route_place(route_m);
  if (!place) return middles_m;
  if (mark == RouteMark::crossing) return crossings_near(*source_->town(), place->position_m);
  for (const float left_m : {1.0f - place->right_kerb_m, place->left_kerb_m - 1.0f}) {
    const DressedCell& cell =
        scenery().dressed(TownCell::holding(place->position_m + dvec2(left_m * left_of(place->direction))));
    if (cell.detail) add_parked_cars(*cell.detail, stock_.catalogue().models(), middles_m);
  }
  return middles_m;
}

std::vector<std::shared_ptr<const Chunk>> MapWorld::scenery_near(dvec2 point_m) {
  constexpr double reach_m = 45.0;  // Under half a cell, so the four corners find every cell.
  std::set<TownCell> cells;
  for (const dvec2 corner : {dvec2(-1, -1), dvec2(-1, 1), dvec2(1, -1), dvec2(1, 1)})
    cells.insert(TownCell::holding(point_m + reach_m * corner));
  std::vector<std::shared_ptr<const Chunk>> chunks;
  for (const TownCell cell : cells) {
    const DressedCell& dressed = scenery().dressed(cell);
    chunks.insert(chunks.end(), {dressed.bulk, dressed.detail, dressed.built.outlines()});
  }
  std::erase(chunks, nullptr);
  return chunks;
}

TownScenery& MapWorld::scenery() {
  if (!scenery_) {
    if (!has_people_) population_[ClassId::person].tile_share = 0.0;  // Nor does anyone sit or wait.
    const TownIndex& index = source_->index();
    const std::uint64_t first_id = (1 + repopulations_ * index.cell_count()) * ids_per_cell;
    scenery_.emplace(index, stock_, population_, seed_, first_id, source_->mapped());
  }
  return *scenery_;
}

void MapWorld::show(FrameScene& scene) {
  scenery();
  scene.chunks.clear();
  scene.signal_lamps.clear();
  shown_at_s_ = traffic_.time_s();
}

}  // namespace everstreet
