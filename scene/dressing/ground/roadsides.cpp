// The ground of a parcel that lies a kerb's height above the road.

#include <algorithm>

#include "scene/dressing/ground/canvas.hpp"

namespace everstreet {
namespace {

/// The paving begins under the kerb stones, and the land under the paving.
constexpr double under_stones_m = 0.06;
constexpr float land_height_m = kerb_height_m - 0.004f;

/// Where the sidewalk drops to the road for a crossing.
class Ramps {
 public:
  Ramps(const Town& town, const Survey& survey) : survey_(survey) {
    for (const int index : survey.parts.walkways) {
      const MapWalkway& walkway = town.map.walkways[index];
      if (walkway.ramp_m == 0.0f) continue;
      depth_m_ = walkway.ramp_m;
      lines_m_.push_back(line_part(walkway.shape_m, -depth_m_, line_length_m(walkway.shape_m) + depth_m_));
    }
  }

  /// The ground that drops all the way at the kerb, and that with its flares.
  [[nodiscard]] std::array<Region, 2> regions() const {
    std::array<Region, 2> both;
    if (lines_m_.empty()) return both;
    for (const Polyline& line_m : lines_m_) {
      add_stroke(both[0], line_m, half_m);
      add_stroke(both[1], line_m, half_m + flare_m);
    }
    const Region band = region_grown(survey_.carriageway, depth_m_);
    return {region_within(both[0], band), region_within(both[1], band)};
  }

  [[nodiscard]] double distance_m(dvec2 point_m) const {
    double least_m = 1e9;
    for (const Polyline& line_m : lines_m_) least_m = std::min(least_m, nearest_on(line_m, point_m).distance_m);
    return least_m;
  }

  /// Of the kerb's full height.
  [[nodiscard]] float share_at(dvec2 point_m) const {
    constexpr double lowest_share = 0.18;
    const double abreast = std::clamp((half_m + flare_m - distance_m(point_m)) / flare_m, 0.0, 1.0);
    if (abreast == 0.0) return 1.0f;
    double behind_m = depth_m_;
    for (const Plot& kerb : survey_.kerbs) behind_m = std::min(behind_m, kerb.distance_m(point_m));
    const double near = std::clamp((depth_m_ - 0.1 - behind_m) / (depth_m_ - 0.2), 0.0, 1.0);
    return static_cast<float>(1.0 - (1.0 - lowest_share) * abreast * near);
  }

  /// With points enough to follow the flares.
  [[nodiscard]] Polyline detailed(const Polyline& kerb_m) const {
    constexpr double spacing_m = 0.4;
    if (lines_m_.empty()) return kerb_m;
    Polyline points_m{kerb_m[0]};
    for (std::size_t end = 1; end < kerb_m.size(); ++end) {
      const double length_m = glm::distance(kerb_m[end - 1], kerb_m[end]);
      for (double along_m = 0.5 * spacing_m; along_m < length_m - 0.05;) {
        const dvec2 point_m = glm::mix(kerb_m[end - 1], kerb_m[end], along_m / length_m);
        const double off_flare_m = std::fabs(distance_m(point_m) - half_m - 0.5 * flare_m) - 0.5 * flare_m;
        if (off_flare_m < spacing_m) points_m.push_back(point_m);
        along_m += std::max(spacing_m, off_flare_m - spacing_m);
      }
      points_m.push_back(kerb_m[end]);
    }
    return points_m;
  }

 private:
  static constexpr double half_m = 1.2;
  static constexpr double flare_m = 0.8;

