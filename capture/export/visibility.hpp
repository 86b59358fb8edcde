// Whether an object shows enough of itself to be cropped or listed.
#pragma once

#include "capture/dataset/dataset.hpp"
#include "capture/export/export.hpp"

namespace everstreet {

/// The image's edge must not cut it. The unhidden share is the measured one where the dataset has it; otherwise it is
/// estimated from how much of the object's projected 3D box shows nearer objects.
bool is_well_visible(const StoredObject& object, const Meta& meta, const Raster<std::uint16_t>& instance,
                     const ObjectFilter& filter);

}  // namespace everstreet
