// Square crops of well-visible objects, and of the background between them.
#pragma once

#include <functional>

#include "capture/export/visibility.hpp"
#include "capture/image/rgb_image.hpp"

namespace everstreet {

inline constexpr ObjectFilter usual_patch_filter{.min_size_px = 32, .min_visible = 0.7, .min_transmittance = 0.2};

struct PatchSettings {
  /// From 1 up, or 0 for an object that counts as background.
  std::function<int(const StoredObject&)> patch_class_of;
  /// Other objects get no patch, and are kept out of the backgrounds all the same.
  std::function<bool(const StoredObject&)> is_labelled;
  ObjectFilter filter = usual_patch_filter;
  int size_px = 64;
};

struct Patch {
  int patch_class = 0;
  std::uint64_t id = 0;  ///< The object's, or a background's number in its frame.
  int left = 0;
  int top = 0;
  int side = 0;
  RgbImage picture{1, 1};
};

/// The objects, and then up to two backgrounds. Labelled objects that get no patch are added to `filtered`.
std::vector<Patch> cut_patches(const Dataset& dataset, const ViewAddress& view, const PatchSettings& settings,
                               std::vector<FilteredObject>* filtered = nullptr);

}  // namespace everstreet
