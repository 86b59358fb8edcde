// Everything that treats all factors alike: access by key, ramps, and their record in a frame's `meta`.
#include "scene/scenario/fields.hpp"

#include <cmath>

#include "scene/scenario/hazards.hpp"
#include "scene/scenario/values.hpp"

namespace everstreet {
namespace {

template <class T>
T* field_in(const Key& key, Factors& factors) {
  const auto* access = std::get_if<T& (*)(Factors&)>(&key.field);
  return access ? &(*access)(factors) : nullptr;
}

template <class T>
T part_way(const T& from, const T& to, double share) {
  return from + (to - from) * share;
}

double blend_field(const Key& key, double from, double to, double share) {
  if (key.blend == Blend::step || from == to) return to;
  if (share == 0) return from;
  if (key.blend == Blend::linear) return part_way(from, to, share);
  if (key.blend == Blend::reciprocal) return 1 / part_way(1 / from, 1 / to, share);
  const bool days = key.type == KeyType::date;
  const double period = key.high - key.low + (days ? 1 : 0);
  // Half a turn goes forwards.
  const double short_way = to - from - period * std::ceil((to - from) / period - 0.5);
  const double value = from + (days ? std::round(short_way * share) : short_way * share);
  return value - period * std::floor((value - key.low) / period);
}

void blend_camera(const Camera& from, Camera& to, double share) {
  to.position_m = part_way(from.position_m, to.position_m, share);
  to.rotation_deg = part_way(from.rotation_deg, to.rotation_deg, share);
  for (const auto member : {&Lens::fx, &Lens::fy, &Lens::cx, &Lens::cy}) {
    to.lens.*member = part_way(from.lens.*member, to.lens.*member, share);
  }
  if (to.lens.is_plain() || (from.lens.distortion == to.lens.distortion && from.lens.reach_rad == to.lens.reach_rad))
    return;
  Distortion distortion{};
  for (std::size_t index = 0; index < distortion.size(); ++index)
    distortion.at(index) = part_way(from.lens.distortion.at(index), to.lens.distortion.at(index), share);
  const double circle_deg = part_way(from.lens.reach_rad, to.lens.reach_rad, share) / math::radians(0.5);
  to.lens = shaped(to.lens, to.lens.kind, distortion, circle_deg);
}

void blend_lidar(const Lidar& from, Lidar& to, double share) {
  to.position_m = part_way(from.position_m, to.position_m, share);
  to.rotation_deg = part_way(from.rotation_deg, to.rotation_deg, share);
  for (const auto member : {&Scanner::range_m, &Scanner::noise_m})
    to.scanner.*member = part_way(from.scanner.*member, to.scanner.*member, share);
}

YamlNode field_node(const Key& key, const Factors& factors) {
  const std::optional<double> value = read_field(key, factors);
  if (!value) return YamlNode::of_string(key.word);
  if (key.type == KeyType::choice) return YamlNode::of_string(key.choices.at(static_cast<std::size_t>(*value)));
  return value_node(*value, key.type);
}

YamlNode population_node(const ClassPopulation& population, const Key& keys) {
  const auto range = [](CountRange count, bool is_by_place) {
    if (is_by_place) return YamlNode::of_string("auto");
    return YamlNode::list({YamlNode::of_number(count.low), YamlNode::of_number(count.high)});
  };
  YamlNode node = YamlNode::map();
  if (keys.find("present")) node.set("present", YamlNode::of_flag(population.present));
  if (keys.find("count")) node.set("count", range(population.count, population.counts_by_place));
  if (keys.find("tile_share")) node.set("tile_share", YamlNode::of_number(population.tile_share));
  if (keys.find("parked")) node.set("parked", range(population.parked, population.parks_by_place));
  if (population.styles.empty()) node.set("styles", YamlNode::of_string(keys["styles"].word));
  for (const auto& [style, weight] : population.styles) node.branch("styles").set(style, YamlNode::of_number(weight));
  return node;
}

}  // namespace

std::optional<double> read_field(const Key& key, const Factors& factors) {
  auto& source = const_cast<Factors&>(factors);  // The accessors only name a member.
  if (const auto* number = field_in<double>(key, source)) return *number;
  if (const auto* whole = field_in<int>(key, source)) return *whole;
  if (const auto* flag = field_in<bool>(key, source)) return *flag;
  if (const auto* season = field_in<Season>(key, source)) return static_cast<int>(*season);
  if (const auto* look = field_in<CameraLook>(key, source)) return static_cast<int>(*look);
  if (const auto* region = field_in<WorldRegion>(key, source)) return static_cast<int>(*region);
  if (const auto* place = field_in<std::optional<Place>>(key, source)) {
    return *place ? std::optional<double>(static_cast<int>(**place)) : std::nullopt;
  }
  return std::get<std::optional<double>& (*)(Factors&)>(key.field)(source);
}

void write_field(const Key& key, std::optional<double> value, Factors& factors) {
  if (auto* number = field_in<double>(key, factors)) *number = value.value();
  if (auto* whole = field_in<int>(key, factors)) *whole = static_cast<int>(value.value());
  if (auto* flag = field_in<bool>(key, factors)) *flag = value.value() != 0;
  if (auto* optional = field_in<std::optional<double>>(key, factors)) *optional = value;
  if (auto* season = field_in<Season>(key, factors)) *season = static_cast<Season>(value.value());
  if (auto* look = field_in<CameraLook>(key, factors)) *look = static_cast<CameraLook>(value.value());
  if (auto* region = field_in<WorldRegion>(key, factors)) *region = static_cast<WorldRegion>(value.value());
  if (auto* place = field_in<std::optional<Place>>(key, factors))
    *place = value ? std::optional(static_cast<Place>(*value)) : std::nullopt;
}

Factors ramp(const Factors& from, const Factors& to, double share) {
  Factors now = to;
  if (share >= 1) return now;
  for (const Key& group : factor_keys()) {
    for (const Key& key : group.keys) {
      const std::optional<double> start = read_field(key, from);
      const std::optional<double> end = read_field(key, to);
      if (start && end) write_field(key, blend_field(key, *start, *end, share), now);
    }
  }
  for (std::size_t index = 0; index < std::min(from.cameras.size(), now.cameras.size()); ++index) {
    blend_camera(from.cameras[index], now.cameras[index], share);
  }
  for (std::size_t index = 0; index < std::min(from.lidars.size(), now.lidars.size()); ++index)
    blend_lidar(from.lidars[index], now.lidars[index], share);
  return now;
}

std::string factors_json(const Factors& factors, const ClassTable& classes) {
  YamlNode record = YamlNode::map();
  for (const Key& key : locality_keys()) record.set(key.name, field_node(key, factors));
  for (const Key& group : factor_keys()) {
    for (const Key& key : group.keys) record.branch(group.name).set(key.name, field_node(key, factors));
  }
  if (factors.ego_speed_by_place) record.branch("ego").set("speed_mps", YamlNode::of_string("auto"));
  record.set("hazards", hazards_node(factors.hazards));
  const Key objects = object_keys(classes, {});
  for (const auto& [id, population] : factors.objects) {
    const std::string& name = classes[id].name;
    record.branch("objects").set(name, population_node(population, objects[name]));
  }
  YamlNode& labelled = record.set("labelled", YamlNode::list());
  for (const ClassId id : factors.labelled) labelled.items.push_back(YamlNode::of_string(classes[id].name));
  for (const std::string& style : factors.labelled_styles) labelled.items.push_back(YamlNode::of_string(style));
  return to_json(record);
}

}  // namespace everstreet
