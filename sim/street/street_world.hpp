// The endless street in motion: it watches the probe, and tells the simulation what to lay, retire and spawn.
#pragma once

#include <functional>
#include <map>

#include "scene/dressing/scenery/street_source.hpp"
#include "sim/agents/simulator.hpp"
#include "sim/street/traffic.hpp"
#include "sim/world/world.hpp"

namespace everstreet {

/// What a tile takes from its stage when it is laid.
struct TileStage {
  Population objects;
  StreetShape street;
  Season season = Season::summer;
  Hazards hazards{};
  std::uint32_t materials_off = 0;
};

/// The settings that a simulator needs in order to carry a sequence's street.
SimulatorSettings street_simulator_settings(const Sequence& sequence);

class StreetWorld : public World {
 public:
  /// The stage of a tile of the route, asked when the tile is laid or filled again.
  using StageAt = std::function<std::shared_ptr<const TileStage>(std::int64_t)>;

  /// Resets the simulator, which must outlive the world.
  StreetWorld(const Sequence& sequence, std::uint64_t seed, Stock stock, Simulator& simulator, StageAt stage_at,
              float ego_speed_mps);

  void repopulate() override;
  void set_ego_speed(float speed_mps) override;
  void step() override;

  [[nodiscard]] double time_s() const override;
  [[nodiscard]] std::uint64_t next_id() const override { return next_id_; }
  [[nodiscard]] dvec2 ego_position_m() const override { return ego_position_m_; }
  [[nodiscard]] std::int64_t ego_tile() const override { return ego_tile_; }
  [[nodiscard]] double ego_route_m() const override { return ego_route_m_; }
  [[nodiscard]] std::optional<RoutePlace> route_place(double route_m) const override;
  [[nodiscard]] std::optional<LiveSideStreet> side_street(double route_m) const override;
  std::vector<dvec2> marks_near(RouteMark mark, double route_m) override;
  std::vector<std::shared_ptr<const Chunk>> scenery_near(dvec2 point_m) override;
  [[nodiscard]] std::shared_ptr<const TileStage> stage_at(double route_m) const override;
  [[nodiscard]] GroundPlane ground_at(dvec2 point_m) const override {
    return ring_.tile_near(point_m).ground_at(point_m);
  }
  [[nodiscard]] float drawn_radius_m() const override { return 2000.0f; }  // Farther than any tile.
  [[nodiscard]] const TileRing& ring() const { return ring_; }

  /// A chunk is built when it is first shown.
  void show(FrameScene& scene) override;

 private:
  struct Dressing {
    std::shared_ptr<const TileStage> stage;
    std::uint64_t first_id = 0;
    std::int64_t ego_tile = 0;  ///< When it was filled, which decides its designs.
    std::shared_ptr<const Chunk> chunk;
  };

  /// A chunk that is kept for as long as what it was made for stays the same.
  struct FarChunk {
    std::int64_t made_for = 0;
    std::shared_ptr<const Chunk> chunk;
  };

  /// Null where the route is not laid.
  [[nodiscard]] const LaidTile* tile_at(double route_m) const;
  void dress_new_tiles();
  void show_far_land(FrameScene& scene);
  Commands move_ring();
  void fill(const LaidTile& laid, Commands& commands);
  void feed_open_ends(float interval_s, Commands& commands) const;
  void dismiss_unused_designs();
  void favour_ego(Commands& commands);
  [[nodiscard]] TrafficSource source_of(const LaidTile& laid) const;

  std::uint64_t seed_;
  Stock stock_;
  Simulator* simulator_;
  StageAt stage_at_;
  std::shared_ptr<StreetSource> source_;
  TileRing ring_;
  std::map<std::int64_t, Dressing> dressings_;  ///< By tile serial.
  FarChunk plain_;
  FarChunk hills_;
  std::array<FarChunk, 2> beyond_;  ///< Behind the street, and ahead of it.
  Commands upkeep_;                 ///< Kept for its room.
  std::uint64_t next_id_;
  float ego_speed_mps_;
  std::int64_t ego_tile_ = 0;
  dvec2 ego_position_m_{};
  double route_start_m_ = 0.0;  ///< Along the street.
  double ego_route_m_ = 0.0;
  double ego_moved_s_ = 0.0;  ///< When it last did.
};

}  // namespace everstreet
