#include "gl/plan/shadow_pages.hpp"

#include <algorithm>
#include <utility>

namespace everstreet::gl {
namespace {

/// Far more than rounding can move a triangle.
constexpr float footprint_slack_texels = 1.0f;

/// The pages that a cascade overlaps.
struct PageBlock {
  explicit PageBlock(const Cascade& cascade) {
    page_size = static_cast<float>(cascade.size) / ShadowPages::pages_per_cascade;
    first_page = glm::floor(dvec2(cascade.first_texel) / double{page_size});
    low = first_page * double{page_size} - dvec2(cascade.first_texel);
    count = glm::ceil((static_cast<float>(cascade.size) - low) / page_size);
  }

  [[nodiscard]] ivec2 page_at(vec2 texel) const {
    return glm::clamp((texel - low) / page_size, vec2(0.0f), vec2(count - 1));
  }

  float page_size;
  dvec2 first_page;
  vec2 low;  ///< In texels from the cascade's first.
  ivec2 count;
};

}  // namespace

bool Footprint::touches(vec2 low, vec2 high) const {
  const vec2 half = 0.5f * (high - low) + footprint_slack_texels;
  const vec2 offset = 0.5f * (low + high) - center;
  if (std::abs(offset.x) > half.x + reach.x || std::abs(offset.y) > half.y + reach.y) return false;
  if (std::abs(offset.x) <= half.x && std::abs(offset.y) <= half.y) return true;
  // A long box that lies aslant misses most of the rectangle round it.
  return std::ranges::all_of(half_edges, [&](vec2 edge) {
    const vec2 across(edge.y, -edge.x);
    float within = glm::dot(glm::abs(across), half);
    for (const vec2 other : half_edges) within += std::abs(glm::dot(across, other));
    return std::abs(glm::dot(across, offset)) <= within;
  });
}

ShadowPages::ShadowPages() {
  constexpr std::size_t usual_casters = 8192;
  footprints_.reserve(usual_casters);
  stale_.reserve(std::size_t{pages_per_sheet} * pages_per_sheet);
}

void ShadowPages::find_footprints(const Cascade& cascade, std::span<const Caster> casters) {
  const PageBlock block(cascade);
  const vec2 high = block.low + block.page_size * vec2(block.count);
  const glm::dmat2x3 to_texels(cascade.axes[0] / cascade.texel_m, cascade.axes[1] / cascade.texel_m);
  const glm::mat2x3 rounded(to_texels);
  const float least_half_size_m = cascade.least_half_size_m();
  const auto texels_per_m = static_cast<float>(1.0 / cascade.texel_m);
  footprints_.clear();
  for (const Caster& caster : casters) {
    if (caster.half_size_m <= least_half_size_m) continue;
    const vec2 center((caster.position_m + dvec3(caster.center_m)) * to_texels - dvec2(cascade.first_texel));
    const vec2 beyond = glm::max(block.low - center, center - high);
    if (std::max(beyond.x, beyond.y) > caster.radius_m * texels_per_m + footprint_slack_texels) continue;
    Footprint print{&caster, center};
    for (int edge = 0; edge < 3; ++edge) {
      print.half_edges[edge] = caster.half_edges_m[edge] * rounded;
      print.reach += glm::abs(print.half_edges[edge]);
    }
    if (print.touches(block.low, high)) footprints_.push_back(print);
  }
}

ShadowPages::Keys ShadowPages::keys_of(const Cascade& cascade) const {
  const PageBlock block(cascade);
  Keys sums{};
  for (const Footprint& print : footprints_) {
    const ivec2 first = block.page_at(print.center - print.reach - footprint_slack_texels);
    const ivec2 last = block.page_at(print.center + print.reach + footprint_slack_texels);
    for (int row = first.y; row <= last.y; ++row) {
      for (int column = first.x; column <= last.x; ++column) {
        const vec2 low = block.low + block.page_size * vec2(column, row);
        if (first == last || print.touches(low, low + block.page_size)) sums[row][column] += print.caster->key;
      }
    }
  }
  const dvec3 sun = cascade.axes[2];
  const std::uint64_t light =
      mixed_key(0, sun.x, sun.y, sun.z, cascade.texel_m, cascade.lod_error_m, cascade.first_depth_texel());
  Keys keys{};
  for (int row = 0; row < block.count.y; ++row) {
    for (int column = 0; column < block.count.x; ++column) {
      const dvec2 page = block.first_page + dvec2(column, row);
      const ivec2 place(glm::mod(page + 0.5, double{pages_per_sheet}));
      keys[place.y][place.x] = sums[row][column] + mixed_key(light, page.x, page.y);
    }
  }
  return keys;
}

void ShadowPages::list_stale_pages(const SheetPart& part, int page_size) {
  const ivec2 first = part.first / page_size;
  const ivec2 end = (part.first + part.size - 1) / page_size + 1;
  const auto are_stale = [&](int row, int from, int to) {
    bool all = row < end.y && to <= end.x;
    for (int column = from; all && column < to; ++column) all = held_[row][column] != wanted_[row][column];
    return all;
  };
  // Few, large rectangles, since a caster is drawn once for each that it touches.
  for (int row = first.y; row < end.y; ++row) {
    for (int column = first.x; column < end.x; ++column) {
      ivec2 size(0, 0);
      while (are_stale(row, column, column + size.x + 1)) ++size.x;
      if (size.x == 0) continue;
      for (; are_stale(row + size.y, column, column + size.x); ++size.y)
        std::copy_n(wanted_[row + size.y].begin() + column, size.x, held_[row + size.y].begin() + column);
      stale_.push_back({part.sheet_texel, page_size * ivec2(column, row), page_size * size});
    }
  }
}

void ShadowPages::plan(const Cascade& cascade, std::span<const Caster> casters) {
  find_footprints(cascade, casters);
  const Keys before = std::exchange(wanted_, keys_of(cascade));
  int lead = 0;
  for (int row = 0; row < pages_per_sheet; ++row) {
    for (int column = 0; column < pages_per_sheet; ++column) {
      if (wanted_[row][column] != 0) lead += wanted_[row][column] == before[row][column] ? 1 : -1;
    }
  }
  keeps_ = lead > 0;
  if (!keeps_) held_ = {};
  stale_.clear();
  for_each_part(cascade, [&](const SheetPart& part) {
    keeps_ ? list_stale_pages(part, cascade.size / pages_per_cascade) : stale_.push_back(part);
  });
}

}  // namespace everstreet::gl
