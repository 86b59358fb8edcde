// Plays a sequence: its stages in order, and the world and its traffic from frame to frame. It needs no OpenGL.
#pragma once

#include <functional>
#include <optional>

#include "sim/actors/troupe.hpp"
#include "sim/moment.hpp"
#include "sim/street/street_world.hpp"

namespace everstreet {

/// What a simulator needs in order to carry a sequence.
SimulatorSettings simulator_settings(const Sequence& sequence);

/// The vehicles and people of a map. It is 0 for the street, which holds few.
int agent_count(const Sequence& sequence);

struct DriveOptions {
  bool outlast_stages = false;  ///< Go on in the last stage once the schedule is over.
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
  /// At most once a frame. It changes nothing that a later frame shows.
  void film();

  /// Films the same instant again, with the views and the appearance that it would have now.
  void film_again();

  /// Agents are drawn round this place, and not round the ego.
  void watch(dvec2 place_m) { watched_m_ = place_m; }
  /// Goes on with other values for the same stages. Returns whether the population was replaced.
  bool reschedule(std::shared_ptr<const Schedule> schedule);

  [[nodiscard]] const Moment& moment() const { return moment_; }
  /// Into one whose room is used again.
  void copy_moment(Moment& copy);
  /// Null while a restarted stage has not needed one, and without actors.
  [[nodiscard]] const World* world() const { return world_.get(); }
  [[nodiscard]] const Troupe* troupe() const { return troupe_ ? &*troupe_ : nullptr; }

 private:
  [[nodiscard]] bool stage_is_over();
  bool enter_next_stage();
  [[nodiscard]] double transition_at(std::int64_t frame_in_stage) const;
  [[nodiscard]] Factors factors_at(std::int64_t frame_in_stage) const;
  std::shared_ptr<const TileStage> stage_of_tile(std::int64_t tile);

  /// Gives the views their cameras of the next frame, to which the world must have been stepped.
  void foresee_views();

  std::unique_ptr<World> make_world();
  void begin_actors_stage();

  /// Steps through one frame's time, and returns the ego as it was at the start.
  AgentState run_frame();

  Sequence sequence_;
  const Catalogue* catalogue_;
  Simulator* simulator_;
  DriveOptions options_;
  Moment moment_;

  PlayedStage stage_;
  std::optional<Factors> previous_;
  bool has_settled_ = false;  ///< Whether the moment has the stage's own factors already.
  std::int64_t frame_in_stage_ = 0;
  std::int64_t simulated_in_stage_ = 0;
  std::int64_t stage_end_tile_ = 0;

  std::uint64_t seed_ = 0;
  std::unique_ptr<World> world_;
  std::optional<dvec2> watched_m_;
  std::vector<std::shared_ptr<const Chunk>> shown_chunks_;  ///< Those that do not depend on the views.
  std::optional<Troupe> troupe_;
  double stage_start_s_ = 0.0;
  std::vector<ActorEvent> events_;  ///< Of the frame that was simulated last.

  /// Under `drive`, the stages whose tiles are still being laid, by the tile at which each ends.
  std::map<std::int64_t, std::shared_ptr<const TileStage>> tile_stages_;
  std::int64_t stages_laid_ = 0;
  std::shared_ptr<const TileStage> present_tile_stage_;
};

}  // namespace everstreet
