// Hazards through the real program: the camera sees them, and their datasets hold.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "capture/files/whole_file.hpp"
#include "scene/scenario/builtin.hpp"
#include "tests/app/program.hpp"
#include "tests/folder_contents.hpp"

namespace everstreet {
namespace {

TEST(HazardFrames, EveryKindRunsAsPrintedAndTheFrontCameraSeesIt) {
  constexpr int least_pixels = 4;
  const std::vector<BuiltinScenario> kinds = hazard_scenarios();
  ASSERT_EQ(kinds.size(), 11U);
  const ScratchFolder scratch;
  std::string splits = "splits:\n";
  for (const BuiltinScenario& file : kinds) {
    const Outcome printed = run_program({"scenarios", std::string(file.name)});
    EXPECT_EQ(printed.out, file.text) << printed.err;
    const std::string kind(file.name.substr(file.name.find('/') + 1));
    const bool needs_signals = kind == "red_light_runner";
    splits += fmt::format(
        "  {0}: {{defaults: {{hazards: {{per_km: 20, kinds: {{{0}: 1}}}}, {1}}}}}\n", kind,
        needs_signals ? "seconds: 60, street: {crossing_share: 1}" : "seconds: 36, street: {tiles_to_curve: 12}");
  }
  write_file(scratch / "s.yaml", "fps: 0.5\noutputs: [instance]\ncameras: [{width: 192, height: 108}]\n" + splits);
  const Outcome made = run_program({"generate", scratch / "s.yaml", "--out", scratch / "out"});
  ASSERT_EQ(made.status, 0) << made.err;
  const Outcome checked = run_program({"verify", scratch / "out"});
  EXPECT_EQ(checked.status, 0) << checked.err;
  for (const BuiltinScenario& file : kinds) {
    const std::string kind(file.name.substr(file.name.find('/') + 1));
    int most_pixels = 0;
    for (const auto& entry : std::filesystem::directory_iterator(scratch / "out" / kind / "000/front/meta")) {
      const nlohmann::json meta = nlohmann::json::parse(read_file(entry.path()));
      for (const nlohmann::json& object : meta.at("objects")) {
        if (object.value("hazard", "") == kind) most_pixels = std::max(most_pixels, object.at("pixels").get<int>());
      }
    }
    EXPECT_GE(most_pixels, least_pixels) << kind;
  }
}

TEST(HazardFrames, AreTheSameInShardsAcrossRestarts) {
  const ScratchFolder scratch;
  write_file(scratch / "s.yaml", R"(
{fps: 1, outputs: [instance], cameras: [{width: 96, height: 54}], boundary: restart, repeat: 2,
 defaults: {seconds: 12, hazards: {per_km: 20}}})");
  ASSERT_EQ(run_program({"generate", scratch / "s.yaml", "--out", scratch / "whole"}).status, 0);
  for (const char* shard : {"2/3", "0/3", "1/3"})
    ASSERT_EQ(run_program({"generate", scratch / "s.yaml", "--out", scratch / "parts", "--shard", shard}).status, 0);
  EXPECT_EQ(folder_contents(scratch / "parts" / "train"), folder_contents(scratch / "whole" / "train"));
}

}  // namespace
}  // namespace everstreet
