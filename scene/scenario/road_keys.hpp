// What the keys under `street` can come to over all the stages of a plan.
#pragma once

#include "scene/scenario/keys.hpp"

namespace everstreet {

/// No road that the plan can draw is wider than this, unless by a value that it leaves to the world.
RoadShape widest_road(const YamlNode& plan);

/// Whether two stages of one sequence can have different roads.
bool roads_can_differ(const YamlNode& plan);

/// Refuses roads that do not suit the plan's world or its vehicles.
void check_roads(const YamlNode& plan, const Key& keys, const std::string& prefix);

/// Whether a stage can draw a count of its own, above 0, for a class.
bool asks_for(const YamlNode& stage, std::string_view class_name);

}  // namespace everstreet
