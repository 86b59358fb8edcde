// `preview`: draws a contact sheet.
#include <fmt/core.h>

#include "app/console.hpp"
#include "app/output_files.hpp"
#include "app/shared_options.hpp"
#include "app/sheets/contact_sheet.hpp"
#include "capture/files/whole_file.hpp"
#include "core/error.hpp"

namespace everstreet {
namespace {

struct PreviewArguments {
  std::string scenario;
  ScenarioEdits edits;
  std::string out;
  SheetSettings sheet;
  bool json = false;
};

ExitStatus run_preview(const PreviewArguments& arguments) {
  const std::filesystem::path file = arguments.out;
  if ((file.extension() != ".png" && file.extension() != ".PNG") || std::filesystem::is_directory(file)) {
    throw InputError(fmt::format("--out: expected the name of a .png file, not '{}'", arguments.out));
  }
  check_output_folder(file.parent_path());
  const auto scenario = load_scenario(arguments.scenario, arguments.edits);
  ImportedModels imported = import_models(scenario->models());
  check_output_files({{"--out", arguments.out}}, arguments.scenario, *scenario, imported);
  Console console;
  const ContactSheet sheet = draw_contact_sheet(*scenario, std::move(imported), arguments.sheet, console);
  sheet.image.save(file);
  console.note("Wrote " + arguments.out);
  if (arguments.json) {
    print_json(JsonObject().add("out", arguments.out).add("stages", sheet.stages).add("frames", sheet.frames));
  }
  return ExitStatus::success;
}

}  // namespace

Command preview_command() {
  const auto arguments = std::make_shared<PreviewArguments>();
  SheetSettings& sheet = arguments->sheet;
  return {
      "preview",
      "Draw a contact sheet: a row for each stage, a column for each output",
      {scenario_option(arguments->scenario).required(),
       text_option("--out", "FILE.png", arguments->out, "The picture to write").required(),
       text_option("--split", "NAME", sheet.split, "Which split to show (default: the first)"),
       text_option("--camera", "NAME", sheet.camera, "Which camera to show (default: the first)"),
       integer_option("--rows", sheet.rows, 1, SheetSettings::most_rows,
                      "Show the first N stages as played (default: one pass through the order)"),
       integer_option("--width", sheet.cell_width_px, 16, 4096, "The widest that one picture may be (default: 480)"),
       stage_frames_option(arguments->edits), seed_option(arguments->edits), set_option(arguments->edits),
       backend_option(sheet.hardware), device_option(sheet.hardware), threads_option(sheet.hardware),
       json_option(arguments->json)},
      [arguments] { return run_preview(*arguments); }};
}

}  // namespace everstreet
