// The step, as a list of named phases. The host compiler and nvcc each build it over their own Device.
//
// A Device gives these primitives and no rule:
//   Span<T>                              a view of an array in its memory, which rules index
//   allocate<T>(count), zero_all()       zeroed arrays that live as long as it does
//   upload(span, first, values), download(span, values)
//   for_each(name, count, function)      in any order, or all at once
//   sort_by_key(keys, values, count, key_limit)   stable and in place
//   select(count, predicate, out, out_count)      the indices that pass, ascending
//   post(probe), collect()               a copy to the host, and the wait for it
#pragma once

#include <algorithm>
#include <type_traits>

#include "core/error.hpp"
#include "sim/rules/lifecycle.hpp"
#include "sim/rules/move.hpp"
#include "sim/rules/posing.hpp"
#include "sim/rules/sense.hpp"
#include "sim/step/checks.hpp"

namespace everstreet {

/// A rule together with the state that it works on.
template <class Rule, class State>
struct BoundRule {
  Rule rule;
  State state;

  EVERSTREET_HD auto operator()(int index) const { return rule(state, index); }
};

template <class Device, template <class> class Span>
class PhasedSimulator final : public Simulator {
 public:
  template <class... DeviceArguments>
  explicit PhasedSimulator(const SimulatorSettings& settings, DeviceArguments... arguments)
      : settings_(settings), device_(arguments...) {
    state_.step_s = settings.step_s;
    state_.sensing_range_m = settings.sensing_range_m;
    state_.vehicle_slots = settings.limits.vehicles;
    state_.pedestrian_slots = settings.limits.pedestrians;
    state_.slots = moving_slots() + settings.placed_bodies;
    state_.grid.side = settings.grid_side;
    held_.capacity = settings.limits.drawn_agents;
    allocate_all();
  }

  [[nodiscard]] const SimulatorSettings& settings() const override { return settings_; }
  [[nodiscard]] std::int64_t tick() const override { return state_.tick; }

  void reset() override {
    device_.zero_all();
    state_.tick = 0;
  }

  void submit(const Commands& commands) override {
    EVERSTREET_ASSERT(commands.tick == state_.tick);
    check_commands(commands, settings_);
    for (const LaneRange lanes : commands.retired) run("retire", moving_slots(), RemoveFromLanes{lanes});
    for (const NetworkPatch& patch : commands.patches) {
      device_.upload(state_.lanes, patch.first_lane, std::span(patch.lanes));
      device_.upload(state_.points, patch.first_point, std::span(patch.points));
    }
    if (commands.remove_traffic) run("remove traffic", moving_slots(), RemoveTraffic{});
    if (commands.ego_speed_mps) run("set ego speed", 1, SetEgoSpeed{*commands.ego_speed_mps});
    for (const Placement& placement : commands.placements) run("place", 1, Place{placement});
    if (!commands.retired.empty() || commands.remove_traffic || !commands.placements.empty()) build_grid();
    admit(AgentKind::vehicle, 0, state_.vehicle_slots, commands.vehicles);
    admit(AgentKind::pedestrian, state_.vehicle_slots, state_.pedestrian_slots, commands.pedestrians);
    if (!commands.vehicles.empty() || !commands.pedestrians.empty()) build_grid();
  }

  void step() override {
    run("probe", 1, FillProbe{});
    device_.post(state_.probe);
    run("sense", moving_slots(), Sense{});
    run("move", moving_slots(), Move{});
    build_grid();
    ++state_.tick;
  }

  const Probe& probe() override {
    EVERSTREET_ASSERT(state_.tick > 0);
    const Probe& late = device_.collect();
    check_overflow(late.overflow, settings_.limits);
    return late;
  }

  void hold_poses(dvec2 origin_m, float radius_m) override {
    held_.origin_m = origin_m;
    device_.select(2 * state_.slots, bind(IsDrawn{origin_m, radius_m}), held_.items, held_.count);
    run("hold poses", held_.capacity, HoldPose<Held>{held_});
  }

  void write_poses(PoseAddress target) override {
    finish_poses(Span<PoseRecord>(reinterpret_cast<PoseRecord*>(target)));
  }

  std::span<const PoseRecord> download_poses() override {
    finish_poses(held_.records);
    host_poses_.resize(held_.capacity);
    device_.download(held_.records, std::span(host_poses_));
    return host_poses_;
  }

