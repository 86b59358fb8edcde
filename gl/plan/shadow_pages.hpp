// Which parts of a cascade's still shadows must be drawn, given those that earlier frames have left.
//
// The sun's plane is tiled by sheets, each as large as the image that keeps the shadows, and each sheet by pages. A
// texel is always drawn at the same place of the image and through its sheet's projection, so its value depends only
// on the casters, and not on when it was drawn or with which others.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "gl/plan/cascades.hpp"
#include "gl/plan/caster.hpp"

namespace everstreet::gl {

/// A rectangle within one sheet.
struct SheetPart {
  dvec2 sheet_texel{};  ///< The sheet's first, in the sun's plane.
  ivec2 first{};        ///< Within the sheet, and so within the image.
  ivec2 size{};
};

/// Where a caster's box lies in the sun's plane, in texels from a cascade's first.
struct Footprint {
  const Caster* caster = nullptr;
  vec2 center{};
  std::array<vec2, 3> half_edges{};
  vec2 reach{};  ///< From its centre, along each axis.

  [[nodiscard]] bool touches(vec2 low, vec2 high) const;
};

class ShadowPages {
 public:
  static constexpr int pages_per_cascade = 4;
  static constexpr int pages_per_sheet = 6;

  static constexpr int sheet_size(int cascade_size) { return cascade_size / pages_per_cascade * pages_per_sheet; }
  /// Calls `visit(SheetPart)` for the one to four parts that make up a cascade.
  template <class Visit>
  static void for_each_part(const Cascade& cascade, Visit visit);

  ShadowPages();

  /// Plans a frame, and takes it that stale() is then drawn.
  void plan(const Cascade& cascade, std::span<const Caster> casters);

  [[nodiscard]] std::span<const SheetPart> stale() const { return stale_; }
  /// Of the casters that may touch those parts.
  [[nodiscard]] std::span<const Footprint> footprints() const { return footprints_; }
  /// False where most pages differ from the last frame's, as under a moving sun. They are then drawn for this frame
  /// alone, and need only the shadows that its view can see.
  [[nodiscard]] bool keeps() const { return keeps_; }

 private:
  /// By place in the image: a sum of the keys of all that decides a page's texels, or 0 for none.
  using Keys = std::array<std::array<std::uint64_t, pages_per_sheet>, pages_per_sheet>;

  void find_footprints(const Cascade& cascade, std::span<const Caster> casters);
  [[nodiscard]] Keys keys_of(const Cascade& cascade) const;
  void list_stale_pages(const SheetPart& part, int page_size);

  Keys wanted_{};
  Keys held_{};
  bool keeps_ = false;
  std::vector<Footprint> footprints_;
  std::vector<SheetPart> stale_;
};

template <class Visit>
void ShadowPages::for_each_part(const Cascade& cascade, Visit visit) {
  const double sheet = sheet_size(cascade.size);
  const dvec2 low(cascade.first_texel);
  for (const dvec2 step : {dvec2(0, 0), dvec2(1, 0), dvec2(0, 1), dvec2(1, 1)}) {
    const dvec2 sheet_texel = sheet * (glm::floor(low / sheet) + step);
    const ivec2 first(glm::max(low - sheet_texel, 0.0));
    const ivec2 end(glm::min(low + static_cast<double>(cascade.size) - sheet_texel, sheet));
    if (end.x > first.x && end.y > first.y) visit(SheetPart{sheet_texel, first, end - first});
  }
}

}  // namespace everstreet::gl
