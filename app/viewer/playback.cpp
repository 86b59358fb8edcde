#include "app/viewer/playback.hpp"

#include <fmt/core.h>
#include <algorithm>

#include "app/viewer/cameras.hpp"
#include "app/viewer/overlays.hpp"
#include "capture/image/false_color.hpp"
#include "capture/image/sweep_pictures.hpp"
#include "gl/driver/context.hpp"
#include "scene/scenario/scenario_catalogue.hpp"
#include "sim/map/map_world.hpp"
#include "sim/performers/crowd.hpp"
#include "sim/step/checks.hpp"

namespace everstreet::viewer {
namespace {

constexpr std::array picture_scales{1.0, 0.75, 0.55, 0.4};

/// The same drive with a frame for every step, and only one camera, at another size.
struct ShownSchedule final : Schedule {
  std::shared_ptr<const Schedule> written;
  int steps_per_frame = 1;
  int camera = 0;
  int width_px = 0;
  bool has_lidars = false;

  [[nodiscard]] std::optional<std::int64_t> stage_count() const override { return written->stage_count(); }
  [[nodiscard]] PlayedStage stage(std::int64_t index) const override {
    PlayedStage played = written->stage(index);
    played.frames *= steps_per_frame;
    played.factors.cameras = {played.factors.cameras.at(camera)};
    if (!has_lidars) played.factors.lidars.clear();
    Lens& lens = played.factors.cameras[0].lens;
    const double scale = static_cast<double>(width_px) / lens.width;
    lens.width = width_px;
    lens.height = std::max(8, static_cast<int>(std::lround(scale * lens.height)));
    lens.fx *= scale;
    lens.fy *= scale;
    lens.cx = scale * (lens.cx + 0.5) - 0.5;
    lens.cy = scale * (lens.cy + 0.5) - 0.5;
    return played;
  }
};

/// Of the first few stages, if there are very many.
std::vector<StageSpan> stage_spans(Sequence sequence, const Catalogue& catalogue) {
  constexpr std::int64_t most = 48;
  sequence.schedule =
      std::make_shared<FirstStages>(sequence.schedule, std::min(most, sequence.schedule->stage_count().value_or(most)));
  std::vector<StageSpan> spans;
  std::int64_t first = 0;
  for (const std::int64_t frames : stage_frame_counts(sequence, catalogue)) {
    spans.push_back({sequence.schedule->stage(std::ssize(spans)).name, first, frames * sequence.steps_per_frame});
    first += spans.back().frames;
  }
  return spans;
}

}  // namespace

Playback::Playback(std::shared_ptr<const Scenario> scenario, const ViewArguments& arguments,
                   const SharedDrawing* drawing, std::stop_token stop)
    : scenario_(std::move(scenario)),
      written_(scenario_->sequence(arguments.split.empty() ? scenario_->splits().front().name : arguments.split, 0)),
      catalogue_(with_programmes(make_catalogue(*scenario_))),
      hardware_(arguments.hardware),
      stop_(std::move(stop)),
      drawing_(drawing) {
  check_traffic_fits(written_, catalogue_);
  const auto time_pass = [this](std::string_view pass) {
    add_time(phases_, std::string(pass).c_str(), std::chrono::duration<double>(Clock::now() - lap_).count());
    lap_ = Clock::now();
  };
  stream_.emplace(catalogue_, scenario_->classes(),
                  StreamSettings{.hardware = hardware_,
                                 .slots = 1,
                                 .after_pass = time_pass,
                                 .reads_back = ReadsBack::lists,
                                 .window = drawing != nullptr ? &drawing->context : nullptr});
  picture_.emplace(*stream_, scenario_->classes());
  stream_->get_ready_for(written_);
  summary_ = std::make_shared<ScenarioSummary>(arguments.scenario,
                                               scenario_keys(scenario_->classes(), scenario_->models())["defaults"],
                                               scenario_->classes(), stage_spans(written_, catalogue_), !written_.map,
                                               describe(stream_->info()), written_.schedule->stage(0).factors.cameras);
}

Sequence Playback::shown_sequence() const {
  const auto schedule = std::make_shared<ShownSchedule>();
  schedule->written = written_.schedule;
  schedule->steps_per_frame = written_.steps_per_frame;
  schedule->camera = std::min<int>(controls_.rig_camera, std::ssize(summary_->rig) - 1);
  schedule->width_px = width_px_;
  schedule->has_lidars = has_lidars_;
  Sequence sequence = written_;
  sequence.fps *= std::exchange(sequence.steps_per_frame, 1);
  sequence.outputs = outputs_;
  sequence.encoding = {};
  sequence.schedule = schedule;
  return sequence;
}

void Playback::retune(const std::shared_ptr<const Scenario>& scenario) {
  Sequence changed = scenario->sequence(written_.split, 0);
  if (!start_at_) stream_->drive().check_change(changed);
  written_ = std::move(changed);
  if (!start_at_) must_step_ |= stream_->drive().reschedule(shown_sequence());
  is_stale_ = true;
}

/// Returns whether it has changed. That rebuilds the renderer, so sizes come in steps and outputs are never dropped.
bool Playback::choose_look() {
  constexpr double slow_ms = 130.0;
  constexpr double quick_ms = 45.0;
  constexpr int size_step_px = 32;
  if (recent_ms_.size() >= 5) {
    const double best_ms = std::ranges::min(std::exchange(recent_ms_, {}));
    scale_step_ = std::clamp<int>(scale_step_ + (best_ms > slow_ms ? 1 : 0) - (best_ms < quick_ms ? 1 : 0), 0,
                                  picture_scales.size() - 1);
  }
  const double scale = controls_.scales_down ? picture_scales[scale_step_] : 1.0;
  const int width_px = std::clamp(static_cast<int>(scale * controls_.room_px) / size_step_px, 4, 120) * size_step_px;
  const std::size_t output_count = outputs_.size();
  for (const int output : controls_.outputs) outputs_.insert(static_cast<Output>(std::max(0, output)));
  if (controls_.overlays[static_cast<int>(Overlay::skeletons)]) outputs_.insert(Output::keypoints);
  const bool adds_lidars = controls_.overlays[static_cast<int>(Overlay::lidar)] && !std::exchange(has_lidars_, true);
  return std::exchange(width_px_, width_px) != width_px || adds_lidars || outputs_.size() != output_count;
}

/// A machine that cannot keep up drops frames, and beyond that slows the world down.
int Playback::steps_due() {
  constexpr double most_owed_s = 0.3;
  const double passed_s = std::chrono::duration<double>(Clock::now() - clock_).count();
  clock_ = Clock::now();
  if (!controls_.is_paused) owed_steps_ += std::min(passed_s, most_owed_s) * controls_.speed / written_.step_s();
  const int due = static_cast<int>(owed_steps_);
  owed_steps_ -= due;
  return due;
}

void Playback::start() {
  constexpr std::size_t recorded_frames = 600;
  garage_.reset();
  agents_.clear();
  const auto is_wanted = [this, first = *start_at_](const Moment& moment) {
    if (stop_.stop_requested()) throw RunError("stopped");
    if (moment.frame < first) return false;
    // The drive has come to this frame's instant, unless it has yet to make its world.
    if (stream_->drive().world() != nullptr) step_bodies();
    return frames_to_pass_-- <= 0;
  };
  stream_->play(shown_sequence(), is_wanted, {},
                {.outlast_stages = true,
                 .direct = [this](Moment& moment) { direct(moment); },
                 .actor_history = {recorded_frames}});
  stream_->simulator().set_nudges({});
}

void Playback::step_bodies() {
  Drive& drive = stream_->drive();
  const Moment& moment = drive.moment();
  if (std::exchange(id_offset_, moment.id_offset) != moment.id_offset || !garage_) {
    garage_.emplace(drive.stock(), stream_->simulator(),
                    [&drive](dvec2 point_m) { return drive.world()->ground_at(point_m); });
  }
  agents_ = stream_->simulator().download_agents();
  const dvec2 eye_m =
      moment.scene.views.empty() ? drive.world()->ego_position_m() : dvec2(moment.scene.views[0].world_from_camera[3]);
  drive.watch(controls_.camera == CameraMode::ego ? drive.world()->ego_position_m() : eye_m);
  garage_->step(agents_, eye_m, controls_.pedals, moment.scene.chunks);
  const std::optional<AgentState> chosen = selected_agent();
  if (!controls_.drives) garage_->give_up();
  if (controls_.drives && !garage_->driven() && chosen && garage_->can_drive(*chosen)) garage_->take_over(*chosen);
}

std::optional<AgentState> Playback::selected_agent() const {
  if (garage_ && garage_->driven()) return garage_->driven();
  // A rider's id is two more than the bicycle's.
  const std::uint64_t id = (controls_.selected - id_offset_) & ~2ULL;
  const auto found = std::ranges::find(agents_, id, &AgentState::id);
  return found == agents_.end() ? std::nullopt : std::optional(*found);
}

void Playback::direct(Moment& moment) {
  const dmat4& ego = moment.ego.world_from_ego;
  const AgentState subject = selected_agent().value_or(AgentState{.center_m = dvec2(ego[3]),
                                                                  .heading = glm::normalize(vec2(ego[0])),
                                                                  .length_m = Chassis().length_m,
                                                                  .ground = {static_cast<float>(ego[3].z)}});
  View& view = moment.scene.views[0];
  view.world_from_camera = place_camera(controls_, view.world_from_camera, subject);
  if (controls_.camera == CameraMode::ego) return;
  if (view.next) view.next->world_from_camera = view.world_from_camera;
  view.velocity_mps = view.spin_rad_per_s = {};
  view.bonnet_from_camera.reset();
}

std::shared_ptr<const Shown> Playback::show(const Controls& controls) {
  const Controls before = std::exchange(controls_, controls);
  const bool has_new_camera = controls.rig_camera != before.rig_camera;
  must_step_ |= has_new_camera || controls.steps_asked != before.steps_asked;
  const int steps = std::max(steps_due(), std::exchange(must_step_, false) ? 1 : 0);
  const bool has_new_look = choose_look() || has_new_camera;
  if (!start_at_ && steps == 0 && !has_new_look && !std::exchange(is_stale_, false) && controls == before)
    return nullptr;
  const bool starts = start_at_.has_value();
  if (starts) {
    start();
    start_at_.reset();
  } else if (has_new_look) {
    const Sequence sequence = shown_sequence();
    stream_->drive().reschedule(sequence);
    stream_->draw_like(sequence);
  }
  phases_.clear();
  const Clock::time_point begun = lap_ = Clock::now();
  frames_to_pass_ = starts ? 0 : steps - 1;
  const bool goes_on = starts || steps > 0 || (has_new_look && outputs_.contains(Output::flow));
  const HeldFrame frame = goes_on ? stream_->next() : stream_->again();
  EVERSTREET_ASSERT(frame != nullptr);
  auto shown = std::make_shared<Shown>(present(*frame));
  shown->frame_ms = std::chrono::duration<double, std::milli>(Clock::now() - begun).count();
  if (!starts && !has_new_look) recent_ms_.push_back(shown->frame_ms);
  return shown;
}

std::uint64_t Playback::object_at(vec2 place) const {
  if (objects_.empty()) return 0;
  const auto object = std::ranges::find(objects_, picture_->mask_at(place), &SeenObject::mask);
  return object == objects_.end() ? 0 : object->id;
}

void Playback::paint(const Frame& frame, Shown& shown) {
  const ViewCapture& view = frame.views[0];
  const bool is_split = controls_.outputs[1] >= 0;
  const std::array edges_px{0, is_split ? view.width / 2 : view.width, view.width};
  for (int half = 0; half < (is_split ? 2 : 1); ++half) {
    const auto output = static_cast<Output>(controls_.outputs.at(half));
    picture_->paint(view, output, edges_px.at(half));
    for (Mark mark : marks_of(view, output)) {
      const int end_px = std::min(mark.left + mark.columns, edges_px.at(half + 1));
      mark.left = std::max(mark.left, edges_px.at(half));
      mark.columns = end_px - mark.left;
      if (mark.columns > 0) shown.marks.push_back(mark);
    }
  }
  const std::vector<View>& sensors = frame.moment.scene.views;
  for (std::size_t lidar = 0; lidar < frame.sweeps.size() && controls_.overlays[static_cast<int>(Overlay::lidar)];
       ++lidar) {
    add_sweep_marks(shown.marks, sensors[0], frame.sweeps[lidar], sensors[1 + lidar], frame.moment.ego.velocity_mps,
                    scenario_->classes());
  }
  if (!stream_->context().is_shared_with_window()) {
    shown.picture = picture_->read();
    return;
  }
  const auto* const free =
      std::ranges::find_if(drawing_->textures, [](const auto& one) { return one.use_count() == 1; });
  EVERSTREET_ASSERT(free != drawing_->textures.end());
  shown.texture = *free;
  picture_->copy_to_texture(**free);
}

Shown Playback::present(const Frame& frame) {
  objects_ = frame.views[0].objects;
  Shown shown{summary_, frame.moment, {frame.views[0].width, frame.views[0].height}, objects_};
  paint(frame, shown);
  const std::optional<AgentState> agent = selected_agent();
  const Corridor corridor = stream_->simulator().download_corridor(agent ? agent->id : agent_id(1, ego_slot, 0));
  shown.strokes = overlay_strokes(controls_, shown, *stream_->drive().world(), corridor);
  shown.inspection = inspect(shown, corridor);
  shown.can_drive = agent && garage_ && garage_->can_drive(*agent);
  shown.phases = phases_;
  if (const ScriptedActors* actors = stream_->drive().actors(); actors != nullptr && controls_.shows_actors) {
    for (const auto& [name, performer] : actors->performers()) {
      shown.actors.push_back(
          {name, performer->avatar(), performer->timeline(), {performer->record().begin(), performer->record().end()}});
    }
  }
  return shown;
}

std::string Playback::inspect(const Shown& shown, const Corridor& corridor) const {
  std::string text;
  if (const auto object = std::ranges::find(shown.objects, controls_.selected, &SeenObject::id);
      object != shown.objects.end()) {
    const Model& model = model_shown(object->model, shown.moment.scene.chunks, catalogue_.models());
    text = fmt::format("{} {}, {}\n{:.2f} x {:.2f} x {:.2f} m\nat {:.1f}, {:.1f}; {} pixels\n",
                       scenario_->classes()[model.class_id].name, object->id, model.style, object->size_m.x,
                       object->size_m.y, object->size_m.z, object->center_m.x, object->center_m.y, object->pixels);
  }
  const std::optional<AgentState> agent = selected_agent();
  if (!agent) return text;
  text += fmt::format("{:.1f} m/s\n", agent->speed_mps);
  if (corridor.exists && corridor.gap_m < endless_m)
    text += fmt::format("leader {:.1f} m ahead, at {:.1f} m/s\n", corridor.gap_m, corridor.leader_speed_mps);
  return text;
}

}  // namespace everstreet::viewer
