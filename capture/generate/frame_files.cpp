#include "capture/generate/frame_files.hpp"

#include <fmt/core.h>

#include "capture/dataset/layout.hpp"
#include "capture/files/json_text.hpp"
#include "capture/generate/object_state.hpp"
#include "capture/image/jpeg.hpp"
#include "capture/image/npy.hpp"
#include "capture/image/png.hpp"
#include "scene/art/light/fog.hpp"
#include "scene/scenario/scenario.hpp"

namespace everstreet {
namespace {

template <class Sample>
std::string encode_image(Output output, const BorrowedImage<Sample>& image, Encoding encoding) {
  if constexpr (std::is_floating_point_v<Sample>) {
    return encode_npy(image.width, image.height, image.samples);
  } else {
    if constexpr (sizeof(Sample) == 1) {
      if (output == Output::rgb && encoding.jpeg_rgb) return encode_jpeg(image.width, image.height, image.samples);
    }
    return encode_png(image.width, image.height, image.samples);
  }
}

void add_keypoints(JsonObject& json, const std::vector<Keypoint>& keypoints) {
  std::vector<vec3> in_image;
  std::vector<dvec3> in_world_m;
  for (const Keypoint& point : keypoints) {
    in_image.emplace_back(point.pixel, static_cast<float>(point.visibility));
    in_world_m.push_back(glm::round(point.position_m * 1e4) / 1e4);
  }
  json.add("keypoints", in_image).add("keypoints_m", in_world_m);
}

/// Describes one camera's view of a frame.
struct MetaWriter {
  const Moment& moment;
  const View& view;
  const Catalogue& catalogue;
  const ClassTable& classes;

  [[nodiscard]] JsonObject object_json(const SeenObject& object) const {
    const Model& model = model_shown(object.model, moment.scene.chunks, catalogue.models());
    const double distance_m = glm::distance(object.center_m, dvec3(view.world_from_camera[3]));
    JsonObject json;
    json.add("id", object.id).add("mask", object.mask).add("class", classes[model.class_id].name);
    json.add("style", model.style).add("design", fmt::format("{:016x}", model.design));
    json.add(view.scanner ? "points" : "pixels", object.pixels);
    if (const std::string_view state = state_of(object, model); !state.empty()) json.add("state", state);
    if (moment.actors.contains(object.id)) json.add("actor", moment.actors.at(object.id));
    if (moment.hazards.contains(object.id)) json.add("hazard", moment.hazards.at(object.id));
    if (object.pixels > 0 && !view.scanner) json.add("box", object.box);
    json.add("center_m", object.center_m).add("size_m", object.size_m).add("yaw_rad", object.yaw_rad);
    json.add("pitch_rad", object.pitch_rad).add("roll_rad", object.roll_rad);
    json.add("body_center_m", object.body_center_m).add("body_size_m", object.body_size_m);
    json.add("velocity_mps", object.velocity_mps);
    json.add("transmittance", static_cast<float>(fog_transmittance(moment.factors.appearance.weather, distance_m)));
    if (object.has_occlusion) {
      json.add("visible_fraction", object.visible_fraction).add("truncated", object.truncated);
      json.add("full_box", object.full_box);
    }
    if (!object.keypoints.empty()) add_keypoints(json, object.keypoints);
    return json;
  }

  [[nodiscard]] std::vector<JsonObject> events_json() const {
    std::vector<JsonObject> events;
    for (const ActorEvent& event : moment.events) {
      events.emplace_back()
          .add("time_s", event.time_s)
          .add("actor", event.actor)
          .add("instruction", event.instruction)
          .add("event", event.event);
    }
    return events;
  }

  [[nodiscard]] std::vector<JsonObject> list_json(const std::vector<SeenObject>& objects) const {
    std::vector<JsonObject> list;
    list.reserve(objects.size());
    for (const SeenObject& object : objects) list.push_back(object_json(object));
    return list;
  }

  /// What every sensor of the frame has alike.
  [[nodiscard]] JsonObject moment_json() const {
    JsonObject ego;
    ego.add("id", moment.ego.id).add("world_from_ego", moment.ego.world_from_ego);
    ego.add("velocity_mps", moment.ego.velocity_mps).add("accel_mps2", moment.ego.accel_mps2);
    ego.add("steer_rad", moment.ego.steer_rad).add("lane_offset_m", moment.ego.lane_offset_m);
    ego.add("collisions", moment.ego.collisions);

    JsonObject json;
    json.add("frame", moment.frame).add("time_s", moment.time_s);
    json.add("stage", moment.stage).add("stage_name", moment.stage_name).add("cycle", moment.cycle);
    json.add("transition", moment.transition).add("cut", moment.is_cut).add("events", events_json());
    json.add("factors", RawJson{factors_json(moment.factors, classes)}).add("ego", ego);
    return json;
  }

