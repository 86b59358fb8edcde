// Plays a plan: which stage comes when, and the values that it draws.
#include <algorithm>
#include <cmath>
#include <set>

#include "core/error.hpp"
#include "core/random.hpp"
#include "scene/places/place_style.hpp"
#include "scene/scenario/cameras.hpp"
#include "scene/scenario/fields.hpp"
#include "scene/scenario/hazards.hpp"
#include "scene/scenario/lidars.hpp"
#include "scene/scenario/plan.hpp"
#include "scene/scenario/road_keys.hpp"
#include "scene/scenario/sensor_keys.hpp"
#include "scene/scenario/values.hpp"

namespace everstreet {
namespace {

/// The entries of `labelled` that name a style of a class that it does not name whole, in order and once each.
std::vector<std::string> styles_among(const YamlNode& labelled) {
  std::set<std::string> styles;
  for (const YamlNode& item : labelled.items) {
    const std::string whole = item.text.substr(0, item.text.find('/'));
    if (std::ranges::count(labelled.items, whole, &YamlNode::text) == 0) styles.insert(item.text);
  }
  return {styles.begin(), styles.end()};
}

constexpr double soaking_rain_mm_h = 8.0;
constexpr double covering_snow_mm_h = 3.0;

template <class Enum>
Enum choice_of(const YamlNode& node, const Key& key) {
  return static_cast<Enum>(std::ranges::find(key.choices, node.text) - key.choices.begin());
}

void draw_fields(const YamlNode& stage, Dice dice, Factors& factors) {
  const PlaceStyle& place = place_style(factors.street.road.locality());
  for (const Key& group : factor_keys()) {
    for (const Key& key : group.keys) {
      std::optional<double> value = (dice / group.name / key.name).roll(stage[group.name][key.name], key);
      // The table lists rain and snow before what follows from them.
      const Weather& weather = factors.appearance.weather;
      if (!value && key.name == "wetness") value = std::sqrt(std::min(1.0, weather.rain_mm_h / soaking_rain_mm_h));
      if (!value && key.name == "snow_cover") value = std::sqrt(std::min(1.0, weather.snow_mm_h / covering_snow_mm_h));
      if (!value && group.name == "sensor") value = value_of_look(key.name, factors.appearance);
      if (!value && key.name == "tiles_to_curve") value = place.road.tiles_to_curve;
      if (!value && key.name == "crossing_share") value = place.road.crossing_share;
      if (!value && key.name == "speed_mps") {
        value = place.speed_mps;
        factors.ego_speed_by_place = !factors.street.road.place;
      }
      write_field(key, value, factors);
    }
  }
}

/// Nothing for `auto`.
std::optional<CountRange> draw_count(const YamlNode* node, const Key* key, Dice dice) {
  if (!node) return CountRange{};
  const std::optional<double> low =
      node->is_list() ? (dice / "least").roll(node->items[0], *key) : dice.roll(*node, *key);
  const std::optional<double> high = node->is_list() ? (dice / "most").roll(node->items[1], *key) : low;
  if (!low || !high) return std::nullopt;
  return CountRange{static_cast<int>(*low), static_cast<int>(*high)};
}

ClassPopulation draw_class(const YamlNode& entry, const Key& keys, Dice dice) {
  const std::optional<CountRange> count = draw_count(entry.find("count"), keys.find("count"), dice / "count");
  const std::optional<CountRange> parked = draw_count(entry.find("parked"), keys.find("parked"), dice / "parked");
  ClassPopulation population{.count = count.value_or(CountRange{}),
                             .parked = parked.value_or(CountRange{}),
                             .counts_by_place = !count,
                             .parks_by_place = !parked};
  if (entry.find("present")) population.present = dice.roll(entry, keys, "present") != 0;
  if (entry.find("tile_share")) population.tile_share = dice.roll(entry, keys, "tile_share");
  const YamlNode& styles = entry["styles"];
  double total = 0.0;
  for (const YamlNode& style : styles.items) {
    total += population.styles[style.key] = (dice / "styles").roll(styles, keys["styles"], style.key);
  }
  if (total > 0) return population;
  // Every weight happened to be drawn as 0, so those that could have been more share alike.
  for (const YamlNode& style : styles.items) {
    population.styles[style.key] = possible_values(style, keys["styles"][style.key]).high > 0 ? 1.0 : 0.0;
  }
  return population;
}

/// Room for the highest counts that any stage can draw, on all of the longest street that exists at once.
Limits street_needs(const YamlNode& stages, const Key& object_keys) {
  // In straight tiles. That is 800 m of route either way, and as much again of side streets.
  constexpr int longest_street = 160;
  // Its lanes hold no more, nose to tail.
  constexpr int most_vehicles = 4096;
  Limits needs{0, 0};
  for (const YamlNode& stage : stages.items) {
    const auto most_of = [&](std::string_view name) {
      const YamlNode& count = stage["objects"][name]["count"];
      const Extremes values = possible_values(count.is_list() ? count.items[1] : count, object_keys[name]["count"]);
      return longest_street * static_cast<int>(std::ceil(values.high));
    };
    const int vehicles = most_of("car") + most_of("truck") + most_of("bus") + most_of("bicycle") +
                         most_of("motorcycle") + most_of("train");
    needs.vehicles = std::max(needs.vehicles, std::min(vehicles, most_vehicles));
    needs.pedestrians = std::max(needs.pedestrians, most_of("person"));
  }
  return needs;
}

class PlannedSchedule : public Schedule {
 public:
  PlannedSchedule(std::shared_ptr<const YamlNode> plan, std::shared_ptr<const Key> keys, ClassTable classes,
                  std::uint64_t seed)
      : plan_(std::move(plan)), keys_(std::move(keys)), classes_(std::move(classes)), seed_(seed) {
    std::map<std::string, const YamlNode*> by_name;
    for (const YamlNode& stage : (*plan_)["stages"].items) by_name[stage["name"].text] = &stage;
    for (const YamlNode& name : (*plan_)["order"].items)
      turns_.push_back({by_name[name.text], per_cycle_[name.text]++});
    for (const YamlNode& stage : (*plan_)["stages"].items) {
      has_cyclists_ = has_cyclists_ || asks_for(stage, "bicycle");
      has_long_vehicles_ =
          has_long_vehicles_ || asks_for(stage, "truck") || asks_for(stage, "bus") || asks_for(stage, "train");
    }
  }

