// Rewrites a dataset in a format that other tools read.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "capture/jobs/run_observer.hpp"
#include "scene/types/outputs.hpp"

namespace everstreet {

/// Which classes and styles keep their labels: all, those in the stage's `labelled`, or those in any stage's so far.
enum class Labels : std::uint8_t { all, stage, seen };

/// What an object needs to be cropped or scored. By default, only that it is not beyond the fog's visibility.
struct ObjectFilter {
  int min_size_px = 1;  ///< Of its box's longer side.
  double min_visible = 0.0;
  double min_transmittance = 0.05;
};

/// The user's changes to a format's own filter.
struct FilterChoices {
  std::optional<int> min_size_px;
  std::optional<double> min_visible;
  std::optional<double> min_transmittance;
};

struct ExportSettings {
  std::filesystem::path dataset;
  std::filesystem::path out;
  std::string format;
  Labels labels = Labels::all;
  bool by_style = false;            ///< Whether each class/style is a category, in place of each class.
  std::string camera;               ///< Empty for all.
  std::vector<std::string> splits;  ///< Empty for all.
  std::string train_split;          ///< Empty for the one named train, or else the first.
  std::string test_split;           ///< Empty for the one named test, if any.
  FilterChoices objects;
  std::optional<int> patch_size_px;
  std::vector<Output> shown;  ///< Side by side in a video. Empty for `rgb`.
  int threads = 0;
};

/// By reason. An object counts once for each image that it is in.
using FilterCounts = std::map<std::string, std::int64_t>;

struct ExportReport {
  std::int64_t frames = 0;
  std::int64_t views = 0;  ///< One for each frame and camera.
  std::int64_t files = 0;
  FilterCounts filtered;
};

std::vector<std::string> export_format_names();

/// `out` must be absent or empty, and shows nothing until every file is written. Throws InputError, before writing,
/// if the dataset is unfinished or lacks an output that the format needs.
ExportReport export_dataset(const ExportSettings& settings, RunObserver& observer);

}  // namespace everstreet
