// No command writes over what it reads, and no name in a CSV file is a formula.
#include "app/output_files.hpp"

#include <gmock/gmock.h>

#include "capture/files/whole_file.hpp"
#include "tests/app/program.hpp"
#include "tests/folder_contents.hpp"

namespace everstreet {
namespace {

/// Two roads that make a ring.
constexpr std::string_view formula_map = R"(<net version="1.9">
<edge id="=1+1" from="a" to="b"><lane id="=1+1_0" index="0" speed="10" length="200" shape="0,-2 200,-2"/></edge>
<edge id="-7#0" from="b" to="a"><lane id="-7#0_0" index="0" speed="10" length="200" shape="200,2 0,2"/></edge>
<junction id="a" type="priority" x="0" y="0"/><junction id="b" type="priority" x="200" y="0"/>
<connection from="=1+1" to="-7#0" fromLane="0" toLane="0" dir="t" state="M"/>
<connection from="-7#0" to="=1+1" fromLane="0" toLane="0" dir="t" state="M"/>
</net>)";

class OutputFiles : public testing::Test {
 protected:
  OutputFiles() {
    write_file(scratch / "ring.net.xml", formula_map);
    write_file(scratch / "step.bvh", read_file("tests/fuzz/bvh/step.bvh"));
    write_file(
        scratch / "Models/wedge.obj",
        "mtllib wedge.mtl\nv -1 0 -2\nv 1 0 -2\nv 0 0 2\nv 0 2 -2\nusemtl red\nf 1 2 3\nf 1 3 4\nf 2 4 3\nf 1 4 2\n");
    write_file(scratch / "Models/wedge.mtl", "newmtl red\nKd 1 0 0\n");
    write_file(scenario, R"(
models: [{file: models/wedge.obj, class: cone, height_m: 1, up: y}]
splits:
  map: {world: {kind: network, file: ring.net.xml}, traffic: {vehicles: 8, pedestrians: 0, warmup_s: 0, mix: {car: 1}}}
  street: {actors: [{name: walker, at: {ahead_m: 10}, instructions: [{motion: clip, file: step.bvh}]}]}
)");
  }

  [[nodiscard]] std::string refusal(const std::string& first, const std::string& second = "") const {
    const std::shared_ptr<const Scenario> loaded = load_scenario(scenario);
    try {
      check_output_files({{"--one", scratch / first}, {"--other", second.empty() ? "" : (scratch / second).string()}},
                         scenario, *loaded, import_models(loaded->models()));
    } catch (const InputError& error) {
      return error.what();
    }
    return "";
  }

  const ScratchFolder scratch;
  const std::filesystem::path scenario = scratch / "s.yaml";
};

TEST_F(OutputFiles, NoInputMayBeWrittenByAnyPathOrLink) {
  std::filesystem::create_symlink("s.yaml", scratch / "soft");
  std::filesystem::create_hard_link(scratch / "step.bvh", scratch / "hard");
  std::filesystem::create_directory_symlink(".", scratch / "here");
  for (const char* name : {"s.yaml", "ring.net.xml", "step.bvh", "Models/wedge.obj", "Models/wedge.mtl", "soft", "hard",
                           "here/here/ring.net.xml", "new/../soft"}) {
    EXPECT_THAT(refusal(name), testing::HasSubstr("would write over")) << name;
  }
  write_file(scratch / "old/wedge.obj", "an earlier result");
  EXPECT_EQ(refusal("old/wedge.obj", "new.csv"), "");
}

TEST_F(OutputFiles, TwoMayNotBeOneFileEvenBeforeItExists) {
  std::filesystem::create_symlink("new.csv", scratch / "dangling");
  for (const char* name : {"new.csv", "./Models/../new.csv", "dangling"}) {
    EXPECT_THAT(refusal("new.csv", name), testing::HasSubstr("--one and --other name the same file")) << name;
  }
  std::filesystem::create_symlink("loop", scratch / "loop");
  EXPECT_THAT(refusal("loop"), testing::HasSubstr("loop of links"));
}

TEST_F(OutputFiles, EveryCommandRefusesBeforeItWrites) {
  for (const char* name : {"link.png", "link.glb"}) std::filesystem::create_symlink("Models/wedge.mtl", scratch / name);
  const auto before = folder_contents(scratch.path());
  std::vector<std::vector<std::string>> commands{
      {"preview", scenario, "--out", scratch / "link.png"},
      {"snapshot", scenario, "--out", scratch / "link.glb"},
      {"models", "cone", "--scenario", scenario, "--out", scratch / "link.png"}};
  for (const char* option : {"--trajectories", "--events", "--stats", "--map"}) {
    commands.push_back({"simulate", scenario, "--seconds", "1", option, scenario});
  }
  for (const std::vector<std::string>& command : commands) {
    const Outcome outcome = run_program(command);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, testing::HasSubstr("would write over"));
  }
  EXPECT_EQ(folder_contents(scratch.path()), before);
}

TEST_F(OutputFiles, AMapsNamesReachNoCsvAsFormulas) {
  const Outcome outcome = run_program(
      {"simulate", scenario, "--seconds", "2", "--trajectories", scratch / "t.csv", "--stats", scratch / "s.csv"});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  using testing::HasSubstr;
  for (const char* name : {"t.csv", "s.csv"}) {
    EXPECT_THAT(read_file(scratch / name), AllOf(HasSubstr(",'=1+1"), HasSubstr(",-7#0"), Not(HasSubstr(",="))));
  }
}

}  // namespace
}  // namespace everstreet
