#include "capture/export/nuscenes_map.hpp"

#include <algorithm>

#include "capture/image/png.hpp"

namespace everstreet {
namespace {

constexpr double mask_px_per_m = 10.0;
/// The devkit cuts out 57 m each way round the ego.
constexpr double mask_margin_m = 75.0;

}  // namespace

MapMask::MapMask(std::span<const dvec2> way_m) {
  dvec2 low_m = way_m.front();
  dvec2 high_m = low_m;
  for (const dvec2 point_m : way_m) {
    low_m = glm::min(low_m, point_m);
    high_m = glm::max(high_m, point_m);
  }
  corner_m_ = glm::floor(low_m - mask_margin_m);
  size_ = ivec2((high_m + mask_margin_m - corner_m_) * mask_px_per_m);
  pixels_.resize(static_cast<std::size_t>(size_.x) * size_.y);
}

void MapMask::paint(std::span<const dvec2> points_m, dvec2 ego_m) {
  // Returns lie farther apart with distance.
  constexpr double dab_per_m = 0.025;
  constexpr double widest_dab_m = 0.8;
  for (const dvec2 point_m : points_m) {
    const double dab_m = std::min(dab_per_m * glm::distance(point_m, ego_m) + 0.1, widest_dab_m);
    const ivec2 low = glm::clamp(ivec2((point_m - dab_m - corner_m_) * mask_px_per_m), ivec2(0), size_);
    const ivec2 high = glm::clamp(ivec2((point_m + dab_m - corner_m_) * mask_px_per_m), ivec2(0), size_);
    for (int row = low.y; row < high.y; ++row)
      std::fill_n(pixels_.begin() + std::ptrdiff_t{size_.y - 1 - row} * size_.x + low.x, high.x - low.x, 255);
  }
}

std::string MapMask::png() const { return encode_png(size_.x, size_.y, pixels_); }

}  // namespace everstreet
