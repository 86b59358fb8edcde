#include "sim/drive.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "sim/collisions.hpp"
#include "sim/map/map_world.hpp"
#include "sim/sensor_rig.hpp"

namespace everstreet {
namespace {

/// Each restart has this many ids to itself.
constexpr std::uint64_t ids_per_restart = 1ULL << 30U;
constexpr std::uint64_t id_limit = 1ULL << 53U;

}  // namespace

Drive::Drive(Sequence sequence, const Catalogue& catalogue, Simulator& simulator, DriveOptions options)
    : sequence_(std::move(sequence)),
      stock_(catalogue),
      simulator_(&simulator),
      options_(std::move(options)),
      clock_(sequence_),
      seed_(sequence_.drive_seed) {
  EVERSTREET_ASSERT(simulator.settings() == simulator_settings(sequence_));
  stock_.settings = {sequence_.design_seed.value_or(sequence_.drive_seed), sequence_.design_seed.has_value()};
  moment_.frame = -1;
  moment_.stage = -1;
}

bool Drive::advance() {
  // Until a restarted stage is filmed or runs long, nothing needs its world, so skipping short ones costs nothing.
  constexpr std::int64_t short_stage_frames = 64;
  clock_.next_frame();
  const bool is_first = clock_.index() < 0;
  const bool may_wait = sequence_.boundary == Boundary::restart && clock_.stage().tiles == 0 && !options_.before_step &&
                        clock_.frame() < short_stage_frames;
  if (!is_first && !may_wait) catch_up();
  if (is_first || clock_.is_over_at(clock_.frame(), ego_tile())) {
    if (!clock_.is_last_stage()) {
      enter_next_stage();
    } else if (!options_.outlast_stages) {
      return false;
    }
  }

  ++moment_.frame;
  moment_.time_s = static_cast<double>(moment_.frame) / sequence_.fps;
  moment_.transition = clock_.transition_at(clock_.frame());
  if (!has_settled_) moment_.factors = clock_.factors_at(clock_.frame());
  has_settled_ = moment_.transition >= 1.0;
  moment_.tile = ego_tile();
  return true;
}

void Drive::enter_next_stage() {
  clock_.next_stage(ego_tile());
  const PlayedStage& stage = clock_.stage();
  moment_.stage = clock_.index();
  moment_.stage_name = stage.name;
  moment_.cycle = stage.cycle;
  has_settled_ = false;
  simulated_in_stage_ = 0;
  stage_start_s_ = static_cast<double>(moment_.frame + 1) / sequence_.fps;
  if (clock_.starts_anew()) start_anew(Random(sequence_.drive_seed, "restart", stage.key).key());
  if (simulation_) simulation_->begin_stage();
}

void Drive::start_anew(std::uint64_t seed) {
  if (sequence_.boundary == Boundary::restart) {
    moment_.id_offset = clock_.index() * ids_per_restart;
  } else {
    moment_.id_offset += (simulation_->world().next_id() / ids_per_restart + 1) * ids_per_restart;
  }
  simulation_.reset();
  stock_.fleet().dismiss_all_but({});
  events_.clear();
  touched_.clear();
  solid_chunks_.clear();
  ego_has_jumped_ = false;
  seed_ = seed;
}

void Drive::catch_up() {
  if (!simulation_) {
    if (sequence_.boundary == Boundary::restart) stock_.settings.restarts = clock_.stage().plays_before;
    const auto stage_of_tile = [this](std::int64_t tile) { return clock_.stage_of_tile(tile, moment_.tile); };
    simulation_.emplace(Simulation::Setup{sequence_, stock_, *simulator_, clock_, stage_of_tile, seed_, stage_start_s_,
                                          options_.actor_history});
  }
  while (simulated_in_stage_ < clock_.frame()) run_frame();
}

EgoState Drive::run_frame() {
  World& world = simulation_->world();
  simulation_->set_ego_speed(static_cast<float>(clock_.ego_speed_mps_at(simulated_in_stage_)));
  const std::int64_t cuts = world.ego_cuts();
  EgoControl& control = simulation_->ego_control();
  const SensorCarrier* carrier = simulation_->carrier();
  control.begin_frame(action_, solid_chunks_, 1.0 / sequence_.fps);
  EgoState ego = carrier != nullptr ? ego_state(carrier->state()) : EgoState{};
  events_.clear();
  for (int step = 0; step < sequence_.steps_per_frame; ++step) {
    const bool is_driven = control.car() != nullptr;
    if (options_.before_step) options_.before_step(world);
    for (const ActorEvent& event : simulation_->step()) {
      events_.push_back(event);
      if (options_.on_event) options_.on_event(event);
    }
    // A driven car notes its own collisions, and a closed loop has noted those of its frame's instant.
    if (is_driven || carrier != nullptr || (options_.closes_loop && step == 0)) continue;
    const Probe& probe = simulator_->probe();
    note_collisions(probe.ego, std::span(probe.neighbours).first(probe.neighbour_count), touched_);
    if (step > 0) continue;
    ego = ego_state(probe.ego);
    ego.collisions = std::exchange(touched_, {});
  }
  ego_has_jumped_ = world.ego_cuts() != cuts || control.has_jumped();
  ++simulated_in_stage_;
  stock_.trim();
  return ego;
}

void Drive::steer(std::optional<DriverAction> action) {
  if (action && sequence_.mount != Mount::car)
    throw InputError("only a car can be steered; step without an action, or use `mount: car`");
  action_ = action;
}

void Drive::finished(std::string_view phase) const {
  if (options_.after_phase) options_.after_phase(phase);
}

EgoState Drive::present_ego() {
  if (const SensorCarrier* carrier = simulation_->carrier()) return ego_state(carrier->state());
  const EgoControl& control = simulation_->ego_control();
  const AgentState agent = control.ego();
  if (control.car() == nullptr) note_present_collisions(agent, *simulator_, touched_);
  EgoState ego = ego_state(agent);
  std::ranges::set_union(std::exchange(touched_, {}), control.touched(), std::back_inserter(ego.collisions));
  return ego;
}

void Drive::hold_scene() {
  World& world = simulation_->world();
  const DrivenCar* car = simulation_->ego_control().car();
  const dvec2 ego_m = car != nullptr ? car->state().center_m : world.ego_position_m();
  const dvec2 middle_m = eye_ ? dvec2((*eye_)[3]) : watched_m_.value_or(ego_m);
  FrameScene& scene = moment_.scene;
  // It moves seldom, since whatever stands still is uploaded again when it does.
  constexpr double grid_m = 16.0;
  scene.origin_m = dvec3(grid_m * glm::floor(middle_m / grid_m + 0.5), 0.0);
  scene.time_s = world.time_s();
  scene.seed = seed_;
  scene.design_seed = stock_.settings.design_seed;
  world.show(scene);
  shown_chunks_ = scene.chunks;
  finished("scenery");
  if ((sequence_.boundary == Boundary::restart && world.next_id() > ids_per_restart) ||
      moment_.id_offset + ids_per_restart > id_limit) {
    throw RunError("this sequence has run out of object ids; split it into several sequences");
  }
  simulation_->actors().hold_poses(moment_);
  if (const auto& fleet = stock_.fleet().chunk()) shown_chunks_.insert(shown_chunks_.begin(), fleet);
  simulator_->hold_poses(dvec2(scene.origin_m), world.drawn_radius_m());
  finished("poses");
}

void Drive::film() {
  catch_up();
  finished("simulation");
  EVERSTREET_ASSERT(simulated_in_stage_ == clock_.frame());
  eye_.reset();
  hold_scene();
  moment_.events = events_;
  moment_.is_cut = ego_has_jumped_ || cut_frame_ == moment_.frame ||
                   (clock_.starts_anew() && clock_.frame() == 0 && moment_.frame > 0);
  moment_.tile = simulation_->world().ego_tile();
  moment_.ego = options_.closes_loop ? present_ego() : run_frame();
  finished("simulation");
  moment_.ego.id += moment_.id_offset;
  for (std::uint64_t& id : moment_.ego.collisions) id += moment_.id_offset;
  simulation_->actors().finish_poses(moment_);
  aim_sensors();
  if (options_.closes_loop) solid_chunks_ = moment_.scene.chunks;
  finished("scenery");
}

void Drive::film_again() {
  if (options_.closes_loop) hold_scene();
  aim_sensors();
}

void Drive::aim_sensors() {
  FrameScene& scene = moment_.scene;
  scene.appearance = moment_.factors.appearance;
  if (sequence_.boundary == Boundary::drive) scene.appearance.materials = {};
  scene.chunks = shown_chunks_;
  SensorRig(moment_.factors.cameras, moment_.ego).film(scene, moment_.factors.lidars);
  const SensorCarrier* carrier = simulation_->carrier();
  if (carrier != nullptr) SensorRig::take_off_car(scene);
  if (eye_) SensorRig::move(scene, *eye_);
  const bool has_flow = sequence_.outputs.contains(Output::flow) && !ego_has_jumped_;
  if (const auto* next = has_flow ? clock_.foresee(ego_tile()) : nullptr) {
    const AgentState next_ego = carrier != nullptr ? carrier->state() : simulator_->download_ego();
    SensorRig(next->cameras, ego_state(next_ego)).follow(scene, next->is_repopulated);
  }
  if (options_.direct) options_.direct(moment_);
  for (View& view : scene.views) view.ground = simulation_->world().ground_at(view.world_from_camera[3]);
  simulation_->world().surround_views(scene);
  simulation_->actors().clear_way(scene);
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

void Drive::check_change(const Sequence& changed) const {
  if (sequence_.boundary == Boundary::drive && changed.widest_road != sequence_.widest_road) {
    throw InputError(
        "under `boundary: drive`, the street has room only for its stages' own roads; use `boundary: cut`");
  }
  const PlayedStage stage = changed.schedule->stage(clock_.index());
  check_can_end(stage);
  if (changed.map && stage.factors.street.road != clock_.stage().factors.street.road)
    check_traffic_fits(changed, stock_.catalogue());
}

bool Drive::reschedule(const Sequence& changed) {
  check_change(changed);
  const Factors before = clock_.stage().factors;
  sequence_.schedule = changed.schedule;
  clock_.reschedule(changed.schedule);
  moment_.factors = clock_.factors_at(clock_.frame());
  has_settled_ = false;
  const Factors& now = clock_.stage().factors;
  if (simulation_ && sequence_.boundary != Boundary::drive && before.street.road != now.street.road) {
    start_anew(seed_);
    if (changed.map) {
      sequence_.map = changed.map;
      sequence_.map_with = changed.map_with;
      simulator_->resize(simulator_settings(sequence_));
    }
    cut_frame_ = moment_.frame + 1;
    simulated_in_stage_ = clock_.frame();
    catch_up();
    // This frame has been filmed, so the world stands at the next one's instant.
    if (!options_.closes_loop) run_frame();
    return true;
  }
  if (!simulation_) return false;
  const bool is_repopulated = !before.has_things_of(now);
  if (is_repopulated) simulation_->world().repopulate();
  simulation_->actors().change_factors(now, is_repopulated);
  return is_repopulated;
}

}  // namespace everstreet
