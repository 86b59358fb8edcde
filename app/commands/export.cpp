// `export`: rewrites a dataset in another format.
#include "capture/export/export.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/console.hpp"
#include "app/shared_options.hpp"
#include "core/error.hpp"

namespace everstreet {
namespace {

struct ExportArguments {
  std::string dataset;
  std::string out;
  std::string labels = "all";
  std::string classes = "classes";
  ExportSettings settings;
  Hardware hardware;
  bool json = false;
};

Option show_option(std::vector<Output>& shown) {
  const auto take = [&shown](const std::string& name) {
    const auto* found = std::ranges::find(output_names, name);
    if (found == output_names.end())
      throw InputError(fmt::format("expected one of {}, not '{}'", fmt::join(output_names, ", "), name));
    shown.push_back(static_cast<Output>(found - output_names.begin()));
  };
  return {"--show", "OUTPUT", "Video: what to show (default: rgb); repeat it for a grid", take, false, true};
}

ExitStatus run_export(const ExportArguments& arguments) {
  ExportSettings settings = arguments.settings;
  settings.dataset = arguments.dataset;
  settings.out = arguments.out;
  settings.labels = arguments.labels == "all"     ? Labels::all
                    : arguments.labels == "stage" ? Labels::stage
                                                  : Labels::seen;
  settings.by_style = arguments.classes == "styles";
  settings.threads = arguments.hardware.threads;
  Console console;
  const ExportReport report = export_dataset(settings, console);
  console.note(fmt::format("Wrote {} files to {}", report.files, arguments.out));
  if (arguments.json) {
    JsonObject json;
    json.add("format", settings.format).add("out", arguments.out);
    JsonObject filtered;
    for (const auto& [reason, count] : report.filtered) filtered.add(reason, count);
    json.add("frames", report.frames).add("views", report.views).add("files", report.files);
    print_json(json.add("filtered", filtered));
  }
  return ExitStatus::success;
}

}  // namespace

Command export_command() {
  const auto arguments = std::make_shared<ExportArguments>();
  ExportSettings& settings = arguments->settings;
  FilterChoices& filter = settings.objects;
  return {"export",
          "Rewrite a dataset in a format that other tools read",
          {text_option("DIR", "", arguments->dataset, "The dataset").required(),
           choice_option("--format", export_format_names(), settings.format, "What to write").required(),
           text_option("--out", "DIR2", arguments->out, "A new or empty folder").required(),
           choice_option("--labels", {"all", "stage", "seen"}, arguments->labels,
                         "Keep every label (default), the stage's `labelled`, or all labelled so far"),
           choice_option("--classes", {"classes", "styles"}, arguments->classes,
                         "A category for each class (default), or for each class/style"),
           text_option("--camera", "NAME", settings.camera, "Export only this camera (default: all)"),
           list_option("--split", "NAME", settings.splits, "Export only this split; repeatable"),
           text_option("--train-split", "NAME", settings.train_split, "The split to train on (default: train)"),
           text_option("--test-split", "NAME", settings.test_split, "The split to test or validate on (default: test)"),
           integer_option("--patch-size-px", settings.patch_size_px, 4, 1024, "Patches: their side (default: 64)"),
           integer_option("--min-size-px", filter.min_size_px, 1, 8192,
                          "The least longer side of an object's box (default: 1; patches: 32)"),
           real_option("--min-visible", "SHARE", filter.min_visible, 0, 1,
                       "The least unhidden share of an object (default: 0; patches: 0.7)"),
           real_option("--min-transmittance", "SHARE", filter.min_transmittance, 0, 1,
                       "The least share of an object that survives fog (default: 0.05; patches: 0.2; yolo, video: 0)"),
           show_option(settings.shown), threads_option(arguments->hardware), json_option(arguments->json)},
          [arguments] { return run_export(*arguments); }};
}

}  // namespace everstreet
