// Which frames a run has to write: its shard's share, less those that are there.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "capture/dataset/manifest.hpp"

namespace everstreet {

struct Shard {
  int index = 0;
  int count = 1;
};

struct FrameRange {
  std::int64_t begin = 0;
  std::int64_t end = 0;
};

struct SequenceRange {
  std::string split;
  int sequence = 0;
  FrameRange frames;
};

struct SequenceWork {
  std::string split;
  int sequence = 0;
  std::vector<FrameRange> missing;  ///< In order, and never empty.

  [[nodiscard]] bool lacks(std::int64_t frame) const;
};

struct Share {
  std::vector<SequenceWork> work;
  std::int64_t missing_frames = 0;
  std::int64_t whole_frames = 0;
  std::int64_t checked_frames = 0;    ///< Those whose files had to be read to tell.
  std::vector<SequenceRange> ranges;  ///< All of it, whole or not.

  /// Frames must come in order.
  void add(const SequenceRange& range, bool is_whole);
};

/// Shards are runs of consecutive frames, equal to within one, so that each steps through few that it does not draw.
std::vector<SequenceRange> shard_ranges(const std::vector<SplitContents>& splits, Shard shard);

/// Whether the sequence has its folder.
bool is_begun(const std::filesystem::path& folder, const SequenceRange& range);

/// For a reader: a frame counts as whole if all its files are there and not empty. It does not open them.
Share find_share(const std::filesystem::path& folder, const std::vector<SplitContents>& splits, Shard shard = {});

}  // namespace everstreet
