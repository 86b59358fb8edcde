#include "capture/export/patches.hpp"

#include <algorithm>

#include "core/random.hpp"

namespace everstreet {
namespace {

constexpr int background = 0;
constexpr int backgrounds_per_frame = 2;

using PatchCounts = std::vector<int>;

class PatchFinder {
 public:
  PatchFinder(const Dataset& dataset, const ViewAddress& view, const PatchSettings& settings)
      : view_(view),
        settings_(settings),
        meta_(dataset.meta(view)),
        instance_(dataset.image<std::uint16_t>(view, Output::instance)),
        class_of_mask_(65536, background) {
    for (const StoredObject& object : meta_.objects) {
      class_of_mask_.at(object.mask) = settings.patch_class_of(object);
      class_count_ = std::max(class_count_, class_of_mask_[object.mask] + 1);
    }
  }

  void add_objects(std::vector<Patch>& patches, std::vector<FilteredObject>* filtered) const {
    for (const StoredObject& object : meta_.objects) {
      if (settings_.patch_class_of(object) == background || !settings_.is_labelled(object)) continue;
      const std::string_view reason = reason_against(object);
      if (reason.empty()) {
        patches.push_back(square_around(object));
      } else if (filtered != nullptr) {
        filtered->push_back({object.id, object.class_id, reason});
      }
    }
  }

  /// They hold no pixel of a patch class, labelled or not. Their middles keep to the band where objects are, so that
  /// few are all sky or all road.
  void add_backgrounds(std::vector<Patch>& patches) const {
    constexpr int tries = 40;
    Random random(view_.sequence, "background patches", name_key(view_.split), view_.frame);
    const int smallest = std::min(settings_.filter.min_size_px, largest_side());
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

  [[nodiscard]] Patch square_around(const StoredObject& object) const {
    const auto [left, top, columns, rows] = object.box;
    const int longer = std::max(columns, rows);
    const int side = std::min(longer + longer / 8, largest_side());
    return {settings_.patch_class_of(object), object.id,
            std::clamp(left - (side - columns) / 2, 0, instance_.width - side),
            std::clamp(top - (side - rows) / 2, 0, instance_.height - side), side};
  }

  /// Empty if the object makes a good patch.
  [[nodiscard]] std::string_view reason_against(const StoredObject& object) const {
    const std::string_view reason = reason_not_to_crop(object, meta_, instance_, settings_.filter);
    if (!reason.empty()) return reason;
    if (std::max(object.box[2], object.box[3]) > largest_side()) return "edge";
    // A crop around a thin lamp may mostly show a tree.
    const Patch patch = square_around(object);
    const PatchCounts pixels = count_pixels(patch);
    const int most = *std::max_element(pixels.begin() + 1, pixels.end());
    return most > std::max(pixels[patch.patch_class], patch.side * patch.side / 5) ? "other_class" : "";
  }

  [[nodiscard]] PatchCounts count_pixels(const Patch& patch) const {
    PatchCounts pixels(class_count_);
    for (int row = patch.top; row < patch.top + patch.side; ++row) {
      for (int column = patch.left; column < patch.left + patch.side; ++column)
        ++pixels[class_of_mask_[instance_.at(column, row)]];
    }
    return pixels;
  }

  const ViewAddress& view_;
  const PatchSettings& settings_;
  Meta meta_;
  Image<std::uint16_t> instance_;
  std::vector<std::uint16_t> class_of_mask_;
  int class_count_ = 2;  ///< With the background.
};

}  // namespace

std::vector<Patch> cut_patches(const Dataset& dataset, const ViewAddress& view, const PatchSettings& settings,
                               std::vector<FilteredObject>* filtered) {
  const PatchFinder finder(dataset, view, settings);
  std::vector<Patch> patches;
  finder.add_objects(patches, filtered);
  finder.add_backgrounds(patches);

  const Image<std::uint8_t> rgb = dataset.image<std::uint8_t>(view, Output::rgb);
  const RgbImage image(rgb.width, rgb.height, rgb.samples);
  for (Patch& patch : patches) {
    patch.picture =
        image.cropped(patch.left, patch.top, patch.side, patch.side).resized(settings.size_px, settings.size_px);
  }
  return patches;
}

}  // namespace everstreet
