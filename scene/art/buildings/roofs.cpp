// Roofs, and what stands on them: dormers, chimneys, aerials and plant.
#include "scene/art/buildings/parts.hpp"

namespace everstreet::buildings {
namespace {

constexpr int attic_level = 9;  ///< Numbers the rooms behind dormers and gables.

/// A gable in a wall's frame, on top of `wall`, with the two slopes that run `length_m` back from it.
struct Gable {
  Rect wall;
  float rise_m = 0.0f;
  float length_m = 0.0f;
  float verge_m = 0.0f;  ///< How far the slopes reach out over the gable.
};

void add_gable(Site& site, const Gable& gable, const Material& masonry) {
  const Rect& wall = gable.wall;
  const float half_m = 0.5f * wall.width();
  const float verge_m = site.detail == Detail::distant ? 0.0f : gable.verge_m;
  site.mesh.within(moved({0, wall.middle(), 0}), [&] {
    const vec3 peak_m(0, 0, wall.top + gable.rise_m);
    const vec3 eave_m(0, half_m, wall.top);
    site.paint(masonry, mean_wall_shade - 0.14f).mesh.face({{0, -half_m, wall.top}, eave_m, peak_m});
    site.mesh.both_sides([&] {
      const vec3 out_m(verge_m, 0, 0);
      const vec3 back_m(-gable.length_m, 0, 0);
      site.paint(site.materials.tiles).mesh.face({eave_m + out_m, eave_m + back_m, peak_m + back_m, peak_m + out_m});
      if (verge_m == 0.0f) return;
      const vec3 board_m(0, 0, -math::min(0.28f, 0.2f * half_m));
      site.paint(site.materials.frame, 0.85f);
      site.mesh.face({peak_m + out_m + board_m, eave_m + out_m + board_m, eave_m + out_m, peak_m + out_m});
      if (!site.in_relief()) return;
      site.mesh.face({eave_m + out_m + board_m, eave_m + board_m, eave_m, eave_m + out_m});
      site.mesh.shade(0.6f).face(
          {peak_m + board_m, eave_m + board_m, eave_m + out_m + board_m, peak_m + out_m + board_m});
    });
  });
}

/// A window set on the face of a gable or a dormer.
void add_attic_window(Site& site, const Rect& rect, int index) {
  const Detail detail = site.detail;
  site.detail = detail == Detail::fine ? Detail::medium : detail;
  add_glazing(site, rect, 0.04f, {index, attic_level});
  site.detail = detail;
  if (site.in_relief()) site.paint(site.materials.stone, 0.85f).block(rect.widened(0.06f).below(0.07f), 0.1f);
}

/// `foot_m` is where its face meets the roof, as (x, z) in the front wall's frame.
void add_dormer(Site& site, float y_m, vec2 foot_m, float length_m, int index) {
  const Rect face = Rect::around(y_m, 1.25f, foot_m.y - 0.1f, foot_m.y + 1.35f);
  site.mesh.within(moved({foot_m.x, 0, 0}), [&] {
    site.paint(site.materials.zinc).block(face, 0.0f, -length_m);
    add_attic_window(site, face.grown(-0.14f).rows(face.bottom + 0.3f, face.top - 0.1f), index);
    if (site.in_relief()) add_gable(site, {face.widened(0.06f), 0.42f, length_m + 0.6f, 0.12f}, site.materials.frame);
  });
}

void add_aerial(Site& site, vec3 foot_m) {
  const vec3 head_m = foot_m + vec3(0, 0, 1.7f);
  const vec3 boom_m(0.35f, 0.45f, 0);
  site.paint(site.materials.zinc).mesh.rod(foot_m, head_m, 0.018f, 3);
  site.mesh.rod(head_m - boom_m, head_m + boom_m, 0.014f, 3);
  for (int element = -2; element <= 2; ++element) {
    const vec3 at_m = head_m + 0.45f * element * boom_m;
    site.mesh.rod(at_m - vec3(0.2f, -0.16f, 0), at_m + vec3(0.2f, -0.16f, 0), 0.01f, 3);
  }
}

/// Slopes that follow `outline_m`, as (x, z) from the front eaves up to the ridge, with a gable at each side.
void add_ridged_roof(Site& site, const std::vector<vec2>& outline_m) {
  const Blueprint& blueprint = site.blueprint;
  const float half_m = 0.5f * blueprint.plan.width_m;
  std::vector<vec3> gable;
  gable.reserve(outline_m.size());
  for (const vec2 point : outline_m) gable.emplace_back(0, point.x, point.y);
  for (std::size_t point = outline_m.size() - 1; point-- > 0;)
    gable.emplace_back(0, -outline_m[point].x, outline_m[point].y);
  for (const float yaw_deg : {0.0f, 180.0f}) {
    site.facing(yaw_deg + 90.0f, half_m - side_inset_m, [&] {
      site.paint(blueprint.flank.wall, mean_wall_shade - (site.in_relief() ? 0.17f : 0.04f)).mesh.face(gable);
    });
    site.facing(yaw_deg, 0.0f, [&] {
      for (std::size_t point = 1; point < outline_m.size(); ++point) {
        const auto at = [&](std::size_t index, float y_m) { return vec3(outline_m[index].x, y_m, outline_m[index].y); };
        site.paint(site.materials.tiles)
            .mesh.face({at(point - 1, -half_m), at(point - 1, half_m), at(point, half_m), at(point, -half_m)});
        site.shade_corners({0.62f, 0.78f, 1.0f, 0.9f});
        if (!site.in_relief()) continue;
        // The coping of the wall between this roof and the next.
        const vec3 up_m(0, 0, 0.12f);
        const std::array<vec3, 4> coping{at(point - 1, -half_m) - up_m, at(point, -half_m) - up_m,
                                         at(point, -half_m) + up_m, at(point - 1, -half_m) + up_m};
        site.paint(site.materials.stone, 0.62f).mesh.both_sides([&] { site.mesh.prism(coping, {0, 0.22f, 0}); });
      }
    });
  }
}

/// A window that lies in the slope, in the front wall's frame.
void add_skylight(Site& site, float y_m, float slope) {
  const float run_m = 1.6f;
  const vec3 foot_m(-run_m, y_m, site.blueprint.eaves_m + slope * (run_m + eaves_reach_m));
  const vec3 up_slope = glm::normalize(vec3(-1, 0, slope));
  site.mesh.within(affine(mat3(vec3(up_slope.z, 0, -up_slope.x), vec3(0, 1, 0), up_slope), foot_m), [&] {
    const Rect frame = Rect::around(0.0f, 0.8f, 0.0f, 1.15f);
    site.paint(site.materials.zinc, 0.7f).block(frame, 0.08f);
    site.paint(site.materials.dark_glass).sheet(frame.grown(-0.07f), 0.08f + layer_m);
  });
}

/// Returns the height of the ridge.
float add_pitched_roof(Site& site, float slope, Random& random) {
  const Blueprint& blueprint = site.blueprint;
  const Plan& plan = blueprint.plan;
  const bool mansard = plan.roof == Roof::mansard;
  const float wall_m = 0.5f * blueprint.plan.depth_m;
  const float reach_m = mansard || site.detail == Detail::distant ? 0.0f : eaves_reach_m;
  const float ridge_m = blueprint.eaves_m + (mansard ? 3.3f : slope * (wall_m + eaves_reach_m));
  std::vector<vec2> outline_m{{wall_m + reach_m, blueprint.eaves_m}, {0.0f, ridge_m}};
  if (mansard) outline_m.insert(outline_m.begin() + 1, {wall_m - 0.85f, blueprint.eaves_m + 2.4f});
  add_ridged_roof(site, outline_m);
  if (site.detail == Detail::distant) return ridge_m;

  if (site.in_relief()) {
    const vec3 end_m(0.0f, 0.5f * plan.width_m - 0.2f, ridge_m - 0.02f);
    site.paint(site.materials.tiles, 0.75f).mesh.rod(end_m, end_m * vec3(1, -1, 1), 0.11f, 4);
  }
  if (!plan.has_attic && !mansard) {
    site.facing(0.0f, wall_m + eaves_reach_m, [&] { add_solar_panels(site, blueprint.front.rect, slope, wall_m); });
    return ridge_m;
  }
  const bool dormers = mansard || random.chance(0.65f);
  const std::vector<Opening>& bays = blueprint.front.storeys.back().openings;
  site.facing(0.0f, wall_m, [&] {
    if (plan.feature == Feature::cross_gable && !mansard) {
      const Rect wall = Rect::around(math::min(bays.back().rect.middle(), 0.5f * plan.width_m - 1.6f), 3.0f,
                                     blueprint.eaves_m - 0.25f, blueprint.eaves_m + 0.7f);
      site.mesh.within(moved({eaves_reach_m + 0.05f, 0, 0}), [&] {
        site.paint(blueprint.front.wall, mean_wall_shade - 0.14f).block(wall, 0.0f, -1.5f);
        add_gable(site, {wall, 1.6f, wall_m, 0.25f}, blueprint.front.wall);
        add_attic_window(site, Rect::around(wall.middle(), 0.8f, wall.top - 0.35f, wall.top + 0.65f), 0);
      });
      return;
    }
    const vec2 foot_m = mansard ? vec2(-0.1f, 0.35f) : vec2(-0.5f, slope * (0.5f + eaves_reach_m));
    for (int bay = 0; bay < plan.bays; ++bay) {
      if (!dormers && random.chance(0.55f)) add_skylight(site, bays[bay].rect.middle(), slope);
      if (!dormers) continue;
      if (!mansard && plan.bays > 2 && math::min(bay, plan.bays - 1 - bay) % 2 != 1) continue;
      add_dormer(site, bays[bay].rect.middle(), foot_m + vec2(0, blueprint.eaves_m), mansard ? 0.8f : 1.4f / slope,
                 bay);
    }
  });
  return ridge_m;
}

float add_hipped_roof(Site& site, float slope) {
  const Blueprint& blueprint = site.blueprint;
  const float reach_m = site.detail == Detail::distant ? 0.0f : eaves_reach_m;
  const vec2 half_m(0.5f * blueprint.plan.depth_m + reach_m, 0.5f * blueprint.plan.width_m);
  const float run_m = math::min(0.5f * blueprint.plan.depth_m, half_m.y);
  const float ridge_m = blueprint.eaves_m + 0.8f * slope * run_m;
  const std::array<vec2, 4> corners{{{1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
  site.paint(site.materials.tiles, 0.92f);
  for (std::size_t corner = 0; corner < 4; ++corner) {
    const vec2 from = corners[corner];
    const vec2 to = corners[(corner + 1) % 4];
    site.mesh.face({vec3(from * half_m, blueprint.eaves_m), vec3(to * half_m, blueprint.eaves_m),
                    vec3(to * (half_m - run_m), ridge_m), vec3(from * (half_m - run_m), ridge_m)});
  }
  return ridge_m;
}

/// Crow steps stand in front of the gable and above its slopes.
void add_crow_steps(Site& site, const Rect& wall, float rise_m) {
  const int steps = site.blueprint.random("crow steps").integer(4, 6);
  for (int step = 0; step < steps; ++step) {
    const float foot_m = wall.top + step * (rise_m + 0.3f) / steps;
    const Rect course =
        wall.widened(-0.47f * wall.width() * step / (steps - 0.5f)).rows(foot_m, foot_m + (rise_m + 0.3f) / steps);
    site.paint(site.blueprint.front.wall, mean_wall_shade - 0.14f);
    site.mesh.box({-0.33f, course.left, course.bottom}, {0.004f, course.right, course.top});
    if (site.in_relief()) site.paint(site.materials.stone, 0.8f).block(course.above(0.08f), 0.05f, -0.36f);
  }
}

/// A Dutch gable: hollow shoulders that rise to a neck under a cap.
void add_bell_gable(Site& site, const Rect& wall, float rise_m) {
  // Half its width and its height, as shares of the gable's.
  constexpr std::array<vec2, 6> outline{
      {{1.0f, 0.0f}, {1.0f, 0.14f}, {0.72f, 0.32f}, {0.5f, 0.6f}, {0.42f, 1.0f}, {0.0f, 1.14f}}};
  const auto at = [&](vec2 point, float side) {
    return vec3(0.004f, side * point.x * wall.right, wall.top + point.y * rise_m);
  };
  for (std::size_t point = 1; point < outline.size(); ++point) {
    const vec2 low = outline.at(point - 1);
    const vec2 high = outline.at(point);
    const std::array<vec3, 4> course{at(high, -1), at(high, 1), at(low, 1), at(low, -1)};
    site.paint(site.blueprint.front.wall, mean_wall_shade - 0.14f).mesh.prism(course, {-0.3f, 0, 0});
    if (!site.in_relief()) continue;
    const vec3 in_m(0.03f, -0.14f, -0.1f);
    const vec3 out_m(0.03f, 0, 0);
    site.paint(site.materials.stone, 0.9f).mesh.both_sides([&] {
      site.mesh.face({at(low, 1) + in_m, at(low, 1) + out_m, at(high, 1) + out_m, at(high, 1) + in_m});
    });
  }
}

float add_gabled_roof(Site& site, float slope) {
  const Blueprint& blueprint = site.blueprint;
  const Rect& wall = blueprint.front.rect;
  const bool stepped = blueprint.plan.roof != Roof::gabled;
  const float rise_m = slope * wall.right;
  const float half_depth_m = 0.5f * blueprint.plan.depth_m;
  site.facing(180.0f, half_depth_m, [&] { add_gable(site, {wall, rise_m, half_depth_m, 0.2f}, blueprint.back.wall); });
  site.facing(0.0f, half_depth_m, [&] {
    const bool steps = stepped && site.detail != Detail::distant;
    site.mesh.within(moved({steps ? -0.1f : 0.0f, 0, 0}), [&] {
      add_gable(site, {wall, rise_m, half_depth_m, stepped ? 0.0f : 0.35f}, blueprint.front.wall);
    });
    if (steps) (blueprint.plan.roof == Roof::bell ? add_bell_gable : add_crow_steps)(site, wall, rise_m);
    if (site.detail != Detail::distant && rise_m > 2.2f)
      add_attic_window(site, Rect::around(0.0f, 1.0f, wall.top + 0.35f, wall.top + 1.6f), 0);
  });
  return wall.top + rise_m;
}

void add_flat_roof(Site& site, Random& random) {
  const Blueprint& blueprint = site.blueprint;
  const vec2 half_m(0.5f * blueprint.plan.depth_m, 0.5f * blueprint.plan.width_m);
  const float top_m = blueprint.eaves_m;
  site.paint({.albedo = srgb(0x5c5c5a), .surface = Surface::asphalt});
  site.mesh.face({{half_m.x, -half_m.y, top_m}, {half_m, top_m}, {-half_m.x, half_m.y, top_m}, {-half_m, top_m}});
  if (site.detail == Detail::distant || blueprint.plan.storeys < 3) return;

  const vec2 stair_m{random.uniform(-2.0f, 0.5f), random.uniform(-0.3f, 0.3f) * half_m.y};
  site.paint(blueprint.period() ? site.materials.chimney : site.materials.zinc, 0.85f);
  site.mesh.box(vec3(stair_m - 1.4f, top_m), vec3(stair_m + 1.4f, top_m + 1.5f));
  if (!site.in_relief() || blueprint.period()) return;
  site.paint({.albedo = srgb(0xa8aaa8), .roughness = 0.5f, .surface = Surface::siding});
  for (const float y_m : {1.0f - half_m.y, half_m.y - 2.2f})
    site.mesh.box({2.2f, y_m, top_m}, {3.2f, y_m + 1.2f, top_m + 0.9f});
  if (site.fine() && blueprint.plan.storeys < 6) add_aerial(site, vec3(stair_m, top_m + 1.5f));
}

}  // namespace

void add_solar_panels(Site& site, const Rect& eaves, float slope, float run_m) {
  constexpr vec2 panel_m(1.05f, 1.7f);
  if (!site.blueprint.plan.wear.has_solar_panels || site.detail == Detail::distant) return;
  const vec3 up_slope = glm::normalize(vec3(-1, 0, slope));
  const ivec2 panels(0.6f * eaves.width() / panel_m.x, math::min(2.0f, (run_m / -up_slope.x - 0.8f) / panel_m.y));
  if (panels.y == 0) return;
  const Rect array = Rect::around(0.0f, panels.x * panel_m.x, 0.7f, 0.7f + panels.y * panel_m.y);
  const Material cells{.albedo = srgb(0x1c2438), .roughness = 0.15f, .finish = Finish::glass};
  site.mesh.within(affine(mat3(vec3(up_slope.z, 0, -up_slope.x), vec3(0, 1, 0), up_slope), vec3(0, 0, eaves.top)), [&] {
    site.paint(site.in_relief() ? site.materials.zinc : cells).block(array, 0.1f);
    for (int panel = 0; panel < panels.x * panels.y && site.in_relief(); ++panel) {
      const vec2 low_m = vec2(array.left, array.bottom) + panel_m * vec2(ivec2(panel % panels.x, panel / panels.x));
      site.paint(cells).sheet(Rect{low_m.x, low_m.x + panel_m.x, low_m.y, low_m.y + panel_m.y}.grown(-0.025f), 0.11f);
    }
  });
}

void add_chimney(Site& site, vec2 at_m, float top_m, int index) {
  Random random = site.blueprint.random("chimney", {index, 0});
  const int pots = random.integer(2, 4);
  const vec2 half_m(0.12f + 0.17f * pots, 0.27f);
  const float foot_m = site.blueprint.eaves_m;
  site.paint(site.materials.chimney, 0.8f).mesh.box(vec3(at_m - half_m, foot_m), vec3(at_m + half_m, top_m));
  if (!site.in_relief()) return;
  site.paint(site.materials.chimney, 0.55f)
      .mesh.box(vec3(at_m - half_m - 0.05f, top_m - 0.25f), vec3(at_m + half_m + 0.05f, top_m - 0.1f));
  site.paint({.albedo = srgb(0x9a6444)}, 0.85f);
  for (int pot = 0; pot < pots; ++pot) {
    const vec3 pot_m(at_m.x + 0.34f * (pot - 0.5f * (pots - 1)), at_m.y, top_m);
    site.mesh.rod(pot_m, pot_m + vec3(0, 0, random.uniform(0.3f, 0.55f)), 0.1f, site.fine() ? 6 : 3);
  }
  if (site.fine() && random.chance(0.5f))
    add_aerial(site, {at_m.x, at_m.y - std::copysign(half_m.y, at_m.y), top_m - 0.5f});
}

void add_roof(Site& site) {
  const Blueprint& blueprint = site.blueprint;
  Random random = blueprint.random("roof");
  const float slope = blueprint.plan.slope;
  const bool two_stacks = random.chance(0.5f);
  const float beside_m = (0.5f * blueprint.plan.width_m - 0.34f) * (random.chance(0.5f) ? 1.0f : -1.0f);
  vec3 stack_m(0.0f, beside_m, blueprint.eaves_m + 1.2f);
  switch (blueprint.plan.roof) {
    case Roof::flat:
      add_flat_roof(site, random);
      if (!blueprint.period()) return;
      stack_m.x = 2.0f;
      break;
    case Roof::pitched: stack_m.z = add_pitched_roof(site, slope, random) + 0.95f; break;
    case Roof::mansard: stack_m = {2.2f, beside_m, add_pitched_roof(site, slope, random) + 0.6f}; break;
    case Roof::hipped: stack_m = {0.0f, 0.55f * beside_m, add_hipped_roof(site, slope) + 0.4f}; break;
    case Roof::gabled:
    case Roof::bell:
    case Roof::stepped: stack_m = {1.0f, 0.4f * beside_m, add_gabled_roof(site, slope) + 0.3f}; break;
    case Roof::open: return;
  }
  if (site.detail == Detail::distant) return;
  add_chimney(site, vec2(stack_m), stack_m.z, 0);
  if (two_stacks) add_chimney(site, -vec2(stack_m), stack_m.z, 1);
}

}  // namespace everstreet::buildings
