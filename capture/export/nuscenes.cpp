// The format `nuscenes`: every frame is a key sample of a scene.
#include <fmt/core.h>

#include <cmath>

#include "capture/export/export_sweep.hpp"
#include "capture/export/nuscenes_map.hpp"
#include "capture/export/nuscenes_sample.hpp"
#include "capture/export/nuscenes_tables.hpp"

namespace everstreet {
namespace {

constexpr double longest_scene_s = 20.0;

struct ScenePlan {
  StagePart part;
  double start_s = 0.0;
  std::vector<dvec2> way_m;
};

/// Also learns the part's cyclists.
std::vector<ScenePlan> plan_scenes(ExportJob& job, const ExportSplit& split, const StagePart& part,
                                   Cyclists& cyclists) {
  std::vector<ScenePlan> scenes;
  job.for_each_meta(split, part, split.contents->lidars[0], [&](const Meta& meta) {
    cyclists.learn_from(meta);
    if (scenes.empty() || meta.is_cut.value_or(false) || meta.time_s > scenes.back().start_s + longest_scene_s - 1e-6)
      scenes.push_back({{part.sequence, {meta.frame, meta.frame}, part.labelled}, meta.time_s});
    ++scenes.back().part.frames.end;
    scenes.back().way_m.emplace_back(meta.ego.world_from_ego[3]);
  });
  return scenes;
}

/// `prev` and `next` of the record at `place` in a chain of `length`, whose numbers are `stride` apart.
JsonObject linked(Table table, std::int64_t number, std::int64_t place, std::int64_t length, std::int64_t stride = 1) {
  JsonObject record;
  record.add("prev", place > 0 ? NuscenesTables::token(table, number - stride) : "");
  record.add("next", place + 1 < length ? NuscenesTables::token(table, number + stride) : "");
  return record;
}

class NuscenesScene {
 public:
  NuscenesScene(NuscenesTables& tables, const ScenePlan& plan)
      : tables_(tables),
        plan_(plan),
        number_(tables.count(Table::scene)),
        first_sample_(tables.count(Table::sample)),
        length_(std::ssize(plan.way_m)),
        mask_(plan.way_m) {}

  [[nodiscard]] std::string name() const { return fmt::format("scene-{:04}", number_); }

  void add(const NuscenesSample& sample) {
    // Scenes start a minute apart, so that sorting by time keeps them whole.
    const std::int64_t time_us = 60'000'000 * (number_ + 1) + std::llround(1e6 * (sample.time_s - plan_.start_s));
    const std::int64_t place = tables_.count(Table::sample) - first_sample_;
    const std::string token =
        tables_.add(Table::sample, linked(Table::sample, first_sample_ + place, place, length_)
                                       .add("timestamp", time_us)
                                       .add("scene_token", NuscenesTables::token(Table::scene, number_)));
    for (const NuscenesChannel& channel : sample.channels) {
      JsonObject data =
          linked(Table::sample_data, tables_.count(Table::sample_data), place, length_, std::ssize(sample.channels));
      const JsonObject pose = with_pose({}, mask_.global_from_world() * sample.ego_pose).add("timestamp", time_us);
      data.add("sample_token", token)
          .add("timestamp", time_us)
          .add("ego_pose_token", tables_.add(Table::ego_pose, pose));
      add_data(channel, std::move(data));
    }
    for (const auto& [id, box] : sample.boxes) tracks_[id].emplace_back(token, box);
    mask_.paint(sample.paved_m, sample.ego_pose[3]);
  }

  void finish(ExportJob& job, const std::string& description) {
    for (const auto& [id, track] : tracks_) add_instance(track);
    const std::string log = tables_.add(Table::log, JsonObject()
                                                        .add("logfile", name())
                                                        .add("vehicle", "ego")
                                                        .add("date_captured", "")
                                                        .add("location", "everstreet"));
    const std::string mask_file = fmt::format("maps/{}.png", name());
    job.add_file(mask_file, mask_.png());
    tables_.add(
        Table::map,
        JsonObject().add("category", "semantic_prior").add("filename", mask_file).add("log_tokens", std::array{log}));
    JsonObject scene;
    scene.add("name", name()).add("description", description).add("log_token", log).add("nbr_samples", length_);
    scene.add("first_sample_token", NuscenesTables::token(Table::sample, first_sample_));
    tables_.add(Table::scene,
                scene.add("last_sample_token", NuscenesTables::token(Table::sample, first_sample_ + length_ - 1)));
  }

 private:
  /// An object's boxes, each with its sample's token.
  using Track = std::vector<std::pair<std::string, NuscenesBox>>;

  /// A new one only if the sensor has moved on the ego, or its lens has changed.
  const std::string& calibration_of(const NuscenesChannel& channel) {
    auto& [token, known] = calibrations_[channel.name];
    double moved = 0.0;
    for (int column = 0; column < 4; ++column)
      moved += glm::distance(known.ego_from_sensor[column], channel.ego_from_sensor[column]);
    if (!token.empty() && moved < 1e-6 && known.lens == channel.lens) return token;
    known = channel;
    std::vector<dvec3> matrix;
    if (const auto& lens = channel.lens) matrix = {{lens->fx, 0, lens->cx}, {0, lens->fy, lens->cy}, {0, 0, 1}};
    JsonObject record = with_pose({}, channel.ego_from_sensor);
    record.add("sensor_token", tables_.sensor(channel.name, channel.lens ? "camera" : "lidar"));
    return token = tables_.add(Table::calibrated_sensor, record.add("camera_intrinsic", matrix));
  }

