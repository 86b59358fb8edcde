#include <algorithm>
#include <bit>
#include <numeric>

#include "core/error.hpp"
#include "scene/roads/network/derive/assembly.hpp"
#include "scene/roads/network/derive/stop_lines.hpp"

namespace everstreet {
namespace {

constexpr float never_m = -endless_m;

bool yields(const Layout& layout, const Way& ours, const Way& theirs) {
  const auto lane_count = static_cast<int>(layout.map.lanes.size());
  for (const Leg& our_leg : layout.legs_of(ours)) {
    const MapMovement* movement = layout.movement_of(our_leg);
    if (movement == nullptr) continue;
    for (const Leg& their_leg : layout.legs_of(theirs)) {
      if (std::ranges::count(movement->yields_to, their_leg.element - lane_count) > 0) return true;
    }
  }
  return false;
}

/// Whether two passages that leave one rest are too close for too long to be driven by following.
bool must_take_turns(const Layout& layout, const Meeting& meeting) {
  constexpr float longest_lead_m = 4.0f;
  constexpr float longest_long_lead_m = 8.0f;
  const Way& first = layout.ways[meeting.first];
  const Way& second = layout.ways[meeting.second];
  if (first.to == second.to) return true;
  for (int sizes = 0; sizes < 4; ++sizes) {
    if ((sizes / 2 == 1 && !first.takes_long()) || (sizes % 2 == 1 && !second.takes_long())) continue;
    for (const Touched& touched : (*meeting.contact)[sizes]) {
      if (touched.lead_m > (sizes == 0 ? longest_lead_m : longest_long_lead_m)) return true;
    }
  }
  return false;
}

/// A meeting as one of its two ways sees it.
struct Side {
  const Meeting& meeting;
  int side;

  [[nodiscard]] int ours() const { return side == 0 ? meeting.first : meeting.second; }
  [[nodiscard]] int theirs() const { return side == 0 ? meeting.second : meeting.first; }
  /// Where our way, or theirs, is touched.
  [[nodiscard]] const Touched& touched(int our_size, int their_size, bool of_ours) const {
    return (
        *meeting.contact)[side == 0 ? 2 * our_size + their_size : 2 * their_size + our_size][of_ours ? side : 1 - side];
  }
};

class ConflictLister {
 public:
  explicit ConflictLister(Assembly& assembly)
      : assembly_(assembly), layout_(assembly.layout), patch_(assembly.network.patch) {}

  void list() {
    std::vector<int> first(layout_.ways.size() + 2);
    for (const Meeting& meeting : layout_.meetings) {
      ++first[meeting.first + 2];
      ++first[meeting.second + 2];
    }
    std::partial_sum(first.begin(), first.end(), first.begin());
    std::vector<int> sides(first.back());
    for (int index = 0; index < std::ssize(layout_.meetings); ++index) {
      sides[first[layout_.meetings[index].first + 1]++] = 2 * index;
      sides[first[layout_.meetings[index].second + 1]++] = 2 * index + 1;
    }
    for (int way = layout_.rest_count; way < std::ssize(layout_.ways); ++way) {
      for (const LaneId lane : lanes_of(way)) {
        list_.clear();
        for (int at = first[way]; at < first[way + 1]; ++at)
          consider(lane, {layout_.meetings[sides[at] / 2], sides[at] % 2});
        store(patch_.lanes[lane]);
      }
    }
  }

 private:
  [[nodiscard]] bool is_crossing(int way) const { return way >= layout_.passage_end; }

  [[nodiscard]] std::span<const LaneId> lanes_of(int way) const {
    if (is_crossing(way)) return assembly_.directions[way - layout_.passage_end];
    return {&assembly_.lane_of[way], 1};
  }

  [[nodiscard]] std::span<const StopLine> lines_of(const Lane& lane) const {
    return std::span(patch_.lines).subspan(lane.first_line, lane.line_count);
  }

