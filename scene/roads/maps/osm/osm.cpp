#include "scene/roads/maps/osm/osm.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

#include "core/error.hpp"
#include "core/random.hpp"
#include "scene/art/import/input_files.hpp"
#include "scene/roads/geometry/line_index.hpp"
#include "scene/roads/geometry/polyline.hpp"
#include "scene/roads/maps/osm/outlines.hpp"
#include "scene/roads/maps/osm/tags.hpp"

namespace everstreet {
namespace {

constexpr double widest_building_m = 1000.0;
constexpr std::size_t most_corners = 2000;

double area_of_m2(const Region& region) {
  double area_m2 = 0.0;
  for (const Polyline& outline : region) area_m2 += outline_area_m2(outline);
  return area_m2;
}

MapBox box_of_lanes(const RoadMap& roads) {
  Region lines;
  for (const MapLane& lane : roads.lanes) lines.push_back(lane.shape_m);
  return MapBox::around(lines);
}

DegreeBox window_over(const MapBox& box, const UtmProjection& projection) {
  DegreeBox window;
  const Region corners = box_region(box.low_m, box.high_m);
  for (const dvec2 corner_m : corners[0]) window.hold(projection.degrees_of(corner_m));
  return window;
}

std::string place_name(dvec2 place_deg) {
  return fmt::format("{:.3f}° {}, {:.3f}° {}", std::fabs(place_deg.y), place_deg.y < 0.0 ? 'S' : 'N',
                     std::fabs(place_deg.x), place_deg.x < 0.0 ? 'W' : 'E');
}

/// Turns elements into features, and keeps those that lie in a box.
class FeatureCollector {
 public:
  FeatureCollector(const UtmProjection& projection, const MapBox& kept) : projection_(projection), kept_(kept) {}

  void take(const OsmElement& element) {
    std::vector<Polyline> lines;
    for (const std::vector<dvec2>& line_deg : element.lines_deg) {
      Polyline& line = lines.emplace_back();
      for (const dvec2 place_deg : line_deg) line.push_back(projection_.metres_of(place_deg));
      line.erase(std::unique(line.begin(), line.end()), line.end());
    }
    if (!MapBox::around(lines).meets(kept_) || is_out_of_sight(element)) return;
    if (element.kind == OsmElement::Kind::node) return take_node(element, lines[0][0]);
    if (is_building(element)) return take_building(element, enclosed_by(std::move(lines)));
    if (const std::optional<LandUse> use = land_use_of(element)) return take_area(*use, enclosed_by(std::move(lines)));
    if (element.kind == OsmElement::Kind::way && lines[0].size() > 1) take_line(element, lines[0]);
  }

  ImportedFeatures finish(const DegreeBox& extent) {
    Polyline corners_m;
    const Region corners_deg = box_region(extent.low_deg, extent.high_deg);
    for (const dvec2 corner_deg : corners_deg[0]) corners_m.push_back(projection_.metres_of(corner_deg));
    features_.extent = region_within({corners_m}, box_region(kept_.low_m, kept_.high_m));
    if (!coastlines_.empty()) take_area(LandUse::water, sea_within(features_.extent, coastlines_));
    std::ranges::stable_sort(features_.areas, {}, [](const MappedArea& area) { return area_of_m2(area.region); });
    for (int index = 0; const MappedBuilding& building : features_.buildings)
      index_.add(index++, building.footprint[0]);
    index_.finish();
    open_shops();
    guess_storeys();

    ImportedFeatures imported{std::move(features_)};
    if (broken_ > 0) imported.left_out.push_back(fmt::format("{} buildings whose outlines are not closed", broken_));
    if (vast_ > 0) imported.left_out.push_back(fmt::format("{} buildings that are too large or intricate", vast_));
    return imported;
  }

 private:
  void take_node(const OsmElement& element, dvec2 point_m) {
    if (is_shop(element)) shops_m_.push_back(point_m);
    if (element.tag("natural") == "tree") take_tree(element, point_m);
  }

