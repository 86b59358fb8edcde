// People who stay where they are, on the strip along the kerb: they sit, queue or stand talking.
#pragma once

#include <span>

#include "scene/dressing/line_room.hpp"
#include "scene/dressing/site.hpp"

namespace everstreet {

/// Of those in a tile's count of people who could, the share that stay still. The rest walk.
inline constexpr float still_share = 0.2f;

inline bool can_stay_still(const Model& model) {
  return model.gait && model.clips.size() > static_cast<std::size_t>(ClipId::still);
}

/// A run in its site's axes.
struct Kerb {
  Line line;
  const KerbRun* run;
};

/// `strips` holds the room along each kerb.
void add_bystanders(Site& site, std::span<const Kerb> kerbs, std::vector<LineRoom>& strips);

}  // namespace everstreet
