#include "scene/scenario/keys.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "scene/art/builtin_styles.hpp"
#include "scene/art/catalogue/style.hpp"
#include "scene/scenario/cameras.hpp"
#include "scene/scenario/hazards.hpp"
#include "scene/scenario/key_building.hpp"
#include "scene/scenario/labels.hpp"
#include "scene/scenario/lidars.hpp"
#include "scene/scenario/motions.hpp"
#include "scene/scenario/sensor_keys.hpp"

namespace everstreet {
namespace {

using enum KeyType;

template <auto... Members>
auto& member_of(Factors& factors) {
  return (factors.*....*Members);
}
template <auto Member>
constexpr auto light_field = member_of<&Factors::appearance, &Appearance::light, Member>;
template <auto Member>
constexpr auto weather_field = member_of<&Factors::appearance, &Appearance::weather, Member>;
template <auto Member>
constexpr auto material_field = member_of<&Factors::appearance, &Appearance::materials, Member>;
template <auto Member>
constexpr auto street_field = member_of<&Factors::street, Member>;

template <auto Member>
constexpr auto road_field = member_of<&Factors::street, &StreetShape::road, Member>;

Key light_keys() {
  return group_of("light", {factor(light_field<&Light::time_h>, Blend::cyclic,
                                   leaf("time", KeyType::time, "\"12:00\"", 0, 24, "Local mean solar time.")),
                            factor(light_field<&Light::day_of_year>, Blend::cyclic,
                                   leaf("date", date, "\"06-21\"", 1, 365, "Month and day, in a year of 365 days.")),
                            factor(light_field<&Light::latitude_deg>, Blend::linear,
                                   leaf("latitude_deg", number, "50", -90, 90, "North is positive.")),
                            factor(light_field<&Light::sun_scale>, Blend::linear,
                                   leaf("sun_scale", number, "1", 0, 100, "Multiplies direct sunlight.")),
                            factor(light_field<&Light::sky_scale>, Blend::linear,
                                   leaf("sky_scale", number, "1", 0, 100, "Multiplies the light of the sky."))});
}

Key weather_keys() {
  return group_of(
      "weather",
      {factor(weather_field<&Weather::clouds>, Blend::linear,
              leaf("clouds", number, "0.2", 0, 1, "The share of the sky that is covered.")),
       factor(weather_field<&Weather::visibility_m>, Blend::reciprocal,
              leaf("visibility_m", number, "20000", 5, 1e6, "The distance at which contrast has fallen to 5%.")),
       factor(weather_field<&Weather::rain_mm_h>, Blend::linear,
              leaf("rain_mm_h", number, "0", 0, 200, "1 is drizzle, 20 a downpour.")),
       factor(weather_field<&Weather::snow_mm_h>, Blend::linear,
              leaf("snow_mm_h", number, "0", 0, 50, "As melted water: 0.5 is light, 4 heavy.")),
       factor(weather_field<&Weather::wetness>, Blend::linear,
              or_word("auto", leaf("wetness", number, "auto", 0, 1,
                                   "How wet the ground is. `auto` is the square root of `rain_mm_h` / 8, up to 1."))),
       factor(weather_field<&Weather::snow_cover>, Blend::linear,
              or_word("auto", leaf("snow_cover", number, "auto", 0, 1,
                                   "How much snow lies. `auto` is the square root of `snow_mm_h` / 3, up to 1.")))});
}

Key material_keys() {
  const auto material = [](Field field, std::string_view name, std::string_view help) {
    return factor(field, Blend::step, leaf(name, flag, "true", help));
  };
  return group_of("materials",
                  {material(material_field<&MaterialSwitches::albedo>, "albedo", "Off, every surface is grey."),
                   material(material_field<&MaterialSwitches::normals>, "normals", "Off, surfaces have no relief."),
                   material(material_field<&MaterialSwitches::roughness>, "roughness", "Off, every surface is matt."),
                   material(material_field<&MaterialSwitches::metallic>, "metallic", "Off, nothing is metal.")});
}

Key ego_keys() {
  return group_of("ego",
                  {factor(member_of<&Factors::ego_speed_mps>, Blend::linear,
                          or_word("auto", leaf("speed_mps", number, "auto", 0, 45,
                                               "The speed that the camera's car keeps where traffic and bends allow. "
                                               "`auto` suits the place: 8 on the high street, 30 on a motorway.")))});
}

Key street_keys() {
  const auto of_road = [](Field field, Key key) { return factor(field, Blend::step, or_word("auto", std::move(key))); };
  const auto of_tiles = [](Field field, Key key) {
    return only_in({"street"}, factor(field, Blend::step, std::move(key)));
  };
  return group_of(
      "street",
      {of_road(road_field<&RoadShape::lanes>,
               leaf("lanes", integer, "auto", 1, 6,
                    "Each way. `auto` suits the place, as for the keys below. In a city it keeps to `world.lanes`.")),
       of_road(road_field<&RoadShape::lane_width_m>,
               leaf("lane_width_m", number, "auto", 2.5, 6, "Buses and lorries need 3 or more.")),
       of_road(road_field<&RoadShape::one_way>, leaf("one_way", flag, "auto", "Whether all lanes run the ego's way.")),
       of_road(road_field<&RoadShape::median_m>,
               leaf("median_m", number, "auto", 0, 12, "The raised strip between the two directions.")),
       of_road(road_field<&RoadShape::sidewalk_m>,
               leaf("sidewalk_m", number, "auto", 0, 12, "One that is set to under 3 has a verge behind it.")),
       of_road(road_field<&RoadShape::slope_percent>,
               leaf("slope_percent", number, "auto", 0, 20, "The steepest slope.")),
       only_in({"street"}, of_road(road_field<&RoadShape::bend_radius_m>,
                                   leaf("bend_radius_m", number, "auto", 8, 2000,
                                        "Of a bend's inner kerb. In town it is at most 500."))),
       of_tiles(street_field<&StreetShape::tiles_to_curve>,
                or_word("auto", leaf("tiles_to_curve", number, "auto", 1, 1e6,
                                     "Mean number of tiles from one curve or crossing to the next."))),
       of_tiles(street_field<&StreetShape::tiles_to_curve_stddev>,
                leaf("tiles_to_curve_stddev", number, "0.45", 0, 1000, "Its standard deviation.")),
       of_tiles(street_field<&StreetShape::crossing_share>,
                or_word("auto", leaf("crossing_share", number, "auto", 0, 1,
                                     "Of curves and crossings, the share that are crossings."))),
       of_tiles(
           street_field<&StreetShape::green_share>,
           leaf("green_share", number, "0.75", 0, 1,
                "The share of crossings that turn green for the ego. All do where there are no traffic lights."))});
}

Key style_weights(ClassId class_id, const std::vector<UserModel>& models) {
  Key styles =
      or_word("auto", leaf("styles", weights, "auto",
                           "Relative weights by style name. An unlisted style weighs 0; `auto` is the usual mix."));
  const auto add = [&](std::string_view name) {
    if (!styles.find(name)) styles.keys.push_back(drawable(leaf(name, number, "", 0, 1e9, "")));
  };
  for (const Style& style : builtin_styles()) {
    if (style.class_id == class_id) add(style.name);
  }
  for (const UserModel& model : models) {
    if (model.class_id == class_id) add(model.style);
  }
  return styles;
}

struct ClassSettings {
  ClassId id;
  bool optional;           ///< Whether it has `present`.
  std::string_view count;  ///< The default; empty for a class that is not counted.
  std::string_view help;
};

/// A user's models are counted so in a new class, and also in one of those from `wall` on, which have no count
/// otherwise.
constexpr std::string_view own_class_count = "[0, 1]";

constexpr std::array class_settings{
    ClassSettings{ClassId::road, false, "", ""},
    ClassSettings{ClassId::sidewalk, false, "", ""},
    ClassSettings{ClassId::terrain, false, "", ""},
    ClassSettings{ClassId::building, true, "auto", ""},
    ClassSettings{ClassId::tree, true, "auto", ""},
    ClassSettings{ClassId::streetlamp, true, "auto", ""},
    ClassSettings{ClassId::car, true, "auto", "`count` is of moving cars."},
    ClassSettings{ClassId::person, true, "auto", ""},
    ClassSettings{ClassId::truck, true, "auto", ""},
    ClassSettings{ClassId::bus, true, "auto", ""},
    ClassSettings{ClassId::bicycle, true, "auto", ""},
    ClassSettings{ClassId::rider, false, "", "One rides each bicycle and motorcycle. `styles` are the cyclists'."},
    ClassSettings{ClassId::traffic_light, true, "", "Stands at crossings."},
    ClassSettings{ClassId::traffic_sign, true, "auto", ""},
    ClassSettings{ClassId::fence, true, "auto", ""},
    ClassSettings{ClassId::clutter, true, "auto", ""},
    ClassSettings{ClassId::wall, true, "", "Garden walls and noise walls."},
    ClassSettings{ClassId::vegetation, true, "", "Hedges and shrubs."},
    ClassSettings{ClassId::motorcycle, true, "auto", "Scooters too. As many again are parked along the kerb."},
    ClassSettings{ClassId::train, true, "auto", "Trams. The street gets rails for them."},
    ClassSettings{ClassId::guard_rail, true, "", ""},
    ClassSettings{ClassId::bridge, true, "", ""},
    ClassSettings{ClassId::tunnel, true, "", ""},
    ClassSettings{ClassId::animal, true, "auto", "`count` is of dogs, which walk with people."},
    ClassSettings{ClassId::roadworks, true, "", "Cones and barriers."},
    ClassSettings{ClassId::debris, true, "", "What has fallen on the road."},
};

Key class_keys(const std::string& name, const ClassSettings& settings, const std::vector<UserModel>& models) {
  constexpr double most_per_tile = 40;
  Key keys = leaf(name, group, "", settings.help);
  if (settings.optional)
    keys.keys.push_back(drawable(leaf("present", flag, "true", "Whether the class appears at all.")));
  if (!settings.count.empty()) {
    keys.keys.push_back(or_word(
        settings.count == "auto" ? "auto" : "",
        drawable(
            leaf("count", count, settings.count, 0, most_per_tile,
                 "Drawn for each tile, both sides together. Fewer appear if no more fit. `auto` suits the place."))));
    keys.keys.push_back(
        drawable(leaf("tile_share", number, "1", 0, 1,
                      "The share of tiles for which `count` is drawn. The rest get none, which makes a class rare.")));
  }
  if (settings.id == ClassId::car) {
    keys.keys.push_back(or_word("auto", drawable(leaf("parked", count, "auto", 0, most_per_tile,
                                                      "The count of parked cars, drawn for every tile."))));
  }
  keys.keys.push_back(style_weights(settings.id, models));
  return keys;
}

/// What `defaults`, `overrides` and every stage can hold.
std::vector<Key> stage_keys(const ClassTable& classes, const std::vector<UserModel>& models) {
  std::vector<std::string> labels;
  for (const ClassInfo& info : classes.all()) {
    if (info.id != ClassId::unlabelled) labels.push_back(info.name);
  }
  for (std::string& label : style_labels(classes, models)) labels.push_back(std::move(label));
  std::vector<Key> keys{
      instead_of({"seconds", "tiles"}, drawable(leaf("frames", integer, "100", 1, 1e9, "The stage's length."))),
      instead_of({"frames", "tiles"},
                 drawable(leaf("seconds", number, "", 0.001, 1e7, "Its length in time, rounded to whole frames."))),
      instead_of({"frames", "seconds"},
                 only_in({"street"}, drawable(leaf("tiles", integer, "", 1, 1e7,
                                                   "Its length in tiles driven, at 0.5 m/s or more.")))),
      drawable(leaf("transition_s", number, "0", 0, 1e7, "The time, inside the stage, to ramp from the stage before.")),
      drawable(leaf("lead_in_s", number, "0", 0, 600,
                    "If the stage begins a drive, the time that is driven before its first frame. Not with `tiles`.")),
      or_word("all", holding(leaf("labelled", list, "all", 0, 1000,
                                  "What counts as labelled: classes, or styles of objects such as `car/sedan`. Only "
                                  "recorded: stored labels are always complete."),
                             {one_of(leaf("class", choice, "", ""), labels)}))};
  keys.insert(keys.end(), locality_keys().begin(), locality_keys().end());
  keys.insert(keys.end(), factor_keys().begin(), factor_keys().end());
  keys.push_back(hazard_keys());
  keys.push_back(object_keys(classes, models));
  return keys;
}

Key model_keys() {
  return group_of(
      "model",
      {needed(leaf("file", path, "", "OBJ, glTF or GLB, relative to the scenario file.")),
       needed(leaf("class", folder_name, "", "A class of objects. A new name adds a class.")),
       leaf("style", folder_name, "", "Its name under `styles`; by default the file's. Models may share a style."),
       instead_of({"height_m"}, leaf("length_m", number, "", 0.01, 200, "Scales it to this length.")),
       instead_of({"length_m"}, leaf("height_m", number, "", 0.01, 200, "Scales it to this height.")),
       one_of(leaf("up", choice, "", "The file's upward axis."), {"y", "z"}),
       one_of(leaf("forward", choice, "", "The file's axis along which it faces."),
              {"x", "-x", "y", "-y", "z", "-z"})});
}

Key world_keys() {
  const auto of_city = [](Key key) { return only_in({"city"}, std::move(key)); };
  const auto of_network = [](Key key) { return only_in({"network"}, std::move(key)); };
  return group_of(
      "world",
      {one_of(leaf("kind", choice, "street", "The endless street, a generated city or a SUMO network."),
              {"street", "city", "network"}),
       only_in({"street"},
               leaf("min_tiles", integer, "0", 0, 40, "The least number of tiles of the route that exist at once.")),
       of_city(
           holding(leaf("blocks", tuple, "[8, 8]", "How many blocks the city has."),
                   {leaf("west_to_east", integer, "", 1, 2000, ""), leaf("south_to_north", integer, "", 1, 2000, "")})),
       of_city(leaf("block_m", count, "[90, 170]", 70, 1000, "From one street's middle to the next.")),
       of_city(leaf("lanes", count, "[1, 3]", 1, 3, "A street's lanes each way.")),
       of_city(leaf("irregularity", number, "1", 0, 1, "0 keeps every street, and keeps it straight.")),
       of_city(leaf("signal_share", number, "0.35", 0, 1,
                    "The share of minor junctions with signals. The others always have them.")),
       of_city(leaf("signal_cycle_s", number, "60", 30, 240, "How long the signals take to repeat.")),
       of_city(leaf("walkways", flag, "true", "Off, nobody can walk, and a large city takes less memory.")),
       of_network(leaf("file", path, "", "A .net.xml file, gzipped or not, relative to the scenario file.")),
       of_network(leaf("osm", path, "", "A .osm or .osm.pbf file with the real buildings, trees and land use.")),
       of_network(
           holding(leaf("route", list, "[]", 0, 10000, "Edges for the ego to drive in turn. After them it roams."),
                   {leaf("edge", text, "", "")}))});
}

Key traffic_keys() {
  const auto weight = [](std::string_view name) { return leaf(name, number, "", 0, 1e9, ""); };
  const Key keys = group_of(
      "traffic",
      {instead_of({"vehicles_per_lane_km"},
                  leaf("vehicles", integer, "", 1, 2e7, "How many there are at all times, the ego included.")),
       instead_of({"vehicles"}, leaf("vehicles_per_lane_km", number, "10", 0, 1000,
                                     "The same, by the length of the lanes that cars may use.")),
       or_word("auto",
               leaf("pedestrians", integer, "auto", 0, 1e7, "`auto` is 25 to a kilometre of walkway, up to 5000.")),
       leaf("warmup_s", number, "20", 0, 3600, "Simulated before time 0, so that traffic is under way."),
       holding(
           leaf("mix", weights, "{car: 90, truck: 5, bus: 2, bicycle: 3}",
                "Relative weights. An unlisted class weighs 0."),
           {weight("car"), weight("truck"), weight("bus"), weight("bicycle"), weight("motorcycle"), weight("train")}),
       group_of("driver", {leaf("headway_s", number, "1.2", 0.3, 5, "The typical time gap to the vehicle ahead."),
                           leaf("accel_mps2", number, "1.5", 0.3, 5, "The typical acceleration."),
                           leaf("min_gap_m", number, "2", 1, 10, "The typical gap in a queue.")})});
  return only_in({"city", "network"}, keys);
}

Key limit_keys() {
  return group_of(
      "limits",
      {only_in({"street"}, leaf("vehicles", integer, "1024", 1, 1e6, "Room is kept for at least this many vehicles.")),
       only_in({"street"}, leaf("pedestrians", integer, "2048", 1, 1e6, "Room is kept for at least this many people.")),
       or_word("auto",
               leaf("drawn_agents", integer, "auto", 1, 60000,
                    "A frame draws all vehicles and people within reach, or the nearest 32,768. A higher number "
                    "replaces that."))});
}

/// The top-level keys that a split can replace.
std::vector<Key> setting_keys(const std::vector<Key>& stage) {
  Key named_stage = group_of("stage", stage);
  named_stage.keys.insert(named_stage.keys.begin(),
                          leaf("name", name, "", "By default `stage_0`, `stage_1` and so on."));
  return {
      leaf("seed", seed, "7", "Decides every street and every drawn value."),
      or_word("auto", leaf("design_seed", seed, "auto",
                           "Equal numbers give equal designs of cars, people, buildings and the rest. With `auto`, "
                           "each drive has its own.")),
      leaf("fps", number, "5", 0.01, 1000, "Frames per simulated second."),
      leaf("step_s", number, "0.1", 0.001, 0.25, "The longest simulation step; shortened to divide 1 / `fps`."),
      one_of(leaf("quality", choice, "standard",
                  "How finely frames are drawn. `fast` shades one pixel in four of a picture of 400 or more a side, "
                  "and `high` takes five colour samples a pixel. Labels are always at full size."),
             {quality_names.begin(), quality_names.end()}),
      holding(leaf("outputs", list, "[rgb, semantic, instance, depth]", 1, 16, "What each frame holds beside `meta`."),
              {one_of(leaf("output", choice, "", ""), {output_names.begin(), output_names.end()})}),
      group_of("encoding", {one_of(leaf("rgb", choice, "png", "The format of `rgb`."), {"png", "jpeg"}),
                            one_of(leaf("depth", choice, "png", "The format of `depth`."), {"png", "npy"})}),
      world_keys(),
      limit_keys(),
      traffic_keys(),
      motion::actor_keys(),
      one_of(leaf("mount", choice, "car", "What carries the sensors. It also changes their default pose."),
             {"car", "pole", "walker"}),
      holding(leaf("cameras", list, "[{name: front}]", 1, 16, "They ride on the `mount`."), {camera_keys()}),
      holding(leaf("lidars", list, "[]", 0, 8, "Spinning lidars, which ride with the cameras."), {lidar_keys()}),
      holding(leaf("defaults", group, "", "Stage keys that every stage starts from."), stage),
      holding(leaf("stages", list, "[{name: stage_0}]", 1, 1000, "Each is a name and stage keys."), {named_stage}),
      holding(leaf("overrides", group, "", "Stage keys that win over every stage."), stage),
      holding(leaf("order", list, "", 1, 10000, "The stages to play; by default as listed."),
              {leaf("stage", name, "", "")}),
      or_word("forever", leaf("repeat", integer, "1", 1, 1e7,
                              "How often the order plays. `forever` only where frames are not stored.")),
      one_of(leaf("boundary", choice, "cut", "How one stage gives way to the next."), {"cut", "drive", "restart"}),
  };
}

}  // namespace

const Key* Key::find(std::string_view key_name) const {
  const auto found = std::ranges::find(keys, key_name, &Key::name);
  return found == keys.end() ? nullptr : &*found;
}

const Key& Key::operator[](std::string_view key_name) const {
  const Key* found = find(key_name);
  EVERSTREET_ASSERT(found != nullptr);
  return *found;
}

std::vector<std::string> Key::names() const {
  std::vector<std::string> all;
  all.reserve(keys.size());
  for (const Key& key : keys) all.push_back(key.name);
  return all;
}

const std::vector<Key>& factor_keys() {
  static const std::vector<Key> keys{light_keys(),  weather_keys(), material_keys(),
                                     sensor_keys(), ego_keys(),     only_in({"street", "city"}, street_keys())};
  return keys;
}

const std::vector<Key>& locality_keys() {
  static const std::vector<Key> keys{
      factor(road_field<&RoadShape::place>, Blend::step,
             or_word("auto", one_of(leaf("place", choice, "auto",
                                         "`auto` is the high street on the endless street. In a city or on a map it "
                                         "follows the district or the road."),
                                    {place_names.begin(), place_names.end()}))),
      factor(road_field<&RoadShape::region>, Blend::step,
             one_of(leaf("region", choice, "europe", "Britain and Japan drive on the left. A map keeps its own side."),
                    {region_names.begin(), region_names.end()})),
      factor(member_of<&Factors::season>, Blend::step,
             one_of(leaf("season", choice, "summer",
                         "Decides leaves, grass and clothes. It follows neither the date nor the weather."),
                    {season_names.begin(), season_names.end()}))};
  return keys;
}

Key object_keys(const ClassTable& classes, const std::vector<UserModel>& models) {
  Key objects = group_of("objects", {});
  for (ClassSettings settings : class_settings) {
    const bool has_own_models = std::ranges::count(models, settings.id, &UserModel::class_id) > 0;
    if (settings.id >= ClassId::wall && has_own_models) settings.count = own_class_count;
    objects.keys.push_back(class_keys(classes[settings.id].name, settings, models));
  }
  for (const ClassInfo& info : classes.all()) {
    if (info.id >= ClassId::first_user)
      objects.keys.push_back(class_keys(info.name, {info.id, true, own_class_count}, models));
  }
  return objects;
}

Key scenario_keys(const ClassTable& classes, const std::vector<UserModel>& models) {
  const std::vector<Key> settings = setting_keys(stage_keys(classes, models));
  Key split =
      group_of("split", {leaf("sequences", integer, "", 1, 1e6,
                              "How many drives it holds; by default 1, or as many as `same_drive_as` has."),
                         instead_of({"seed"}, leaf("same_drive_as", folder_name, "",
                                                   "Starts from that split's settings, streets and drawn values."))});
  split.keys.insert(split.keys.end(), settings.begin(), settings.end());

  Key top = group_of("", {leaf("version", integer, "1", 1, 1, "Of this format.")});
  top.keys.insert(top.keys.end(), settings.begin(), settings.end());
  top.keys.push_back(holding(leaf("models", list, "[]", 0, 1000, "Your own models."), {model_keys()}));
  top.keys.push_back(hazard_script_keys());
  top.keys.push_back(holding(
      leaf("splits", splits, "{train: 1}", 1, 100, "By name: a number of sequences, or a split's keys."), {split}));
  return top;
}

}  // namespace everstreet