  void take_tree(const OsmElement& element, dvec2 point_m) {
    if (kept_.holds(point_m))
      features_.trees.push_back({point_m, tagged_length_m(element.tag("height")).value_or(0.0f)});
  }

  void take_building(const OsmElement& element, const Region& footprint) {
    std::size_t corners = 0;
    for (const Polyline& outline : footprint) corners += outline.size();
    const MapBox box = MapBox::around(footprint);
    const dvec2 size_m = box.high_m - box.low_m;
    if (footprint.empty()) {
      ++broken_;
    } else if (corners > most_corners || std::max(size_m.x, size_m.y) > widest_building_m) {
      ++vast_;
    } else {
      for (Region& piece : region_pieces(footprint)) take_piece(element, std::move(piece));
    }
  }

  void take_piece(const OsmElement& element, Region footprint) {
    const std::uint64_t key = Random(0, "mapped building", element.id, static_cast<std::uint64_t>(element.kind)).key();
    MappedBuilding building{.key = key, .box = MapBox::around(footprint)};
    if (area_of_m2(footprint) < 1.0 || !kept_.holds(building.box.middle_m())) return;
    building.footprint = std::move(footprint);
    is_known_.push_back(describe_building(element, building));
    features_.buildings.push_back(std::move(building));
  }

  void take_area(LandUse use, const Region& whole) {
    Region region = region_within(whole, box_region(kept_.low_m, kept_.high_m));
    const MapBox box = MapBox::around(region);
    if (!region.empty()) features_.areas.push_back({use, std::move(region), box});
  }

  void take_line(const OsmElement& element, const Polyline& line) {
    if (element.tag("natural") == "coastline") coastlines_.push_back(line);
    if (element.tag("natural") == "tree_row") {
      constexpr double spacing_m = 8.0;
      constexpr double longest_m = 20'000.0;
      const double length_m = std::min(line_length_m(line), longest_m);
      const int gaps = std::max(1, static_cast<int>(std::round(length_m / spacing_m)));
      for (int tree = 0; tree <= gaps; ++tree) take_tree(element, place_on(line, length_m * tree / gaps).position_m);
    }
    if (const std::optional<Band> band = band_of(element)) {
      Region region;
      add_stroke(region, line, 0.5 * band->width_m);
      take_area(band->use, region);
    }
  }

  /// Most shops are points within their building.
  void open_shops() {
    for (const dvec2 shop_m : shops_m_) {
      for (const int index : index_.near(shop_m, shop_m, 30.0)) {
        MappedBuilding& building = features_.buildings[index];
        building.has_shops =
            building.has_shops || (building.box.holds(shop_m) && region_holds(building.footprint, shop_m));
      }
    }
  }

  /// A large building of no type and no height is as tall as the median of the large ones round it.
  void guess_storeys() {
    constexpr double neighbourhood_m = 150.0;
    std::vector<MappedBuilding>& buildings = features_.buildings;
    for (std::size_t index = 0; index < buildings.size(); ++index) {
      if (is_known_[index] || buildings[index].use != BuildingUse::flats) continue;
      std::vector<int> storeys;
      for (const int other : index_.near(buildings[index].box.low_m, buildings[index].box.high_m, neighbourhood_m)) {
        const BuildingUse use = buildings[other].use;
        if (is_known_[other] && use >= BuildingUse::flats && use <= BuildingUse::civic)
          storeys.push_back(buildings[other].storeys);
      }
      if (storeys.empty()) continue;
      std::ranges::sort(storeys);
      const int stray = Random(0, "guessed storeys", buildings[index].key).integer(-1, 0);
      give_storeys(buildings[index], static_cast<float>(std::clamp(storeys[storeys.size() / 2] + stray, 2, 8)));
    }
  }

