#include "capture/export/export_sweep.hpp"

#include <fmt/core.h>

#include "core/error.hpp"

namespace everstreet {

ExportSweep::ExportSweep(const ExportJob& job, const ExportFrame& frame, std::size_t lidar)
    : StoredSweep(job.dataset, {frame.view.split, frame.view.sequence,
                                job.dataset.split_of(frame.view).lidars.at(lidar), frame.view.frame}),
      labelled_(frame.labelled) {
  const vec3 velocity_mps(dvec3(meta.ego.velocity_mps) * dmat3(pose()));
  for (std::size_t point = 0; point < points.size(); ++point)
    points[point] += vec4(velocity_mps * beams[point].y, 0.0f);
  for (int place = 0; const StoredObject& object : meta.objects) place_of_mask_.at(object.mask) = place++;
}

const StoredObject* ExportSweep::object_of(std::size_t point) const {
  const int place = place_of_mask_[labels[point] >> 16U];
  return place < 0 ? nullptr : &meta.objects[place];
}

bool ExportSweep::is_labelled(std::size_t point) const {
  if (const StoredObject* object = object_of(point)) return labelled_.has(*object);
  return class_of(point) == ClassId::unlabelled || labelled_.has_whole(class_of(point));
}

void require_lidar(const ExportJob& job, std::string_view format) {
  for (const ExportSplit& split : job.splits) {
    if (!split.contents->lidars.empty()) continue;
    throw InputError(
        fmt::format("{} needs a lidar, which split '{}' lacks; add `lidars: [{{name: top}}]` and generate again",
                    format, split.contents->name));
  }
}

}  // namespace everstreet
