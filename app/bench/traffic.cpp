// `bench traffic`: the step against agents and threads.
#include <fmt/core.h>

#include "app/bench/bench.hpp"
#include "app/bench/traffic_bench.hpp"
#include "app/shared_options.hpp"
#include "capture/files/line_file.hpp"
#include "core/error.hpp"
#include "core/machine.hpp"
#include "core/parallel.hpp"
#include "scene/scenario/scenario_catalogue.hpp"
#include "sim/map/first_places.hpp"
#include "sim/map/map_world.hpp"

namespace everstreet {
namespace {

/// The results so far, in each form that was asked for.
class BenchReport {
 public:
  explicit BenchReport(const BenchArguments& arguments) : is_json_(arguments.json) {
    if (arguments.csv.empty()) return;
    csv_.emplace(arguments.csv);
    csv_->add(
        "cpu,backend,device,threads,vehicles,pedestrians,wall_ns,cpu_ns,real_time_factor,bytes_per_agent,"
        "peak_memory_mb,mean_speed_mps,state_hash");
  }

  void add(const cuda::BackendChoice& backend, int threads, const BenchResult& result) {
    const std::string hash = fmt::format("{:016x}", result.state_hash);
    JsonObject phases;
    std::string phase_text;
    for (const auto& [name, ns] : result.phase_ns) {
      phases.add(name, ns);
      phase_text += fmt::format("{}{} {:.1f}", phase_text.empty() ? "" : ", ", name, ns);
    }
    runs_.push_back(JsonObject()
                        .add("cpu", processor_name())
                        .add("backend", backend.backend_name())
                        .add("device", backend.device_name)
                        .add("threads", threads)
                        .add("vehicles", result.vehicles)
                        .add("pedestrians", result.pedestrians)
                        .add("wall_ns", result.wall_ns)
                        .add("cpu_ns", result.cpu_ns)
                        .add("phase_ns", phases)
                        .add("real_time_factor", result.real_time_factor)
                        .add("bytes_per_agent", result.bytes_per_agent)
                        .add("peak_memory_mb", result.peak_memory_mb)
                        .add("mean_speed_mps", result.mean_speed_mps)
                        .add("state_hash", hash));
    if (csv_) {
      csv_->add(fmt::format("{},{},{},{},{},{},{:.2f},{:.2f},{:.3f},{:.0f},{:.0f},{:.3f},{}",
                            csv_field(processor_name()), backend.backend_name(), csv_field(backend.device_name),
                            threads, result.vehicles, result.pedestrians, result.wall_ns, result.cpu_ns,
                            result.real_time_factor, result.bytes_per_agent, result.peak_memory_mb,
                            result.mean_speed_mps, hash));
    }
    if (is_json_) return;
    print_text(
        fmt::format("{} agents on {}: {:.1f} ns an agent-step ({:.1f} of CPU time), {:.2f} x real time\n"
                    "  {}\n  {:.0f} bytes an agent, {:.0f} MB at the peak, hash {}\n",
                    result.vehicles + result.pedestrians, backend.device_name, result.wall_ns, result.cpu_ns,
                    result.real_time_factor, phase_text, result.bytes_per_agent, result.peak_memory_mb, hash));
  }

  void finish() {
    if (csv_) csv_->finish();
    if (is_json_) print_json(JsonObject().add("runs", runs_));
  }

 private:
  bool is_json_;
  std::optional<LineFile> csv_;
  std::vector<JsonObject> runs_;
};

}  // namespace

void run_traffic_bench(BenchArguments arguments) {
  const std::shared_ptr<const Scenario> scenario =
      load_scenario(arguments.scenario.empty() ? "demo" : arguments.scenario, arguments.edits);
  const Sequence sequence = scenario->sequence(scenario->splits().front().name, 0);
  const bool is_on_cpu = !cuda::choose_backend(arguments.hardware, cuda::fewest_agents_for_cuda).cuda_device;
  if (!arguments.scenario.empty() && !sequence.map) {
    throw InputError(
        "bench traffic needs a scenario whose world is a city or a network; leave it out for a plain grid");
  }
  if (arguments.agents.empty() && sequence.map)
    arguments.agents = {vehicle_count(*sequence.map->network(), sequence.traffic)};
  if (arguments.agents.empty()) arguments.agents = {1'000, 10'000, 100'000, 1'000'000};
  const BenchPlan plan{sequence.step_s(), arguments.steps.value_or(BenchPlan().steps)};
  if (arguments.threads.empty()) {
    arguments.threads = {1};
    if (is_on_cpu && available_cores() > 1) arguments.threads.push_back(available_cores());
  }
  BenchReport report(arguments);
  const Catalogue catalogue = make_catalogue(*scenario);
  const Factors factors = sequence.schedule->stage(0).factors;
  for (const int agents : arguments.agents) {
    MapTrafficOrder order = sequence.map ? traffic_order(sequence, sequence.drive_seed, factors)
                                         : grid_traffic(agents, sequence.drive_seed);
    order.traffic.vehicles = agents;
    for (const int threads : arguments.threads) {
      arguments.hardware.threads = threads;
      const cuda::BackendChoice backend = cuda::choose_backend(arguments.hardware, agents);
      report.add(backend, threads, bench_traffic(order, Picker(catalogue, factors.objects), backend, plan));
    }
  }
  report.finish();
}

}  // namespace everstreet