  const UtmProjection& projection_;
  MapBox kept_;
  MapFeatures features_;
  std::vector<bool> is_known_;  ///< By building: whether its tags tell its height.
  LineIndex index_{48.0};
  std::vector<dvec2> shops_m_;
  std::vector<Polyline> coastlines_;
  int broken_ = 0;
  int vast_ = 0;
};

/// Of the lanes within the map's extent, by length; 0 if they are too few to judge by.
double share_indoors(const MapFeatures& features, const RoadMap& roads) {
  constexpr double step_m = 10.0;
  constexpr int fewest_steps = 80;
  LineIndex index(48.0);
  for (int item = 0; const MappedBuilding& building : features.buildings) index.add(item++, building.footprint[0]);
  index.finish();
  int steps = 0;
  int indoors = 0;
  for (const MapLane& lane : roads.lanes) {
    const int count = static_cast<int>(std::round(line_length_m(lane.shape_m) / step_m));
    for (int step = 0; step < count; ++step) {
      const dvec2 point_m = place_on(lane.shape_m, (step + 0.5) * step_m).position_m;
      if (!region_holds(features.extent, point_m)) continue;
      ++steps;
      indoors +=
          std::ranges::any_of(index.near(point_m, point_m, 30.0),
                              [&](int item) { return region_holds(features.buildings[item].footprint, point_m); })
              ? 1
              : 0;
    }
  }
  return steps < fewest_steps ? 0.0 : static_cast<double>(indoors) / steps;
}

}  // namespace

ImportedFeatures parse_osm(std::string_view bytes, const std::string& name, const UtmProjection& projection,
                           const RoadMap& roads) {
  // A large wood or lake may have no corner much nearer than this.
  constexpr double farthest_corner_m = 2000.0;
  constexpr double most_indoors = 0.25;
  constexpr std::string_view remedy = "give the file that the network was made from";
  const MapBox network = box_of_lanes(roads);
  const OsmExtract extract =
      parse_osm_file(bytes, name, window_over(network.grown(farthest_corner_m), projection), osm_keys);
  if (extract.extent.empty()) throw InputError(fmt::format("{}: holds no nodes; {}", name, remedy));

  FeatureCollector collector(projection, network.grown(MapFeatures::reach_m));
  for (const OsmElement& element : extract.elements) collector.take(element);
  ImportedFeatures imported = collector.finish(extract.extent);
  const MapFeatures& features = imported.features;
  const DegreeBox here = window_over(network.grown(MapFeatures::reach_m), projection);
  if (!MapBox{here.low_deg, here.high_deg}.meets({extract.extent.low_deg, extract.extent.high_deg})) {
    throw InputError(fmt::format("{}: is of another place: it lies at {}, and the network at {}; {}", name,
                                 place_name(0.5 * (extract.extent.low_deg + extract.extent.high_deg)),
                                 place_name(projection.degrees_of(network.middle_m())), remedy));
  }
  if (features.buildings.empty() && features.areas.empty() && features.trees.empty()) {
    throw InputError(
        fmt::format("{}: has no building, tree or land use near the network; give a whole extract, not one "
                    "that was filtered for roads",
                    name));
  }
  if (const double share = share_indoors(features, roads); share > most_indoors) {
    throw InputError(
        fmt::format("{}: does not fit the network, {:.0f}% of whose lanes would run through its buildings; "
                    "check the network's <location>, or {}",
                    name, 100.0 * share, remedy));
  }
  imported.file_hash = hash_of(bytes);
  return imported;
}

ImportedFeatures read_osm(const std::filesystem::path& file, const UtmProjection& projection, const RoadMap& roads) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  if (error) throw InputError(fmt::format("{}: there is no such file; check the path", file.string()));
  if (size > max_osm_bytes) {
    throw InputError(fmt::format("{}: is larger than {} MiB; cut out the network's district with `osmium extract`",
                                 file.string(), max_osm_bytes >> 20U));
  }
  std::string bytes(size, '\0');
  if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
    throw InputError(fmt::format("{}: cannot be read; check its permissions", file.string()));
  return parse_osm(bytes, file.string(), projection, roads);
}

}  // namespace everstreet
