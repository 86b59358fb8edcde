#include "scene/types/lens.hpp"

#include <fmt/core.h>

#include <limits>

#include "scene/types/camera_model.hpp"

namespace everstreet {
namespace {

static_assert(exact::lens_fisheye == static_cast<int>(LensKind::fisheye));
static_assert(exact::lens_equirectangular == static_cast<int>(LensKind::equirectangular));

constexpr double widest_pinhole_rad = math::radians(89.0);

exact::CameraModel pinhole_of(const Lens& lens) {
  return {{lens.fx, lens.fy}, {lens.cx, lens.cy}, 1.0 / dvec2(lens.fx, lens.fy)};
}

dvec2 place_of(const Lens& lens, dvec2 pixel) { return dvec2(ray_of_pixel(pinhole_of(lens), pixel)); }

double off_axis_rad(dvec3 direction) { return math::atan2(glm::length(dvec2(direction)), direction.z); }

/// The angle up to which the image of a point moves outwards as the point does.
double rises_until_rad(const Lens& lens) {
  constexpr int steps = 256;
  const exact::LensModel model = lens_model(lens);
  const auto rises = [&](double angle_rad) {
    const double squared = math::square(lens.kind == LensKind::pinhole ? math::tan(angle_rad) : angle_rad);
    const dvec2 factor = radial_factor(model, squared);
    return factor.x + 2.0 * squared * factor.y > 0.0;
  };
  for (int step = 1; step <= steps; ++step) {
    if (!rises(lens.reach_rad * step / steps)) return lens.reach_rad * math::max(step - 1.0, 0.01) / steps;
  }
  return lens.reach_rad;
}

/// Calls `visit(pixel)` along the image's outer edge, corners included.
template <class Visit>
void along_border(const Lens& lens, Visit visit) {
  constexpr int steps = 12;
  const dvec2 size(lens.width, lens.height);
  for (int step = 0; step < steps; ++step) {
    const double share = static_cast<double>(step) / steps;
    for (const dvec2 at : {dvec2(share, 0), dvec2(1, share), dvec2(1 - share, 1), dvec2(0, 1 - share)})
      visit(at * size - 0.5);
  }
}

/// Whether the pixel has a ray, with no fold between that and the axis.
bool is_reached(const Lens& lens, dvec2 pixel) {
  constexpr int steps = 16;
  const exact::LensModel model = lens_model(lens);
  const dvec2 place = place_of(lens, pixel);
  const dvec2 ideal = undistorted(model, place);
  bool is_right =
      glm::length((distorted(model, ideal) - place) * dvec2(lens.fx, lens.fy)) < 1e-3 && is_within_reach(model, ideal);
  for (int step = 1; step <= steps; ++step) {
    const dvec3 slopes = distortion_slopes(model, ideal * (static_cast<double>(step) / steps));
    is_right = is_right && slopes.x > 0.0 && slopes.x * slopes.y > slopes.z * slopes.z;
  }
  return is_right;
}

}  // namespace

exact::LensModel lens_model(const Lens& lens) {
  const auto [a, b, c, d, e] = lens.distortion;
  if (lens.kind != LensKind::pinhole) return {{a, b, c, d}, {}, lens.reach_rad, static_cast<int>(lens.kind)};
  return {
      {a, b, e, 0.0}, {c, d}, math::tan(lens.is_plain() ? widest_pinhole_rad : lens.reach_rad), exact::lens_pinhole};
}

Lens shaped(Lens lens, LensKind kind, const Distortion& distortion, double circle_deg) {
  lens.kind = kind;
  lens.distortion = distortion;
  lens.reach_rad = kind == LensKind::pinhole   ? widest_pinhole_rad
                   : kind == LensKind::fisheye ? math::radians(0.5 * circle_deg)
                                               : 2.0 * math::pi_double;
  lens.reach_rad = rises_until_rad(lens);
  return lens;
}

Lens lens_spanning(ivec2 size, LensKind kind, double fov_deg, const Distortion& distortion) {
  Lens lens{
      size.x, size.y, 0.5 * size.x / math::pi_double, size.y / math::pi_double, 0.5 * (size.x - 1), 0.5 * (size.y - 1)};
  if (kind != LensKind::pinhole || distortion != Distortion{}) lens = shaped(lens, kind, distortion, fov_deg);
  if (kind == LensKind::equirectangular) return lens;
  const double edge =
      kind == LensKind::fisheye ? circle_radius(lens_model(lens)) : math::tan(0.5 * math::radians(fov_deg));
  // Rounded, so that 90 degrees gives a pinhole exactly half the width.
  lens.fx = lens.fy = std::round(0.5 * size.x / edge * 1e6) / 1e6;
  return lens;
}

std::vector<double> distortion_of(const Lens& lens) {
  const int count = lens.kind == LensKind::pinhole ? 5 : lens.kind == LensKind::fisheye ? 4 : 0;
  return {lens.distortion.begin(), lens.distortion.begin() + count};
}

std::string lens_fault(const Lens& lens, double circle_deg) {
  if (lens.is_plain() || lens.kind == LensKind::equirectangular) return "";
  const bool is_fisheye = lens.kind == LensKind::fisheye;
  const double turn_deg = lens.reach_rad / math::radians(1.0);
  const bool turns_back = lens.reach_rad < (is_fisheye ? math::radians(0.5 * circle_deg) : widest_pinhole_rad);
  std::string fault;
  along_border(lens, [&](dvec2 pixel) {
    if (!fault.empty() || (is_fisheye ? !turns_back || inside_circle_px(lens, pixel) > 0.0 : is_reached(lens, pixel)))
      return;
    const dvec2 at = glm::clamp(glm::round(pixel), dvec2(0.0), dvec2(lens.width - 1, lens.height - 1));
    fault = fmt::format(
        "the distortion folds over inside the image: {}pixel ({}, {}) has no ray of its own; weaken it, or {}",
        turns_back ? fmt::format("it turns back {:.0f} degrees from the axis, so ", turn_deg) : "", at.x + 0.0,
        at.y + 0.0,
        is_fisheye ? fmt::format("keep the circle under {:.0f} degrees", 2.0 * turn_deg) : "narrow the view");
  });
  return fault;
}

dvec3 ray_through(const Lens& lens, double column, double row) {
  const dvec3 ray = ray_of_pixel(pinhole_of(lens), {column, row});
  return lens.is_plain() ? ray : ray_of_place(lens_model(lens), dvec2(ray));
}

dvec2 pixel_of(const Lens& lens, dvec3 point) {
  if (lens.is_plain()) return pixel_of_point(pinhole_of(lens), point);
  const exact::LensModel model = lens_model(lens);
  return pixel_of_point(pinhole_of(lens), dvec3(distorted(model, ideal_place(model, point)), 1.0));
}

double depth_of(const Lens& lens, dvec3 point) { return lens.kind == LensKind::pinhole ? point.z : glm::length(point); }

bool takes_in(const Lens& lens, dvec3 point) {
  return lens.is_plain() ? point.z > 0.0 : off_axis_rad(point) <= lens.reach_rad;
}

double inside_circle_px(const Lens& lens, dvec2 pixel) {
  if (lens.kind != LensKind::fisheye) return std::numeric_limits<double>::infinity();
  return (circle_radius(lens_model(lens)) - glm::length(place_of(lens, pixel))) * math::min(lens.fx, lens.fy);
}

dvec2 pixel_step(const Lens& lens, dvec2 from, dvec2 to) {
  dvec2 step = to - from;
  if (lens.kind == LensKind::equirectangular) step.x -= lens.width * std::round(step.x / lens.width);
  return step;
}

LensField field_of(const Lens& lens) {
  if (lens.kind == LensKind::equirectangular) return {math::pi_double};
  LensField field{.low = dvec2(1e9), .high = dvec2(-1e9)};
  along_border(lens, [&](dvec2 pixel) {
    const dvec3 ray = ray_through(lens, pixel.x, pixel.y);
    const dvec2 slope = dvec2(ray) / math::max(ray.z, 1e-3);
    field = {math::max(field.widest_rad, off_axis_rad(ray)), false, glm::min(field.low, slope),
             glm::max(field.high, slope)};
  });
  bool shows_circle = false;
  along_border(lens, [&](dvec2 pixel) { shows_circle = shows_circle || inside_circle_px(lens, pixel) < 0.0; });
  if (shows_circle)
    field = {lens.reach_rad, false, dvec2(-math::tan(lens.reach_rad)), dvec2(math::tan(lens.reach_rad))};
  // The border may bulge between its samples.
  const dvec2 margin = 0.02 * (field.high - field.low);
  return {field.widest_rad, field.widest_rad < math::radians(80.0), field.low - margin, field.high + margin};
}

double bend_px(const Lens& lens, double out_to_rad) {
  if (lens.kind == LensKind::equirectangular) return math::max(lens.fx, lens.fy);
  constexpr int rings = 12;
  constexpr double step_rad = 1e-3;
  double most = 0.0;
  for (int place = 0; place < 4 * rings; ++place) {
    const int ring = 1 + place / 4;
    const dmat3 axes = rotation<double>({0, 0, 1}, 0.5 * math::pi_double * place) *
                       rotation<double>({0, 1, 0}, out_to_rad * ring / rings);
    for (const dvec3 way : {axes[0], axes[1], glm::normalize(axes[0] + axes[1])}) {
      const dvec2 change = pixel_of(lens, axes[2] + step_rad * way) + pixel_of(lens, axes[2] - step_rad * way) -
                           2.0 * pixel_of(lens, axes[2]);
      most = math::max(most, glm::length(change) / math::square(step_rad));
    }
  }
  return most;
}

}  // namespace everstreet
