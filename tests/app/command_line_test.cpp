#include "app/command_line.hpp"

#include <gtest/gtest.h>

#include "app/shared_options.hpp"
#include "capture/files/child_process.hpp"
#include "core/error.hpp"
#include "tests/app/program.hpp"

namespace everstreet {
namespace {

/// A command with the shared options, which remembers what it was given.
struct Trial {
  std::string scenario;
  ScenarioEdits edits;
  Hardware hardware;
  bool json = false;
  std::function<ExitStatus()> run = [] { return ExitStatus::success; };

  ExitStatus with(std::vector<const char*> words) {
    words.insert(words.begin(), {"everstreet", "try"});
    const Command command{"try",
                          "",
                          {scenario_option(scenario).required(), seed_option(edits), set_option(edits),
                           backend_option(hardware), threads_option(hardware), json_option(json)},
                          run};
    return run_command_line({command}, static_cast<int>(words.size()), words.data());
  }
};

TEST(CommandLine, OptionsReachTheCommandAsTyped) {
  Trial trial;
  ASSERT_EQ(trial.with({"--set", "outputs=[rgb, depth]", "my street.yaml", "--set=[a,b]", "--seed", "0", "--backend",
                        "cpu", "--json"}),
            ExitStatus::success);
  EXPECT_EQ(trial.scenario, "my street.yaml");
  EXPECT_EQ(trial.edits.assignments, (std::vector<std::string>{"outputs=[rgb, depth]", "[a,b]"}));
  EXPECT_EQ(trial.edits.seed, 0U);
  EXPECT_EQ(trial.hardware.backend, Backend::cpu);
  EXPECT_TRUE(trial.json);
}

TEST(CommandLine, BadOptionsAreBadInput) {
  const std::vector<std::vector<const char*>> lines{{},
                                                    {"a", "b"},
                                                    {"a", "--sed", "1"},
                                                    {"a", "--seed"},
                                                    {"a", "--seed", "-1"},
                                                    {"a", "--seed", "1.5"},
                                                    {"a", "--seed", "99999999999999999999"},
                                                    {"a", "--threads", "0"},
                                                    {"a", "--backend", "gpu"}};
  for (std::size_t line = 0; line < lines.size(); ++line) {
    EXPECT_EQ(Trial().with(lines[line]), ExitStatus::bad_input) << "line " << line;
  }
}

TEST(CommandLine, TheKindOfErrorDecidesTheExitStatus) {
  EXPECT_EQ(Trial{.run = []() -> ExitStatus { throw InputError("x"); }}.with({"a"}), ExitStatus::bad_input);
  EXPECT_EQ(Trial{.run = []() -> ExitStatus { throw RunError("x"); }}.with({"a"}), ExitStatus::failure);
}

TEST(CommandLine, VersionGoesToStandardOutput) {
  const Outcome outcome = run_program({"--version"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(outcome.out.starts_with("everstreet 0.")) << outcome.out;
}

TEST(CommandLine, AnUnknownCommandExitsWithTwoAndIsNamed) {
  const Outcome outcome = run_program({"genrate", "demo"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.out, "");
  EXPECT_NE(outcome.err.find("'genrate' is not a command"), std::string::npos) << outcome.err;
}

TEST(CommandLine, WithNoDisplayViewSuggestsPreview) {
  unsetenv("DISPLAY");
  unsetenv("WAYLAND_DISPLAY");
  const Outcome outcome = run_program({"view"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_NE(outcome.err.find("no display"), std::string::npos) << outcome.err;
  EXPECT_NE(outcome.err.find("everstreet preview"), std::string::npos) << outcome.err;
}

TEST(CommandLine, TheProgramLinksNeitherAWindowingLibraryNorADriver) {
  const std::string libraries = ChildProcess({"ldd", EVERSTREET_PROGRAM}).wait().out;
  EXPECT_NE(libraries.find("libc.so"), std::string::npos);
  for (const char* name : {"libX", "libxcb", "libglfw", "libGL", "libEGL", "libwayland"}) {
    EXPECT_EQ(libraries.find(name), std::string::npos) << libraries;
  }
}

}  // namespace
}  // namespace everstreet
