#include "sim/motion/co_simulator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "core/error.hpp"
#include "sim/motion/agenda.hpp"
#include "sim/motion/fade.hpp"

namespace everstreet::motion {
namespace {

/// What the co-simulator keeps about one unit.
struct UnitLayer {
  std::string name;
  double priority = 0.0;
  Fade fade;
  bool was_active = false;
  bool has_changed = false;  ///< An instruction has started or ended since its last step.
};

/// All that a checkpoint holds beside the units and solvers.
struct Ledger {
  Avatar avatar;
  Agenda agenda;
  std::vector<UnitLayer> layers;
  std::int64_t frame = 0;
  MotionResult result;
  std::vector<Prop> props;
  std::deque<FrameRecord> record;
};

struct Checkpoint {
  Ledger ledger;
  std::vector<std::any> units;
  std::vector<std::any> solvers;
};

void apply_scene_changes(const std::vector<Prop>& changes, std::vector<Prop>& props) {
  for (const Prop& changed : changes) {
    const auto found = std::ranges::find(props, changed.name, &Prop::name);
    (found == props.end() ? props.emplace_back() : *found) = changed;
  }
}

}  // namespace

struct CoSimulator::Parts : Ledger {
  [[nodiscard]] int unit_of(const std::string& motion) const;
  void check(const Instruction& instruction, std::set<std::string>& ids);
  void queue(const Instruction& instruction, const std::string& parent);

  void run_frame(double step_s, const Surroundings& around, const MotionState& below, const MotionState& before);
  void carry_out_aborts();
  void handle_composites();
  void handle_unit(int unit, const MotionContext& context);
  void gather_boundary(const Task& task, const MotionContext& context, std::vector<Constraint>& boundary) const;
  void stop(Task& task, bool aborts);
  void step_unit(int unit, const MotionContext& context);
  void take_events(int unit, const std::vector<MotionEvent>& events);
  void end_timed_tasks(int unit, double step_s);
  void run_solvers(const MotionContext& context);
  void note(const std::string& name, std::size_t first_event);

  HistoryLimits limits;
  Posture resting;
  std::vector<std::shared_ptr<MotionUnit>> units;
  std::map<std::string, int> unit_by_motion;
  std::vector<std::pair<std::string, std::shared_ptr<Solver>>> solvers;
};

int CoSimulator::Parts::unit_of(const std::string& motion) const {
  const auto found = unit_by_motion.find(motion);
  if (found != unit_by_motion.end()) return found->second;
  std::string known;
  for (const auto& [name, unit] : unit_by_motion) known += (known.empty() ? "" : ", ") + name;
  throw InputError(fmt::format("no unit performs the motion '{}'; add one, or use one of: {}", motion, known));
}

void CoSimulator::Parts::check(const Instruction& instruction, std::set<std::string>& ids) {
  if (instruction.id.empty() || agenda.find(instruction.id) || !ids.insert(instruction.id).second) {
    throw InputError(fmt::format("the id '{}' is empty or in use; give each instruction its own", instruction.id));
  }
  if (instruction.instructions.empty()) static_cast<void>(unit_of(instruction.motion));
  for (const Instruction& child : instruction.instructions) check(child, ids);
}

void CoSimulator::Parts::queue(const Instruction& instruction, const std::string& parent) {
  agenda.add({.instruction = std::make_shared<const Instruction>(instruction),
              .record = {instruction.id, instruction.motion, parent},
              .unit = instruction.instructions.empty() ? unit_of(instruction.motion) : Task::no_unit});
  for (const Instruction& child : instruction.instructions) queue(child, instruction.id);
}

void CoSimulator::Parts::run_frame(double step_s, const Surroundings& around, const MotionState& below,
                                   const MotionState& before) {
  ++frame;
  agenda.time_s += step_s;
  agenda.raised.clear();
  result = {below};
  if (limits.frames > 0) record.push_back({frame, agenda.time_s});
  const MotionContext context{avatar, around, result.state, before, props, agenda.time_s, static_cast<float>(step_s)};
  std::vector<int> order(units.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int unit) { return layers[unit].priority; });