  [[nodiscard]] std::optional<std::int64_t> stage_count() const override {
    const YamlNode& repeat = (*plan_)["repeat"];
    if (is_word(repeat, (*keys_)["repeat"])) return std::nullopt;
    return static_cast<std::int64_t>(repeat.number) * std::ssize(turns_);
  }

  [[nodiscard]] PlayedStage stage(std::int64_t index) const override {
    EVERSTREET_ASSERT(index >= 0);
    const Turn& turn = turns_[index % std::ssize(turns_)];
    const YamlNode& node = *turn.stage;
    const Key& keys = (*keys_)["stages"].keys[0];
    PlayedStage played{.name = node["name"].text, .cycle = index / std::ssize(turns_)};
    played.plays_before = played.cycle * per_cycle_.at(played.name) + turn.earlier_in_cycle;
    played.key = Random(0, "played stage", name_key(played.name), played.plays_before).key();

    const Dice dice{Random(seed_, "stage values", played.key).key()};
    const double fps = (*plan_)["fps"].number;
    played.transition_s = dice.roll(node, keys, "transition_s");
    played.lead_in_s = dice.roll(node, keys, "lead_in_s");
    if (node.find("tiles")) {
      played.tiles = static_cast<std::int64_t>(dice.roll(node, keys, "tiles"));
    } else {
      const double frames =
          node.find("frames") ? dice.roll(node, keys, "frames") : dice.roll(node, keys, "seconds") * fps;
      played.frames = std::max<std::int64_t>(1, std::llround(frames));
      played.transition_s = std::min(played.transition_s, static_cast<double>(played.frames) / fps);
    }
    played.factors = draw_factors(node, keys, dice);
    return played;
  }

 private:
  struct Turn {
    const YamlNode* stage;
    std::int64_t earlier_in_cycle;
  };

