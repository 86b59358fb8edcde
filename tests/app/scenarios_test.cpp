#include <gtest/gtest.h>

#include <fstream>

#include "tests/app/program.hpp"

namespace everstreet {
namespace {

TEST(ScenariosCommand, ListsTheBuiltInOnesAndPrintsOneThatLoadsAsTheSame) {
  EXPECT_NE(run_program({"scenarios"}).out.find("\nincremental-weather "), std::string::npos);
  const ScratchFolder folder;
  std::ofstream(folder / "mine.yaml") << run_program({"scenarios", "demo"}).out;
  const Outcome copy = run_program({"scenarios", folder / "mine.yaml", "--json"});
  EXPECT_EQ(copy.status, 0) << copy.err;
  EXPECT_EQ(copy.out, run_program({"scenarios", "demo", "--json"}).out);
}

TEST(ScenariosCommand, SetChangesWhatIsPrinted) {
  const std::string edit = "stages.evening.light.time=21:30";
  const Outcome resolved = run_program({"scenarios", "demo", "--set", edit, "--set", "fps=2.25", "--json"});
  EXPECT_NE(resolved.out.find("21:30"), std::string::npos) << resolved.err;
  EXPECT_NE(resolved.out.find("2.25"), std::string::npos);
  const ScratchFolder folder;
  std::ofstream(folder / "mine.yaml") << run_program({"scenarios", "demo", "--set", edit, "--set", "fps=2.25"}).out;
  EXPECT_EQ(run_program({"scenarios", folder / "mine.yaml", "--json"}).out, resolved.out);
  EXPECT_EQ(run_program({"scenarios", "demo", "--set", "fps=-1"}).status, 2);
  EXPECT_EQ(run_program({"scenarios", "--set", "fps=1"}).status, 2);
}

TEST(ScenariosCommand, ABadFileExitsWithTwoAndPrintsOnlyTheError) {
  const ScratchFolder folder;
  std::ofstream(folder / "mine.yaml") << "seed: 1\nfsp: 5\n";
  const Outcome outcome = run_program({"scenarios", folder / "mine.yaml"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.out, "");
  EXPECT_NE(outcome.err.find("mine.yaml:2: unknown key 'fsp'; did you mean 'fps'?"), std::string::npos) << outcome.err;
}

}  // namespace
}  // namespace everstreet
