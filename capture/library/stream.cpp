#include "capture/library/stream.hpp"

#include <fmt/format.h>
#include <malloc.h>

#include <atomic>
#include <numeric>

#include "capture/dataset/manifest.hpp"
#include "capture/library/sequence_player.hpp"
#include "core/own_thread.hpp"
#include "scene/scenario/scenario_catalogue.hpp"
#include "sim/map/map_world.hpp"
#include "sim/performers/crowd.hpp"

namespace everstreet {
namespace {

/// Counts a split's frames, and remembers each sequence's. A frame's `number` runs through all of the split's.
class FrameCounter {
 public:
  FrameCounter(const Scenario& scenario, const StreamOptions& options, const Catalogue& catalogue)
      : scenario_(scenario), options_(options), catalogue_(catalogue), split_(split_of(options, scenario)) {}

  [[nodiscard]] bool has_sequence(int index) const { return options_.is_endless || index < split_.sequence_count; }

  /// Nothing if it has no end.
  std::optional<std::int64_t> of_sequence(int index) {
    if (const auto known = counts_.find(index); known != counts_.end()) return known->second;
    const Sequence sequence = scenario_.sequence(split_.name, index);
    if (!sequence.schedule->stage_count()) return std::nullopt;
    const std::vector<std::int64_t> stages = stage_frame_counts(sequence, catalogue_);
    return counts_[index] = std::reduce(stages.begin(), stages.end());
  }

  std::optional<std::int64_t> of_shard() {
    if (options_.is_endless || !of_sequence(0)) return std::nullopt;
    std::int64_t total = 0;
    for (int index = 0; index < split_.sequence_count; ++index) total += of_sequence(index).value();
    return (total - options_.shard_index + options_.shard_count - 1) / options_.shard_count;
  }

 private:
  const Scenario& scenario_;
  const StreamOptions& options_;
  const Catalogue& catalogue_;
  Split split_;
  std::map<int, std::int64_t> counts_;
};

/// Plays a split's sequences one after another.
class SplitPlayer {
 public:
  SplitPlayer(const Scenario& scenario, const StreamOptions& options, const std::atomic<bool>& must_stop)
      : scenario_(scenario),
        options_(options),
        must_stop_(must_stop),
        split_(split_of(options, scenario).name),
        player_(scenario, {.hardware = hardware_of(options), .slots = 2, .runs_ahead = true}),
        counter_(scenario, options, player_.catalogue()) {
    check_traffic_fits(scenario.sequence(split_, 0), player_.catalogue());
  }

  std::optional<StreamFrame> next() {
    if (!playing_) play(0, 0);
    for (;;) {
      if (std::optional<StreamFrame> frame = player_.next()) {
        next_number_ = first_number_ + frame->index + 1;
        // A few were under way when a later one was sought.
        if (next_number_ > first_wanted_) return frame;
      } else if (counter_.has_sequence(*playing_ + 1)) {
        play(*playing_ + 1, first_number_ + passed_);
      } else {
        return std::nullopt;
      }
    }
  }

  void seek(std::int64_t index) {
    const std::int64_t number = number_of(index);
    int sequence = 0;
    std::int64_t first = 0;
    for (;; ++sequence) {
      if (must_stop_) throw RunError("the stream was closed");
      if (!counter_.has_sequence(sequence)) refuse(index);
      const std::optional<std::int64_t> count = counter_.of_sequence(sequence);
      if (!count || number - first < *count) break;
      first += *count;
    }
    first_wanted_ = number;
    if (playing_ != sequence || number < next_number_) play(sequence, first);
  }

 private:
  [[noreturn]] void refuse(std::int64_t index) {
    const std::optional<std::int64_t> count = counter_.of_shard();
    throw std::out_of_range(count ? fmt::format("there is no frame {} in a stream of {}", index, *count)
                                  : fmt::format("there is no frame {} in a stream without an end", index));
  }

  std::int64_t number_of(std::int64_t index) {
    const std::int64_t from_start = index < 0 ? index + counter_.of_shard().value_or(0) : index;
    if (from_start < 0 || from_start >= std::numeric_limits<std::int64_t>::max() / options_.shard_count) refuse(index);
    return from_start * options_.shard_count + options_.shard_index;
  }

  void play(int index, std::int64_t first_number) {
    playing_ = index;
    first_number_ = next_number_ = first_number;
    player_.play(scenario_.sequence(split_, index), [this, first_number](const Moment& moment) {
      if (must_stop_) throw RunError("the stream was closed");
      passed_ = moment.frame + 1;
      const std::int64_t number = first_number + moment.frame;
      return number >= first_wanted_ && number % options_.shard_count == options_.shard_index;
    });
  }

  const Scenario& scenario_;
  const StreamOptions& options_;
  const std::atomic<bool>& must_stop_;
  std::string split_;
  std::optional<int> playing_;
  std::int64_t first_number_ = 0;  ///< Of the sequence that is playing.
  std::int64_t next_number_ = 0;   ///< The frames before this one are gone.
  std::atomic<std::int64_t> first_wanted_ = 0;
  std::atomic<std::int64_t> passed_ = 0;  ///< How many of that sequence's frames have been simulated.
  SequencePlayer player_;
  FrameCounter counter_;
};

}  // namespace

struct Stream::State {
  void ask(std::optional<std::int64_t> sought = {}) {
    if (!thread) thread.emplace();
    OwnThread::refuse_if_orphaned();
    if (coming.valid()) return;
    coming = thread->run([this, sought] {
      if (!player) player.emplace(*scenario, options, must_stop);
      if (sought) player->seek(*sought);
      return player->next();
    });
  }

  StreamOptions options;
  std::shared_ptr<const Scenario> scenario = scenario_of(options);
  bool is_over = false;
  std::optional<std::int64_t> next_index;  ///< Of the frame that is coming, once one has been sought.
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
  const Catalogue catalogue = with_programmes(make_catalogue(*state_->scenario));
  return FrameCounter(*state_->scenario, state_->options, catalogue).of_shard();
}

void Stream::seek(std::int64_t index) {
  if (index == state_->next_index && !state_->is_over) return;
  state_->is_over = false;
  state_->coming = {};
  state_->next_index = index;
  state_->ask(index);
}

StreamFrame Stream::operator[](std::int64_t index) {
  seek(index);
  if (std::optional<StreamFrame> frame = next()) return std::move(*frame);
  throw std::out_of_range(fmt::format("the stream ends before frame {}", index));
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
  // After -1 comes the end, and not 0.
  if (std::optional<std::int64_t>& index = state_->next_index; index && ++*index == 0) index.reset();
  if (frame) state_->ask();
  return frame;
}

}  // namespace everstreet
