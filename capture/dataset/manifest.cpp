#include "capture/dataset/manifest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "capture/dataset/layout.hpp"
#include "capture/files/json_text.hpp"
#include "capture/files/whole_file.hpp"
#include "core/error.hpp"
#include "core/random.hpp"
#include "scene/types/sweep_capture.hpp"

namespace everstreet {
namespace {

using OrderedJson = nlohmann::ordered_json;

std::string folder_name_in(const OrderedJson& entry) {
  std::string name = entry.at("name");
  if (!is_folder_name(name)) throw std::invalid_argument(json_text(name) + " is not the name of a folder");
  return name;
}

SplitContents parse_split(const OrderedJson& json) {
  SplitContents split{folder_name_in(json), json.at("fps"), {}, {}, json.at("frames")};
  for (const OrderedJson& name : json.at("outputs")) {
    // An output that a later version added is of no use to this one, and does no harm.
    const auto* known = std::ranges::find(output_names, name.get<std::string>());
    if (known != output_names.end()) split.outputs.insert(static_cast<Output>(known - output_names.begin()));
  }
  for (const OrderedJson& camera : json.at("cameras")) {
    split.cameras.push_back({folder_name_in(camera), camera.at("width"), camera.at("height")});
  }
  if (split.cameras.empty()) throw std::invalid_argument("a split has no camera");
  if (!(split.fps > 0.0) || std::ranges::any_of(split.frames, [](std::int64_t frames) { return frames < 0; })) {
    throw std::invalid_argument("a split's `fps` or `frames` is out of range");
  }
  if (json.contains("encoding")) {
    split.encoding = {json["encoding"].at("rgb") == "jpeg", json["encoding"].at("depth") == "npy"};
  }
  split.has_far_depth = json.value("far_depth", false);
  for (const OrderedJson& lidar : json.value("lidars", OrderedJson::array()))
    split.lidars.push_back(folder_name_in(lidar));
  return split;
}

/// Parses one of the files at the top of a dataset, and blames it for whatever `read` throws.
template <typename Read>
auto read_top_file(const std::filesystem::path& folder, std::string_view name, Read read) {
  const std::filesystem::path file = folder / name;
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) {
    throw InputError(fmt::format("{} is not a dataset: it has no {}", folder.string(), name));
  }
  const std::string text = read_file(file);
  const auto refuse_deep_nesting = [](int depth, OrderedJson::parse_event_t, const OrderedJson&) {
    if (depth > 256) throw std::invalid_argument("it is nested too deeply");
    return true;
  };
  try {
    return read(OrderedJson::parse(text, refuse_deep_nesting));
  } catch (const std::exception& error) {
    throw InputError(fmt::format("{} is damaged or not Everstreet's: {}", file.string(), error.what()));
  }
}

OrderedJson without_sequence_counts(const std::string& scenario_json) {
  OrderedJson scenario = OrderedJson::parse(scenario_json);
  if (scenario.contains("splits")) {
    for (OrderedJson& split : scenario["splits"]) {
      if (split.is_number()) split = OrderedJson::object();
      if (split.is_object()) split.erase("sequences");
    }
  }
  return scenario;
}

/// As in "stages.0.frames is 100 there and 5 here", or "".
std::string first_difference(const OrderedJson& there, const OrderedJson& here) {
  const OrderedJson patch = OrderedJson::diff(there, here);
  if (patch.empty()) return "";
  std::string key = patch[0]["path"];
  if (key.ends_with("/-")) key.resize(key.size() - 2);  // An item appended to a list.
  const auto value_in = [pointer = OrderedJson::json_pointer(key)](const OrderedJson& json) -> std::string {
    if (!json.contains(pointer)) return "absent";
    const OrderedJson& value = json[pointer];
    return value.is_array() && value.dump().size() > 60 ? fmt::format("a list of {}", value.size()) : value.dump();
  };
  std::ranges::replace(key, '/', '.');
  return fmt::format("{} is {} there and {} here", key.erase(0, 1), value_in(there), value_in(here));
}

std::string changed_input(const Manifest& stored, const Manifest& wanted) {
  const auto [there, here] = std::ranges::mismatch(stored.input_hashes, wanted.input_hashes);
  if (there == stored.input_hashes.end()) return here->first;
  return here == wanted.input_hashes.end() ? there->first : std::min(there->first, here->first);
}

}  // namespace

std::vector<Output> SplitContents::images() const {
  std::vector<Output> stored;
  std::ranges::copy_if(outputs, std::back_inserter(stored), is_image);
  if (has_far_depth) stored.push_back(Output::far_depth);
  return stored;
}

std::vector<std::string> SplitContents::sensors() const {
  std::vector<std::string> names(cameras.size());
  std::ranges::transform(cameras, names.begin(), &CameraContents::name);
  names.insert(names.end(), lidars.begin(), lidars.end());
  return names;
}

bool SplitContents::is_lidar(const std::string& sensor) const { return std::ranges::count(lidars, sensor) > 0; }

std::vector<std::string> credit_lines(const std::vector<Attribution>& attributions) {
  std::vector<std::string> lines;
  for (const Attribution& attribution : attributions) {
    if (std::ranges::count(lines, attribution.text()) == 0) lines.push_back(attribution.text());
  }
  return lines;
}

