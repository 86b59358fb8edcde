// The checks of two views of one scene: two cameras at an instant, or one camera at two.
#include <fmt/core.h>

#include <algorithm>
#include <glm/matrix.hpp>
#include <limits>
#include <optional>

#include "capture/verify/checks.hpp"

namespace everstreet {
namespace {

/// The least and greatest depth of the nine pixels around one. No depth counts as very far.
std::pair<float, float> depth_range_m(const Image<float>& depth_m, ivec2 pixel) {
  std::pair range{1e9f, 0.0f};
  for (int place = 0; place < 9; ++place) {
    const float stored_m = depth_m.at(pixel.x + place % 3 - 1, pixel.y + place / 3 - 1);
    const float value_m = stored_m > 0.0f ? stored_m : 1e9f;
    range = {std::min(range.first, value_m), std::max(range.second, value_m)};
  }
  return range;
}

bool is_one_surface(std::pair<float, float> range_m) { return range_m.second < 1.15f * range_m.first; }

std::uint64_t id_at(const StoredView& view, int column, int row) {
  const StoredObject* object = view.object_at(column, row);
  return object != nullptr ? object->id : 0;
}

bool shows_nearby(const StoredView& view, ivec2 pixel, std::uint64_t id) {
  for (int place = 0; place < 9; ++place) {
    if (id_at(view, pixel.x + place % 3 - 1, pixel.y + place / 3 - 1) == id) return true;
  }
  return false;
}

/// Carries points from one view into the other. A point may be hidden there, but the other camera must not see
/// through it, and where it meets a surface that must be of the same object.
class PointCarrier {
 public:
  PointCarrier(const StoredView& from, const StoredView& to)
      : from_(from), to_(to), carry_(camera_from_world(to.meta.view) * from.meta.view.world_from_camera) {}

  /// Each pixel of the other view is judged once, however many points land on it.
  [[nodiscard]] PixelScore score(bool only_still) const {
    // Beyond this, the edge of the world may have moved.
    constexpr float farthest_m = 120.0f;
    const Lens& lens = to_.meta.view.lens;
    std::vector<bool> is_judged(to_.depth_m.samples.size());
    const int stride = from_.depth_m.samples.size() > 100'000 ? 2 : 1;
    PixelScore score;
    for (int row = 1; row + 1 < from_.depth_m.height; row += stride) {
      for (int column = 1; column + 1 < from_.depth_m.width; column += stride) {
        const ivec2 pixel(column, row);
        const double depth_m = depth_at(pixel);
        if (depth_m == 0.0 || depth_m > farthest_m || (only_still && !stands_still(from_, column, row))) continue;
        const dvec3 point_m = carried(pixel);
        const dvec2 at = glm::floor(pixel_of(lens, point_m) + 0.5);
        const double there_m = depth_of(lens, point_m);
        const bool is_in_view = there_m > 0.5 && there_m < farthest_m && at.x >= 1 && at.y >= 1 &&
                                at.x + 1 < lens.width && at.y + 1 < lens.height && takes_in(lens, point_m) &&
                                inside_circle_px(lens, at) > 1.5;
        if (!is_in_view) continue;
        const auto place = static_cast<std::size_t>(at.y * lens.width + at.x);
        if (is_judged[place] || !is_one_surface(depth_range_m(from_.depth_m, pixel))) continue;
        const std::optional<dvec3> normal = covering_surface(pixel);
        if (!normal) continue;
        is_judged[place] = true;
        judge(pixel, *normal, at, score);
      }
    }
    return score;
  }

 private:
  static double slack_m(double depth_m) { return 0.03 + 0.01 * depth_m; }

  [[nodiscard]] double depth_at(ivec2 pixel) const { return from_.depth_m.at(pixel.x, pixel.y); }

  [[nodiscard]] dvec3 point_at(ivec2 pixel) const {
    return ray_through(from_.meta.view.lens, pixel.x, pixel.y) * depth_at(pixel);
  }

  /// In the other camera's frame.
  [[nodiscard]] dvec3 carried(ivec2 pixel) const { return dvec3(carry_ * dvec4(point_at(pixel), 1.0)); }

  /// Whether the eight pixels `reach` away lie in a plane with this one.
  [[nodiscard]] bool is_flat(ivec2 pixel, int reach) const {
    return std::ranges::all_of(std::array<ivec2, 4>{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}}, [&](ivec2 way) {
      const double middle_m = 2.0 / (1.0 / depth_at(pixel - reach * way) + 1.0 / depth_at(pixel + reach * way));
      return std::abs(middle_m - depth_at(pixel)) < 0.5 * slack_m(depth_at(pixel));
    });
  }

