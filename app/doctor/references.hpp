// Draws the test card in many lights and weathers, and compares it with what software OpenGL drew.
#pragma once

#include <filesystem>
#include <string>

#include "app/doctor/self_checks.hpp"
#include "capture/image/rgb_image.hpp"

namespace everstreet {

/// How far two drivers' pictures may differ.
struct Tolerance {
  int levels = 0;            ///< A pixel that differs by more in any channel is wrong.
  double wrong_share = 0.0;  ///< Of the pixels that are not black in both.
  double mean_levels = 255.0;
};

/// Empty if they are alike.
std::string difference_between(const RgbImage& picture, const RgbImage& reference, const Tolerance& tolerance);

/// These two need a current context. Without `is_thorough`, only four looks are drawn, and so only some shaders run.
SelfCheck check_against_references(bool is_thorough);
/// Writes the sheets that assets/doctor/ holds, as this device draws them.
void write_references(const std::filesystem::path& folder);

}  // namespace everstreet
