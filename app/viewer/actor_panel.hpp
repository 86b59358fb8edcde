// The co-simulation debugger: an actor's instructions as a Gantt chart, and its posture after each unit.
#pragma once

#include "app/viewer/exchange.hpp"

namespace everstreet::viewer {

class ActorPanel {
 public:
  void draw(const std::vector<ShownActor>& actors);

 private:
  int chosen_ = -1;
  std::optional<double> scrubbed_s_;  ///< Empty to keep to the present.
};

}  // namespace everstreet::viewer