  AgentState download_ego() override {
    AgentState ego;
    run("describe", 1, Describe<Span<AgentState>>{ego_slot, described_});
    device_.download(described_, std::span(&ego, 1));
    return ego;
  }

  std::vector<AgentState> download_agents() override {
    std::vector<AgentState> agents;
    std::vector<AgentState> batch;
    for (int first = 0; first < state_.slots; first += batch_size) {
      batch.resize(std::min<std::size_t>(batch_size, state_.slots - first));
      run("describe", static_cast<int>(batch.size()), Describe<Span<AgentState>>{first, described_});
      device_.download(described_, std::span(batch));
      std::ranges::copy_if(batch, std::back_inserter(agents), [](const AgentState& agent) { return agent.id != 0; });
    }
    return agents;
  }

  std::uint64_t state_hash() override {
    std::uint64_t hash = state_.tick;
    state_.agents.each([&]<class T>(const Span<T>& column) {
      // Traits have padding, whose bytes are arbitrary; any difference in them shows in the motion.
      if constexpr (!std::is_same_v<T, Traits>) {
        std::vector<T> values(state_.slots);
        device_.download(column, std::span(values));
        hash = hash_bytes(std::as_bytes(std::span(values)), hash);
      }
    });
    return hash;
  }

  /// The arrays themselves, for checks that run a rule outside the step.
  [[nodiscard]] const State<Span>& state() const { return state_; }

 private:
  using Held = HeldPoses<Span>;

  /// How many spawns go up, or descriptions come down, at a time.
  static constexpr int batch_size = 1024;

  [[nodiscard]] int moving_slots() const { return state_.vehicle_slots + state_.pedestrian_slots; }

  template <class Rule>
  BoundRule<Rule, State<Span>> bind(const Rule& rule) const {
    return {rule, state_};
  }

  template <class Rule>
  void run(const char* phase, int count, const Rule& rule) {
    device_.for_each(phase, count, bind(rule));
  }

  template <class T>
  void allocate(Span<T>& span, int count) {
    span = device_.template allocate<T>(count);
  }

  void allocate_all() {
    allocate(state_.lanes, settings_.lanes);
    allocate(state_.points, settings_.lane_points);
    state_.agents.each([&](auto& column) { allocate(column, state_.slots); });
    allocate(state_.grid.cell, state_.slots);
    allocate(state_.grid.slot, state_.slots);
    allocate(state_.grid.bodies, state_.slots);
    allocate(state_.grid.begin, math::square(settings_.grid_side));
    allocate(state_.grid.end, math::square(settings_.grid_side));
    allocate(state_.probe, 1);
    allocate(held_.items, 2 * state_.slots);
    allocate(held_.count, 1);
    allocate(held_.records, held_.capacity);
    allocate(spawns_, batch_size);
    allocate(free_, state_.slots);
    allocate(free_count_, 1);
    allocate(described_, batch_size);
  }

  void build_grid() {
    run("assign cells", state_.slots, AssignCells{});
    device_.sort_by_key(state_.grid.cell, state_.grid.slot, state_.slots, no_cell(state_.grid.side));
    run("empty cells", math::square(state_.grid.side), EmptyCells{});
    run("fill cells", state_.slots, FillCells{});
  }

  void admit(AgentKind kind, int first_slot, int slots, std::span<const Spawn> spawns) {
    for (std::size_t first = 0; first < spawns.size(); first += batch_size) {
      const auto batch = spawns.subspan(first, std::min<std::size_t>(batch_size, spawns.size() - first));
      device_.upload(spawns_, 0, batch);
      device_.select(slots, bind(IsFree{first_slot}), free_, free_count_);
      run("admit", static_cast<int>(batch.size()),
          Admit<Span<Spawn>, Span<int>>{kind, first_slot, spawns_, free_, free_count_});
    }
  }

  void finish_poses(Span<PoseRecord> out) {
    run("finish poses", held_.capacity, FinishPose<Held, Span<PoseRecord>>{held_, out});
  }

  SimulatorSettings settings_;
  Device device_;
  State<Span> state_;
  Held held_;
  Span<Spawn> spawns_;
  Span<int> free_;
  Span<int> free_count_;
  Span<AgentState> described_;
  std::vector<PoseRecord> host_poses_;
};

}  // namespace everstreet
