// The step, as a list of named phases. The host compiler and nvcc each build it over their own Device.
//
// A Device gives these primitives and no rule:
//   Span<T>                              a view of an array in its memory, which rules index
//     as<Other>()                      the same bytes as another type
//     update(index, function), add(index, value), raise(index, value)   indivisible changes, which give the old word
//     prefetch(index)                  a hint that an item will soon be read
//   allocate<T>(count), zero_all(), free_all()       zeroed arrays, which live until they are all freed
//   upload(span, first, values), download(span, first, values)
//   for_each(name, count, function)      in any order, or all at once
//   sort_by_key(name, keys, values, count)        stable and in place
//   select(count, predicate, out, out_count)      the indices that pass, ascending
//   at_most(count, most)                 what a count cannot exceed, as far as that is known without waiting
//   post(probe, around, count), collect()         a copy to the host, and the wait for it
//   finish()                             the wait for everything
#pragma once

#include <algorithm>
#include <chrono>
#include <utility>

#include "core/error.hpp"
#include "sim/rules/corridor.hpp"
#include "sim/rules/jams.hpp"
#include "sim/rules/lifecycle.hpp"
#include "sim/rules/move.hpp"
#include "sim/rules/posing.hpp"
#include "sim/rules/sense.hpp"
#include "sim/rules/shadow.hpp"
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
    set_up();
  }

  [[nodiscard]] const SimulatorSettings& settings() const override { return settings_; }
  [[nodiscard]] std::int64_t tick() const override { return state_.tick; }

  void reset() override {
    device_.zero_all();
    empty_world();
  }

  void resize(SimulatorSettings settings) override {
    settings.limits.drawn_agents = settings_.limits.drawn_agents;
    if (std::exchange(settings_, settings) == settings) return reset();
    device_.finish();
    device_.free_all();
    bytes_ = 0;
    set_up();
  }

  void submit(const Commands& commands) override {
    EVERSTREET_ASSERT(commands.tick == state_.tick);
    check_commands(commands, settings_);
    for (const LaneRange lanes : commands.retired) run("retire", state_.first_placed(), RemoveFromLanes{lanes});
    if (commands.whole_map != nullptr) lay(*commands.whole_map);
    for (const NetworkPatch& patch : commands.patches) lay(patch);
    if (admit<AdmitObstacle>(commands.obstacles, true)) rank_again();
    if (commands.ego_turns) {
      device_.upload(state_.route, 0, std::span(commands.ego_turns->lanes));
      state_.route_count = static_cast<int>(commands.ego_turns->lanes.size());
      state_.route_again_from = commands.ego_turns->again_from;
    }
    state_.ego_restart = commands.ego_restart.value_or(state_.ego_restart);
    if (commands.remove_traffic) run("remove traffic", state_.first_placed(), RemoveTraffic{});
    if (commands.ego_speed_mps) run("set ego speed", 1, SetEgoSpeed{*commands.ego_speed_mps});
    state_.driven_ego = commands.driven_ego.value_or(state_.driven_ego);
    const bool has_made_way = place(commands.placements);
    if (!commands.retired.empty() || commands.remove_traffic || has_made_way) rank_again();
    if (commands.vehicles.empty() && commands.pedestrians.empty()) return;
    survey();
    admit<AdmitVehicle>(commands.vehicles, commands.spawns_are_clear);
    admit<AdmitWalker>(commands.pedestrians, commands.spawns_are_clear);
    rank_again();
  }

  void step() override {
    if (state_.tick % compacts_every == 0) compact();
    if (state_.tick % jam_survey_every == 0 && state_.berth_count > 0) {
      run("jams", state_.berth_count, MeasureQueues{});
      run("jams", settings_.network.tracks, PublishJams{});
    }
    survey();
    if (state_.placed_in_use > 0) {
      run("sense", state_.vehicle_ranks.count, Sense<true>{});
    } else {
      run("sense", state_.vehicle_ranks.count, Sense<false>{});
    }
    run("look", state_.walker_ranks.count, Look{});
    run("probe", state_.placed_in_use, NotePlaced{});
    run("probe", Probe::max_neighbours, FillProbe{});
    device_.post(state_.probe, state_.around, state_.placed_in_use);
    if (state_.driven_ego.is_driven) run("move", state_.vehicle_ranks.count, KeepAbreast{});
    run("move", state_.vehicle_ranks.count, Move{});
    run("walk", state_.walker_ranks.count, Walk{});
    sort(state_.vehicle_ranks);
    sort(state_.walker_ranks);
    ++state_.tick;
  }

  const Probe& probe() override {
    EVERSTREET_ASSERT(state_.tick > 0);
    return device_.collect();
  }

  void set_nudges(std::span<const Nudge> nudges) override {
    EVERSTREET_ASSERT(std::ssize(nudges) <= Nudge::most);
    device_.upload(held_.nudges, 0, nudges);
    held_.nudge_count = static_cast<int>(nudges.size());
  }

  void hold_poses(dvec2 origin_m, float radius_m) override {
    held_.origin_m = origin_m;
    const IsDrawn reach{origin_m, radius_m};
    const int items = 2 * state_.slots;
    device_.select(items, bind(reach), held_.items, held_.count);
    const int found = device_.at_most(held_.count, state_.slots + state_.first_placed());
    if (found > held_.capacity) {
      run("hold poses", found, CountRings<Held>{held_, reach});
      run("hold poses", 1, ShortenReach<Held>{held_});
      device_.select(items, bind(IsInRings<Held>{held_, reach}), held_.items, held_.count);
    }
    run("hold poses", device_.at_most(held_.count, held_.capacity), HoldPose<Held>{held_});
  }

  void write_poses(PoseAddress target) override {
    finish_poses(held_.capacity, Span<PoseRecord>(reinterpret_cast<PoseRecord*>(target)));
  }

  std::span<const PoseRecord> download_poses() override {
    int count = 0;
    device_.download(held_.count, 0, std::span(&count, 1));
    finish_poses(count, held_.records);
    host_poses_.reserve(held_.capacity);
    host_poses_.resize(count);
    device_.download(held_.records, 0, std::span(host_poses_));
    return host_poses_;
  }

  AgentState download_ego() override {
    const Span<AgentState> described = batch_.template as<AgentState>();
    run("describe", 1, DescribeEgo<Span<AgentState>>{described});
    AgentState ego;
    device_.download(described, 0, std::span(&ego, 1));
    return ego;
  }

  Corridor download_corridor(std::uint64_t vehicle_id) override {
    const Span<Corridor> traced = batch_.template as<Corridor>();
    Corridor corridor;
    device_.upload(traced, 0, std::span<const Corridor>(&corridor, 1));
    if (vehicle_id != 0) run("corridor", state_.vehicle_ranks.count, TraceCorridor<Span<Corridor>>{vehicle_id, traced});
    device_.download(traced, 0, std::span(&corridor, 1));
    return corridor;
  }

  std::vector<AgentState> download_agents() override {
    std::vector<AgentState> agents;
    std::vector<AgentState> batch;
    const Span<AgentState> described = batch_.template as<AgentState>();
    for (int first = 0; first < state_.slots; first += batch_size) {
      batch.resize(std::min<std::size_t>(batch_size, state_.slots - first));
      run("describe", static_cast<int>(batch.size()), Describe<Span<AgentState>>{first, described});
      device_.download(described, 0, std::span(batch));
      std::ranges::copy_if(batch, std::back_inserter(agents), [](const AgentState& agent) { return agent.id != 0; });
    }
    sort_by_slot(agents, state_.slots);
    return agents;
  }

  Census census() override {
    Census census;
    in_batches(state_.motions, state_.vehicle_ranks.count, [&](auto batch) { count_vehicles(batch, census); });
    in_batches(state_.walkers, state_.walker_ranks.count, [&](auto batch) { count_walkers(batch, census); });
    census.mean_speed_mps /= std::max(1, census.vehicles);
    return census;
  }

  std::uint64_t state_hash() override {
    std::uint64_t hash = state_.tick;
    const auto add = [&](const auto& column, int count) {
      in_batches(column, count, [&](auto batch) { hash = hash_bytes(std::as_bytes(batch), hash); });
    };
    add(state_.motions, state_.vehicle_ranks.count);
    add(state_.stances, state_.vehicle_ranks.count);
    add(state_.changes, state_.vehicle_ranks.count);
    if (state_.placed_in_use > 0) add(state_.detours, state_.vehicle_ranks.count);
    add(state_.walkers, state_.walker_ranks.count);
    add(state_.placed, state_.placed_in_use);
    return hash;
  }

  void finish() override { device_.finish(); }

  std::vector<PhaseTime> time_phases(int steps) override {
    times_.emplace();
    device_.finish();
    for (int done = 0; done < steps; ++done) step();
    return *std::exchange(times_, std::nullopt);
  }

  [[nodiscard]] std::size_t bytes() const override { return bytes_; }

  /// The arrays themselves, for checks that run a rule outside the step.
  [[nodiscard]] const State<Span>& state() const { return state_; }

 private:
  using Held = HeldPoses<Span>;
  using Ranks = Ranking<Span>;

  /// How many spawns go up, or descriptions come down, at a time.
  static constexpr int batch_size = 2048;
  /// In ticks. By then about a fifth of the vehicles have left the neighbours that they are stored with.
  static constexpr int compacts_every = 32;

  template <class Rule>
  BoundRule<Rule, State<Span>> bind(const Rule& rule) const {
    return {rule, state_};
  }

  template <class Work>
  void timed(const char* phase, Work work) {
    if (!times_) return work();
    const auto start = std::chrono::steady_clock::now();
    work();
    device_.finish();
    add_time(*times_, phase, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }

  template <class Rule>
  void run(const char* phase, int count, const Rule& rule) {
    if (count > 0) timed(phase, [&] { device_.for_each(phase, count, bind(rule)); });
  }

  template <class T>
  void allocate(Span<T>& span, int count) {
    span = device_.template allocate<T>(count);
    bytes_ += sizeof(T) * count;
  }

  /// Downloads a column without holding the whole of it.
  template <class T, class Take>
  void in_batches(Span<T> column, int count, Take take) {
    constexpr int most = 1 << 16;
    std::vector<T> batch;
    for (int first = 0; first < count; first += most) {
      batch.resize(std::min(most, count - first));
      device_.download(column, first, std::span(batch));
      take(std::span<const T>(batch));
    }
  }

  void set_up() {
    state_.step_s = settings_.step_s;
    state_.sensing_range_m = settings_.sensing_range_m;
    state_.keeps_left = settings_.keeps_left;
    state_.slots = settings_.slots();
    state_.placed_bodies = settings_.placed_bodies;
    state_.grid_side = settings_.grid_side;
    held_.capacity = settings_.limits.drawn_agents;
    allocate_network();
    allocate_agents();
    empty_world();
  }

  void allocate_network() {
    const NetworkSize& size = settings_.network;
    allocate(state_.lanes, size.lanes);
    allocate(state_.points, size.points);
    allocate(state_.lines, size.lines);
    allocate(state_.conflicts, size.conflicts);
    allocate(state_.sides, size.sides);
    allocate(state_.berths, size.berths);
    allocate(state_.route, EgoTurns::most);
    allocate(state_.jams, size.tracks);
    allocate(state_.marks.users, 2 * size.lanes);
    allocate(state_.marks.lane_bids, size.lanes);
    allocate(state_.marks.booked, size.tracks);
    allocate(state_.marks.track_bids, size.tracks);
    allocate(state_.marks.askers, size.tracks);
    allocate(state_.marks.waiters, size.tracks);
    allocate(state_.marks.leavers, size.tracks);
  }

  void allocate_ranks(Ranks& ranks, int count, int groups) {
    ranks.count = count;
    allocate(ranks.keys, count);
    allocate(ranks.order, count);
    allocate(ranks.first, groups);
    allocate(ranks.taken, 1);
  }

  void allocate_agents() {
    const int vehicles = settings_.limits.vehicles;
    const int walkers = settings_.limits.pedestrians + settings_.obstacles;
    allocate(state_.identities, state_.slots);
    allocate_ranks(state_.vehicle_ranks, vehicles, settings_.network.tracks);
    allocate(state_.motions, vehicles);
    allocate(state_.drivers, vehicles);
    allocate(state_.stances, vehicles);
    allocate(state_.changes, vehicles);
    allocate(state_.detours, vehicles);
    allocate_ranks(state_.walker_ranks, walkers, math::square(settings_.grid_side));
    allocate(state_.walkers, walkers);
    allocate(state_.strides, walkers);
    allocate(state_.placed, settings_.placed_bodies);
    allocate(state_.around, settings_.placed_bodies);
    allocate(state_.marks.complaints, settings_.placed_bodies);
    allocate(state_.marks.objections, objection_words + 1);
    allocate(state_.marks.passed_ground, 4);
    allocate(state_.occupancy.cells, 2 * occupancy_cells);
    allocate(state_.occupancy.next, 2 * state_.slots);
    // Intents and plans last only from sensing to moving, so they share the room that compacting needs.
    static_assert(sizeof(Identity) <= sizeof(Motion) && sizeof(Intent) <= sizeof(Detour) &&
                  2 * sizeof(Detour) <= sizeof(Motion));
    static_assert(2 * sizeof(Walker) <= 3 * sizeof(Motion));
    allocate(scratch_, std::max(vehicles, walkers + walkers / 2 + 1));
    state_.intents = scratch_.template as<Intent>();
    allocate(state_.focus, 1);
    allocate(state_.nearest, Probe::max_neighbours);
    allocate(moved_to_, state_.slots);
    allocate(state_.probe, 1);
    allocate(held_.items, 2 * state_.slots);
    allocate(held_.count, 1);
    allocate(held_.nudges, Nudge::most);
    allocate(held_.rings, reach_rings + 1);
    allocate(held_.records, held_.capacity);
    static_assert(sizeof(AgentState) <= 2 * sizeof(Spawn) && sizeof(Obstacle) <= sizeof(Spawn) &&
                  sizeof(Placement) <= 2 * sizeof(Spawn));
    allocate(batch_, 2 * batch_size);
  }

  void empty_world() {
    state_.tick = 0;
    state_.berth_count = 0;
    state_.route_count = 0;
    state_.ego_restart = no_lane;
    state_.driven_ego = {};
    state_.placed_in_use = 0;
    state_.occupancy.filling = 1;
    is_placed_.assign(settings_.placed_bodies, false);
    run("empty", state_.slots, EmptyRecords{});
    run("empty", state_.first_placed(), ResetOrder{});
    rank_again();
  }

  void lay(const NetworkPatch& patch) {
    device_.upload(state_.lanes, patch.first_lane, std::span(patch.lanes));
    device_.upload(state_.points, patch.first_point, std::span(patch.points));
    device_.upload(state_.lines, patch.first_line, std::span(patch.lines));
    device_.upload(state_.conflicts, patch.first_conflict, std::span(patch.conflicts));
    device_.upload(state_.sides, patch.first_side, std::span(patch.sides));
    device_.upload(state_.berths, 0, std::span(patch.berths));
    if (!patch.berths.empty()) state_.berth_count = static_cast<int>(patch.berths.size());
  }

  /// Returns whether any is new, and so may have removed someone.
  bool place(std::span<const Placement> placements) {
    bool has_new = false;
    for (const Placement& placement : placements) {
      has_new |= placement.present && !is_placed_[placement.index];
      is_placed_[placement.index] = placement.present;
      state_.placed_in_use = std::max(state_.placed_in_use, placement.index + 1);
    }
    const Span<Placement> uploaded = batch_.template as<Placement>();
    while (!placements.empty()) {
      const std::size_t count = distinct_bodies(placements, batch_size);
      device_.upload(uploaded, 0, placements.first(count));
      run("place", static_cast<int>(count), PlaceBody<Span<Placement>>{uploaded});
      placements = placements.subspan(count);
    }
    if (!has_new) return false;
    survey_placed();
    run("make way", state_.first_placed(), MakeWay{});
    return true;
  }

  void survey_placed() {
    run("focus", Probe::max_neighbours, FindFocus{});
    ++state_.occupancy.filling;
    run("occupy", state_.placed_in_use, EnterPlaced{});
  }

  /// Nothing is off its track until a body has been placed.
  void survey() {
    survey_placed();
    if (state_.placed_in_use > 0) run("occupy", state_.vehicle_ranks.count, EnterVehicle{});
  }

  template <template <class> class Admit, class Item>
  bool admit(const std::vector<Item>& items, bool is_clear) {
    const Span<Item> uploaded = batch_.template as<Item>();
    for (std::size_t first = 0; first < items.size(); first += batch_size) {
      const auto batch = std::span(items).subspan(first, std::min<std::size_t>(batch_size, items.size() - first));
      device_.upload(uploaded, 0, batch);
      run("admit", static_cast<int>(batch.size()), Admit<Span<Item>>{uploaded, static_cast<int>(first), is_clear});
    }
    return !items.empty();
  }

  void sort(const Ranks& ranks) {
    if (ranks.count == 0) return;
    timed("sort", [&] { device_.sort_by_key("sort", ranks.keys, ranks.order, ranks.count); });
    run("sort", ranks.count, FindGroups<Ranks>{ranks});
  }

  void rank_again() {
    run("rekey", state_.vehicle_ranks.count, Rekey<Ranks, Span<Motion>>{state_.vehicle_ranks, state_.motions});
    run("rekey", state_.walker_ranks.count, Rekey<Ranks, Span<Walker>>{state_.walker_ranks, state_.walkers});
    sort(state_.vehicle_ranks);
    sort(state_.walker_ranks);
  }

  template <class T>
  void compact(const Ranks& ranks, Span<T> column, int first = 0) {
    const Span<T> scratch = scratch_.template as<T>();
    run("compact", ranks.count, Gather<Ranks, Span<T>>{ranks, column, first, scratch});
    run("compact", ranks.count, CopyBack<Span<T>>{scratch, first, column});
  }

  /// Stores every record at its rank, so that the phases read memory in order.
  void compact() {
    run("compact", state_.first_placed(), NoteMoves<Span<int>>{moved_to_});
    run("compact", device_.at_most(held_.count, held_.capacity), FollowMoves<Held, Span<int>>{held_, moved_to_});
    compact(state_.vehicle_ranks, state_.motions);
    compact(state_.vehicle_ranks, state_.drivers);
    compact(state_.vehicle_ranks, state_.stances);
    compact(state_.vehicle_ranks, state_.changes);
    if (state_.placed_in_use > 0) compact(state_.vehicle_ranks, state_.detours);
    compact(state_.vehicle_ranks, state_.identities);
    compact(state_.walker_ranks, state_.walkers);
    compact(state_.walker_ranks, state_.identities, state_.first_walker());
    run("compact", state_.first_placed(), ResetOrder{});
  }

  void finish_poses(int count, Span<PoseRecord> out) {
    run("finish poses", count, FinishPose<Held, Span<PoseRecord>>{held_, out});
  }

  SimulatorSettings settings_;
  Device device_;
  State<Span> state_;
  Held held_;
  Span<Motion> scratch_;
  Span<int> moved_to_;
  Span<Spawn> batch_;
  std::vector<bool> is_placed_;
  std::vector<PoseRecord> host_poses_;
  std::optional<std::vector<PhaseTime>> times_;
  std::size_t bytes_ = 0;
};

}  // namespace everstreet
