#include "sim/stage_clock.hpp"

#include <fmt/core.h>

#include "core/error.hpp"

namespace everstreet {

void check_can_end(const PlayedStage& stage) {
  if (stage.tiles == 0 || stage.factors.ego_speed_mps > 0.0) return;
  throw InputError(fmt::format("stage '{}' is counted in tiles but its ego stands still; give it frames", stage.name));
}

bool StageClock::is_over_at(std::int64_t frame, std::int64_t ego_tile) const {
  return stage_.tiles > 0 ? ego_tile >= end_tile_ : frame >= stage_.frames;
}

bool StageClock::is_repopulated() const {
  return boundary_ == Boundary::cut && previous_ && !previous_->has_things_of(stage_.factors);
}

bool StageClock::breaks_drive(const PlayedStage& next) const {
  return boundary_ == Boundary::restart ||
         (boundary_ == Boundary::cut && index_ >= 0 && next.factors.street.road != stage_.factors.street.road);
}

void StageClock::next_stage(std::int64_t ego_tile) {
  PlayedStage next = schedule_->stage(index_ + 1);
  starts_anew_ = breaks_drive(next);
  if (boundary_ != Boundary::restart && index_ >= 0) {
    previous_ = factors_at(frame_);
    if (stage_.tiles == 0) end_tile_ = ego_tile;
  }
  if (starts_anew_) end_tile_ = 0;
  stage_ = std::move(next);
  ++index_;
  check_can_end(stage_);
  end_tile_ += stage_.tiles;
  frame_ = 0;
  present_tile_stage_ = std::make_shared<TileStage>(stage_.factors.objects, stage_.factors.street,
                                                    stage_.factors.season, stage_.factors.hazards);
}

void StageClock::reschedule(std::shared_ptr<const Schedule> schedule) {
  schedule_ = std::move(schedule);
  stage_ = schedule_->stage(index_);
  present_tile_stage_ = std::make_shared<TileStage>(stage_.factors.objects, stage_.factors.street,
                                                    stage_.factors.season, stage_.factors.hazards);
  tile_stages_.clear();
  stages_laid_ = 0;
}

double StageClock::transition_at(std::int64_t frame) const {
  if (!previous_ || stage_.transition_s <= 0.0) return 1.0;
  return std::min(1.0, static_cast<double>(frame) / fps_ / stage_.transition_s);
}

Factors StageClock::factors_at(std::int64_t frame) const {
  const double share = transition_at(frame);
  return share < 1.0 ? ramp(*previous_, stage_.factors, share) : stage_.factors;
}

double StageClock::ego_speed_mps_at(std::int64_t frame) const {
  return transition_at(frame) < 1.0 ? factors_at(frame).ego_speed_mps : stage_.factors.ego_speed_mps;
}

const StageClock::NextFrame* StageClock::foresee(std::int64_t ego_tile) {
  const bool stage_ends = is_over_at(frame_ + 1, ego_tile);
  // Under `restart` a stage's last frame has no flow even if it ends the sequence, so that the order changes nothing.
  if (stage_ends && boundary_ == Boundary::restart) return nullptr;
  std::optional<Factors> ramped;
  if (transition_at(frame_ + 1) < 1.0) ramped = factors_at(frame_ + 1);
  const Factors& own = ramped ? *ramped : stage_.factors;
  next_.cameras = own.cameras;
  next_.is_repopulated = false;
  if (!stage_ends || is_last_stage()) return &next_;
  const PlayedStage stage = schedule_->stage(index_ + 1);
  if (breaks_drive(stage)) return nullptr;
  next_.cameras = stage.transition_s > 0.0 ? ramp(own, stage.factors, 0.0).cameras : stage.factors.cameras;
  next_.is_repopulated = boundary_ == Boundary::cut && !own.has_things_of(stage.factors);
  return &next_;
}

std::shared_ptr<const TileStage> StageClock::stage_of_tile(std::int64_t tile, std::int64_t passed_tile) {
  if (boundary_ != Boundary::drive) return present_tile_stage_;
  const std::optional<std::int64_t> count = schedule_->stage_count();
  const auto end_tile = [&] { return tile_stages_.empty() ? 0 : tile_stages_.rbegin()->first; };
  while ((tile_stages_.empty() || end_tile() <= tile) && stages_laid_ != count) {
    const PlayedStage next = schedule_->stage(stages_laid_++);
    const Factors& factors = next.factors;
    tile_stages_.emplace(end_tile() + next.tiles,
                         std::make_shared<TileStage>(factors.objects, factors.street, factors.season, factors.hazards,
                                                     factors.appearance.materials.bits_off()));
  }
  // Tiles are laid ahead of the ego, so stages that end behind it are done with. The last holds for good.
  while (tile_stages_.size() > 1 && tile_stages_.begin()->first <= passed_tile)
    tile_stages_.erase(tile_stages_.begin());
  const auto owner = tile_stages_.upper_bound(tile);
  return owner == tile_stages_.end() ? tile_stages_.rbegin()->second : owner->second;
}

std::uint32_t StageClock::materials_off() const {
  return boundary_ == Boundary::drive ? stage_.factors.appearance.materials.bits_off() : 0;
}

}  // namespace everstreet
