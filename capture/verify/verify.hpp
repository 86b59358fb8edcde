// Checks, from its files alone, that a dataset is whole and that its labels agree.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "capture/dataset/layout.hpp"
#include "capture/jobs/run_observer.hpp"

namespace everstreet {

/// docs/verify.md says what each covers.
enum class FaultKind : std::uint8_t {
  missing,
  damaged,
  meta,
  mask_list,
  class_instance,
  depth_box,
  normal_depth,
  keypoints,
  cameras,
  frames,
  flow_pose,
  flow_objects
};
inline constexpr std::array<std::string_view, 12> fault_kind_names{
    "missing",      "damaged",   "meta",    "mask_list", "class_instance", "depth_box",
    "normal_depth", "keypoints", "cameras", "frames",    "flow_pose",      "flow_objects"};

constexpr std::string_view name_of(FaultKind kind) { return fault_kind_names[static_cast<std::size_t>(kind)]; }

struct Fault {
  ViewAddress view;  ///< With no camera where whole frames are missing.
  FaultKind kind = FaultKind::missing;
  std::string message;

  /// As in "train/000/front frame 12: mask_list: ...".
  [[nodiscard]] std::string text() const;
};

/// Of the pixels that a check could test, those that failed.
struct PixelScore {
  std::int64_t tested = 0;
  std::int64_t failed = 0;

  void count(bool passes) {
    ++tested;
    failed += passes ? 0 : 1;
  }
};

struct VerifySettings {
  std::filesystem::path dataset;
  bool remove_bad = false;
  int threads = 0;
};

struct VerifyReport {
  std::int64_t frames = 0;  ///< That the manifest promises.
  std::int64_t bad_frames = 0;
  std::int64_t removed_frames = 0;
  std::int64_t fault_count = 0;
  std::vector<Fault> faults;  ///< The first `most_listed`, in the dataset's order.
  /// For the checks that allow a few stray pixels.
  std::map<FaultKind, PixelScore> scores;

  static constexpr std::size_t most_listed = 1000;
};

/// Throws InputError unless the folder is a dataset. Changes nothing unless `remove_bad` is set.
VerifyReport verify_dataset(const VerifySettings& settings, RunObserver& observer);

}  // namespace everstreet
