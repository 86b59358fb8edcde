// Finds the ways near a place.
#pragma once

#include "scene/roads/network/derive/layout.hpp"

namespace everstreet {

class WayGrid {
 public:
  /// Of the ways as they are now. The layout must outlive it.
  explicit WayGrid(const Layout& layout);

  /// The ways whose extents meet one that lies about `origin_m`, once each. Valid until the next call.
  const std::vector<int>& near(dvec2 origin_m, const Extent& extent);

 private:
  template <class Visit>
  void for_cells(dvec2 origin_m, const Extent& extent, Visit visit) const;

  const Layout* layout_;
  std::int64_t side_;  ///< The cells wrap round, so that a sparse map costs no more than a dense one.
  std::vector<int> first_;
  std::vector<int> ways_;
  std::vector<std::uint32_t> seen_in_;
  std::uint32_t query_ = 0;
  std::vector<int> found_;
};

}  // namespace everstreet
