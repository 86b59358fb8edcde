#include "capture/library/stream.hpp"

#include <fmt/format.h>
#include <malloc.h>

#include <atomic>
#include <map>
#include <mutex>

#include "capture/dataset/manifest.hpp"
#include "capture/generate/frame_files.hpp"
#include "capture/image/jpeg.hpp"
#include "capture/image/samples.hpp"
#include "capture/library/stream_options.hpp"
#include "capture/stream/frame_stream.hpp"
#include "core/own_thread.hpp"
#include "scene/scenario/scenario_catalogue.hpp"
#include "sim/map/map_world.hpp"
#include "sim/performers/crowd.hpp"

namespace everstreet {
namespace {

/// With what the encoding would lose already lost, so that it equals a stored view.
StreamView owned_view(const ViewCapture& capture, Encoding encoding) {
  StreamView view{{}, capture.width, capture.height};
  for_each_image([](Output /*output*/, auto& own, const auto& lent) { own.assign(lent.begin(), lent.end()); }, view,
                 capture);
  if (!capture.depth.empty()) {
    view.depth_m.resize(capture.depth.size());
    std::ranges::transform(capture.depth, capture.far_depth, view.depth_m.begin(), joined_depth_m);
  }
  if (encoding.jpeg_rgb && !view.rgb.empty())
    view.rgb = decode_jpeg(encode_jpeg(view.width, view.height, view.rgb), "rgb").samples;
  return view;
}

/// Plays a split's sequences one after another.
class SplitPlayer {
 public:
  SplitPlayer(const Scenario& scenario, const StreamOptions& options, const std::atomic<bool>& must_stop)
      : scenario_(scenario),
        options_(options),
        must_stop_(must_stop),
        split_(split_of(options, scenario)),
        catalogue_(with_programmes(make_catalogue(scenario))),
        frames_(catalogue_, scenario.classes(), {.hardware = hardware_of(options), .slots = 2, .runs_ahead = true}) {
    check_traffic_fits(scenario.sequence(split_.name, 0), catalogue_);
    play(0);
  }

  std::optional<StreamFrame> next() {
    for (;; play(sequence_.index + 1)) {
      if (const HeldFrame frame = frames_.next()) return owned(*frame);
      if (!options_.is_endless && sequence_.index + 1 == split_.sequence_count) return std::nullopt;
    }
  }

 private:
  void play(int index) {
    sequence_ = scenario_.sequence(split_.name, index);
    first_labelled_.clear();
    frames_.play(sequence_, [this](const Moment& moment) {
      if (must_stop_) throw RunError("the stream was closed");
      const std::scoped_lock lock(mutex_);
      for (const ClassId id : moment.factors.labelled) first_labelled_.try_emplace(id, moment.frame);
      return passed_++ % options_.shard_count == options_.shard_index;
    });
  }

  [[nodiscard]] std::vector<int> labelled_by(std::int64_t frame) const {
    const std::scoped_lock lock(mutex_);
    std::vector<int> ids;
    for (const auto& [id, first_frame] : first_labelled_) {
      if (first_frame <= frame) ids.push_back(static_cast<int>(id));
    }
    return ids;
  }

  [[nodiscard]] StreamFrame owned(const Frame& frame) const {
    StreamFrame result{sequence_.index, frame.moment.frame, frame.moment.stage};
    result.labelled_so_far = labelled_by(result.index);
    for (std::size_t index = 0; index < frame.views.size(); ++index) {
      StreamView& view = result.views.emplace_back(owned_view(frame.views[index], sequence_.encoding));
      view.camera = frame.moment.factors.cameras[index].name;
      view.meta_json = meta_json(frame, index, sequence_, catalogue_, scenario_.classes(), {});
    }
    return result;
  }

  const Scenario& scenario_;
  const StreamOptions& options_;
  const std::atomic<bool>& must_stop_;
  Split split_;
  Catalogue catalogue_;
  Sequence sequence_;
  std::int64_t passed_ = 0;
  mutable std::mutex mutex_;  ///< The stream's filter notes the labels on another thread.
  std::map<ClassId, std::int64_t> first_labelled_;
  FrameStream frames_;
};

}  // namespace

struct Stream::State {
  void ask() {
    if (!thread) thread.emplace();
    OwnThread::refuse_if_orphaned();
    if (coming.valid()) return;
    coming = thread->run([this] {
      if (!player) player.emplace(*scenario, options, must_stop);
      return player->next();
    });
  }

  StreamOptions options;
  std::shared_ptr<const Scenario> scenario = scenario_of(options);
  bool is_over = false;
  std::atomic<bool> must_stop = false;
  std::optional<SplitPlayer> player;  ///< Only the thread touches it.
  std::future<std::optional<StreamFrame>> coming;
  std::optional<OwnThread> thread;
};

Stream::Stream(const StreamOptions& options) : state_(std::make_unique<State>(options)) {
  split_of(options, *state_->scenario);
  hardware_of(options);
  if (options.shard_index < 0 || options.shard_index >= options.shard_count) {
    throw InputError(
        fmt::format("there is no shard {} of {}; they count from 0", options.shard_index, options.shard_count));
  }
}

Stream::~Stream() {
  if (!state_->thread) return;
  if (OwnThread::is_orphaned()) {
    std::ignore = state_.release();
    return;
  }
  state_->must_stop = true;
  state_->thread->run([this] { state_->player.reset(); }).wait();
  // What its threads have freed would otherwise stay with their arenas.
  state_.reset();
  malloc_trim(0);
}

std::string Stream::classes_json() const { return everstreet::classes_json(state_->scenario->classes()); }

std::optional<std::int64_t> Stream::frame_count() const {
  const StreamOptions& options = state_->options;
  const Split& split = split_of(options, *state_->scenario);
  if (options.is_endless || !state_->scenario->sequence(split.name, 0).schedule->stage_count()) return std::nullopt;
  const Catalogue catalogue = with_programmes(make_catalogue(*state_->scenario));
  std::int64_t total = 0;
  for (int index = 0; index < split.sequence_count; ++index) {
    for (const std::int64_t frames : stage_frame_counts(state_->scenario->sequence(split.name, index), catalogue))
      total += frames;
  }
  return (total - options.shard_index + options.shard_count - 1) / options.shard_count;
}

bool Stream::wait_for(std::chrono::milliseconds time) {
  if (state_->is_over) return true;
  state_->ask();
  return state_->coming.wait_for(time) == std::future_status::ready;
}

std::optional<StreamFrame> Stream::next() {
  if (state_->is_over) return std::nullopt;
  state_->ask();
  state_->is_over = true;  // It stays so if the frame has failed.
  std::optional<StreamFrame> frame = state_->coming.get();
  state_->is_over = !frame;
  if (frame) state_->ask();
  return frame;
}

}  // namespace everstreet
