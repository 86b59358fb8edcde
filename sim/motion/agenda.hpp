// A co-simulator's instructions and the events that they have raised: the bookkeeping, with no unit in sight.
#pragma once

#include "sim/motion/co_simulator.hpp"

namespace everstreet::motion {

struct Task {
  static constexpr int no_unit = -1;

  std::shared_ptr<const Instruction> instruction;
  TaskRecord record;
  int unit = no_unit;                ///< A composite has none.
  std::vector<Constraint> boundary;  ///< Handed down from a co-simulator above.
  bool must_start = false;
  bool must_end = false;
  bool must_abort = false;

  [[nodiscard]] bool is_over() const { return record.end_s.has_value(); }
  [[nodiscard]] bool is_queued() const { return !record.start_s && !is_over(); }
  [[nodiscard]] bool is_active() const { return record.start_s && !is_over(); }
};

/// A plain value, so that a copy is a checkpoint.
class Agenda {
 public:
  /// Adding to it leaves references to its tasks valid.
  std::deque<Task> tasks;
  double time_s = 0.0;
  std::vector<MotionEvent> raised;  ///< In this frame.

  /// Null unless it is queued or active.
  Task* find(const std::string& id);
  /// Forgets the events of an earlier instruction with the same id.
  void add(Task task);

  void latch(const std::string& id, const std::string& event, double at_s);
  void raise(const std::string& id, const std::string& event);
  [[nodiscard]] std::optional<double> time_of(const std::string& id, const std::string& event) const;

  /// Whether a queued task wants to start, and whether an active one must end.
  bool is_due(const Task& task);
  [[nodiscard]] bool is_spent(const Task& task) const;
  /// Whether `next` is queued, and the end of `first` alone would start it at once.
  [[nodiscard]] static bool follows(const Task& next, const Task& first);

  /// Both carry out the task's actions. `event` is the last that it raises; a composite ends with its last child.
  void start(Task& task);
  void finish(Task& task, const std::string& event);

  /// Drops the tasks that are over, and the oldest memories beyond a number.
  void tidy(std::size_t remembered);
  [[nodiscard]] std::vector<TaskRecord> timeline() const;

 private:
  [[nodiscard]] bool holds(const Condition& condition) const;
  [[nodiscard]] bool is_awaited(const std::string& id) const;
  void act(const Task& task, bool on_start);

  std::map<std::string, std::map<std::string, double>> latched_s_;  ///< By id and event.
  std::deque<std::string> latched_ids_;                             ///< Oldest first.
  std::deque<TaskRecord> finished_;
};

}  // namespace everstreet::motion
