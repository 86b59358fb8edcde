// Flow, density and mean speed by road and minute, as Edie defined them: from the distance driven and the time spent
// on a road.
#pragma once

#include <span>

#include "app/traffic/road_book.hpp"
#include "capture/files/line_file.hpp"

namespace everstreet {

class RoadStats {
 public:
  explicit RoadStats(std::filesystem::path file);

  /// A sample at `time_s` that stands for the `span_s` after it.
  void add(const World& world, std::span<const AgentState> agents, double time_s, double span_s);
  /// Writes the last minute, which may be short, and closes the file.
  void finish();

 private:
  struct Sums {
    NamedRoad road;
    double spent_s = 0.0;
    double driven_m = 0.0;
  };

  void write_minute();

  LineFile file_;
  std::int64_t minute_ = 0;
  double watched_s_ = 0.0;
  std::map<std::int64_t, Sums> by_road_;
};

}  // namespace everstreet
