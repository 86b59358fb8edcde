// The checks within one view. Each names the first fault that it meets.
#include <fmt/format.h>

#include <algorithm>
#include <glm/matrix.hpp>
#include <set>

#include "capture/verify/checks.hpp"

namespace everstreet {
namespace {

bool is_rigid(const dmat4& pose) {
  const dmat3 turn(pose);
  const dmat3 error = glm::transpose(turn) * turn - dmat3(1.0);
  return glm::length(error[0]) + glm::length(error[1]) + glm::length(error[2]) < 1e-5 && glm::determinant(turn) > 0.0 &&
         glm::transpose(pose)[3] == dvec4(0, 0, 0, 1);
}

bool encloses(const PixelBox& outer, const PixelBox& inner) {
  const auto end = [](const PixelBox& box, int axis) { return std::int64_t{box[axis]} + box[axis + 2]; };
  return outer[0] <= inner[0] && outer[1] <= inner[1] && end(outer, 0) >= end(inner, 0) &&
         end(outer, 1) >= end(inner, 1);
}

/// Each returns what is wrong, or "".
struct ViewChecker {
  const StoredView& view;
  const std::vector<ClassInfo>& classes;
  double depth_range_m;  ///< What lies farther is stored with no depth.
  const Meta& meta = view.meta;
  const Lens& lens = meta.view.lens;

  [[nodiscard]] std::string meta_fault(double fps) const {
    if (meta.frame != view.address.frame) return fmt::format("`frame` is {}", meta.frame);
    if (std::abs(meta.time_s * fps - static_cast<double>(meta.frame)) > 1e-3) {
      return fmt::format("`time_s` is {}, at {} frames a second", meta.time_s, fps);
    }
    if (lens.fx <= 0.0 || lens.fy <= 0.0) return "`K` has a focal length that is not positive";
    if (!is_rigid(meta.view.world_from_camera)) return "`world_from_camera` is not a rotation and a shift";
    if (!is_rigid(meta.ego.world_from_ego)) return "`world_from_ego` is not a rotation and a shift";
    std::set<std::uint64_t> ids{meta.ego.id};
    for (const auto* list : {&meta.objects, &meta.hidden_objects}) {
      for (const StoredObject& object : *list) {
        if (!ids.insert(object.id).second) return fmt::format("id {} is used twice", object.id);
        if (object.id >> 53U != 0) return fmt::format("id {} is not below 2^53", object.id);
      }
    }
    return "";
  }

  [[nodiscard]] std::string list_fault() const {
    std::set<int> masks{0};
    for (const StoredObject& object : meta.objects) {
      if (object.pixels <= 0 || !masks.insert(object.mask).second) {
        return describe(object, classes) + " is listed with no pixel, or no mask number of its own";
      }
      if (!encloses({0, 0, lens.width, lens.height}, object.box))
        return describe(object, classes) + "'s box leaves the image";
      if (!object.has_occlusion) continue;
      const double full_area = static_cast<double>(object.full_box[2]) * object.full_box[3];
      if (!encloses(object.full_box, object.box) || object.visible_fraction > 1.0f ||
          object.visible_fraction * full_area < 0.999 * object.pixels) {
        return describe(object, classes) + "'s `full_box` and `visible_fraction` do not fit its visible pixels";
      }
    }
    for (const StoredObject& object : meta.hidden_objects) {
      if (object.pixels != 0 || object.mask != 0 || (object.has_occlusion && object.visible_fraction != 0.0f)) {
        return describe(object, classes) + " is listed as hidden, but with pixels";
      }
    }
    return view.instance.empty() ? "" : mask_fault();
  }

