// `simulate`: motion only, with no OpenGL.
#include <fmt/core.h>

#include <chrono>
#include <utility>

#include "app/console.hpp"
#include "app/output_files.hpp"
#include "app/shared_options.hpp"
#include "app/traffic/road_plan.hpp"
#include "app/traffic/road_stats.hpp"
#include "core/error.hpp"
#include "cuda/backend_choice.hpp"
#include "scene/scenario/find_named.hpp"
#include "scene/scenario/scenario_catalogue.hpp"
#include "sim/drive.hpp"
#include "sim/performers/crowd.hpp"

namespace everstreet {
namespace {

struct SimulateArguments {
  std::string scenario;
  ScenarioEdits edits;
  Hardware hardware;
  std::string split;
  int sequence = 0;
  double seconds = 0.0;
  double every_s = 1.0;
  std::string trajectories;
  std::string events;
  std::string stats;
  std::string map;
  bool json = false;
};

/// Looks at the world before each step, and writes and sums what was asked for.
class MotionLog {
 public:
  MotionLog(const SimulateArguments& arguments, const Scenario& scenario, Simulator& simulator)
      : scenario_(scenario),
        simulator_(simulator),
        step_s_(simulator.settings().step_s),
        last_step_(static_cast<std::int64_t>(std::ceil(arguments.seconds / step_s_ - 1e-6))),
        sample_steps_(std::max<std::int64_t>(1, std::llround(arguments.every_s / step_s_))),
        stats_steps_(std::max<std::int64_t>(1, std::llround(1.0 / step_s_))),
        map_file_(arguments.map) {
    if (!arguments.trajectories.empty()) {
      trajectories_.emplace(arguments.trajectories);
      trajectories_->add("time_s,id,class,x_m,y_m,yaw_rad,speed_mps,length_m,width_m,lane,z_m");
    }
    if (!arguments.events.empty()) events_.emplace(arguments.events);
    if (!arguments.stats.empty()) stats_.emplace(arguments.stats);
  }

  [[nodiscard]] bool is_done() const { return step_ > last_step_; }

  void observe(const World& world, const Stock& stock, const Moment& moment) {
    if (is_done()) return;
    if (events_) log_signals(world);
    if (events_) log_cut(world, moment.id_offset);
    if (step_ % sample_steps_ == 0 || step_ == last_step_) take_census();
    const bool is_sampled = trajectories_ && step_ % sample_steps_ == 0;
    const bool is_counted = stats_ && step_ % stats_steps_ == 0 && step_ < last_step_;
    if (is_sampled || is_counted) {
      const std::vector<AgentState> agents = simulator_.download_agents();
      if (is_sampled) log_agents(world, stock, agents, moment.id_offset);
      if (is_counted) stats_->add(world, agents, time_s(), static_cast<double>(stats_steps_) * step_s_);
    }
    if (step_ == last_step_) state_hash_ = simulator_.state_hash();
    if (step_ == last_step_ && !map_file_.empty()) map_ = draw_road_plan(world, simulator_.download_agents());
    ++step_;
  }

  void hear(const ActorEvent& event) {
    if (!events_ || is_done()) return;
    events_->add(JsonObject()
                     .add("time_s", event.time_s)
                     .add("actor", event.actor)
                     .add("instruction", event.instruction)
                     .add("event", event.event)
                     .text());
  }

  void finish() {
    if (trajectories_) trajectories_->finish();
    if (events_) events_->finish();
    if (stats_) stats_->finish();
    if (map_) map_->save(map_file_);
  }

  [[nodiscard]] std::int64_t steps() const { return last_step_; }
  [[nodiscard]] int vehicles() const { return vehicles_; }
  [[nodiscard]] int pedestrians() const { return pedestrians_; }
  [[nodiscard]] double mean_speed_mps() const { return speed_sum_mps_ / static_cast<double>(speed_samples_); }
  [[nodiscard]] std::string state_hash() const { return fmt::format("{:016x}", state_hash_); }

 private:
  /// To the microsecond, so that 0.3 is not written as 0.30000000000000004.
  [[nodiscard]] double time_s() const { return std::round(static_cast<double>(step_) * step_s_ * 1e6) / 1e6; }

  void take_census() {
    const Census census = simulator_.census();
    vehicles_ = census.vehicles;
    pedestrians_ = census.pedestrians;
    speed_samples_ += census.vehicles;
    speed_sum_mps_ += census.mean_speed_mps * census.vehicles;
  }

  void log_agents(const World& world, const Stock& stock, std::span<const AgentState> agents, std::uint64_t id_offset) {
    for (const AgentState& agent : agents) {
      const ClassId class_id = agent.model == no_model ? ClassId::car : stock[agent.model].class_id;
      trajectories_->add(fmt::format(
          "{},{},{},{:.3f},{:.3f},{:.4f},{:.3f},{:.3f},{:.3f},{},{:.3f}", time_s(), agent.id + id_offset,
          csv_field(scenario_.classes()[class_id].name), agent.center_m.x, agent.center_m.y, yaw_of(agent.heading),
          agent.speed_mps, agent.length_m, agent.width_m, csv_field(lane_name(world, agent)), agent.ground.height_m));
    }
  }

