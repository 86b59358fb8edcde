// `generate`: writes a dataset.
#include "capture/dataset/generate.hpp"

#include <fmt/core.h>

#include "app/console.hpp"
#include "app/shared_options.hpp"
#include "core/error.hpp"

namespace everstreet {
namespace {

struct GenerateArguments {
  std::string scenario;
  ScenarioEdits edits;
  std::string out;
  Shard shard;
  Hardware hardware;
  bool json = false;
};

Option shard_option(Shard& shard) {
  return {"--shard", "I/N", "Write share I of N, counting from 0", [&shard](const std::string& text) {
            const std::size_t slash = text.find('/');
            if (slash == std::string::npos) throw InputError(fmt::format("expected I/N, as in 0/4, not '{}'", text));
            shard.count = parse_integer(text.substr(slash + 1), 1, 1'000'000);
            shard.index = parse_integer(text.substr(0, slash), 0, shard.count - 1);
          }};
}

ExitStatus run_generate(const GenerateArguments& arguments) {
  const auto scenario = load_scenario(arguments.scenario, arguments.edits);
  Console console;
  const RunReport report = generate_dataset(*scenario, {arguments.out, arguments.shard, arguments.hardware}, console);

  std::string summary =
      fmt::format("Wrote {} frames to {} in {:.1f} s", report.frames_written, arguments.out, report.seconds);
  if (report.frames_per_s() > 0.0) summary += fmt::format(" ({:.1f} frames/s after the first)", report.frames_per_s());
  if (report.frames_kept > 0) summary += fmt::format("; {} were there already", report.frames_kept);
  console.note(summary);
  if (arguments.json) print_json(report.json().add("out", arguments.out));
  return ExitStatus::success;
}

}  // namespace

Command generate_command() {
  const auto arguments = std::make_shared<GenerateArguments>();
  return {"generate",
          "Write a dataset, or continue one",
          {scenario_option(arguments->scenario).required(),
           text_option("--out", "DIR", arguments->out, "The dataset's folder").required(),
           stage_frames_option(arguments->edits), shard_option(arguments->shard), seed_option(arguments->edits),
           set_option(arguments->edits), backend_option(arguments->hardware), device_option(arguments->hardware),
           threads_option(arguments->hardware), json_option(arguments->json)},
          [arguments] { return run_generate(*arguments); }};
}

}  // namespace everstreet
