// What a dataset says about itself, and whether one run may continue another's.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "capture/dataset/layout.hpp"
#include "capture/files/json_text.hpp"
#include "scene/types/attribution.hpp"
#include "scene/types/classes.hpp"
#include "scene/types/outputs.hpp"

namespace everstreet {

struct CameraContents {
  std::string name;
  int width = 0;
  int height = 0;
};

/// What a split holds once it is whole. With it, a reader need not understand the scenario.
struct SplitContents {
  std::string name;
  double fps = 0.0;
  Outputs outputs;
  std::vector<CameraContents> cameras;
  std::vector<std::int64_t> frames;  ///< For each sequence.
  Encoding encoding;
  bool has_far_depth = false;  ///< The first datasets have a PNG `depth` without it.
  std::vector<std::string> lidars{};

  /// The outputs that have files.
  [[nodiscard]] std::vector<Output> images() const;
  /// The names of the cameras, and then of the lidars.
  [[nodiscard]] std::vector<std::string> sensors() const;
  [[nodiscard]] bool is_lidar(const std::string& sensor) const;
};

struct Manifest {
  std::string scenario_json;
  std::map<std::string, std::string> input_hashes;
  std::string program;
  std::string renderer;  ///< Empty until OpenGL has started.
  std::vector<SplitContents> splits;
  std::vector<Attribution> attributions{};
  std::vector<std::string> styles{};  ///< All that its objects may have, as class/style. The first datasets list none.
};

/// A sentence for each different credit.
std::vector<std::string> credit_lines(const std::vector<Attribution>& attributions);
JsonObject split_json(const SplitContents& split);
std::string manifest_json(const Manifest& manifest);
std::string classes_json(const ClassTable& classes);

/// These throw InputError unless the folder is a dataset of our format.
Manifest read_manifest(const std::filesystem::path& folder);
std::vector<ClassInfo> read_classes(const std::filesystem::path& folder);

/// What keeps a run from continuing a dataset, as in "another renderer (...)", or "" if nothing does.
/// The number of sequences may differ.
std::string mismatch(const Manifest& stored, const Manifest& wanted);

inline constexpr std::string_view origin_prefix = "origin-";
/// A name that is equal for manifests that match. Without a renderer, it is what all their names start with.
std::string origin_name(const Manifest& manifest);

/// The manifest of matching runs taken together: each split has the larger number of sequences.
Manifest merged(const Manifest& stored, const Manifest& wanted);

/// `meta` comes first.
std::vector<std::filesystem::path> files_of_view(const SplitContents& split, const ViewAddress& view);

}  // namespace everstreet