  [[nodiscard]] std::string mask_fault() const {
    struct Extent {
      int pixels = 0;
      ivec2 first{1 << 30};
      ivec2 last{-1};
    };
    std::vector<Extent> extents(meta.objects.size());
    for (int row = 0; row < lens.height; ++row) {
      for (int column = 0; column < lens.width; ++column) {
        const int mask = view.instance.at(column, row);
        if (mask == 0) continue;
        const StoredObject* object = view.object_at(column, row);
        if (object == nullptr) return fmt::format("mask {}, at ({}, {}), is not in `objects`", mask, column, row);
        Extent& extent = extents[object - meta.objects.data()];
        extent = {extent.pixels + 1, glm::min(extent.first, {column, row}), glm::max(extent.last, {column, row})};
      }
    }
    for (std::size_t place = 0; place < extents.size(); ++place) {
      const StoredObject& object = meta.objects[place];
      const auto [pixels, first, last] = extents[place];
      if (pixels != object.pixels) {
        return fmt::format("{} is listed with {} pixels, and its mask has {}", describe(object, classes), object.pixels,
                           pixels);
      }
      if (const PixelBox box{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1}; box != object.box) {
        return fmt::format("{} has the box [{}], and its mask [{}]", describe(object, classes),
                           fmt::join(object.box, ", "), fmt::join(box, ", "));
      }
    }
    return "";
  }

  [[nodiscard]] std::string class_fault() const {
    if (view.semantic.empty()) return "";
    std::array<const ClassInfo*, 256> known{};
    for (const ClassInfo& info : classes) known[static_cast<std::size_t>(info.id)] = &info;
    if (!meta.has_bonnet) known[static_cast<std::size_t>(ClassId::unlabelled)] = nullptr;
    for (int row = 0; row < lens.height; ++row) {
      for (int column = 0; column < lens.width; ++column) {
        const int id = view.semantic.at(column, row);
        // A pixel on the rim may have been rounded to either side.
        const double inside_px = inside_circle_px(lens, dvec2(column, row));
        if (inside_px < (id == 0 ? 0.01 : -0.01)) {
          if (id == 0 && (view.depth_m.empty() || view.depth_m.at(column, row) == 0.0f)) continue;
          return fmt::format("pixel ({}, {}) lies outside the lens's circle, and has a class or a depth", column, row);
        }
        const ClassInfo* info = known[id];
        if (info == nullptr)
          return fmt::format("pixel ({}, {}) has the value {}, which labels nothing", column, row, id);
        if (info->id <= ClassId::sky && !view.depth_m.empty() && view.depth_m.at(column, row) != 0.0f) {
          return fmt::format("pixel ({}, {}) is {}, and has a depth", column, row, info->name);
        }
        if (view.instance.empty()) continue;
        const StoredObject* object = view.object_at(column, row);
        if (object != nullptr ? object->class_id != info->id
                              : info->has_instances && view.instance.at(column, row) == 0) {
          return fmt::format("pixel ({}, {}) is {} in `semantic`, and {} in `instance`", column, row, info->name,
                             object != nullptr ? describe(*object, classes) : "nothing");
        }
      }
    }
    return "";
  }

  [[nodiscard]] std::string depth_fault() const {
    if (!std::ranges::all_of(view.depth_m.samples, [](float depth_m) { return depth_m >= 0.0f && depth_m < 1e30f; })) {
      return "a depth is negative or not a number";
    }
    if (view.depth_m.empty() || view.instance.empty()) return "";
    const dmat4 to_camera = camera_from_world(meta.view);
    std::vector<dmat4> object_from_camera;
    object_from_camera.reserve(meta.objects.size());
    for (const StoredObject& object : meta.objects) {
      object_from_camera.push_back(glm::inverse(to_camera * world_from_object(object)));
    }
    for (int row = 0; row < lens.height; ++row) {
      for (int column = 0; column < lens.width; ++column) {
        const StoredObject* object = view.object_at(column, row);
        if (object == nullptr) continue;
        const double depth_m = view.depth_m.at(column, row);
        if (depth_m == 0.0) {
          const dvec3 center_m(to_camera * dvec4(object->center_m, 1.0));
          if (depth_of(lens, center_m) + glm::length(object->size_m) > depth_range_m) continue;
          return fmt::format("pixel ({}, {}) of {} has no depth", column, row, describe(*object, classes));
        }
        const dvec3 ray = ray_through(lens, column, row);
        const dvec3 in_box_m(object_from_camera[object - meta.objects.data()] * dvec4(ray * depth_m, 1.0));
        const dvec3 beyond_m = glm::abs(in_box_m) - 0.5 * dvec3(object->size_m);
        const double outside_m = std::max({beyond_m.x, beyond_m.y, beyond_m.z});
        if (outside_m > 0.01 && outside_m > 0.01 + glm::length(ray) * depth_error_m(view, depth_m)) {
          return fmt::format("pixel ({}, {}) lies {:.2f} m outside the 3D box of {}", column, row, outside_m,
                             describe(*object, classes));
        }
      }
    }
    return "";
  }

