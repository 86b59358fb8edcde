#include <algorithm>
#include <optional>

#include "scene/roads/network/derive/layout.hpp"
#include "scene/roads/network/derive/way_grid.hpp"

namespace everstreet {
namespace {

/// Bodies that touch this far apart along their way have not met in a bend, but where the way crosses itself.
constexpr float shortest_loop_m = 15.0f;

/// One round: finds what touches, and contests or bans.
class WayClearer {
 public:
  explicit WayClearer(Layout& layout) : layout_(layout), ways_(layout.ways) {}

  /// Whether anything was newly contested.
  bool clear() {
    find_meetings();
    // Cars first, then a long vehicle against a car, and last two long ones, if both are still allowed.
    for (const int sizes : {0, 1, 2, 3}) {
      for (const Meeting& meeting : layout_.meetings) settle(meeting, sizes);
      for (int index = layout_.rest_count; index < layout_.passage_end; ++index) {
        Way& passage = ways_[index];
        if (!ways_[passage.from].takes_long() || !ways_[passage.to].takes_long()) passage.ban_long();
      }
    }
    for (const Wish& wish : wishes_) {
      if (is_possible(wish.meeting, wish.sizes)) contest(wish.rest, wish.runs);
    }
    std::erase_if(layout_.meetings, [&](const Meeting& meeting) { return is_rest(meeting.first); });
    return has_contested_;
  }

 private:
  /// Room that is wanted on a rest. It is not given to a long vehicle that is banned for another reason.
  struct Wish {
    int rest;
    std::vector<Interval> runs;
    Meeting meeting;
    int sizes;
  };

  [[nodiscard]] bool is_possible(const Meeting& meeting, int sizes) const {
    return (sizes / 2 == 0 || ways_[meeting.first].takes_long()) &&
           (sizes % 2 == 0 || ways_[meeting.second].takes_long());
  }

  [[nodiscard]] bool is_rest(int way) const { return way < layout_.rest_count; }

  /// From the start of one way to that of another, if that is the next, or the next but one.
  [[nodiscard]] std::optional<float> distance_m(int from, int to) const {
    if (std::max(from, to) >= layout_.passage_end) return std::nullopt;
    const float own_m = layout_.length_m(ways_[from]);
    if (ways_[from].to == to || ways_[to].from == from) return own_m;
    if (is_rest(from) && is_rest(to)) {
      for (int passage = layout_.first_passage[from]; passage < layout_.first_passage[from + 1]; ++passage) {
        if (ways_[passage].to == to) return own_m + layout_.length_m(ways_[passage]);
      }
    }
    if (is_rest(from) || ways_[from].to != ways_[to].from) return std::nullopt;
    return own_m + layout_.length_m(ways_[ways_[from].to]);
  }

  /// Those on ways that follow one another keep apart by following, unless the ways loop round and cross.
  [[nodiscard]] bool are_in_line(const Meeting& meeting) const {
    const std::array starts_m{distance_m(meeting.second, meeting.first), distance_m(meeting.first, meeting.second)};
    for (int side = 0; side < 2; ++side) {
      const auto is_near = [&](const auto& touched) {
        return *starts_m[side] + touched[side].lead_m < shortest_loop_m;
      };
      if (starts_m[side] && std::ranges::all_of(*meeting.contact, is_near)) return true;
    }
    return false;
  }

  void find_meetings() {
    WayGrid grid(layout_);
    layout_.meetings.clear();
    for (int first = 0; first < layout_.passage_end; ++first) {
      const Way& way = ways_[first];
      const bool crosses_itself = std::ranges::max(layout_.shapes[way.shape].slack_m) >= shortest_loop_m;
      for (const int second : grid.near(way.origin_m, layout_.shapes[way.shape].extent)) {
        if (second < first || (second == first && !crosses_itself)) continue;
        const Way& other = ways_[second];
        const Meeting meeting{first, second,
                              layout_.shapes.contact(way.shape, other.shape, vec2(other.origin_m - way.origin_m))};
        if (meeting.contact != nullptr && !are_in_line(meeting)) layout_.meetings.push_back(meeting);
      }
    }
  }

  void contest(int rest, std::span<const Interval> runs) {
    constexpr float beyond_m = 0.25f;
    const Leg leg = layout_.legs_of(ways_[rest])[0];
    for (const Interval& run : runs) {
      layout_.contested[leg.element].push_back({leg.part.from_m + std::min(run.from_m, run.to_m) - beyond_m,
                                                leg.part.from_m + std::max(run.from_m, run.to_m) + beyond_m});
      has_contested_ = true;
    }
  }

  /// Whether a rest can give up these parts for the sake of long vehicles: some of its start, where nobody will see it,
  /// or a little of its end.
  [[nodiscard]] bool can_spare(int rest, std::span<const Interval> runs) const {
    constexpr float start_m = 14.0f;
    constexpr float end_m = 3.5f;
    const Leg leg = layout_.legs_of(ways_[rest])[0];
    const float lane_m = layout_.lane_lines[leg.element].length_m();
    return lane_m > start_m + end_m + shortest_long_rest_m && std::ranges::all_of(runs, [&](const Interval& run) {
             return leg.part.from_m + run.to_m <= start_m || leg.part.from_m + run.from_m >= lane_m - end_m;
           });
  }

  /// Makes room on a rest for a meeting, or bans the long vehicles in it.
  void make_room(int rest, std::span<const Interval> runs, const Meeting& meeting, int sizes) {
    if (sizes == 0 || layout_.map.long_vehicles == LongVehicles::everywhere || can_spare(rest, runs)) {
      wishes_.push_back({rest, {runs.begin(), runs.end()}, meeting, sizes});
    } else {
      ways_[sizes == 2 ? meeting.first : meeting.second].ban_long();
    }
  }

  void settle(const Meeting& meeting, int sizes) {
    const Way& first = ways_[meeting.first];
    const Way& second = ways_[meeting.second];
    const std::array<Touched, 2>& touched = (*meeting.contact)[sizes];
    if (touched[0].runs.empty() || !is_possible(meeting, sizes)) return;
    if (is_rest(meeting.first)) {
      make_room(meeting.first, touched[0].runs, meeting, sizes);
      if (sizes == 0 && is_rest(meeting.second)) contest(meeting.second, touched[1].runs);
      return;
    }
    if (first.to == second.to) return;
    // A claim ends when the rear leaves the passage, by when the body must be out of everyone's way.
    for (int side = 0; side < 2; ++side) {
      const Way& way = side == 0 ? first : second;
      const float beyond_m = touched[side].runs.back().to_m - layout_.length_m(way);
      if (way.to >= 0 && beyond_m > 0.5f) make_room(way.to, std::array{Interval{0.0f, beyond_m}}, meeting, sizes);
    }
  }

  Layout& layout_;
  std::vector<Way>& ways_;
  std::vector<Wish> wishes_;
  bool has_contested_ = false;
};

}  // namespace

void clear_ways(Layout& layout) {
  // Each round takes something from the rests, so this ends.
  do {
    cut_ways(layout);
  } while (WayClearer(layout).clear());
}

}  // namespace everstreet
