// What an export format is given, and what it provides. A new one is a file that defines an ExportFormat, and a line
// in format_list.cpp.
#pragma once

#include <atomic>
#include <functional>
#include <span>

#include "capture/dataset/dataset.hpp"
#include "capture/dataset/share.hpp"
#include "capture/export/categories.hpp"
#include "capture/export/filter_record.hpp"
#include "capture/export/label_set.hpp"
#include "capture/jobs/ordered_jobs.hpp"

namespace everstreet {

/// One sequence's frames of a stage.
struct StagePart {
  int sequence = 0;
  FrameRange frames;
  LabelSet labelled;  ///< After --labels.
};

struct ExportCamera {
  CameraContents contents;
  int number = 0;  ///< Among those that are exported.
  /// Its number and name, as in "01-right". Empty for the first exported, whose files have the
  /// same names however many cameras follow.
  std::string tag;

  /// `name`, with the tag after `separator` if there is one.
  [[nodiscard]] std::string tagged(const std::string& name, char separator) const {
    return tag.empty() ? name : name + separator + tag;
  }
};

struct ExportSplit {
  const SplitContents* contents = nullptr;
  std::filesystem::path folder;  ///< Within the export.
  std::vector<ExportCamera> cameras;
  std::vector<std::vector<StagePart>> stages;  ///< As played.
  /// For each stage, its number and name in letters, digits and hyphens, as in "02-fog".
  std::vector<std::string> stage_folders;

  [[nodiscard]] ViewAddress view(int sequence, std::int64_t frame, int camera = 0) const {
    return {contents->name, sequence, cameras[camera].contents.name, frame};
  }
  [[nodiscard]] bool has(Output output) const { return contents->outputs.contains(output); }
};

/// One camera's view of a frame.
struct ExportFrame {
  ViewAddress view;
  const ExportCamera* camera = nullptr;
  std::size_t stage = 0;
  /// Counts through the split: stage by stage, and within one, sequence by sequence. It is the same in every camera.
  std::int64_t number = 0;
  LabelSet labelled;

  /// Sequence, frame and the camera's tag, as in "000_000012" or "000_000012_01-right".
  [[nodiscard]] std::string stem() const;
  /// The same frame, to read another camera's view of it.
  [[nodiscard]] ExportFrame seen_by(const std::string& name) const;
};

/// What is left of a view's work, to be done in order.
struct ConvertedFrame {
  std::vector<FilteredObject> filtered;
  OrderedJobs::Ending ending;  ///< May be empty.
};

struct ExportFormat;

class ExportJob {
 public:
  using Convert = std::function<ConvertedFrame(const ExportFrame&)>;

  ExportJob(const Dataset& source, const ExportSettings& choices, const ExportFormat& format,
            std::vector<ExportSplit> chosen_splits, std::filesystem::path folder, RunObserver& observer);

  const Dataset& dataset;
  const ExportSettings& settings;
  const ObjectFilter filter;
  const std::vector<ExportSplit> splits;
  const Categories categories;

  /// Calls `convert` for every camera of every frame, on several threads, and returns when all are done.
  void for_each_frame(const ExportSplit& split, const Convert& convert);
  /// The same for some parts of one stage, from which `number` counts, and some cameras.
  void stream_frames(const ExportSplit& split, std::size_t stage, std::span<const StagePart> parts,
                     std::span<const ExportCamera> cameras, const Convert& convert);
  /// Counts views that were written along with another camera's.
  void count_views(std::int64_t count) { views_done_ += count; }
  /// Calls `take` in order, on this thread, with a sensor's `meta` of each frame of a part.
  void for_each_meta(const ExportSplit& split, const StagePart& part, const std::string& sensor,
                     const std::function<void(const Meta&)>& take);

  /// Paths are within the export. Any thread may call these.
  void add_folder(const std::filesystem::path& path) const;
  void add_file(const std::filesystem::path& path, std::string_view bytes);
  /// Where to write a file that is too large to hold in memory. Its folder is made.
  [[nodiscard]] std::filesystem::path place_file(const std::filesystem::path& path);

  void note(std::string_view message) const { observer_.note(message); }

  /// Completes the record of what was filtered, and tells the user.
  ExportReport finish();

 private:
  /// Goes on counting `frame.number`.
  void submit(OrderedJobs& jobs, const ExportSplit& split, std::span<const StagePart> parts,
              std::span<const ExportCamera> cameras, ExportFrame& frame, const Convert& convert);

  std::filesystem::path folder_;
  RunObserver& observer_;
  std::string_view fate_of_filtered_;
  std::optional<FilterRecord> record_;
  std::int64_t frames_total_ = 0;
  std::int64_t views_total_ = 0;
  std::int64_t views_done_ = 0;
  std::atomic<std::int64_t> files_ = 0;
};

struct ExportFormat {
  std::string name;
  Outputs needs;
  /// Fills in each split's `contents` and `folder`. May throw InputError.
  std::vector<ExportSplit> (*choose_splits)(const Dataset&, const ExportSettings&);
  void (*write)(ExportJob&);
  /// Those of --split, --train-split, --test-split, --patch-size-px, --show and --classes that mean something to it.
  std::vector<std::string_view> options{"--split"};
  /// Whether a stage that is played several times running counts as one, so that independent images stay together.
  bool joins_repeats = true;
  ObjectFilter filter;
  /// What becomes of a filtered object, as in "marked as iscrowd". Empty for a format that filters nothing.
  std::string_view fate_of_filtered;
  bool has_one_camera = false;  ///< The first, or the one that --camera names.
};

/// The filter of a format that has no way to mark an object as one to ignore.
inline constexpr ObjectFilter keep_every_object{.min_transmittance = 0.0};

/// As in "02-fog", for one of `count` things. Other tools split names at spaces, commas, dots and underscores, so only
/// letters and digits are kept, and the number tells apart what then looks alike.
std::string numbered_name(std::size_t number, std::size_t count, std::string name, std::size_t longest = 24);

/// Those that --split names, or all, each in a folder of its own name.
std::vector<ExportSplit> choose_named_splits(const Dataset& dataset, const ExportSettings& settings);

/// The same, but the split to test on is called `val` unless there is one, since benchmarks keep `test` unlabelled.
std::vector<ExportSplit> choose_splits_with_val(const Dataset& dataset, const ExportSettings& settings);

/// The splits to train and to test on. Either may be null.
std::pair<const SplitContents*, const SplitContents*> find_train_and_test(const Dataset& dataset,
                                                                          const ExportSettings& settings);

/// Throws InputError unless every exported camera is a plain pinhole in every stage. It is for a format whose
/// calibration is a matrix and no more.
void require_plain_lenses(const ExportJob& job, std::string_view format);

/// The vehicle's frame of Cityscapes and nuScenes, which starts on the ground under the middle of the rear axle.
dmat4 world_from_rear_axle(const EgoState& ego);

/// Writes stages.json, which says what each stage's folder holds.
void add_stage_list(ExportJob& job);

std::vector<ExportFormat> export_formats();

}  // namespace everstreet
