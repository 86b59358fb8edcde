// The long nose of an American truck or school bus.
#pragma once

#include "scene/art/vehicles/parts.hpp"

namespace everstreet {

struct Bonnet {
  float nose_m = 0.0f;
  float cowl_m = 0.0f;  ///< Where it meets the cab.
  float top_m = 0.0f;
};

/// Its left half, with the wing over the front wheel, the lamps and the bumper.
void add_bonnet(MeshBuilder& mesh, const Bonnet& bonnet, const RunningGear& gear, const Material& paint, Detail detail);

}  // namespace everstreet
