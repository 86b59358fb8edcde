#include "sim/performers/performer.hpp"

#include "sim/motion/solvers/solvers.hpp"
#include "sim/motion/units/units.hpp"

namespace everstreet::motion {

CoSimulator make_person(const Avatar& avatar, HistoryLimits limits) {
  CoSimulator person(avatar, limits);
  person.add_unit({"idle"}, make_idle_unit(), 0);
  person.add_unit({"walk", "run", "turn"}, make_locomotion_unit(), 1);
  person.add_unit({"cross_street"}, make_cross_street_unit(), 1);
  person.add_unit({"clip"}, make_clip_unit(), 1);
  person.add_unit({"carry"}, make_carry_unit(), 2);
  person.add_unit({"phone"}, make_phone_unit(), 2);
  person.add_unit({"wave"}, make_wave_unit(), 2);
  person.add_unit({"reach"}, make_reach_unit(), 2);
  person.add_unit({"grasp"}, make_reach_unit(), 3);
  person.add_unit({"release"}, make_reach_unit(), 3);
  person.add_unit({"gaze"}, make_gaze_unit(), 4);
  person.add_solver("coasting", make_coasting_solver(6.0f));
  person.add_solver("feet", make_foot_solver());
  person.add_solver("limbs", make_limb_solver());
  person.add_solver("props", make_prop_solver());
  person.add_solver("joint_limits", make_joint_limit_solver());
  return person;
}

CoSimulator make_vehicle(const Avatar& avatar, HistoryLimits limits) {
  CoSimulator vehicle(avatar, limits);
  vehicle.add_unit({"drive", "stop"}, make_driving_unit(), 1);
  vehicle.add_unit({"open_door"}, make_door_unit(), 2);
  vehicle.add_solver("coasting", make_coasting_solver(3.0f));
  return vehicle;
}

}  // namespace everstreet::motion
