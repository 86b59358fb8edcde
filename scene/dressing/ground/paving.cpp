// The surface of the roads in a parcel.

#include <algorithm>

#include "scene/dressing/ground/canvas.hpp"
#include "scene/roads/town/paved_ground.hpp"

namespace everstreet {
namespace {

/// The `v` of each edge of a profile. It is 0 at the first lane's left edge and skips the median, so that the paver's
/// seams lie between the lanes. A strip that tapers squeezes its surface.
std::vector<float> edge_vs_m(const Profile& profile) {
  std::vector<float> vs_m{0.0f};
  for (int strip = 0; strip < profile.strip_count(); ++strip) {
    const float first_m = profile.width_m(strip, profile.sections[0].along_m);
    const bool is_paved = traits_of(profile.strips[strip].kind).is_paved;
    vs_m.push_back(vs_m.back() + (!is_paved ? 0.0f : first_m > 0.0f ? first_m : profile.widest_m(strip)));
  }
  const float origin_m = vs_m[profile.nearest(0, [](const Strip& one) { return one.kind == StripKind::lane; }).value()];
  for (float& v_m : vs_m) v_m -= origin_m;
  return vs_m;
}

RoadLayout layout_about(const Profile& profile, std::span<const float> vs_m, int strip) {
  const auto nearest = [&](StripKind kind) {
    return profile.nearest(strip, [&](const Strip& other) { return other.kind == kind; });
  };
  const auto middle_m = [&](int other) {
    return 0.5f * (vs_m[other] + vs_m[other + 1]) + profile.strips[other].bias_m;
  };
  const int lane = nearest(StripKind::lane).value();
  const auto [left, right] = profile.kerbs();
  RoadLayout layout{.lane_v_m = middle_m(lane),
                    .kerb_v_m = vs_m[2 * strip < left + right ? left : right],
                    .lane_width_m = vs_m[lane + 1] - vs_m[lane]};
  if (const std::optional<int> parking = nearest(StripKind::parking)) layout.parking_v_m = middle_m(*parking);
  return layout;
}

void pave_road(const Town& town, int index, Canvas& canvas) {
  const Road& road = town.roads[index];
  const Profile& profile = *road.profile;
  const std::vector<float> vs_m = edge_vs_m(profile);
  // Surveyed lanes leave gaps between them, and overlap each other and other roads.
  const float lap_m = road.is_surveyed ? 0.05f : 0.0f;
  for (int strip = 0; strip < profile.strip_count(); ++strip) {
    if (!traits_of(profile.strips[strip].kind).is_paved) continue;
    const float height_m = 0.0008f + (road.is_surveyed ? 0.0002f * static_cast<float>((3 * index + strip) % 7) : 0.0f);
    const Guide guide = guide_of(town, road, strip);
    const auto edge = [&](int place, float outward_m) -> EdgeAt {
      return [&, place, outward_m](double along_m) {
        return RibbonEdge{profile.edge_m(place, along_m) - guide.place_m + outward_m, height_m,
                          vs_m[place] + outward_m};
      };
    };
    canvas.on({Cover::road, road.may_be_repaved ? 1U + index : 0U, road.place, layout_about(profile, vs_m, strip)})
        .sweep(guide.line_m, edge(strip, -lap_m), edge(strip + 1, lap_m), {}, 37.3 * index);
  }
}

}  // namespace

void pave_roads(const Town& town, const Survey& survey, Canvas& canvas) {
  Region swept;
  for (const int index : survey.parts.roads) {
    pave_road(town, index, canvas);
    const Road& road = town.roads[index];
    for (int strip = 0; strip < road.profile->strip_count() && !road.is_surveyed; ++strip) {
      const auto is_paved = [&](int other) { return traits_of(road.profile->strips[other].kind).is_paved; };
      const int first = strip;
      while (strip < road.profile->strip_count() && is_paved(strip)) ++strip;
      if (strip > first) add_band(swept, road, first, strip);
    }
  }
  // Junctions, and whatever else no strip covers.
  const Region rest = region_without(survey.carriageway, region_grown(region_sum(swept), -0.05));
  canvas.on({.cover = Cover::road, .place = survey.place, .u_axis = dvec2(1.0, 0.0)})
      .fill(region_within(rest, survey.parcel.with_seam()), 0.0f);
}

}  // namespace everstreet
