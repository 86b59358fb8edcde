// The scheduling rules, with units that only count their steps. A step is 0.25 s and frames count from 1.
#include "sim/motion/co_simulator.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/error.hpp"

namespace everstreet::motion {
namespace {

constexpr int endless = -1;

/// Ends an instruction in its `steps`-th step, and bends the neck to `angle`.
class CountingUnit : public SavedByCopy<CountingUnit, MotionUnit> {
 public:
  explicit CountingUnit(std::vector<std::string>& calls) : calls_(&calls) {}

  [[nodiscard]] bool is_ready(const Instruction& instruction, const MotionContext& context) const override {
    return frame_of(context) >= instruction.number("ready_from");
  }
  [[nodiscard]] std::vector<Constraint> boundary_constraints(const Instruction& instruction,
                                                             const MotionContext& /*context*/) const override {
    return {{.value = instruction.number("offer")}};
  }
  bool begin(const Instruction& instruction, const MotionContext& context,
             const std::vector<Constraint>& boundary) override {
    if (instruction.number("refused") != 0) return false;
    log(context, "begin " + instruction.id);
    for (const Constraint& constraint : boundary) {
      log(context, instruction.id + " receives " + std::to_string(static_cast<int>(constraint.value)));
    }
    running_.emplace_back(instruction, 0);
    return true;
  }
  MotionResult step(const MotionContext& context) override {
    MotionResult result{context.state};
    std::string ids;
    for (auto& [instruction, steps] : running_) {
      ids += instruction.id;
      result.state.posture.turns[Joint::neck] = joint_turn(instruction.number("angle"), 0, 0);
      result.state.posture.turns[Joint::head] = joint_turn(instruction.number("angle"), 0, 0);
      if (frame_of(context) == instruction.number("hit_in")) result.events.push_back({instruction.id, "hit"});
      if (++steps == instruction.number("steps")) result.events.push_back({instruction.id, "end"});
    }
    log(context, "step " + ids);
    std::erase_if(running_, [](const auto& task) { return task.second == task.first.number("steps"); });
    return result;
  }
  void abort(const std::string& id) override {
    std::erase_if(running_, [&](const auto& task) { return task.first.id == id; });
  }
  [[nodiscard]] Transition transition() const override {
    Transition neck_only{.mask = {}, .duration_s = 1.0f};
    neck_only.mask[Joint::neck] = 1.0f;
    return neck_only;
  }

 private:
  static int frame_of(const MotionContext& context) { return static_cast<int>(std::lround(context.time_s / 0.25)); }
  void log(const MotionContext& context, const std::string& text) {
    calls_->push_back(std::to_string(frame_of(context)) + " " + text);
  }

  std::vector<std::string>* calls_;
  std::vector<std::pair<Instruction, int>> running_;
};

/// Builds an instruction in one expression.
struct Order : Instruction {
  Order(const char* name, const char* kind, int steps) : Instruction{name, kind} { parameters["steps"] = 1.0 * steps; }
  Order& starts(const char* text) { return start = Condition::parse(text), *this; }
  Order& ends(const char* text) { return end = Condition::parse(text), *this; }
  Order& acts(const char* text) { return actions = Action::parse(text), *this; }
  Order& with(const char* name, double value) { return parameters[name] = value, *this; }
  Order& holds(std::vector<Instruction> children) { return instructions = std::move(children), *this; }
};

class CoSimulation : public testing::Test {
 protected:
  CoSimulation() { add_units(simulator); }

  void add_units(CoSimulator& to) {
    // Not in the order of their priorities.
    for (const auto& [motion, priority] : {std::pair{"gaze", 4}, {"idle", 0}, {"reach", 2}, {"walk", 1}}) {
      to.add_unit({motion}, std::make_shared<CountingUnit>(calls), priority);
    }
  }
  void assign(const std::vector<Instruction>& instructions) {
    for (const Instruction& instruction : instructions) simulator.assign(instruction);
  }
  void run_to(int last_frame) {
    while (simulator.time_s() < 0.25 * last_frame) {
      std::ranges::copy(simulator.advance(0.25).events, std::back_inserter(events));
    }
  }
  void play(const std::vector<Instruction>& instructions) {
    assign(instructions);
    run_to(12);
  }

