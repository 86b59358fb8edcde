#include <gtest/gtest.h>

#include <algorithm>

#include "core/error.hpp"
#include "cuda/backend_choice.hpp"
#include "sim/drive.hpp"
#include "tests/box_world.hpp"

namespace everstreet::cuda {
namespace {

/// A GL buffer as the driver's documents describe it. Its address changes with every mapping, and what was written
/// reaches OpenGL only when it is unmapped.
struct StrictBuffer {
  bool is_shareable = true;
  bool is_registered = false;
  int registrations = 0;
  std::vector<PoseRecord> drawn;
  std::vector<std::vector<PoseRecord>> mappings;
  bool is_mapped = false;
};

class StrictInterop final : public Interop {
 public:
  explicit StrictInterop(StrictBuffer& buffer) : buffer_(buffer) {}

  bool register_buffer(unsigned /*gl_buffer*/) override {
    EXPECT_FALSE(buffer_.is_registered);
    ++buffer_.registrations;
    return buffer_.is_registered = buffer_.is_shareable;
  }

  void unregister_buffer() noexcept override {
    EXPECT_TRUE(buffer_.is_registered && !buffer_.is_mapped);
    buffer_.is_registered = false;
  }

  Mapping map() override {
    EXPECT_TRUE(buffer_.is_registered && !buffer_.is_mapped);
    buffer_.is_mapped = true;
    // Registered as write-discard, it holds rubbish.
    auto& memory = buffer_.mappings.emplace_back(buffer_.drawn.size(), PoseRecord{.id = {7, 7}});
    return {PoseAddress{reinterpret_cast<std::uintptr_t>(memory.data())}, memory.size() * sizeof(PoseRecord)};
  }

  void unmap() override {
    EXPECT_TRUE(buffer_.is_mapped);
    buffer_.is_mapped = false;
    buffer_.drawn = buffer_.mappings.back();
  }

 private:
  StrictBuffer& buffer_;
};

class Sharing : public testing::Test {
 protected:
  std::unique_ptr<SharedPoses> share() { return SharedPoses::share(std::make_unique<StrictInterop>(buffer), 1); }

  Catalogue catalogue = box_catalogue();
  Sequence sequence = sequence_of({box_stage("a", 5)}, 1);
  std::unique_ptr<Simulator> simulator = make_cpu_simulator(simulator_settings(sequence));
  StrictBuffer buffer{.drawn = std::vector<PoseRecord>(sequence.limits.drawn_agents)};
};

TEST_F(Sharing, RegistersOnceMapsOnceABatchAndLeavesEachFrameWhole) {
  buffer.drawn.resize(2 * buffer.drawn.size());
  auto shared = share();
  Drive drive(sequence, catalogue, *simulator);
  for (std::size_t batch = 1; batch <= 2; ++batch) {
    std::vector<PoseRecord> copied;
    for (int frame = 0; frame < 2 && drive.advance(); ++frame) {
      drive.film();
      shared->write(*simulator, frame);
      std::ranges::copy(simulator->download_poses(), std::back_inserter(copied));
    }
    shared->hand_over();
    ASSERT_FALSE(buffer.is_mapped);
    ASSERT_EQ(buffer.mappings.size(), batch);
    ASSERT_NE(joined_id(buffer.drawn[0].id), 0U);
    ASSERT_TRUE(std::ranges::equal(std::as_bytes(std::span(buffer.drawn)), std::as_bytes(std::span(copied))));
  }
  EXPECT_EQ(buffer.registrations, 1);
  shared.reset();
  EXPECT_FALSE(buffer.is_registered);
}

TEST_F(Sharing, ABufferTooSmallIsNotWrittenAndIsUnmapped) {
  buffer.drawn.resize(3);
  EXPECT_THROW(share()->write(*simulator, 0), std::logic_error);
  EXPECT_EQ(joined_id(buffer.drawn[0].id), joined_id({7, 7}));
}

TEST_F(Sharing, ARefusalLeavesNothingToRelease) {
  buffer.is_shareable = false;
  EXPECT_EQ(share(), nullptr);
}

TEST(BackendChoice, TakesAGpuIfThereIsOneAndRefusesWhatIsAbsent) {
  const Survey two{{"first", "second"}};
  const Survey none{.why_none = "no driver"};
  EXPECT_EQ(choose_backend({}, two).cuda_device, 0);
  EXPECT_EQ(choose_backend({.device = 1}, two).device_name, "second");
  EXPECT_EQ(choose_backend({Backend::cpu}, two).backend_name(), "cpu");
  EXPECT_EQ(choose_backend({}, none).backend_name(), "cpu");
  EXPECT_THROW(choose_backend({Backend::cuda}, none), RunError);
  EXPECT_THROW(choose_backend({.device = 2}, two), RunError);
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
