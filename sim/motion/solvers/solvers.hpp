// The built-in solvers, in the order that they run.
#pragma once

#include "sim/motion/motion_unit.hpp"

namespace everstreet::motion {

/// A body that no unit moves any longer slows to a halt.
std::shared_ptr<Solver> make_coasting_solver(float braking_mps2);
/// Holds planted feet still and on the ground, and steps where the posture has left them behind.
std::shared_ptr<Solver> make_foot_solver();
/// Inverse kinematics for the palms that units have constrained.
std::shared_ptr<Solver> make_limb_solver();
/// Held props follow the hands, and two hands keep hold of theirs.
std::shared_ptr<Solver> make_prop_solver();
std::shared_ptr<Solver> make_joint_limit_solver();

}  // namespace everstreet::motion
