// A frame as an export shows it: after --labels and the object filter.
#pragma once

#include "capture/dataset/stored_view.hpp"
#include "capture/export/format.hpp"

namespace everstreet {

/// A class that --labels hides is `unlabelled` in `semantic`. Its objects, and those that the filter rejects, are gone
/// from `meta` and `instance`. Every object has a `visible_fraction` and a `full_box`, if only estimated ones.
struct ExportView : StoredView {
  /// Reads those of `outputs` that the dataset has.
  ExportView(const ExportJob& job, const ExportFrame& frame, const Outputs& outputs);

  std::vector<StoredObject> rejected;  ///< By the filter alone, for the formats that can mark what to ignore.

  [[nodiscard]] std::string rgb_as_png(const Dataset& dataset) const;
  [[nodiscard]] std::string rgb_as_jpeg(const Dataset& dataset) const;
};

/// Numbers objects from 1 as they appear, for the tools that keep a table as long as the largest id.
class TrackNumbers {
 public:
  std::size_t of(std::uint64_t id) { return numbers_.emplace(id, numbers_.size() + 1).first->second; }

 private:
  std::map<std::uint64_t, std::size_t> numbers_;
};

}  // namespace everstreet
