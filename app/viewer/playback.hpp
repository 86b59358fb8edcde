// One loaded scenario on the frame stream: its clock, its resolution and its near vehicles.
#pragma once

#include <chrono>
#include <stop_token>

#include "app/view_command.hpp"
#include "app/viewer/garage.hpp"
#include "app/viewer/window.hpp"
#include "capture/stream/screen_picture.hpp"

namespace everstreet::viewer {

class Playback {
 public:
  /// Throws InputError for a scenario that cannot play. A long jump ends with RunError once `stop` is asked.
  Playback(std::shared_ptr<const Scenario> scenario, const ViewArguments& arguments, const SharedDrawing* drawing,
           std::stop_token stop);

  /// The next picture, or null if nothing has changed and none is due.
  std::shared_ptr<const Shown> show(const Controls& controls);

  /// The id of what the last picture shows there, or 0. `place` runs from 0 to 1.
  [[nodiscard]] std::uint64_t object_at(vec2 place) const;

  void jump_to(std::int64_t frame) { start_at_ = frame; }
  /// Goes on with the same scenario, with other values in its stages.
  void retune(const std::shared_ptr<const Scenario>& scenario);

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] Sequence shown_sequence() const;
  bool choose_look();
  int steps_due();
  void start();
  void step_bodies();
  void direct(Moment& moment);
  [[nodiscard]] std::optional<AgentState> selected_agent() const;
  [[nodiscard]] std::string inspect(const Shown& shown, const Corridor& corridor) const;
  void paint(const Frame& frame, Shown& shown);
  Shown present(const Frame& frame);

  std::shared_ptr<const Scenario> scenario_;
  Sequence written_;  ///< As `generate` would play it.
  Catalogue catalogue_;
  std::shared_ptr<const ScenarioSummary> summary_;
  Hardware hardware_;
  std::stop_token stop_;
  std::optional<FrameStream> stream_;
  std::optional<ScreenPicture> picture_;
  const SharedDrawing* drawing_;
  std::vector<SeenObject> objects_;  ///< In the last picture.
  std::optional<Garage> garage_;

  Controls controls_;
  Outputs outputs_{Output::rgb, Output::semantic, Output::instance, Output::depth};
  bool has_lidars_ = false;  ///< They sweep once their overlay has been on.
  int width_px_ = 0;
  int scale_step_ = 0;
  std::vector<double> recent_ms_;
  std::optional<std::int64_t> start_at_ = 0;
  int frames_to_pass_ = 0;
  bool is_stale_ = false;
  bool must_step_ = false;
  double owed_steps_ = 0.0;
  Clock::time_point clock_ = Clock::now();
  Clock::time_point lap_;
  std::vector<PhaseTime> phases_;

  std::vector<AgentState> agents_;  ///< At the instant that is shown.
  std::uint64_t id_offset_ = 0;     ///< Of the drive that the garage belongs to.
};

}  // namespace everstreet::viewer