  [[nodiscard]] std::string keypoint_fault() const {
    const dmat4 to_camera = camera_from_world(meta.view);
    for (const StoredObject& object : meta.objects) {
      for (std::size_t index = 0; index < object.keypoints.size(); ++index) {
        const std::string fault = keypoint_fault(object, object.keypoints[index], to_camera);
        if (!fault.empty()) return fmt::format("keypoint {} of {} {}", index, describe(object, classes), fault);
      }
    }
    return "";
  }

  [[nodiscard]] std::string keypoint_fault(const StoredObject& object, const Keypoint& point,
                                           const dmat4& to_camera) const {
    // Far figures are drawn with few triangles, which need not reach an ear or a wrist.
    constexpr double reach_m = 0.1;
    const dvec3 in_box_m(glm::inverse(world_from_object(object)) * dvec4(point.position_m, 1.0));
    if (glm::any(glm::greaterThan(glm::abs(in_box_m), 0.5 * dvec3(object.size_m) + reach_m)))
      return "lies outside its 3D box";
    const dvec3 seen_m(to_camera * dvec4(point.position_m, 1.0));
    const dvec2 pixel = pixel_of(lens, seen_m);
    const dvec2 to_edge_px = glm::min(pixel + 0.5, dvec2(lens.width, lens.height) - 0.5 - pixel);
    const bool is_taken_in = takes_in(lens, seen_m + dvec3(0, 0, lens.kind == LensKind::fisheye ? 1e-3 : 0.0));
    const double inside_px = is_taken_in ? std::min({to_edge_px.x, to_edge_px.y, inside_circle_px(lens, pixel)}) : -1e9;
    const double own_m = depth_of(lens, seen_m);
    // A panorama's columns close up towards its poles.
    const double lever_m = lens.kind == LensKind::equirectangular ? std::hypot(seen_m.x, seen_m.z) : std::abs(own_m);
    const double error_px = 0.02 + 3e-4 * lens.fx / lever_m;
    if (point.visibility == KeypointVisibility::outside) {
      return inside_px > error_px && own_m > 0.5 ? "is in the image, and marked as outside" : "";
    }
    if (inside_px < -error_px || glm::length(pixel_step(lens, pixel, point.pixel)) > error_px)
      return "is not where its 3D point projects";
    if (point.visibility == KeypointVisibility::hidden || view.depth_m.empty() || view.instance.empty()) return "";
    const ivec2 nearest = glm::clamp(ivec2(glm::round(point.pixel)), ivec2(0), ivec2(lens.width - 1, lens.height - 1));
    const double depth_m = view.depth_m.at(nearest.x, nearest.y);
    const bool is_covered = view.object_at(nearest.x, nearest.y) != &object && depth_m > 0.0 && depth_m < own_m - 0.5;
    return is_covered ? "is marked as visible behind something else" : "";
  }

  [[nodiscard]] dvec3 normal_at(ivec2 pixel) const {
    const std::uint8_t* bytes = &view.normal.samples[3 * (static_cast<std::size_t>(pixel.y) * lens.width + pixel.x)];
    return dvec3(bytes[0], bytes[1], bytes[2]) / 127.5 - 1.0;
  }

  [[nodiscard]] std::string normal_fault() const {
    for (int row = 0; row < view.normal.height; ++row) {
      for (int column = 0; column < lens.width; ++column) {
        const dvec3 normal = normal_at({column, row});
        const double length = glm::length(normal);
        if (length < 0.01 && (view.depth_m.empty() || view.depth_m.at(column, row) == 0.0f)) continue;  // The sky.
        if (std::abs(length - 1.0) > 0.01) {
          return fmt::format("the normal at ({}, {}) has the length {:.2f}", column, row, length);
        }
      }
    }
    return "";
  }

