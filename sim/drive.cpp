#include "sim/drive.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "sim/map/map_world.hpp"

namespace everstreet {
namespace {

/// Each restart has this many ids to itself.
constexpr std::uint64_t ids_per_restart = 1ULL << 30U;
constexpr std::uint64_t id_limit = 1ULL << 53U;

std::uint32_t bits_off(const MaterialSwitches& on) {
  return (on.albedo ? 0U : 1U) | (on.normals ? 0U : 2U) | (on.roughness ? 0U : 4U) | (on.metallic ? 0U : 8U);
}

EgoState ego_state(const AgentState& ego) {
  const double yaw_rad = math::atan2<double>(ego.heading.y, ego.heading.x);
  return {ego.id, affine(attitude<double>(yaw_rad, ego.pitch_rad, ego.roll_rad), dvec3(ego.center_m, 0.0)),
          vec3(ego.velocity_mps, 0.0f)};
}

View view_of(const Camera& camera, const dmat4& world_from_ego) {
  // The optical axes right, down and forward, in terms of forward, left and up.
  const dmat3 optical(0, -1, 0, 0, 0, -1, 1, 0, 0);
  const dvec3 turn_rad = camera.rotation_deg * math::radians(1.0);
  return {camera.lens,
          world_from_ego * affine(attitude(turn_rad.x, turn_rad.y, turn_rad.z) * optical, camera.position_m)};
}

}  // namespace

SimulatorSettings simulator_settings(const Sequence& sequence) {
  constexpr int most_drawn = 32768;
  SimulatorSettings settings =
      sequence.map ? map_simulator_settings(*sequence.map->network(), sequence.traffic, sequence.step_s())
                   : street_simulator_settings(sequence);
  const int with_riders = settings.slots() + settings.limits.vehicles;
  settings.limits.drawn_agents = std::min(with_riders, std::max(most_drawn, sequence.limits.drawn_agents));
  return settings;
}

int agent_count(const Sequence& sequence) {
  if (!sequence.map) return 0;
  const Limits limits = simulator_settings(sequence).limits;
  return limits.vehicles + limits.pedestrians;
}

Drive::Drive(Sequence sequence, const Catalogue& catalogue, Simulator& simulator, DriveOptions options)
    : sequence_(std::move(sequence)), catalogue_(&catalogue), simulator_(&simulator), options_(std::move(options)) {
  EVERSTREET_ASSERT(simulator.settings() == simulator_settings(sequence_));
  moment_.frame = -1;
  moment_.stage = -1;
}

bool Drive::advance() {
  // Until a restarted stage is filmed or runs long, nothing needs its world, so skipping short ones costs nothing.
  constexpr std::int64_t short_stage_frames = 64;
  ++frame_in_stage_;
  const bool is_first = moment_.stage < 0;
  const bool may_wait = sequence_.boundary == Boundary::restart && stage_.tiles == 0 && !options_.before_step &&
                        frame_in_stage_ < short_stage_frames;
  if (!is_first && !may_wait) catch_up();
  if ((is_first || stage_is_over()) && !enter_next_stage() && !options_.outlast_stages) return false;

  ++moment_.frame;
  moment_.time_s = static_cast<double>(moment_.frame) / sequence_.fps;
  moment_.transition = transition_at(frame_in_stage_);
  if (!has_settled_) moment_.factors = factors_at(frame_in_stage_);
  has_settled_ = moment_.transition >= 1.0;
  moment_.tile = world_ ? world_->ego_tile() : 0;
  return true;
}

void Drive::film() {
  const auto finished = [this](std::string_view phase) {
    if (options_.after_phase) options_.after_phase(phase);
  };
  catch_up();
  finished("simulation");
  EVERSTREET_ASSERT(simulated_in_stage_ == frame_in_stage_);
  FrameScene& scene = moment_.scene;
  // It moves seldom, since whatever stands still is uploaded again when it does.
  constexpr double grid_m = 16.0;
  scene.origin_m = dvec3(grid_m * glm::floor(watched_m_.value_or(world_->ego_position_m()) / grid_m + 0.5), 0.0);
  scene.time_s = world_->time_s();
  scene.seed = seed_;
  world_->show(scene);
  shown_chunks_ = scene.chunks;
  finished("scenery");
  if (sequence_.boundary == Boundary::restart &&
      (world_->next_id() > ids_per_restart || moment_.id_offset + ids_per_restart > id_limit)) {
    throw RunError("this sequence has run out of object ids; split it into several sequences");
  }

  moment_.events = events_;
  if (troupe_) troupe_->hold_poses(moment_);
  simulator_->hold_poses(dvec2(scene.origin_m), world_->drawn_radius_m());
  moment_.tile = world_->ego_tile();
  finished("poses");
  moment_.ego = ego_state(run_frame());
  finished("simulation");
  moment_.ego.id += moment_.id_offset;
  if (troupe_) troupe_->finish_poses(moment_);
  film_again();
  finished("scenery");
}

void Drive::film_again() {
  FrameScene& scene = moment_.scene;
  scene.appearance = moment_.factors.appearance;
  if (sequence_.boundary == Boundary::drive) scene.appearance.materials = {};
  scene.chunks = shown_chunks_;
  scene.views.clear();
  for (const Camera& camera : moment_.factors.cameras)
    scene.views.push_back(view_of(camera, moment_.ego.world_from_ego));
  scene.carrier = Carrier{moment_.ego.world_from_ego, moment_.ego.velocity_mps};
  if (sequence_.outputs.contains(Output::flow)) foresee_views();
  if (options_.direct) options_.direct(moment_);
  world_->surround_views(scene);
  if (troupe_) troupe_->clear_way(scene);
}

void Drive::copy_moment(Moment& copy) {
  // Assigning a map of maps allocates even if nothing differs, so the populations are set aside.
  Population own = std::exchange(moment_.factors.objects, {});
  Population theirs = std::exchange(copy.factors.objects, {});
  copy = moment_;
  if (theirs != own) theirs = own;
  copy.factors.objects = std::move(theirs);
  moment_.factors.objects = std::move(own);
}

bool Drive::reschedule(std::shared_ptr<const Schedule> schedule) {
  sequence_.schedule = std::move(schedule);
  const Population before = std::exchange(stage_, sequence_.schedule->stage(moment_.stage)).factors.objects;
  moment_.factors = factors_at(frame_in_stage_);
  has_settled_ = false;
  present_tile_stage_ = std::make_shared<TileStage>(stage_.factors.objects, stage_.factors.street);
  tile_stages_.clear();
  stages_laid_ = 0;
  if (!world_ || before == stage_.factors.objects) return false;
  world_->repopulate();
  return true;
}

void Drive::foresee_views() {
  std::optional<Factors> changed;
  if (transition_at(frame_in_stage_ + 1) < 1.0) changed = factors_at(frame_in_stage_ + 1);
  const Factors* next = changed ? &*changed : &stage_.factors;
  bool is_repopulated = false;
  const bool stage_ends =
      stage_.tiles > 0 ? world_->ego_tile() >= stage_end_tile_ : frame_in_stage_ + 1 >= stage_.frames;
  // Under `restart` a stage's last frame has no flow even if it ends the sequence, so that the order changes nothing.
  if (stage_ends && sequence_.boundary == Boundary::restart) return;
  if (stage_ends && moment_.stage + 1 != sequence_.schedule->stage_count()) {
    const PlayedStage stage = sequence_.schedule->stage(moment_.stage + 1);
    is_repopulated = sequence_.boundary == Boundary::cut && next->objects != stage.factors.objects;
    next = &changed.emplace(stage.transition_s > 0.0 ? ramp(*next, stage.factors, 0.0) : Factors(stage.factors));
  }
  const dmat4 world_from_ego = ego_state(simulator_->download_ego()).world_from_ego;
  for (std::size_t index = 0; index < next->cameras.size(); ++index) {
    const View view = view_of(next->cameras[index], world_from_ego);
    moment_.scene.views[index].next = NextView{view.lens, view.world_from_camera, is_repopulated};
  }
}

bool Drive::stage_is_over() {
  return stage_.tiles > 0 ? world_->ego_tile() >= stage_end_tile_ : frame_in_stage_ >= stage_.frames;
}

bool Drive::enter_next_stage() {
  const std::int64_t index = moment_.stage + 1;
  const std::optional<std::int64_t> count = sequence_.schedule->stage_count();
  if (count && index >= *count) return false;

  const bool restarts = sequence_.boundary == Boundary::restart;
  if (restarts) {
    troupe_.reset();
    events_.clear();
    world_.reset();
    stage_end_tile_ = 0;
    moment_.id_offset = index * ids_per_restart;
  } else if (index > 0) {
    previous_ = factors_at(frame_in_stage_);
    if (stage_.tiles == 0) stage_end_tile_ = world_->ego_tile();
  }
  stage_ = sequence_.schedule->stage(index);
  if (stage_.tiles > 0 && stage_.factors.ego_speed_mps <= 0.0) {
    throw InputError(
        fmt::format("stage '{}' is counted in tiles but its ego stands still; give it frames", stage_.name));
  }
  stage_end_tile_ += stage_.tiles;
  has_settled_ = false;
  frame_in_stage_ = 0;
  simulated_in_stage_ = 0;
  seed_ = restarts ? Random(sequence_.drive_seed, "restart", stage_.key).key() : sequence_.drive_seed;
  moment_.stage = index;
  moment_.stage_name = stage_.name;
  moment_.cycle = stage_.cycle;

  present_tile_stage_ = std::make_shared<TileStage>(stage_.factors.objects, stage_.factors.street);
  if (sequence_.boundary == Boundary::cut && previous_ && previous_->objects != stage_.factors.objects) {
    world_->repopulate();
  }
  stage_start_s_ = static_cast<double>(moment_.frame + 1) / sequence_.fps;
  if (world_) begin_actors_stage();
  return true;
}

void Drive::begin_actors_stage() {
  if (!sequence_.cast) return;
  if (!troupe_)
    troupe_.emplace(*sequence_.cast, *catalogue_, *simulator_, *world_, seed_, stage_start_s_, options_.actor_history);
  troupe_->begin_stage(stage_,
                       sequence_.boundary == Boundary::drive ? bits_off(stage_.factors.appearance.materials) : 0);
}

double Drive::transition_at(std::int64_t frame_in_stage) const {
  if (!previous_ || stage_.transition_s <= 0.0) return 1.0;
  return std::min(1.0, static_cast<double>(frame_in_stage) / sequence_.fps / stage_.transition_s);
}

Factors Drive::factors_at(std::int64_t frame_in_stage) const {
  const double share = transition_at(frame_in_stage);
  return share < 1.0 ? ramp(*previous_, stage_.factors, share) : stage_.factors;
}

std::shared_ptr<const TileStage> Drive::stage_of_tile(std::int64_t tile) {
  if (sequence_.boundary != Boundary::drive) return present_tile_stage_;
  const std::optional<std::int64_t> count = sequence_.schedule->stage_count();
  const auto end_tile = [&] { return tile_stages_.empty() ? 0 : tile_stages_.rbegin()->first; };
  while ((tile_stages_.empty() || end_tile() <= tile) && stages_laid_ != count) {
    const PlayedStage next = sequence_.schedule->stage(stages_laid_++);
    const Factors& factors = next.factors;
    tile_stages_.emplace(end_tile() + next.tiles, std::make_shared<TileStage>(factors.objects, factors.street,
                                                                              bits_off(factors.appearance.materials)));
  }
  // Tiles are laid ahead of the ego, so stages that end behind it are done with. The last holds for good.
  while (tile_stages_.size() > 1 && tile_stages_.begin()->first <= moment_.tile)
    tile_stages_.erase(tile_stages_.begin());
  const auto owner = tile_stages_.upper_bound(tile);
  return owner == tile_stages_.end() ? tile_stages_.rbegin()->second : owner->second;
}

std::unique_ptr<World> Drive::make_world() {
  if (sequence_.map) return std::make_unique<MapWorld>(sequence_, seed_, stage_.factors, *catalogue_, *simulator_);
  return std::make_unique<StreetWorld>(
      seed_, sequence_.min_tiles, *catalogue_, *simulator_, [this](std::int64_t tile) { return stage_of_tile(tile); },
      static_cast<float>(stage_.factors.ego_speed_mps));
}

void Drive::catch_up() {
  if (!world_) {
    world_ = make_world();
    begin_actors_stage();
  }
  while (simulated_in_stage_ < frame_in_stage_) run_frame();
}

AgentState Drive::run_frame() {
  const bool ramps = transition_at(simulated_in_stage_) < 1.0;
  world_->set_ego_speed(
      static_cast<float>(ramps ? factors_at(simulated_in_stage_).ego_speed_mps : stage_.factors.ego_speed_mps));
  AgentState ego;
  events_.clear();
  for (int step = 0; step < sequence_.steps_per_frame; ++step) {
    if (options_.before_step) options_.before_step(*world_);
    world_->step();
    if (step == 0) ego = simulator_->probe().ego;
    for (const ActorEvent& event : troupe_ ? troupe_->step() : std::vector<ActorEvent>()) {
      events_.push_back(event);
      if (options_.on_event) options_.on_event(event);
    }
  }
  ++simulated_in_stage_;
  return ego;
}

}  // namespace everstreet
