#include "app/snapshot/snapshot.hpp"

#include <fmt/format.h>

#include "app/snapshot/glb_file.hpp"
#include "capture/dataset/manifest.hpp"
#include "capture/files/whole_file.hpp"
#include "capture/stream/frame_stream.hpp"
#include "scene/art/light/daylight.hpp"
#include "scene/scenario/find_named.hpp"
#include "scene/scenario/scenario_catalogue.hpp"
#include "sim/map/map_world.hpp"
#include "sim/performers/crowd.hpp"

namespace everstreet {

SnapshotReport write_snapshot(const Scenario& scenario, ImportedModels imported, const SnapshotSettings& settings,
                              RunObserver& observer) {
  Sequence sequence = find_sequence(scenario, settings.split, settings.sequence);
  sequence.outputs = {Output::rgb};
  const Factors first = sequence.schedule->stage(0).factors;
  // In the order of a frame's views. Only their names matter.
  std::vector<Camera> sensors = first.cameras;
  for (const Lidar& lidar : first.lidars) sensors.push_back({lidar.name});
  const bool prefers_lidar = settings.is_all_round && settings.camera.empty() && !first.lidars.empty();
  const std::size_t sensor = prefers_lidar ? first.cameras.size() : find_named(sensors, settings.camera, "camera");
  const Catalogue catalogue = with_programmes(make_catalogue(std::move(imported)));
  check_traffic_fits(sequence, catalogue);

  FrameStream stream(catalogue, scenario.classes(), {.hardware = settings.hardware, .slots = 1});
  stream.get_ready_for(sequence);
  observer.note(describe(stream.info()));
  std::int64_t last = 0;
  const auto is_wanted = [&](const Moment& moment) {
    observer.check_for_stop();
    return (last = moment.frame) == settings.frame;
  };
  // Levels of detail follow from the focal lengths, which stay.
  DriveOptions options;
  options.direct = [sensor, is_all_round = settings.is_all_round](Moment& filmed) {
    View& view = filmed.scene.views[sensor];
    if (is_all_round) view.lens = shaped(view.lens, LensKind::equirectangular);
    if (is_all_round && view.scanner) view.scanner->range_m = 1e9;
  };
  stream.play(sequence, is_wanted, settings.frame + 1, options);
  const HeldFrame frame = stream.next();
  if (!frame) throw InputError(fmt::format("--frame: this sequence has frames 0 to {}", last));
  const Moment& moment = frame->moment;

  GlbFile file(moment.scene.design_seed, scenario.classes());
  SnapshotReport report;
  for (const DrawnObject& object : stream.read_drawn(sensor)) {
    std::string name = "ground";
    JsonObject extras = JsonObject().add("in_view", object.is_in_view);
    if (object.model) {
      const Model& model = model_shown(*object.model, moment.scene.chunks, catalogue.models());
      const std::string& class_name = scenario.classes()[model.class_id].name;
      name = fmt::format("{} {}", class_name, object.id + moment.id_offset);
      extras.add("id", object.id + moment.id_offset).add("class", class_name).add("style", model.style);
    }
    file.add_mesh(name, object.mesh, moment.scene.origin_m + dvec3(object.position_m), object.yaw_rad, extras);
    report = {report.objects + 1, report.triangles + object.mesh.triangle_count()};
  }
  const Daylight day = daylight(moment.scene.appearance.light, moment.scene.appearance.weather);
  View view = moment.scene.views[sensor];
  if (!view.scanner) view.lens = moment.factors.cameras[sensor].lens;
  file.add_camera(sensors[sensor].name, view);
  file.add_sun(day.sun_direction, day.sun_lux);
  JsonObject extras = JsonObject().add("frame", moment.frame).add("time_s", moment.time_s).add("sky_lux", day.sky_lux);
  if (!scenario.attributions().empty()) extras.add("attribution", credit_lines(scenario.attributions()));
  write_file(settings.out, file.bytes(extras));
  return report;
}

}  // namespace everstreet
