#include "app/doctor/self_checks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "app/doctor/references.hpp"
#include "capture/stream/frame_stream.hpp"
#include "core/parallel.hpp"
#include "cuda/backend_choice.hpp"
#include "gl/driver/context.hpp"
#include "scene/scenario/scenario_catalogue.hpp"
#include "sim/drive.hpp"
#include "sim/performers/crowd.hpp"
#include "sim/step/checks.hpp"

namespace everstreet {
namespace {

/// A hash after each stretch of a run, and what a unit of its work took.
struct Trace {
  std::vector<std::uint64_t> hashes;
  double unit_ms = 0.0;
};

class Stopwatch {
 public:
  [[nodiscard]] double elapsed_ms() const {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

SelfCheck compare(const char* unit, const std::string& first_name, const Trace& first, const std::string& second_name,
                  const Trace& second) {
  const auto [parted, other] = std::ranges::mismatch(first.hashes, second.hashes);
  if (parted != first.hashes.end() || other != second.hashes.end()) {
    return {.verdict = Verdict::failed,
            .detail = fmt::format("{} and {} part at hash {} of {}", first_name, second_name,
                                  parted - first.hashes.begin() + 1, first.hashes.size())};
  }
  return {.verdict = Verdict::passed,
          .detail = fmt::format("{} hashes equal, the last {:016x}; a {} takes {:.3f} ms ({}) and {:.3f} ms ({})",
                                first.hashes.size(), first.hashes.back(), unit, first.unit_ms, first_name,
                                second.unit_ms, second_name)};
}

class Bench {
 public:
  Bench(const Hardware& hardware, bool every_shader)
      : hardware_(hardware),
        every_shader_(every_shader),
        choice_(cuda::choose_backend(hardware, cuda::fewest_agents_for_cuda)),
        scenario_(load_scenario("busy-street")),
        catalogue_(with_programmes(make_catalogue(*scenario_))),
        sequence_(scenario_->sequence(scenario_->splits().front().name, 0)),
        settings_(simulator_settings(sequence_)) {
    if (choice_.cuda_device) hardware_.backend = Backend::cuda;
  }

  SelfCheck threads() const {
    const int count = std::max(2, hardware_.threads > 0 ? hardware_.threads : available_cores());
    return compare("step", "1 thread", simulate(*make_cpu_simulator(settings_, 1)), fmt::format("{} threads", count),
                   simulate(*make_cpu_simulator(settings_, count, 0)));
  }

  SelfCheck cuda_state() const {
    if (!choice_.cuda_device) return no_cuda();
    return compare("step", "CPU", simulate(*make_cpu_simulator(settings_, 1)), choice_.device_name,
                   simulate(*choice_.make_simulator(settings_)));
  }

  SelfCheck drawing() const {
    FrameStream stream(catalogue_, scenario_->classes(), {.hardware = hardware_, .runs_ahead = true});
    const Trace first = film(stream);
    SelfCheck check = compare("frame", "first run", first, "second run", film(stream));
    check.detail += " on " + stream.info().renderer;
    return check;
  }

  SelfCheck references() const {
    const gl::Context context(context_settings(hardware_));
    return check_against_references(every_shader_ || !context.device().is_software);
  }

  SelfCheck gpu_in_use() const {
    const gl::Context context(context_settings(hardware_));
    if (!context.device().is_software) return {.verdict = Verdict::passed, .detail = context.renderer()};
    if (hardware_.device && !choice_.cuda_device) return {.detail = "software OpenGL was asked for"};
    if (!cuda::survey_for(hardware_).has_gpu && context.passed_over().empty())
      return {.detail = "this machine has none"};
    return {.verdict = Verdict::failed, .detail = gl::why_software_draws(context.passed_over())};
  }

  SelfCheck interop() const {
    if (!choice_.cuda_device) return no_cuda();
    Trace shared;
    {
      FrameStream stream(catalogue_, scenario_->classes(), {.hardware = hardware_, .runs_ahead = true});
      stream.play(sequence_);
      if (!stream.info().interop) return {.detail = "CUDA cannot share a buffer with " + stream.info().renderer};
      shared = film(stream);
    }
    FrameStream stream(catalogue_, scenario_->classes(), {.hardware = hardware_, .allow_interop = false});
    return compare("frame", "interop", shared, "copied", film(stream));
  }

  SelfCheck batches() const {
    Trace together;
    {
      FrameStream stream(catalogue_, scenario_->classes(), {hardware_});
      stream.play(sequence_);
      if (stream.info().batch == 1) return {.detail = "views are drawn one by one on " + stream.info().renderer};
      together = film(stream);
    }
    Hardware single = hardware_;
    single.batch = 1;
    FrameStream stream(catalogue_, scenario_->classes(), {single});
    return compare("frame", "in batches", together, "one by one", film(stream));
  }

 private:
  [[nodiscard]] SelfCheck no_cuda() const {
    return {.detail = hardware_.backend == Backend::cpu ? "--backend cpu was asked for" : cuda::survey().why_none};
  }

  Trace simulate(Simulator& simulator) const {
    constexpr int frames = 600;
    constexpr int frames_a_hash = 50;
    Trace trace;
    const Stopwatch watch;
    Drive drive(sequence_, catalogue_, simulator, {.outlast_stages = true});
    while (drive.advance() && drive.moment().frame < frames) {
      if (drive.moment().frame % frames_a_hash != frames_a_hash - 1) continue;
      simulator.hold_poses(simulator.probe().ego.center_m, 1000.0f);
      trace.hashes.push_back(hash_bytes(std::as_bytes(simulator.download_poses()), simulator.state_hash()));
    }
    trace.unit_ms = watch.elapsed_ms() / static_cast<double>(simulator.tick());
    return trace;
  }

  /// The first frame, which pays for compiling shaders, is not timed.
  Trace film(FrameStream& stream) const {
    const bool is_slow = stream.info().renderer.find("llvmpipe") != std::string::npos;
    Trace trace;
    Stopwatch watch;
    stream.play(sequence_, {}, is_slow ? 4 : 100);
    while (const HeldFrame frame = stream.next()) {
      const ViewCapture& view = frame->views.front();
      if (std::ranges::count(view.semantic, static_cast<std::uint8_t>(ClassId::road)) == 0 || view.objects.empty()) {
        throw std::runtime_error("a frame shows no road or no objects on " + stream.info().renderer);
      }
      std::uint64_t hash = view.objects.size();
      for (const auto bytes : {std::as_bytes(view.rgb.samples), std::as_bytes(view.semantic.samples),
                               std::as_bytes(view.instance.samples), std::as_bytes(view.depth.samples)}) {
        hash = hash_bytes(bytes, hash);
      }
      if (trace.hashes.empty()) watch = {};
      trace.hashes.push_back(hash);
    }
    trace.unit_ms = watch.elapsed_ms() / static_cast<double>(trace.hashes.size() - 1);
    return trace;
  }

  Hardware hardware_;
  bool every_shader_;
  cuda::BackendChoice choice_;
  std::shared_ptr<const Scenario> scenario_;
  Catalogue catalogue_;
  Sequence sequence_;
  SimulatorSettings settings_;
};

}  // namespace

void run_self_checks(const Hardware& hardware, bool every_shader, const std::function<void(const SelfCheck&)>& report) {
  const Bench bench(hardware, every_shader);
  const auto run = [&](const char* name, SelfCheck (Bench::*check)() const) {
    SelfCheck result;
    try {
      result = (bench.*check)();
    } catch (const std::exception& error) {
      result = {.verdict = Verdict::failed, .detail = error.what()};
    }
    result.name = name;
    report(result);
  };
  run("The state is the same on any number of CPU threads", &Bench::threads);
  run("The state is the same on CUDA as on the CPU", &Bench::cuda_state);
  run("OpenGL draws on the GPU", &Bench::gpu_in_use);
  run("OpenGL draws the same frames twice", &Bench::drawing);
  run("Labels and colour match the references", &Bench::references);
  run("Frames are the same whether CUDA shares its poses or copies them", &Bench::interop);
  run("Frames are the same in batches as one by one", &Bench::batches);
}

}  // namespace everstreet
