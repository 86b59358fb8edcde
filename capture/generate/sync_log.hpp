// Which frames are known to be on disk, so that a run that continues need read only the others.
//
// A record says that some frames were sound and on disk at a time. It speaks only for frames that its own run wrote or
// checked, since a sync does not mend what an earlier power cut did to another shard's. It says nothing of a file that
// has changed since, and a copy of it says nothing at all: the copies of its frames may not have reached their disk.
#pragma once

#include <chrono>
#include <future>
#include <map>
#include <mutex>

#include "capture/dataset/share.hpp"
#include "capture/generate/dataset_writer.hpp"

namespace everstreet {

class SyncLog {
 public:
  /// Reads the records of earlier runs and of other shards.
  SyncLog(DatasetWriter& writer, const std::vector<SplitContents>& splits, Shard shard,
          std::chrono::seconds interval = std::chrono::seconds(20));

  /// By those records, a frame's files that last changed before this time are sound. 0 if none speaks for it.
  [[nodiscard]] std::int64_t synced_at_ns(const std::string& split, int sequence, std::int64_t frame) const;

  /// These frames are in place and sound. Any thread may call it.
  void add(const SequenceRange& range);

  // These are for one thread, and throw RunError if the disk has failed to take something.

  /// Starts a sync on a thread of its own, if the interval has passed since the last.
  void sync_if_due();
  /// Returns once all that was added is on disk, and recorded so.
  void sync();

 private:
  /// Frames are counted through the sequences of a split, which keeps a record short however many those are.
  using Spans = std::map<std::int64_t, std::int64_t>;  ///< Their ends by their beginnings.
  struct SyncedSpan {
    FrameRange frames;
    std::int64_t time_ns = 0;
  };

  void read_record(const std::filesystem::path& file);
  void sync_and_record();

  DatasetWriter& writer_;
  std::filesystem::path record_;
  std::chrono::seconds interval_;
  std::chrono::steady_clock::time_point last_begun_ = std::chrono::steady_clock::now();
  std::map<std::string, std::vector<std::int64_t>> sequence_starts_;  ///< These three are by split.
  std::map<std::string, std::vector<SyncedSpan>> synced_;
  std::map<std::string, Spans> sound_;
  std::mutex mutex_;           ///< Guards `sound_`.
  std::future<void> syncing_;  ///< Last, since its destructor waits for a thread that uses the others.
};

}  // namespace everstreet