  void add_data(const NuscenesChannel& channel, JsonObject data) {
    data.add("calibrated_sensor_token", calibration_of(channel))
        .add("filename", channel.file)
        .add("is_key_frame", true);
    data.add("fileformat", channel.lens ? "jpg" : "pcd");
    data.add("width", channel.lens ? channel.lens->width : 0).add("height", channel.lens ? channel.lens->height : 0);
    const std::string token = tables_.add(Table::sample_data, std::move(data));
    if (!channel.labels_file.empty())
      tables_.add(Table::lidarseg, JsonObject().add("sample_data_token", token).add("filename", channel.labels_file),
                  token);
  }

  void add_instance(const Track& track) {
    const std::int64_t first = tables_.count(Table::sample_annotation);
    JsonObject record;
    record.add("category_token", NuscenesTables::token(Table::category, track.front().second.category));
    record.add("nbr_annotations", track.size());
    record.add("first_annotation_token", NuscenesTables::token(Table::sample_annotation, first));
    record.add("last_annotation_token", NuscenesTables::token(Table::sample_annotation, first + std::ssize(track) - 1));
    const std::string instance = tables_.add(Table::instance, std::move(record));
    for (std::int64_t place = 0; const auto& [sample, box] : track) {
      std::vector<std::string> attributes;
      if (box.attribute)
        attributes.push_back(NuscenesTables::token(Table::attribute, static_cast<std::int64_t>(*box.attribute)));
      const int visibility = std::clamp(static_cast<int>(5.0 * box.visible_share), 1, 4);
      JsonObject annotation = with_pose(linked(Table::sample_annotation, first + place, place, std::ssize(track)),
                                        mask_.global_from_world() * box.pose);
      annotation.add("sample_token", sample).add("instance_token", instance).add("attribute_tokens", attributes);
      annotation.add("visibility_token", std::to_string(visibility))
          .add("size", vec3(box.size_m.y, box.size_m.x, box.size_m.z));
      tables_.add(Table::sample_annotation, annotation.add("num_lidar_pts", box.points).add("num_radar_pts", 0));
      ++place;
    }
  }

  NuscenesTables& tables_;
  const ScenePlan& plan_;
  std::int64_t number_;
  std::int64_t first_sample_;
  std::int64_t length_;
  MapMask mask_;
  std::map<std::uint64_t, Track> tracks_;
  std::map<std::string, std::pair<std::string, NuscenesChannel>> calibrations_;
};

/// Returns the names of its scenes.
std::vector<std::string> write_scenes(ExportJob& job, NuscenesTables& tables, const ExportSplit& split,
                                      std::size_t stage) {
  std::vector<std::string> names;
  for (const StagePart& part : split.stages[stage]) {
    Cyclists cyclists;
    for (const ScenePlan& plan : plan_scenes(job, split, part, cyclists)) {
      NuscenesScene scene(tables, plan);
      job.stream_frames(
          split, stage, {&plan.part, 1}, std::span(split.cameras).first(1), [&](const ExportFrame& frame) {
            const std::string stem = fmt::format("{}_{:06}", scene.name(), frame.view.frame);
            return ConvertedFrame{.ending = std::bind_front(&NuscenesScene::add, &scene,
                                                            write_nuscenes_sample(job, split, frame, cyclists, stem))};
          });
      job.count_views(std::ssize(plan.way_m) * (std::ssize(split.cameras) - 1));
      scene.finish(job,
                   fmt::format("{}, {}, sequence {}", split.contents->name, split.stage_folders[stage], part.sequence));
      names.push_back(scene.name());
    }
  }
  return names;
}

void write_nuscenes(ExportJob& job) {
  require_lidar(job, "nuscenes");
  require_plain_lenses(job, "nuscenes");
  NuscenesTables tables(job);
  // The devkit has scenes of its own for `train`, `val` and `test`.
  JsonObject splits;
  for (const ExportSplit& split : job.splits) {
    const std::string name = "everstreet-" + split.contents->name;
    std::vector<std::string> all;
    for (std::size_t stage = 0; stage < split.stages.size(); ++stage) {
      const std::vector<std::string> own = write_scenes(job, tables, split, stage);
      splits.add(name + "/" + split.stage_folders[stage], own);
      all.insert(all.end(), own.begin(), own.end());
    }
    splits.add(name, all);
  }
  tables.finish();
  job.add_file(fmt::format("{}/splits.json", nuscenes_version), splits.text() + "\n");
  add_stage_list(job);
}

}  // namespace

ExportFormat nuscenes_format() {
  return {.name = "nuscenes",
          .needs = {Output::rgb},
          .choose_splits = choose_named_splits,
          .write = write_nuscenes,
          .joins_repeats = false};
}

}  // namespace everstreet