JsonObject split_json(const SplitContents& split) {
  std::vector<std::string_view> outputs;
  for (const Output output : split.outputs) outputs.push_back(name_of(output));
  std::vector<JsonObject> cameras;
  for (const CameraContents& camera : split.cameras) {
    cameras.emplace_back().add("name", camera.name).add("width", camera.width).add("height", camera.height);
  }
  JsonObject encoding;
  encoding.add("rgb", split.encoding.jpeg_rgb ? "jpeg" : "png")
      .add("depth", split.encoding.float_depth ? "npy" : "png");
  JsonObject json;
  json.add("name", split.name).add("fps", split.fps).add("outputs", outputs).add("encoding", encoding);
  json.add("far_depth", split.has_far_depth).add("cameras", cameras);
  std::vector<JsonObject> lidars;
  for (const std::string& name : split.lidars) lidars.emplace_back().add("name", name);
  if (!lidars.empty()) json.add("lidars", lidars);
  return json.add("frames", split.frames);
}

std::string manifest_json(const Manifest& manifest) {
  JsonObject inputs;
  for (const auto& [path, hash] : manifest.input_hashes) inputs.add(path, hash);
  std::vector<JsonObject> splits(manifest.splits.size());
  std::ranges::transform(manifest.splits, splits.begin(), split_json);
  JsonObject json;
  json.add("format", dataset_format).add("program", manifest.program).add("renderer", manifest.renderer);
  json.add("inputs", inputs);
  std::vector<JsonObject> attributions;
  for (const auto& [file, credit, licence, url] : manifest.attributions)
    attributions.emplace_back().add("file", file).add("credit", credit).add("licence", licence).add("url", url);
  if (!attributions.empty()) json.add("attribution", attributions);
  json.add("splits", splits).add("styles", manifest.styles).add("scenario", RawJson{manifest.scenario_json});
  return OrderedJson::parse(json.text()).dump(2) + "\n";
}

std::string classes_json(const ClassTable& classes) {
  std::vector<std::string> lines;
  for (const ClassInfo& info : classes.all()) {
    JsonObject json;
    json.add("id", static_cast<int>(info.id)).add("name", info.name).add("color", info.color);
    lines.push_back(json.add("has_instances", info.has_instances).text());
  }
  return fmt::format("[\n  {}\n]\n", fmt::join(lines, ",\n  "));
}

Manifest read_manifest(const std::filesystem::path& folder) {
  return read_top_file(folder, manifest_file, [](const OrderedJson& json) {
    if (json.at("format") != dataset_format) {
      throw std::invalid_argument(
          fmt::format("its format is {}, and this version reads {}", json["format"].dump(), dataset_format));
    }
    Manifest manifest{json.at("scenario").dump(), json.at("inputs"), json.at("program"), json.at("renderer"), {}};
    for (const OrderedJson& split : json.at("splits")) manifest.splits.push_back(parse_split(split));
    for (const OrderedJson& entry : json.value("attribution", OrderedJson::array()))
      manifest.attributions.push_back({entry.at("file"), entry.at("credit"), entry.at("licence"), entry.at("url")});
    manifest.styles = json.value("styles", std::vector<std::string>());
    return manifest;
  });
}

std::vector<ClassInfo> read_classes(const std::filesystem::path& folder) {
  return read_top_file(folder, classes_file, [](const OrderedJson& json) {
    std::vector<ClassInfo> classes;
    for (const OrderedJson& entry : json) {
      classes.push_back({static_cast<ClassId>(entry.at("id").get<std::uint8_t>()), entry.at("name"), entry.at("color"),
                         entry.at("has_instances")});
    }
    return classes;
  });
}

std::string mismatch(const Manifest& stored, const Manifest& wanted) {
  if (stored.program != wanted.program) {
    return fmt::format("another version of the program ({} there and {} here)", stored.program, wanted.program);
  }
  const std::string difference =
      first_difference(without_sequence_counts(stored.scenario_json), without_sequence_counts(wanted.scenario_json));
  if (!difference.empty()) return fmt::format("another scenario ({})", difference);
  if (stored.input_hashes != wanted.input_hashes) {
    return fmt::format("another input file ({} has changed)", changed_input(stored, wanted));
  }
  if (!wanted.renderer.empty() && stored.renderer != wanted.renderer) {
    return fmt::format("another renderer ({} there and {} here)", stored.renderer, wanted.renderer);
  }
  return "";
}

std::string origin_name(const Manifest& manifest) {
  const nlohmann::json sorted{manifest.program, nlohmann::json(without_sequence_counts(manifest.scenario_json)),
                              manifest.input_hashes};
  const std::string text = sorted.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  const std::string name = fmt::format("{}{:016x}-", origin_prefix, name_key(text));
  return manifest.renderer.empty() ? name : fmt::format("{}{:016x}", name, name_key(manifest.renderer));
}

Manifest merged(const Manifest& stored, const Manifest& wanted) {
  Manifest result = wanted;
  const OrderedJson stored_scenario = OrderedJson::parse(stored.scenario_json);
  OrderedJson scenario = OrderedJson::parse(wanted.scenario_json);
  for (SplitContents& split : result.splits) {
    const auto before = std::ranges::find(stored.splits, split.name, &SplitContents::name);
    if (before == stored.splits.end() || before->frames.size() <= split.frames.size()) continue;
    split = *before;
    scenario["splits"][split.name] = stored_scenario.at("splits").at(split.name);
  }
  result.scenario_json = scenario.dump();
  return result;
}

std::vector<std::filesystem::path> files_of_view(const SplitContents& split, const ViewAddress& view) {
  std::vector<std::filesystem::path> files{meta_path(view)};
  if (split.is_lidar(view.camera)) {
    for (std::size_t file = 0; file < sweep_files.size(); ++file) files.push_back(sweep_path(view, file));
    return files;
  }
  for (const Output output : split.images()) files.push_back(image_path(view, output, split.encoding));
  return files;
}

}  // namespace everstreet
