// Wires on poles along a street, and gantries over a motorway.

#include <algorithm>

#include "scene/dressing/site.hpp"
#include "scene/dressing/survey/decks.hpp"

namespace everstreet {
namespace {

/// A wire's end: where a pole's foot is or would be, and the way that the pole faces.
struct WireEnd {
  vec3 foot_m;
  vec2 facing;

  [[nodiscard]] vec3 at(vec3 mount_m) const {
    return foot_m + vec3(mount_m.x * facing + mount_m.y * left_of(facing), mount_m.z);
  }
};

/// `span` is the part of a whole span, from pole to pole, that lies between the two ends.
void hang_wire(MeshBuilder& wires, vec3 from_m, vec3 to_m, vec2 span, Random random) {
  constexpr int pieces = 4;
  const float sag_per_m = random.uniform(0.011f, 0.022f);
  const float radius_m = random.uniform(0.012f, 0.02f);
  const float sag_m = sag_per_m * std::min(40.0f, glm::distance(from_m, to_m) / (span.y - span.x));
  std::array<TubePoint, pieces + 1> path;
  for (int point = 0; point <= pieces; ++point) {
    const float share = static_cast<float>(point) / pieces;
    const float along = glm::mix(span.x, span.y, share);
    path.at(point) = {glm::mix(from_m, to_m, share) - vec3(0, 0, 4 * sag_m * along * (1 - along)), radius_m};
  }
  wires.tube(path, 3);
}

/// Whether the wires go on beyond a run's end, to the pole at another's start.
bool is_continued(const Site& site, const KerbRun& run) {
  const dvec2 end_m = run.line_m.back();
  const auto is_at = [&](const LinePlace& border) { return border.own_m(end_m).x > -0.3; };
  const auto begins_there = [&](const Stretch& stretch) {
    return std::ranges::any_of(stretch.runs,
                               [&](const KerbRun& other) { return glm::distance(other.line_m[0], end_m) < 0.3; });
  };
  return std::ranges::any_of(site.survey.parcel.borders, is_at) ||
         std::ranges::any_of(site.survey.stretches, begins_there);
}

void build_gantry(Site& site, const Station& station, vec2 right_m, std::span<const float> lanes_m) {
  Random make = site.random("gantry's make");
  const float beam_m = make.uniform(6.5f, 7.0f);
  const float depth_m = make.uniform(0.8f, 1.6f);
  const float bay_m = depth_m * make.uniform(0.9f, 1.4f);
  const float leg_m = make.uniform(0.15f, 0.26f);
  const float ground_m = site.ground_at(station.beside(0.5f * (right_m.x + right_m.y))).height_m;
  const auto at = [&](float across_m, float height_m) { return vec3(station.beside(across_m), ground_m + height_m); };
  MeshBuilder frame;
  frame.paint({.albedo = vec3(make.uniform(0.25f, 0.5f)), .roughness = 0.5f, .metallic = 0.4f});
  for (const int end : {0, 1}) {
    frame.rod(at(right_m[end], -1.0f), at(right_m[end], beam_m + depth_m), leg_m, 6);
    frame.rod(at(right_m.x, beam_m + end * depth_m), at(right_m.y, beam_m + end * depth_m), 0.5f * leg_m, 4);
  }
  const int bays = static_cast<int>((right_m.y - right_m.x) / bay_m);
  for (int bay = 0; bay < bays; ++bay) {
    const auto joint = [&](int index) {
      return at(glm::mix(right_m.x, right_m.y, static_cast<float>(index) / bays), beam_m + index % 2 * depth_m);
    };
    frame.rod(joint(bay), joint(bay + 1), 0.05f, 3);
  }
  site.raise(ClassId::pole, "gantry", frame.finish());
  Random random = site.random("gantry's boards");
  for (const float lane_m : lanes_m) {
    const auto board = site.picker.model(ClassId::traffic_sign, "lane_direction", random);
    if (!board) return;
    site.put(*board, station.beside(lane_m) - 0.15f * station.direction, 0.0f, -station.direction, random)
        .now.position_m.z = ground_m + beam_m + 0.5f * depth_m;
  }
}

/// Over the lanes that run one way, `along_m` along the road.
void span_carriageway(Site& site, const Road& road, int way, double along_m) {
  const Profile& profile = *road.profile;
  const LinePlace place = place_on(road.center_m, along_m);
  std::vector<float> lanes_m;
  vec2 right_m(1e9f, -1e9f);
  for (int strip = 0; strip < profile.strip_count(); ++strip) {
    if (profile.strips[strip].way != way) continue;
    lanes_m.push_back(way * profile.middle_m(strip, along_m));
    right_m = {std::min(right_m.x, lanes_m.back()), std::max(right_m.y, lanes_m.back())};
  }
  if (lanes_m.size() < 2) return;
  // Each leg stands on the first ground that is not driven on.
  const auto is_driven = [&](float across_m) {
    const dvec2 point_m = place.at(0.0, -way * across_m);
    return region_holds(site.survey.carriageway, point_m) && !region_holds(site.survey.islands, point_m);
  };
  for (const int end : {0, 1}) {
    const float step_m = end == 0 ? -0.25f : 0.25f;
    for (int steps = 0; is_driven(right_m[end]); ++steps, right_m[end] += step_m) {
      if (steps > 28) return;
    }
    right_m[end] += 3 * step_m;
    if (is_driven(right_m[end])) return;
  }
  build_gantry(site, {site.local_m(place.position_m), vec2(static_cast<double>(way) * place.direction)}, right_m,
               lanes_m);
}

}  // namespace

std::vector<float> string_wires(Site& site, const KerbRun& run) {
  constexpr float shortest_m = 6.0f;
  const Parcel& parcel = site.survey.parcel;
  const Locality locality = site.picker.locality();
  // A drive's streets have them or not alike, so that no wire ends in the air.
  Random drive(site.order.seed, "wires");
  const bool is_chosen_side =
      parcel.is_tile() ? parcel.side_of(run.line_m[0]) == parcel.side_of({0.0, drive.chance(0.5f) ? 5.0 : -5.0})
                       : glm::dot(line_start(run.line_m).direction, {0.8, 0.6}) > 0.0;
  const bool is_dense = locality.region == WorldRegion::japan && !site.style().roadside.is_open;
  const bool is_built_over = site.order.land != nullptr && site.order.land->works == Works::tunnel;
  const Line line = site.local_line(run.line_m);
  if (!Random(site.order.seed, "has wires").chance(site.style().roadside.wire_share) || !(is_chosen_side || is_dense) ||
      is_built_over || line.length_m() < shortest_m || !site.picker.is_present(ClassId::streetlamp)) {
    return {};
  }
  const auto pole =
      site.picker.model(ClassId::pole, locality.region == WorldRegion::japan ? "concrete_pole" : "utility_pole", drive);
  if (!pole) return {};
  // In open country a span is two tiles long.
  const bool is_half = site.order.land != nullptr && site.survey.parts.movements.empty();
  const float first = is_half ? 0.5f * static_cast<float>(site.order.serial % 2) : 0.0f;
  const vec2 span(first, is_half ? first + 0.5f : 1.0f);
  std::vector<float> poles_m;
  std::array<WireEnd, 2> ends{};
  for (const int end : {0, 1}) {
    const Station station = line.at(end * line.length_m());
    const vec2 foot_m = station.beside(0.5f * run.depth_m);
    ends.at(end) = {vec3(foot_m, site.ground_at(foot_m).height_m + kerb_height_m), left_of(station.direction)};
    if (end == 0 ? span.x > 0.0f : is_continued(site, run)) continue;
    site.put(*pole, foot_m, kerb_height_m, ends.at(end).facing, drive);
    poles_m.push_back(end * line.length_m());
  }
  MeshBuilder wires;
  wires.paint({.albedo = vec3(0.02f), .roughness = 0.6f});
  // Each wire hangs alike all along the drive, so that the halves of a span meet.
  for (std::uint64_t wire = 0; const vec3 mount_m : site.picker[*pole].mounts_m)
    hang_wire(wires, ends[0].at(mount_m), ends[1].at(mount_m), span, {site.order.seed, "wire", wire++});
  site.raise(ClassId::pole, "wires", wires.finish());
  return poles_m;
}

void raise_gantries(Site& site) {
  constexpr double spacing_m = 440.0;
  constexpr std::uint64_t spacing_tiles = 22;
  const bool is_built_over = site.order.land != nullptr && site.order.land->works >= Works::underpass;
  if (is_built_over || !site.picker.is_present(ClassId::traffic_sign)) return;
  const Parcel& parcel = site.survey.parcel;
  for (const int index : site.survey.parts.roads) {
    const Road& road = site.order.town->roads[index];
    if (road.place != Place::motorway || road.carriageways[0] < 0) continue;
    const double length_m = line_length_m(road.center_m);
    for (const int way : {1, -1}) {
      const std::uint64_t turn =
          site.order.serial + Random(site.order.seed, "gantries", way + 1).integer(0, spacing_tiles - 1);
      if (parcel.is_tile() && turn % spacing_tiles != 0) continue;
      const int count = parcel.is_tile() ? 1 : static_cast<int>(length_m / spacing_m + 0.7);
      for (int gantry = 0; gantry < count; ++gantry) {
        const double along_m = length_m * (gantry + 0.5) / count + 3.0 * way;
        const dvec2 middle_m = place_on(road.center_m, along_m).position_m;
        if (parcel.holds(middle_m) &&
            is_clear_of(ground_under_decks(*site.order.town, site.survey.parts), middle_m, 15.0)) {
          span_carriageway(site, road, way, along_m);
        }
      }
    }
  }
}

}  // namespace everstreet
