#include "capture/stream/frame_stream.hpp"

#include <fmt/core.h>

#include <deque>
#include <tuple>

#include "capture/stream/frame_preparer.hpp"
#include "core/error.hpp"
#include "gl/driver/context.hpp"
#include "gl/driver/resources.hpp"
#include "gl/renderer.hpp"

namespace everstreet {
namespace {

gl::RenderSettings render_settings(const Sequence& sequence) {
  gl::RenderSettings settings{sequence.quality, sequence.outputs, {}, simulator_settings(sequence).limits.drawn_agents};
  settings.float_depth = sequence.encoding.float_depth;
  const Factors factors = sequence.schedule->stage(0).factors;
  for (const Camera& camera : factors.cameras) settings.view_sizes.emplace_back(camera.lens.width, camera.lens.height);
  for (const Lidar& lidar : factors.lidars) settings.view_sizes.emplace_back(lidar.scanner.steps, lidar.scanner.beams);
  settings.lidar_count = static_cast<int>(factors.lidars.size());
  return settings;
}

bool draw_alike(const gl::RenderSettings& a, const gl::RenderSettings& b) {
  return std::tie(a.quality, a.outputs, a.view_sizes, a.pose_capacity, a.float_depth, a.lidar_count) ==
         std::tie(b.quality, b.outputs, b.view_sizes, b.pose_capacity, b.float_depth, b.lidar_count);
}

}  // namespace

gl::ContextSettings context_settings(const Hardware& hardware, const gl::WindowContext* window) {
  return {cuda::choose_backend(hardware, cuda::fewest_agents_for_cuda).cuda_device, hardware.device, hardware.threads,
          window};
}

/// Members are in the order that they depend on each other.
struct FrameStream::State {
  State(const Catalogue& models, const ClassTable& class_table, const StreamSettings& stream_settings)
      : catalogue(models),
        classes(class_table),
        settings(stream_settings),
        survey(cuda::survey_for(settings.hardware)),
        context(context_settings(settings.hardware, settings.window)),
        ring(settings.make_readback(), settings.slots),
        drawn_with{.limits = settings.first_limits},
        preparer(catalogue, settings.runs_ahead && settings.hardware.threads != 1 && !settings.after_pass) {}

  void finished(std::string_view pass) const {
    if (settings.after_pass) settings.after_pass(pass);
  }
  void choose_backend(int agents);
  /// Drops the renderer, unless it can draw the sequence.
  void plan_for(const Sequence& sequence);
  void make_renderer();
  void share_poses(int places);
  /// Forgets the frames that are being drawn.
  void abandon_drawing();
  /// False if it cannot go with the frames that have been added.
  bool add(const PreparedFrame& frame, int number);
  /// Queues frames for as long as they can go together. False if there were none.
  bool draw_batch(int most);
  void unpack(std::span<const std::byte> packed, dvec3 origin_m, Frame& frame);
  HeldFrame take();
  HeldFrame draw_and_take();

