#include "capture/export/outlines.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <queue>
#include <unordered_map>

namespace everstreet {
namespace {

using Regions = Image<std::uint16_t>;

constexpr std::uint16_t no_region = 65535;

/// Follows the borders of every piece of every region. Pixels that touch at a corner are in one piece.
class BorderTracer {
 public:
  explicit BorderTracer(const Regions& regions) : regions_(regions), followed_(4 * regions.samples.size()) {}

  /// A piece's first border in reading order is its outer one, met at a top side. A hole's is met at a bottom side.
  std::vector<TracedOutline> outlines() {
    std::vector<Side> starts;
    for (int row = 0; row < regions_.height; ++row) {
      for (int column = 0; column < regions_.width; ++column) {
        if (regions_.at(column, row) == no_region) continue;
        if (follow_if_new({{column, row}, top})) starts.push_back({{column, row}, top});
        if (follow_if_new({{column, row}, bottom})) slit_upwards({{column, row}, bottom});
      }
    }
    std::vector<TracedOutline> outlines(starts.size());
    std::ranges::transform(starts, outlines.begin(), [&](const Side& start) { return outline_from(start); });
    return outlines;
  }

 private:
  /// One of a pixel's four, clockwise from the top.
  struct Side {
    ivec2 pixel;
    int facing;

    bool operator==(const Side&) const = default;
  };
  static constexpr int top = 0;
  static constexpr int bottom = 2;

  static ivec2 outwards(int facing) { return std::array<ivec2, 4>{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}}[facing % 4]; }

  [[nodiscard]] std::size_t number_of(Side side) const {
    return 4 * (static_cast<std::size_t>(side.pixel.y) * regions_.width + side.pixel.x) + side.facing;
  }

  [[nodiscard]] bool goes_on(ivec2 pixel, ivec2 step) const {
    const ivec2 next = pixel + step;
    return next.x >= 0 && next.y >= 0 && next.x < regions_.width && next.y < regions_.height &&
           regions_.at(next.x, next.y) == regions_.at(pixel.x, pixel.y);
  }

  [[nodiscard]] Side after(Side side) const {
    const ivec2 along = outwards(side.facing + 1);
    const ivec2 diagonal = along + outwards(side.facing);
    if (goes_on(side.pixel, diagonal)) return {side.pixel + diagonal, (side.facing + 3) % 4};
    if (goes_on(side.pixel, along)) return {side.pixel + along, side.facing};
    return {side.pixel, (side.facing + 1) % 4};
  }

  bool follow_if_new(Side side) {
    if (goes_on(side.pixel, outwards(side.facing)) || followed_[number_of(side)]) return false;
    for (; !followed_[number_of(side)]; side = after(side)) followed_[number_of(side)] = true;
    return true;
  }

  /// A polygon has one border, so a hole's is joined to the next one above, by a slit through the piece's own pixels.
  void slit_upwards(Side hole) {
    Side above{hole.pixel, top};
    while (goes_on(above.pixel, outwards(top))) --above.pixel.y;
    slits_.emplace(number_of(hole), above);
    slits_.emplace(number_of(above), hole);
  }

  [[nodiscard]] TracedOutline outline_from(Side start) const {
    std::vector<ivec2> corners;
    const auto pass = [&](ivec2 pixel) {
      const std::size_t count = corners.size();
      if (count > 0 && corners.back() == pixel) return;
      if (count > 1 && glm::sign(pixel - corners.back()) == glm::sign(corners.back() - corners[count - 2]))
        corners.pop_back();
      corners.push_back(pixel);
    };
    Side side = start;
    do {
      pass(side.pixel);
      if (const auto slit = slits_.find(number_of(side)); slit != slits_.end()) side = slit->second;
      pass(side.pixel);
      side = after(side);
    } while (side != start);
    if (corners.back() == corners.front()) corners.pop_back();
    while (corners.size() < 3) corners.push_back(start.pixel);
    return {regions_.at(start.pixel.x, start.pixel.y), corners};
  }

  const Regions& regions_;
  std::vector<bool> followed_;
  std::unordered_map<std::size_t, Side> slits_;
};

/// An object's outline, and how many pixels of each other object its bridges cover.
struct BridgedObject {
  TracedOutline outline;
  std::map<std::uint16_t, int> crossed;
};

/// Joins the pieces of an object by the cheapest paths within its box, as Prim's algorithm would.
class BridgeBuilder {
 public:
  BridgeBuilder(const Regions& regions, const std::vector<bool>& is_object, const std::vector<TracedOutline>& pieces)
      : regions_(regions), is_object_(is_object), value_(pieces[0].value), first_(pieces[0].corners[0]) {
    ivec2 last = first_;
    for (const TracedOutline& piece : pieces) {
      for (const ivec2 corner : piece.corners) {
        first_ = glm::min(first_, corner);
        last = glm::max(last, corner);
      }
    }
    const ivec2 size = last - first_ + 1;
    shape_ = {size.x, size.y, 1, std::vector<std::uint16_t>(static_cast<std::size_t>(size.x) * size.y, no_region)};
    cost_.resize(shape_.samples.size(), std::numeric_limits<int>::max());
    came_from_.resize(shape_.samples.size());
  }

