// The format `kitti`: the tracking benchmark's layout, with depth, disparity, flow and poses beside it.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/matrix.hpp>
#include <numbers>
#include <set>

#include "capture/export/cyclists.hpp"
#include "capture/export/export_view.hpp"
#include "capture/image/samples.hpp"
#include "core/error.hpp"

namespace everstreet {
namespace {

/// A camera that makes a rectified pair with the exported one, to its right.
struct RightCamera {
  std::string name;
  double baseline_m = 0.0;
};

std::optional<RightCamera> find_right_camera(const Dataset& dataset, ViewAddress address, const View& left) {
  for (const CameraContents& camera : dataset.split_of(address).cameras) {
    address.camera = camera.name;
    const View other = dataset.meta(address).view;
    const dmat4 offset = camera_from_world(left) * other.world_from_camera;
    const double error =
        std::hypot(offset[3].y, offset[3].z) + std::abs(offset[0].x + offset[1].y + offset[2].z - 3.0) * 1e4;
    if (other.lens == left.lens && error < 1e-5 && offset[3].x > 1e-3) return {{camera.name, offset[3].x}};
  }
  return {};
}

std::string top_rows(const dmat4& matrix) {
  std::string text;
  for (int place = 0; place < 12; ++place)
    text += fmt::format("{}{:.9e}", place > 0 ? " " : "", matrix[place % 4][place / 4] + 0.0);
  return text;
}

/// The exported camera is number 2 and the reference. The ego's frame stands in for the laser scanner's and the IMU's.
std::string kitti_calibration(const Meta& meta, double baseline_m) {
  const Lens& lens = meta.view.lens;
  const dmat4 left(dmat3(lens.fx, 0, 0, 0, lens.fy, 0, lens.cx, lens.cy, 1));
  const dmat4 right = left * affine(dmat3(1.0), dvec3(-baseline_m, 0, 0));
  return fmt::format("P0: {0}\nP1: {1}\nP2: {0}\nP3: {1}\nR_rect 1 0 0 0 1 0 0 0 1\nTr_velo_cam {2}\nTr_imu_velo {3}\n",
                     top_rows(left), top_rows(right), top_rows(camera_from_world(meta.view) * meta.ego.world_from_ego),
                     top_rows(dmat4(1.0)));
}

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
std::string kitti_columns(const StoredObject& object, const View& view) {
  const dmat4 camera_from_object = camera_from_world(view) * world_from_body(object);
  const dvec3 floor_m(camera_from_object * dvec4(0, 0, -0.5 * object.body_size_m.z, 1));
  const double angle_rad = std::atan2(-camera_from_object[0].z, camera_from_object[0].x);
  const double seen_angle_rad = std::remainder(angle_rad - std::atan2(floor_m.x, floor_m.z), 2 * std::numbers::pi);
  const int occluded = object.visible_fraction >= 0.9f ? 0 : object.visible_fraction >= 0.5f ? 1 : 2;
  return fmt::format("{} {} {} {:.6f} {} {:.4f} {:.4f} {:.4f} {:.4f} {:.4f} {:.4f} {:.6f}", kitti_type(object),
                     object.truncated ? 1 : 0, occluded, seen_angle_rad, kitti_box(object.full_box, view.lens),
                     object.body_size_m.z, object.body_size_m.y, object.body_size_m.x, floor_m.x, floor_m.y, floor_m.z,
                     angle_rad);
}

/// The columns after the frame and the track, which a region to ignore lacks.
struct KittiRow {
  std::optional<std::uint64_t> id;
  std::string from_type_on;
};

/// KITTI's cyclist is the rider and the bicycle together, and a motorcycle takes in its rider too.
std::vector<KittiRow> kitti_rows(const ExportView& view, const std::vector<Cyclist>& cyclists,
                                 std::vector<FilteredObject>& filtered) {
  std::vector<KittiRow> rows;
  const auto add = [&](const StoredObject& whole, const StoredObject& shown) {
    if (view.list_if_filtered(shown, filtered)) {
      rows.push_back({{},
                      fmt::format("DontCare -1 -1 -10 {} -1 -1 -1 -1000 -1000 -1000 -10",
                                  kitti_box(whole.full_box, view.meta.view.lens))});
    } else {
      rows.push_back({whole.id, kitti_columns(whole, view.meta.view)});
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
    job.for_each_meta(split, part, camera, [&](const Meta& meta) { cyclists_.learn_from(meta); });
  }

  [[nodiscard]] bool is_level() const { return first_.view.world_from_camera[1].z < -std::cos(0.1); }
  [[nodiscard]] const std::optional<RightCamera>& right() const { return right_; }

  ConvertedFrame convert(const ExportFrame& frame) {
    const ExportView view(job_, frame, {Output::depth});
    add_images(view, frame.number, "_02");
    if (right_) {
      ExportFrame other = frame;
      other.view.camera = right_->name;
      add_images(ExportView(job_, other, {Output::depth}), frame.number, "_03");
      const auto scale = static_cast<float>(view.meta.view.lens.fx * right_->baseline_m);
      add_from_depth(view, frame.number, "disp_02",
                     [&](float depth_m) { return to_256ths(depth_m > 0.0f ? scale / depth_m : 0.0f); });
    }
    std::vector<Cyclist> cyclists = cyclists_.in(view.meta);
    std::erase_if(cyclists, [&](const Cyclist& cyclist) { return !frame.labelled.has(cyclist.whole); });
    ConvertedFrame result;
    result.ending = [this, number = frame.number,
                     pose = camera_from_world(first_.view) * view.meta.view.world_from_camera,
                     rows = kitti_rows(view, cyclists, result.filtered)] {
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
  if (!is_level)
    warn("KITTI's 3D boxes stand upright in the camera's frame, so they do not fit the clips of a tilted camera");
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
