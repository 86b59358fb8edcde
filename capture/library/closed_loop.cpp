#include <fmt/format.h>
#include <malloc.h>

#include <cmath>
#include <glm/gtc/type_ptr.hpp>

#include "capture/dataset/manifest.hpp"
#include "capture/library/sequence_player.hpp"
#include "capture/library/stream.hpp"
#include "core/own_thread.hpp"
#include "sim/map/map_world.hpp"

namespace everstreet {
namespace {

static_assert(static_cast<float>(DriveAction::most_steer_rad) == DrivenCar::most_steer_rad &&
              DriveAction::most_accel_mps2 == DrivenCar::most_accel_mps2 &&
              DriveAction::most_braking_mps2 == DrivenCar::most_braking_mps2);

std::optional<DriverAction> checked_action(const std::optional<DriveAction>& action) {
  if (!action) return std::nullopt;
  const auto bounded = [](const char* name, double value, double least, double most) {
    if (!std::isfinite(value)) throw InputError(fmt::format("{}: expected a finite number, not {}", name, value));
    return static_cast<float>(std::clamp(value, least, most));
  };
  return DriverAction{
      bounded("steer_rad", action->steer_rad, -DriveAction::most_steer_rad, DriveAction::most_steer_rad),
      bounded("accel_mps2", action->accel_mps2, -DriveAction::most_braking_mps2, DriveAction::most_accel_mps2),
      action->reverse};
}

dmat4 checked_pose(const std::array<double, 16>& rows) {
  constexpr double tolerance = 1e-4;
  constexpr double farthest_m = 1e7;
  const dmat4 pose = glm::transpose(glm::make_mat4(rows.data()));
  const dmat3 axes(pose);
  const dmat3 error = glm::transpose(axes) * axes - dmat3(1.0);
  // Each test fails for a number that is not finite.
  const bool is_rigid = glm::length(error[0]) + glm::length(error[1]) + glm::length(error[2]) < tolerance &&
                        glm::determinant(axes) > 0.0 && glm::transpose(pose)[3] == dvec4(0, 0, 0, 1) &&
                        glm::length(dvec3(pose[3])) < farthest_m;
  if (is_rigid) return pose;
  throw InputError(
      "world_from_camera: expected a rotation and a position within 10,000 km, above a last row of 0, 0, 0, 1");
}

DriveStatus status_of(const Guidance& guidance) {
  DriveStatus status{{guidance.advice.steer_rad, guidance.advice.accel_mps2},
                     guidance.speed_mps,
                     guidance.route_m,
                     guidance.lane_offset_m,
                     guidance.heading_error_rad,
                     guidance.is_off_road,
                     guidance.has_turned_back};
  status.route_ahead_m.reserve(guidance.route_ahead_m.size());
  for (const vec2 point_m : guidance.route_ahead_m) status.route_ahead_m.push_back({point_m.x, point_m.y});
  return status;
}

/// A scenario's split, with all that has been set while it ran.
class ChangedSplit {
 public:
  ChangedSplit(StreamOptions options, std::string split) : options_(std::move(options)), split_(std::move(split)) {}

  void add(const std::vector<std::string>& assignments) {
    for (const std::string& assignment : assignments) {
      const std::string whole = fmt::format("splits.{}.overrides.{}", split_, assignment);
      const std::string_view key = std::string_view(whole).substr(0, whole.find('=') + 1);
      // So that a key which is set in every step costs no more in the last than in the first.
      if (!key.empty()) std::erase_if(changes_, [&](const std::string& earlier) { return earlier.starts_with(key); });
      changes_.push_back(whole);
    }
  }

  /// Loads the scenario again. Throws InputError.
  [[nodiscard]] Sequence sequence(int index) const {
    StreamOptions options = options_;
    options.set.insert(options.set.end(), changes_.begin(), changes_.end());
    return scenario_of(options)->sequence(split_, index);
  }

 private:
  StreamOptions options_;
  std::string split_;
  std::vector<std::string> changes_;
};

/// A closed loop, on the thread that draws it.
class LoopPlayer {
 public:
  LoopPlayer(const Scenario& scenario, const StreamOptions& options)
      : scenario_(scenario),
        split_(split_of(options, scenario).name),
        unchanged_(options, split_),
        changed_(unchanged_),
        player_(scenario, {.hardware = hardware_of(options), .slots = 1}) {}

  void restore(const DriveCheckpoint& checkpoint) {
    if (checkpoint.sequence < 0) throw InputError("sequence: expected a number from 0");
    for (const DriveCheckpoint::Step& step : checkpoint.steps) checked_action(step.action);
    const Sequence sequence = scenario_.sequence(split_, checkpoint.sequence);
    if (!is_playing_) check_traffic_fits(sequence, player_.catalogue());
    const DriveCheckpoint before = std::exchange(done_, {checkpoint.sequence});
    try {
      replay(sequence, checkpoint);
    } catch (const InputError&) {
      if (std::exchange(is_playing_, false)) restore(before);
      throw;
    }
    is_playing_ = true;
  }

