#include "capture/frame_stream.hpp"

#include <fmt/core.h>

#include <deque>
#include <tuple>

#include "core/error.hpp"
#include "cuda/backend_choice.hpp"
#include "gl/context.hpp"
#include "gl/renderer.hpp"
#include "gl/resources.hpp"
#include "sim/drive.hpp"

namespace everstreet {
namespace {

/// `--device` counts CUDA's devices where CUDA runs the simulation, and EGL's otherwise.
gl::ContextSettings context_settings(const Hardware& hardware, const cuda::BackendChoice& choice) {
  return {choice.cuda_device, choice.cuda_device ? std::nullopt : hardware.device, hardware.threads};
}

gl::RenderSettings render_settings(const Sequence& sequence) {
  gl::RenderSettings settings{sequence.quality, sequence.outputs, {}, sequence.limits.drawn_agents};
  settings.float_depth = sequence.encoding.float_depth;
  for (const Camera& camera : sequence.schedule->stage(0).factors.cameras) {
    settings.view_sizes.emplace_back(camera.lens.width, camera.lens.height);
  }
  return settings;
}

bool draw_alike(const gl::RenderSettings& a, const gl::RenderSettings& b) {
  return std::tie(a.quality, a.outputs, a.view_sizes, a.pose_capacity, a.float_depth) ==
         std::tie(b.quality, b.outputs, b.view_sizes, b.pose_capacity, b.float_depth);
}

}  // namespace

/// Members are in the order that they depend on each other.
struct FrameStream::State {
  State(const Catalogue& models, const ClassTable& class_table, const StreamSettings& settings)
      : catalogue(models),
        classes(class_table),
        choice(cuda::choose_backend(settings.hardware)),
        context(context_settings(settings.hardware, choice)),
        slots(settings.slots),
        batch(settings.hardware.batch),
        ring(make_gl_readback(), slots),
        after_pass(settings.after_pass),
        reads_back(settings.reads_back) {}

  void prepare_simulator(const Sequence& sequence);
  void prepare_renderer(const Sequence& sequence);
  /// Films the next wanted frame. False if the sequence has none left.
  bool film_next();
  /// False if it cannot go with the frames that have been added.
  bool add_filmed();
  void draw_added();
  /// Queues frames for as long as they can go together. False if there were none.
  bool draw_batch(int most);
  HeldFrame take();

