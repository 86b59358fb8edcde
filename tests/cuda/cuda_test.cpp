#include <gmock/gmock.h>

#include <algorithm>

#include "core/error.hpp"
#include "cuda/backend_choice.hpp"
#include "sim/drive.hpp"
#include "tests/box_world.hpp"
#include "tests/strict_interop.hpp"

namespace everstreet::cuda {
namespace {

using testing::HasSubstr;

class Sharing : public testing::Test {
 protected:
  Catalogue catalogue = box_catalogue();
  Sequence sequence = sequence_of({box_stage("a", 5)}, 1);
  std::unique_ptr<Simulator> simulator = make_cpu_simulator(simulator_settings(sequence));
  int capacity = simulator->settings().limits.drawn_agents;
  std::vector<PoseRecord> drawn = std::vector<PoseRecord>(2 * capacity);
  SharedBuffer buffer{
      .size_of = [this](unsigned) { return std::span(drawn).size_bytes(); },
      .receive = [this](unsigned, auto bytes) { std::memcpy(drawn.data(), bytes.data(), bytes.size()); }};
  SharedPoses shared{std::make_unique<StrictInterop>(buffer), 4, capacity};
};

TEST_F(Sharing, WritesAheadWithoutMappingAndMapsOnceABatch) {
  ASSERT_TRUE(shared.attach(1));
  Drive drive(sequence, catalogue, *simulator);
  std::vector<PoseRecord> copied;
  for (int place = 0; place < 4 && drive.advance(); ++place) {
    drive.film();
    shared.write(*simulator, place);
    std::ranges::copy(simulator->download_poses(), std::back_inserter(copied));
    copied.resize((place + 1) * capacity);
  }
  EXPECT_EQ(buffer.mappings, 0);
  for (int batch = 0; batch < 2; ++batch) {
    for (int frame = 0; frame < 2; ++frame) shared.show(2 * batch + frame, frame);
    shared.hand_over();
    ASSERT_FALSE(buffer.is_mapped);
    ASSERT_EQ(buffer.mappings, batch + 1);
    ASSERT_NE(joined_id(drawn[0].id), 0U);
    const auto expected = std::span(copied).subspan(batch * drawn.size(), drawn.size());
    ASSERT_TRUE(std::ranges::equal(std::as_bytes(std::span(drawn)), std::as_bytes(expected)));
  }
  EXPECT_EQ(buffer.registrations, 1);
  shared.detach();
  EXPECT_FALSE(buffer.is_registered);
}

TEST_F(Sharing, ABufferTooSmallIsNotWrittenAndIsUnmapped) {
  drawn.resize(3);
  ASSERT_TRUE(shared.attach(1));
  EXPECT_THROW(shared.show(0, 0), std::logic_error);
  shared.detach();
  EXPECT_FALSE(buffer.is_mapped);
  EXPECT_EQ(drawn[0].id.x, 0x07070707U);
}

TEST_F(Sharing, ARefusalLeavesNothingToRelease) {
  buffer.is_shareable = false;
  EXPECT_FALSE(shared.attach(1));
}

TEST(BackendChoice, TakesAGpuForManyAgentsAndRefusesWhatIsAbsent) {
  constexpr int many = 100'000;
  const Survey two{{"first", "second"}};
  const Survey none{.why_none = "no driver"};
  EXPECT_EQ(choose_backend({}, many, two).cuda_device, 0);
  EXPECT_EQ(choose_backend({.device = 1}, many, two).description(), "cuda on second");
  EXPECT_EQ(choose_backend({Backend::cpu}, many, two).backend_name(), "cpu");
  EXPECT_EQ(choose_backend({.threads = 1}, many, none).description(), "cpu on 1 CPU thread");
  EXPECT_THAT(choose_backend({}, 100, two).description(), HasSubstr("so few agents"));
  EXPECT_EQ(choose_backend({Backend::cuda}, 100, two).cuda_device, 0);
  EXPECT_THROW(choose_backend({Backend::cuda}, many, none), RunError);
  EXPECT_THROW(choose_backend({.device = 2}, many, two), RunError);
}

TEST(Survey, EachReasonForAnUnusedGpuIsGivenWithItsCure) {
  const DriverReport good{true, 12020, 12060, {75, 80, 86, 89, 90}, "", {{"H100", 90}, {"Orin", 87}}};
  EXPECT_THAT(survey_of(good).devices, testing::ElementsAre("H100", "Orin"));
  const auto said_when = [&](auto spoil) {
    DriverReport report = good;
    spoil(report);
    return choose_backend({}, 100'000, survey_of(report)).description();
  };
  EXPECT_THAT(said_when([](auto& report) { report.runtime_version = 0; }), HasSubstr("without the CUDA Toolkit"));
  EXPECT_THAT(said_when([](auto& report) { report.driver_version = 0; }), HasSubstr("add compute to NVIDIA_DRIVER"));
  EXPECT_THAT(said_when([](auto& report) { report.runtime_version = 13000; }), HasSubstr("driver has CUDA 12.2"));
  EXPECT_THAT(said_when([](auto& report) { report.error = "mismatch"; }), HasSubstr("mismatch"));
  EXPECT_THAT(said_when([](auto& report) { report.cards.clear(); }), HasSubstr("CUDA_VISIBLE_DEVICES"));
  EXPECT_THAT(said_when([](auto& report) {
                report.cards[0] = {"V100", 70};
              }),
              HasSubstr("V100 has compute capability 7.0"));
  EXPECT_THAT(said_when([](auto& report) { report.built_for = {75}; }), HasSubstr("-DCMAKE_CUDA_ARCHITECTURES=90"));
  EXPECT_EQ(said_when([](auto& report) { report = {true, 12080, 12060, {90}, "", {{"B200", 100}}}; }), "cuda on B200");
}

TEST(Gpu, GivesTheCpusStateAtEveryFrame) {
  const Survey found = survey();
  if (found.devices.empty()) GTEST_SKIP() << found.why_none;
  const Catalogue catalogue = box_catalogue();
  const Sequence sequence = sequence_of({box_stage("a", 1000)}, 0);
  const auto cpu = make_cpu_simulator(simulator_settings(sequence));
  const auto gpu = make_simulator(simulator_settings(sequence), 0);
  Drive on_cpu(sequence, catalogue, *cpu);
  Drive on_gpu(sequence, catalogue, *gpu);
  while (on_cpu.advance() && on_gpu.advance()) ASSERT_EQ(gpu->state_hash(), cpu->state_hash()) << on_cpu.moment().frame;
}

}  // namespace
}  // namespace everstreet::cuda