  carry_out_aborts();
  for (const int unit : order) {
    handle_composites();
    handle_unit(unit, context);
  }
  for (const int unit : order) step_unit(unit, context);
  end_timed_tasks(Task::no_unit, step_s);
  run_solvers(context);

  result.events = agenda.raised;
  agenda.tidy(limits.instructions);
  if (limits.frames == 0) return;
  record.back().state = result.state;
  record.back().events = result.events;
  if (record.size() > limits.frames) record.pop_front();
}

// A unit may assign instructions while it is called, so the loops over tasks count and do not iterate.
// NOLINTBEGIN(modernize-loop-convert)
void CoSimulator::Parts::carry_out_aborts() {
  for (std::size_t index = 0; index < agenda.tasks.size(); ++index) {
    if (agenda.tasks[index].must_abort) stop(agenda.tasks[index], true);
  }
}

void CoSimulator::Parts::handle_composites() {
  for (std::size_t index = 0; index < agenda.tasks.size(); ++index) {
    Task& task = agenda.tasks[index];
    if (task.unit != Task::no_unit) continue;
    if (agenda.is_due(task)) agenda.start(task);
    if (agenda.is_spent(task)) stop(task, false);
  }
}

void CoSimulator::Parts::handle_unit(int unit, const MotionContext& context) {
  for (std::size_t index = 0; index < agenda.tasks.size(); ++index) {
    Task& task = agenda.tasks[index];
    if (task.unit != unit || !agenda.is_due(task) || !units[unit]->is_ready(*task.instruction, context)) continue;
    std::vector<Constraint> boundary = task.boundary;
    gather_boundary(task, context, boundary);
    if (units[unit]->begin(*task.instruction, context, boundary)) {
      layers[unit].has_changed = true;
      agenda.start(task);
    } else {
      agenda.finish(task, "initError");
    }
  }
  for (std::size_t index = 0; index < agenda.tasks.size(); ++index) {
    Task& task = agenda.tasks[index];
    if (task.unit == unit && agenda.is_spent(task)) stop(task, false);
  }
}

/// What never started counts as aborted.
void CoSimulator::Parts::stop(Task& task, bool aborts) {
  if (task.is_over()) return;
  if (aborts || task.is_queued()) agenda.raise(task.record.id, "abort");
  if (task.unit == Task::no_unit) {
    for (std::size_t index = 0; index < agenda.tasks.size(); ++index) {
      if (agenda.tasks[index].record.parent == task.record.id) stop(agenda.tasks[index], aborts);
    }
    return;
  }
  if (task.is_active()) {
    units[task.unit]->abort(task.record.id);
    layers[task.unit].has_changed = true;
  }
  agenda.finish(task, "end");
}

void CoSimulator::Parts::end_timed_tasks(int unit, double step_s) {
  constexpr double slack_s = 1e-6;
  for (std::size_t index = 0; index < agenda.tasks.size(); ++index) {
    Task& task = agenda.tasks[index];
    if (task.unit != unit || !task.is_active()) continue;
    // The frame in which it started has had a step too.
    const std::optional<double> duration_s = task.instruction->find<double>("duration_s");
    if (duration_s && agenda.time_s - *task.record.start_s + step_s + slack_s >= *duration_s) stop(task, false);
  }
}
// NOLINTEND(modernize-loop-convert)

void CoSimulator::Parts::gather_boundary(const Task& task, const MotionContext& context,
                                         std::vector<Constraint>& boundary) const {
  for (const Task& next : agenda.tasks) {
    if (next.unit == Task::no_unit || !Agenda::follows(next, task)) continue;
    std::ranges::copy(units[next.unit]->boundary_constraints(*next.instruction, context), std::back_inserter(boundary));
  }
}