  const Catalogue& catalogue;
  const ClassTable& classes;
  StreamSettings settings;
  cuda::Survey survey;
  cuda::BackendChoice backend;
  gl::Context context;
  ReadbackRing ring;
  StreamInfo info;
  gl::RenderSettings drawn_with;
  std::optional<gl::Renderer> renderer;
  std::optional<cuda::SharedPoses> shared_poses;
  FramePreparer preparer;
  bool is_alone = false;         ///< Whether the next frame is drawn by itself, and so as soon as it can be.
  std::vector<std::byte> lists;  ///< Where only those are read back.
  std::deque<Frame> frames;      ///< By slot. Each keeps its room for the next.
};

void FrameStream::State::choose_backend(int agents) {
  backend = cuda::choose_backend(settings.hardware, agents, survey);
  info.backend = backend.backend_name();
  info.device = backend.device_name;
  info.simulation = backend.description();
}

void FrameStream::State::plan_for(const Sequence& sequence) {
  gl::RenderSettings wanted = render_settings(sequence);
  if (renderer && draw_alike(wanted, drawn_with)) return;
  wanted.after_pass = settings.after_pass;
  wanted.batch = settings.hardware.batch;
  wanted.batches_frames = settings.slots > 1;
  wanted.limits = drawn_with.limits;
  drawn_with = std::move(wanted);
  if (shared_poses) shared_poses->detach();
  renderer.reset();
}

void FrameStream::State::make_renderer() {
  if (shared_poses) shared_poses->detach();
  renderer.emplace(catalogue, classes, drawn_with);
  info.batch = renderer->views_at_once();
  // Room for one batch to be drawn while the last is taken.
  const int all_slots = settings.slots + 2 * (renderer->frames_at_once() - 1);
  ring.grow_to(all_slots);
  frames.resize(std::max<std::size_t>(frames.size(), all_slots));
  if (shared_poses && !shared_poses->attach(renderer->pose_buffer())) {
    throw RunError("CUDA can no longer share a buffer with OpenGL; use --backend cpu");
  }
}

void FrameStream::State::share_poses(int places) {
  const bool is_one_device = backend.cuda_device && backend.cuda_device == context.device().cuda_device;
  if (!settings.allow_interop || !(is_one_device || settings.make_interop)) return;
  if (!renderer) make_renderer();
  shared_poses.emplace(settings.make_interop ? settings.make_interop() : cuda::make_interop(*backend.cuda_device),
                       places, drawn_with.pose_capacity);
  if (shared_poses->attach(renderer->pose_buffer())) return;
  shared_poses.reset();
  settings.allow_interop = false;
  warn("CUDA cannot share a buffer with OpenGL here, so poses are copied through the host");
}

void FrameStream::State::abandon_drawing() {
  if (shared_poses) shared_poses->hand_over();
  while (!ring.is_empty()) ring.take().give_back();
}

bool FrameStream::State::add(const PreparedFrame& frame, int number) {
  if (!renderer->add(frame.moment.scene, frame.scene, number)) return false;
  finished("upload");
  if (shared_poses) {
    shared_poses->show(frame.place, number);
  } else {
    renderer->upload_poses(frame.poses, number);
  }
  finished("poses");
  return true;
}

bool FrameStream::State::draw_batch(int most) {
  int added = 0;
  for (; added < most && !preparer.has_handed_out_much(); ++added) {
    const PreparedFrame* frame = preparer.peek();
    if (frame == nullptr || !add(*frame, added)) break;
    preparer.hand_out();
  }
  if (added == 0) return false;
  if (shared_poses) shared_poses->hand_over();
  renderer->draw_added();
  const std::size_t bytes = renderer->frame_bytes();
  for (int index = 0; index < added; ++index) {
    ring.push(renderer->packed_buffer(), index * bytes,
              settings.reads_back == ReadsBack::everything ? bytes : sizeof(std::uint32_t));
  }
  finished("read back");
  return true;
}

void FrameStream::State::unpack(std::span<const std::byte> packed, dvec3 origin_m, Frame& frame) {
  const bool has_images = settings.reads_back == ReadsBack::everything;
  if (!has_images) {
    EVERSTREET_ASSERT(settings.slots == 1);
    renderer->read_lists(lists);
    packed = lists;
  }
  renderer->unpack(packed, origin_m, frame.views);
  renderer->unpack(packed, origin_m, frame.sweeps);
  if (has_images) return;
  for (ViewCapture& view : frame.views) {
    for_each_image([](Output /*output*/, auto& image) { image = {}; }, view);
    view.depth = view.far_depth = {};
  }
}

HeldFrame FrameStream::State::take() {
  const ReadbackRing::Loan loan = ring.take();
  Frame& frame = frames[loan.give_back.slot];
  HeldFrame held(&frame, {loan.give_back, &frame.moment.scene});
  Moment& moment = preparer.oldest().moment;
  if (settings.reads_back != ReadsBack::nothing) unpack(loan.bytes, moment.scene.origin_m, frame);
  std::swap(frame.moment, moment);
  preparer.release_oldest();
  for (ViewCapture& view : frame.views) {
    for (std::vector<SeenObject>* objects : {&view.objects, &view.hidden_objects}) {
      for (SeenObject& object : *objects) object.id += frame.moment.id_offset;
    }
  }
  for (SweepCapture& sweep : frame.sweeps) {
    for (SeenObject& object : sweep.objects) object.id += frame.moment.id_offset;
  }
  return held;
}

HeldFrame FrameStream::State::draw_and_take() {
  const int most = renderer.value().frames_at_once();
  if (is_alone) draw_batch(1);
  // A batch's worth of places is left for the preparer to work in.
  const auto has_places = [&] { return ring.is_empty() || preparer.places_left() >= 2 * most; };
  while (!is_alone && has_places() && ring.wants_frames(most) && draw_batch(most)) {
  }
  if (ring.is_empty()) {
    preparer.check_ending();
    return nullptr;
  }
  HeldFrame frame = take();
  is_alone = false;
  return frame;
}

FrameStream::FrameStream(const Catalogue& catalogue, const ClassTable& classes, const StreamSettings& settings)
    : state_(std::make_unique<State>(catalogue, classes, settings)) {
  const gl::Context& context = state_->context;
  state_->choose_backend(0);
  state_->info.renderer = context.renderer();
  const bool was_asked_for = settings.hardware.device && state_->survey.devices.empty();
  if (context.device().is_software && !was_asked_for && (state_->survey.has_gpu || !context.passed_over().empty())) {
    warn(gl::why_software_draws(context.passed_over()));
  }
}

FrameStream::~FrameStream() { state_->context.make_current(); }

const StreamInfo& FrameStream::info() const { return state_->info; }

void FrameStream::get_ready_for(const Sequence& sequence) { state_->choose_backend(agent_count(sequence)); }

void FrameStream::play(const Sequence& sequence, Filter wanted, std::optional<std::int64_t> end_frame,
                       DriveOptions options) {
  State& state = *state_;
  state.context.make_current();
  state.preparer.stop();
  state.abandon_drawing();
  state.shared_poses.reset();
  get_ready_for(sequence);
  state.plan_for(sequence);
  // Two batches are being drawn, and a third is being prepared.
  const int places = state.settings.slots > 1 ? 3 * gl::frames_at_once(state.drawn_with) + 1 : 1;
  state.share_poses(places);
  state.info.interop = state.shared_poses.has_value();
  if (state.settings.after_pass) {
    options.after_phase = [&state](std::string_view phase) {
      state.preparer.simulator().finish();
      state.finished(phase);
    };
  }
  state.is_alone = true;
  state.preparer.start({sequence, state.backend, std::move(wanted), end_frame, std::move(options), places,
                        state.shared_poses ? &*state.shared_poses : nullptr});
  // Last, so that the first scene is built meanwhile.
  if (!state.renderer) state.make_renderer();
}

HeldFrame FrameStream::next() {
  State& state = *state_;
  state.context.make_current();
  for (;;) {
    try {
      return state.draw_and_take();
    } catch (const gl::LimitError& error) {
      state.drawn_with.limits = error.grown();
      state.abandon_drawing();
      state.preparer.rewind();
      state.make_renderer();
    }
  }
}

void FrameStream::finish() {
  state_->context.make_current();
  gl::Fence().wait();
}

HeldFrame FrameStream::again() {
  state_->preparer.repeat();
  state_->is_alone = true;
  return next();
}

void FrameStream::draw_like(const Sequence& sequence) {
  state_->context.make_current();
  EVERSTREET_ASSERT(state_->ring.is_empty());
  state_->plan_for(sequence);
  if (!state_->renderer) state_->make_renderer();
}

std::vector<DrawnObject> FrameStream::read_drawn(std::size_t view) {
  state_->context.make_current();
  return state_->renderer->read_drawn(view);
}

const gl::Context& FrameStream::context() const { return state_->context; }
const gl::Renderer& FrameStream::renderer() const { return state_->renderer.value(); }
Drive& FrameStream::drive() { return state_->preparer.drive(); }
Simulator& FrameStream::simulator() { return state_->preparer.simulator(); }

std::vector<std::int64_t> stage_frame_counts(const Sequence& sequence, const Catalogue& catalogue) {
  const std::optional<std::int64_t> stages = sequence.schedule->stage_count();
  EVERSTREET_ASSERT(stages.has_value());
  std::vector<std::int64_t> counts;
  while (std::ssize(counts) < *stages) {
    const std::int64_t frames = sequence.schedule->stage(std::ssize(counts)).frames;
    if (frames == 0) break;
    counts.push_back(frames);
  }
  if (std::ssize(counts) == *stages) return counts;

  // Every back end gives the same drive, so the CPU's count holds for all.
  const std::unique_ptr<Simulator> simulator = make_cpu_simulator(simulator_settings(sequence));
  counts.assign(*stages, 0);
  for (Drive drive(sequence, catalogue, *simulator); drive.advance();) ++counts[drive.moment().stage];
  return counts;
}

}  // namespace everstreet
