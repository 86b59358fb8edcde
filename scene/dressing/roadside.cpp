// The ground from the kerb to the tile's edge.

#include <algorithm>

#include "scene/art/ground/ground_styles.hpp"
#include "scene/dressing/ribbon.hpp"
#include "scene/dressing/road_parts.hpp"
#include "scene/dressing/site.hpp"

namespace everstreet {
namespace {

using cross_section::kerb_height_m;
constexpr float sidewalk_m = cross_section::sidewalk_edge_m - cross_section::kerb_m;

/// Where a crossing's kerb begins to drop for the zebra, is down, begins to rise and is up, from either end.
constexpr float zebra_start_m = cross_section::tile_edge_m - crossing::zebra_to_m;
constexpr float zebra_end_m = cross_section::tile_edge_m - crossing::zebra_from_m;
constexpr std::array drop_m{zebra_start_m - 0.4f, zebra_start_m + 0.4f, zebra_end_m - 0.4f, zebra_end_m + 0.3f};

float kerb_top_m(const Tile& tile, const Course& kerb, float along_m) {
  constexpr float dropped_m = 0.025f;
  if (tile.kind != TileKind::crossing) return kerb_height_m;
  const float in_m = std::min(along_m, kerb.length_m() - along_m);
  const float down =
      std::min((in_m - drop_m[0]) / (drop_m[1] - drop_m[0]), (drop_m[3] - in_m) / (drop_m[3] - drop_m[2]));
  return glm::mix(kerb_height_m, dropped_m, std::clamp(down, 0.0f, 1.0f));
}

std::vector<float> kerb_stops_m(const Tile& tile, const Course& kerb) {
  std::vector<float> stops = kerb.mesh_stops_m(-seam_m, kerb.length_m() + seam_m);
  if (tile.kind == TileKind::crossing) {
    for (const float in_m : drop_m) stops.insert(stops.end(), {in_m, kerb.length_m() - in_m});
    std::ranges::sort(stops);
  }
  return stops;
}

void add_sidewalk(TileSite& site, int arm, const Course& kerb, std::span<const float> stops_m) {
  constexpr float chamfer_m = 0.03f;
  constexpr float stone_m = 0.2f;
  constexpr float ramp_m = 1.3f;
  const Tile& tile = site.tile;
  // The kerb that runs against the street counts backwards, so that its paving continues from tile to tile.
  const float first_u_m = wrapped_u_m(arm == 0 ? tile.start_m : -tile.start_m - kerb.length_m());
  const auto on_kerb = [&](float right_m, float below_m, float v_m, float shade) -> EdgeAt {
    return [&, right_m, below_m, v_m, shade](float along_m) {
      return RibbonEdge{right_m, kerb_top_m(tile, kerb, along_m) - below_m, v_m, shade};
    };
  };
  const auto ribbon = [&](const EdgeAt& left, const EdgeAt& right) {
    add_ribbon(site.ground, kerb, stops_m, left, right, first_u_m);
  };

  site.ground.paint(kerb_stone());
  ribbon(level({0.0f, -0.01f, -kerb_height_m, 0.45f}), on_kerb(0.01f, 0.02f, 0.0f, 0.85f));
  ribbon(on_kerb(0.01f, 0.02f, 0.0f, 0.85f), on_kerb(chamfer_m, 0.0f, chamfer_m, 1.0f));
  ribbon(on_kerb(chamfer_m, 0.0f, chamfer_m, 1.0f), on_kerb(stone_m, 0.0f, stone_m, 1.0f));

  Random paving(site.order.seed, "sidewalk paving", tile.stretch);
  site.ground.paint(ground_material(ClassId::sidewalk, site.picker.style(ClassId::sidewalk, paving)->name));
  const auto paved = [&](float right_m, float shade) {
    return level({right_m, kerb_height_m, right_m - stone_m, shade});
  };
  ribbon(on_kerb(stone_m, 0.0f, 0.0f, 0.85f), paved(ramp_m, 1.0f));
  ribbon(paved(ramp_m, 1.0f), paved(sidewalk_m - 0.5f, 1.0f));
  ribbon(paved(sidewalk_m - 0.5f, 1.0f), paved(sidewalk_m, 0.75f));
}

/// Where the land ends, straight out from a point at the back of the sidewalk.
vec2 land_edge_m(const Tile& tile, int arm, const Station& station) {
  const int next = tile.next_arm(arm);
  if (tile.turn(arm, next) < 0) return tile.arm_m() * (tile.arms[arm] + tile.arms[next]);
  const vec2 outward = -left_of(station.direction);
  float distance_m = 1e9f;
  for (int axis = 0; axis < 2; ++axis) {
    if (std::fabs(outward[axis]) < 0.5f) continue;
    const float edge_m = std::copysign(tile.half_size_m()[axis], outward[axis]);
    distance_m = std::min(distance_m, (edge_m - station.position_m[axis]) / outward[axis]);
  }
  return station.beside(distance_m);
}

void add_land(TileSite& site, int arm, const Course& kerb, std::span<const float> stops_m) {
  site.ground.paint(ground_material(ClassId::terrain, site.terrain_style(arm)));
  const vec2 uv_shift_m(wrapped_u_m(site.tile.center_m.x), wrapped_u_m(site.tile.center_m.y));
  for (std::size_t stop = 0; stop < stops_m.size(); ++stop) {
    const Station station = kerb.at(stops_m[stop]);
    std::uint32_t last = 0;
    for (const vec2 corner_m : {station.beside(sidewalk_m), land_edge_m(site.tile, arm, station)}) {
      last = site.ground.vertex(vec3(corner_m, kerb_height_m), {0, 0, 1}, corner_m + uv_shift_m);
    }
    if (stop == 0) continue;
    site.ground.triangle(last - 3, last - 2, last);
    site.ground.triangle(last - 3, last, last - 1);
  }
}

/// Taller than any vehicle, it hides the street's ends even where a scenario has no buildings.
void add_hedge(TileSite& site, int arm) {
  constexpr float half_m = 0.5f;
  constexpr float bush_m = 3.3f;
  constexpr std::array<vec2, 5> profile_m{
      {{-half_m, -0.1f}, {-half_m, 3.3f}, {0.0f, 4.2f}, {half_m, 3.3f}, {half_m, -0.1f}}};
  const Tile& tile = site.tile;
  const int next = tile.next_arm(arm);
  const float radius_m = tile.turn(arm, next) < 0 ? half_m : 8.0f;
  const Course line = tile.course(arm, next, cross_section::tile_edge_m - half_m, radius_m);
  const int bushes = std::max(1, static_cast<int>(line.length_m() / bush_m));
  Random random = site.random("hedge", arm);
  LoftRows rows(profile_m.size());
  for (int bush = bushes; bush >= 0; --bush) {
    const Station station = line.at(line.length_m() * bush / bushes);
    // The ends keep the plain profile, to meet the next tile's.
    const float growth = bush == 0 || bush == bushes ? 1.0f : random.uniform(0.94f, 1.2f);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      rows[row].emplace_back(station.beside(profile_m[row].x), profile_m[row].y * growth);
    }
  }
  site.ground.paint(
      {.albedo = srgb(0x435c2c), .roughness = 0.85f, .surface = Surface::hedge, .label = ClassId::terrain});
  site.ground.loft(rows, false);
}

}  // namespace

void lay_roadsides(TileSite& site) {
  for (int arm = 0; arm < site.tile.arm_count(); ++arm) {
    const Course kerb = site.tile.kerb(arm);
    const std::vector<float> stops_m = kerb_stops_m(site.tile, kerb);
    add_sidewalk(site, arm, kerb, stops_m);
    add_land(site, arm, kerb, stops_m);
    add_hedge(site, arm);
  }
}

}  // namespace everstreet