  BridgedObject build() {
    int unjoined = 0;
    int start = 0;
    for (int place = 0; place < std::ssize(cost_); ++place) {
      if (value_at(place) == value_ && unjoined++ == 0) start = place;
    }
    reach(start, start, 0);
    while (unjoined > 0) {
      const auto [cost, place] = take_cheapest();
      if (cost > cost_[place]) continue;
      if (value_at(place) == value_) {
        join(place);
        --unjoined;
      }
      spread_from(place);
    }
    TracedOutline outline = std::move(BorderTracer(shape_).outlines().at(0));
    for (ivec2& corner : outline.corners) corner += first_;
    return {std::move(outline), crossed_};
  }

 private:
  using Reached = std::pair<int, int>;  ///< The cost, and the place in the box.

  [[nodiscard]] std::uint16_t value_at(int place) const {
    return regions_.at(first_.x + place % shape_.width, first_.y + place / shape_.width);
  }

  /// The object's own pixels cost nothing, however long the way to them was, so they need no queue.
  void reach(int place, int from, int cost) {
    if (cost >= cost_[place]) return;
    cost_[place] = cost;
    came_from_[place] = from;
    if (cost == 0) {
      own_.push_back(place);
    } else {
      others_.emplace(cost, place);
    }
  }

  Reached take_cheapest() {
    const Reached cheapest = own_.empty() ? others_.top() : Reached{0, own_.back()};
    own_.empty() ? others_.pop() : own_.pop_back();
    return cheapest;
  }

  void spread_from(int place) {
    constexpr int crossing_cost = 50;
    const ivec2 pixel(place % shape_.width, place / shape_.width);
    for (int row = std::max(0, pixel.y - 1); row < std::min(shape_.height, pixel.y + 2); ++row) {
      for (int column = std::max(0, pixel.x - 1); column < std::min(shape_.width, pixel.x + 2); ++column) {
        const std::uint16_t value = regions_.at(first_.x + column, first_.y + row);
        const int step = (is_object_[value] ? crossing_cost : 2) + (row != pixel.y && column != pixel.x ? 1 : 0);
        reach(row * shape_.width + column, place, value == value_ ? 0 : cost_[place] + step);
      }
    }
  }

  void join(int place) {
    for (; shape_.samples[place] == no_region; place = came_from_[place]) {
      shape_.samples[place] = value_;
      if (value_at(place) != value_ && is_object_[value_at(place)]) ++crossed_[value_at(place)];
    }
  }

  const Regions& regions_;
  const std::vector<bool>& is_object_;
  std::uint16_t value_;
  ivec2 first_;    ///< Of the box.
  Regions shape_;  ///< What is joined so far.
  std::vector<int> cost_;
  std::vector<int> came_from_;
  std::vector<int> own_;
  std::priority_queue<Reached, std::vector<Reached>, std::greater<>> others_;
  std::map<std::uint16_t, int> crossed_;
};

/// Next comes the object that loses the fewest pixels to the bridges of those still to come.
std::vector<TracedOutline> in_painting_order(std::vector<BridgedObject> objects) {
  std::vector<int> covered(no_region);
  for (const BridgedObject& object : objects) {
    for (const auto& [value, pixels] : object.crossed) covered[value] += pixels;
  }
  std::vector<TracedOutline> outlines;
  while (!objects.empty()) {
    const auto next = std::ranges::min_element(
        objects, {}, [&](const BridgedObject& object) { return covered[object.outline.value]; });
    for (const auto& [value, pixels] : next->crossed) covered[value] -= pixels;
    outlines.push_back(std::move(next->outline));
    objects.erase(next);
  }
  return outlines;
}

}  // namespace

std::vector<TracedOutline> trace_outlines(const Regions& regions, const std::function<bool(std::uint16_t)>& is_object) {
  std::map<std::uint16_t, std::vector<TracedOutline>> pieces_of_objects;
  std::vector<TracedOutline> others;
  std::vector<bool> has_one_outline(no_region);
  for (TracedOutline& piece : BorderTracer(regions).outlines()) {
    has_one_outline[piece.value] = is_object(piece.value);
    (has_one_outline[piece.value] ? pieces_of_objects[piece.value] : others).push_back(std::move(piece));
  }
  std::vector<BridgedObject> objects;
  objects.reserve(pieces_of_objects.size());
  for (const auto& [value, pieces] : pieces_of_objects) {
    objects.push_back(pieces.size() == 1 ? BridgedObject{pieces[0]}
                                         : BridgeBuilder(regions, has_one_outline, pieces).build());
  }
  std::vector<TracedOutline> outlines = in_painting_order(std::move(objects));
  // Readers unite the outlines from the last to the first, which is far quicker if the small ones come first.
  std::ranges::stable_sort(others, std::greater(), [](const TracedOutline& outline) { return outline.corners.size(); });
  std::ranges::move(others, std::back_inserter(outlines));
  return outlines;
}

}  // namespace everstreet
