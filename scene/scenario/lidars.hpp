// A scenario's lidars: their named models, their faults, and the values that a stage draws for them.
#pragma once

#include "scene/scenario/values.hpp"

namespace everstreet {

Key lidar_keys();

std::vector<std::string> lidar_model_names();

/// A lidar as it was written, laid over its model's values and the defaults.
YamlNode completed_lidar(const YamlNode& own, const Key& keys);

void check_lidar(const YamlNode& node, const std::string& path);

Lidar draw_lidar(const YamlNode& node, const Key& keys, Dice dice);

}  // namespace everstreet
