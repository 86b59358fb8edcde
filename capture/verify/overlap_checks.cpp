// The checks of two views of one scene: two cameras at an instant, or one camera at two.
#include <fmt/core.h>

#include <algorithm>

#include "capture/verify/checks.hpp"

namespace everstreet {
namespace {

/// The least and greatest depth of the nine pixels around one. No depth counts as very far.
std::pair<float, float> depth_range_m(const Raster<float>& depth_m, ivec2 pixel) {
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
PixelScore carry_points(const StoredView& from, const StoredView& to, bool only_still) {
  // Beyond this, the edge of the world may have moved.
  constexpr float farthest_m = 120.0f;
  const dmat4 carry = camera_from_world(to.meta.view) * from.meta.view.world_from_camera;
  const Lens& lens = to.meta.view.lens;
  PixelScore score;
  for (int row = 1; row + 1 < from.depth_m.height; row += 2) {
    for (int column = 1; column + 1 < from.depth_m.width; column += 2) {
      const double depth_m = from.depth_m.at(column, row);
      if (depth_m == 0.0 || depth_m > farthest_m || (only_still && !stands_still(from, column, row))) continue;
      const dvec3 point_m(carry * dvec4(ray_through(from.meta.view.lens, column, row) * depth_m, 1.0));
      const dvec2 at = glm::floor(pixel_of(lens, point_m) + 0.5);
      const bool is_in_view = point_m.z > 0.5 && point_m.z < farthest_m && at.x >= 1 && at.y >= 1 &&
                              at.x + 1 < lens.width && at.y + 1 < lens.height;
      if (!is_in_view || !is_one_surface(depth_range_m(from.depth_m, {column, row}))) continue;
      const std::pair<float, float> range_m = depth_range_m(to.depth_m, at);
      const double slack_m = 0.03 + 0.01 * point_m.z;
      if (point_m.z < range_m.first - slack_m) {
        score.count(false);
      } else if (point_m.z < range_m.second + 0.01 && is_one_surface(range_m)) {
        score.count(from.instance.empty() || shows_nearby(to, at, id_at(from, column, row)));
      }
    }
  }
  return score;
}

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
    findings.judge(*from, FaultKind::cameras, carry_points(*from, *to, false), 0.05,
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
  if (next.meta.stage != now.meta.stage) return;  // The street may have been built anew.
  findings.judge(now, FaultKind::frames, carry_points(now, next, true), 0.05,
                 "that stand still are seen through, or have another id, in the next frame");
}

}  // namespace everstreet
