// `bench host`: the processor time that a frame takes outside the OpenGL driver, which bounds the rate on any GPU.
#include <fmt/format.h>

#include "app/bench/bench.hpp"
#include "app/bench/frame_bench.hpp"
#include "app/shared_options.hpp"
#include "capture/files/line_file.hpp"
#include "capture/generate/frame_files.hpp"
#include "core/machine.hpp"
#include "gl/driver/muted_driver.hpp"
#include "scene/scenario/scenario_catalogue.hpp"
#include "sim/performers/crowd.hpp"

namespace everstreet {
namespace {

/// In ms a frame.
struct HostTimes {
  double drawing_ms = 0.0;
  double preparing_ms = 0.0;
};

class HostTimer {
 public:
  HostTimer(const Scenario& scenario, const Hardware& hardware, int most_frames)
      : scenario_(scenario),
        sequence_(scenario.sequence(scenario.splits().front().name, 0)),
        catalogue_(with_programmes(make_catalogue(scenario))),
        stream_(catalogue_, scenario.classes(), {.hardware = hardware, .runs_ahead = true}) {
    const auto count = [this](const Moment& moment) {
      frames_ = static_cast<int>(moment.frame);
      return false;
    };
    stream_.play(sequence_, count, most_frames + 1);
    stream_.next();
    if (frames_ < 1) throw InputError("a benchmark needs a sequence of at least two frames");
  }

  /// Draws a few frames from all through the run. They also leave real lists of objects in the stream's slots.
  double encoding_ms() {
    constexpr int drawn = 8;
    const int stride = std::max(1, frames_ / drawn);
    stream_.play(
        sequence_, [stride](const Moment& moment) { return moment.frame % stride == 0; }, frames_ + 1);
    std::vector<double> times_ms;
    while (const HeldFrame frame = stream_.next()) {
      const double start_s = thread_cpu_s();
      encode_frame(*frame, sequence_, catalogue_, scenario_.classes());
      times_ms.push_back(1e3 * (thread_cpu_s() - start_s));
    }
    return median_of(times_ms);
  }

  /// The first frame, which pays for the world's making, is not timed.
  HostTimes play_muted() {
    const gl::MutedDriver muted;
    std::promise<void> started;
    stream_.play(sequence_, waiting_after_first(started), frames_ + 1);
    stream_.next();
    const double start_s = process_cpu_s();
    const double own_start_s = thread_cpu_s();
    started.set_value();
    while (stream_.next()) {
    }
    const double own_s = thread_cpu_s() - own_start_s;
    return {1e3 * own_s / frames_, 1e3 * (process_cpu_s() - start_s - own_s) / frames_};
  }

  [[nodiscard]] int frames() const { return frames_; }
  [[nodiscard]] const StreamInfo& info() const { return stream_.info(); }

 private:
  const Scenario& scenario_;
  Sequence sequence_;
  Catalogue catalogue_;
  int frames_ = 0;
  FrameStream stream_;
};

}  // namespace

void run_host_bench(const BenchArguments& arguments) {
  if (arguments.threads.size() > 1) throw InputError("bench host takes one count of --threads");
  const std::string name = arguments.scenario.empty() ? "busy-street" : arguments.scenario;
  const std::shared_ptr<const Scenario> scenario = load_scenario(name, arguments.edits);
  Hardware hardware = arguments.hardware;
  if (!arguments.threads.empty()) hardware.threads = arguments.threads[0];
  std::optional<LineFile> csv;
  if (!arguments.csv.empty()) csv.emplace(arguments.csv);

  HostTimer timer(*scenario, hardware, arguments.frames.value_or(200));
  const double encoding_ms = timer.encoding_ms();
  timer.play_muted();  // It builds the shaders that those few frames did not need.
  std::vector<double> drawing_ms;
  std::vector<double> preparing_ms;
  for (int repeat = 0; repeat < arguments.repeats.value_or(3); ++repeat) {
    const HostTimes times = timer.play_muted();
    drawing_ms.push_back(times.drawing_ms);
    preparing_ms.push_back(std::max(0.0, times.preparing_ms));
  }
  const HostTimes median{median_of(drawing_ms), median_of(preparing_ms)};

  if (csv) {
    csv->add("cpu,backend,frames,ms_per_frame,preparing_ms,encoding_ms");
    csv->add(fmt::format("{},{},{},{:.3f},{:.3f},{:.3f}", csv_field(processor_name()), timer.info().backend,
                         timer.frames(), median.drawing_ms, median.preparing_ms, encoding_ms));
    csv->finish();
  }
  if (arguments.json) {
    JsonObject json;
    json.add("cpu", processor_name()).add("backend", timer.info().backend).add("frames", timer.frames());
    json.add("ms_per_frame", median.drawing_ms)
        .add("preparing_ms", median.preparing_ms)
        .add("encoding_ms", encoding_ms);
    print_json(json.add("worker_ms_per_frame", median.preparing_ms + encoding_ms));
    return;
  }
  print_text(
      fmt::format("{} frames, simulated with {}\n  ms of processor time a frame: {:.2f} on the drawing thread, {:.2f} "
                  "simulating and building scenery, {:.2f} encoding\n",
                  timer.frames(), timer.info().simulation, median.drawing_ms, median.preparing_ms, encoding_ms));
}

}  // namespace everstreet