void CoSimulator::Parts::step_unit(int unit, const MotionContext& context) {
  UnitLayer& layer = layers[unit];
  const bool is_active =
      std::ranges::any_of(agenda.tasks, [&](const Task& task) { return task.unit == unit && task.is_active(); });
  const bool has_changed = std::exchange(layer.has_changed, false);
  const bool was_active = std::exchange(layer.was_active, is_active);
  if (!is_active && !was_active && !layer.fade.is_running()) return;

  const Transition transition = units[unit]->transition();
  const std::size_t first_event = agenda.raised.size();
  std::optional<MotionResult> own;
  if (is_active) own = units[unit]->step(context);
  if (is_active != was_active || (own && (own->jumps || (has_changed && !transition.is_seamless)))) {
    layer.fade.restart();
  }
  result.state.posture =
      layer.fade.apply(result.state.posture, own ? &own->state.posture : nullptr, transition, context.step_s);
  if (own) {
    result.state.stance = own->state.stance;
    std::ranges::copy(own->constraints, std::back_inserter(result.constraints));
    std::ranges::copy(own->scene_changes, std::back_inserter(result.scene_changes));
    apply_scene_changes(own->scene_changes, props);
    take_events(unit, own->events);
    end_timed_tasks(unit, context.step_s);
  }
  note(layer.name, first_event);
}

void CoSimulator::Parts::take_events(int unit, const std::vector<MotionEvent>& events) {
  for (const MotionEvent& event : events) {
    Task* task = agenda.find(event.instruction);
    const bool is_own = task && task->unit == unit && task->is_active();
    // A nested co-simulator repeats the starts and ends that were decided here.
    if (is_own ? event.name == "start" : agenda.time_of(event.instruction, "end").has_value()) continue;
    if (is_own && (event.name == "end" || event.name == "initError")) {
      layers[unit].has_changed = true;
      agenda.finish(*task, event.name);
    } else {
      agenda.raise(event.instruction, event.name);
    }
  }
}

void CoSimulator::Parts::run_solvers(const MotionContext& context) {
  for (const auto& [name, solver] : solvers) {
    if (!solver->is_needed(context, result)) continue;
    const std::size_t first_event = agenda.raised.size();
    solver->solve(context, result);
    apply_scene_changes(result.scene_changes, props);
    for (const MotionEvent& event : std::exchange(result.events, {})) agenda.raise(event.instruction, event.name);
    note(name, first_event);
  }
}

void CoSimulator::Parts::note(const std::string& name, std::size_t first_event) {
  if (limits.frames == 0) return;
  record.back().parts.push_back({name, result.state, {agenda.raised.begin() + first_event, agenda.raised.end()}});
}

CoSimulator::CoSimulator(const Avatar& avatar, HistoryLimits limits) : parts_(std::make_unique<Parts>()) {
  parts_->limits = limits;
  CoSimulator::initialise(avatar);
}

CoSimulator::CoSimulator(CoSimulator&& other) noexcept = default;
CoSimulator& CoSimulator::operator=(CoSimulator&& other) noexcept = default;
CoSimulator::~CoSimulator() = default;

void CoSimulator::initialise(const Avatar& avatar) {
  parts_->avatar = avatar;
  parts_->resting = standing_posture(avatar.skeleton, avatar.gait);
  parts_->result = {{avatar.start, parts_->resting}};
  parts_->props = avatar.props;
  for (const std::shared_ptr<MotionUnit>& unit : parts_->units) unit->initialise(avatar);
}

void CoSimulator::add_unit(const std::vector<std::string>& motions, std::shared_ptr<MotionUnit> unit, double priority) {
  EVERSTREET_ASSERT(unit && !motions.empty());
  unit->initialise(parts_->avatar);
  for (const std::string& motion : motions) parts_->unit_by_motion[motion] = static_cast<int>(parts_->units.size());
  parts_->units.push_back(std::move(unit));
  parts_->layers.push_back({motions[0], priority});
}

void CoSimulator::set_priority(const std::string& motion, double priority) {
  parts_->layers[parts_->unit_of(motion)].priority = priority;
}

