// What an export format is given, and what it provides. A new one is a file that defines an ExportFormat, and a line
// in format_list.cpp.
#pragma once

#include <atomic>
#include <bitset>
#include <functional>
#include <span>

#include "capture/dataset/dataset.hpp"
#include "capture/dataset/share.hpp"
#include "capture/export/export.hpp"
#include "capture/files/line_file.hpp"
#include "capture/ordered_jobs.hpp"

namespace everstreet {

/// Indexed by class id.
using ClassSet = std::bitset<256>;

/// One sequence's frames of a stage.
struct StagePart {
  int sequence = 0;
  FrameRange frames;
  ClassSet labelled;  ///< After --labels.
};

struct ExportSplit {
  const SplitContents* contents = nullptr;
  std::filesystem::path folder;  ///< Within the export.
  std::string camera;
  std::vector<std::vector<StagePart>> stages;  ///< As played.
  /// For each stage, its number and name in letters, digits and hyphens, as in "02-fog".
  std::vector<std::string> stage_folders;

  [[nodiscard]] ViewAddress view(int sequence, std::int64_t frame) const {
    return {contents->name, sequence, camera, frame};
  }
  [[nodiscard]] bool has(Output output) const { return contents->outputs.contains(output); }
};

struct ExportFrame {
  ViewAddress view;
  std::size_t stage = 0;
  std::int64_t number = 0;  ///< Counts through the split: stage by stage, and within one, sequence by sequence.
  ClassSet labelled;

  /// Sequence and frame, as in "000_000012".
  [[nodiscard]] std::string stem() const;
};

class ExportJob {
 public:
  ExportJob(const Dataset& source, const ExportSettings& choices, ObjectFilter chosen_filter,
            std::vector<ExportSplit> chosen_splits, std::filesystem::path folder, RunObserver& observer);

  const Dataset& dataset;
  const ExportSettings& settings;
  const ObjectFilter filter;
  const std::vector<ExportSplit> splits;

  /// Calls `convert` on several threads, a few frames at a time, and returns when all are done.
  void for_each_frame(const ExportSplit& split, const std::function<void(const ExportFrame&)>& convert);
  /// The same for some parts of one stage, from which `number` counts. What `convert` returns is called in order.
  void stream_frames(const ExportSplit& split, std::size_t stage, std::span<const StagePart> parts,
                     const std::function<OrderedJobs::Ending(const ExportFrame&)>& convert);

  /// Paths are within the export. Any thread may call these.
  void add_folder(const std::filesystem::path& path) const;
  void add_file(const std::filesystem::path& path, std::string_view bytes);
  /// Where to write a file that is too large to hold in memory. Its folder is made.
  [[nodiscard]] std::filesystem::path place_file(const std::filesystem::path& path);

  void note(std::string_view message) const { observer_.note(message); }

  [[nodiscard]] ExportReport report() const { return {frames_done_, files_}; }

 private:
  std::filesystem::path folder_;
  RunObserver& observer_;
  std::int64_t frames_total_ = 0;
  std::atomic<std::int64_t> frames_done_ = 0;
  std::atomic<std::int64_t> files_ = 0;
};

struct ExportFormat {
  std::string name;
  Outputs needs;
  /// Fills in each split's `contents` and `folder`. May throw InputError.
  std::vector<ExportSplit> (*choose_splits)(const Dataset&, const ExportSettings&);
  void (*write)(ExportJob&);
  /// Those of --split, --train-split, --test-split, --patch-size-px and --show that mean something to it.
  std::vector<std::string_view> options{"--split"};
  /// Whether a stage that is played several times running counts as one, so that independent images stay together.
  bool joins_repeats = true;
  ObjectFilter filter;
};

/// Those that --split names, or all, each in a folder of its own name.
std::vector<ExportSplit> choose_named_splits(const Dataset& dataset, const ExportSettings& settings);

/// The splits to train and to test on. Either may be null.
std::pair<const SplitContents*, const SplitContents*> find_train_and_test(const Dataset& dataset,
                                                                          const ExportSettings& settings);

/// Writes stages.json, which says what each stage's folder holds.
void add_stage_list(ExportJob& job);

std::vector<ExportFormat> export_formats();

}  // namespace everstreet
