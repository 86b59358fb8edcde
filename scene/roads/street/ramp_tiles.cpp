#include "scene/roads/street/ramp_tiles.hpp"

#include <algorithm>

#include "scene/roads/street/tile_parts.hpp"

namespace everstreet {
namespace {

/// A lane of its own lies beside the road, and the slip road curves off at its nose. An exit's lane branches off the
/// kerb lane. An entry's ends blind, so its drivers change lane into a gap, and nobody on the road has to stop for a
/// claim. It is planned as an exit, along x; an entry is that plan back to front.
class RampLayer {
 public:
  RampLayer(TileRoads& tile, const TileShape& shape, int room)
      : tile_(tile),
        across_(shape.from),
        slip_(arm_section(shape, 2)),
        is_entry_(shape.junction.form == JunctionForm::entry_ramp),
        plain_(*even_profile(across_)),
        beside_(plain_.nearest(plain_.strip_count() - 1, [](const Strip& one) { return one.way > 0; }).value() + 1) {
    const double speed_mps = std::max(20.0f, place_style(across_.locality).speed_mps);
    taper_from_m_ = 6.0 + room * room_step_m;
    taper_to_m_ = taper_from_m_ + 2.0 * speed_mps;
    nose_m_ = taper_to_m_ + (is_entry_ ? 5.0 : 2.0) * speed_mps;
    radius_m_ = speed_mps * speed_mps / 6.0;
    gore_m_ = 1.2 * std::sqrt(2 * radius_m_ * (across_.shoulder_m + across_.parking_m + slip_.shoulder_m));
    plan_slip_road(room);
  }

  void lay() {
    constexpr float nose_radius_m = 1.2f;
    Town& town = tile_.town;
    town.kerb_radius_m = nose_radius_m;
    tile_.mouths.push_back({{length_m_, 0.0}});
    tile_.mouths.push_back({placed(slip_mouth_.position_m), dvec2(is_entry_ ? -1 : 1, 1) * slip_mouth_.direction});
    tile_.route = {{{0.0, 0.0}, {length_m_, 0.0}}, even_profile(across_)};

    Profile wide = plain_;
    insert_strip(wide, beside_, {StripKind::lane, 1});
    Profile taper = wide;
    widen_strip(wide.sections[0], beside_, slip_.lane_m, 0.0f);
    set_roadside(wide, wide.sections[0], beside_ + 1, slip_.shoulder_m);
    taper.sections.push_back({taper_to_m_ - taper_from_m_, wide.sections[0].edges_m});

    const auto before = add_street(town, main_piece(-stub_m, taper_from_m_, plain_));
    town.add_road(main_piece(taper_from_m_, taper_to_m_, taper));
    const auto beside = add_street(town, main_piece(taper_to_m_, nose_m_, wide));
    const auto after = add_street(town, main_piece(nose_m_, length_m_ + stub_m, narrow_at_gore(plain_, beside_, 1)));
    const int slip = add_street(town, slip_road())[0];

    for (int lane = 0; lane < across_.lanes; ++lane) {
      tile_.route_movements.push_back(link({before[0], lane}, {beside[0], lane + 1}));
      tile_.route_movements.push_back(link({beside[0], lane + 1}, {after[0], lane}));
      if (across_.one_way) continue;
      link({after[1], lane}, {beside[1], lane});
      link({beside[1], lane}, {before[1], lane});
    }
    link({beside[0], 0}, {slip, 0});
    if (!is_entry_) town.map.movements[link({before[0], 0}, {beside[0], 0})].turn = -1;
  }