  [[nodiscard]] Factors draw_factors(const YamlNode& stage, const Key& keys, Dice dice) const {
    Factors factors;
    RoadShape& road = factors.street.road;
    for (const Key& key : locality_keys()) write_field(key, (dice / key.name).roll(stage[key.name], key), factors);
    if ((*plan_)["world"]["kind"].text == "street") {
      road.place = road.locality().place;
      // Stages that share a drive share its road.
      road.has_cyclists = (*plan_)["boundary"].text == "restart" ? asks_for(stage, "bicycle") : has_cyclists_;
      road.has_long_vehicles = has_long_vehicles_;
    }
    draw_fields(stage, dice, factors);
    factors.hazards = draw_hazards(stage["hazards"], keys["hazards"], dice / "hazards");
    for (const YamlNode& entry : stage["objects"].items) {
      const ClassId id = classes_.find(entry.key)->id;
      const ClassPopulation drawn = draw_class(entry, keys["objects"][entry.key], dice / "objects" / entry.key);
      factors.objects[id] = road.place ? settled(drawn, id, road.locality()) : drawn;
    }
    const ClassPopulation& motorcycles = factors.objects[ClassId::motorcycle];
    const bool may_have_motorcycles = motorcycles.count.high > 0 || (*plan_)["world"]["kind"].text != "street";
    factors.objects[ClassId::rider].present =
        factors.objects[ClassId::bicycle].present || (motorcycles.present && may_have_motorcycles);
    const YamlNode& labelled = stage["labelled"];
    for (const ClassInfo& info : classes_.all()) {
      const bool listed = std::ranges::find(labelled.items, info.name, &YamlNode::text) != labelled.items.end();
      if (labelled.is_list() ? listed : info.id != ClassId::unlabelled) factors.labelled.push_back(info.id);
    }
    factors.labelled_styles = styles_among(labelled);
    for (const YamlNode& camera : (*plan_)["cameras"].items) {
      factors.cameras.push_back(
          draw_camera(camera, (*keys_)["cameras"].keys[0], dice / "cameras" / camera["name"].text));
    }
    for (const YamlNode& lidar : (*plan_)["lidars"].items)
      factors.lidars.push_back(draw_lidar(lidar, (*keys_)["lidars"].keys[0], dice / "lidars" / lidar["name"].text));
    return factors;
  }

  std::shared_ptr<const YamlNode> plan_;
  std::shared_ptr<const Key> keys_;
  ClassTable classes_;
  std::uint64_t seed_;
  std::vector<Turn> turns_;
  std::map<std::string, std::int64_t> per_cycle_;  ///< How often each stage is in the order.
  bool has_cyclists_ = false;
  bool has_long_vehicles_ = false;
};

}  // namespace

Sequence make_sequence(const std::shared_ptr<const YamlNode>& plan, const std::shared_ptr<const Key>& keys,
                       const ClassTable& classes, std::uint64_t drive_seed) {
  const YamlNode& values = *plan;
  const auto limit = [&](std::string_view name) { return static_cast<int>(values["limits"][name].number); };
  Sequence sequence;
  sequence.drive_seed = drive_seed;
  if (!is_word(values["design_seed"], (*keys)["design_seed"]))
    sequence.design_seed = std::stoull(values["design_seed"].text);
  sequence.fps = values["fps"].number;
  // The margin keeps a step that divides the frame exactly from being shortened by a rounding error.
  sequence.steps_per_frame = static_cast<int>(std::ceil(1.0 / (sequence.fps * values["step_s"].number) - 1e-9));
  sequence.quality = choice_of<Quality>(values["quality"], (*keys)["quality"]);
  for (const YamlNode& output : values["outputs"].items) {
    sequence.outputs.insert(choice_of<Output>(output, (*keys)["outputs"].keys[0]));
  }
  sequence.encoding = {values["encoding"]["rgb"].text == "jpeg", values["encoding"]["depth"].text == "npy"};
  sequence.boundary = choice_of<Boundary>(values["boundary"], (*keys)["boundary"]);
  sequence.mount = choice_of<Mount>(values["mount"], (*keys)["mount"]);
  sequence.min_tiles = static_cast<int>(values["world"]["min_tiles"].number);
  sequence.limits = street_needs(values["stages"], (*keys)["stages"].keys[0]["objects"]);
  sequence.limits.vehicles = std::max(sequence.limits.vehicles, limit("vehicles"));
  sequence.limits.pedestrians = std::max(sequence.limits.pedestrians, limit("pedestrians"));
  if (!is_word(values["limits"]["drawn_agents"], (*keys)["limits"]["drawn_agents"])) {
    sequence.limits.drawn_agents = limit("drawn_agents");
  }
  sequence.schedule = std::make_shared<PlannedSchedule>(plan, keys, classes, drive_seed);
  return sequence;
}

}  // namespace everstreet
