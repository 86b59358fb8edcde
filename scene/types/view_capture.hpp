// What one view saw: its images and its objects.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/vectors.hpp"
#include "scene/types/image.hpp"
#include "scene/types/outputs.hpp"

namespace everstreet {

/// Pixel bounds: first column, first row, columns, rows.
using PixelBox = std::array<int, 4>;

/// COCO's: the nose, then left and right eye, ear, shoulder, elbow, wrist, hip, knee and ankle.
inline constexpr int keypoint_count = 17;

/// With COCO's numbers.
enum class KeypointVisibility : std::uint8_t { outside, hidden, visible };

struct Keypoint {
  vec2 pixel{};        ///< Column and row. Both are 0 for a point outside the image.
  dvec3 position_m{};  ///< In the world frame.
  KeypointVisibility visibility = KeypointVisibility::outside;
};

struct SeenObject {
  std::uint64_t id = 0;
  std::uint32_t model = 0;  ///< For `model_shown`, which gives class and style.
  int mask = 0;             ///< Its value in `instance`, from 1; 0 for a hidden object.
  int pixels = 0;
  PixelBox box{};
  dvec3 center_m{};  ///< Of the upright box, in the world frame, that holds the whole object as posed.
  vec3 size_m{};
  float yaw_rad = 0.0f;
  vec3 velocity_mps{};
  std::uint32_t lamps = 0;  ///< The lamp_bit of each that is on.

  /// How a vehicle stands on a slope, and the tight box in its own axes. That of anything else is the upright one.
  float pitch_rad = 0.0f;
  float roll_rad = 0.0f;
  dvec3 body_center_m = center_m;
  vec3 body_size_m = size_m;

  /// Whether the three below were measured: with the `occlusion` output, for vehicles, people and traffic lights.
  bool has_occlusion = false;
  float visible_fraction = 1.0f;
  bool truncated = false;
  PixelBox full_box{};

  std::vector<Keypoint> keypoints;  ///< With the `keypoints` output, for people and riders: `keypoint_count` of them.
};

/// Its images point into the buffer that was read back.
struct ViewCapture : OutputImages<BorrowedImage> {
  int width = 0;
  int height = 0;
  /// In place of `depth_m`, unless float depth is asked for. `far_depth` is 0 unless `depth` is out of range.
  BorrowedImage<std::uint16_t> depth;
  BorrowedImage<std::uint16_t> far_depth;
  std::vector<SeenObject> objects;         ///< Those with a pixel and a class that has instances, by mask number.
  std::vector<SeenObject> hidden_objects;  ///< With `occlusion`: those in view but wholly hidden.
};

}  // namespace everstreet
