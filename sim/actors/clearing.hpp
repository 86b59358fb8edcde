// Takes parked cars and clutter out of the actors' way. No rule reads the dressing, so this moves nothing.
#pragma once

#include <map>
#include <memory>
#include <span>

#include "scene/art/catalogue/catalogue.hpp"
#include "scene/types/chunk.hpp"

namespace everstreet::acting {

/// A rectangle of ground.
struct Footprint {
  dvec2 center_m{};
  vec2 heading{1.0f, 0.0f};
  vec2 half_size_m{};

  [[nodiscard]] bool overlaps(const Footprint& other) const;
};

class Clearing {
 public:
  /// Replaces each chunk that has something on a footprint by a copy without it.
  void apply(std::vector<std::shared_ptr<const Chunk>>& chunks, std::span<const Footprint> footprints,
             const Catalogue& catalogue);

 private:
  struct Copy {
    std::vector<std::size_t> kept;
    std::shared_ptr<const Chunk> chunk;
  };

  /// Those of the last frame, so that a renderer need not upload them again.
  std::map<std::shared_ptr<const Chunk>, Copy> copies_;
};

}  // namespace everstreet::acting
