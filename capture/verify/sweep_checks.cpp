// The checks within one sweep of a lidar. Each names the first fault that it meets.
#include <fmt/core.h>

#include <algorithm>
#include <glm/matrix.hpp>
#include <utility>

#include "capture/verify/checks.hpp"

namespace everstreet {
namespace {

/// Each returns what is wrong, or "".
struct SweepChecker {
  const StoredSweep& stored;
  const std::vector<ClassInfo>& classes;
  const Meta& meta = stored.meta;
  const Scanner& scanner = *meta.view.scanner;
  double noise_reach_m = 4.0 * scanner.noise_m;

  [[nodiscard]] std::string beam_fault() const {
    const Lens& lens = meta.view.lens;
    const double sweep_s = scanner.spin_hz > 0.0 ? 1.0 / scanner.spin_hz : 0.0;
    for (std::size_t index = 0; index < stored.points.size(); ++index) {
      const dvec4 point(stored.points[index]);
      const dvec2 beam(stored.beams[index]);
      const dvec2 pixel = pixel_of(lens, {-point.y, -point.z, point.x});
      const bool is_possible =
          glm::length(dvec3(point)) <= scanner.range_m + noise_reach_m + 0.01 && point.w >= 0.0 && point.w <= 1.0;
      if (!is_possible)
        return fmt::format("point {} lies out of range, or has an intensity that is not from 0 to 1", index);
      const bool is_on_ring = std::abs(scanner.beams - 1 - beam.x - pixel.y) < 1e-5 * lens.fy + 0.01;
      if (!is_on_ring || !(std::abs((pixel.x - lens.cx) / scanner.steps * sweep_s - beam.y) < 1e-4))
        return fmt::format("point {} does not lie along the beam that its ring and its time give", index);
    }
    return "";
  }

  [[nodiscard]] std::vector<const StoredObject*> objects_by_mask() const {
    std::vector<const StoredObject*> by_mask(65536);
    for (const StoredObject& object : meta.objects) by_mask[object.mask] = &object;
    by_mask[0] = nullptr;
    return by_mask;
  }

  [[nodiscard]] std::string list_fault() const {
    std::vector<int> counts(65536);
    for (const std::uint32_t label : stored.labels) ++counts[label >> 16U];
    for (const StoredObject& object : meta.objects) {
      const int count = std::exchange(counts[object.mask], 0);
      if (object.mask != 0 && count == object.pixels && count > 0) continue;
      return fmt::format("{} is listed with {} points, and its mask has {}", describe(object, classes), object.pixels,
                         count);
    }
    const auto unlisted = std::find_if(counts.begin() + 1, counts.end(), [](int count) { return count > 0; });
    return unlisted == counts.end() ? "" : fmt::format("mask {} is not in `objects`", unlisted - counts.begin());
  }

  [[nodiscard]] std::string class_fault() const {
    const std::vector<const StoredObject*> by_mask = objects_by_mask();
    std::vector<const ClassInfo*> known(65536);
    for (const ClassInfo& info : classes) known[static_cast<std::size_t>(info.id)] = &info;
    for (std::size_t index = 0; index < stored.labels.size(); ++index) {
      const ClassInfo* info = known[stored.labels[index] & 0xffffU];
      const StoredObject* object = by_mask[stored.labels[index] >> 16U];
      if (info == nullptr || info->id == ClassId::sky || (object ? object->class_id != info->id : info->has_instances))
        return fmt::format("point {} has a class that no return can have, or not that of its object", index);
    }
    return "";
  }

  [[nodiscard]] std::string box_fault() const {
    const std::vector<const StoredObject*> by_mask = objects_by_mask();
    std::vector<dmat4> box_from_world;
    box_from_world.reserve(meta.objects.size());
    for (const StoredObject& object : meta.objects) box_from_world.push_back(glm::inverse(world_from_object(object)));
    const SweepCapture sweep = stored.capture();
    const dmat4 pose = world_from_lidar(meta.view.world_from_camera);
    for (std::size_t index = 0; index < stored.labels.size(); ++index) {
      const StoredObject* object = by_mask[stored.labels[index] >> 16U];
      if (object == nullptr) continue;
      const dvec3 point_m = return_in_world_m(sweep, index, pose, meta.ego.velocity_mps - object->velocity_mps);
      const dvec3 in_box_m(box_from_world[object - meta.objects.data()] * dvec4(point_m, 1.0));
      const dvec3 beyond_m = glm::abs(in_box_m) - 0.5 * dvec3(object->size_m);
      const double outside_m = std::max({beyond_m.x, beyond_m.y, beyond_m.z});
      if (outside_m > 0.012 + noise_reach_m + 2e-4 * glm::length(vec3(stored.points[index])))
        return fmt::format("point {} lies {:.2f} m outside the 3D box of {}", index, outside_m,
                           describe(*object, classes));
    }
    return "";
  }
};

}  // namespace

void check_sweep(const StoredSweep& sweep, const Dataset& dataset, Findings& findings) {
  const SweepChecker checker{sweep, dataset.classes()};
  const auto note = [&](FaultKind kind, const std::string& fault) {
    if (!fault.empty()) findings.faults.push_back({sweep.address, kind, fault});
  };
  if (sweep.meta.frame != sweep.address.frame) note(FaultKind::meta, fmt::format("`frame` is {}", sweep.meta.frame));
  note(FaultKind::meta, checker.beam_fault());
  note(FaultKind::mask_list, checker.list_fault());
  note(FaultKind::class_instance, checker.class_fault());
  note(FaultKind::depth_box, checker.box_fault());
}

}  // namespace everstreet
