// The hierarchical co-simulator (after Gaisbauer et al. 2020). It schedules instructions and merges the postures of
// motion units, and knows nothing of what any motion means. It is a motion unit itself, and so nests.
#pragma once

#include <deque>

#include "sim/motion/motion_unit.hpp"

namespace everstreet::motion {

/// One bar of a Gantt chart.
struct TaskRecord {
  std::string id;
  std::string motion;
  std::string parent;  ///< The composite that holds it, if any.
  std::optional<double> start_s;
  std::optional<double> end_s;  ///< Also of one that was refused, or aborted before it started.
};

/// The body as one unit or solver left it.
struct PartRecord {
  std::string name;  ///< A unit's is its first motion.
  MotionState state;
  std::vector<MotionEvent> events;
};

struct FrameRecord {
  std::int64_t frame = 0;  ///< From 1.
  double time_s = 0.0;
  std::vector<PartRecord> parts;  ///< Those that ran or were fading out, in order.
  MotionState state;
  std::vector<MotionEvent> events;
};

struct HistoryLimits {
  std::size_t frames = 0;           ///< How many frame records to keep.
  std::size_t instructions = 1024;  ///< How many finished ones are remembered, beside those that a condition awaits.
};

class CoSimulator : public MotionUnit {
 public:
  explicit CoSimulator(const Avatar& avatar = {}, HistoryLimits limits = {});
  CoSimulator(CoSimulator&& other) noexcept;
  CoSimulator& operator=(CoSimulator&& other) noexcept;
  ~CoSimulator() override;

  /// The unit takes these motions, also from an earlier unit. Higher priorities run later; equals, as added.
  void add_unit(const std::vector<std::string>& motions, std::shared_ptr<MotionUnit> unit, double priority);
  /// Of the unit that performs the motion. Throws InputError if there is none.
  void set_priority(const std::string& motion, double priority);
  /// Solvers run in the order added.
  void add_solver(const std::string& name, std::shared_ptr<Solver> solver);

  /// Queues an instruction. Throws InputError, and queues nothing, for an unknown motion or an id that is in use.
  void assign(const Instruction& instruction);
  /// These two take effect in the next frame, which raises `abort` and `end`.
  void abort(const std::string& id) override;
  void abort_all();
  /// Latches an event from outside, as having happened `age_s` ago.
  void notify(const std::string& id, const std::string& event, double age_s = 0.0);

  /// Runs one frame. The result holds all its events, and is valid until the next.
  const MotionResult& advance(double step_s, const Surroundings& around = {});

  [[nodiscard]] double time_s() const;
  [[nodiscard]] const Avatar& avatar() const;
  [[nodiscard]] const MotionState& state() const;
  [[nodiscard]] const std::vector<Prop>& props() const;
  /// When an event was first raised.
  [[nodiscard]] std::optional<double> time_of(const std::string& id, const std::string& event) const;
  /// Finished instructions in the order that they ended, then the others as assigned.
  [[nodiscard]] std::vector<TaskRecord> timeline() const;
  /// The latest frames, oldest first.
  [[nodiscard]] const std::deque<FrameRecord>& record() const;

  /// A checkpoint of everything, for this co-simulator or another with the same units and solvers.
  [[nodiscard]] std::any save() const override;
  void restore(const std::any& saved) override;

  /// Nested, it leaves conditions, actions and transitions to the co-simulator above.
  void initialise(const Avatar& avatar) override;
  bool begin(const Instruction& instruction, const MotionContext& context,
             const std::vector<Constraint>& boundary) override;
  MotionResult step(const MotionContext& context) override;
  [[nodiscard]] Transition transition() const override { return {.is_seamless = true}; }

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace everstreet::motion
