#include "capture/generate/resume.hpp"

#include <algorithm>

#include "capture/dataset/dataset.hpp"
#include "capture/files/disk.hpp"
#include "capture/files/whole_file.hpp"
#include "capture/generate/page.hpp"
#include "capture/jobs/ordered_jobs.hpp"

namespace everstreet {
namespace {

enum class LeftFrame : std::uint8_t { absent, damaged, checked, synced };

/// Looks at the frames of one sequence.
struct FrameInspector {
  const Dataset& dataset;
  const SyncLog& log;
  const SplitContents& split;
  int sequence;

  [[nodiscard]] bool has_details(const ViewAddress& view) const {
    return !split.is_lidar(view.camera) && has_page_details(split, sequence, view.frame);
  }

  /// Nothing if a file is absent.
  [[nodiscard]] std::optional<std::int64_t> last_change_ns(const ViewAddress& view) const {
    std::vector<std::filesystem::path> files = files_of_view(split, view);
    if (has_details(view)) files.push_back(page_details_path(view));
    std::int64_t latest_ns = 0;
    for (const std::filesystem::path& file : files) {
      const std::optional<FileStamp> stamp = stamp_of(dataset.folder() / file);
      if (!stamp || (stamp->bytes == 0 && !may_be_empty(file))) return {};
      latest_ns = std::max(latest_ns, stamp->changed_ns);
    }
    return latest_ns;
  }

  /// `meta` has no checksum. But JSON holds no zero byte, and no part of it parses that ends before its last line does.
  [[nodiscard]] bool reads_as_sound(const ViewAddress& view) const {
    try {
      const std::string text = read_file(dataset.folder() / meta_path(view));
      const Meta meta = dataset.meta(view);
      dataset.check_checksums(view, meta);
      return text.ends_with("}\n") && meta.frame == view.frame &&
             (!has_details(view) || is_sound_page_script(read_file(dataset.folder() / page_details_path(view))));
    } catch (const RunError&) {
      return false;
    }
  }

  [[nodiscard]] LeftFrame inspect(std::int64_t frame) const {
    const std::int64_t synced_at_ns = log.synced_at_ns(split.name, sequence, frame);
    std::vector<ViewAddress> unsynced;
    for (const std::string& sensor : split.sensors()) {
      const ViewAddress view{split.name, sequence, sensor, frame};
      const std::optional<std::int64_t> changed_ns = last_change_ns(view);
      if (!changed_ns) return LeftFrame::absent;
      if (synced_at_ns == 0 || *changed_ns >= synced_at_ns) unsynced.push_back(view);
    }
    if (unsynced.empty()) return LeftFrame::synced;
    const auto is_sound = [&](const ViewAddress& view) { return reads_as_sound(view); };
    return std::ranges::all_of(unsynced, is_sound) ? LeftFrame::checked : LeftFrame::damaged;
  }
};

}  // namespace

Share resume_share(const std::filesystem::path& folder, std::vector<SequenceRange> ranges, SyncLog& log, int threads,
                   RunObserver& observer) {
  constexpr std::int64_t frames_per_job = 64;
  const Dataset dataset(folder);
  Share share{.ranges = std::move(ranges)};
  const auto take = [&](const SequenceRange& range, std::int64_t frame, const std::vector<LeftFrame>& found) {
    for (const LeftFrame left : found) {
      const SequenceRange one{range.split, range.sequence, {frame, frame + 1}};
      const bool is_kept = left == LeftFrame::checked || left == LeftFrame::synced;
      share.add(one, is_kept);
      if (is_kept) log.add(one);
      if (left == LeftFrame::checked || left == LeftFrame::damaged) ++share.checked_frames;
      ++frame;
    }
  };
  OrderedJobs jobs(threads);
  for (const SequenceRange& range : share.ranges) {
    observer.check_for_stop();
    if (!is_begun(folder, range)) {
      jobs.finish();
      share.add(range, false);
      continue;
    }
    const FrameInspector inspector{dataset, log, dataset.split_of({range.split}), range.sequence};
    for (std::int64_t first = range.frames.begin; first < range.frames.end; first += frames_per_job) {
      observer.check_for_stop();
      jobs.submit([&take, &range, inspector, first]() -> OrderedJobs::Ending {
        std::vector<LeftFrame> found(std::min(first + frames_per_job, range.frames.end) - first);
        for (int place = 0; place < std::ssize(found); ++place) found[place] = inspector.inspect(first + place);
        return [&take, &range, first, found] { take(range, first, found); };
      });
    }
  }
  jobs.finish();
  return share;
}

}  // namespace everstreet
