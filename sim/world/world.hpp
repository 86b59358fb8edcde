// What a drive needs of the place that it goes through: the endless street, or a map.
#pragma once

#include <functional>
#include <optional>

#include "scene/roads/town/side_street.hpp"
#include "scene/types/frame_scene.hpp"

namespace everstreet {

class MapTraffic;
struct TileStage;

struct LiveSideStreet : SideStreet {
  std::function<bool()> is_red;  ///< Empty if it has no signal. The world must outlive it.
};

class World {
 public:
  virtual ~World() = default;

  /// Replaces everything but the ego and the road's layout, with new ids.
  virtual void repopulate() = 0;
  virtual void set_ego_speed(float speed_mps) = 0;
  virtual void step() = 0;

  /// Null unless this is a map.
  [[nodiscard]] virtual const MapTraffic* map_traffic() const { return nullptr; }

  /// Since the drive began.
  [[nodiscard]] virtual double time_s() const = 0;
  /// More than the id of any standing object so far.
  [[nodiscard]] virtual std::uint64_t next_id() const = 0;

  /// How often the ego has gone on from elsewhere, with a new id.
  [[nodiscard]] virtual std::int64_t ego_cuts() const { return 0; }

  /// These three are as late as the probe. Only the street has tiles.
  [[nodiscard]] virtual dvec2 ego_position_m() const = 0;
  [[nodiscard]] virtual std::int64_t ego_tile() const { return 0; }
  /// How far the ego's centre is along its route, from about where it started.
  [[nodiscard]] virtual double ego_route_m() const = 0;

  /// Empty where the route is not laid: it reaches at least 300 m from the ego, unless it begins or ends nearer.
  [[nodiscard]] virtual std::optional<RoutePlace> route_place(double route_m) const = 0;

  /// At a place where the route is in a junction.
  [[nodiscard]] virtual std::optional<LiveSideStreet> side_street(double route_m) const = 0;
  /// The middles of the crossings or the parked cars near a place of the route. It dresses that place if need be.
  virtual std::vector<dvec2> marks_near(RouteMark mark, double route_m) = 0;
  /// At least the chunks whose objects come within 20 m of a point near the route. It dresses them if need be.
  virtual std::vector<std::shared_ptr<const Chunk>> scenery_near(dvec2 point_m) = 0;
  /// The stage that a place was laid for. Null on a map, and where the route is not laid.
  [[nodiscard]] virtual std::shared_ptr<const TileStage> stage_at(double /*route_m*/) const { return nullptr; }

  /// At the level of the road, whatever lies there.
  [[nodiscard]] virtual GroundPlane ground_at(dvec2 point_m) const = 0;
  /// Agents farther than this from the ego are not drawn.
  [[nodiscard]] virtual float drawn_radius_m() const = 0;

  /// Sets the chunks and signals of a scene at the present instant.
  virtual void show(FrameScene& scene) = 0;
  /// Then, once the scene has its views, adds the chunks that depend on where they look. The world may have moved on.
  virtual void surround_views(FrameScene& /*scene*/) {}
};

/// Appends where a chunk's cars stand.
inline void add_parked_cars(const Chunk& chunk, std::span<const Model> catalogue, std::vector<dvec2>& middles_m) {
  for (const PoseRecord& object : chunk.objects) {
    if (chunk.model_of(object, catalogue).class_id == ClassId::car)
      middles_m.push_back(dvec2(chunk.origin_m) + dvec2(object.now.position_m));
  }
}

}  // namespace everstreet
