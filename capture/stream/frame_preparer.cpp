#include "capture/stream/frame_preparer.hpp"

#include <malloc.h>

#include <utility>

#include "core/error.hpp"

namespace everstreet {
namespace {

/// Of new models: less than a fresh drive brings, and far more than a new tile.
constexpr std::size_t much_bytes = std::size_t{16} << 20U;

}  // namespace

FramePreparer::FramePreparer(const Catalogue& catalogue, bool runs_ahead) : catalogue_(catalogue) {
  if (runs_ahead) thread_.emplace();
}

FramePreparer::~FramePreparer() {
  stop();
  // A device's stream belongs to the thread that used it.
  if (thread_) thread_->run([this] { simulator_.reset(); }).wait();
}

void FramePreparer::start(Order order) {
  stop();
  order_ = std::move(order);
  ring_.resize(order_.places);
  for (int place = 0; place < order_.places; ++place) ring_[place].place = place;
  prepared_ = handed_out_ = released_ = 0;
  failure_ = nullptr;
  must_stop_ = has_ended_ = false;
  if (thread_) {
    running_ = thread_->run([this] { run_ahead(); });
  } else {
    begin_drive();
  }
}

void FramePreparer::stop() {
  {
    const std::scoped_lock lock(mutex_);
    must_stop_ = true;
  }
  changed_.notify_all();
  if (running_.valid()) running_.get();
  drive_.reset();
}

bool FramePreparer::bring_much(std::int64_t first_frame, std::int64_t end_frame) const {
  std::size_t bytes = 0;
  for (std::int64_t frame = first_frame; frame < end_frame; ++frame)
    bytes += ring_[frame % ring_.size()].scene.new_bytes;
  return bytes >= much_bytes;
}

void FramePreparer::begin_drive() {
  const SimulatorSettings settings = simulator_settings(order_.sequence);
  if (!simulator_ || simulator_->settings() != settings || simulator_device_ != order_.backend.cuda_device) {
    simulator_.reset();
    simulator_ = order_.backend.make_simulator(settings);
    simulator_device_ = order_.backend.cuda_device;
  }
  drive_.emplace(order_.sequence, catalogue_, *simulator_, order_.options);
}

void FramePreparer::run_ahead() {
  for (std::unique_lock lock(mutex_); !has_ended_; lock.lock()) {
    changed_.wait(lock, [&] {
      return must_stop_ || (prepared_ - released_ < order_.places && !bring_much(handed_out_, prepared_));
    });
    lock.unlock();
    prepare_next();
  }
}

void FramePreparer::prepare_next() {
  bool is_filmed = false;
  std::exception_ptr failure;
  try {
    is_filmed = film_next();
  } catch (...) {
    failure = std::current_exception();
  }
  const std::scoped_lock lock(mutex_);
  prepared_ += is_filmed ? 1 : 0;
  has_ended_ = !is_filmed;
  failure_ = failure;
  changed_.notify_all();
}

bool FramePreparer::film_next() {
  if (!drive_) begin_drive();
  while (!must_stop_ && drive_->moment().frame + 1 != order_.end_frame && drive_->advance()) {
    if (order_.wanted && !order_.wanted(drive_->moment())) continue;
    drive_->film();
    store_filmed();
    return true;
  }
  return false;
}

void FramePreparer::store_filmed() {
  const auto finished = [this](std::string_view phase) {
    if (order_.options.after_phase) order_.options.after_phase(phase);
  };
  PreparedFrame& frame = ring_[prepared_ % ring_.size()];
  if (order_.shared_poses != nullptr) {
    order_.shared_poses->write(*simulator_, frame.place);
  } else {
    const std::span<const PoseRecord> poses = simulator_->download_poses();
    if (poses.size() > frame.poses.capacity()) frame.poses.reserve(2 * poses.size());
    frame.poses.assign(poses.begin(), poses.end());
  }
  finished("poses");
  drive_->copy_moment(frame.moment);
  scenes_.prepare(frame.moment.scene, frame.scene);
  // Each worker has a heap of its own, which would keep as many pages as it ever needed.
  untrimmed_bytes_ += frame.scene.new_bytes;
  if (untrimmed_bytes_ >= 4 * much_bytes) {
    untrimmed_bytes_ = 0;
    malloc_trim(0);
  }
  finished("scenery");
}

PreparedFrame* FramePreparer::peek() {
  EVERSTREET_ASSERT(places_left() > 0);
  if (!thread_ && handed_out_ == prepared_ && !has_ended_) prepare_next();
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return prepared_ > handed_out_ || has_ended_; });
  return prepared_ > handed_out_ ? &ring_[handed_out_ % ring_.size()] : nullptr;
}

void FramePreparer::hand_out() {
  const std::scoped_lock lock(mutex_);
  ++handed_out_;
  changed_.notify_all();
}

void FramePreparer::rewind() {
  const std::scoped_lock lock(mutex_);
  handed_out_ = released_;
}

void FramePreparer::release_oldest() {
  oldest().scene = {};
  const std::scoped_lock lock(mutex_);
  ++released_;
  changed_.notify_all();
}

void FramePreparer::check_ending() const {
  if (failure_) std::rethrow_exception(failure_);
}

void FramePreparer::repeat() {
  EVERSTREET_ASSERT(!thread_ && released_ == prepared_);
  drive().film_again();
  store_filmed();
  ++prepared_;
}

}  // namespace everstreet
