#include "app/viewer/live_scenario.hpp"

#include <gtest/gtest.h>

#include <fstream>

#include "core/error.hpp"
#include "tests/scratch_folder.hpp"

namespace everstreet::viewer {
namespace {

class TunedFile : public testing::Test {
 protected:
  static double clouds(const Scenario& scenario) {
    return scenario.sequence("train", 0).schedule->stage(0).factors.appearance.weather.clouds;
  }

  std::string write(std::string_view value) {
    const std::filesystem::path file = folder / "s.yaml";
    std::ofstream(file) << "stages: [{name: a, frames: 1, weather: {clouds: " << value << "}}]";
    std::filesystem::last_write_time(file, written += std::chrono::seconds(1));
    return file;
  }

  ScratchFolder folder;
  std::filesystem::file_time_type written = std::filesystem::file_time_type::clock::now();
  LiveScenario live{write("0.25"), {}};
};

TEST_F(TunedFile, ABadEditIsReportedOnceAndKeepsTheLastGoodScenario) {
  EXPECT_FALSE(live.reload_if_written());
  write("many");
  EXPECT_THROW(live.reload_if_written(), InputError);
  EXPECT_FALSE(live.reload_if_written());
  EXPECT_THROW(live.change({{"stages.a.weather.clouds", "7"}}), InputError);
  EXPECT_EQ(clouds(*live.get()), 0.25);
  write("0.5");
  EXPECT_TRUE(live.reload_if_written());
  EXPECT_EQ(clouds(*live.get()), 0.5);
}

TEST_F(TunedFile, SavingKeepsTheChangesAndOverwritesNothing) {
  live.change({{"stages.a.weather.clouds", "0.75"}});
  EXPECT_EQ(live.save(), folder / "s-1.yaml");
  EXPECT_EQ(live.save(), folder / "s-2.yaml");
  EXPECT_EQ(clouds(*load_scenario(folder / "s-1.yaml", {})), 0.75);
  EXPECT_EQ(clouds(*load_scenario(folder / "s.yaml", {})), 0.25);
}

}  // namespace
}  // namespace everstreet::viewer
