#include "capture/dataset/share.hpp"

#include <algorithm>

#include "capture/dataset/layout.hpp"
#include "capture/files/disk.hpp"
#include "scene/scenario/find_named.hpp"

namespace everstreet {
namespace {

bool has_every_file(const std::filesystem::path& folder, const SplitContents& split, int sequence, std::int64_t frame) {
  return std::ranges::all_of(split.sensors(), [&](const std::string& sensor) {
    return std::ranges::all_of(files_of_view(split, {split.name, sequence, sensor, frame}), [&](const auto& file) {
      const std::optional<FileStamp> stamp = stamp_of(folder / file);
      return stamp && (stamp->bytes > 0 || may_be_empty(file));
    });
  });
}

}  // namespace

bool SequenceWork::lacks(std::int64_t frame) const {
  const auto range = std::ranges::upper_bound(missing, frame, {}, &FrameRange::end);
  return range != missing.end() && range->begin <= frame;
}

void Share::add(const SequenceRange& range, bool is_whole) {
  (is_whole ? whole_frames : missing_frames) += range.frames.end - range.frames.begin;
  if (is_whole) return;
  if (work.empty() || work.back().sequence != range.sequence || work.back().split != range.split) {
    work.push_back({range.split, range.sequence});
  }
  std::vector<FrameRange>& missing = work.back().missing;
  if (missing.empty() || missing.back().end != range.frames.begin) missing.push_back(range.frames);
  missing.back().end = range.frames.end;
}

std::vector<SequenceRange> shard_ranges(const std::vector<SplitContents>& splits, Shard shard) {
  std::int64_t total = 0;
  for (const SplitContents& split : splits) {
    for (const std::int64_t frames : split.frames) total += frames;
  }
  const auto start_of = [&](std::int64_t index) {
    // Rounded down, so that shards I k to I k + k - 1 of N k are together shard I of N.
    return total / shard.count * index + total % shard.count * index / shard.count;
  };
  FrameRange mine{start_of(shard.index), start_of(shard.index + 1)};

  std::vector<SequenceRange> ranges;
  for (const SplitContents& split : splits) {
    for (int sequence = 0; sequence < std::ssize(split.frames); ++sequence) {
      const std::int64_t frames = split.frames[sequence];
      const FrameRange range{std::max<std::int64_t>(mine.begin, 0), std::min(mine.end, frames)};
      mine = {mine.begin - frames, mine.end - frames};  // Now counted from the next sequence's first frame.
      if (range.begin < range.end) ranges.push_back({split.name, sequence, range});
    }
  }
  return ranges;
}

bool is_begun(const std::filesystem::path& folder, const SequenceRange& range) {
  std::error_code ignored;
  return std::filesystem::exists(folder / sequence_path(range.split, range.sequence), ignored);
}

Share find_share(const std::filesystem::path& folder, const std::vector<SplitContents>& splits, Shard shard) {
  Share share{.ranges = shard_ranges(splits, shard)};
  for (const SequenceRange& range : share.ranges) {
    if (!is_begun(folder, range)) {
      share.add(range, false);
      continue;
    }
    const SplitContents& split = splits[find_named(splits, range.split, "split")];
    for (std::int64_t frame = range.frames.begin; frame < range.frames.end; ++frame) {
      share.add({range.split, range.sequence, {frame, frame + 1}},
                has_every_file(folder, split, range.sequence, frame));
    }
  }
  return share;
}

}  // namespace everstreet