  void log_cut(const World& world, std::uint64_t id_offset) {
    if (std::exchange(ego_cuts_, world.ego_cuts()) >= world.ego_cuts()) return;
    events_->add(JsonObject().add("time_s", time_s()).add("ego", simulator_.download_ego().id + id_offset).text());
  }

  void log_signals(const World& world) {
    static constexpr std::array aspect_names{"green", "amber", "red"};
    if (world.time_s() == 0.0) signals_ = {};
    signals_.look(world, [&](const std::string& lane, Aspect aspect) {
      const std::string_view name = aspect_names.at(static_cast<std::size_t>(aspect));
      events_->add(JsonObject().add("time_s", time_s()).add("lane", lane).add("signal", name).text());
    });
  }

  const Scenario& scenario_;
  Simulator& simulator_;
  double step_s_;
  std::int64_t last_step_;
  std::int64_t sample_steps_;
  std::int64_t stats_steps_;
  std::optional<LineFile> trajectories_;
  std::optional<LineFile> events_;
  std::optional<RoadStats> stats_;
  std::string map_file_;
  std::optional<RgbImage> map_;
  SignalWatch signals_;
  std::int64_t step_ = 0;
  std::int64_t ego_cuts_ = 0;
  int vehicles_ = 0;
  int pedestrians_ = 0;
  double speed_sum_mps_ = 0.0;
  std::int64_t speed_samples_ = 0;
  std::uint64_t state_hash_ = 0;
};

ExitStatus simulate(const SimulateArguments& arguments) {
  const std::shared_ptr<const Scenario> scenario = load_scenario(arguments.scenario, arguments.edits);
  const Sequence sequence = find_sequence(*scenario, arguments.split, arguments.sequence);
  ImportedModels imported = import_models(scenario->models());
  check_output_files({{"--events", arguments.events},
                      {"--trajectories", arguments.trajectories},
                      {"--stats", arguments.stats},
                      {"--map", arguments.map}},
                     arguments.scenario, *scenario, imported);
  const int agents = arguments.hardware.device ? cuda::fewest_agents_for_cuda : agent_count(sequence);
  const cuda::BackendChoice choice = cuda::choose_backend(arguments.hardware, agents);
  if (arguments.hardware.device && !choice.cuda_device) {
    throw RunError("--device names a CUDA device, but this simulation would run on the CPU; leave it out");
  }
  const Catalogue catalogue = with_programmes(make_catalogue(std::move(imported)));
  fmt::print(stderr, "Simulating with {}\n", choice.description());

  const std::unique_ptr<Simulator> simulator = choice.make_simulator(simulator_settings(sequence));
  Console console;
  MotionLog log(arguments, *scenario, *simulator);
  const auto start = std::chrono::steady_clock::now();
  Drive drive(sequence, catalogue, *simulator,
              {.outlast_stages = true,
               .before_step = [&](const World& world) { log.observe(world, drive.stock(), drive.moment()); },
               .on_event = [&](const ActorEvent& event) { log.hear(event); }});
  while (!log.is_done() && drive.advance()) console.check_for_stop();
  const double wall_s = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  log.finish();

  if (arguments.json) {
    print_json(JsonObject()
                   .add("backend", choice.backend_name())
                   .add("steps", log.steps())
                   .add("vehicles", log.vehicles())
                   .add("pedestrians", log.pedestrians())
                   .add("mean_speed_mps", log.mean_speed_mps())
                   .add("tiles", drive.moment().tile)
                   .add("wall_s", wall_s)
                   .add("state_hash", log.state_hash()));
  } else {
    print_text(
        fmt::format("{} steps in {:.2f} s; {} vehicles and {} pedestrians at the end; mean speed {:.2f} m/s; hash {}\n",
                    log.steps(), wall_s, log.vehicles(), log.pedestrians(), log.mean_speed_mps(), log.state_hash()));
  }
  return ExitStatus::success;
}

}  // namespace

Command simulate_command() {
  auto arguments = std::make_shared<SimulateArguments>();
  return {
      "simulate",
      "Run the traffic alone, with no OpenGL",
      {scenario_option(arguments->scenario).required(),
       real_option("--seconds", "S", arguments->seconds, 0.0, 1e8, "How long; the last stage goes on as needed")
           .required(),
       text_option("--trajectories", "F.csv", arguments->trajectories, "Write every agent's position"),
       real_option("--every-s", "T", arguments->every_s, 1e-3, 1e8, "Time between samples, rounded to whole steps (1)"),
       text_option("--events", "F.jsonl", arguments->events, "Write actors' events, signal changes and the ego's cuts"),
       text_option("--stats", "F.csv", arguments->stats, "Write flow, density and mean speed per road and minute"),
       text_option("--map", "F.png", arguments->map, "Draw the lanes from above, with everyone where they end up"),
       text_option("--split", "NAME", arguments->split, "The split to play (the first)"),
       integer_option("--sequence", arguments->sequence, 0, 1'000'000'000, "The split's sequence to play (0)"),
       seed_option(arguments->edits), set_option(arguments->edits), backend_option(arguments->hardware),
       device_option(arguments->hardware), threads_option(arguments->hardware), json_option(arguments->json)},
      [arguments] { return simulate(*arguments); }};
}

}  // namespace everstreet
