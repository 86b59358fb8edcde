// The program behind scripts/check-hazards: a long drive among hazards, with nothing drawn.
#include <fmt/core.h>

#include <cstdio>
#include <span>

#include "scene/scenario/scenario.hpp"
#include "scene/scenario/scenario_catalogue.hpp"
#include "tests/sim/watched_drive.hpp"

namespace everstreet {
namespace {

/// A scenario, the seconds to drive, and assignments as for `--set`.
bool holds(const std::vector<std::string>& arguments) {
  const auto scenario = load_scenario(arguments.at(0), {.assignments = {arguments.begin() + 2, arguments.end()}});
  const Sequence sequence = scenario->sequence(scenario->splits()[0].name, 0);
  const Catalogue catalogue = make_catalogue(import_models(scenario->models()));
  const auto simulator = make_cpu_simulator(simulator_settings(sequence), 1);
  WatchedDrive drive(sequence, catalogue, *simulator);
  drive.play(std::stod(arguments.at(1)));
  for (const std::string& incident : drive.incidents) fmt::print("{}\n", incident);
  fmt::print(
      "{:.1f} km, {} hazards reached and {} cleared away; hardest braking {:.1f} m/s2, longest stand {:.0f} s; the ego "
      "hit {} actors and {} others; traffic touched {} actors, overlapped {} times and jumped {} times\n",
      drive.driven_m / 1000.0, drive.hazards_reached, drive.hazards_cleared, drive.hardest_braking_mps2,
      drive.longest_stand_s, drive.actors_hit.size(), drive.traffic_hit.size(), drive.actors_touched.size(),
      drive.traffic.overlaps, drive.traffic.jumps);
  return drive.hardest_braking_mps2 <= 9.0 && drive.longest_stand_s < 180.0 && drive.traffic.overlaps == 0;
}

}  // namespace
}  // namespace everstreet

int main(int count, char** words) {
  if (count < 3) {
    std::fputs("usage: scripts/check-hazards SCENARIO SECONDS [KEY=VALUE ...]\n", stderr);
    return 2;
  }
  try {
    return everstreet::holds({words + 1, words + count}) ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
