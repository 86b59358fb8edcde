// Joins riders with their bicycles and motorcycles, for the formats that take the two as one object.
#pragma once

#include <map>
#include <optional>

#include "capture/dataset/dataset.hpp"

namespace everstreet {

struct Cyclist {
  StoredObject whole;         ///< With the rider's id. Its class is `rider`, or `motorcycle`.
  const StoredObject* shown;  ///< The rider, or the bicycle if only that has pixels.
  std::uint64_t vehicle_id;
};

/// A frame may list only one of the two, so the other comes from a frame that lists both. A bicycle that no frame
/// lists has the usual size.
class Cyclists {
 public:
  void learn_from(const Meta& meta);

  /// Those that have a pixel. They point into `meta`.
  [[nodiscard]] std::vector<Cyclist> in(const Meta& meta) const;

 private:
  /// What belongs with a rider or a bicycle, without any pixel; nothing for a bicycle that no one was seen to ride.
  [[nodiscard]] std::optional<StoredObject> unlisted_partner(const StoredObject& listed) const;

  /// By the id of either: its partner, with `body_center_m` measured from the top of its own box and in those axes.
  std::map<std::uint64_t, StoredObject> partners_;
};

}  // namespace everstreet
