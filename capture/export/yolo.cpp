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

std::string yolo_rows(const Meta& meta, const Categories& categories) {
  const double width = meta.view.lens.width;
  const double height = meta.view.lens.height;
  std::string rows;
  for (const StoredObject& object : meta.objects) {
    const auto [left, top, columns, lines] = object.box;
    rows += fmt::format("{} {:.6f} {:.6f} {:.6f} {:.6f}\n", categories.place_of(object), (left + 0.5 * columns) / width,
                        (top + 0.5 * lines) / height, columns / width, lines / height);
  }
  return rows;
}

/// YAML reads JSON's strings, but for four characters that it takes for line breaks or refuses.
std::string yaml_text(std::string_view text) {
  std::string quoted = json_text(text);
  for (const auto& [letter, escaped] :
       {std::pair{"\u2028", "\\u2028"}, {"\u2029", "\\u2029"}, {"\ufffe", "\\ufffe"}, {"\uffff", "\\uffff"}}) {
    for (auto at = quoted.find(letter); at != std::string::npos; at = quoted.find(letter))
      quoted.replace(at, 3, escaped);
  }
  return quoted;
}

/// `test` may be null.
struct YoloSplits {
  const ExportSplit* train;
  const ExportSplit* val;
  const ExportSplit* test;
};

/// A split named for validation is `val`. Without one, the test split stands in.
YoloSplits assign_yolo_splits(const ExportJob& job) {
  const auto exported = [&](const auto& is_wanted) -> const ExportSplit* {
    const auto found = std::ranges::find_if(job.splits, is_wanted, &ExportSplit::contents);
    return found == job.splits.end() ? nullptr : &*found;
  };
  const auto chosen = find_train_and_test(job.dataset, job.settings);
  YoloSplits splits{exported([&](const SplitContents* split) { return split == chosen.first; }),
                    exported([](const SplitContents* split) {
                      return split->name == "val" || split->name == "valid" || split->name == "validation";
                    }),
                    exported([&](const SplitContents* split) { return split == chosen.second; })};
  if (splits.train == nullptr) splits.train = &job.splits.front();
  if (splits.val == nullptr || (splits.val == splits.train && splits.test != nullptr)) splits.val = splits.test;
  if (splits.val == nullptr) {
    warn("there is no split to validate on, so `val` names the training images; add one, or name it with --test-split");
    splits.val = splits.train;
  }
  return splits;
}

/// For one stage, or for all if that is empty. A split that lacks the stage is named whole. With no `path`, readers
/// start from the file's own folder, so the export can be moved.
std::string yolo_yaml(const YoloSplits& splits, const std::string& stage, const std::vector<Category>& classes) {
  std::string text;
  for (const auto& [key, split] : {std::pair{"train", splits.train}, {"val", splits.val}, {"test", splits.test}}) {
    if (split == nullptr) continue;
    const bool has_stage = std::ranges::binary_search(split->stage_folders, stage);
    text += fmt::format("{}: {}\n", key,
                        yaml_text(("images" / (has_stage ? split->folder / stage : split->folder)).string()));
  }
  text += "names:\n";
  for (std::size_t index = 0; index < classes.size(); ++index)
    text += fmt::format("  {}: {}\n", index, yaml_text(classes[index].name));
  return text;
}

void add_yolo_yamls(ExportJob& job) {
  const YoloSplits splits = assign_yolo_splits(job);
  job.add_file("data.yaml", yolo_yaml(splits, "", job.categories.all()));
  for (const std::string& stage : splits.train->stage_folders)
    job.add_file(stage + ".yaml", yolo_yaml(splits, stage, job.categories.all()));
}

void write_yolo(ExportJob& job) {
  for (const ExportSplit& split : job.splits) {
    job.for_each_frame(split, [&](const ExportFrame& frame) {
      ExportView view(job, frame, {});
      ConvertedFrame result{view.drop_filtered()};
      const std::string name = (split.folder / split.stage_folders[frame.stage] / frame.stem()).string();
      job.add_file(fmt::format("images/{}{}", name, extension_of(Output::rgb, split.contents->encoding)),
                   job.dataset.file_bytes(frame.view, Output::rgb, &view.meta));
      job.add_file(fmt::format("labels/{}.txt", name), yolo_rows(view.meta, job.categories));
      return result;
    });
  }
  if (!job.splits.empty()) add_yolo_yamls(job);
  add_stage_list(job);
}

}  // namespace

ExportFormat yolo_format() {
  return {.name = "yolo",
          .needs = {Output::rgb},
          .choose_splits = choose_yolo_splits,
          .write = write_yolo,
          .options = {"--split", "--train-split", "--test-split", "--classes"},
          .filter = keep_every_object,
          .fate_of_filtered = "left out"};
}

}  // namespace everstreet