void CoSimulator::add_solver(const std::string& name, std::shared_ptr<Solver> solver) {
  EVERSTREET_ASSERT(solver != nullptr);
  parts_->solvers.emplace_back(name, std::move(solver));
}

void CoSimulator::assign(const Instruction& instruction) {
  std::set<std::string> ids;
  parts_->check(instruction, ids);
  parts_->queue(instruction, "");
}

void CoSimulator::abort(const std::string& id) {
  if (Task* task = parts_->agenda.find(id)) task->must_abort = true;
}

void CoSimulator::abort_all() {
  for (Task& task : parts_->agenda.tasks) task.must_abort = true;
}

void CoSimulator::notify(const std::string& id, const std::string& event, double age_s) {
  parts_->agenda.latch(id, event, time_s() - age_s);
}

const MotionResult& CoSimulator::advance(double step_s, const Surroundings& around) {
  const bool is_in_range = step_s > 0.0 && step_s <= 1e3;  // False for NaN.
  if (!is_in_range) throw InputError("a step must be longer than 0 s and at most 1000 s");
  const MotionState before = state();
  parts_->run_frame(step_s, around, {before.stance, parts_->resting}, before);
  return parts_->result;
}

bool CoSimulator::begin(const Instruction& instruction, const MotionContext& /*context*/,
                        const std::vector<Constraint>& boundary) {
  if (instruction.instructions.empty() && !parts_->unit_by_motion.contains(instruction.motion)) return false;
  parts_->carry_out_aborts();
  assign({.id = instruction.id,
          .motion = instruction.motion,
          .instructions = instruction.instructions,
          .parameters = instruction.parameters});
  parts_->agenda.find(instruction.id)->boundary = boundary;
  return true;
}

MotionResult CoSimulator::step(const MotionContext& context) {
  parts_->props = context.props;
  parts_->run_frame(context.step_s, context.around, context.state, context.before);
  return parts_->result;
}

double CoSimulator::time_s() const { return parts_->agenda.time_s; }
const Avatar& CoSimulator::avatar() const { return parts_->avatar; }
const MotionState& CoSimulator::state() const { return parts_->result.state; }
const std::vector<Prop>& CoSimulator::props() const { return parts_->props; }
std::vector<TaskRecord> CoSimulator::timeline() const { return parts_->agenda.timeline(); }
const std::deque<FrameRecord>& CoSimulator::record() const { return parts_->record; }

std::optional<double> CoSimulator::time_of(const std::string& id, const std::string& event) const {
  return parts_->agenda.time_of(id, event);
}

std::any CoSimulator::save() const {
  Checkpoint checkpoint{static_cast<const Ledger&>(*parts_)};
  for (const std::shared_ptr<MotionUnit>& unit : parts_->units) checkpoint.units.push_back(unit->save());
  for (const auto& [name, solver] : parts_->solvers) checkpoint.solvers.push_back(solver->save());
  return checkpoint;
}

void CoSimulator::restore(const std::any& saved) {
  const auto* checkpoint = std::any_cast<Checkpoint>(&saved);
  if (!checkpoint || checkpoint->solvers.size() != parts_->solvers.size() ||
      !std::ranges::equal(checkpoint->ledger.layers, parts_->layers, {}, &UnitLayer::name, &UnitLayer::name)) {
    throw InputError("this checkpoint is not from a co-simulator with the same units and solvers");
  }
  static_cast<Ledger&>(*parts_) = checkpoint->ledger;
  parts_->resting = standing_posture(parts_->avatar.skeleton, parts_->avatar.gait);
  for (std::size_t unit = 0; unit < parts_->units.size(); ++unit) parts_->units[unit]->restore(checkpoint->units[unit]);
  for (std::size_t index = 0; index < parts_->solvers.size(); ++index) {
    parts_->solvers[index].second->restore(checkpoint->solvers[index]);
  }
}

}  // namespace everstreet::motion