  StreamFrame step(const std::optional<DriveAction>& action) {
    begin_step(action);
    return player_.next().value();
  }

  void set(const std::vector<std::string>& assignments) {
    if (assignments.empty()) return;
    ChangedSplit changed = changed_;
    changed.add(assignments);
    Sequence sequence = changed.sequence(done_.sequence);
    player_.drive().check_change(sequence);
    const Limits& room = player_.sequence().limits;
    if (!sequence.map && (sequence.limits.vehicles > room.vehicles || sequence.limits.pedestrians > room.pedestrians)) {
      warn("the drive may have no room for all who are asked for; raise limits.vehicles and limits.pedestrians");
    }
    changed_ = std::move(changed);
    coming_ = std::move(sequence);
    done_.set.insert(done_.set.end(), assignments.begin(), assignments.end());
  }

  StreamFrame look(const std::optional<dmat4>& world_from_camera) {
    player_.drive().look_from(world_from_camera);
    return player_.again();
  }

  [[nodiscard]] DriveStatus status() { return status_of(player_.drive().guidance()); }
  [[nodiscard]] const DriveCheckpoint& done() const { return done_; }

 private:
  void begin_step(const std::optional<DriveAction>& action) {
    player_.drive().steer(checked_action(action));
    if (coming_) player_.drive().reschedule(*std::exchange(coming_, std::nullopt));
    done_.steps.push_back({std::exchange(done_.set, {}), action});
  }

  void replay(const Sequence& sequence, const DriveCheckpoint& checkpoint) {
    changed_ = unchanged_;
    coming_.reset();
    const auto is_wanted = [this, steps = checkpoint.steps](const Moment& moment) {
      if (moment.frame >= std::ssize(steps)) return true;
      player_.drive().film();
      set(steps[moment.frame].set);
      begin_step(steps[moment.frame].action);
      return false;
    };
    player_.play(sequence, is_wanted, {.outlast_stages = true, .closes_loop = true});
    player_.next();
    set(checkpoint.set);
  }

  const Scenario& scenario_;
  std::string split_;
  ChangedSplit unchanged_;
  ChangedSplit changed_;
  std::optional<Sequence> coming_;  ///< What the next step goes on as.
  DriveCheckpoint done_;
  bool is_playing_ = false;
  SequencePlayer player_;
};

}  // namespace

struct ClosedLoop::State {
  ~State() {
    thread.run([this] { player.reset(); }).wait();
  }

  template <class Job>
  auto await(Job job) {
    OwnThread::refuse_if_orphaned();
    return thread.run(std::move(job)).get();
  }

  StreamOptions options;
  std::shared_ptr<const Scenario> scenario = scenario_of(options);
  std::optional<LoopPlayer> player;  ///< Only the thread touches it.
  OwnThread thread;
};

ClosedLoop::ClosedLoop(const StreamOptions& options, int sequence) : state_(std::make_unique<State>(options)) {
  const Scenario& scenario = *state_->scenario;
  if (scenario.sequence(split_of(options, scenario).name, 0).outputs.contains(Output::flow)) {
    throw InputError("outputs: a drive has no `flow`, since its next frame depends on the next action; remove it");
  }
  state_->await([&] { state_->player.emplace(scenario, state_->options).restore({sequence}); });
}

ClosedLoop::~ClosedLoop() {
  if (OwnThread::is_orphaned()) {
    std::ignore = state_.release();
    return;
  }
  // What its thread has freed would otherwise stay with its arena.
  state_.reset();
  malloc_trim(0);
}

std::string ClosedLoop::classes_json() const { return everstreet::classes_json(state_->scenario->classes()); }

StreamFrame ClosedLoop::step(std::optional<DriveAction> action) {
  return state_->await([&] { return state_->player->step(action); });
}

void ClosedLoop::set(const std::vector<std::string>& assignments) {
  state_->await([&] { state_->player->set(assignments); });
}

StreamFrame ClosedLoop::frame() {
  return state_->await([&] { return state_->player->look(std::nullopt); });
}

StreamFrame ClosedLoop::look(const std::array<double, 16>& world_from_camera) {
  return state_->await([&] { return state_->player->look(checked_pose(world_from_camera)); });
}

DriveStatus ClosedLoop::status() const {
  return state_->await([&] { return state_->player->status(); });
}

DriveCheckpoint ClosedLoop::save() const {
  return state_->await([&] { return state_->player->done(); });
}

void ClosedLoop::restore(const DriveCheckpoint& checkpoint) {
  state_->await([&] { state_->player->restore(checkpoint); });
}

}  // namespace everstreet