  [[nodiscard]] std::string text(const SweepCapture& sweep, const JsonObject& checksums) const {
    const Scanner& scanner = *view.scanner;
    JsonObject lidar;
    lidar.add("beams", scanner.beams).add("vertical_fov_deg", std::array{scanner.lowest_deg, scanner.highest_deg});
    lidar.add("steps", scanner.steps).add("range_m", scanner.range_m).add("noise_m", scanner.noise_m);
    lidar.add("spin_hz", scanner.spin_hz);
    JsonObject json = moment_json();
    json.add("lidar", lidar).add("world_from_lidar", world_from_lidar(view.world_from_camera));
    return json.add("crc32", checksums).add("objects", list_json(sweep.objects)).text() + "\n";
  }

  [[nodiscard]] std::string text(const ViewCapture& capture, bool has_occlusion, const JsonObject& checksums) const {
    const Lens& lens = view.lens;
    const std::array<dvec3, 3> intrinsics{{{lens.fx, 0, lens.cx}, {0, lens.fy, lens.cy}, {0, 0, 1}}};
    JsonObject json = moment_json();
    json.add("lens", lens_names.at(static_cast<std::size_t>(lens.kind))).add("K", intrinsics);
    json.add("distortion", distortion_of(lens));
    if (lens.kind == LensKind::fisheye)
      json.add("circle_deg", std::round(lens.reach_rad / math::radians(0.5) * 1e9) / 1e9);
    json.add("world_from_camera", view.world_from_camera).add("crc32", checksums);
    if (view.bonnet_from_camera) json.add("bonnet", true);
    json.add("objects", list_json(capture.objects));
    if (has_occlusion) json.add("hidden_objects", list_json(capture.hidden_objects));
    return json.text() + "\n";
  }
};

}  // namespace

std::string meta_json(const Frame& frame, std::size_t view, const Sequence& sequence, const Catalogue& catalogue,
                      const ClassTable& classes, const JsonObject& checksums) {
  const MetaWriter meta{frame.moment, frame.moment.scene.views.at(view), catalogue, classes};
  if (view >= frame.views.size()) return meta.text(frame.sweeps.at(view - frame.views.size()), checksums);
  return meta.text(frame.views[view], sequence.outputs.contains(Output::occlusion), checksums);
}

std::vector<DatasetFile> encode_frame(const Frame& frame, const Sequence& sequence, const Catalogue& catalogue,
                                      const ClassTable& classes) {
  const Moment& moment = frame.moment;
  const auto address = [&](std::size_t view) {
    const std::size_t cameras = frame.views.size();
    return ViewAddress{
        sequence.split, sequence.index,
        view < cameras ? moment.factors.cameras.at(view).name : moment.factors.lidars.at(view - cameras).name,
        moment.frame};
  };
  std::vector<DatasetFile> files;
  std::vector<JsonObject> checksums(frame.views.size() + frame.sweeps.size());
  for (std::size_t view = 0; view < frame.views.size(); ++view) {
    const ViewCapture& capture = frame.views[view];
    const auto add = [&](Output output, const auto& image) {
      if (image.empty() || !sequence.outputs.contains(asked_for_as(output))) return;
      files.push_back(
          {image_path(address(view), output, sequence.encoding), encode_image(output, image, sequence.encoding)});
      checksums[view].add(name_of(output), crc32_of(files.back().bytes));
    };
    for_each_image(add, capture);
    add(Output::depth, capture.depth);
    add(Output::far_depth, capture.far_depth);
  }
  for (std::size_t view = frame.views.size(); view < checksums.size(); ++view) {
    for (std::size_t file = 0;
         const std::span<const std::byte> bytes : frame.sweeps[view - frame.views.size()].bytes()) {
      files.push_back({sweep_path(address(view), file), {reinterpret_cast<const char*>(bytes.data()), bytes.size()}});
      checksums[view].add(sweep_files.at(file++)[0], crc32_of(files.back().bytes));
    }
  }
  for (std::size_t view = 0; view < checksums.size(); ++view) {
    files.push_back({meta_path(address(view)), meta_json(frame, view, sequence, catalogue, classes, checksums[view])});
  }
  return files;
}

}  // namespace everstreet
