// `snapshot`: writes what one frame draws as a glTF scene.
#include "app/snapshot/snapshot.hpp"

#include <fmt/format.h>

#include "app/console.hpp"
#include "app/output_files.hpp"
#include "app/shared_options.hpp"

namespace everstreet {
namespace {

struct SnapshotArguments {
  std::string scenario;
  ScenarioEdits edits;
  std::string out;
  SnapshotSettings settings;
  bool json = false;
};

ExitStatus run_snapshot(SnapshotArguments arguments) {
  arguments.settings.out = arguments.out;
  if (arguments.settings.out.extension() != ".glb") throw InputError("--out: expected the name of a .glb file");
  const auto scenario = load_scenario(arguments.scenario, arguments.edits);
  ImportedModels imported = import_models(scenario->models());
  check_output_files({{"--out", arguments.out}}, arguments.scenario, *scenario, imported);
  Console console;
  const SnapshotReport report = write_snapshot(*scenario, std::move(imported), arguments.settings, console);
  console.note(fmt::format("Wrote {} objects of {} triangles to {}", report.objects, report.triangles, arguments.out));
  if (arguments.json)
    print_json(
        JsonObject().add("objects", report.objects).add("triangles", report.triangles).add("out", arguments.out));
  return ExitStatus::success;
}

}  // namespace

Command snapshot_command() {
  const auto arguments = std::make_shared<SnapshotArguments>();
  SnapshotSettings& settings = arguments->settings;
  return {"snapshot",
          "Write what one frame draws as a glTF scene",
          {scenario_option(arguments->scenario).required(),
           text_option("--out", "F.glb", arguments->out, "The file").required(),
           integer_option("--frame", settings.frame, 0, 1'000'000'000'000, "Which frame (0)"),
           text_option("--split", "NAME", settings.split, "Of which split (the first)"),
           integer_option("--sequence", settings.sequence, 0, 1'000'000'000, "Of which sequence (0)"),
           text_option("--camera", "NAME", settings.camera,
                       "For which camera or lidar (the first; with --all-round, the first lidar)"),
           flag("--all-round", settings.is_all_round, "Everything round the camera, and not only what it looks at"),
           stage_frames_option(arguments->edits), seed_option(arguments->edits), set_option(arguments->edits),
           backend_option(settings.hardware), device_option(settings.hardware), threads_option(settings.hardware),
           json_option(arguments->json)},
          [arguments] { return run_snapshot(*arguments); }};
}

}  // namespace everstreet
