#include "capture/export/kitti_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/matrix.hpp>
#include <numbers>

namespace everstreet {
namespace {

std::string_view kitti_type(const StoredObject& object) {
  const bool is_van = object.class_id == ClassId::car && object.style.ends_with("van");
  return is_van ? "Van" : builtin_class(object.class_id).exported.kitti;
}

/// Left, top, right and bottom, with pixel centres at whole numbers, and clipped to those as KITTI's are.
std::string kitti_box(const PixelBox& box, const Lens& lens) {
  return fmt::format("{:.2f} {:.2f} {:.2f} {:.2f}", std::max(box[0] - 0.5, 0.0), std::max(box[1] - 0.5, 0.0),
                     std::min(box[0] + box[2] - 0.5, lens.width - 1.0),
                     std::min(box[1] + box[3] - 0.5, lens.height - 1.0));
}

/// From the type on. The position is the middle of the box's floor, and the angle is about the camera's y axis.
std::string kitti_columns(KittiBenchmark benchmark, const StoredObject& object, const View& view) {
  const dmat4 camera_from_object = camera_from_world(view) * world_from_body(object);
  const dvec3 floor_m(camera_from_object * dvec4(0, 0, -0.5 * object.body_size_m.z, 1));
  const double angle_rad = std::atan2(-camera_from_object[0].z, camera_from_object[0].x);
  const double seen_angle_rad = std::remainder(angle_rad - std::atan2(floor_m.x, floor_m.z), 2 * std::numbers::pi);
  const int occluded = object.visible_fraction >= 0.9f ? 0 : object.visible_fraction >= 0.5f ? 1 : 2;
  const std::string truncated = benchmark == KittiBenchmark::object
                                    ? fmt::format("{:.2f}", 1.0 - share_in_image(object, view))
                                    : std::to_string(object.truncated ? 1 : 0);
  return fmt::format("{} {} {} {:.6f} {} {:.4f} {:.4f} {:.4f} {:.4f} {:.4f} {:.4f} {:.6f}", kitti_type(object),
                     truncated, occluded, seen_angle_rad, kitti_box(object.full_box, view.lens), object.body_size_m.z,
                     object.body_size_m.y, object.body_size_m.x, floor_m.x, floor_m.y, floor_m.z, angle_rad);
}

}  // namespace

std::string top_rows(const dmat4& matrix) {
  std::string text;
  for (int place = 0; place < 12; ++place)
    text += fmt::format("{}{:.9e}", place > 0 ? " " : "", matrix[place % 4][place / 4] + 0.0);
  return text;
}

std::string kitti_projections(const Lens& lens, double baseline_m) {
  const dmat4 left(dmat3(lens.fx, 0, 0, 0, lens.fy, 0, lens.cx, lens.cy, 1));
  const dmat4 right = left * affine(dmat3(1.0), dvec3(-baseline_m, 0, 0));
  return fmt::format("P0: {0}\nP1: {1}\nP2: {0}\nP3: {1}\n", top_rows(left), top_rows(right));
}

std::vector<KittiRow> kitti_rows(KittiBenchmark benchmark, const ExportView& view, const LabelSet& labelled,
                                 const Cyclists& known, std::vector<FilteredObject>& filtered) {
  std::vector<Cyclist> cyclists = known.in(view.meta);
  std::erase_if(cyclists, [&](const Cyclist& cyclist) { return !labelled.has(cyclist.whole); });
  std::vector<KittiRow> rows;
  const auto add = [&](const StoredObject& whole, const StoredObject& shown) {
    if (view.list_if_filtered(shown, filtered)) {
      rows.push_back({{},
                      fmt::format("DontCare -1 -1 -10 {} -1 -1 -1 -1000 -1000 -1000 -10",
                                  kitti_box(whole.full_box, view.meta.view.lens))});
    } else {
      rows.push_back({whole.id, kitti_columns(benchmark, whole, view.meta.view)});
    }
  };
  for (const StoredObject& object : view.meta.objects) {
    const bool is_joined =
        object.class_id == ClassId::rider || std::ranges::count(cyclists, object.id, &Cyclist::vehicle_id) > 0;
    if (!kitti_type(object).empty() && !is_joined) add(object, object);
  }
  for (const Cyclist& cyclist : cyclists) add(cyclist.whole, *cyclist.shown);
  return rows;
}

bool is_level_on_ego(const Meta& meta) {
  return glm::dot(meta.view.world_from_camera[1], meta.ego.world_from_ego[2]) < -std::cos(0.1);
}

}  // namespace everstreet
