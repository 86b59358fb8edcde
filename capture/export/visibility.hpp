// Whether an object shows enough of itself to be cropped or scored.
#pragma once

#include "capture/dataset/dataset.hpp"
#include "capture/export/export.hpp"

namespace everstreet {

struct FilteredObject {
  std::uint64_t id = 0;
  ClassId class_id = ClassId::unlabelled;
  std::string_view reason;
};

/// The measured unhidden share where the dataset has it. Otherwise it is estimated from how much of the object's
/// projected 3D box shows nearer objects in `instance`, which may be empty.
double visible_share(const StoredObject& object, const Meta& meta, const Image<std::uint16_t>& instance);

/// The share of an object that lies within the image's borders. For one that is `truncated` it is estimated from the
/// 3D box, and is neither 0 nor 1.
double share_in_image(const StoredObject& object, const View& view);

/// Whether its box reaches the image's edge, or the rim of a fisheye's circle.
bool touches_edge(const StoredObject& object, const Lens& lens);

/// Why the filter catches an object: "fog", "size" or "occlusion". Empty if it passes.
std::string_view filter_reason(const StoredObject& object, const Meta& meta, const Image<std::uint16_t>& instance,
                               const ObjectFilter& filter);

/// The same, or else "edge" if the image's edge cuts it.
std::string_view reason_not_to_crop(const StoredObject& object, const Meta& meta, const Image<std::uint16_t>& instance,
                                    const ObjectFilter& filter);

}  // namespace everstreet
