// The format `kitti`: the tracking benchmark's layout, with depth, disparity, flow and poses beside it.
#include <fmt/core.h>

#include <glm/matrix.hpp>
#include <set>

#include "capture/export/kitti_text.hpp"
#include "capture/export/stereo_pair.hpp"
#include "capture/image/samples.hpp"
#include "core/error.hpp"

namespace everstreet {
namespace {

/// The ego's frame stands in for the laser scanner's and the IMU's.
std::string kitti_calibration(const Meta& meta, double baseline_m) {
  return fmt::format("{}R_rect 1 0 0 0 1 0 0 0 1\nTr_velo_cam {}\nTr_imu_velo {}\n",
                     kitti_projections(meta.view.lens, baseline_m),
                     top_rows(camera_from_world(meta.view) * meta.ego.world_from_ego), top_rows(dmat4(1.0)));
}

/// One stage of one sequence, as one camera or a rectified pair saw it.
class KittiClip {
 public:
  KittiClip(ExportJob& job, const ExportSplit& split, const StagePart& part, const ExportCamera& camera,
            std::string name)
      : job_(job),
        split_(split),
        name_(std::move(name)),
        first_(job.dataset.meta(split.view(part.sequence, part.frames.begin, camera.number))),
        right_(find_right_camera(job.dataset, split.view(part.sequence, part.frames.begin), first_.view)),
        labels_(job.place_file(split.folder / "label_02" / (name_ + ".txt"))),
        poses_(job.place_file(split.folder / "poses" / (name_ + ".txt"))) {
    job.for_each_meta(split, part, camera.contents.name, [&](const Meta& meta) { cyclists_.learn_from(meta); });
  }

  [[nodiscard]] bool is_level() const { return is_level_on_ego(first_); }
  [[nodiscard]] const std::optional<RightCamera>& right() const { return right_; }

  ConvertedFrame convert(const ExportFrame& frame) {
    const ExportView view(job_, frame, {Output::depth});
    add_images(view, frame.number, "_02");
    if (right_) {
      add_images(ExportView(job_, frame.seen_by(right_->name), {Output::depth}), frame.number, "_03");
      const auto scale = static_cast<float>(view.meta.view.lens.fx * right_->baseline_m);
      add_from_depth(view, frame.number, "disp_02",
                     [&](float depth_m) { return to_256ths(depth_m > 0.0f ? scale / depth_m : 0.0f); });
    }
    ConvertedFrame result;
    result.ending = [this, number = frame.number,
                     pose = camera_from_world(first_.view) * view.meta.view.world_from_camera,
                     rows = kitti_rows(KittiBenchmark::tracking, view, frame.labelled, cyclists_, result.filtered)] {
      poses_.add(top_rows(pose));
      for (const KittiRow& row : rows) {
        const std::int64_t track = row.id ? static_cast<std::int64_t>(tracks_.of(*row.id)) - 1 : -1;
        labels_.add(fmt::format("{} {} {}", number, track, row.from_type_on));
      }
    };
    return result;
  }

  void finish() {
    labels_.finish();
    poses_.finish();
    job_.add_file(split_.folder / "calib" / (name_ + ".txt"),
                  kitti_calibration(first_, right_ ? right_->baseline_m : 0.0));
  }

 private:
  void add(std::int64_t frame, const std::string& kind, const std::string& bytes) {
    job_.add_file(split_.folder / kind / name_ / fmt::format("{:06}.png", frame), bytes);
  }

  template <typename Change>
  void add_from_depth(const ExportView& view, std::int64_t frame, const std::string& kind, Change change) {
    if (!split_.has(Output::depth)) return;
    const Image<std::uint16_t> image = converted<std::uint16_t>(view.depth_m, change);
    add(frame, kind, encode_png(image.width, image.height, image.samples));
  }

  /// `side` ends the folders' names.
  void add_images(const ExportView& view, std::int64_t frame, const std::string& side) {
    add(frame, "image" + side, view.rgb_as_png(job_.dataset));
    add_from_depth(view, frame, "depth" + side, to_256ths);
    add_from_depth(view, frame, "far_depth" + side, far_depth_sample);
    if (split_.has(Output::flow))
      add(frame, "flow" + side, job_.dataset.file_bytes(view.address, Output::flow, &view.meta));
  }

  ExportJob& job_;
  const ExportSplit& split_;
  std::string name_;
  Meta first_;
  std::optional<RightCamera> right_;
  LineFile labels_;
  LineFile poses_;
  Cyclists cyclists_;
  TrackNumbers tracks_;
};

/// Clips are numbered camera by camera. A camera that an earlier clip has as its right one gets none of its own.
/// Returns whether all are level.
bool write_kitti_split(ExportJob& job, const ExportSplit& split) {
  LineFile lengths(job.place_file(split.folder / "evaluate_tracking.seqmap.training"));
  LineFile sources(job.place_file(split.folder / "clips.csv"));
  sources.add("clip,stage,sequence,first_frame,camera_tag");
  std::set<std::pair<const StagePart*, std::string>> right_cameras;
  bool is_level = true;
  int number = 0;
  for (const ExportCamera& camera : split.cameras) {
    for (std::size_t stage = 0; stage < split.stages.size(); ++stage) {
      for (const StagePart& part : split.stages[stage]) {
        const std::int64_t frames = part.frames.end - part.frames.begin;
        if (right_cameras.contains({&part, camera.contents.name})) {
          job.count_views(frames);
          continue;
        }
        const std::string name = fmt::format("{:04}", number++);
        KittiClip clip(job, split, part, camera, name);
        job.stream_frames(split, stage, {&part, 1}, {&camera, 1},
                          [&](const ExportFrame& frame) { return clip.convert(frame); });
        clip.finish();
        if (clip.right()) right_cameras.emplace(&part, clip.right()->name);
        is_level = is_level && clip.is_level();
        lengths.add(fmt::format("{} empty 000000 {:06}", name, frames));
        sources.add(fmt::format("{},{},{},{},{}", name, split.stage_folders[stage], part.sequence, part.frames.begin,
                                camera.tag));
      }
    }
  }
  lengths.finish();
  sources.finish();
  return is_level;
}

void write_kitti(ExportJob& job) {
  require_plain_lenses(job, "kitti");
  bool is_level = true;
  for (const ExportSplit& split : job.splits) is_level = write_kitti_split(job, split) && is_level;
  if (!is_level) warn(tilted_camera_warning);
  add_stage_list(job);
}

}  // namespace

// A clip has one calibration, and a camera may be drawn anew each time that a stage plays.
ExportFormat kitti_format() {
  return {.name = "kitti",
          .needs = {Output::rgb},
          .choose_splits = choose_named_splits,
          .write = write_kitti,
          .joins_repeats = false,
          .fate_of_filtered = "marked as DontCare"};
}

}  // namespace everstreet
