// Which stage of a sequence is playing, how far into it a frame is, and the factors that hold there.
#pragma once

#include <map>
#include <memory>
#include <optional>

#include "scene/scenario/sequence.hpp"
#include "sim/street/street_world.hpp"

namespace everstreet {

/// Throws InputError for a stage that would go on for ever.
void check_can_end(const PlayedStage& stage);

/// A stage that is counted in tiles ends by where the ego is, so some calls need the number of the ego's tile.
class StageClock {
 public:
  explicit StageClock(const Sequence& sequence)
      : schedule_(sequence.schedule), fps_(sequence.fps), boundary_(sequence.boundary) {}

  /// Counts stages as played; -1 before the first.
  [[nodiscard]] std::int64_t index() const { return index_; }
  /// Its address never changes.
  [[nodiscard]] const PlayedStage& stage() const { return stage_; }
  /// Counted from the stage's start.
  [[nodiscard]] std::int64_t frame() const { return frame_; }
  [[nodiscard]] bool is_last_stage() const { return schedule_->stage_count() == index_ + 1; }
  [[nodiscard]] bool is_over_at(std::int64_t frame, std::int64_t ego_tile) const;
  /// Whether the stage began a drive of its own: by a restart, or by a cut to another road.
  [[nodiscard]] bool starts_anew() const { return starts_anew_; }
  /// Whether the stage began with a cut to other objects.
  [[nodiscard]] bool is_repopulated() const;

  void next_frame() { ++frame_; }
  /// Makes the present frame the next stage's first. Throws InputError if that stage could never end.
  void next_stage(std::int64_t ego_tile);
  /// Goes on with other values for the same stages.
  void reschedule(std::shared_ptr<const Schedule> schedule);

  /// How far the ramp into the stage has come, from 0 to 1.
  [[nodiscard]] double transition_at(std::int64_t frame) const;
  [[nodiscard]] Factors factors_at(std::int64_t frame) const;
  [[nodiscard]] double ego_speed_mps_at(std::int64_t frame) const;

  struct NextFrame {
    std::vector<Camera> cameras;
    bool is_repopulated = false;
  };
  /// For an ego that has come to the next frame's instant. Null if that frame is of another drive.
  const NextFrame* foresee(std::int64_t ego_tile);

  /// What a tile takes from its stage. Tiles up to `passed_tile` will not be asked about again.
  std::shared_ptr<const TileStage> stage_of_tile(std::int64_t tile, std::int64_t passed_tile);
  /// As in a pose record, for what the present stage places.
  [[nodiscard]] std::uint32_t materials_off() const;

 private:
  [[nodiscard]] bool breaks_drive(const PlayedStage& next) const;

  std::shared_ptr<const Schedule> schedule_;
  double fps_;
  Boundary boundary_;

  std::int64_t index_ = -1;
  PlayedStage stage_;
  std::optional<Factors> previous_;  ///< Where the ramp starts.
  bool starts_anew_ = false;
  std::int64_t frame_ = 0;
  std::int64_t end_tile_ = 0;
  NextFrame next_;  ///< Kept for its room.

  /// Under `drive`, the stages whose tiles are still being laid, by the tile at which each ends.
  std::map<std::int64_t, std::shared_ptr<const TileStage>> tile_stages_;
  std::int64_t stages_laid_ = 0;
  std::shared_ptr<const TileStage> present_tile_stage_;
};

}  // namespace everstreet
