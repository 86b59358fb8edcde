#include "scene/dressing/mapped/buildings/massing.hpp"

#include <algorithm>
#include <utility>

#include "scene/roads/town/levels.hpp"
#include "scene/roads/town/paved_ground.hpp"

namespace everstreet {
namespace {

/// How far a wall may stray from the map's line, where that saves a corner.
constexpr double straightening_m = 0.12;

/// The lanes, turns and walkways round a building.
class Ways {
 public:
  Ways(const TownIndex& index, const MapBox& box) : box_(box), relief_(index.town().map.relief) {
    const RoadMap& map = index.town().map;
    const NearbyParts parts = index.near(box.low_m, box.high_m);
    for (const int part : parts.lanes) {
      const MapLane& lane = map.lanes[part];
      driven_.push_back({&lane.shape_m, 0.5 * lane.width_m, &lane.heights});
    }
    for (const int part : parts.movements) {
      const MapMovement& movement = map.movements[part];
      // Long vehicles swing over the corners.
      const double swing_m = movement.turn == 0 ? 0.0 : 0.6;
      driven_.push_back({&movement.shape_m, 0.5 * movement_width_m(map, movement) + swing_m, &movement.heights});
    }
    for (const int part : parts.walkways)
      walked_.push_back({&map.walkways[part].shape_m, 0.5 * map.walkways[part].width_m});
  }

  /// What must stay clear within the box. Its outlines overlap.
  [[nodiscard]] Region ground() const {
    Region region;
    for (const Way& way : driven_) add_ground(region, way, beside_lane_m);
    for (const Way& way : walked_) add_ground(region, way, 0.0);
    return region;
  }

  /// Above the ground, which a lane on a bridge raises.
  [[nodiscard]] float headroom_in_m(const Region& footprint) const {
    float rise_m = 0.0f;
    for (const Way& way : driven_) {
      Region region;
      if (!way.heights->empty()) add_ground(region, way, beside_lane_m);
      if (!region.empty() && !region_within(region, footprint).empty())
        rise_m = std::max(rise_m, highest_rise_m(*way.line_m, *way.heights, relief_));
    }
    return passage_m + rise_m;
  }

  /// From a wall to the edge of the nearest lane or turn.
  [[nodiscard]] double gap_m(dvec2 from_m, dvec2 to_m) const {
    double least_m = 1e9;
    for (const auto& [line_m, half_m, heights] : driven_) {
      for (std::size_t end = 1; end < line_m->size(); ++end)
        least_m = std::min(least_m, segment_gap_m(from_m, to_m, (*line_m)[end - 1], (*line_m)[end]) - half_m);
    }
    return least_m;
  }

 private:
  struct Way {
    const Polyline* line_m;
    double half_m;
    const Heights* heights = nullptr;
  };

  static constexpr double beside_lane_m = gutter_m + 0.2;

  void add_ground(Region& region, const Way& way, double margin_m) const {
    const double half_m = way.half_m + margin_m;
    if (way.line_m->size() < 2 || !MapBox::around({*way.line_m}).grown(half_m).meets(box_)) return;
    add_stroke(region, line_part(*way.line_m, -margin_m, line_length_m(*way.line_m) + margin_m), half_m);
  }

  MapBox box_;
  const Relief& relief_;
  std::vector<Way> driven_;
  std::vector<Way> walked_;
};

/// What the ways leave of a footprint, without the slivers between them.
Region left_by(const Region& footprint, const Region& ways) {
  constexpr double half_sliver_m = 0.7;
  const Region rest = region_without(footprint, ways);
  Region solid;
  for (const Region& piece : region_pieces(rest)) {
    if (!region_grown(piece, -half_sliver_m).empty()) solid.insert(solid.end(), piece.begin(), piece.end());
  }
  return solid;
}

Region straightened(Region region) {
  for (Polyline& outline : region) {
    // The point farthest from any other is a true corner.
    const dvec2 other_m = outline[0];
    std::ranges::rotate(
        outline, std::ranges::max_element(outline, {}, [&](dvec2 point_m) { return glm::distance(point_m, other_m); }));
    outline.push_back(outline.front());
    outline = simplified_line(outline, straightening_m);
    outline.pop_back();
  }
  std::erase_if(region, [](const Polyline& outline) { return outline.size() < 3; });
  return region;
}

/// A square one inside each corner.
Region posts_within(const Region& region) {
  constexpr double half_m = 0.11;
  constexpr double spacing_m = 3.0;
  Region posts;
  for (const Polyline& outline : straightened(region_grown(region, -0.45))) {
    for (const dvec2 corner_m : outline) {
      if (posts.empty() || glm::distance(corner_m, posts.back()[0]) > spacing_m)
        posts.push_back(box_region(corner_m - half_m, corner_m + half_m)[0]);
    }
  }
  return posts;
}

class WallSurveyor {
 public:
  WallSurveyor(const MappedBuilding& building, const MappedTown& mapped, const Ways& ways)
      : building_(building), ways_(ways), neighbours_(mapped.buildings_near(building.box.grown(open_m))) {}

