// A scenario's cameras: their defaults, their faults, and the values that a stage draws for them.
#pragma once

#include "scene/scenario/values.hpp"

namespace everstreet {

Key camera_keys();

/// A camera as it was written, laid over the defaults that its lens has.
YamlNode completed_camera(const YamlNode& own, const YamlNode& defaults, const Key& keys);

/// Refuses a completed camera whose keys do not fit its lens, or whose distortion can fold over inside the image.
void check_camera(const YamlNode& node, const Key& keys, const std::string& path);

Camera draw_camera(const YamlNode& node, const Key& keys, Dice dice);

}  // namespace everstreet