  [[nodiscard]] dvec3 point_at(ivec2 pixel) const {
    return ray_through(lens, pixel.x, pixel.y) * double{view.depth_m.at(pixel.x, pixel.y)};
  }

  /// Whether every pixel within `reach` steps has this one's normal, and their points lie in a line. Fewer of them can
  /// line up by chance across parallel faces, such as a window's frames.
  [[nodiscard]] bool is_flat(ivec2 pixel, ivec2 step, int reach) const {
    const auto depth_at = [&](int steps) {
      return double{view.depth_m.at(pixel.x + steps * step.x, pixel.y + steps * step.y)};
    };
    const dvec3 normal = normal_at(pixel);
    for (int steps = -reach; steps <= reach; ++steps) {
      // On a plane, the reciprocal of depth is linear in the pixel; through a lens, nearly so.
      const double in_line_m = 1.0 / glm::mix(1.0 / depth_at(-reach), 1.0 / depth_at(reach), 0.5 + 0.5 * steps / reach);
      const bool is_in_line = std::abs(in_line_m - depth_at(steps)) <= 2.0 * depth_error_m(view, depth_at(steps));
      if (depth_at(steps) == 0.0 || !is_in_line || normal_at(pixel + steps * step) != normal) return false;
    }
    return true;
  }

  /// A line of pixels on a flat surface must be square to its normal.
  [[nodiscard]] PixelScore normals_against_depth() const {
    constexpr int gap_px = 3;
    PixelScore score;
    for (int row = gap_px; row + gap_px < lens.height; row += 2) {
      for (int column = gap_px; column + gap_px < lens.width; column += 2) {
        const ivec2 pixel(column, row);
        const ivec2 step = (column + row) % 4 == 0 ? ivec2(1, 0) : ivec2(0, 1);
        if (!is_flat(pixel, step, gap_px)) continue;
        const dvec3 normal = normal_at(pixel);
        const dvec3 before = point_at(pixel - gap_px * step);
        const dvec3 here = point_at(pixel);
        const dvec3 after = point_at(pixel + gap_px * step);
        const double farthest_m = std::max(depth_of(lens, before), depth_of(lens, after));
        const double error_m = 2.0 * depth_error_m(view, farthest_m) * glm::length(here) / depth_of(lens, here);
        const bool faces_camera = glm::dot(normal, here) < 0.02 * glm::length(here);
        // A step of twice that between parallel faces passes for flat.
        score.count(faces_camera &&
                    std::abs(glm::dot(normal, after - before)) < 2.5 * error_m + 0.02 * glm::distance(after, before));
      }
    }
    return score;
  }
};

}  // namespace

void check_view(const StoredView& view, const Dataset& dataset, Findings& findings) {
  const SplitContents& split = dataset.split_of(view.address);
  const bool reaches_far = split.has_far_depth || split.encoding.float_depth;
  const ViewChecker checker{view, dataset.classes(),
                            65280.0 / (reaches_far ? far_depth_steps_per_m : depth_steps_per_m)};
  const auto passes = [&](FaultKind kind, const std::string& fault) {
    if (!fault.empty()) findings.add(view, kind, fault);
    return fault.empty();
  };
  if (!passes(FaultKind::meta, checker.meta_fault(split.fps))) return;
  passes(FaultKind::mask_list, checker.list_fault());
  passes(FaultKind::class_instance, checker.class_fault());
  passes(FaultKind::depth_box, checker.depth_fault());
  passes(FaultKind::keypoints, checker.keypoint_fault());
  if (passes(FaultKind::normal_depth, checker.normal_fault()) && !view.normal.empty() && !view.depth_m.empty()) {
    findings.judge(view, FaultKind::normal_depth, checker.normals_against_depth(), 0.02,
                   "on flat surfaces have a normal that is not that of their depths");
  }
}

}  // namespace everstreet