  [[nodiscard]] std::vector<OuterWall> walls_of(const Region& region) const {
    constexpr double in_sight_m = 22.0;
    constexpr double in_reach_m = 1.3;
    std::vector<OuterWall> walls;
    for (const Polyline& outline : region) {
      const bool is_courtyard = outline_area_m2(outline) < 0.0;
      dvec2 from_m = outline.back();
      for (const dvec2 to_m : outline) {
        OuterWall& wall = walls.emplace_back(OuterWall{std::exchange(from_m, to_m), to_m});
        const auto outside = [&](double share, double out_m) {
          return wall.middle().at(share * wall.length_m(), -out_m);
        };
        wall.hidden_m =
            std::min({height_at_m(outside(-0.35, 0.5), &building_), height_at_m(outside(0.0, 0.5), &building_),
                      height_at_m(outside(0.35, 0.5), &building_)});
        const double gap_m = ways_.gap_m(wall.from_m, wall.to_m);
        wall.is_front = !is_courtyard && wall.hidden_m == 0.0f && height_at_m(outside(0.0, open_m), nullptr) == 0.0f;
        wall.is_by_road = !is_courtyard && gap_m < in_sight_m &&
                          ways_.gap_m(outside(0.0, 2.0), outside(0.01, 2.0)) <
                              ways_.gap_m(outside(0.0, -2.0), outside(0.01, -2.0)) + 1.0;
        wall.is_at_kerb = gap_m < in_reach_m;
      }
    }
    return walls;
  }

 private:
  static constexpr double open_m = 7.0;

  [[nodiscard]] float height_at_m(dvec2 point_m, const MappedBuilding* ignored) const {
    float height_m = 0.0f;
    for (const MappedBuilding* other : neighbours_) {
      if (other != ignored && other->reaches_ground() && other->box.holds(point_m) &&
          region_holds(other->footprint, point_m))
        height_m = std::max(height_m, other->height_m);
    }
    return height_m;
  }

  const MappedBuilding& building_;
  const Ways& ways_;
  std::vector<const MappedBuilding*> neighbours_;
};

void make_way(Massing& massing, const Region& ways, float clear_m) {
  constexpr float lowest_storey_m = 2.4f;
  const MappedBuilding& building = *massing.source;
  const Region crossed = region_within(building.footprint, ways);
  const bool is_crossed = !region_grown(crossed, -0.08).empty();
  massing.outline = building.footprint;
  if (building.use == BuildingUse::canopy || (building.base_m > 0.0f && (!is_crossed || building.base_m >= clear_m))) {
    const float base_m = building.use == BuildingUse::canopy ? building.height_m - 0.3f : building.base_m;
    massing.soffit_m = std::max(base_m, is_crossed ? clear_m : 0.2f);
    if (building.use == BuildingUse::canopy) massing.lower_outline = posts_within(left_by(building.footprint, ways));
  } else if (is_crossed && building.height_m > clear_m + lowest_storey_m) {
    massing.soffit_m = clear_m;
    massing.lower_outline = left_by(building.footprint, ways);
  } else if (is_crossed) {
    massing.outline = left_by(building.footprint, ways);
  }
  massing.outline = straightened(std::move(massing.outline));
  massing.lower_outline = straightened(std::move(massing.lower_outline));
}

/// Over a way, the floor is at the highest ground, so that the passage is clear all along.
void set_on_ground(Massing& massing, const Relief& relief) {
  double sum_m = 0.0;
  dvec2 range_m(1e9, -1e9);
  for (const OuterWall& wall : massing.walls) {
    const double height_m = relief.height_m(wall.from_m);
    sum_m += height_m;
    range_m = {std::min(range_m.x, height_m), std::max(range_m.y, height_m)};
  }
  const double floor_m = massing.soffit_m > 0.0f ? range_m.y : sum_m / static_cast<double>(massing.walls.size());
  massing.floor_m = static_cast<float>(floor_m) + kerb_height_m;
  massing.drop_m = static_cast<float>(floor_m - range_m.x);
}

void take_own_axes(Massing& massing) {
  const OuterWall& longest = *std::ranges::max_element(massing.walls, {}, &OuterWall::length_m);
  massing.axes = {massing.source->box.middle_m(), -leftward(longest.middle().direction)};
  for (Region* region : {&massing.outline, &massing.lower_outline}) {
    for (Polyline& outline : *region) {
      for (dvec2& point_m : outline) point_m = massing.axes.own_m(point_m);
    }
  }
  for (std::vector<OuterWall>* walls : {&massing.walls, &massing.lower_walls}) {
    for (OuterWall& wall : *walls) {
      wall.from_m = massing.axes.own_m(wall.from_m);
      wall.to_m = massing.axes.own_m(wall.to_m);
    }
  }
}

}  // namespace

Massing mass_building(const MappedBuilding& building, const MappedTown& mapped, const TownIndex& index) {
  const Ways ways(index, building.box);
  Massing massing{&building};
  make_way(massing, ways.ground(), ways.headroom_in_m(building.footprint));
  if (massing.outline.empty()) return massing;
  const WallSurveyor surveyor(building, mapped, ways);
  massing.walls = surveyor.walls_of(massing.outline);
  massing.lower_walls = surveyor.walls_of(massing.lower_outline);
  set_on_ground(massing, index.town().map.relief);
  take_own_axes(massing);
  return massing;
}

}  // namespace everstreet
