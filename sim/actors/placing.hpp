// Fits a script to the street: where its actor starts, and what its relative speeds and distances come to.
#pragma once

#include "scene/scenario/script/cast.hpp"
#include "sim/actors/outlook.hpp"
#include "sim/motion/motion_unit.hpp"

namespace everstreet::acting {

/// Where the first such mark is, along the route between two places. A parked car must be on the side given.
std::optional<double> find_mark(World& world, RouteMark mark, bool on_left, double from_m, double to_m);

/// One of a row, whose `lateral_m` has drifted.
ActorScript member_of_row(ActorScript script, int member);

/// `size_m` is the actor's length and width.
motion::Stance starting_stance(const ActorScript& script, const Outlook& outlook, vec2 size_m);

/// Turns `pace`, `distance_s` and `until` into speeds and distances.
void settle_instructions(std::vector<motion::Instruction>& instructions, const motion::Avatar& avatar,
                         const motion::StreetPlace& street, float cruising_mps);

}  // namespace everstreet::acting