  /// The inward normal of the surface round a pixel, if that faces the other camera and is sure to cover the centre of
  /// a pixel there. A post or a sill can fall between the centres, if that camera is farther away or has a wider lens.
  [[nodiscard]] std::optional<dvec3> covering_surface(ivec2 pixel) const {
    const int room =
        std::min({pixel.x, pixel.y, from_.depth_m.width - 1 - pixel.x, from_.depth_m.height - 1 - pixel.y});
    for (int reach = 1; reach <= room && is_flat(pixel, reach); reach += (reach + 1) / 2) {
      const auto span_px = [&](ivec2 way) {
        const Lens& lens = to_.meta.view.lens;
        return pixel_step(lens, pixel_of(lens, carried(pixel - reach * way)),
                          pixel_of(lens, carried(pixel + reach * way)));
      };
      const dvec2 across = span_px({1, 0});
      const dvec2 down = span_px({0, 1});
      const double narrowest_px =
          glm::determinant(glm::dmat2(across, down)) / std::max(glm::length(across), glm::length(down));
      constexpr double diagonal_px = 1.42;
      if (!(narrowest_px > diagonal_px)) continue;
      const auto span_m = [&](ivec2 way) { return carried(pixel + reach * way) - carried(pixel - reach * way); };
      return glm::normalize(glm::cross(span_m({1, 0}), span_m({0, 1})));
    }
    return {};
  }

  /// Without `instance`, the first whose 3D box holds the pixel's point.
  [[nodiscard]] const StoredObject* object_of(ivec2 pixel) const {
    if (!from_.instance.empty()) return from_.object_at(pixel.x, pixel.y);
    const dvec4 point_m = from_.meta.view.world_from_camera * dvec4(point_at(pixel), 1.0);
    const auto found = std::ranges::find_if(from_.meta.objects, [&](const StoredObject& object) {
      const auto [left, top, columns, rows] = object.box;
      if (pixel.x < left || pixel.y < top || pixel.x - left >= columns || pixel.y - top >= rows) return false;
      const dvec3 in_box_m(glm::inverse(world_from_object(object)) * point_m);
      return glm::all(glm::lessThan(glm::abs(in_box_m), 0.5 * dvec3(object.size_m) + slack_m(depth_at(pixel))));
    });
    return found != from_.meta.objects.end() ? &*found : nullptr;
  }

  [[nodiscard]] bool is_labelled(ivec2 pixel, ClassId class_id) const {
    return !from_.semantic.empty() && static_cast<ClassId>(from_.semantic.at(pixel.x, pixel.y)) == class_id;
  }

  /// How far another level of detail of the point's object can move its surface. Levels draw a crown with other leaves,
  /// and flatten a wall's doorways and balconies once those are a small share of the distance to the object's box.
  [[nodiscard]] double detail_relief_m(ivec2 pixel) const {
    constexpr double relief_share = 0.04;
    constexpr double deepest_relief_m = 0.8;
    if (is_labelled(pixel, ClassId::vegetation)) return std::numeric_limits<double>::infinity();
    const StoredObject* object = object_of(pixel);
    if (object == nullptr) return 0.0;
    if (object->class_id == ClassId::tree) return std::numeric_limits<double>::infinity();
    const auto distance_m = [&](const StoredView& view) {
      const dvec3 camera_m(glm::inverse(world_from_object(*object)) * view.meta.view.world_from_camera[3]);
      return glm::length(glm::max(glm::abs(camera_m) - 0.5 * dvec3(object->size_m), 0.0));
    };
    return std::min(deepest_relief_m, relief_share * std::max(distance_m(from_), distance_m(to_)));
  }

  /// Seen at a slant, railings close up into a wall. From elsewhere they are bars, with gaps between them.
  [[nodiscard]] bool may_be_a_gap(ivec2 pixel, dvec3 normal, ivec2 at, double allowed_m) const {
    if (is_labelled(pixel, ClassId::fence)) return true;
    for (int place = 0; place < 9; ++place) {
      const ivec2 beside = at + ivec2(place % 3 - 1, place / 3 - 1);
      const dvec3 found_m =
          ray_through(to_.meta.view.lens, beside.x, beside.y) * double{to_.depth_m.at(beside.x, beside.y)};
      if (found_m != dvec3(0.0) && std::abs(glm::dot(normal, found_m - carried(pixel))) <= allowed_m) return true;
    }
    return false;
  }

