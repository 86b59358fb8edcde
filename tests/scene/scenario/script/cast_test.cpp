#include "scene/scenario/script/cast.hpp"

#include <set>

#include "scene/scenario/document/read.hpp"
#include "scene/scenario/keys.hpp"
#include "tests/scene/scenario/loading.hpp"

namespace everstreet {
namespace {

/// The instruction given is on line 7.
std::string script_with(const std::string& instruction) {
  return "stages: [{name: fog}]\n"
         "actors:\n"
         "  - {name: van, class: car, instructions: [{id: go, motion: drive}]}\n"
         "  - name: walker\n"
         "    instructions:\n"
         "      - {id: stroll, motion: walk}\n"
         "      - " +
         instruction + "\n";
}

TEST(Script, ABadInstructionIsRefusedWithItsLineAndTheFix) {
  for (const auto& [instruction, words] : std::initializer_list<std::pair<const char*, const char*>>{
           {"{motion: wvae}", "did you mean 'wave'"},
           {"{id: a}", "'motion' is missing"},
           {"{motion: wave, distance_m: 3}", "unknown key 'distance_m'"},
           {"{motion: walk, speed_mps: 9}", "out of range"},
           {"{motion: walk, distance_m: 3, target: van}", "conflict"},
           {"{motion: drive}", "for vehicles"},
           {"{id: stroll, motion: wave}", "used twice"},
           {"{id: 'a b', motion: wave}", "cannot spell"},
           {"{id: ego, motion: wave}", "own meaning"},
           {"{motion: wave, start: 'stroll:start &&'}", "malformed at its end"},
           {"{motion: wave, end: 'strol:end'}", "did you mean 'stroll'"},
           {"{motion: wave, start: 'stroll:finish'}", "no event of 'stroll'"},
           {"{motion: wave, start: 'go:start'}", "did you mean 'van.go'"},
           {"{motion: wave, start: 'bus.go:start'}", "no actor 'bus'"},
           {"{motion: wave, start: 'fog:start'}", "did you mean 'stage.fog'"},
           {"{motion: wave, start: 'stage.rain:start'}", "no stage 'rain'"},
           {"{motion: wave, start: 'ego:near'}", "ego:within(20)"},
           {"{motion: wave, start: 'stroll:end'}", "'stroll' never ends"},
           {"{motion: wave, start: 'van.go:end'}", "'van.go' never ends"},
           {"{motion: wave, start: 'stroll:abort'}", "never aborted"},
           {"{id: a, motion: wave, start: 'a:end'}", "'a' never starts"},
           {"{id: k, start: 'a:start', instructions: [{id: a, motion: wave}]}", "'a' never starts"},
           {"{instructions: []}", "is empty"},
           {"{motion: wave, actions: 'OnStart->x:EndInstruction'}", "no instruction 'x'"},
           {"{motion: wave, actions: 'OnStart'}", "`->`"},
           {"{motion: grasp, prop: box}", "no prop 'box'"},
           {"{motion: release}", "never held"},
           {"{motion: reach}", "nothing to reach for"},
           {"{motion: gaze, target: vna}", "did you mean 'van'"},
           {"{motion: clip, file: absent.bvh}", "no such file"},
           {"{motion: clip, file: LICENSE}", "LICENSE: line 1:"}}) {
    EXPECT_TRUE(mentions(complaint(script_with(instruction)), {"s.yaml:7:", words})) << instruction;
  }
}

TEST(Script, ABadActorIsRefusedWithItsLineAndTheFix) {
  for (const auto& [actor, words] : std::initializer_list<std::pair<const char*, const char*>>{
           {"{name: a}", "used twice"},
           {"{class: car}", "'name' is missing"},
           {"{name: b, class: road}", "no class of objects"},
           {"{name: b, style: sedan}", "no style of person"},
           {"{name: b, class: car, props: [{name: p}]}", "have hands"},
           {"{name: b, class: car, priorities: {wave: 1}}", "built-in people"},
           {"{name: b, props: [{name: p, style: parcle}]}", "did you mean 'parcel'"},
           {"{name: b, at: {stage: rain}}", "no stage"},
           {"{name: b, at: {with: b}}", "no earlier actor"},
           {"{name: b, at: {with: a, every_m: 50}}", "remove `with`"}}) {
    EXPECT_TRUE(mentions(complaint(std::string("actors:\n- {name: a}\n- ") + actor), {"s.yaml:3:", words})) << actor;
  }
}

TEST(Script, EveryWayToAnEventCounts) {
  for (const char* instruction :
       {"{motion: wave, start: 'stroll:end || stage.fog:start'}",
        "{motion: wave, start: 'ego:within(5) && van.go:ready + 2'}",
        "{motion: wave, actions: ['OnStart->stroll:EndInstruction']}\n      - {motion: gaze, start: 'stroll:end'}",
        "{id: a, motion: wave, start: 'a:end'}\n      - {motion: turn, actions: 'OnEnd->a:StartInstruction'}",
        "{duration_s: 1, instructions: [{id: a, motion: wave}]}\n      - {motion: gaze, start: 'a:end'}",
        "{motion: reach, target_m: [5, 0, 1], start: 'stroll:end'}"}) {
    EXPECT_EQ(complaint(script_with(instruction)), "(accepted)");
  }
}

TEST(Script, TheResolvedFormLoadsToItselfAndSetReachesAnInstructionByItsId) {
  const std::string text =
      script_with("{instructions: [{motion: wave, start: 'stroll:start', cycles: {uniform: [1, 9]}}]}");
  const auto scenario =
      parse_scenario(text, "s.yaml", {.assignments = {"actors.walker.instructions.stroll.style=march"}});
  EXPECT_EQ(parse_scenario(scenario->resolved_json(), "s.json")->resolved_json(), scenario->resolved_json());
  const std::shared_ptr<const Cast> cast = scenario->sequence("train", 0).cast;
  EXPECT_EQ(cast->actors[1].instructions[0].word("style"), "march");
  std::set<float> cycles;
  for (int seed = 0; seed < 100; ++seed) cycles.insert(cast->draw(1, seed).all_instructions()[2]->number("cycles"));
  EXPECT_EQ(cycles, (std::set<float>{1, 2, 3, 4, 5, 6, 7, 8, 9}));
}

TEST(Script, AClipsFileIsAnInputOfTheDataset) {
  const Sequence sequence = first_sequence(script_with("{motion: clip, file: tests/fuzz/bvh/step.bvh}"));
  EXPECT_TRUE(sequence.cast->input_hashes.contains("tests/fuzz/bvh/step.bvh"));
}

TEST(Script, TheManualHoldsTheKeyTable) {
  EXPECT_NE(read_document("docs/actors.md").find(actor_reference()), std::string::npos)
      << "paste the second part of `everstreet scenarios --keys` into docs/actors.md";
}

}  // namespace
}  // namespace everstreet
