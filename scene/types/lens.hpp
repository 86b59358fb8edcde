// A camera's lens, and the way from its pixels to their rays and back. The camera's axes are x right, y down and z
// forward, and pixel (0, 0) is the centre of the top-left one.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/vectors.hpp"

namespace everstreet {

enum class LensKind : std::uint8_t { pinhole, fisheye, equirectangular };
inline constexpr std::array<std::string_view, 3> lens_names{"pinhole", "fisheye", "equirectangular"};

/// In OpenCV's order: k1, k2, p1, p2 and k3 for a pinhole, and k1 to k4 for a fisheye.
using Distortion = std::array<double, 5>;

inline constexpr double widest_circle_deg = 220.0;

struct Lens {
  int width = 960;
  int height = 540;
  double fx = 480.0;  ///< These two are pixels a radian, for a fisheye and a panorama.
  double fy = 480.0;
  double cx = 479.5;
  double cy = 269.5;
  /// `shaped` sets the rest.
  LensKind kind = LensKind::pinhole;
  Distortion distortion{};
  /// No light comes from farther off the axis than this: a fisheye's circle, or where the distortion turns back. It is
  /// 0 for a plain pinhole.
  double reach_rad = 0.0;

  /// Whether straight lines stay straight, so that a matrix describes it.
  [[nodiscard]] bool is_plain() const { return reach_rad == 0.0; }
  bool operator==(const Lens&) const = default;
};

/// The same image through a lens that is not plain. `circle_deg` is the angle across a fisheye's circle.
Lens shaped(Lens lens, LensKind kind, const Distortion& distortion = {}, double circle_deg = widest_circle_deg);

/// A pinhole's `fov_deg` spans its width before distortion. A fisheye's spans it after, and is its circle.
Lens lens_spanning(ivec2 size, LensKind kind, double fov_deg, const Distortion& distortion = {});

/// The coefficients that its kind has.
std::vector<double> distortion_of(const Lens& lens);

/// Why the lens cannot give each of its pixels one ray, or "". `circle_deg` is the one that was asked for.
std::string lens_fault(const Lens& lens, double circle_deg);

/// It has a depth of 1.
dvec3 ray_through(const Lens& lens, double column, double row);
/// For a point that the lens `takes_in`.
dvec2 pixel_of(const Lens& lens, dvec3 point);
/// Along the optical axis for a pinhole, and along the ray for the others.
double depth_of(const Lens& lens, dvec3 point);
/// Whether light from a point gets through the lens, though it may fall beside the image.
bool takes_in(const Lens& lens, dvec3 point);
/// How far inside a fisheye's circle a pixel lies. It is infinite for the other kinds.
double inside_circle_px(const Lens& lens, dvec2 pixel);
/// The step from one pixel to another. A panorama's goes the short way round.
dvec2 pixel_step(const Lens& lens, dvec2 from, dvec2 to);

/// What an image covers.
struct LensField {
  double widest_rad = 0.0;  ///< From the optical axis.
  /// Bounds on x / z and y / z, unless it is too wide to have any.
  bool has_sides = false;
  dvec2 low{};
  dvec2 high{};
};

LensField field_of(const Lens& lens);

/// For the lens's pixel as a direction turns along a great circle: the greatest second derivative, out to an angle
/// from the axis. A panorama's is at its equator.
double bend_px(const Lens& lens, double out_to_rad);

}  // namespace everstreet
