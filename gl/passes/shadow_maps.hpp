// Draws the sun's shadow maps. Each camera keeps the shadows of what stands still from frame to frame, and what moves
// is drawn over a copy of them.
#pragma once

#include <map>
#include <vector>

#include "gl/passes/draw_lists.hpp"
#include "gl/plan/shadow_pages.hpp"

namespace everstreet::gl {

/// A view, as far as its shadows depend on it.
struct ShadowedView {
  int camera = 0;  ///< Its place in the rig.
  dvec3 camera_m{};
  Cascades cascades{};
  const ViewUniforms* uniforms = nullptr;
};

class ShadowMaps {
 public:
  ShadowMaps(const DrawLists& lists, Dispatcher& dispatcher, int size, int views);

  void bind() const { maps_.bind(unit_shadows); }
  /// For the views of a batch, in their order.
  void draw(std::span<const ShadowedView> views);

 private:
  struct StillShadows {
    explicit StillShadows(int sheet_size);

    DeviceImage sheets;  ///< A layer for each cascade.
    std::array<Object, cascade_count> framebuffers;
    std::array<ShadowPages, cascade_count> pages;
  };

  void draw_still(const ShadowedView& view, StillShadows& still);
  void list_casters(const ShadowedView& view, uint cascade, const ShadowPages& pages, const SheetPart& part);
  void draw_listed();
  void copy_still(const ShadowedView& view, const StillShadows& still, uint first_layer) const;

  const DrawLists& lists_;
  Dispatcher& dispatcher_;
  DeviceImage maps_;
  std::vector<Object> framebuffers_;
  std::map<int, StillShadows> still_;  ///< By camera, from its first sunny frame on.

  // The casters of one part of a sheet.
  std::vector<Instance> listed_;
  std::array<std::vector<DrawCommand>, 2> listed_commands_;  ///< One-sided, and two-sided.
  Buffer instances_;
  Buffer commands_;
  Object vertex_array_;
};

}  // namespace everstreet::gl
