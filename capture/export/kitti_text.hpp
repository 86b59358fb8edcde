// The calibrations and the rows of objects that KITTI's formats share.
#pragma once

#include "capture/export/cyclists.hpp"
#include "capture/export/export_view.hpp"

namespace everstreet {

/// The twelve numbers of a matrix's first three rows.
std::string top_rows(const dmat4& matrix);

/// The lines P0 to P3. The camera is numbers 0 and 2, and one that stands `baseline_m` to its right is 1 and 3.
std::string kitti_projections(const Lens& lens, double baseline_m);

/// The tracking benchmark says whether an object is truncated, and the object benchmark by what share.
enum class KittiBenchmark : std::uint8_t { tracking, object };

struct KittiRow {
  std::optional<std::uint64_t> id;  ///< A region to ignore has none.
  std::string from_type_on;
};

/// KITTI's cyclist is the rider and the bicycle together, and a motorcycle takes in its rider too.
std::vector<KittiRow> kitti_rows(KittiBenchmark benchmark, const ExportView& view, const LabelSet& labelled,
                                 const Cyclists& known, std::vector<FilteredObject>& filtered);

/// Whether KITTI's boxes, which turn only about a camera's y axis, can fit what it sees.
bool is_level_on_ego(const Meta& meta);
inline constexpr std::string_view tilted_camera_warning =
    "KITTI's 3D boxes stand upright in the camera's frame, so they do not fit the clips of a tilted camera";

}  // namespace everstreet
