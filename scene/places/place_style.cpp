#include "scene/places/place_style.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <ranges>
#include <span>
#include <utility>

#include "core/embedded_file.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace everstreet {

std::span<const EmbeddedFile> style_files();

namespace {

YAML::Node style_table(std::string_view name) {
  const auto file =
      std::ranges::find_if(style_files(), [&](const EmbeddedFile& one) { return one.path.ends_with(name); });
  EVERSTREET_ASSERT(file != style_files().end());
  return YAML::Load(std::string(file->text));
}

/// yaml-cpp would read a fraction by the global locale.
template <class T>
T table_value(const YAML::Node& node) {
  T value{};
  if constexpr (std::is_floating_point_v<T>) {
    value = static_cast<T>(parse_number(node.Scalar()).value());
  } else if constexpr (std::is_same_v<T, std::vector<float>>) {
    for (const YAML::Node& item : node) value.push_back(table_value<float>(item));
  } else if constexpr (std::is_same_v<T, Weights>) {
    for (const auto& item : node) value[item.first.Scalar()] = table_value<double>(item.second);
  } else {
    value = node.as<T>();
  }
  return value;
}

/// A table's entries for one locality. One for the place and the region wins over one for the place, that over one
/// for the region, and that over one for all.
class Entries {
 public:
  Entries(const YAML::Node& table, Locality locality) {
    for (const std::string_view place : {place_names.at(static_cast<int>(locality.place)), std::string_view("all")}) {
      for (const std::string_view region :
           {region_names.at(static_cast<int>(locality.region)), std::string_view("all")}) {
        const YAML::Node own = table[std::string(place)];
        if (own && own[std::string(region)]) layers_.push_back(own[std::string(region)]);
      }
    }
  }

  [[nodiscard]] std::optional<YAML::Node> find(const std::string& key) const {
    for (const YAML::Node& layer : layers_) {
      if (layer[key]) return layer[key];
    }
    return std::nullopt;
  }

  template <class T>
  [[nodiscard]] T get(const std::string& key) const {
    return table_value<T>(find(key).value());
  }

  [[nodiscard]] Choices choices(const std::string& key) const {
    return {find(key).value().IsSequence() ? get<std::vector<float>>(key) : std::vector{get<float>(key)}};
  }

