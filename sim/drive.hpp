// Plays a sequence from frame to frame, with a stage clock, a simulation and a sensor rig. It needs no OpenGL.
#pragma once

#include <functional>
#include <optional>

#include "sim/simulation.hpp"
#include "sim/world/moment.hpp"

namespace everstreet {

struct DriveOptions {
  bool outlast_stages = false;  ///< Go on in the last stage once the schedule is over.
  /// The simulation never runs ahead of the frame, so that an action can show in the next. Nothing then has flow.
  bool closes_loop = false;
  /// Called before every step, when that tick's commands have been given.
  std::function<void(const World&)> before_step;
  std::function<void(const ActorEvent&)> on_event;  ///< Called as each happens.
  /// May move a filmed moment's views, before the scenery round them is chosen.
  std::function<void(Moment&)> direct;
  motion::HistoryLimits actor_history;
  std::function<void(std::string_view)> after_phase;  ///< For profiling the filming of a frame.
};

class Drive {
 public:
  /// The simulator must have simulator_settings(). It and the catalogue must outlive the drive.
  Drive(Sequence sequence, const Catalogue& catalogue, Simulator& simulator, DriveOptions options = {});
  Drive(const Drive&) = delete;
  Drive& operator=(const Drive&) = delete;

  /// Goes to the next frame, or the first, and fills in the moment but for its ego and scene. False after the last.
  bool advance();

  /// Brings the world to the instant of the present frame, if advance() has put that off.
  void catch_up();

  /// Completes the moment and runs the simulation one frame ahead, so that its poses are ready to be written.
  /// At most once a frame. It changes nothing that a later frame shows, but for what a driven ego can run into.
  void film();

  /// Films the same instant again, with the views and the appearance that it would have now.
  void film_again();

  /// Agents are drawn round this place, and not round the ego.
  void watch(dvec2 place_m) { watched_m_ = place_m; }
  /// Goes on as a sequence that has other values for the same stages. Returns whether the population or the road was
  /// replaced. Throws InputError, and changes nothing, if the drive cannot go on so.
  bool reschedule(const Sequence& changed);
  /// Throws what reschedule() would.
  void check_change(const Sequence& changed) const;

  // These three are for a closed loop, in which every frame must be filmed.

  /// For the way to the frames that follow. With no action the built-in driver drives.
  /// Throws InputError if no car carries the sensors.
  void steer(std::optional<DriverAction> action);
  /// Until the next frame, film_again() has its first view here and the others round it, or on the ego again.
  void look_from(std::optional<dmat4> world_from_camera) { eye_ = world_from_camera; }
  [[nodiscard]] Guidance guidance() const { return simulation_.value().ego_control().guidance(); }

  [[nodiscard]] const Moment& moment() const { return moment_; }
  /// It knows the models that agents name.
  [[nodiscard]] const Stock& stock() const { return stock_; }
  /// Into one whose room is used again.
  void copy_moment(Moment& copy);
  /// Null while a restarted stage has not needed one, and without actors.
  [[nodiscard]] const World* world() const { return simulation_ ? &simulation_->world() : nullptr; }
  [[nodiscard]] const ScriptedActors* actors() const { return simulation_ ? &simulation_->actors() : nullptr; }

 private:
  [[nodiscard]] std::int64_t ego_tile() const { return simulation_ ? simulation_->world().ego_tile() : 0; }
  void enter_next_stage();
  /// Leaves the world, for one that is made when it is needed.
  void start_anew(std::uint64_t seed);
  /// Steps through one frame's time, and returns the ego as it was at the start.
  EgoState run_frame();
  /// Shows the present instant's scenery and holds its poses.
  void hold_scene();
  /// Gives the held scene its views, and what depends on them.
  void aim_sensors();
  /// In a closed loop.
  EgoState present_ego();
  void finished(std::string_view phase) const;

  Sequence sequence_;
  Stock stock_;
  Simulator* simulator_;
  DriveOptions options_;
  Moment moment_;

  StageClock clock_;
  bool has_settled_ = false;  ///< Whether the moment has the stage's own factors already.
  double stage_start_s_ = 0.0;
  std::int64_t simulated_in_stage_ = 0;
  std::uint64_t seed_ = 0;
  std::optional<Simulation> simulation_;
  std::vector<ActorEvent> events_;      ///< Of the frame that was simulated last.
  std::vector<std::uint64_t> touched_;  ///< By the ego, since the instant of that frame.
  bool ego_has_jumped_ = false;         ///< In that frame.

  std::optional<DriverAction> action_;
  std::vector<std::shared_ptr<const Chunk>> solid_chunks_;  ///< Of the last frame, for a driven ego.
  std::optional<dmat4> eye_;
  std::optional<std::int64_t> cut_frame_;  ///< The first on a road that reschedule() has replaced.

  std::optional<dvec2> watched_m_;
  std::vector<std::shared_ptr<const Chunk>> shown_chunks_;  ///< Those that do not depend on the views.
};

}  // namespace everstreet
