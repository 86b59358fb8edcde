#include "scene/scenario/scenario.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/random.hpp"
#include "scene/scenario/assignment.hpp"
#include "scene/scenario/builtin.hpp"
#include "scene/scenario/cast_loader.hpp"
#include "scene/scenario/check.hpp"
#include "scene/scenario/document/parse.hpp"
#include "scene/scenario/document/read.hpp"
#include "scene/scenario/endless_cl.hpp"
#include "scene/scenario/hazards.hpp"
#include "scene/scenario/own_instructions.hpp"
#include "scene/scenario/plan.hpp"
#include "scene/scenario/values.hpp"
#include "scene/scenario/world_loader.hpp"

namespace everstreet {
namespace {

Location option_location(std::string option) { return {std::make_shared<const std::string>(std::move(option))}; }

void apply_edits(YamlNode& root, const Key& keys, const ScenarioEdits& edits) {
  for (const std::string& assignment : edits.assignments) assign(root, keys, assignment);
  if (edits.own_motions) pack_own_instructions(root, edits.own_motions->names);
  if (edits.seed) {
    root.set("seed",
             {.kind = YamlNode::Kind::word, .text = std::to_string(*edits.seed), .where = option_location("--seed")});
  }
  if (edits.stage_frames) {
    YamlNode frames{.kind = YamlNode::Kind::word,
                    .text = std::to_string(*edits.stage_frames),
                    .where = option_location("--stage-frames")};
    check_value(frames, keys["defaults"]["frames"], "");
  }
}

/// Checks an entry of `models`, and gives it a style if it has none.
UserModel read_model(YamlNode& entry, const std::filesystem::path& folder, const Key& objects, ClassTable& classes) {
  const YamlNode class_name = entry["class"];
  const Key* builtin = objects.find(class_name.text);
  const ClassInfo* known = classes.find(class_name.text);
  if (known && known->id < ClassId::first_user && (!builtin || known->id < ClassId::building)) {
    refuse(class_name.where, "models.class",
           fmt::format("'{}' is not placed from models; give a class of objects, or a new name", class_name.text));
  }
  UserModel model{
      .file = folder / entry["file"].text, .written_file = entry["file"].text, .location = entry.where.text()};
  try {
    model.class_id = classes.add(class_name.text);
  } catch (const InputError& error) {
    refuse(class_name.where, "models.class", error.what());
  }
  if (!entry.find("style")) {
    std::string stem =
        std::filesystem::path(model.written_file.substr(model.written_file.find_last_of("/\\") + 1)).stem();
    std::ranges::replace(stem, '.', '_');
    check_name(stem, KeyType::folder_name, entry.where, "models.style");
    entry.set("style", located(YamlNode::of_string(stem), entry.where));
  }
  model.style = entry["style"].text;
  if (const YamlNode* length = entry.find("length_m")) model.length_m = length->number;
  if (const YamlNode* height = entry.find("height_m")) model.height_m = height->number;
  if (const YamlNode* up = entry.find("up")) model.up = up->text == "y" ? UpAxis::y : UpAxis::z;
  if (const YamlNode* forward = entry.find("forward")) {
    model.forward.emplace(0.0f)[forward->text.back() - 'x'] = forward->text.front() == '-' ? -1.0f : 1.0f;
  }
  return model;
}

/// A split, then the split whose drive it shares, and so on.
std::vector<const YamlNode*> drive_chain(const YamlNode& split, const YamlNode& splits) {
  std::vector<const YamlNode*> chain{&split};
  while (const YamlNode* twin = chain.back()->find("same_drive_as")) {
    const std::string path = fmt::format("splits.{}.same_drive_as", chain.back()->key);
    const YamlNode* source = splits.find(twin->text);
    if (!source) {
      std::vector<std::string> names;
      std::ranges::transform(splits.items, std::back_inserter(names), &YamlNode::key);
      refuse(twin->where, path,
             fmt::format("there is no split {}{} Known here: {}", in_quotes(twin->text), suggestion(twin->text, names),
                         joined(names)));
    }
    if (std::ranges::find(chain, source) != chain.end()) {
      refuse(twin->where, path, "leads back to itself; name a split that has a drive of its own");
    }
    chain.push_back(source);
  }
  return chain;
}

void take_settings(const YamlNode& map, Settings& settings) {
  for (const YamlNode& item : map.items) settings[item.key] = &item;
}

class LoadedScenario : public Scenario {
 public:
  LoadedScenario(YamlNode root, const std::filesystem::path& folder, const ScenarioEdits& edits) : worlds_(folder) {
    keys_ = std::make_shared<const Key>(scenario_keys());
    apply_edits(root, *keys_, edits);
    for (const char* name : {"version", "models", "hazard_scripts", "splits"}) {
      if (!root.find(name)) root.set(name, default_of((*keys_)[name], root.where));
    }
    // Models come first, since they add the classes and styles that other keys may name.
    check_tree(*root.find("version"), (*keys_)["version"], "version");
    check_tree(*root.find("models"), (*keys_)["models"], "models");
    for (YamlNode& entry : root.find("models")->items) {
      models_.push_back(read_model(entry, folder, (*keys_)["defaults"]["objects"], classes_));
    }
    // Likewise the kinds of hazard.
    YamlNode scripts = root["hazard_scripts"];
    check_tree(scripts, (*keys_)["hazard_scripts"], "hazard_scripts");
    if (!models_.empty() || !scripts.items.empty()) {
      Key keys = scenario_keys(classes_, models_);
      add_hazard_kinds(keys, scripts);
      keys_ = std::make_shared<const Key>(std::move(keys));
    }
    check_tree(root, *keys_, "");
    plan_splits(root, edits.stage_frames);
    CastLoader casts(keys_, classes_, folder, models_);
    const std::vector<HazardScript> hazards = load_hazard_scripts(scripts, (*keys_)["hazard_scripts"], casts);
    for (auto& [name, drives] : drives_) {
      drives.cast = casts.load_plan(*drives.plan, hazards);
      worlds_.load(*drives.plan);
      drives.cast = with_own_motions(drives.cast, edits.own_motions);
    }
  }

