// The format `endless-cl-patches`: square crops in a folder for each stage and class.
#include <fmt/core.h>

#include <algorithm>

#include "capture/export/endless_cl.hpp"
#include "capture/export/visibility.hpp"
#include "capture/image/rgb_image.hpp"
#include "core/error.hpp"
#include "core/random.hpp"

namespace everstreet {
namespace {

constexpr std::array<std::string_view, 5> patch_classes{"BG", "Tree", "Car", "People", "Streetlamp"};
constexpr std::size_t background = 0;
constexpr int backgrounds_per_frame = 2;

using PatchCounts = std::array<int, patch_classes.size()>;

std::size_t patch_class_of(ClassId id) {
  const auto* found = std::ranges::find(patch_classes, endless_cl_class(id));
  return found == patch_classes.end() ? background : found - patch_classes.begin();
}

struct Patch {
  std::size_t patch_class = background;
  std::uint64_t id = 0;  ///< The object's, or a background's number in its frame.
  int left = 0;
  int top = 0;
  int side = 0;
};

class PatchFinder {
 public:
  PatchFinder(const Dataset& dataset, const ExportFrame& frame, const ObjectFilter& filter)
      : frame_(frame),
        filter_(filter),
        meta_(dataset.meta(frame.view)),
        instance_(dataset.image<std::uint16_t>(frame.view, Output::instance)),
        class_of_mask_(65536, background) {
    for (const StoredObject& object : meta_.objects) class_of_mask_.at(object.mask) = patch_class_of(object.class_id);
  }

  void add_objects(std::vector<Patch>& patches) const {
    for (const StoredObject& object : meta_.objects) {
      const std::size_t own = patch_class_of(object.class_id);
      const auto [left, top, columns, rows] = object.box;
      const int longer = std::max(columns, rows);
      if (own == background || !frame_.labelled[static_cast<std::size_t>(object.class_id)] || longer > largest_side() ||
          !is_well_visible(object, meta_, instance_, filter_)) {
        continue;
      }
      const int side = std::min(longer + longer / 8, largest_side());
      const Patch patch{own, object.id, std::clamp(left - (side - columns) / 2, 0, instance_.width - side),
                        std::clamp(top - (side - rows) / 2, 0, instance_.height - side), side};
      // A crop around a thin lamp may mostly show a tree.
      const PatchCounts pixels = count_pixels(patch);
      const int most = *std::max_element(pixels.begin() + 1, pixels.end());
      if (most <= std::max(pixels[own], side * side / 5)) patches.push_back(patch);
    }
  }

  /// They hold no pixel of the four classes, labelled or not. Their middles keep to the band where objects are, so that
  /// few are all sky or all road.
  void add_backgrounds(std::vector<Patch>& patches) const {
    constexpr int tries = 40;
    Random random(frame_.view.sequence, "background patches", name_key(frame_.view.split), frame_.view.frame);
    const int smallest = std::min(filter_.min_size_px, largest_side());
    std::uint64_t found = 0;
    for (int attempt = 0; attempt < tries && found < backgrounds_per_frame; ++attempt) {
      Patch patch{.id = found, .side = random.integer(smallest, std::max(smallest, largest_side() / 3))};
      patch.left = random.integer(0, instance_.width - patch.side);
      const int middle = random.integer(instance_.height / 4, 3 * instance_.height / 4);
      patch.top = std::clamp(middle - patch.side / 2, 0, instance_.height - patch.side);
      if (count_pixels(patch)[background] < patch.side * patch.side) continue;
      patches.push_back(patch);
      ++found;
    }
  }

 private:
  [[nodiscard]] int largest_side() const { return std::min(instance_.width, instance_.height); }

  [[nodiscard]] PatchCounts count_pixels(const Patch& patch) const {
    PatchCounts pixels{};
    for (int row = patch.top; row < patch.top + patch.side; ++row) {
      for (int column = patch.left; column < patch.left + patch.side; ++column)
        ++pixels[class_of_mask_[instance_.at(column, row)]];
    }
    return pixels;
  }

  const ExportFrame& frame_;
  const ObjectFilter& filter_;
  Meta meta_;
  Raster<std::uint16_t> instance_;
  std::vector<std::uint8_t> class_of_mask_;
};

/// Returns how many objects it cropped.
int write_frame_patches(ExportJob& job, const ExportSplit& split, const ExportFrame& frame) {
  const PatchFinder finder(job.dataset, frame, job.filter);
  std::vector<Patch> patches;
  finder.add_objects(patches);
  const int objects = static_cast<int>(patches.size());
  finder.add_backgrounds(patches);

  const Raster<std::uint8_t> rgb = job.dataset.image<std::uint8_t>(frame.view, Output::rgb);
  const RgbImage image(rgb.width, rgb.height, rgb.samples);
  const int size = job.settings.patch_size_px.value_or(64);
  for (const Patch& patch : patches) {
    const RgbImage crop = image.cropped(patch.left, patch.top, patch.side, patch.side).resized(size, size);
    // The name says where the crop came from: sequence, frame, id, then left, top and side.
    const std::string name =
        fmt::format("{}/{}/{:03}_{:06}_{}_{}_{}_{}.png", frame.stage, patch_classes[patch.patch_class],
                    frame.view.sequence, frame.view.frame, patch.id, patch.left, patch.top, patch.side);
    job.add_file(split.folder / name, encode_png(size, size, crop.samples()));
  }
  return objects;
}

void write_patches(ExportJob& job) {
  warn_of_loader_traps(job);
  for (const ExportSplit& split : job.splits) {
    std::vector<std::atomic<int>> objects(split.stages.size());
    job.for_each_frame(
        split, [&](const ExportFrame& frame) { objects[frame.stage] += write_frame_patches(job, split, frame); });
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
          {.min_size_px = 32, .min_visible = 0.7, .min_transmittance = 0.2}};
}

}  // namespace everstreet
