// Rewrites a dataset in a format that other tools read.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "capture/run_observer.hpp"

namespace everstreet {

/// Which classes keep their labels: all, those in the stage's `labelled`, or those in any stage's so far.
enum class Labels : std::uint8_t { all, stage, seen };

/// What an object needs to be cropped or listed.
struct ObjectFilter {
  int min_size_px = 32;  ///< Of its box's longer side.
  double min_visible = 0.7;
  double min_transmittance = 0.2;
};

struct ExportSettings {
  std::filesystem::path dataset;
  std::filesystem::path out;
  std::string format;
  Labels labels = Labels::all;
  std::string camera;       ///< Empty for the first.
  std::string train_split;  ///< Empty for the one named train, or else the first.
  std::string test_split;   ///< Empty for the one named test, if any.
  ObjectFilter objects;
  int patch_size_px = 64;
  int threads = 0;
};

struct ExportReport {
  std::int64_t frames = 0;
  std::int64_t files = 0;
};

std::vector<std::string> export_format_names();

/// `out` must be absent or empty, and shows nothing until every file is written. Throws InputError, before writing,
/// if the dataset is unfinished or lacks an output that the format needs.
ExportReport export_dataset(const ExportSettings& settings, RunObserver& observer);

}  // namespace everstreet
