#include "capture/verify/verify.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>
#include <tuple>

#include "capture/dataset/program_version.hpp"
#include "capture/dataset/share.hpp"
#include "capture/files/whole_file.hpp"
#include "capture/jobs/ordered_jobs.hpp"
#include "capture/verify/checks.hpp"
#include "core/error.hpp"

namespace everstreet {
namespace {

/// A frame's views, by sensor. A lidar has none. One with a fault of its own is left out, so that it is not blamed on
/// its neighbours.
using SoundViews = std::vector<std::optional<StoredView>>;

/// Checks consecutive frames of one sequence.
struct SequenceChecker {
  const Dataset& dataset;
  const SplitContents& split;
  int sequence;

  [[nodiscard]] ViewAddress address(const std::string& camera, std::int64_t frame) const {
    return {split.name, sequence, camera, frame};
  }

  [[nodiscard]] bool is_there(const std::filesystem::path& file) const {
    std::error_code ignored;
    return std::filesystem::is_regular_file(dataset.folder() / file, ignored);
  }

  [[nodiscard]] bool is_absent(std::int64_t frame) const {
    return std::ranges::none_of(split.sensors(), [&](const std::string& sensor) {
      return std::ranges::any_of(files_of_view(split, address(sensor, frame)),
                                 [&](const std::filesystem::path& file) { return is_there(file); });
    });
  }

  [[nodiscard]] std::optional<StoredView> read_view(const ViewAddress& at, Findings& findings) const {
    const std::size_t before = findings.faults.size();
    for (const std::filesystem::path& file : files_of_view(split, at)) {
      if (!is_there(file)) findings.faults.push_back({at, FaultKind::missing, file.string() + " is not there"});
    }
    if (findings.faults.size() > before) return {};
    std::optional<StoredView> view;
    try {
      if (split.is_lidar(at.camera)) {
        check_sweep(StoredSweep(dataset, at), dataset, findings);
        return {};
      }
      view.emplace(dataset, at, split.outputs);
    } catch (const RunError& error) {
      findings.faults.push_back({at, FaultKind::damaged, error.what()});
      return {};
    }
    view->rgb = view->albedo = {};
    check_view(*view, dataset, findings);
    if (findings.faults.size() > before) view.reset();
    return view;
  }

  [[nodiscard]] SoundViews read_frame(std::int64_t frame, Findings& findings) const {
    SoundViews views;
    for (const std::string& sensor : split.sensors()) views.push_back(read_view(address(sensor, frame), findings));
    return views;
  }

  /// Also reads the frame after the range, whose own faults are left to the range that holds it.
  [[nodiscard]] Findings check(FrameRange range, bool has_next) const {
    Findings findings;
    SoundViews now = read_frame(range.begin, findings);
    for (std::int64_t frame = range.begin; frame < range.end; ++frame) {
      for (std::size_t first = 0; first < now.size(); ++first) {
        for (std::size_t second = first + 1; second < now.size(); ++second) {
          if (now[first] && now[second]) check_cameras(*now[first], *now[second], dataset, findings);
        }
      }
      const bool is_last = frame + 1 == range.end;
      if (is_last && !has_next) break;
      Findings not_ours;
      SoundViews next = read_frame(frame + 1, is_last ? not_ours : findings);
      for (std::size_t camera = 0; camera < now.size(); ++camera) {
        if (!now[camera] || !next[camera]) continue;
        check_frames(*now[camera], *next[camera], dataset, findings);
        check_flow(*now[camera], *next[camera], findings);
      }
      now = std::move(next);
    }
    std::ranges::stable_sort(findings.faults, {}, [](const Fault& fault) { return fault.view.frame; });
    return findings;
  }
};

/// Hands out the work, and gathers what is found in the dataset's order.
class Verifier {
 public:
  Verifier(const Dataset& dataset, const VerifySettings& settings, RunObserver& observer)
      : dataset_(dataset), settings_(settings), observer_(observer) {
    for (const SplitContents& split : dataset.manifest().splits) {
      for (const std::int64_t frames : split.frames) report_.frames += frames;
    }
  }

