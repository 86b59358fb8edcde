// Resampling and blurring of radiance images, one direction at a time.
#pragma once

#include "gl/passes/commands.hpp"

namespace everstreet::gl {

struct Blur {
  ivec2 axis{1, 0};
  float sigma_px = 0.0f;  ///< Of a Gaussian, in the source's pixels.
  float core = 0.0f;      ///< The share that goes to a second Gaussian a fifth as wide, as in glare.
  float gain = 1.0f;
  float threshold = 0.0f;  ///< Taken off each sample.
  bool adds = false;       ///< To what the result holds.
};

void shrink(Dispatcher& dispatcher, const DeviceImage& source, const DeviceImage& result);
void blur(Dispatcher& dispatcher, const DeviceImage& source, const DeviceImage& result, const Blur& how);

}  // namespace everstreet::gl
