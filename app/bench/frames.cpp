// `bench render` and `bench capture`: frames a second against size, quality, outputs, cameras, agents and threads.
#include <fmt/format.h>

#include <cmath>

#include "app/bench/bench.hpp"
#include "app/bench/frame_bench.hpp"
#include "app/bench/in_fork.hpp"
#include "app/shared_options.hpp"
#include "capture/files/line_file.hpp"
#include "core/machine.hpp"
#include "core/parallel.hpp"

namespace everstreet {
namespace {

/// What is left empty is the scenario's.
struct FrameCase {
  std::string varies;
  std::optional<int> width;
  std::optional<int> cameras;
  std::optional<int> batch;
  std::optional<int> agents;
  std::optional<int> threads;
  std::optional<std::string> quality;
  std::optional<std::string> outputs;
};

/// Every combination; or for a sweep, the scenario as it is and then each value by itself.
std::vector<FrameCase> frame_cases(const BenchArguments& arguments) {
  std::vector<FrameCase> cases(1);
  const auto vary = [&]<class Value>(const char* name, std::optional<Value> FrameCase::*member,
                                     const std::vector<Value>& given, const std::vector<Value>& usual) {
    if (given.empty() && !arguments.sweeps) return;
    for (const FrameCase& one : arguments.sweeps ? std::vector<FrameCase>{{name}} : std::exchange(cases, {})) {
      for (const Value& value : given.empty() ? usual : given) {
        cases.emplace_back(one).*member = value;
      }
    }
  };
  std::vector<int> threads;
  for (int count = available_cores(); count > 0; count /= 2) threads.insert(threads.begin(), count);
  vary("width", &FrameCase::width, arguments.widths, {240, 480, 960, 1920});
  vary("quality", &FrameCase::quality, arguments.qualities, {"fast", "standard", "high"});
  vary("outputs", &FrameCase::outputs, arguments.outputs,
       {"semantic,instance,depth", "rgb", "rgb,semantic,instance,depth",
        "rgb,semantic,instance,depth,normal,flow,albedo,occlusion,keypoints"});
  vary("cameras", &FrameCase::cameras, arguments.cameras, {1, 2, 6});
  if (!arguments.batches.empty()) vary("batch", &FrameCase::batch, arguments.batches, {});
  vary("agents", &FrameCase::agents, arguments.agents, {1'000, 10'000, 100'000});
  vary("threads", &FrameCase::threads, arguments.threads, threads);
  return cases;
}

std::shared_ptr<const Scenario> scenario_of(const FrameCase& one, const BenchArguments& arguments) {
  ScenarioEdits edits = arguments.edits;
  std::vector<std::string>& set = edits.assignments;
  if (one.quality) set.push_back("quality=" + *one.quality);
  if (one.outputs) set.push_back("outputs=[" + *one.outputs + "]");
  if (one.width || one.cameras) {
    const int width = one.width.value_or(960);
    std::vector<std::string> cameras(one.cameras.value_or(1));
    for (int index = 0; index < std::ssize(cameras); ++index) {
      cameras[index] = fmt::format("{{name: c{}, width: {}, height: {}, rotation_deg: [{}, 0, 0]}}", index, width,
                                   width * 9 / 16, std::remainder(360.0 * index / cameras.size(), 360.0));
    }
    set.push_back(fmt::format("cameras=[{}]", fmt::join(cameras, ", ")));
  }
  if (!one.agents) return load_scenario(arguments.scenario.empty() ? "busy-street" : arguments.scenario, edits);
  // Blocks of 200 m, with 0.8 km of lane each.
  const int blocks = std::max(2, static_cast<int>(std::lround(std::sqrt(*one.agents / 12.0))));
  set.push_back(
      fmt::format("world={{kind: city, blocks: [{0}, {0}], block_m: 200, lanes: 1, irregularity: 0, "
                  "signal_share: 1, walkways: false}}",
                  blocks));
  set.push_back(fmt::format("traffic={{vehicles: {}, pedestrians: 0, warmup_s: 2}}", *one.agents));
  return load_scenario("city", edits);
}

/// One result as JSON, as CSV, and for people.
class FrameRow {
 public:
  template <class Value>
  void add(const char* name, const Value& value) {
    json.add(name, value);
    names.emplace_back(name);
    fields.push_back(csv_field(fmt::format("{}", value)));
  }

  void add_rate(const char* name, std::optional<double> rate, const char* meaning) {
    json.add(name, rate.value_or(NAN));
    names.emplace_back(name);
    fields.push_back(rate ? fmt::format("{:.3f}", *rate) : "");
    if (rate) rates.push_back(fmt::format("{:.2f} {}", *rate, meaning));
  }

  JsonObject json;
  std::vector<std::string> names;
  std::vector<std::string> fields;
  std::vector<std::string> rates;
};

/// Its JSON, the CSV's head and row, and its text.
std::vector<std::string> measure(const FrameCase& one, const BenchArguments& arguments) {
  const auto scenario = scenario_of(one, arguments);
  FrameBenchPlan plan{arguments.hardware};
  plan.hardware.threads = one.threads.value_or(available_cores());
  plan.hardware.batch = one.batch.value_or(0);
  plan.frames = arguments.frames.value_or(plan.frames);
  plan.repeats = arguments.repeats.value_or(plan.repeats);
  if (arguments.kind == "capture")
    plan.folder =
        arguments.folder.empty() ? std::filesystem::temp_directory_path() : std::filesystem::path(arguments.folder);
  const FrameBenchResult result = bench_frames(*scenario, plan);

  const Sequence sequence = scenario->sequence(scenario->splits().front().name, 0);
  const std::vector<Camera> cameras = sequence.schedule->stage(0).factors.cameras;
  const char* quality = std::array{"fast", "standard", "high"}.at(static_cast<std::size_t>(sequence.quality));
  std::vector<std::string_view> outputs;
  for (const Output output : sequence.outputs) outputs.push_back(name_of(output));
  JsonObject passes;
  std::vector<std::string> pass_texts;
  double drawing_ms = 0.0;
  for (const auto& [name, seconds] : result.passes) {
    passes.add(name, 1e3 * seconds);
    pass_texts.push_back(fmt::format("{} {:.1f}", name, 1e3 * seconds));
    drawing_ms += name == "simulation" ? 0.0 : 1e3 * seconds;
  }

  FrameRow row;
  row.add("cpu", processor_name());
  row.add("backend", result.stream.backend);
  row.add("device", result.stream.device);
  row.add("renderer", result.stream.renderer);
  row.add("interop", result.stream.interop);
  row.add("varies", one.varies);
  row.add("width", cameras[0].lens.width);
  row.add("height", cameras[0].lens.height);
  row.add("quality", quality);
  row.add("outputs", fmt::format("{}", fmt::join(outputs, " ")));
  row.add("cameras", cameras.size());
  row.add("batch", result.stream.batch);
  row.add("agents", one.agents.value_or(0));
  row.add("threads", plan.hardware.threads);
  row.add("frames", result.frames);
  row.add_rate("render_per_s", result.alone_per_s, "drawn");
  row.add_rate("ring_per_s", result.ring_per_s, "read back through the ring");
  row.add_rate("blocking_per_s", result.blocking_per_s, "blocking");
  row.add_rate("copied_per_s", result.copied_per_s, "with poses copied");
  row.add_rate("disk_per_s", result.disk_per_s, "to disk");
  row.add("ms_without_simulation", static_cast<float>(drawing_ms));
  row.add("peak_memory_mb", std::lround(peak_memory_mb()));
  const std::string text = fmt::format(
      "{} x {} x {}, {}, {}{}, batches of {}, {} threads on {}\n  frames a second: {}\n  ms a frame: {}\n  {:.0f} MB "
      "at the peak\n",
      cameras.size(), cameras[0].lens.width, cameras[0].lens.height, quality, fmt::join(outputs, " "),
      one.agents ? fmt::format(", {} vehicles", *one.agents) : "", result.stream.batch, plan.hardware.threads,
      result.stream.renderer, fmt::join(row.rates, ", "), fmt::join(pass_texts, ", "), peak_memory_mb());
  return {row.json.add("pass_ms", passes).text(), fmt::format("{}", fmt::join(row.names, ",")),
          fmt::format("{}", fmt::join(row.fields, ",")), text};
}

}  // namespace

void run_frame_bench(const BenchArguments& arguments) {
  if (!arguments.agents.empty() && !arguments.scenario.empty())
    throw InputError("--agents draws a city of its own; leave the scenario out");
  const std::vector<FrameCase> cases = frame_cases(arguments);
  for (const FrameCase& one : cases) {
    if (!one.agents) run_in_fork([&] { return std::vector{scenario_of(one, arguments)->splits().front().name}; });
  }
  std::optional<LineFile> csv;
  if (!arguments.csv.empty()) csv.emplace(arguments.csv);
  std::vector<RawJson> runs;
  for (const FrameCase& one : cases) {
    const std::vector<std::string> texts = run_in_fork([&] { return measure(one, arguments); });
    if (csv && runs.empty()) csv->add(texts[1]);
    if (csv) csv->add(texts[2]);
    runs.push_back({texts[0]});
    arguments.json ? fmt::print(stderr, "{}", texts[3]) : print_text(texts[3]);
  }
  if (csv) csv->finish();
  if (arguments.json) print_json(JsonObject().add("runs", runs));
}

}  // namespace everstreet
