// `bench`: scaling benchmarks.
#include "app/bench/bench.hpp"

#include <fmt/format.h>

#include <ranges>

#include "app/output_files.hpp"
#include "app/shared_options.hpp"
#include "core/error.hpp"

namespace everstreet {
namespace {

Option counts_option(std::string name, std::vector<int>& target, int most, std::string help) {
  return {std::move(name), "N,N...", std::move(help), [&target, most](const std::string& text) {
            for (const auto part : std::views::split(text, ',')) {
              target.push_back(static_cast<int>(parse_integer(std::string(part.begin(), part.end()), 1, most)));
            }
          }};
}

ExitStatus bench(const BenchArguments& arguments) {
  const bool is_traffic = arguments.kind == "traffic";
  const bool is_host = arguments.kind == "host";
  const bool draws = arguments.kind == "render" || arguments.kind == "capture";
  if (!is_traffic && !is_host && !draws) {
    throw InputError(fmt::format("'{}' is not a benchmark; choose traffic, render, capture or host", arguments.kind));
  }
  for (const auto& [name, is_given, applies] : {std::tuple("--steps", arguments.steps.has_value(), is_traffic),
                                                {"--agents", !arguments.agents.empty(), !is_host},
                                                {"--widths", !arguments.widths.empty(), draws},
                                                {"--cameras", !arguments.cameras.empty(), draws},
                                                {"--batches", !arguments.batches.empty(), draws},
                                                {"--qualities", !arguments.qualities.empty(), draws},
                                                {"--outputs", !arguments.outputs.empty(), draws},
                                                {"--frames", arguments.frames.has_value(), !is_traffic},
                                                {"--repeats", arguments.repeats.has_value(), !is_traffic},
                                                {"--sweep", arguments.sweeps, draws},
                                                {"--folder", !arguments.folder.empty(), arguments.kind == "capture"}}) {
    if (is_given && !applies) throw InputError(fmt::format("{} does not apply to bench {}", name, arguments.kind));
  }
  if (!arguments.csv.empty() && !arguments.scenario.empty()) {
    const std::shared_ptr<const Scenario> scenario = load_scenario(arguments.scenario, arguments.edits);
    check_output_files({{"--csv", arguments.csv}}, arguments.scenario, *scenario, import_models(scenario->models()));
  }
  if (is_traffic) run_traffic_bench(arguments);
  if (is_host) run_host_bench(arguments);
  if (draws) run_frame_bench(arguments);
  return ExitStatus::success;
}

}  // namespace

Command bench_command() {
  auto arguments = std::make_shared<BenchArguments>();
  const auto take_qualities = [own = arguments.get()](const std::string& text) {
    for (const auto part : std::views::split(text, ',')) own->qualities.emplace_back(part.begin(), part.end());
  };
  return {
      "bench",
      "Time the traffic, the rendering, the capture to disk, or the host's share",
      {text_option("KIND", "", arguments->kind, "traffic, render, capture or host").required(),
       scenario_option(arguments->scenario),
       counts_option("--agents", arguments->agents, 10'000'000,
                     "Counts of vehicles; frames are then of a city that holds them at one density"),
       counts_option("--threads", arguments->threads, 1024, "Thread counts"),
       integer_option("--steps", arguments->steps, 1, 1'000'000, "traffic: how many steps are timed (100)"),
       counts_option("--widths", arguments->widths, 8192, "Widths of 16:9 pictures"),
       counts_option("--cameras", arguments->cameras, 64, "Counts of cameras, all round"),
       counts_option("--batches", arguments->batches, 16, "The most views to draw in one dispatch"),
       {"--qualities", "Q,Q...", "Of fast, standard and high", take_qualities},
       list_option("--outputs", "A,B...", arguments->outputs, "One set of outputs; repeatable"),
       flag("--sweep", arguments->sweeps, "Vary one of those at a time, over its usual values unless they are given"),
       integer_option("--frames", arguments->frames, 1, 1'000'000, "How many frames are timed (20; 200 for host)"),
       integer_option("--repeats", arguments->repeats, 1, 1000, "How often, for the median (3)"),
       text_option("--folder", "DIR", arguments->folder, "capture: where it writes for a while (the temporary folder)"),
       text_option("--csv", "F.csv", arguments->csv, "Write the results"),
       seed_option(arguments->edits),
       set_option(arguments->edits),
       backend_option(arguments->hardware),
       device_option(arguments->hardware),
       json_option(arguments->json)},
      [arguments] { return bench(*arguments); }};
}

}  // namespace everstreet