  [[nodiscard]] const ClassTable& classes() const override { return classes_; }
  [[nodiscard]] const std::vector<UserModel>& models() const override { return models_; }
  [[nodiscard]] const std::vector<Split>& splits() const override { return splits_; }

  [[nodiscard]] Sequence sequence(const std::string& split, int index) const override {
    const auto found = std::ranges::find(splits_, split, &Split::name);
    if (found == splits_.end()) {
      std::vector<std::string> names;
      std::ranges::transform(splits_, std::back_inserter(names), &Split::name);
      throw InputError(fmt::format("the scenario has no split {}; it has {}", in_quotes(split), joined(names)));
    }
    EVERSTREET_ASSERT(index >= 0);
    const Drives& drives = drives_.at(split);
    const std::uint64_t seed = std::stoull((*drives.plan)["seed"].text);
    Sequence sequence =
        make_sequence(drives.plan, keys_, classes_, Random(seed, "drive", name_key(drives.owner), index).key());
    sequence.split = split;
    sequence.index = index;
    sequence.cast = drives.cast;
    worlds_.fill(*drives.plan, sequence);
    return sequence;
  }

  [[nodiscard]] std::map<std::string, std::string> input_hashes() const override {
    std::map<std::string, std::string> hashes = worlds_.input_hashes();
    for (const auto& [name, drives] : drives_) {
      if (drives.cast) hashes.insert(drives.cast->input_hashes.begin(), drives.cast->input_hashes.end());
    }
    return hashes;
  }

  [[nodiscard]] std::vector<Attribution> attributions() const override { return worlds_.attributions(); }

  /// A split lists the keys in which it differs from what it would inherit.
  [[nodiscard]] std::string resolved_json() const override {
    YamlNode resolved = shared_;
    for (const Split& split : splits_) {
      const Drives& drives = drives_.at(split.name);
      YamlNode& entry = resolved.branch("splits").branch(split.name);
      entry.set("sequences", YamlNode::of_number(split.sequence_count));
      if (!drives.twin.empty()) entry.set("same_drive_as", YamlNode::of_string(drives.twin));
      const YamlNode& inherited = drives.twin.empty() ? shared_ : *drives_.at(drives.twin).plan;
      for (const YamlNode& item : drives.plan->items) {
        if (to_json(item) != to_json(inherited[item.key])) entry.set(item.key, item);
      }
    }
    return to_json(resolved);
  }

 private:
  struct Drives {
    std::shared_ptr<const YamlNode> plan;
    std::string twin;   ///< Its `same_drive_as`, if any.
    std::string owner;  ///< The split whose name keys the drives.
    std::shared_ptr<const Cast> cast;
  };

