// What the key `mount` does to the rest of a plan.
#pragma once

#include "scene/scenario/keys.hpp"

namespace everstreet {

/// A sensor as it was written, with the mount's own pose where it gives none and the car's default would not suit.
YamlNode camera_on(const YamlNode& mount, YamlNode camera);
YamlNode lidar_on(const YamlNode& mount, YamlNode lidar);

/// Turns a stage's `ego.speed_mps: auto` into the mount's own pace. Throws InputError for one that it cannot keep.
void suit_speed(YamlNode& stage, const Key& stage_keys, const YamlNode& mount);

}  // namespace everstreet