  /// Measures, square to the point's surface, how far behind it the other view's pixel has its own point.
  void judge(ivec2 pixel, dvec3 normal, ivec2 at, PixelScore& score) const {
    if (to_.may_be_bonnet(at.x, at.y)) return;
    const dvec3 point_m = carried(pixel);
    const dvec3 ray = ray_through(to_.meta.view.lens, at.x, at.y);
    const double own_m = depth_of(to_.meta.view.lens, point_m);
    const double found_m = to_.depth_m.at(at.x, at.y);
    const double behind_m = glm::dot(normal, ray * (found_m > 0.0 ? found_m : 1e9) - point_m);
    const double slant = std::abs(glm::dot(normal, point_m - dvec3(carry_[3]))) / depth_at(pixel);
    const double allowed_m =
        slant * slack_m(depth_at(pixel)) + std::abs(glm::dot(normal, ray)) * depth_error_m(to_, own_m);
    if (behind_m > allowed_m) {
      if (behind_m > detail_relief_m(pixel) && !may_be_a_gap(pixel, normal, at, allowed_m)) score.count(false);
    } else if (behind_m > -allowed_m) {
      // Seen at a slant, what stands on the surface hides the point while still close to the surface.
      const bool is_same = from_.instance.empty() || shows_nearby(to_, at, id_at(from_, pixel.x, pixel.y));
      if (is_same || (found_m > own_m - 0.01 && is_one_surface(depth_range_m(to_.depth_m, at)))) score.count(is_same);
    }
  }

  const StoredView& from_;
  const StoredView& to_;
  dmat4 carry_;
};

/// What is wrong between the entries of one id in two lists, or "".
std::string identity_fault(const StoredView& from, const StoredView& to, bool only_still, const Dataset& dataset) {
  const std::vector<const StoredObject*> others = counterparts(from.meta, to.meta);
  for (std::size_t place = 0; place < others.size(); ++place) {
    const StoredObject& object = from.meta.objects[place];
    const StoredObject* other = others[place];
    if (other == nullptr) continue;
    if (other->class_id != object.class_id || other->style != object.style) {
      return describe(object, dataset.classes()) + " has another class or style";
    }
    // A box may be that of the level of detail that was drawn.
    const double apart_m = glm::distance(object.center_m, other->center_m);
    if ((!only_still || stands_still(object.class_id)) && apart_m > 0.1 * glm::length(object.size_m)) {
      return fmt::format("{} stands {:.2f} m away", describe(object, dataset.classes()), apart_m);
    }
  }
  return "";
}

}  // namespace

void check_cameras(const StoredView& first, const StoredView& second, const Dataset& dataset, Findings& findings) {
  const std::string there = fmt::format("in camera '{}'", second.address.camera);
  if (first.meta.stage != second.meta.stage || first.meta.factors_json != second.meta.factors_json ||
      first.meta.ego.world_from_ego != second.meta.ego.world_from_ego) {
    return findings.add(first, FaultKind::cameras, "the stage, the factors or the ego differ " + there);
  }
  if (const std::string fault = identity_fault(first, second, false, dataset); !fault.empty()) {
    return findings.add(first, FaultKind::cameras, fault + " " + there);
  }
  for (const auto& [from, to] : {std::pair{&first, &second}, {&second, &first}}) {
    findings.judge(*from, FaultKind::cameras, PointCarrier(*from, *to).score(false), 0.05,
                   fmt::format("are seen through, or have another id, in camera '{}'", to->address.camera));
  }
}

void check_frames(const StoredView& now, const StoredView& next, const Dataset& dataset, Findings& findings) {
  if (next.meta.stage != now.meta.stage && next.meta.stage - 1 != now.meta.stage) {
    return findings.add(now, FaultKind::frames,
                        fmt::format("stage {} is followed by stage {}", now.meta.stage, next.meta.stage));
  }
  if (const std::string fault = identity_fault(now, next, true, dataset); !fault.empty()) {
    return findings.add(now, FaultKind::frames, fault + " in the next frame");
  }
  const bool is_cut = !is_one_drive(now.meta, next.meta);
  if (next.meta.is_cut.value_or(is_cut) != is_cut) {
    return findings.add(
        now, FaultKind::frames,
        is_cut ? "the next frame has another ego, but no `cut`" : "the next frame has a `cut`, but the same ego");
  }
  if (is_cut || next.meta.stage != now.meta.stage) return;  // The street may have been built anew.
  findings.judge(now, FaultKind::frames, PointCarrier(now, next).score(true), 0.05,
                 "that stand still are seen through, or have another id, in the next frame");
  findings.judge(now, FaultKind::frames, PointCarrier(next, now).score(true), 0.05,
                 "that stand still in the next frame are seen through, or have another id, in this one");
}

}  // namespace everstreet
