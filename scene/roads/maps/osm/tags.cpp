#include "scene/roads/maps/osm/tags.hpp"

#include <algorithm>
#include <charconv>

#include "core/text.hpp"

namespace everstreet {
namespace {

constexpr float tallest_building_m = 600.0f;
constexpr float most_storeys = 150.0f;

/// Whether a value is among words that spaces separate.
bool is_among(std::string_view value, std::string_view words) {
  while (!words.empty()) {
    const std::size_t end = std::min(words.find(' '), words.size());
    if (words.substr(0, end) == value) return true;
    words.remove_prefix(std::min(end + 1, words.size()));
  }
  return false;
}

template <class Meaning>
struct Term {
  std::string_view values;
  Meaning meaning;
};

template <class Meaning, std::size_t Count>
std::optional<Meaning> meaning_of(std::string_view value, const std::array<Term<Meaning>, Count>& terms) {
  const auto found = std::ranges::find_if(terms, [&](const auto& term) { return is_among(value, term.values); });
  return found == terms.end() ? std::nullopt : std::optional(found->meaning);
}

struct BuildingType {
  BuildingUse use;
  float storeys;
};

constexpr auto building_types = std::to_array<Term<BuildingType>>({
    {"house detached semidetached_house terrace farm villa", {BuildingUse::house, 2}},
    {"bungalow cabin static_caravan", {BuildingUse::house, 1}},
    {"apartments dormitory", {BuildingUse::flats, 5}},
    {"retail", {BuildingUse::shop, 2}},
    {"supermarket kiosk pavilion", {BuildingUse::shop, 1}},
    {"office commercial hotel", {BuildingUse::office, 5}},
    {"public civic government university college hospital museum train_station", {BuildingUse::civic, 4}},
    {"school", {BuildingUse::civic, 3}},
    {"kindergarten", {BuildingUse::civic, 1}},
    {"church cathedral chapel mosque synagogue temple", {BuildingUse::worship, 1}},
    {"industrial warehouse hangar barn sports_hall manufacture parking", {BuildingUse::hall, 1}},
    {"shed garage garages hut service utility toilets greenhouse farm_auxiliary", {BuildingUse::shed, 1}},
    {"roof carport", {BuildingUse::canopy, 1}},
});

constexpr auto roof_shapes = std::to_array<Term<RoofShape>>({
    {"flat skillion", RoofShape::flat},
    {"hipped half-hipped pyramidal mansard dome", RoofShape::hipped},
    {"gabled gambrel saltbox round", RoofShape::gabled},
});

constexpr auto wall_fabrics = std::to_array<Term<WallFabric>>({
    {"brick", WallFabric::brick},
    {"plaster", WallFabric::plaster},
    {"stone sandstone limestone granite marble", WallFabric::stone},
    {"wood timber_framing metal", WallFabric::timber},
    {"concrete cement_block", WallFabric::concrete},
    {"glass mirror", WallFabric::glass},
});

constexpr auto wall_colors = std::to_array<Term<std::uint32_t>>({{"white", 0xf0eee8},
                                                                 {"yellow", 0xe0c070},
                                                                 {"beige cream tan", 0xd8c8a8},
                                                                 {"red maroon", 0xa04838},
                                                                 {"brown", 0x80604a},
                                                                 {"grey gray silver", 0x989898},
                                                                 {"orange", 0xd89058},
                                                                 {"pink", 0xd8a8a0},
                                                                 {"green", 0x88a080},
                                                                 {"blue", 0x8098b0},
                                                                 {"black", 0x383838}});

constexpr auto natural_uses = std::to_array<Term<LandUse>>({{"water", LandUse::water},
                                                            {"wood", LandUse::wood},
                                                            {"scrub", LandUse::scrub},
                                                            {"grassland heath wetland", LandUse::lawn},
                                                            {"sand beach shingle bare_rock", LandUse::gravel}});
constexpr auto leisure_uses = std::to_array<Term<LandUse>>({{"park garden", LandUse::park},
                                                            {"pitch golf_course common", LandUse::lawn},
                                                            {"playground", LandUse::gravel},
                                                            {"swimming_pool", LandUse::water}});
constexpr auto land_uses =
    std::to_array<Term<LandUse>>({{"forest", LandUse::wood},
                                  {"cemetery orchard allotments", LandUse::park},
                                  {"grass meadow village_green recreation_ground flowerbed farmland", LandUse::lawn},
                                  {"basin reservoir pond", LandUse::water},
                                  {"railway construction brownfield quarry", LandUse::gravel},
                                  {"commercial retail industrial garages", LandUse::paving}});

constexpr auto highway_bands = std::to_array<Term<Band>>({{"pedestrian", {LandUse::paving, 9.0}},
                                                          {"service", {LandUse::paving, 4.0}},
                                                          {"footway cycleway path steps", {LandUse::path, 2.6}},
                                                          {"track", {LandUse::gravel, 3.0}}});
constexpr auto waterway_bands = std::to_array<Term<Band>>(
    {{"river", {LandUse::water, 12.0}}, {"canal", {LandUse::water, 8.0}}, {"stream", {LandUse::water, 2.0}}});

std::optional<std::uint32_t> tagged_color(std::string_view text) {
  if (text.size() != 7 || text[0] != '#') return meaning_of(text, wall_colors);
  std::uint32_t color = 0;
  const char* end = text.data() + text.size();
  return std::from_chars(text.data() + 1, end, color, 16).ptr == end ? std::optional(color) : std::nullopt;
}

/// The height of the lowest storey, and of each above it.
vec2 storey_heights_m(BuildingUse use) {
  switch (use) {
    case BuildingUse::house: return {3.2f, 2.9f};
    case BuildingUse::flats: return {4.0f, 3.2f};
    case BuildingUse::shop:
    case BuildingUse::office: return {4.4f, 3.4f};
    case BuildingUse::civic: return {4.6f, 4.0f};
    case BuildingUse::worship: return {12.0f, 4.0f};
    case BuildingUse::hall: return {7.0f, 3.4f};
    case BuildingUse::shed: return {2.8f, 2.8f};
    case BuildingUse::canopy: break;
  }
  return {4.0f, 3.0f};
}

/// For `building=yes` and the like.
BuildingUse use_by_size(const OsmElement& element, double area_m2, std::optional<float> storeys) {
  if (element.tag("amenity") == "place_of_worship") return BuildingUse::worship;
  if (is_among(element.tag("amenity"), "theatre library townhall school university courthouse"))
    return BuildingUse::civic;
  if (storeys && *storeys >= 3.0f) return BuildingUse::flats;
  if (is_shop(element)) return BuildingUse::shop;
  return area_m2 < 35.0 ? BuildingUse::shed : area_m2 < 220.0 ? BuildingUse::house : BuildingUse::flats;
}

}  // namespace

std::optional<float> tagged_length_m(std::string_view text) {
  constexpr double foot_m = 0.3048;
  const std::size_t end = std::min(text.find_first_not_of("0123456789.,"), text.size());
  std::string digits(text.substr(0, end));
  std::ranges::replace(digits, ',', '.');
  const double number = parse_number(digits).value_or(0.0);
  const bool is_feet = text.substr(end).starts_with('\'') || text.ends_with("ft");
  if (number <= 0.0 || number > 1e6) return std::nullopt;
  return static_cast<float>(is_feet ? number * foot_m : number);
}

bool is_out_of_sight(const OsmElement& element) {
  const bool is_low = element.tag("layer").starts_with('-') && element.tag("waterway").empty() &&
                      element.tag("building:levels").empty() && element.tag("natural").empty();
  return is_low || is_among(element.tag("location"), "underground indoor") || element.tag("indoor") == "yes" ||
         is_among(element.tag("tunnel"), "yes culvert") || element.tag("parking") == "underground";
}

bool is_building(const OsmElement& element) {
  return !element.tag("building").empty() && !is_among(element.tag("building"), "no ship ruins entrance");
}

bool is_shop(const OsmElement& element) {
  return !element.tag("shop").empty() ||
         is_among(element.tag("amenity"), "restaurant cafe fast_food pub bar pharmacy bank");
}

void give_storeys(MappedBuilding& building, float storeys) {
  const vec2 heights_m = storey_heights_m(building.use);
  storeys = std::clamp(storeys, 1.0f, most_storeys);
  building.storeys = static_cast<int>(storeys);
  building.height_m = heights_m.x + (storeys - 1.0f) * heights_m.y;
}

bool describe_building(const OsmElement& element, MappedBuilding& building) {
  double area_m2 = 0.0;
  for (const Polyline& outline : building.footprint) area_m2 += outline_area_m2(outline);
  const std::optional<float> height_m = tagged_length_m(element.tag("height"));
  std::optional<float> storeys = tagged_length_m(element.tag("building:levels"));
  const std::optional<BuildingType> type = meaning_of(element.tag("building"), building_types);
  building.use = type ? type->use : use_by_size(element, area_m2, height_m && !storeys ? *height_m / 3.5f : storeys);
  building.has_shops = building.use == BuildingUse::shop || is_shop(element);
  building.roof = meaning_of(element.tag("roof:shape"), roof_shapes).value_or(RoofShape::unknown);
  building.fabric = meaning_of(element.tag("building:material"), wall_fabrics).value_or(WallFabric::unknown);
  building.color = tagged_color(element.tag("building:colour"));

  const vec2 heights_m = storey_heights_m(building.use);
  if (height_m && !storeys) storeys = std::round(1.0f + (*height_m - heights_m.x - 1.0f) / heights_m.y);
  const bool is_low = building.use == BuildingUse::shed || building.use == BuildingUse::worship || area_m2 < 70.0;
  give_storeys(building, storeys.value_or(type ? type->storeys : is_low ? 1.0f : 2.0f));
  if (height_m) building.height_m = std::clamp(*height_m, 0.5f, tallest_building_m);
  building.is_measured = height_m.has_value();

  const float base_level = tagged_length_m(element.tag("building:min_level")).value_or(0.0f);
  building.base_m = tagged_length_m(element.tag("min_height")).value_or(base_level * heights_m.y);
  if (building.base_m > building.height_m - 1.0f) building.base_m = 0.0f;
  return storeys || type || building.use == BuildingUse::worship;
}

std::optional<LandUse> land_use_of(const OsmElement& element) {
  if (const auto use = meaning_of(element.tag("natural"), natural_uses)) return use;
  if (const auto use = meaning_of(element.tag("leisure"), leisure_uses)) return use;
  if (const auto use = meaning_of(element.tag("landuse"), land_uses)) return use;
  if (element.tag("waterway") == "riverbank") return LandUse::water;
  const bool is_area = element.tag("area") == "yes" || element.kind == OsmElement::Kind::multipolygon;
  if ((is_area && !element.tag("highway").empty()) || element.tag("place") == "square" ||
      is_among(element.tag("amenity"), "parking marketplace bus_station"))
    return LandUse::paving;
  return std::nullopt;
}

std::optional<Band> band_of(const OsmElement& element) {
  // The network's roads bring their own.
  if (is_among(element.tag("footway"), "sidewalk crossing")) return std::nullopt;
  std::optional<Band> band = meaning_of(element.tag("highway"), highway_bands);
  if (!band) band = meaning_of(element.tag("waterway"), waterway_bands);
  const std::optional<float> width_m = tagged_length_m(element.tag("width"));
  if (band && width_m) band->width_m = std::clamp(*width_m, 0.5f, 200.0f);
  return band;
}

}  // namespace everstreet
