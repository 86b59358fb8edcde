// The format `cityscapes`: images, fine labels, stereo and calibration, with a stage as each city.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/matrix.hpp>

#include "capture/export/export_view.hpp"
#include "capture/export/outlines.hpp"
#include "capture/export/stereo_pair.hpp"
#include "capture/files/json_text.hpp"

namespace everstreet {
namespace {

struct CityscapesLabel {
  std::string_view name;
  std::uint8_t id;
  std::uint8_t train_id;

  [[nodiscard]] bool has_instances() const { return id >= 24; }
};

/// What has no match is the first, which is not scored.
constexpr std::array<CityscapesLabel, 26> cityscapes_labels{
    {{"static", 4, 255},       {"unlabeled", 0, 255},   {"road", 7, 0},          {"sidewalk", 8, 1},
     {"building", 11, 2},      {"wall", 12, 3},         {"fence", 13, 4},        {"pole", 17, 5},
     {"traffic light", 19, 6}, {"traffic sign", 20, 7}, {"vegetation", 21, 8},   {"terrain", 22, 9},
     {"sky", 23, 10},          {"person", 24, 11},      {"rider", 25, 12},       {"car", 26, 13},
     {"truck", 27, 14},        {"bus", 28, 15},         {"trailer", 30, 255},    {"train", 31, 16},
     {"motorcycle", 32, 17},   {"bicycle", 33, 18},     {"guard rail", 14, 255}, {"bridge", 15, 255},
     {"tunnel", 16, 255},      {"dynamic", 5, 255}}};

/// By our class id.
using CityscapesTable = std::array<CityscapesLabel, 256>;

CityscapesTable cityscapes_table(const std::vector<ClassInfo>& classes) {
  CityscapesTable table{};
  table.fill(cityscapes_labels[0]);
  for (const ClassInfo& info : classes) {
    const std::string_view name =
        info.id < ClassId::first_user ? builtin_class(info.id).exported.cityscapes : info.name;
    const auto* found = std::ranges::find(cityscapes_labels, name, &CityscapesLabel::name);
    if (found != cityscapes_labels.end()) table[static_cast<std::size_t>(info.id)] = *found;
  }
  return table;
}

/// An object is 1000 id + k. One that is filtered, or past the thousandth, keeps the bare id, as a crowd does.
Image<std::uint16_t> cityscapes_instances(const ExportView& view, const CityscapesTable& table,
                                          std::vector<FilteredObject>& filtered) {
  std::vector<std::uint16_t> value_of_mask(65536);
  std::array<int, 256> counts{};
  for (const StoredObject& object : view.meta.objects) {
    const CityscapesLabel& label = table[static_cast<std::size_t>(object.class_id)];
    if (label.has_instances() && !view.list_if_filtered(object, filtered) && counts[label.id] < 1000)
      value_of_mask[object.mask] = 1000 * label.id + counts[label.id]++;
  }
  std::vector<std::uint16_t> values(view.instance.samples.size());
  for (std::size_t pixel = 0; pixel < values.size(); ++pixel) {
    const std::uint16_t own = value_of_mask[view.instance.samples[pixel]];
    values[pixel] = own != 0 ? own : table[view.semantic.samples[pixel]].id;
  }
  return {view.instance.width, view.instance.height, 1, std::move(values)};
}

bool is_cityscapes_object(std::uint16_t value) { return value >= 1000; }

/// Cityscapes' tools number a class's objects in the order of their polygons.
void number_as_painted(Image<std::uint16_t>& instances, const std::vector<TracedOutline>& outlines) {
  std::vector<std::uint16_t> renumbered(65536);
  std::array<int, 256> counts{};
  for (const TracedOutline& outline : outlines) {
    const int id = outline.value / 1000;
    renumbered[outline.value] = is_cityscapes_object(outline.value) ? 1000 * id + counts[id]++ : outline.value;
  }
  for (std::uint16_t& value : instances.samples) value = renumbered[value];
}

std::string cityscapes_polygons(const Image<std::uint16_t>& instances, const std::vector<TracedOutline>& outlines) {
  std::string objects;
  for (const TracedOutline& outline : outlines) {
    const bool is_object = is_cityscapes_object(outline.value);
    const CityscapesLabel& label =
        *std::ranges::find(cityscapes_labels, is_object ? outline.value / 1000 : outline.value, &CityscapesLabel::id);
    objects += fmt::format("{}\n{{\"label\": \"{}{}\", \"polygon\": [", objects.empty() ? "" : ",", label.name,
                           label.has_instances() && !is_object ? "group" : "");
    for (const ivec2 corner : outline.corners) objects += fmt::format("[{},{}],", corner.x, corner.y);
    objects.back() = ']';
    objects += '}';
  }
  return fmt::format("{{\"imgHeight\": {}, \"imgWidth\": {}, \"objects\": [{}]}}\n", instances.height, instances.width,
                     objects);
}

/// Its angles turn right-handed about the vehicle's axes, so a camera that looks down has a positive pitch.
std::string cityscapes_camera(const Meta& meta, double baseline_m) {
  const dmat4 pose = glm::inverse(world_from_rear_axle(meta.ego)) * meta.view.world_from_camera;
  const Lens& lens = meta.view.lens;
  JsonObject extrinsic;
  extrinsic.add("baseline", baseline_m).add("x", pose[3].x).add("y", pose[3].y).add("z", pose[3].z);
  extrinsic.add("yaw", std::atan2(pose[2].y, pose[2].x)).add("roll", std::atan2(-pose[0].z, -pose[1].z));
  extrinsic.add("pitch", std::atan2(-pose[2].z, std::hypot(pose[2].x, pose[2].y)));
  const JsonObject intrinsic = JsonObject().add("fx", lens.fx).add("fy", lens.fy).add("u0", lens.cx).add("v0", lens.cy);
  return JsonObject().add("extrinsic", extrinsic).add("intrinsic", intrinsic).text() + "\n";
}

/// 256 times the disparity, plus 1. It is 0 where there is no depth, or the value does not fit.
std::string cityscapes_disparity(const ExportView& view, double baseline_m) {
  const auto scale = static_cast<float>(256.0 * view.meta.view.lens.fx * baseline_m);
  const auto image = converted<std::uint16_t>(view.depth_m, [&](float depth_m) {
    const float stored = depth_m > 0.0f ? std::round(scale / depth_m) + 1.0f : 0.0f;
    return static_cast<std::uint16_t>(stored <= 65535.0f ? stored : 0.0f);
  });
  return encode_png(image.width, image.height, image.samples);
}

void write_cityscapes(ExportJob& job) {
  const CityscapesTable table = cityscapes_table(job.dataset.classes());
  for (const ExportSplit& split : job.splits) {
    job.for_each_frame(split, [&](const ExportFrame& frame) {
      const ExportView view(job, frame, {Output::semantic});
      const std::string city = frame.camera->tagged(split.stage_folders[frame.stage], '-');
      const auto add = [&](const std::string& type, std::string_view kind, const std::string& bytes) {
        const std::string name =
            fmt::format("{}_{:06}_{:06}_{}{}", city, frame.view.sequence, frame.view.frame, type, kind);
        job.add_file(type / split.folder / city / name, bytes);
      };
      const Image<std::uint8_t>& ours = view.semantic;
      const auto ids = converted<std::uint8_t>(ours, [&](std::uint8_t id) { return table[id].id; });
      const auto train_ids = converted<std::uint8_t>(ours, [&](std::uint8_t id) { return table[id].train_id; });
      ConvertedFrame result;
      Image<std::uint16_t> instances = cityscapes_instances(view, table, result.filtered);
      const std::vector<TracedOutline> outlines = trace_outlines(instances, is_cityscapes_object);
      number_as_painted(instances, outlines);
      add("leftImg8bit", ".png", view.rgb_as_png(job.dataset));
      add("gtFine", "_labelIds.png", encode_png(ours.width, ours.height, ids.samples));
      add("gtFine", "_labelTrainIds.png", encode_png(ours.width, ours.height, train_ids.samples));
      add("gtFine", "_instanceIds.png", encode_png(ours.width, ours.height, instances.samples));
      add("gtFine", "_polygons.json", cityscapes_polygons(instances, outlines));

      const std::optional<RightCamera> right = find_right_camera(job.dataset, frame.view, view.meta.view);
      if (view.meta.view.lens.is_plain())
        add("camera", ".json", cityscapes_camera(view.meta, right ? right->baseline_m : 0.0));
      if (!right) return result;
      add("rightImg8bit", ".png", ExportView(job, frame.seen_by(right->name), {}).rgb_as_png(job.dataset));
      if (split.has(Output::depth))
        add("disparity", ".png", cityscapes_disparity(ExportView(job, frame, {Output::depth}), right->baseline_m));
      return result;
    });
  }
  add_stage_list(job);
}

}  // namespace

ExportFormat cityscapes_format() {
  return {.name = "cityscapes",
          .needs = {Output::rgb, Output::semantic, Output::instance},
          .choose_splits = choose_splits_with_val,
          .write = write_cityscapes,
          .options = {"--split", "--test-split"},
          .fate_of_filtered = "marked as groups"};
}

}  // namespace everstreet