  void plan_splits(const YamlNode& root, std::optional<std::int64_t> stage_frames) {
    Planner planner(*keys_, root.where, stage_frames);
    Settings top;
    take_settings(root, top);
    shared_ = planner.plan(top);
    shared_.items.insert(shared_.items.begin(), root["version"]);
    shared_.set("models", root["models"]);
    shared_.set("hazard_scripts", root["hazard_scripts"]);

    std::vector<std::pair<std::string, Location>> names;
    for (const YamlNode& split : root["splits"].items) {
      const std::vector<const YamlNode*> chain = drive_chain(split, root["splits"]);
      Settings settings = top;
      std::for_each(chain.rbegin(), chain.rend(), [&](const YamlNode* link) { take_settings(*link, settings); });
      auto plan = std::make_shared<const YamlNode>(planner.plan(settings));
      const bool has_own_settings = split.items.size() > (split.find("sequences") ? 1U : 0U);
      check_plan(*plan, *keys_, has_own_settings ? fmt::format("splits.{}.", split.key) : "");
      splits_.push_back(
          {split.key, settings.contains("sequences") ? static_cast<int>(settings["sequences"]->number) : 1});
      drives_[split.key] = {std::move(plan), chain.size() > 1 ? chain[1]->key : "", chain.back()->key};
      names.emplace_back(split.key, split.where);
    }
    check_distinct(names, "splits");
  }

  std::shared_ptr<const Key> keys_;
  ClassTable classes_;
  std::vector<UserModel> models_;
  std::vector<Split> splits_;
  YamlNode shared_;  ///< The plan of the top level, with `version` and `models`.
  std::map<std::string, Drives> drives_;
  WorldLoader worlds_;
};

/// A file wins over a built-in scenario of its name. A folder does not: it may be that scenario's dataset.
std::string scenario_bytes(const std::string& file_or_name) {
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(file_or_name, error);
  if (std::filesystem::is_regular_file(status)) return read_document(file_or_name);
  std::vector<std::string> names;
  for (const BuiltinScenario& builtin : builtin_scenarios()) {
    if (builtin.name == file_or_name) return std::string(builtin.text);
    names.emplace_back(builtin.name);
  }
  for (const BuiltinScenario& hazard : hazard_scenarios()) {
    if (hazard.name == file_or_name) return std::string(hazard.text);
    if (file_or_name.starts_with("hazards/")) names.emplace_back(hazard.name);
  }
  if (status.type() != std::filesystem::file_type::not_found) return read_document(file_or_name);
  throw InputError(fmt::format("{}: there is no such file or built-in scenario{} Check the path, or give one of {}",
                               is_printable(file_or_name) ? file_or_name : in_quotes(file_or_name),
                               suggestion(file_or_name, names), joined(names)));
}

YamlNode read_scenario(std::string_view text, const std::filesystem::path& file) {
  YamlNode root = parse_document(text, {std::make_shared<const std::string>(file.string()), 1});
  if (!root.is_map()) {
    refuse(root.where, "",
           fmt::format("{}; write `key: value` lines, as `everstreet scenarios demo` prints them",
                       root.kind == YamlNode::Kind::null ? "is empty" : "is not a scenario"));
  }
  return root;
}

}  // namespace

std::shared_ptr<const Scenario> load_scenario(const std::string& file_or_name, const ScenarioEdits& edits) {
  return parse_scenario(scenario_bytes(file_or_name), file_or_name, edits);
}

std::shared_ptr<const Scenario> parse_scenario(std::string_view text, const std::filesystem::path& file,
                                               const ScenarioEdits& edits) {
  YamlNode root = read_scenario(text, file);
  if (is_endless_cl(root)) root = translate_endless_cl(std::move(root));
  return std::make_shared<LoadedScenario>(std::move(root), file.parent_path(), edits);
}

std::string scenario_text(const std::string& file_or_name, const std::vector<std::string>& assignments) {
  const std::string bytes = scenario_bytes(file_or_name);
  YamlNode root = read_scenario(bytes, file_or_name);
  const bool foreign = is_endless_cl(root);
  if (foreign) root = translate_endless_cl(std::move(root));
  apply_edits(root, scenario_keys(), {.assignments = assignments});
  const LoadedScenario checked(root, std::filesystem::path(file_or_name).parent_path(), {});
  if (foreign) return "# Translated from an Endless-CL-Simulator file.\n" + to_yaml(root);
  return assignments.empty() ? decode_text(bytes, {}) : to_yaml(root);
}

}  // namespace everstreet
