// One drive of a split: all that is needed to play it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "scene/scenario/traffic_settings.hpp"
#include "scene/types/factors.hpp"
#include "scene/types/outputs.hpp"

namespace everstreet {

enum class Boundary : std::uint8_t { cut, drive, restart };
/// What carries the sensors.
enum class Mount : std::uint8_t { car, pole, walker };

/// A stage on one of the occasions that it plays. Exactly one of `frames` and `tiles` is not 0.
struct PlayedStage {
  std::string name;
  std::int64_t cycle = 0;  ///< How often the whole order has played before.
  std::uint64_t key = 0;   ///< Depends only on the name and on how often this stage has played before.
  std::int64_t plays_before = 0;
  std::int64_t frames = 0;
  std::int64_t tiles = 0;
  double transition_s = 0.0;
  double lead_in_s = 0.0;  ///< Driven before its first frame, if it begins a drive.
  Factors factors;         ///< Those that hold once the transition is over.
};

/// The stages of a sequence in the order played. Every answer is a pure function of its arguments.
class Schedule {
 public:
  virtual ~Schedule() = default;

  /// Empty if it repeats forever.
  [[nodiscard]] virtual std::optional<std::int64_t> stage_count() const = 0;
  [[nodiscard]] virtual PlayedStage stage(std::int64_t index) const = 0;
};

/// The start of another schedule, which may be endless.
class FirstStages final : public Schedule {
 public:
  FirstStages(std::shared_ptr<const Schedule> whole, std::int64_t count) : whole_(std::move(whole)), count_(count) {}

  [[nodiscard]] std::optional<std::int64_t> stage_count() const override { return count_; }
  [[nodiscard]] PlayedStage stage(std::int64_t index) const override { return whole_->stage(index); }

 private:
  std::shared_ptr<const Schedule> whole_;
  std::int64_t count_;
};

/// The factors at `share` (0 to 1) of the way through a transition. What cannot ramp takes its new value at once.
Factors ramp(const Factors& from, const Factors& to, double share);

/// How many agents there are records for.
struct Limits {
  int vehicles = 1024;
  int pedestrians = 2048;
  int drawn_agents = 0;

  bool operator==(const Limits&) const = default;
};

struct Cast;
class MapSource;
class StreetSource;

struct Sequence {
  std::string split;
  int index = 0;
  std::uint64_t drive_seed = 0;              ///< Keys the street and its traffic. `same_drive_as` shares it.
  std::optional<std::uint64_t> design_seed;  ///< Empty if the drive has designs of its own.
  double fps = 5.0;
  int steps_per_frame = 2;
  Quality quality = Quality::standard;
  Outputs outputs;
  Encoding encoding;
  Boundary boundary = Boundary::cut;
  Mount mount = Mount::car;
  int min_tiles = 0;  ///< The least number of tiles of the ego's route that exist at once.
  Limits limits;      ///< The street's, and the least number that can be drawn.
  std::shared_ptr<const Schedule> schedule;
  std::shared_ptr<const MapSource> map;  ///< Null on the endless street.
  /// Of a city or a map whose roads differ from stage to stage. `map` is then the first stage's.
  std::function<std::shared_ptr<const MapSource>(const RoadShape&)> map_with;
  std::shared_ptr<StreetSource> street;  ///< On the endless street.
  RoadShape widest_road;                 ///< No stage's street is wider.
  TrafficSettings traffic;               ///< On a map.
  std::vector<int> ego_route;            ///< The roads of the map that the ego takes first.
  std::shared_ptr<const Cast> cast;      ///< The scripted actors; null if there are none.

  [[nodiscard]] double step_s() const { return 1.0 / (fps * steps_per_frame); }
};

}  // namespace everstreet
