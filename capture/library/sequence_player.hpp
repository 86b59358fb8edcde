// Draws the frames of a scenario's sequences into memory that the library's user owns.
#pragma once

#include <map>
#include <mutex>

#include "capture/library/stream_options.hpp"
#include "capture/stream/frame_stream.hpp"

namespace everstreet {

/// Without its name and its `meta`.
StreamSweep owned_sweep(const SweepCapture& capture);

/// It stays on the thread that made it.
class SequencePlayer {
 public:
  /// Opens the devices. The scenario must outlive it.
  SequencePlayer(const Scenario& scenario, const StreamSettings& settings);

  /// As FrameStream::play().
  void play(const Sequence& sequence, FrameStream::Filter wanted, DriveOptions options = {});
  /// Nothing after the last.
  std::optional<StreamFrame> next();
  /// As FrameStream::again().
  StreamFrame again() { return owned(*frames_.again()); }

  [[nodiscard]] const Sequence& sequence() const { return sequence_; }
  [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
  [[nodiscard]] Drive& drive() { return frames_.drive(); }

 private:
  void add_labels(StreamFrame& frame) const;
  [[nodiscard]] StreamFrame owned(const Frame& frame) const;

  const Scenario& scenario_;
  Catalogue catalogue_;
  Sequence sequence_;
  mutable std::mutex mutex_;  ///< The stream's filter may note the labels on another thread.
  std::map<ClassId, std::int64_t> first_labelled_;
  std::map<std::string, std::int64_t> first_styles_;
  FrameStream frames_;
};

}  // namespace everstreet
