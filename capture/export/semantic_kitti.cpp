// The format `semantic-kitti`: the first lidar's sweeps, with a class and an instance for each point, and their poses.
#include <fmt/core.h>

#include <glm/matrix.hpp>

#include "capture/export/export_sweep.hpp"
#include "capture/export/kitti_text.hpp"
#include "core/error.hpp"

namespace everstreet {
namespace {

struct PointClass {
  std::uint32_t still;
  std::uint32_t moving = 0;  ///< Only what can move has instances.
};

constexpr PointClass motorcyclist{32, 255};

/// For a rider's whole, `rider` and `motorcycle` come from Cyclists.
PointClass semantic_kitti_class(ClassId id) {
  using enum ClassId;
  static const std::map<ClassId, PointClass> classes{
      {unlabelled, {1}},  {car, {10, 252}},   {bicycle, {11, 11}},  {bus, {13, 257}},    {motorcycle, {15, 15}},
      {train, {16, 256}}, {truck, {18, 258}}, {person, {30, 254}},  {rider, {31, 253}},  {road, {40}},
      {sidewalk, {48}},   {building, {50}},   {fence, {51}},        {guard_rail, {51}},  {wall, {51}},
      {bridge, {52}},     {tunnel, {52}},     {road_marking, {60}}, {tree, {70}},        {vegetation, {70}},
      {terrain, {72}},    {pole, {80}},       {streetlamp, {80}},   {traffic_sign, {81}}};
  constexpr PointClass other_object{99};
  const auto found = classes.find(id);
  return found == classes.end() ? other_object : found->second;
}

/// What a mask of one sweep stands for.
struct PointLabel {
  std::uint32_t class_id = 0;
  std::optional<std::uint64_t> track;
};

/// By mask. A ridden bicycle or motorcycle is one object with its rider.
std::map<int, PointLabel> labels_of_objects(const Meta& meta, const Cyclists& known) {
  const std::vector<Cyclist> cyclists = known.in(meta);
  std::map<int, PointLabel> labels;
  for (const StoredObject& object : meta.objects) {
    PointClass kind = semantic_kitti_class(object.class_id);
    std::uint64_t id = object.id;
    for (const Cyclist& cyclist : cyclists) {
      if (cyclist.whole.id != object.id && cyclist.vehicle_id != object.id) continue;
      kind = cyclist.whole.class_id == ClassId::motorcycle ? motorcyclist : semantic_kitti_class(ClassId::rider);
      id = cyclist.whole.id;
    }
    labels[object.mask] =
        kind.moving == 0 ? PointLabel{kind.still} : PointLabel{is_moving(object) ? kind.moving : kind.still, id};
  }
  return labels;
}

/// One stage of one sequence.
class SweepSequence {
 public:
  SweepSequence(ExportJob& job, const ExportSplit& split, const StagePart& part, std::filesystem::path folder)
      : job_(job),
        folder_(std::move(folder)),
        camera_(job.dataset.meta(split.view(part.sequence, part.frames.begin))),
        first_(job.dataset.meta({split.contents->name, part.sequence, split.contents->lidars[0], part.frames.begin})),
        has_images_(split.has(Output::rgb) && camera_.view.lens.is_plain()),
        poses_(job.place_file(folder_ / "poses.txt")),
        times_(job.place_file(folder_ / "times.txt")) {
    job.for_each_meta(split, part, split.contents->lidars[0], [&](const Meta& meta) { cyclists_.learn_from(meta); });
  }

  ConvertedFrame convert(const ExportFrame& frame) {
    const auto sweep = std::make_shared<const ExportSweep>(job_, frame);
    job_.add_file(folder_ / fmt::format("velodyne/{:06}.bin", frame.number), bytes_of(sweep->points));
    if (has_images_)
      job_.add_file(folder_ / fmt::format("image_2/{:06}.png", frame.number),
                    ExportView(job_, frame, {}).rgb_as_png(job_.dataset));
    return {.ending = [this, sweep, number = frame.number] { add_in_order(*sweep, number); }};
  }

  void finish() {
    poses_.finish();
    times_.finish();
    job_.add_file(folder_ / "calib.txt",
                  fmt::format("{}Tr: {}\n", has_images_ ? kitti_projections(camera_.view.lens, 0.0) : "",
                              top_rows(camera_from_lidar())));
  }

 private:
  [[nodiscard]] dmat4 camera_from_lidar() const {
    return camera_from_world(camera_.view) * world_from_lidar(first_.view.world_from_camera);
  }

  void add_in_order(const ExportSweep& sweep, std::int64_t number) {
    std::map<int, std::uint32_t> of_mask;
    for (const auto& [mask, label] : labels_of_objects(sweep.meta, cyclists_)) {
      // The numbers start again after 65,535, by when the first objects are far behind.
      const auto instance = static_cast<std::uint32_t>(label.track ? (tracks_.of(*label.track) - 1) % 65535 + 1 : 0);
      of_mask[mask] = label.class_id | instance << 16U;
    }
    std::vector<std::uint32_t> labels(sweep.points.size());
    for (std::size_t point = 0; point < labels.size(); ++point) {
      if (!sweep.is_labelled(point)) continue;
      const StoredObject* object = sweep.object_of(point);
      labels[point] = object != nullptr ? of_mask[object->mask] : semantic_kitti_class(sweep.class_of(point)).still;
    }
    job_.add_file(folder_ / fmt::format("labels/{:06}.label", number), bytes_of(labels));
    // Readers turn the camera's poses back into the lidar's with `Tr`.
    poses_.add(top_rows(camera_from_world(camera_.view) * sweep.pose() * glm::inverse(camera_from_lidar())));
    times_.add(fmt::format("{:.6e}", sweep.meta.time_s - first_.time_s));
  }

  ExportJob& job_;
  std::filesystem::path folder_;
  Meta camera_;  ///< These two are of its first frame.
  Meta first_;
  bool has_images_;
  LineFile poses_;
  LineFile times_;
  Cyclists cyclists_;
  TrackNumbers tracks_;
};

void write_semantic_kitti(ExportJob& job) {
  require_lidar(job, "semantic-kitti");
  LineFile sources(job.place_file("sequences.csv"));
  sources.add("folder,split,stage,sequence,first_frame");
  int number = 0;
  for (const ExportSplit& split : job.splits) {
    for (std::size_t stage = 0; stage < split.stages.size(); ++stage) {
      for (const StagePart& part : split.stages[stage]) {
        const std::string name = fmt::format("{:02}", number++);
        SweepSequence sequence(job, split, part, "sequences/" + name);
        job.stream_frames(split, stage, {&part, 1}, std::span(split.cameras).first(1),
                          [&](const ExportFrame& frame) { return sequence.convert(frame); });
        sequence.finish();
        sources.add(fmt::format("{},{},{},{},{}", name, csv_field(split.contents->name), split.stage_folders[stage],
                                part.sequence, part.frames.begin));
      }
    }
  }
  sources.finish();
  add_stage_list(job);
}

}  // namespace

ExportFormat semantic_kitti_format() {
  return {.name = "semantic-kitti",
          .choose_splits = choose_named_splits,
          .write = write_semantic_kitti,
          .joins_repeats = false,
          .has_one_camera = true};
}

}  // namespace everstreet
