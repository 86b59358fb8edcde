// The forms that a junction of the endless street can take, and the drawing of one from a place's table.
#pragma once

#include <string_view>

#include "scene/roads/town/cross_section.hpp"

namespace everstreet {

struct TileShape;

enum class JunctionForm : std::uint8_t { signals, give_way, small_roundabout, large_roundabout, exit_ramp, entry_ramp };

/// Arm 0 is the one that the route comes in by, arm 1 the one that it leaves by, and arms 2 and 3 are side streets.
/// Nothing here is left- or right-handed.
struct JunctionShape {
  JunctionForm form = JunctionForm::signals;
  bool has_four_arms = false;
  bool has_minor_sides = false;  ///< They have one lane each way and no median.
  int skew_deg = 0;              ///< How far arm 2 leans ahead, where the route goes straight on.
  bool has_islands = false;      ///< They split the route's arms, and all arms of a roundabout.
  bool has_turn_lanes = false;   ///< On the route's arms, for those who turn across the oncoming traffic.

  auto operator<=>(const JunctionShape&) const = default;

  [[nodiscard]] int arm_count() const { return has_four_arms ? 4 : 3; }
  [[nodiscard]] bool is_roundabout() const {
    return form == JunctionForm::small_roundabout || form == JunctionForm::large_roundabout;
  }
  [[nodiscard]] bool is_ramp() const { return form == JunctionForm::exit_ramp || form == JunctionForm::entry_ramp; }
};

/// The names that `junctions` may weigh in the table of places.
std::vector<std::string_view> junction_names();

/// A junction of that name for a street, or the nearest that the street allows.
TileShape junction_tile(std::string_view name, const CrossSection& across, Random random);

/// One of those that the street's place has.
TileShape draw_junction(const CrossSection& across, Random random);

/// An exit or an entry. The route goes straight on, and the slip road ends at the third mouth.
TileShape ramp_tile(const CrossSection& across, Random random);

CrossSection arm_section(const TileShape& junction, int arm);

/// Whether an arm's road runs towards the junction, as the traffic on a one-way arm then does.
bool runs_in(const TileShape& junction, int arm);

}  // namespace everstreet
