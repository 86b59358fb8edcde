#include "app/viewer/factor_panel.hpp"

#include <fmt/core.h>
#include <imgui.h>

#include "scene/scenario/fields.hpp"
#include "scene/scenario/values.hpp"

namespace everstreet::viewer {
namespace {

void explain(const Key& key) {
  if (!key.help.empty() && ImGui::IsItemHovered() && !ImGui::IsItemActive()) ImGui::SetTooltip("%s", key.help.c_str());
}

void draw_count(const Key& key, const std::string& path, CountRange range, Requests& requests) {
  if (ImGui::DragIntRange2(key.name.c_str(), &range.low, &range.high, 0.1f, key.low, key.high)) {
    requests.changes[path + key.name] = fmt::format("[{}, {}]", range.low, range.high);
  }
  explain(key);
}

void draw_choice(const Key& key, const std::string& path, const Factors& factors, Requests& requests) {
  const std::optional<double> index = read_field(key, factors);
  const std::string& shown = index ? key.choices.at(static_cast<std::size_t>(*index)) : key.word;
  if (!ImGui::BeginCombo(key.name.c_str(), shown.c_str())) return explain(key);
  for (const std::string& choice : key.choices) {
    if (ImGui::Selectable(choice.c_str(), choice == shown)) requests.changes[path] = choice;
  }
  ImGui::EndCombo();
}

}  // namespace

bool FactorPanel::slide(const Key& key, const std::string& path, double& value) {
  if (held_path_ == path) value = held_value_;
  const bool is_clock = key.type == KeyType::time || key.type == KeyType::date;
  const bool is_wide = !is_clock && key.low >= 0.0 && key.high >= 50.0;
  const double high = key.type == KeyType::time ? key.high - 1.0 / 60 : std::min(key.high, key.low > 0.0 ? 1e5 : 200.0);
  const std::string format = is_clock ? value_node(value, key.type).text : "%.2f";
  const bool has_changed =
      ImGui::SliderScalar(key.name.c_str(), ImGuiDataType_Double, &value, &key.low, &high, format.c_str(),
                          (is_wide ? ImGuiSliderFlags_Logarithmic : 0) | (is_clock ? ImGuiSliderFlags_NoInput : 0));
  if (key.type == KeyType::date || key.type == KeyType::integer) value = std::round(value);
  if (key.type == KeyType::time) value = std::round(value * 60.0) / 60.0;
  if (ImGui::IsItemActive()) std::tie(held_path_, held_value_) = std::pair(path, value);
  if (ImGui::IsItemDeactivated()) held_path_.clear();
  explain(key);
  return has_changed;
}

void FactorPanel::draw_factor(const Key& key, const std::string& path, const Factors& factors, Requests& requests) {
  if (key.type == KeyType::choice) return draw_choice(key, path, factors, requests);
  const std::optional<double> known = read_field(key, factors);
  double value = known.value_or(key.type == KeyType::flag ? 0.0 : std::round(0.5 * (key.low + key.high)));
  if (key.type == KeyType::flag) {
    if (bool is_on = value != 0.0; ImGui::Checkbox(key.name.c_str(), &is_on))
      requests.changes[path] = is_on ? "true" : "false";
    return explain(key);
  }
  if (slide(key, path, value)) requests.changes[path] = to_json(value_node(value, key.type));
  if (key.word.empty()) return;
  ImGui::SameLine();
  if (ImGui::SmallButton(fmt::format("{}##{}", key.word, key.name).c_str())) requests.changes[path] = key.word;
}

void FactorPanel::draw_class(const Key& keys, const ClassPopulation& population, Requests& requests) {
  const std::string path = "objects." + keys.name + ".";
  if (bool present = population.present; keys.find("present") != nullptr && ImGui::Checkbox("present", &present)) {
    requests.changes[path + "present"] = present ? "true" : "false";
  }
  if (const Key* key = keys.find("count")) draw_count(*key, path, population.count, requests);
  if (const Key* key = keys.find("parked")) draw_count(*key, path, population.parked, requests);
  if (double share = population.tile_share;
      keys.find("tile_share") != nullptr && slide(keys["tile_share"], path + "tile_share", share)) {
    requests.changes[path + "tile_share"] = fmt::format("{}", share);
  }
  draw_weights(keys["styles"], path + "styles", population.styles, requests);
}

void FactorPanel::draw_weights(const Key& keys, const std::string& path, const std::map<std::string, double>& given,
                               Requests& requests) {
  YamlNode weights = YamlNode::map();
  bool has_changed = false;
  for (const Key& key : keys.keys) {
    const auto found = given.find(key.name);
    double weight = found != given.end() ? found->second : given.empty() ? 1.0 : 0.0;
    has_changed |= slide(key, path + "." + key.name, weight);
    weights.set(key.name, YamlNode::of_number(weight));
  }
  if (has_changed) requests.changes[path] = to_json(weights);
  if (!given.empty() && !keys.word.empty() && ImGui::SmallButton("The usual mix")) requests.changes[path] = keys.word;
}

void FactorPanel::draw_hazards(const Key& keys, const Hazards& hazards, Requests& requests) {
  if (double per_km = hazards.per_km; slide(keys["per_km"], "hazards.per_km", per_km))
    requests.changes["hazards.per_km"] = fmt::format("{}", per_km);
  draw_weights(keys["kinds"], "hazards.kinds", hazards.kinds, requests);
}

void FactorPanel::draw(const Shown& shown, Requests& requests) {
  const ScenarioSummary& summary = *shown.summary;
  const Factors& factors = shown.moment.factors;
  requests.saves |= ImGui::Button("Save as scenario");
  ImGui::SameLine();
  ImGui::Checkbox("Change every stage", &requests.changes_every_stage);
  ImGui::PushItemWidth(12.0f * ImGui::GetFontSize());
  for (const Key& key : locality_keys()) draw_choice(key, key.name, factors, requests);
  for (const Key& group : factor_keys()) {
    if ((!group.worlds.empty() && !summary.is_street) ||
        !ImGui::CollapsingHeader(group.name.c_str(), ImGuiTreeNodeFlags_DefaultOpen))
      continue;
    for (const Key& key : group.keys) draw_factor(key, group.name + "." + key.name, factors, requests);
  }
  if (ImGui::CollapsingHeader("objects", ImGuiTreeNodeFlags_DefaultOpen)) {
    for (const Key& keys : summary.stage_keys["objects"].keys) {
      if (!ImGui::TreeNode(keys.name.c_str())) continue;
      draw_class(keys, factors.objects.at(summary.classes.find(keys.name)->id), requests);
      ImGui::TreePop();
    }
  }
  if (ImGui::CollapsingHeader("hazards")) draw_hazards(summary.stage_keys["hazards"], factors.hazards, requests);
  ImGui::PopItemWidth();
}

}  // namespace everstreet::viewer