  /// All of an instruction's events, as "start 1, end 3".
  [[nodiscard]] std::string story(const std::string& id) const {
    std::string text;
    for (const MotionEvent& event : events) {
      if (event.instruction != id) continue;
      text += (text.empty() ? "" : ", ") + event.name + " " + std::to_string(std::lround(event.time_s / 0.25));
    }
    return text;
  }
  static std::string span(int first, int last) {
    return "start " + std::to_string(first) + ", end " + std::to_string(last);
  }
  [[nodiscard]] bool was_called(const std::string& call) const { return std::ranges::count(calls, call) > 0; }

  static float yaw_deg(const Posture& posture, Joint joint) {
    return 2.0f * math::atan2(posture.turns[joint].z, posture.turns[joint].w) / math::radians(1.0f);
  }

  std::vector<std::string> calls;
  std::vector<MotionEvent> events;
  CoSimulator simulator{{}, {.frames = 8, .instructions = 16}};
};

using Calls = std::vector<std::string>;

TEST_F(CoSimulation, Case01UnitsStartAndStepInAscendingPriority) {
  play({Order("G", "gaze", 2), Order("A", "walk", 3), Order("I", "idle", endless)});
  calls.resize(6);
  EXPECT_EQ(calls, (Calls{"1 begin I", "1 begin A", "1 begin G", "1 step I", "1 step A", "1 step G"}));
  EXPECT_EQ(story("G"), span(1, 2));
  EXPECT_EQ(story("A"), span(1, 3));
  EXPECT_EQ(story("I"), "start 1");
}

TEST_F(CoSimulation, Case02AConditionMayNameALaterInstruction) {
  play({Order("B", "reach", 2).starts("A:end"), Order("A", "walk", 3)});
  EXPECT_EQ(story("A"), span(1, 3));
  EXPECT_EQ(story("B"), span(4, 5));
}

TEST_F(CoSimulation, Case03AnEndConditionEndsBeforeTheStep) {
  play({Order("A", "walk", 3), Order("G", "gaze", endless).ends("A:end")});
  EXPECT_EQ(story("A"), span(1, 3));
  EXPECT_EQ(story("G"), span(1, 4));
  EXPECT_TRUE(was_called("3 step G"));
  EXPECT_FALSE(was_called("4 step G"));
}

TEST_F(CoSimulation, Case04AStartReachesHigherUnitsAtOnceAndLowerOnesNextFrame) {
  play({Order("A", "walk", 3), Order("G", "gaze", 1).starts("A:start"), Order("I", "idle", 1).starts("A:start")});
  EXPECT_EQ(story("A"), span(1, 3));
  EXPECT_EQ(story("G"), span(1, 1));
  EXPECT_EQ(story("I"), span(2, 2));
}

TEST_F(CoSimulation, Case05AndWaitsForBothAndOrForEither) {
  play({Order("A", "walk", 2), Order("B", "reach", 4), Order("G", "gaze", 1).starts("A:end && B:end"),
        Order("I", "idle", 1).starts("A:end || B:end")});
  EXPECT_EQ(story("A"), span(1, 2));
  EXPECT_EQ(story("I"), span(3, 3));
  EXPECT_EQ(story("B"), span(1, 4));
  EXPECT_EQ(story("G"), span(5, 5));
}

TEST_F(CoSimulation, Case06AndBindsTighterThanOr) {
  play({Order("A", "walk", 2), Order("B", "reach", 4), Order("G", "gaze", 1).starts("A:end || X:end && B:end"),
        Order("I", "idle", 1).starts("(A:end || X:end) && B:end")});
  EXPECT_EQ(story("G"), span(3, 3));
  EXPECT_EQ(story("I"), span(5, 5));
}

TEST_F(CoSimulation, Case07ADelayCountsFromTheEvent) {
  play({Order("A", "walk", 2), Order("B", "reach", 1).starts("A:end + 1.0"),
        Order("G", "gaze", endless).ends("G:start + 0.5")});
  EXPECT_EQ(story("A"), span(1, 2));
  EXPECT_EQ(story("G"), span(1, 3));
  EXPECT_EQ(story("B"), span(6, 6));
}

TEST_F(CoSimulation, Case08AnyWordIsAnEvent) {
  play({Order("A", "walk", 5).with("hit_in", 2), Order("G", "gaze", 1).starts("A:hit")});
  EXPECT_EQ(story("G"), span(3, 3));
  EXPECT_EQ(story("A"), "start 1, hit 2, end 5");
}

TEST_F(CoSimulation, Case09EventsLatch) {
  assign({Order("A", "walk", 1)});
  run_to(2);
  play({Order("B", "reach", 1).starts("A:end")});
  EXPECT_EQ(story("A"), span(1, 1));
  EXPECT_EQ(story("B"), span(3, 3));
}

TEST_F(CoSimulation, Case10PrerequisitesArePolled) {
  play({Order("A", "walk", 2), Order("B", "reach", 1).starts("A:start").with("ready_from", 5)});
  EXPECT_EQ(story("B"), span(5, 5));
}

TEST_F(CoSimulation, Case11AnActionEndsALowerUnitNextFrameAndAHigherOneAtOnce) {
  for (const auto& [ended, ender, frame] : {std::tuple{"reach", "gaze", 4}, {"gaze", "reach", 3}}) {
    add_units(simulator = CoSimulator());
    events.clear();
    play({Order("A", "walk", 2), Order("C", ended, endless),
          Order("G", ender, 1).starts("A:end").acts("OnStart->C:EndInstruction")});
    EXPECT_EQ(story("G"), span(3, 3));
    EXPECT_EQ(story("C"), span(1, frame));
  }
}

TEST_F(CoSimulation, Case12AForcedStartSkipsTheConditionButNotThePrerequisites) {
  play({Order("A", "walk", 2).acts("OnEnd->B:StartInstruction, OnEnd->G:StartInstruction"),
        Order("B", "reach", 1).starts("X:end"), Order("G", "gaze", 1).starts("X:end").with("ready_from", 7)});
  EXPECT_EQ(story("A"), span(1, 2));
  EXPECT_EQ(story("B"), span(3, 3));
  EXPECT_EQ(story("G"), span(7, 7));
}

TEST_F(CoSimulation, Case13BoundaryConstraintsComeFromWhatFollowsAtOnce) {
  play({Order("A", "walk", 2), Order("B", "reach", 1).starts("A:end").with("offer", 7),
        Order("G", "gaze", 1).starts("A:end + 0.5").with("offer", 9)});
  std::erase_if(calls, [](const std::string& call) { return call.find("receives") == std::string::npos; });
  EXPECT_EQ(calls, Calls{"1 A receives 7"});
  EXPECT_EQ(story("B"), span(3, 3));
  EXPECT_EQ(story("G"), span(4, 4));
}

TEST_F(CoSimulation, Case14AUnitWithTwoInstructionsStepsOnceAFrame) {
  play({Order("A", "walk", 2), Order("B", "walk", 3)});
  EXPECT_EQ(story("A"), span(1, 2));
  EXPECT_EQ(story("B"), span(1, 3));
  EXPECT_EQ(calls, (Calls{"1 begin A", "1 begin B", "1 step AB", "2 step AB", "3 step B"}));
}

TEST_F(CoSimulation, Case15AbortingAllStartsNothing) {
  assign({Order("A", "walk", endless), Order("B", "reach", 1).starts("A:end")});
  run_to(2);
  simulator.abort_all();
  run_to(12);
  EXPECT_EQ(story("A"), "start 1, abort 3, end 3");
  EXPECT_EQ(calls, (Calls{"1 begin A", "1 A receives 0", "1 step A", "2 step A"}));
}

TEST_F(CoSimulation, Case16AnEndByConditionIsAnEvent) {
  play({Order("A", "walk", 2), Order("G", "gaze", endless).ends("A:end"), Order("B", "reach", 1).starts("G:end")});
  EXPECT_EQ(story("B"), span(4, 4));
}

TEST_F(CoSimulation, Case17AbortAndEndBothLatch) {
  assign(
      {Order("A", "walk", endless), Order("B", "reach", 1).starts("A:end"), Order("G", "gaze", 1).starts("A:abort")});
  run_to(2);
  simulator.abort("A");
  run_to(12);
  EXPECT_EQ(story("A"), "start 1, abort 3, end 3");
  EXPECT_EQ(story("B"), span(3, 3));
  EXPECT_EQ(story("G"), span(3, 3));
}

TEST_F(CoSimulation, Case18ARefusedInstructionIsRetired) {
  play({Order("A", "walk", 2).with("refused", 1), Order("G", "gaze", 1).starts("A:initError")});
  EXPECT_EQ(story("A"), "initError 1");
  EXPECT_EQ(calls, (Calls{"1 begin G", "1 step G"}));
}

TEST_F(CoSimulation, Case19AndAndOrMayBeWords) {
  play({Order("A", "walk", 2), Order("B", "reach", 3), Order("G", "gaze", 1).starts("A:end AND B:end"),
        Order("I", "idle", 1).starts("A:end OR B:end")});
  EXPECT_EQ(story("I"), span(3, 3));
  EXPECT_EQ(story("G"), span(4, 4));
}

TEST_F(CoSimulation, Case20OneIdMayEndInAnother) {
  play({Order("A", "walk", 2), Order("BA", "reach", 3), Order("G", "gaze", 1).starts("A:end && BA:end")});
  EXPECT_EQ(story("G"), span(4, 4));
}

TEST_F(CoSimulation, Case21ACompositeGatesItsChildrenAndEndsWithTheLast) {
  play({Order("K", "", 0).holds({Order("A", "walk", 2), Order("B", "reach", 3)}), Order("G", "gaze", 1).starts("K:end"),
        Order("L", "", 0)
            .starts("G:end")
            .ends("L:start + 0.5")
            .holds({Order("M", "", 0).holds({Order("C", "walk", endless)}), Order("D", "idle", 1).starts("X:end")})});
  EXPECT_EQ(story("K"), span(1, 3));
  EXPECT_EQ(story("G"), span(4, 4));
  for (const char* id : {"L", "M", "C"}) EXPECT_EQ(story(id), span(5, 7)) << id;
  EXPECT_EQ(story("D"), "abort 7, end 7");
}

TEST_F(CoSimulation, Case22AQueuedInstructionCanBeAborted) {
  assign({Order("A", "walk", 4), Order("B", "reach", 2).starts("A:end")});
  run_to(2);
  simulator.abort("B");
  run_to(12);
  EXPECT_EQ(story("B"), "abort 3, end 3");
  EXPECT_EQ(story("A"), span(1, 4));
}

TEST_F(CoSimulation, Case23ARestoredCheckpointContinuesAsTheUninterruptedRun) {
  assign(
      {Order("A", "walk", 4).with("angle", 40), Order("I", "idle", 1), Order("B", "reach", 2).starts("A:end + 0.5")});
  run_to(2);
  const std::any checkpoint = simulator.save();
  const auto go_on = [&] {
    events.clear();
    calls.clear();
    assign({Order("G", "gaze", 9).starts("I:end && B:start").with("angle", -30)});
    run_to(7);
    return std::tuple(events, calls, simulator.state().posture.turns.values);
  };
  const auto uninterrupted = go_on();
  EXPECT_EQ(story("G"), "start 6");
  simulator.abort_all();
  run_to(20);
  simulator.restore(checkpoint);
  EXPECT_TRUE(go_on() == uninterrupted);
  add_units(simulator = CoSimulator());
  simulator.restore(checkpoint);
  EXPECT_TRUE(go_on() == uninterrupted);
  EXPECT_THROW(CoSimulator().restore(checkpoint), InputError);
}

TEST_F(CoSimulation, AnyMotionEndsAfterItsDuration) {
  play({Order("A", "walk", endless).with("duration_s", 0.75),
        Order("K", "", 0).with("duration_s", 1).holds({Order("G", "gaze", endless)})});
  EXPECT_EQ(story("A"), span(1, 3));
  EXPECT_EQ(story("G"), span(1, 4));
  EXPECT_FALSE(was_called("4 step A"));
}

TEST_F(CoSimulation, PrioritiesCanBeSet) {
  simulator.set_priority("walk", 9);
  play({Order("A", "walk", 1), Order("G", "gaze", 1)});
  EXPECT_EQ(calls, (Calls{"1 begin G", "1 begin A", "1 step G", "1 step A"}));
}

TEST_F(CoSimulation, ABadInstructionIsRefusedWhole) {
  assign({Order("A", "walk", 1)});
  EXPECT_THROW(assign({Order("A", "gaze", 1)}), InputError);
  EXPECT_THROW(assign({Order("K", "", 0).holds({Order("B", "gaze", 1), Order("C", "fly", 1)})}), InputError);
  EXPECT_THROW(assign({Order("K", "", 0).holds({Order("K", "gaze", 1)})}), InputError);
  EXPECT_EQ(simulator.timeline().size(), 1);
}

TEST_F(CoSimulation, ANestedCoSimulatorActsAsOneUnit) {
  auto inner = std::make_shared<CoSimulator>();
  add_units(*inner);
  simulator.add_unit({"walk", "reach"}, inner, 1);
  play({Order("A", "walk", 3).with("hit_in", 2), Order("B", "reach", endless).ends("A:hit"),
        Order("G", "gaze", 1).starts("A:end")});
  EXPECT_EQ(story("A"), "start 1, hit 2, end 3");
  EXPECT_EQ(story("B"), span(1, 3));
  EXPECT_EQ(story("G"), span(4, 4));
  EXPECT_FALSE(was_called("3 step B"));
}

TEST_F(CoSimulation, ATransitionIsMaskedAndItsRateIgnoresTheStep) {
  for (const int steps : {2, 5, 50}) {
    add_units(simulator = CoSimulator());
    assign({Order("G", "gaze", endless).with("angle", 40)});
    const auto pass_half_a_second = [&] {
      for (int step = 0; step < steps; ++step) simulator.advance(0.5 / steps);
      return yaw_deg(simulator.state().posture, Joint::neck);
    };
    EXPECT_NEAR(pass_half_a_second(), 20.0f, 0.1f);
    EXPECT_NEAR(pass_half_a_second(), 40.0f, 0.1f);
    EXPECT_NEAR(yaw_deg(simulator.state().posture, Joint::head), 0.0f, 0.1f);
    simulator.abort("G");
    EXPECT_NEAR(pass_half_a_second(), 20.0f, 0.1f);
    EXPECT_NEAR(pass_half_a_second(), 0.0f, 0.1f);
  }
}

TEST_F(CoSimulation, TheRecordHoldsEachUnitsPostureAndEvents) {
  play({Order("A", "walk", 12).with("angle", 40), Order("G", "gaze", endless).with("angle", -30)});
  ASSERT_EQ(simulator.record().size(), 8);
  const FrameRecord& last = simulator.record().back();
  EXPECT_EQ(last.frame, 12);
  ASSERT_EQ(last.parts.size(), 2);
  EXPECT_EQ(last.parts[0].name, "walk");
  EXPECT_NEAR(yaw_deg(last.parts[0].state.posture, Joint::neck), 40.0f, 0.1f);
  EXPECT_NEAR(yaw_deg(last.parts[1].state.posture, Joint::neck), -30.0f, 0.1f);
  EXPECT_EQ(last.parts[0].events, (std::vector<MotionEvent>{{"A", "end", 3.0}}));
  EXPECT_EQ(simulator.timeline()[0].end_s, 3.0);
  EXPECT_FALSE(simulator.timeline()[1].end_s);
}

TEST_F(CoSimulation, HistoryIsBoundedButKeepsWhatIsAwaited) {
  assign({Order("A", "walk", 1), Order("G", "gaze", 1).starts("A:end && outside:go")});
  for (int index = 0; index < 100; ++index) {
    assign({Order(std::to_string(index).c_str(), "reach", 1)});
    run_to(index + 1);
  }
  EXPECT_EQ(simulator.timeline().size(), 17);
  EXPECT_FALSE(simulator.time_of("3", "end"));
  simulator.notify("outside", "go");
  run_to(101);
  EXPECT_EQ(story("G"), span(101, 101));
}

}  // namespace
}  // namespace everstreet::motion
