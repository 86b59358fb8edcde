#include "capture/frame_stream.hpp"

#include <fmt/core.h>

#include <deque>
#include <tuple>

#include "capture/readback/readback_ring.hpp"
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
        ring(make_gl_readback(settings.slots), settings.slots),
        after_pass(settings.after_pass),
        reads_back(settings.reads_back) {}

  void prepare_simulator(const Sequence& sequence);
  void prepare_renderer(const Sequence& sequence);
  /// Queues the next wanted frame. False if the sequence has none left.
  bool draw_next();
  void draw_filmed();
  Frame take();

  const Catalogue& catalogue;
  const ClassTable& classes;
  cuda::BackendChoice choice;
  gl::Context context;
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
  std::deque<Moment> in_flight;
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
  if (renderer && draw_alike(settings, drawn_with)) return;
  shared_poses.reset();
  renderer.emplace(catalogue, classes, settings);
  drawn_with = settings;
  if (!info.interop) return;
  shared_poses = cuda::SharedPoses::share(cuda::make_interop(), renderer->pose_buffer());
  info.interop = shared_poses != nullptr;
  if (!info.interop) warn("CUDA cannot share a buffer with OpenGL here, so poses are copied through the host");
}

void FrameStream::State::draw_filmed() {
  if (shared_poses) {
    shared_poses->write(*simulator);
  } else {
    renderer->upload_poses(simulator->download_poses());
  }
  if (after_pass) after_pass("poses");
  renderer->draw(drive->moment().scene);
  ring.push(renderer->packed_buffer(), reads_back ? renderer->packed_bytes() : sizeof(std::uint32_t));
  if (after_pass) after_pass("read back");
  in_flight.push_back(drive->moment());
}

Frame FrameStream::State::take() {
  ReadbackRing::Loan loan = ring.take();
  Frame frame{std::move(in_flight.front()), {}, std::move(loan.slot)};
  in_flight.pop_front();
  if (reads_back) frame.views = renderer->unpack(loan.bytes, frame.moment.scene.origin_m);
  for (ViewCapture& view : frame.views) {
    for (std::vector<SeenObject>* objects : {&view.objects, &view.hidden_objects}) {
      for (SeenObject& object : *objects) object.id += frame.moment.id_offset;
    }
  }
  return frame;
}

bool FrameStream::State::draw_next() {
  while (drive && drive->moment().frame + 1 != end_frame && drive->advance()) {
    if (wanted && !wanted(drive->moment())) continue;
    drive->film();
    draw_filmed();
    return true;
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
  while (!state.ring.is_empty()) state.ring.take();
  state.in_flight.clear();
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

std::optional<Frame> FrameStream::next() {
  State& state = *state_;
  state.context.make_current();
  while (state.ring.wants_frame() && state.draw_next()) {
  }
  if (state.ring.is_empty()) return std::nullopt;

  return state.take();
}

void FrameStream::finish() {
  state_->context.make_current();
  gl::Fence().wait();
}

Frame FrameStream::again() {
  state_->context.make_current();
  drive().film_again();
  state_->draw_filmed();
  return state_->take();
}

void FrameStream::draw_like(const Sequence& sequence) {
  state_->context.make_current();
  EVERSTREET_ASSERT(state_->ring.is_empty());
  state_->prepare_renderer(sequence);
}

std::vector<DrawnObject> FrameStream::read_drawn(std::size_t view) {
  state_->context.make_current();
  return state_->renderer->read_drawn(drive().moment().scene, view);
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
