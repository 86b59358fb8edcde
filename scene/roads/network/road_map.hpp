// A whole map as its producer describes it: shapes, links and rules. Conflict zones, speed caps and the rest that
// traffic needs are derived from it (map_network.hpp). Items refer to each other by index, with -1 for none.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/vectors.hpp"
#include "scene/roads/network/permits.hpp"
#include "scene/roads/network/relief.hpp"
#include "scene/roads/network/road_heights.hpp"
#include "scene/roads/network/signal.hpp"

namespace everstreet {

inline constexpr float kerb_height_m = 0.14f;

/// Without repeated points. A line that is shorter than 0.1 m counts as that long.
using Polyline = std::vector<dvec2>;

/// A fixed-time programme for any number of links, each of which governs some movements or crossings.
struct SignalProgram {
  struct Phase {
    float duration_s = 0.0f;
    std::vector<Aspect> aspects;  ///< By link. A link that is switched off is green.
  };

  float offset_s = 0.0f;  ///< When the first phase begins.
  std::vector<Phase> phases;

  [[nodiscard]] Aspect aspect(int link, double time_s) const { return phases[phase_at(time_s)].aspects[link]; }

  [[nodiscard]] int phase_at(double time_s) const {
    double cycle_s = 0.0;
    for (const Phase& phase : phases) cycle_s += phase.duration_s;
    double rest_s = time_s - offset_s - cycle_s * std::floor((time_s - offset_s) / cycle_s);
    int phase = 0;
    for (; phase + 1 < std::ssize(phases) && rest_s >= phases[phase].duration_s; ++phase)
      rest_s -= phases[phase].duration_s;
    return phase;
  }
};

struct SignalLink {
  int program = -1;
  int link = 0;
};

/// One direction of a street, from one junction to the next.
struct Carriageway {
  std::string name;  ///< As statistics and the ego's route name it.
  int first_lane = 0;
  int lane_count = 0;  ///< Side by side, from the kerb outwards. Drivers change between neighbours that permit them.
};

/// A lane for vehicles. Its end is the stop line; with no movement from it, it is a dead end.
struct MapLane {
  std::string name;  ///< As trajectories name it.
  int road = 0;      ///< Its carriageway.
  Polyline shape_m;  ///< Its middle.
  float width_m = 3.2f;
  float speed_limit_mps = 13.9f;
  Permits permits = permit::all;
  Heights heights{};  ///< Of every lane and movement of a map whose relief has a grid, and of none in any other.
};

/// A way through a junction, from the end of one lane to the start of another.
struct MapMovement {
  std::string name;  ///< As trajectories and signal events name it.
  int junction = 0;
  int from_lane = 0;
  int to_lane = 0;
  /// The whole way, both ends included. If empty, a smooth curve is drawn between the two lanes.
  Polyline shape_m;
  float speed_limit_mps = 13.9f;  ///< Bends are slowed for besides.
  Permits permits = permit::all;  ///< Besides those of its two lanes.
  int turn = 0;                   ///< 1 left, -1 right; 2 or -2 for a U-turn.
  SignalLink signal;
  /// The movements that go first where both are free to go. Who can collide is found from the shapes, and where
  /// neither or each yields to the other, the first to come goes first.
  std::vector<int> yields_to;
  Heights heights{};
};

/// Ground on which people walk both ways, clear of everything that stands: a sidewalk, a corner or a crossing.
/// Walkways join where they name the same node, and should end at about the same point there.
struct MapWalkway {
  std::string name;
  int from_node = 0;
  int to_node = 0;
  Polyline shape_m;  ///< Its middle.
  float width_m = 2.0f;
  float height_m = 0.0f;
  bool is_crossing = false;  ///< From kerb to kerb. The lanes and movements that it crosses are found from the shapes.
  SignalLink signal;         ///< Of a crossing. Without one, people go first.
  vec2 landing_m{1.0f};      ///< Of a crossing: from each end to the kerb.
  float ramp_m = 0.0f;       ///< Of a crossing: how far behind the kerb the sidewalk begins to drop, if it does.
  bool is_used = true;       ///< If not, it is only painted and kept clear.
};

/// A post, a trunk or the like on a walkway, which people walk round.
struct MapObstacle {
  dvec2 center_m{};
  float radius_m = 0.2f;
};

/// Where vehicles larger than a car may go.
enum class LongVehicles : std::uint8_t { where_they_fit, everywhere, nowhere };

/// What lanes of a width can keep clear on each side of a vehicle.
inline float side_margin_m(const Envelope& vehicle, float lane_m) {
  // What is left over lets two lanes ease into a bend together.
  constexpr float spare_m = 0.065f;
  return 0.5f * (lane_m - vehicle.width_m) - spare_m;
}

struct RoadMap {
  Relief relief;
  LongVehicles long_vehicles = LongVehicles::where_they_fit;
  float side_margin_m = 0.1f;  ///< Kept clear on each side of the largest vehicle.
  bool keeps_left = false;
  std::vector<Carriageway> carriageways;
  std::vector<MapLane> lanes;
  std::vector<MapMovement> movements;
  std::vector<SignalProgram> programs;
  std::vector<MapWalkway> walkways;
  std::vector<MapObstacle> obstacles;
};

}  // namespace everstreet
