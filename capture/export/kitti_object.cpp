// The format `kitti-object`: the 3D object benchmark's layout, in which all frames are numbered in one folder.
#include <fmt/core.h>

#include <glm/matrix.hpp>
#include <set>

#include "capture/export/export_sweep.hpp"
#include "capture/export/kitti_text.hpp"
#include "capture/export/stereo_pair.hpp"
#include "core/error.hpp"

namespace everstreet {
namespace {

class KittiObjectWriter {
 public:
  explicit KittiObjectWriter(ExportJob& job) : job_(job), sources_(job.place_file("frames.csv")) {
    sources_.add("number,split,stage,sequence,frame,camera_tag");
  }

  void write(const ExportSplit& split) {
    LineFile whole(job_.place_file("ImageSets" / split.folder += ".txt"));
    for (std::size_t stage = 0; stage < split.stages.size(); ++stage) {
      LineFile own(job_.place_file("ImageSets" / split.folder / (split.stage_folders[stage] + ".txt")));
      const std::int64_t first = count_;
      for (const StagePart& part : split.stages[stage]) write_part(split, stage, part);
      for (std::int64_t number = first; number < count_; ++number) {
        for (LineFile* list : {&whole, &own}) list->add(fmt::format("{:06}", number));
      }
      own.finish();
    }
    whole.finish();
  }

  void finish() {
    sources_.finish();
    if (!is_level_) warn(tilted_camera_warning);
  }

 private:
  /// A camera that an earlier one has as its right one gets no frames of its own.
  void write_part(const ExportSplit& split, std::size_t stage, const StagePart& part) {
    const std::int64_t frames = part.frames.end - part.frames.begin;
    std::set<std::string> right_cameras;
    for (const ExportCamera& camera : split.cameras) {
      if (right_cameras.contains(camera.contents.name)) {
        job_.count_views(frames);
        continue;
      }
      const ViewAddress address = split.view(part.sequence, part.frames.begin, camera.number);
      const Meta first = job_.dataset.meta(address);
      is_level_ = is_level_ && is_level_on_ego(first);
      if (const auto right = find_right_camera(job_.dataset, address, first.view)) right_cameras.insert(right->name);
      Cyclists cyclists;
      job_.for_each_meta(split, part, camera.contents.name, [&](const Meta& meta) { cyclists.learn_from(meta); });
      job_.stream_frames(split, stage, {&part, 1}, {&camera, 1},
                         [&](const ExportFrame& frame) { return convert(split, frame, cyclists); });
      count_ += frames;
    }
  }

  ConvertedFrame convert(const ExportSplit& split, const ExportFrame& frame, const Cyclists& cyclists) {
    const std::string number = fmt::format("{:06}", count_ + frame.number);
    const auto add = [&](std::string_view folder, std::string_view extension, std::string_view bytes) {
      job_.add_file(fmt::format("training/{}/{}{}", folder, number, extension), bytes);
    };
    const ExportView view(job_, frame, {});
    add("image_2", ".png", view.rgb_as_png(job_.dataset));
    const std::optional<RightCamera> right = find_right_camera(job_.dataset, frame.view, view.meta.view);
    if (right) add("image_3", ".png", ExportView(job_, frame.seen_by(right->name), {}).rgb_as_png(job_.dataset));

    dmat4 scanner_pose = view.meta.ego.world_from_ego;
    if (!split.contents->lidars.empty()) {
      const ExportSweep sweep(job_, frame);
      scanner_pose = sweep.pose();
      add("velodyne", ".bin", bytes_of(sweep.points));
    }
    add("calib", ".txt",
        fmt::format("{}R0_rect: 1 0 0 0 1 0 0 0 1\nTr_velo_to_cam: {}\nTr_imu_to_velo: {}\n",
                    kitti_projections(view.meta.view.lens, right ? right->baseline_m : 0.0),
                    top_rows(camera_from_world(view.meta.view) * scanner_pose),
                    top_rows(glm::inverse(scanner_pose) * view.meta.ego.world_from_ego)));

    ConvertedFrame result;
    std::string rows;
    for (const KittiRow& row : kitti_rows(KittiBenchmark::object, view, frame.labelled, cyclists, result.filtered))
      rows += row.from_type_on + "\n";
    add("label_2", ".txt", rows);
    result.ending = [this, row = fmt::format("{},{},{},{},{},{}", number, csv_field(frame.view.split),
                                             split.stage_folders[frame.stage], frame.view.sequence, frame.view.frame,
                                             frame.camera->tag)] { sources_.add(row); };
    return result;
  }

  ExportJob& job_;
  LineFile sources_;
  std::int64_t count_ = 0;
  bool is_level_ = true;
};

void write_kitti_object(ExportJob& job) {
  require_plain_lenses(job, "kitti-object");
  KittiObjectWriter writer(job);
  for (const ExportSplit& split : job.splits) writer.write(split);
  writer.finish();
  add_stage_list(job);
}

}  // namespace

ExportFormat kitti_object_format() {
  return {.name = "kitti-object",
          .needs = {Output::rgb},
          .choose_splits = choose_splits_with_val,
          .write = write_kitti_object,
          .options = {"--split", "--test-split"},
          .joins_repeats = false,
          .fate_of_filtered = "marked as DontCare"};
}

}  // namespace everstreet
