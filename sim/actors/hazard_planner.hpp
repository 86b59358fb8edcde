// Decides which hazards the ego meets, and where. It looks along the route, far ahead, for road that suits each.
#pragma once

#include "scene/scenario/script/cast.hpp"
#include "sim/street/street_world.hpp"

namespace everstreet::acting {

/// What holds at a place of the route.
struct Setting {
  std::shared_ptr<const TileStage> stage;
  float cruising_mps = 0.0f;  ///< The ego's.
};

struct PlannedHazard {
  const HazardScript* script = nullptr;
  double route_m = 0.0;
  std::uint64_t key = 0;
  bool is_mirrored = false;
};

/// Whether a stage has the classes of an actor and its props, and every style that it may take.
bool can_appear(const ActorScript& actor, const Population& population);

/// Whether something at a place could be made out from a point. Buildings hide what is in another street.
bool is_in_sight(const RoutePlace& place, dvec2 eye_m, double farthest_m);

class HazardPlanner {
 public:
  using SettingAt = std::function<Setting(double route_m)>;

  /// The cast and the world must outlive it.
  HazardPlanner(const Cast& cast, World& world, SettingAt setting_at)
      : cast_(&cast), world_(&world), setting_at_(std::move(setting_at)) {}

  /// At a cut, when hazards may come into being in full view.
  void start_anew(std::uint64_t key);
  /// Those whose actors are to come on now.
  std::vector<PlannedHazard> plan();

 private:
  enum class Fit : std::uint8_t { no, yes, not_laid };

  /// A hazard that is due, and waits for its road.
  struct Due {
    std::uint64_t key = 0;
    std::string kind{};
    double since_m = 0.0;
  };

  Fit try_place(Due& due, const Setting& setting, const RoutePlace& place, std::vector<PlannedHazard>& planned);
  void draw_kind(Due& due, const Setting& setting, Place place) const;
  /// Moves the hazard to its mark, if it has one. `end_m` is where the road that it needs ends.
  Fit fit(PlannedHazard& hazard, float cruising_mps, double& end_m) const;
  [[nodiscard]] bool is_hidden(double route_m) const;

  const Cast* cast_;
  World* world_;
  SettingAt setting_at_;
  std::vector<HazardScript> scripts_;  ///< Read when the first hazard is due.
  std::uint64_t key_ = 0;
  std::uint64_t count_ = 0;
  bool is_at_cut_ = true;
  double searched_m_ = 0.0;
  double free_from_m_ = 0.0;
  double until_next_ = 0.0;  ///< In hazards.
  std::vector<Due> due_;
};

}  // namespace everstreet::acting