  const Catalogue& catalogue;
  const ClassTable& classes;
  cuda::BackendChoice choice;
  gl::Context context;
  int slots;
  int batch;
  ReadbackRing ring;
  std::function<void(std::string_view)> after_pass;
  bool reads_back;
  StreamInfo info;
  std::unique_ptr<Simulator> simulator;
  gl::RenderSettings drawn_with;
  std::optional<gl::Renderer> renderer;
  std::unique_ptr<cuda::SharedPoses> shared_poses;
  std::optional<Drive> drive;
  Filter wanted;
  std::optional<std::int64_t> end_frame;
  bool is_filmed = false;  ///< Whether the drive's frame has yet to be added.
  bool is_starting = false;
  int added = 0;
  std::vector<Moment> moments;  ///< Of the added frames.
  std::deque<Frame> frames;     ///< By slot. Each keeps its room for the next.
};

void FrameStream::State::prepare_simulator(const Sequence& sequence) {
  const SimulatorSettings settings = simulator_settings(sequence);
  if (simulator && simulator->settings() == settings) return;
  simulator.reset();
  simulator = choice.make_simulator(settings);
}

void FrameStream::State::prepare_renderer(const Sequence& sequence) {
  gl::RenderSettings settings = render_settings(sequence);
  settings.after_pass = after_pass;
  settings.batch = batch;
  settings.batches_frames = slots > 1;
  if (renderer && draw_alike(settings, drawn_with)) return;
  shared_poses.reset();
  renderer.emplace(catalogue, classes, settings);
  drawn_with = settings;
  info.batch = renderer->views_at_once();
  moments.resize(std::max<std::size_t>(moments.size(), renderer->frames_at_once()));
  // Room for one batch to be drawn while the last is taken.
  const int all_slots = slots + 2 * (renderer->frames_at_once() - 1);
  ring.grow_to(all_slots);
  frames.resize(std::max<std::size_t>(frames.size(), all_slots));
  if (!info.interop) return;
  shared_poses = cuda::SharedPoses::share(cuda::make_interop(), renderer->pose_buffer());
  info.interop = shared_poses != nullptr;
  if (!info.interop) warn("CUDA cannot share a buffer with OpenGL here, so poses are copied through the host");
}

bool FrameStream::State::add_filmed() {
  if (!renderer->add(drive->moment().scene, added)) return false;
  if (after_pass) after_pass("upload");
  if (shared_poses) {
    shared_poses->write(*simulator, added);
  } else {
    renderer->upload_poses(simulator->download_poses(), added);
  }
  if (after_pass) after_pass("poses");
  drive->copy_moment(moments[added++]);
  is_filmed = false;
  return true;
}

void FrameStream::State::draw_added() {
  if (shared_poses) shared_poses->hand_over();
  renderer->draw_added();
  const std::size_t bytes = renderer->frame_bytes();
  for (int index = 0, count = std::exchange(added, 0); index < count; ++index) {
    const int slot = ring.push(renderer->packed_buffer(), index * bytes, reads_back ? bytes : sizeof(std::uint32_t));
    std::swap(frames[slot].moment, moments[index]);
  }
  if (after_pass) after_pass("read back");
}

bool FrameStream::State::draw_batch(int most) {
  while (added < most && (is_filmed || film_next()) && add_filmed()) {
  }
  if (added == 0) return false;
  draw_added();
  return true;
}

HeldFrame FrameStream::State::take() {
  const ReadbackRing::Loan loan = ring.take();
  Frame& frame = frames[loan.give_back.slot];
  HeldFrame held(&frame, loan.give_back);
  if (reads_back) renderer->unpack(loan.bytes, frame.moment.scene.origin_m, frame.views);
  for (ViewCapture& view : frame.views) {
    for (std::vector<SeenObject>* objects : {&view.objects, &view.hidden_objects}) {
      for (SeenObject& object : *objects) object.id += frame.moment.id_offset;
    }
  }
  return held;
}

bool FrameStream::State::film_next() {
  while (drive && drive->moment().frame + 1 != end_frame && drive->advance()) {
    if (wanted && !wanted(drive->moment())) continue;
    drive->film();
    return is_filmed = true;
  }
  drive.reset();
  return false;
}

FrameStream::FrameStream(const Catalogue& catalogue, const ClassTable& classes, const StreamSettings& settings)
    : state_(std::make_unique<State>(catalogue, classes, settings)) {
  const cuda::BackendChoice& choice = state_->choice;
  const gl::Device& device = state_->context.device();
  const bool shares_device = choice.cuda_device && choice.cuda_device == device.cuda_device;
  state_->info = {choice.backend_name(), choice.device_name, state_->context.renderer(),
                  shares_device && settings.allow_interop};
  if (choice.cuda_device && !shares_device) {
    warn(fmt::format(
        "CUDA runs on {} but OpenGL on {}, so poses are copied through the host{}", choice.device_name, device.name,
        device.is_software ? " and drawing is slow. In a container, add graphics to NVIDIA_DRIVER_CAPABILITIES" : ""));
  }
}

FrameStream::~FrameStream() { state_->context.make_current(); }

const StreamInfo& FrameStream::info() const { return state_->info; }

void FrameStream::play(const Sequence& sequence, Filter wanted, std::optional<std::int64_t> end_frame,
                       DriveOptions options) {
  State& state = *state_;
  state.context.make_current();
  state.drive.reset();
  while (!state.ring.is_empty()) state.ring.take().give_back(nullptr);
  if (state.shared_poses) state.shared_poses->hand_over();
  state.is_filmed = false;
  state.is_starting = true;
  state.added = 0;
  state.prepare_simulator(sequence);
  state.prepare_renderer(sequence);
  if (state.after_pass) {
    options.after_phase = [&state](std::string_view phase) {
      state.simulator->finish();
      state.after_pass(phase);
    };
  }
  state.drive.emplace(sequence, state.catalogue, *state.simulator, std::move(options));
  state.wanted = std::move(wanted);
  state.end_frame = end_frame;
}

HeldFrame FrameStream::next() {
  State& state = *state_;
  state.context.make_current();
  // The first frame comes alone, and so as soon as it can.
  if (std::exchange(state.is_starting, false)) return state.draw_batch(1) ? state.take() : nullptr;
  const int most = state.renderer.value().frames_at_once();
  while (state.ring.wants_frames(most) && state.draw_batch(most)) {
  }
  return state.ring.is_empty() ? nullptr : state.take();
}

void FrameStream::finish() {
  state_->context.make_current();
  gl::Fence().wait();
}

HeldFrame FrameStream::again() {
  state_->context.make_current();
  drive().film_again();
  state_->is_filmed = true;
  state_->draw_batch(1);
  return state_->take();
}

void FrameStream::draw_like(const Sequence& sequence) {
  state_->context.make_current();
  EVERSTREET_ASSERT(state_->ring.is_empty());
  state_->prepare_renderer(sequence);
}

std::vector<DrawnObject> FrameStream::read_drawn(std::size_t view) {
  state_->context.make_current();
  return state_->renderer->read_drawn(view);
}

Drive& FrameStream::drive() { return state_->drive.value(); }
Simulator& FrameStream::simulator() { return *state_->simulator; }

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
