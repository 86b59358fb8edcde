#include "capture/export/nuscenes_sample.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/matrix.hpp>

#include "capture/export/export_sweep.hpp"
#include "capture/export/export_view.hpp"
#include "capture/export/nuscenes_classes.hpp"
#include "capture/export/nuscenes_tables.hpp"

namespace everstreet {
namespace {

/// In capitals, if the name is plain enough for no other to give the same. Otherwise with its number too.
std::string camera_channel(const std::string& name, std::size_t number, std::size_t count) {
  const bool is_plain = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
  std::string channel = is_plain ? name : numbered_name(number, count, name);
  for (char& sign : channel) sign = sign >= 'a' && sign <= 'z' ? static_cast<char>(sign - 'a' + 'A') : sign;
  return "CAM_" + channel;
}

struct SampleWriter {
  ExportJob& job;
  const ExportFrame& frame;
  const Cyclists& known;
  const std::string& stem;
  NuscenesSample sample{};

  /// Calls `note(box, part)` for each object that has a box, or is part of a cyclist's.
  template <class Note>
  void add_boxes(const Meta& meta, Note note) {
    const std::vector<Cyclist> cyclists = known.in(meta);
    for (const StoredObject& part : meta.objects) {
      const auto cyclist = std::ranges::find_if(
          cyclists, [&](const Cyclist& one) { return one.whole.id == part.id || one.vehicle_id == part.id; });
      const bool is_ridden = cyclist != cyclists.end();
      const StoredObject& whole = is_ridden ? cyclist->whole : part;
      const std::uint8_t category = nuscenes_category(whole.class_id, whole.style);
      if (!has_nuscenes_boxes(category) || !frame.labelled.has(whole)) continue;
      const NuscenesBox box{category, nuscenes_attribute(whole, is_ridden), world_from_body(whole), whole.body_size_m};
      note(sample.boxes.emplace(whole.id, box).first->second, part);
    }
  }

  void add_channel(const std::string& name, std::string_view extension, std::string_view bytes, const dmat4& pose) {
    sample.channels.push_back(
        {name, fmt::format("samples/{0}/{1}__{0}{2}", name, stem, extension), glm::inverse(sample.ego_pose) * pose});
    job.add_file(sample.channels.back().file, bytes);
  }

  void add_points(const ExportSweep& sweep, const std::string& channel) {
    std::vector<std::array<float, 5>> points(sweep.points.size());
    for (std::size_t index = 0; index < points.size(); ++index) {
      const vec4 point = sweep.points[index];
      points[index] = {point.x, point.y, point.z, std::round(255.0f * point.w), sweep.beams[index].x};
    }
    add_channel(channel, ".pcd.bin", bytes_of(points), sweep.pose());
  }

  void add_point_labels(const ExportSweep& sweep) {
    std::map<const StoredObject*, std::uint8_t> of_object;
    for (const StoredObject& object : sweep.meta.objects)
      of_object[&object] = nuscenes_category(object.class_id, object.style);
    add_boxes(sweep.meta, [&](NuscenesBox& box, const StoredObject& part) {
      box.points += part.pixels;
      of_object[&part] = box.category;
    });
    std::array<std::uint8_t, 256> of_class{};
    for (const ClassInfo& info : job.dataset.classes())
      of_class[static_cast<std::size_t>(info.id)] = nuscenes_category(info.id);

    const dmat4 pose = sweep.pose();
    std::vector<std::uint8_t> labels(sweep.points.size());
    for (std::size_t point = 0; point < labels.size(); ++point) {
      const ClassId id = sweep.class_of(point);
      if (id == ClassId::road || id == ClassId::road_marking || id == ClassId::sidewalk)
        sample.paved_m.emplace_back(pose * dvec4(dvec3(sweep.points[point]), 1.0));
      if (!sweep.is_labelled(point)) continue;
      const StoredObject* object = sweep.object_of(point);
      labels[point] = object != nullptr ? of_object[object] : of_class[static_cast<std::size_t>(id)];
    }
    sample.channels.back().labels_file = fmt::format("lidarseg/{}/{}_lidarseg.bin", nuscenes_version, stem);
    job.add_file(sample.channels.back().labels_file, bytes_of(labels));
  }

  void add_camera(const std::string& name, const std::string& channel, double range_m) {
    ExportView view(job, frame.seen_by(name), {});
    add_channel(channel, ".jpg", view.rgb_as_jpeg(job.dataset), view.meta.view.world_from_camera);
    sample.channels.back().lens = view.meta.view.lens;
    std::erase_if(view.meta.objects, [&](const StoredObject& object) {
      return glm::distance(object.center_m, dvec3(sample.ego_pose[3])) > range_m;
    });
    add_boxes(view.meta, [](NuscenesBox& box, const StoredObject& part) {
      box.visible_share = std::max<double>(box.visible_share, part.visible_fraction);
    });
  }
};

}  // namespace

NuscenesSample write_nuscenes_sample(ExportJob& job, const ExportSplit& split, const ExportFrame& frame,
                                     const Cyclists& cyclists, const std::string& stem) {
  SampleWriter writer{job, frame, cyclists, stem};
  const ExportSweep first(job, frame);
  writer.sample.time_s = first.meta.time_s;
  writer.sample.ego_pose = world_from_rear_axle(first.meta.ego);
  writer.add_points(first, "LIDAR_TOP");  // The devkit looks for this name.
  writer.add_point_labels(first);
  const std::vector<std::string>& lidars = split.contents->lidars;
  for (std::size_t lidar = 1; lidar < lidars.size(); ++lidar)
    writer.add_points(ExportSweep(job, frame, lidar), fmt::format("LIDAR_{:02}", lidar));
  for (const ExportCamera& camera : split.cameras) {
    writer.add_camera(camera.contents.name, camera_channel(camera.contents.name, camera.number, split.cameras.size()),
                      first.meta.view.scanner->range_m);
  }
  return std::move(writer.sample);
}

}  // namespace everstreet
