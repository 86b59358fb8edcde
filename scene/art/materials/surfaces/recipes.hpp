// How each surface is painted. Ground has u along the street; walls, roofs and trunks have v upwards.
#pragma once

#include "scene/art/materials/surfaces/canvas.hpp"

namespace everstreet::surfaces {

/// What one making of a surface is drawn from.
struct Batch {
  std::uint64_t seed;
  int salt;  ///< For its noises, which add small numbers of their own.
  float period_m;

  [[nodiscard]] float between(Purpose purpose, float from, float to) const {
    return Random(seed, purpose).uniform(from, to);
  }
  [[nodiscard]] int count(Purpose purpose, int least, int most) const {
    return Random(seed, purpose).integer(least, most);
  }
};

// Laid in units: masonry.cpp.
Canvas cobbles(const Batch& batch);
Canvas slabs(const Batch& batch);
Canvas pavers(const Batch& batch);
Canvas kerb_stone(const Batch& batch);
Canvas brick(const Batch& batch);
Canvas ashlar(const Batch& batch);
Canvas siding(const Batch& batch);
Canvas roof_tiles(const Batch& batch);

// Poured, spread or woven: sheets.cpp.
Canvas asphalt(const Batch& batch);
Canvas concrete(const Batch& batch);
Canvas plaster(const Batch& batch);
Canvas worn_metal(const Batch& batch);
Canvas fabric(const Batch& batch);

// Grown: growth.cpp.
Canvas grass(const Batch& batch);
Canvas soil(const Batch& batch);
Canvas hedge(const Batch& batch);
Canvas wood(const Batch& batch);
Canvas bark(const Batch& batch);
Canvas birch_bark(const Batch& batch);
Canvas hair(const Batch& batch);

}  // namespace everstreet::surfaces
