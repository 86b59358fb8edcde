// The endless street in motion: it watches the probe, and tells the simulation what to lay, retire and spawn.
#pragma once

#include <functional>
#include <map>

#include "scene/frame/frame_scene.hpp"
#include "sim/simulator.hpp"
#include "sim/street/traffic.hpp"

namespace everstreet {

/// What a tile takes from its stage when it is laid.
struct TileStage {
  Population objects;
  StreetShape street;
  std::uint32_t materials_off = 0;
};

/// The settings that a simulator needs in order to carry a sequence's street.
SimulatorSettings street_simulator_settings(const Sequence& sequence);

class StreetWorld {
 public:
  /// The stage of a tile of the route, asked when the tile is laid or filled again.
  using StageAt = std::function<std::shared_ptr<const TileStage>(std::int64_t)>;

  /// Resets the simulator. It and the catalogue must outlive the world.
  StreetWorld(std::uint64_t seed, int min_tiles, const Catalogue& catalogue, Simulator& simulator, StageAt stage_at,
              float ego_speed_mps);

  /// Replaces everything but the ego and the road's layout, with new ids.
  void repopulate();
  void set_ego_speed(float speed_mps);
  void step();

  /// These two are as late as the probe.
  [[nodiscard]] std::int64_t ego_tile() const { return ego_tile_; }
  [[nodiscard]] dvec2 ego_position_m() const { return ego_position_m_; }

  [[nodiscard]] double time_s() const;
  [[nodiscard]] const TileRing& ring() const { return ring_; }
  /// More than the id of any standing object so far.
  [[nodiscard]] std::uint64_t next_id() const { return next_id_; }

  /// Sets a scene's chunks and signals. A chunk is built when it is first shown.
  void show(FrameScene& scene);

 private:
  struct Dressing {
    std::shared_ptr<const TileStage> stage;
    std::uint64_t first_id = 0;
    std::shared_ptr<const Chunk> chunk;
  };

  Commands move_ring();
  void fill(const LaidTile& laid, Commands& commands);
  void feed_open_ends();
  [[nodiscard]] TrafficSource source_of(const LaidTile& laid) const;

  std::uint64_t seed_;
  const Catalogue* catalogue_;
  Simulator* simulator_;
  StageAt stage_at_;
  TileRing ring_;
  std::map<std::int64_t, Dressing> dressings_;  ///< By tile serial.
  std::shared_ptr<const Chunk> plain_;
  std::uint64_t next_id_;
  float ego_speed_mps_;
  std::int64_t ego_tile_ = 0;
  dvec2 ego_position_m_{};
};

}  // namespace everstreet
