// What an export format is given, and what it provides. A new one is a file that defines an ExportFormat, and a line
// in format_list.cpp.
#pragma once

#include <atomic>
#include <bitset>
#include <functional>

#include "capture/dataset/dataset.hpp"
#include "capture/dataset/share.hpp"
#include "capture/export/export.hpp"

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
};

struct ExportFrame {
  ViewAddress view;
  std::size_t stage = 0;
  std::int64_t number = 0;  ///< Counts through the split: stage by stage, and within one, sequence by sequence.
  ClassSet labelled;
};

class ExportJob {
 public:
  ExportJob(const Dataset& source, const ExportSettings& choices, std::vector<ExportSplit> chosen_splits,
            std::filesystem::path folder, RunObserver& observer);

  const Dataset& dataset;
  const ExportSettings& settings;
  const std::vector<ExportSplit> splits;

  /// Calls `convert` on several threads, a few frames at a time, and returns when all are done.
  void for_each_frame(const ExportSplit& split, const std::function<void(const ExportFrame&)>& convert);

  /// Paths are within the export. Any thread may call these.
  void add_folder(const std::filesystem::path& path) const;
  void add_file(const std::filesystem::path& path, std::string_view bytes);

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
};

std::vector<ExportFormat> export_formats();

}  // namespace everstreet
