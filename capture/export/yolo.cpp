// The format `yolo`: a text file of boxes beside each image, and a YAML file for the whole and for each stage.
#include <fmt/core.h>

#include <algorithm>

#include "capture/export/export_view.hpp"
#include "capture/files/json_text.hpp"
#include "core/error.hpp"

namespace everstreet {
namespace {

/// Readers find labels by replacing the last `images` in a path, so no split's folder may have that name.
std::vector<ExportSplit> choose_yolo_splits(const Dataset& dataset, const ExportSettings& settings) {
  find_train_and_test(dataset, settings);  // Refuses an unknown name before anything is written.
  std::vector<ExportSplit> splits = choose_named_splits(dataset, settings);
  for (ExportSplit& split : splits) {
    if (split.folder == "images") split.folder = "images.split";
  }
  return splits;
}

std::string yolo_rows(const Meta& meta, const std::vector<ClassInfo>& classes) {
  const double width = meta.view.lens.width;
  const double height = meta.view.lens.height;
  std::string rows;
  for (const StoredObject& object : meta.objects) {
    const auto [left, top, columns, lines] = object.box;
    rows += fmt::format("{} {:.6f} {:.6f} {:.6f} {:.6f}\n",
                        std::ranges::find(classes, object.class_id, &ClassInfo::id) - classes.begin(),
                        (left + 0.5 * columns) / width, (top + 0.5 * lines) / height, columns / width, lines / height);
  }
  return rows;
}

/// With no `path`, readers start from the file's own folder, so the export can be moved.
std::string yolo_yaml(const std::filesystem::path& train, const std::filesystem::path& val,
                      const std::vector<ClassInfo>& classes) {
  std::string text = fmt::format("train: {}\nval: {}\nnames:\n", json_text(("images" / train).string()),
                                 json_text(("images" / val).string()));
  for (std::size_t index = 0; index < classes.size(); ++index)
    text += fmt::format("  {}: {}\n", index, json_text(classes[index].name));
  return text;
}

void add_yolo_yamls(ExportJob& job, const std::vector<ClassInfo>& classes) {
  const auto [train_contents, test_contents] = find_train_and_test(job.dataset, job.settings);
  auto train = std::ranges::find(job.splits, train_contents, &ExportSplit::contents);
  if (train == job.splits.end()) train = job.splits.begin();
  auto val = std::ranges::find(job.splits, std::filesystem::path("val"), &ExportSplit::folder);
  if (val == job.splits.end() || !job.settings.test_split.empty())
    val = std::ranges::find(job.splits, test_contents, &ExportSplit::contents);
  if (val == job.splits.end()) {
    warn("there is no split to validate on, so `val` names the training images; add one, or name it with --test-split");
    val = train;
  }
  job.add_file("data.yaml", yolo_yaml(train->folder, val->folder, classes));
  for (const std::string& stage : train->stage_folders) {
    const bool is_paired = std::ranges::binary_search(val->stage_folders, stage);
    job.add_file(stage + ".yaml",
                 yolo_yaml(train->folder / stage, is_paired ? val->folder / stage : val->folder, classes));
  }
}

void write_yolo(ExportJob& job) {
  std::vector<ClassInfo> classes = job.dataset.classes();
  std::erase_if(classes, [](const ClassInfo& info) { return !info.has_instances; });
  for (const ExportSplit& split : job.splits) {
    job.for_each_frame(split, [&](const ExportFrame& frame) {
      const ExportView view(job, frame, {});
      const std::string name = (split.folder / split.stage_folders[frame.stage] / frame.stem()).string();
      job.add_file(fmt::format("images/{}{}", name, extension_of(Output::rgb, split.contents->encoding)),
                   job.dataset.file_bytes(frame.view, Output::rgb, &view.meta));
      job.add_file(fmt::format("labels/{}.txt", name), yolo_rows(view.meta, classes));
    });
  }
  if (!job.splits.empty()) add_yolo_yamls(job, classes);
  add_stage_list(job);
}

}  // namespace

ExportFormat yolo_format() {
  return {"yolo", {Output::rgb}, choose_yolo_splits, write_yolo, {"--split", "--train-split", "--test-split"}};
}

}  // namespace everstreet