 private:
  std::vector<YAML::Node> layers_;
};

RoadStyle read_road(const Entries& entries) {
  const auto edge = entries.get<std::string>("edge");
  return {.lanes = entries.choices("lanes"),
          .lane_m = entries.choices("lane_m"),
          .one_way = entries.choices("one_way"),
          .median_m = entries.choices("median_m"),
          .cycle_m = entries.choices("cycle_m"),
          .parking_m = entries.choices("parking_m"),
          .shoulder_m = entries.choices("shoulder_m"),
          .sidewalk_m = entries.choices("sidewalk_m"),
          .verge_m = entries.choices("verge_m"),
          .slope_percent = entries.choices("slope_percent"),
          .bend_radius_m = entries.choices("bend_radius_m"),
          .aloof_m = entries.get<float>("aloof_m"),
          .edge = edge == "kerb"     ? RoadEdge::kerb
                  : edge == "gutter" ? RoadEdge::gutter
                                     : RoadEdge::soft,
          .has_walkers = entries.get<bool>("has_walkers"),
          .tile_m = entries.get<float>("tile_m"),
          .tiles_to_curve = entries.get<double>("tiles_to_curve"),
          .crossing_share = entries.get<double>("crossing_share"),
          .junctions = entries.get<Weights>("junctions")};
}

MarkingStyle read_markings(const Entries& entries) {
  return {.center_color = entries.get<std::uint32_t>("center_color"),
          .off_side_color = entries.get<std::uint32_t>("off_side_color"),
          .cycle_color = entries.get<std::uint32_t>("cycle_color"),
          .bus_color = entries.get<std::uint32_t>("bus_color"),
          .line_m = entries.get<float>("line_m"),
          .dashes_m = {entries.get<float>("dash_m"), entries.get<float>("dash_period_m")},
          .center_share = entries.get<float>("center_share"),
          .double_center_share = entries.get<float>("double_center_share"),
          .edge_line_share = entries.get<float>("edge_line_share"),
          .coloured_cycle_share = entries.get<float>("coloured_cycle_share"),
          .tram_share = entries.get<float>("tram_share"),
          .has_kerb_lines = entries.get<bool>("has_kerb_lines"),
          .has_ladder_crossings = entries.get<bool>("has_ladder_crossings"),
          .stop_word = entries.get<std::string>("stop_word"),
          .slow_word = entries.get<std::string>("slow_word")};
}

RoadsideStyle read_roadside(const Entries& entries) {
  return {.is_open = entries.get<bool>("is_open"),
          .lot_depth_m = entries.get<float>("lot_depth_m"),
          .frontage_m = entries.get<float>("frontage_m"),
          .fills_rows = entries.get<bool>("fills_rows"),
          .is_paved = entries.get<bool>("is_paved"),
          .front_yard_m = entries.choices("front_yard_m"),
          .has_gardens = entries.get<bool>("has_gardens"),
          .wire_share = entries.get<float>("wire_share"),
          .pylon_share = entries.get<float>("pylon_share"),
          .yard_tree_share = entries.get<float>("yard_tree_share"),
          .backdrops = entries.get<Weights>("backdrops"),
          .works = entries.get<Weights>("works"),
          .barriers = entries.get<Weights>("barriers")};
}

Population read_objects(const Entries& places, const Entries& mixes) {
  Population objects;
  for (const ClassTable classes; const ClassInfo& info : classes.all()) {
    ClassPopulation& usual = objects[info.id];
    if (const std::optional<YAML::Node> count = places.find(info.name)) {
      usual.count = {(*count)[0].as<int>(), (*count)[1].as<int>()};
      usual.tile_share = count->size() > 2 ? table_value<double>((*count)[2]) : 1.0;
    }
    if (mixes.find(info.name)) usual.styles = mixes.get<Weights>(info.name);
  }
  const auto parked = places.get<std::vector<int>>("parked");
  objects[ClassId::car].parked = {parked.at(0), parked.at(1)};
  return objects;
}

}  // namespace

float Choices::most() const { return std::ranges::max(values); }

const PlaceStyle& place_style(Locality locality) {
  static const std::vector<PlaceStyle> styles = [] {
    const YAML::Node places = style_table("/places.yaml");
    const YAML::Node mixes = style_table("/mixes.yaml");
    std::vector<PlaceStyle> all;
    for (std::size_t index = 0; index < place_names.size() * region_names.size(); ++index) {
      const Locality own{static_cast<Place>(index / region_names.size()),
                         static_cast<WorldRegion>(index % region_names.size())};
      const Entries entries(places, own);
      all.push_back({entries.get<float>("speed_mps"), entries.get<float>("posted_limit"), read_road(entries),
                     read_markings(entries), read_roadside(entries), read_objects(entries, {mixes, own})});
    }
    return all;
  }();
  return styles[static_cast<std::size_t>(locality.place) * region_names.size() + static_cast<int>(locality.region)];
}

const std::string& draw_name(const Weights& weights, Random& random) {
  const auto values = std::views::values(weights);
  return std::next(weights.begin(), random.weighted(std::vector(values.begin(), values.end())))->first;
}

ClassPopulation settled(ClassPopulation population, ClassId class_id, Locality locality) {
  if (!population.counts_by_place && !population.parks_by_place) return population;
  const ClassPopulation& usual = place_style(locality).objects.at(class_id);
  if (std::exchange(population.counts_by_place, false)) {
    population.count = usual.count;
    population.tile_share *= usual.tile_share;
  }
  if (std::exchange(population.parks_by_place, false)) population.parked = usual.parked;
  return population;
}

}  // namespace everstreet