  /// Calls `visit(our size, their size)` where both are allowed and they touch.
  template <class Visit>
  void for_sizes(const Side& side, Visit visit) const {
    for (int ours = 0; ours < (layout_.ways[side.ours()].takes_long() ? 2 : 1); ++ours) {
      for (int theirs = 0; theirs < (layout_.ways[side.theirs()].takes_long() ? 2 : 1); ++theirs) {
        if (!side.touched(ours, theirs, true).runs.empty()) visit(ours, theirs);
      }
    }
  }

  void follow_through_gate(Lane& lane, const Side& side) const {
    for_sizes(side, [&](int ours, int theirs) {
      const Touched& touched = side.touched(ours, theirs, true);
      lane.parted_m = std::max(lane.parted_m, touched.runs.back().to_m + margin_m(ours));
      lane.slack_m[ours] = std::max(lane.slack_m[ours], slack_for(touched.lead_m));
    });
  }

  /// A vehicle that is shorter than its envelope keeps nearer to the line, and so leaves a place a little later.
  static float margin_m(int size) { return size == 0 ? 0.7f : 3.0f; }

  void consider(LaneId id, const Side& side) {
    Lane& lane = patch_.lanes[id];
    const Way& ours = layout_.ways[side.ours()];
    const Way& theirs = layout_.ways[side.theirs()];
    const bool share_gate = ours.from == theirs.from;
    if (share_gate && !must_take_turns(layout_, side.meeting)) {
      follow_through_gate(lane, side);
      return;
    }
    for (const LaneId other : lanes_of(side.theirs())) {
      Conflict conflict{other - id, 0, {never_m, never_m, never_m, never_m}};
      const bool is_against = other != lanes_of(side.theirs())[0];
      for_sizes(side, [&](int our_size, int their_size) {
        const std::vector<Interval>& runs = side.touched(our_size, their_size, false).runs;
        const float last_m = is_against ? layout_.length_m(theirs) - runs.front().from_m : runs.back().to_m;
        conflict.clear_m[2 * our_size + their_size] = last_m + margin_m(their_size);
      });
      if (ours.to == theirs.to) conflict.clear_m.fill(endless_m);
      if (std::ranges::max(conflict.clear_m) == never_m) continue;
      if (is_crossing(side.ours()) || is_crossing(side.theirs())) {
        conflict.precedence = is_crossing(side.theirs()) ? 1 : -1;
      } else {
        conflict.precedence = (yields(layout_, ours, theirs) ? 1 : 0) - (yields(layout_, theirs, ours) ? 1 : 0);
        lane.gives_way |= conflict.precedence > 0 && are_green_together(lines_of(lane), lines_of(patch_.lanes[other]));
      }
      list_.push_back(conflict);
    }
  }

  /// Lanes with equal lists share one.
  void store(Lane& lane) {
    std::ranges::sort(list_, {}, &Conflict::lanes_on);
    std::uint64_t hash = 1;
    for (const Conflict& conflict : list_) {
      hash = mixed_in(mixed_in(hash, conflict.lanes_on), conflict.precedence);
      for (const float clear_m : conflict.clear_m) hash = mixed_in(hash, std::bit_cast<std::uint32_t>(clear_m));
    }
    const auto [entry, is_new] = stored_.try_emplace(hash, static_cast<int>(patch_.conflicts.size()));
    if (is_new) patch_.conflicts.insert(patch_.conflicts.end(), list_.begin(), list_.end());
    EVERSTREET_ASSERT(list_.size() <= 0xffff);
    lane.first_conflict = entry->second;
    lane.conflict_count = static_cast<std::uint16_t>(list_.size());
  }

  Assembly& assembly_;
  const Layout& layout_;
  NetworkPatch& patch_;
  std::vector<Conflict> list_;
  std::unordered_map<std::uint64_t, int> stored_;
};

}  // namespace

void add_conflicts(Assembly& assembly) { ConflictLister(assembly).list(); }

}  // namespace everstreet
