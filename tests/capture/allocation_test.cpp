// Counts what the drawing thread takes from the heap.
#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "capture/stream/frame_stream.hpp"
#include "scene/scenario/scenario_catalogue.hpp"
#include "sim/performers/crowd.hpp"

namespace {
thread_local int allocations = 0;
}

// NOLINTBEGIN(cppcoreguidelines-no-malloc)
[[gnu::noinline]] void* operator new(std::size_t bytes) {
  ++allocations;
  void* memory = std::malloc(std::max<std::size_t>(bytes, 1));
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }
// NOLINTEND(cppcoreguidelines-no-malloc)

namespace everstreet {
namespace {

/// How many of frames 20 to 99 allocate nothing. The others lay a tile, bring a cell into view or the like.
int clean_frames(const std::string& name, std::vector<std::string> assignments) {
  assignments.insert(assignments.end(), {"cameras=[{width: 64, height: 36}]", "outputs=[rgb, instance, flow]"});
  const auto scenario = load_scenario(name, {.assignments = assignments, .stage_frames = 100});
  const Catalogue catalogue = with_programmes(make_catalogue(*scenario));
  FrameStream stream(catalogue, scenario->classes(), {.hardware = {.backend = Backend::cpu, .batch = 1}, .slots = 1});
  stream.play(scenario->sequence(scenario->splits().front().name, 0), {}, 100);
  int clean = 0;
  for (int index = 0; index < 100; ++index) {
    const int before = allocations;
    const bool is_drawn = stream.next() != nullptr;
    clean += index >= 20 && is_drawn && allocations == before ? 1 : 0;
  }
  EXPECT_GT(allocations, 0);
  return clean;
}

TEST(SteadyState, MostFramesOfTheStreetAllocateNothing) {
  EXPECT_GE(clean_frames("busy-street", {"defaults.objects.car.styles={sedan: 1}"}), 65);
}

// Unbroken fronts keep the view short. At 11 m/s, almost one frame in three still brings new scenery into view.
TEST(SteadyState, MostFramesOfACityAllocateNothing) {
  EXPECT_GE(clean_frames("city", {"traffic.warmup_s=5", "defaults.place=high_street", "defaults.ego.speed_mps=6"}), 60);
}

}  // namespace
}  // namespace everstreet
