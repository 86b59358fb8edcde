// The simulation as the host sees it, whichever back end holds the agents.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "scene/scenario/sequence.hpp"
#include "scene/types/pose_record.hpp"
#include "sim/agents/agent_state.hpp"
#include "sim/agents/commands.hpp"

namespace everstreet {

struct SimulatorSettings {
  double step_s = 0.1;
  Limits limits;
  NetworkSize network;
  int obstacles = 0;
  int placed_bodies = 16;
  int grid_side = 128;  ///< Of the walkers' grid, in cells; a power of two.
  float sensing_range_m = 80.0f;
  bool keeps_left = false;

  /// Vehicles come first, then pedestrians and obstacles, then placed bodies.
  [[nodiscard]] int slots() const { return limits.vehicles + limits.pedestrians + obstacles + placed_bodies; }

  bool operator==(const SimulatorSettings&) const = default;
};

/// Agents' ids are odd, and the next odd number belongs to a rider. Things that stand still have the even ones.
EVERSTREET_HD inline std::uint64_t agent_id(int slots, int slot, std::uint32_t generation) {
  return (static_cast<std::uint64_t>(generation) * slots + slot) * 4 + 1;
}

/// `generation` is how often that index has been present before.
inline std::uint64_t placed_body_id(const SimulatorSettings& settings, int index, std::uint32_t generation) {
  return agent_id(settings.slots(), settings.slots() - settings.placed_bodies + index, generation);
}

struct Census {
  int vehicles = 0;
  int pedestrians = 0;
  double mean_speed_mps = 0.0;  ///< Of the vehicles.
};

struct PhaseTime {
  std::string name;
  double seconds = 0.0;
};

/// Where `limits.drawn_agents` pose records go, in the back end's own memory. The host cannot follow it.
enum class PoseAddress : std::uintptr_t {};

/// Calls queue work and return; only probe() and the downloads wait for it.
class Simulator {
 public:
  virtual ~Simulator() = default;

  [[nodiscard]] virtual const SimulatorSettings& settings() const = 0;
  [[nodiscard]] virtual std::int64_t tick() const = 0;

  /// Back to an empty world at tick 0.
  virtual void reset() = 0;
  /// The same, with room for another world. `limits.drawn_agents` stays, since others hold buffers of that size.
  virtual void resize(SimulatorSettings settings) = 0;
  /// They must bear the present tick. A newcomer for whom there is no record is turned away.
  virtual void submit(const Commands& commands) = 0;
  virtual void step() = 0;

  /// The tick before the present one, as it was after its commands. Being late on every back end, it lets a GPU work
  /// on one step while the host decides about the next.
  [[nodiscard]] virtual const Probe& probe() = 0;

  /// For the poses that are held from now on; no more than Nudge::most.
  virtual void set_nudges(std::span<const Nudge> nudges) = 0;
  /// Takes the present tick as a frame's `now`, for the agents within reach of its origin: the nearest, if they are
  /// more than `limits.drawn_agents`.
  virtual void hold_poses(dvec2 origin_m, float radius_m) = 0;
  /// Takes the present tick as that frame's `next`, and writes all its records.
  virtual void write_poses(PoseAddress target) = 0;
  /// The same through the host, without the empty records. Valid until the next call.
  virtual std::span<const PoseRecord> download_poses() = 0;

  /// The ego at the present tick, which optical flow needs.
  virtual AgentState download_ego() = 0;
  virtual Corridor download_corridor(std::uint64_t vehicle_id) = 0;
  /// Every agent, in slot order.
  virtual std::vector<AgentState> download_agents() = 0;
  /// Without describing anyone, and so far quicker.
  virtual Census census() = 0;
  /// Of the exact bits of everything that moves.
  virtual std::uint64_t state_hash() = 0;

  /// Returns when all that has been queued is done.
  virtual void finish() = 0;
  /// Takes this many steps, waiting for each phase, and sums the time that each took.
  virtual std::vector<PhaseTime> time_phases(int steps) = 0;
  /// Of its arrays, the network's included.
  [[nodiscard]] virtual std::size_t bytes() const = 0;
};

/// `threads` of 0 is every core. A phase over fewer than `parallel_from` items runs on one thread, which is faster.
std::unique_ptr<Simulator> make_cpu_simulator(const SimulatorSettings& settings, int threads = 0,
                                              int parallel_from = 20000);

}  // namespace everstreet
