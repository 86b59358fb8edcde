#include "capture/dataset/share.hpp"

#include <algorithm>

#include "capture/dataset/layout.hpp"

namespace everstreet {
namespace {

std::vector<FrameRange> missing_frames(const std::filesystem::path& folder, const SplitContents& split, int sequence,
                                       FrameRange range) {
  std::error_code ignored;
  if (!std::filesystem::exists(folder / sequence_path(split.name, sequence), ignored)) return {range};
  std::vector<FrameRange> missing;
  for (std::int64_t frame = range.begin; frame < range.end; ++frame) {
    if (is_frame_whole(folder, split, sequence, frame)) continue;
    if (missing.empty() || missing.back().end != frame) missing.push_back({frame, frame});
    ++missing.back().end;
  }
  return missing;
}

}  // namespace

bool SequenceWork::lacks(std::int64_t frame) const {
  const auto range = std::ranges::upper_bound(missing, frame, {}, &FrameRange::end);
  return range != missing.end() && range->begin <= frame;
}

Share find_share(const std::filesystem::path& folder, const std::vector<SplitContents>& splits, Shard shard) {
  std::int64_t total = 0;
  for (const SplitContents& split : splits) {
    for (const std::int64_t frames : split.frames) total += frames;
  }
  const auto start_of = [&](std::int64_t index) {
    // Rounded down, so that shards I k to I k + k - 1 of N k are together shard I of N.
    return total / shard.count * index + total % shard.count * index / shard.count;
  };
  FrameRange mine{start_of(shard.index), start_of(shard.index + 1)};

  Share share{.whole_frames = mine.end - mine.begin};
  for (const SplitContents& split : splits) {
    for (int sequence = 0; sequence < std::ssize(split.frames); ++sequence) {
      const std::int64_t frames = split.frames[sequence];
      const FrameRange range{std::max<std::int64_t>(mine.begin, 0), std::min(mine.end, frames)};
      mine = {mine.begin - frames, mine.end - frames};  // Now counted from the next sequence's first frame.
      if (range.begin >= range.end) continue;
      share.ranges.push_back({split.name, sequence, range});
      SequenceWork work{split.name, sequence, missing_frames(folder, split, sequence, range)};
      for (const FrameRange& missing : work.missing) share.missing_frames += missing.end - missing.begin;
      if (!work.missing.empty()) share.work.push_back(std::move(work));
    }
  }
  share.whole_frames -= share.missing_frames;
  return share;
}

}  // namespace everstreet
