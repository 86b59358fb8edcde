// Whether an object shows enough of itself to be cropped or listed.
#pragma once

#include "capture/dataset/dataset.hpp"
#include "capture/export/export.hpp"

namespace everstreet {

/// The measured unhidden share where the dataset has it. Otherwise it is estimated from how much of the object's
/// projected 3D box shows nearer objects in `instance`, which may be empty.
double visible_share(const StoredObject& object, const Meta& meta, const Raster<std::uint16_t>& instance);

bool touches_edge(const StoredObject& object, const Lens& lens);

bool passes_filter(const StoredObject& object, const Meta& meta, const Raster<std::uint16_t>& instance,
                   const ObjectFilter& filter);

/// It passes the filter, and the image's edge does not cut it.
bool is_well_visible(const StoredObject& object, const Meta& meta, const Raster<std::uint16_t>& instance,
                     const ObjectFilter& filter);

}  // namespace everstreet
