// A frame as an export shows it: after --labels and the object filter.
#pragma once

#include "capture/dataset/stored_view.hpp"
#include "capture/export/format.hpp"

namespace everstreet {

/// A class or a style that --labels hides is `unlabelled` in `semantic`, and its objects are gone from `meta` and
/// `instance`. Those that the filter catches stay. Every object has a `visible_fraction` and a `full_box`, if only
/// estimated ones.
class ExportView : public StoredView {
 public:
  /// Reads those of `outputs` that the dataset has.
  ExportView(const ExportJob& job, const ExportFrame& frame, const Outputs& outputs);

  /// Says whether the filter catches an object, and if so adds it to `filtered`.
  bool list_if_filtered(const StoredObject& object, std::vector<FilteredObject>& filtered) const;
  /// Takes them out of `meta` and `instance`, and returns those that had pixels.
  std::vector<FilteredObject> drop_filtered();

  [[nodiscard]] std::string rgb_as_png(const Dataset& dataset) const;
  [[nodiscard]] std::string rgb_as_jpeg(const Dataset& dataset) const;

 private:
  std::map<std::uint64_t, std::string_view> reasons_;  ///< By id.
};

/// As `far_depth` has it: 0 where `depth` can hold the value.
std::uint16_t far_depth_sample(float depth_m);

/// Numbers objects from 1 as they appear, for the tools that keep a table as long as the largest id.
class TrackNumbers {
 public:
  std::size_t of(std::uint64_t id) { return numbers_.emplace(id, numbers_.size() + 1).first->second; }

 private:
  std::map<std::uint64_t, std::size_t> numbers_;
};

}  // namespace everstreet
