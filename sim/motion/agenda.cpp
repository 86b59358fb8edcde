#include "sim/motion/agenda.hpp"

#include <algorithm>
#include <utility>

namespace everstreet::motion {

Task* Agenda::find(const std::string& id) {
  const auto found =
      std::ranges::find_if(tasks, [&](const Task& task) { return !task.is_over() && task.record.id == id; });
  return found == tasks.end() ? nullptr : &*found;
}

void Agenda::add(Task task) {
  if (latched_s_.erase(task.record.id) > 0) std::erase(latched_ids_, task.record.id);
  tasks.push_back(std::move(task));
}

void Agenda::latch(const std::string& id, const std::string& event, double at_s) {
  if (!latched_s_.contains(id)) latched_ids_.push_back(id);
  latched_s_[id].emplace(event, at_s);
}

void Agenda::raise(const std::string& id, const std::string& event) {
  latch(id, event, time_s);
  raised.push_back({id, event, time_s});
}

std::optional<double> Agenda::time_of(const std::string& id, const std::string& event) const {
  const auto events = latched_s_.find(id);
  if (events == latched_s_.end()) return std::nullopt;
  const auto found = events->second.find(event);
  return found == events->second.end() ? std::nullopt : std::optional(found->second);
}

bool Agenda::holds(const Condition& condition) const {
  // Time is a sum of steps, and a delay of whole steps must not be missed by its rounding.
  constexpr double slack_s = 1e-6;
  return condition.holds([&](const Condition& term) {
    const std::optional<double> at_s = time_of(term.id, term.event);
    return at_s && *at_s + term.delay_s <= time_s + slack_s;
  });
}

bool Agenda::is_due(const Task& task) {
  if (!task.is_queued() || task.must_end) return false;
  const Task* parent = find(task.record.parent);
  return (!parent || parent->is_active()) && (task.must_start || holds(task.instruction->start));
}

bool Agenda::is_spent(const Task& task) const {
  if (task.is_over()) return false;
  return task.must_end || (task.is_active() && task.instruction->end.exists() && holds(task.instruction->end));
}

bool Agenda::follows(const Task& next, const Task& first) {
  if (!next.is_queued()) return false;
  const std::vector<Action>& actions = first.instruction->actions;
  if (std::ranges::count(actions, Action{.on_start = false, .id = next.record.id, .starts = true}) > 0) return true;
  const Condition& start = next.instruction->start;
  return start.exists() && start.holds([&](const Condition& term) {
    return term.id == first.record.id && term.event == "end" && term.delay_s == 0.0;
  });
}

void Agenda::act(const Task& task, bool on_start) {
  for (const Action& action : task.instruction->actions) {
    Task* other = action.on_start == on_start ? find(action.id) : nullptr;
    if (other) (action.starts ? other->must_start : other->must_end) = true;
  }
}

void Agenda::start(Task& task) {
  task.record.start_s = time_s;
  raise(task.record.id, "start");
  act(task, true);
}

void Agenda::finish(Task& task, const std::string& event) {
  task.record.end_s = time_s;
  finished_.push_back(task.record);
  raise(task.record.id, event);
  if (task.record.start_s) act(task, false);

  Task* parent = find(task.record.parent);
  const auto is_left = [&](const Task& other) { return !other.is_over() && other.record.parent == task.record.parent; };
  if (parent && std::ranges::none_of(tasks, is_left)) finish(*parent, "end");
}

bool Agenda::is_awaited(const std::string& id) const {
  const auto names_it = [&](const Condition& condition) {
    return std::ranges::any_of(condition.events(), [&](const Condition* term) { return term->id == id; });
  };
  return std::ranges::any_of(tasks, [&](const Task& task) {
    return task.record.id == id || names_it(task.instruction->start) || names_it(task.instruction->end);
  });
}

void Agenda::tidy(std::size_t remembered) {
  std::erase_if(tasks, [](const Task& task) { return task.is_over(); });
  while (finished_.size() > remembered) finished_.pop_front();
  for (auto id = latched_ids_.begin(); std::cmp_greater(latched_ids_.end() - id, remembered);) {
    if (is_awaited(*id)) {
      ++id;
    } else {
      latched_s_.erase(*id);
      id = latched_ids_.erase(id);
    }
  }
}

std::vector<TaskRecord> Agenda::timeline() const {
  std::vector<TaskRecord> records(finished_.begin(), finished_.end());
  for (const Task& task : tasks) {
    if (!task.is_over()) records.push_back(task.record);
  }
  return records;
}

}  // namespace everstreet::motion
