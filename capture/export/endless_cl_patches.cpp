// The format `endless-cl-patches`: square crops in a folder for each stage and class.
#include <fmt/core.h>

#include <algorithm>

#include "capture/export/endless_cl.hpp"
#include "capture/export/patches.hpp"
#include "core/error.hpp"

namespace everstreet {
namespace {

constexpr std::array<std::string_view, 5> patch_classes{"BG", "Tree", "Car", "People", "Streetlamp"};

int patch_class_of(const StoredObject& object) {
  const auto* found = std::ranges::find(patch_classes, endless_cl_class(object.class_id));
  return found == patch_classes.end() ? 0 : found - patch_classes.begin();
}

/// Returns how many objects it cropped.
int write_frame_patches(ExportJob& job, const ExportSplit& split, const ExportFrame& frame,
                        std::vector<FilteredObject>& filtered) {
  const int size = job.settings.patch_size_px.value_or(64);
  const auto is_labelled = [&](const StoredObject& object) { return frame.labelled.has(object); };
  const std::vector<Patch> patches =
      cut_patches(job.dataset, frame.view, {patch_class_of, is_labelled, job.filter, size}, &filtered);
  for (const Patch& patch : patches) {
    // The name says where the crop came from: sequence, frame, id, then left, top and side.
    const std::string name =
        fmt::format("{}/{}/{:03}_{:06}_{}_{}_{}_{}", frame.stage, patch_classes[patch.patch_class], frame.view.sequence,
                    frame.view.frame, patch.id, patch.left, patch.top, patch.side);
    job.add_file(split.folder / (frame.camera->tagged(name, '_') + ".png"),
                 encode_png(size, size, patch.picture.samples()));
  }
  return std::ranges::count_if(patches, &Patch::patch_class);
}

void write_patches(ExportJob& job) {
  warn_of_loader_traps(job);
  for (const ExportSplit& split : job.splits) {
    std::vector<std::atomic<int>> objects(split.stages.size());
    job.for_each_frame(split, [&](const ExportFrame& frame) {
      ConvertedFrame result;
      objects[frame.stage] += write_frame_patches(job, split, frame, result.filtered);
      return result;
    });
    for (std::size_t stage = 0; stage < objects.size(); ++stage) job.add_folder(split.folder / std::to_string(stage));
    if (const auto bare = std::ranges::count(objects, 0, [](const auto& count) { return count.load(); }); bare > 0) {
      warn(fmt::format("{} of {}'s {} stages have no patch of an object; make them longer, or lower --min-size-px",
                       bare, split.folder.string(), objects.size()));
    }
  }
}

}  // namespace

ExportFormat endless_cl_patches_format() {
  return {"endless-cl-patches",
          {Output::rgb, Output::instance},
          choose_train_and_test,
          write_patches,
          {"--train-split", "--test-split", "--patch-size-px"},
          false,
          usual_patch_filter,
          "left out"};
}

}  // namespace everstreet
