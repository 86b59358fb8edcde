// The checks that compare labels. Each uses the outputs that the views have, and passes over the rest.
#pragma once

#include "capture/dataset/stored_sweep.hpp"
#include "capture/dataset/stored_view.hpp"
#include "capture/image/samples.hpp"
#include "capture/verify/verify.hpp"

namespace everstreet {

/// What the checks of some frames have found.
struct Findings {
  std::vector<Fault> faults;
  std::map<FaultKind, PixelScore> scores;

  void add(const StoredView& view, FaultKind kind, std::string message) {
    faults.push_back({view.address, kind, std::move(message)});
  }

  /// A fault if more than `allowed_share` of the pixels failed, and more than a handful. `failure` follows
  /// "12 of 345 pixels".
  void judge(const StoredView& view, FaultKind kind, PixelScore score, double allowed_share, std::string_view failure);
};

/// How far a stored depth may be from the truth: half a step of the PNG, and what rasterisers round away.
inline double depth_error_m(const StoredView& view, double depth_m) {
  const bool is_far = view.has_far_depth && depth_m > largest_png_depth_m;
  return 0.5 / (is_far ? far_depth_steps_per_m : depth_steps_per_m) + 2e-4 * depth_m;
}

/// As in "car 9041".
std::string describe(const StoredObject& object, const std::vector<ClassInfo>& classes);

void check_view(const StoredView& view, const Dataset& dataset, Findings& findings);
void check_sweep(const StoredSweep& sweep, const Dataset& dataset, Findings& findings);

// These take views that have passed check_view.

/// Two cameras at one instant.
void check_cameras(const StoredView& first, const StoredView& second, const Dataset& dataset, Findings& findings);
/// One camera at a frame and at the next.
void check_frames(const StoredView& now, const StoredView& next, const Dataset& dataset, Findings& findings);
void check_flow(const StoredView& now, const StoredView& next, Findings& findings);

/// Whether a class never moves. Clutter does, in an actor's hand.
bool stands_still(ClassId id);
/// By `semantic`, or else by `instance`; false with neither.
bool stands_still(const StoredView& view, int column, int row);

/// Whether two frames show one drive, with no restart between them.
inline bool is_one_drive(const Meta& now, const Meta& next) { return now.ego.id == next.ego.id; }

/// For each of `from`'s objects, the one with its id in `to`, or null.
std::vector<const StoredObject*> counterparts(const Meta& from, const Meta& to);

}  // namespace everstreet