  VerifyReport run() {
    OrderedJobs jobs(settings_.threads);
    for (const SplitContents& split : dataset_.manifest().splits) {
      for (int sequence = 0; sequence < std::ssize(split.frames); ++sequence) check({dataset_, split, sequence}, jobs);
    }
    jobs.finish();
    report_.bad_frames += std::ssize(bad_);
    if (settings_.remove_bad) remove_bad_frames();
    return report_;
  }

 private:
  void check(const SequenceChecker& checker, OrderedJobs& jobs) {
    constexpr std::int64_t frames_per_job = 12;
    const std::int64_t frames = checker.split.frames[checker.sequence];
    std::error_code ignored;
    const bool is_begun =
        std::filesystem::exists(dataset_.folder() / sequence_path(checker.split.name, checker.sequence), ignored);
    for (FrameRange range; range.end < frames;) {
      const bool is_absent = checker.is_absent(range.end);
      range = {range.end, is_begun ? range.end + 1 : frames};
      while (range.end < frames && (is_absent || range.end - range.begin < frames_per_job) &&
             checker.is_absent(range.end) == is_absent) {
        observer_.check_for_stop();
        ++range.end;
      }
      observer_.check_for_stop();
      observer_.progress(frames_done_, report_.frames);
      jobs.submit([this, checker, range, frames, is_absent]() -> OrderedJobs::Ending {
        if (is_absent) return [this, checker, range] { take_absence(checker.address("", range.begin), range); };
        return [this, range, findings = checker.check(range, range.end < frames)] { take(findings, range); };
      });
    }
  }

  void list(const Fault& fault) {
    ++report_.fault_count;
    if (report_.faults.size() < VerifyReport::most_listed) report_.faults.push_back(fault);
  }

  void take_absence(const ViewAddress& first, FrameRange range) {
    const std::int64_t count = range.end - range.begin;
    list({first, FaultKind::missing,
          count == 1 ? "it has no file" : fmt::format("no frame from this one to {} has a file", range.end - 1)});
    report_.bad_frames += count;
    frames_done_ += count;
  }

  void take(const Findings& findings, FrameRange range) {
    for (const Fault& fault : findings.faults) {
      list(fault);
      bad_.emplace(fault.view.split, fault.view.sequence, fault.view.frame);
      // Either of two frames that disagree may be the wrong one.
      if (fault.kind >= FaultKind::frames) bad_.emplace(fault.view.split, fault.view.sequence, fault.view.frame + 1);
    }
    for (const auto& [kind, score] : findings.scores) {
      report_.scores[kind].tested += score.tested;
      report_.scores[kind].failed += score.failed;
    }
    frames_done_ += range.end - range.begin;
  }

  void remove_bad_frames() {
    if (!bad_.empty() && dataset_.manifest().program != program_version()) {
      throw InputError(
          fmt::format("nothing was removed: only version {} of the program can make these frames again, and "
                      "this is {}; run that one, or `verify` without --remove-bad",
                      dataset_.manifest().program, program_version()));
    }
    for (const auto& [name, sequence, frame] : bad_) {
      observer_.check_for_stop();
      const SplitContents& split = dataset_.split_of({name});
      for (const std::string& sensor : split.sensors()) {
        for (const std::filesystem::path& file : files_of_view(split, {name, sequence, sensor, frame})) {
          std::error_code error;
          std::filesystem::remove(dataset_.folder() / file, error);
          if (error) throw file_error("remove", dataset_.folder() / file, error.value());
        }
      }
      ++report_.removed_frames;
    }
  }

  const Dataset& dataset_;
  const VerifySettings& settings_;
  RunObserver& observer_;
  VerifyReport report_;
  std::set<std::tuple<std::string, int, std::int64_t>> bad_;  ///< Those that have a file.
  std::int64_t frames_done_ = 0;
};

}  // namespace

std::string Fault::text() const {
  return fmt::format("{}{}{} frame {}: {}: {}", sequence_path(view.split, view.sequence).string(),
                     view.camera.empty() ? "" : "/", view.camera, view.frame, name_of(kind), message);
}

VerifyReport verify_dataset(const VerifySettings& settings, RunObserver& observer) {
  const Dataset dataset(settings.dataset);
  return Verifier(dataset, settings, observer).run();
}

}  // namespace everstreet