  const Survey& survey_;
  std::vector<Polyline> lines_m_;
  double depth_m_ = 0.0;
};

/// Slabs are laid square to the longest kerb beside them.
dvec2 slab_axis(const Polyline& outline) {
  dvec2 longest_m(1e-6, 0.0);
  dvec2 from_m = outline.back();
  for (const dvec2 to_m : outline) {
    // A side along an axis is most likely a cell's border, and otherwise gives what is left if none is taken.
    const dvec2 side_m = to_m - from_m;
    if (side_m.x != 0.0 && side_m.y != 0.0 && glm::length(side_m) > std::max(3.0, glm::length(longest_m)))
      longest_m = side_m;
    from_m = to_m;
  }
  while (longest_m.x < std::fabs(longest_m.y)) longest_m = leftward(longest_m);
  return glm::normalize(longest_m);
}

/// A length of a carriageway's outline along which nothing changes. The road is on its left.
struct RoadSide {
  Polyline line_m;
  Place place;
  RoadEdge edge;
  std::uint64_t key;
};

std::vector<RoadSide> road_sides(const Town& town, const Survey& survey, Polyline outline, bool is_island) {
  outline.push_back(outline.front());
  outline = simplified_line(outline, 0.002);
  std::vector<RoadSide> sides;
  for (std::size_t end = 1; end < outline.size(); ++end) {
    const dvec2 middle_m = 0.5 * (outline[end - 1] + outline[end]);
    const Road& road = road_like_nearest(town, survey, middle_m);
    const RoadEdge usual = place_style({road.place, town.region}).road.edge;
    const RoadEdge edge = is_bare(town, road) ? RoadEdge::soft : usual == RoadEdge::soft ? RoadEdge::kerb : usual;
    const auto lies_between_roads = [&] {
      const LinePlace place{middle_m, glm::normalize(outline[end] - outline[end - 1])};
      return !survey.parcel.is_tile() && std::ranges::any_of(std::array{3.0, 7.0, 12.0}, [&](double right_m) {
        return region_holds(survey.carriageway, place.at(0.0, -right_m));
      });
    };
    const std::uint64_t key = edge != RoadEdge::soft              ? 0
                              : is_island || lies_between_roads() ? median_key
                                                                  : survey.parcel.side_of(middle_m);
    if (sides.empty() || sides.back().place != road.place || sides.back().edge != edge || sides.back().key != key) {
      sides.push_back({{outline[end - 1]}, road.place, edge, key});
    }
    sides.back().line_m.push_back(outline[end]);
  }
  return sides;
}

void finish_edge(const RoadSide& side, WorldRegion region, const Ramps& ramps, Canvas& canvas) {
  constexpr float top_m = kerb_height_m + 0.003f;
  constexpr std::array<RibbonEdge, 4> kerb{{{-0.01f, -0.01f, -top_m, 0.45f},
                                            {0.0f, top_m - 0.02f, 0.0f, 0.85f},
                                            {0.02f, top_m, 0.03f},
                                            {0.19f, top_m, 0.2f}}};
  constexpr std::array<RibbonEdge, 3> gutter{
      {{-0.3f, 0.002f, -0.3f, 0.6f}, {0.05f, top_m, 0.05f, 0.8f}, {0.19f, top_m, 0.2f, 0.8f}}};
  constexpr std::array<RibbonEdge, 3> soft{
      {{-0.22f, 0.002f, -0.22f, 0.7f}, {0.05f, top_m}, {0.25f, top_m, 0.25f, 0.7f}}};
  if (side.edge != RoadEdge::soft) {
    canvas.on({Cover::kerb})
        .sweep(ramps.detailed(side.line_m), side.edge == RoadEdge::kerb ? std::span<const RibbonEdge>(kerb) : gutter);
    return;
  }
  canvas.on({Cover::soil}).sweep(side.line_m, soft);
  line_with_barriers(simplified_line(side.line_m, 0.01), {.key = side.key, .place = side.place},
                     place_style({side.place, region}).roadside, canvas);
}

Region sidewalks_of(const Town& town, const Survey& survey) {
  Region sidewalks = survey.paved;
  for (const int index : survey.parts.walkways) {
    const MapWalkway& walkway = town.map.walkways[index];
    if (!town.is_surveyed()) break;
    add_stroke(sidewalks, line_part(walkway.shape_m, -0.8, line_length_m(walkway.shape_m) + 0.8),
               0.5 * walkway.width_m + 0.2);
  }
  return region_without(region_within(sidewalks, survey.parcel.with_seam()),
                        region_grown(survey.carriageway, under_stones_m));
}

void pave_sidewalks(const Town& town, const Survey& survey, const Ramps& ramps, Canvas& canvas) {
  constexpr double district_m = 4 * TownCell::side_m;
  const ivec2 district(glm::floor(survey.parcel.origin_m / district_m));
  const auto [drops, ramp] = ramps.regions();
  for (const Region& piece : region_pieces(sidewalks_of(town, survey))) {
    const bool is_tile = survey.parcel.is_tile();
    canvas.on({.cover = Cover::sidewalk,
               .key = is_tile ? 0 : TownCell{district.x, district.y}.key(),
               .place = road_like_nearest(town, survey, piece[0][0]).place,
               .u_axis = is_tile ? dvec2(1.0, 0.0) : slab_axis(piece[0])});
    canvas.fill(ramp.empty() ? piece : region_without(piece, ramp), kerb_height_m);
    if (ramp.empty()) continue;
    canvas.lower_by([&](dvec2 point_m) { return ramps.share_at(point_m); });
    canvas.fill(region_within(piece, drops), kerb_height_m);
    canvas.fill(region_without(region_within(piece, ramp), drops), kerb_height_m);
    canvas.lower_by({});
  }
}

void add_land(const Region& region, const Survey& survey, Canvas& canvas) {
  for (const Region& piece : region_pieces(region)) {
    const auto side = static_cast<std::uint64_t>(survey.parcel.side_of(piece[0][0]));
    canvas.on({.cover = Cover::land, .key = side, .place = survey.place, .u_axis = dvec2(1.0, 0.0)})
        .fill(piece, land_height_m);
  }
}

}  // namespace

void pave_roadsides(const Town& town, const Survey& survey, Canvas& canvas) {
  const Ramps ramps(town, survey);
  const Region own = survey.parcel.with_seam();
  pave_sidewalks(town, survey, ramps, canvas);
  add_land(region_without(
               own, region_sum(region_grown(survey.paved, -0.02), region_grown(survey.carriageway, under_stones_m))),
           survey, canvas);
  canvas.lower_by([&](dvec2 point_m) { return ramps.share_at(point_m); });
  const auto finish = [&](Polyline outline, bool is_island) {
    for (const RoadSide& side : road_sides(town, survey, std::move(outline), is_island))
      finish_edge(side, town.region, ramps, canvas);
  };
  for (const Polyline& outline : survey.carriageway) finish(outline, false);
  canvas.lower_by({});

  if (survey.islands.empty()) return;
  canvas.on({.cover = Cover::land, .key = median_key, .place = survey.place, .u_axis = dvec2(1.0, 0.0)})
      .fill(region_within(region_grown(survey.islands, -under_stones_m), own), land_height_m);
  for (const Polyline& outline : survey.islands) finish({outline.rbegin(), outline.rend()}, true);
}

}  // namespace everstreet
