// Co-simulators that have the built-in units and solvers.
#pragma once

#include "sim/motion/co_simulator.hpp"

namespace everstreet::motion {

/// It performs every motion for people, and has no instruction yet.
CoSimulator make_person(const Avatar& avatar = {}, HistoryLimits limits = {});

/// It performs `drive` and `stop`.
CoSimulator make_vehicle(const Avatar& avatar, HistoryLimits limits = {});

}  // namespace everstreet::motion
