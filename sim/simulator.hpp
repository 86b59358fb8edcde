// The simulation as the host sees it, whichever back end holds the agents.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "scene/frame/pose_record.hpp"
#include "scene/scenario/sequence.hpp"
#include "sim/agents/agent_state.hpp"
#include "sim/agents/commands.hpp"

namespace everstreet {

struct SimulatorSettings {
  double step_s = 0.1;
  Limits limits;
  int placed_bodies = 16;
  int lanes = 0;
  int lane_points = 0;
  int grid_side = 128;  ///< In cells; a power of two.
  float sensing_range_m = 80.0f;

  bool operator==(const SimulatorSettings&) const = default;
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
  /// They must bear the present tick.
  virtual void submit(const Commands& commands) = 0;
  virtual void step() = 0;

  /// The tick before the present one, as it was after its commands. Being late on every back end, it lets a GPU work
  /// on one step while the host decides about the next. Throws RunError if a limit has been outgrown.
  [[nodiscard]] virtual const Probe& probe() = 0;

  /// Takes the present tick as a frame's `now`, for the agents within reach of its origin.
  virtual void hold_poses(dvec2 origin_m, float radius_m) = 0;
  /// Takes the present tick as that frame's `next`, and writes all its records.
  virtual void write_poses(PoseAddress target) = 0;
  /// The same, through the host. Valid until the next call.
  virtual std::span<const PoseRecord> download_poses() = 0;

  /// The ego at the present tick, which optical flow needs.
  virtual AgentState download_ego() = 0;
  /// Every agent, in slot order.
  virtual std::vector<AgentState> download_agents() = 0;
  /// Of the exact bits of everything that moves.
  virtual std::uint64_t state_hash() = 0;
};

/// `threads` of 0 is every core. A phase over fewer than `parallel_from` items runs on one thread, which is faster.
std::unique_ptr<Simulator> make_cpu_simulator(const SimulatorSettings& settings, int threads = 0,
                                              int parallel_from = 20000);

}  // namespace everstreet
