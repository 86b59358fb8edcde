// Makes any output fit to look at.
#pragma once

#include "capture/image/rgb_image.hpp"
#include "scene/types/classes.hpp"
#include "scene/types/outputs.hpp"
#include "scene/types/view_capture.hpp"

namespace everstreet {

/// Classes have their own colours, an object keeps one colour for its life, and depth runs from yellow to blue.
/// `occlusion` shows the box of each object, from green where it is unhidden to red, over whatever colour there is.
/// `keypoints` shows skeletons likewise. In `flow`, hue is direction and saturation speed; black is not valid.
RgbImage false_color(const ViewCapture& view, Output output, const ClassTable& classes);
/// With a stored dataset's own ids and colours.
RgbImage false_color(const ViewCapture& view, Output output, const std::vector<ClassInfo>& classes);

/// The colours of an output's samples, by their values.
std::vector<Rgb> class_colors(const std::vector<ClassInfo>& classes);
std::vector<Rgb> mask_colors(const ViewCapture& view);
const std::vector<Rgb>& depth_colors();
/// What `keypoints` and `occlusion` lay over the colour image. Other outputs have none.
std::vector<Mark> marks_of(const ViewCapture& view, Output output);

/// The colour of depth by its whole metres, from 0 to 255, which is all that a browser sees of it.
std::vector<Rgb> metre_colors();

}  // namespace everstreet