 private:
  void plan_slip_road(int room) {
    constexpr double angle_rad = 0.6;
    constexpr double least_apart_m = 25.0;
    slip_mouth_ = {{nose_m_, -plain_.edge_m(beside_, 0.0) - 0.5 * slip_.lane_m}};
    slip_line_m_ = {slip_mouth_.position_m};
    extend_by_arc(slip_line_m_, slip_mouth_, radius_m_ * angle_rad, -1.0 / radius_m_, close_spacing_m);
    // The mouth's corner that is nearest to the road, with all its land.
    const auto corner_m = [&] { return slip_mouth_.at(0.0, tile_half_width_m(slip_) + 1.0); };
    const double lacking_m =
        corner_m().y + std::max<double>(tile_half_width_m(across_), across_.kerb_m() + least_apart_m);
    const double straight_m = std::max(4.0, lacking_m / -slip_mouth_.direction.y) + room * room_step_m;
    extend_by_arc(slip_line_m_, slip_mouth_, straight_m, 0.0, straight_m);
    slip_line_m_.push_back(slip_mouth_.at(stub_m, 0.0));
    length_m_ = corner_m().x;
  }

  [[nodiscard]] dvec2 placed(dvec2 planned_m) const {
    return is_entry_ ? dvec2(length_m_ - planned_m.x, planned_m.y) : planned_m;
  }

  /// Makes the strips from `first` to the right-hand kerb as wide as `width_m` together.
  static void set_roadside(const Profile& profile, Section& section, int first, float width_m) {
    for (int strip = first; strip < profile.kerbs()[1]; ++strip) {
      widen_strip(section, strip, (strip == first ? width_m : 0.0f) - profile.width_m(strip, 0.0), 0.0f);
    }
  }

  /// Two roads that part have no room for shoulders between them at first. `side` is 1 for the right.
  [[nodiscard]] Profile narrow_at_gore(Profile profile, int first, int side) const {
    Section narrow{0.5 * gore_m_, profile.sections[0].edges_m};
    if (side > 0) set_roadside(profile, narrow, first, 0.0f);
    if (side < 0) widen_strip(narrow, first, -profile.width_m(first, 0.0), 1.0f);
    profile.sections[0].along_m = gore_m_;
    profile.sections.insert(profile.sections.begin(), narrow);
    return profile;
  }

  [[nodiscard]] Road placed_road(Polyline center_m, Profile profile) const {
    for (dvec2& point_m : center_m) point_m = placed(point_m);
    if (is_entry_) {
      std::ranges::reverse(center_m);
      std::ranges::reverse(profile.sections);
      for (Section& section : profile.sections) section.along_m = line_length_m(center_m) - section.along_m;
    }
    return {std::move(center_m), std::make_shared<Profile>(std::move(profile))};
  }

  [[nodiscard]] Road main_piece(double from_m, double to_m, const Profile& profile) const {
    Polyline center_m{{from_m, 0.0}};
    for (int step = 1; (step + 0.5) * close_spacing_m < profile.sections.back().along_m; ++step) {
      center_m.emplace_back(from_m + step * close_spacing_m, 0.0);
    }
    if (from_m + profile.sections.back().along_m < to_m - 1.0 && center_m.size() > 1) {
      center_m.emplace_back(from_m + profile.sections.back().along_m, 0.0);
    }
    center_m.emplace_back(to_m, 0.0);
    return placed_road(std::move(center_m), profile);
  }

  [[nodiscard]] Road slip_road() const {
    const Profile profile = *even_profile(slip_);
    return placed_road(slip_line_m_, narrow_at_gore(profile, profile.kerbs()[0], -1));
  }

  /// As they follow one another on an exit.
  int link(LaneOf first, LaneOf second) {
    return is_entry_ ? add_lane_link(tile_.town.map, second, first) : add_lane_link(tile_.town.map, first, second);
  }

  TileRoads& tile_;
  const CrossSection& across_;
  CrossSection slip_;
  bool is_entry_;
  Profile plain_;
  int beside_;  ///< The strip to the right of the kerb lane.
  double taper_from_m_ = 0.0;
  double taper_to_m_ = 0.0;
  double nose_m_ = 0.0;
  double gore_m_ = 0.0;  ///< From the nose to where both roads have their shoulders.
  double length_m_ = 0.0;
  double radius_m_ = 0.0;
  Polyline slip_line_m_;
  LinePlace slip_mouth_;
};

}  // namespace

void lay_ramp(TileRoads& tile, const TileShape& shape, int room) { RampLayer(tile, shape, room).lay(); }

}  // namespace everstreet
