#include "app/bench/frame_bench.hpp"

#include <algorithm>
#include <chrono>
#include <map>

#include "capture/files/staging_folder.hpp"
#include "capture/generate/generate.hpp"
#include "scene/scenario/scenario_catalogue.hpp"
#include "sim/map/map_world.hpp"
#include "sim/performers/crowd.hpp"
#include "sim/step/checks.hpp"

namespace everstreet {
namespace {

using BenchClock = std::chrono::steady_clock;

double lap_s(BenchClock::time_point& start) {
  const BenchClock::time_point before = std::exchange(start, BenchClock::now());
  return std::chrono::duration<double>(start - before).count();
}

class FrameTimer {
 public:
  FrameTimer(const Scenario& scenario, const FrameBenchPlan& plan)
      : scenario_(scenario),
        plan_(plan),
        sequence_(scenario.sequence(scenario.splits().front().name, 0)),
        catalogue_(with_programmes(make_catalogue(scenario))) {
    check_traffic_fits(sequence_, catalogue_);
  }

  /// The clock starts once the first frame has been drawn and before the second is simulated, so that none is drawn for
  /// free.
  double rate(StreamSettings settings) {
    settings.hardware = plan_.hardware;
    settings.runs_ahead = settings.slots > 1;
    FrameStream stream(catalogue_, scenario_.classes(), settings);
    std::promise<void> started;
    stream.play(sequence_, waiting_after_first(started), plan_.frames + 1);
    info = stream.info();
    stream.next();
    stream.finish();
    passes.clear();
    BenchClock::time_point start = pass_start_ = BenchClock::now();
    started.set_value();
    for (frames = 0; stream.next();) ++frames;
    if (frames < 1) throw InputError("a benchmark needs a sequence of at least two frames");
    return frames / lap_s(start);
  }

  void time_passes() {
    rate({.after_pass = [this](std::string_view name) {
      add_time(passes, std::string(name).c_str(), lap_s(pass_start_));
    }});
    for (PhaseTime& pass : passes) pass.seconds /= frames;
  }

  StreamInfo info;
  int frames = 0;
  std::vector<PhaseTime> passes;

 private:
  const Scenario& scenario_;
  const FrameBenchPlan& plan_;
  Sequence sequence_;
  Catalogue catalogue_;
  BenchClock::time_point pass_start_;
};

}  // namespace

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return 0.5 * (values[(values.size() - 1) / 2] + values[values.size() / 2]);
}

FrameStream::Filter waiting_after_first(std::promise<void>& started) {
  return [start = started.get_future().share()](const Moment& moment) {
    if (moment.frame == 1) start.wait();
    return true;
  };
}

FrameBenchResult bench_frames(const Scenario& scenario, const FrameBenchPlan& plan) {
  FrameTimer timer(scenario, plan);
  // This also fills the driver's cache with every shader that these frames need.
  timer.time_passes();
  timer.time_passes();
  FrameBenchResult result{.stream = timer.info, .frames = timer.frames, .passes = timer.passes};

  // The ways take turns, so that a machine's changing load falls on all alike.
  std::map<std::optional<double>*, std::vector<double>> rates;
  std::optional<double> alone_per_s;
  for (int repeat = 0; repeat < plan.repeats; ++repeat) {
    rates[&alone_per_s].push_back(timer.rate({.reads_back = ReadsBack::nothing}));
    if (!plan.folder) continue;
    rates[&result.ring_per_s].push_back(timer.rate({}));
    rates[&result.blocking_per_s].push_back(timer.rate({.slots = 1}));
    if (result.stream.interop) rates[&result.copied_per_s].push_back(timer.rate({.allow_interop = false}));
    const StagingFolder folder(*plan.folder);
    RunObserver silent;
    const GenerateSettings settings{folder.path() / "dataset", {}, plan.hardware, result.frames + 1};
    rates[&result.disk_per_s].push_back(generate_dataset(scenario, settings, silent).frames_per_s());
  }
  for (const auto& [rate, values] : rates) *rate = median_of(values);
  result.alone_per_s = *alone_per_s;
  return result;
}

}  // namespace everstreet
