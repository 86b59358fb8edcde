#include "scene/art/buildings/blueprint.hpp"

namespace everstreet::buildings {
namespace {

constexpr float door_head_m = 2.58f;
constexpr float doorstep_m = 0.15f;

Materials materials_of(const Plan& plan) {
  const Fabric& fabric = plan.fabric;
  Material rubbed_brick = fabric.party.material;
  rubbed_brick.albedo *= vec3(0.85f, 0.68f, 0.62f);
  const Material slate{.albedo = srgb(0x404349), .roughness = 0.55f, .surface = Surface::roof_tiles};
  return {.wall = fabric.wall.material,
          .stone = fabric.trim.material,
          .rubbed_brick = rubbed_brick,
          .plinth = fabric.plinth.material,
          .spandrel = fabric.panel.material,
          .frame = fabric.frame,
          .pane = {.albedo = vec3(0.03f), .roughness = 0.05f, .finish = Finish::window},
          .dark_glass = {.albedo = vec3(0.025f), .roughness = 0.05f, .finish = Finish::glass},
          .joinery = fabric.joinery,
          .iron = {.albedo = vec3(0.028f), .roughness = 0.5f},
          .zinc = {.albedo = srgb(0x70757a), .roughness = 0.55f, .metallic = 0.3f, .surface = Surface::concrete},
          .tiles = plan.roof == Roof::mansard ? slate : fabric.roofing.material,
          .chimney = fabric.party.material};
}

/// Storeys with a window in each of `bays`, which share `span_m` about the middle of the wall.
std::vector<Storey> window_grid(const std::vector<float>& floors_m, const Rect& wall, const Proportions& proportions,
                                int bays, float span_m, float window_m, int first_room) {
  constexpr float narrowest_pier_m = 0.07f;
  constexpr float tallest_window_m = 2.3f;
  std::vector<Storey> storeys;
  const float pitch_m = span_m / bays;
  for (int level = 0; level + 1 < static_cast<int>(floors_m.size()); ++level) {
    Storey& storey = storeys.emplace_back(Storey{wall.rows(floors_m[level], floors_m[level + 1])});
    const float top_m = storey.rect.top - proportions.head_m;
    const float sill_m = storey.rect.bottom + proportions.sill_m + (level == 0 ? 0.25f : 0.0f);
    for (int bay = 0; bay < bays; ++bay) {
      const Rect rect =
          Rect::around((bay + 0.5f) * pitch_m - 0.5f * span_m, math::min(window_m, pitch_m - narrowest_pier_m),
                       math::max(sill_m, top_m - tallest_window_m), top_m);
      storey.openings.push_back({OpeningKind::window, rect, {first_room + bay, level}});
    }
  }
  storeys.front().rect.bottom = wall.bottom;
  storeys.back().rect.top = wall.top;
  return storeys;
}

void open_shops(const Blueprint& blueprint, Storey& ground) {
  constexpr float pier_m = 0.45f;
  constexpr float flat_door_m = 1.5f;
  const Plan& plan = blueprint.plan;
  const int shops = plan.shops;
  const bool flat_door = plan.storeys > 1 && plan.width_m / shops > 6.0f;
  const bool door_first = blueprint.random("flat door").chance(0.5f);
  const float shop_m = (plan.width_m - (flat_door ? flat_door_m : 0.0f)) / shops;
  const float start_m = ground.rect.left + (flat_door && door_first ? flat_door_m : 0.0f);
  ground.openings.clear();
  for (int shop = 0; shop < shops; ++shop) {
    const Rect rect = Rect::around(start_m + (shop + 0.5f) * shop_m, shop_m - 2.0f * pier_m, 0.04f, shop_head_m);
    ground.openings.push_back({OpeningKind::shop, rect, {shop, 0}});
  }
  if (!flat_door) return;
  const float middle_m = (0.5f * plan.width_m - 0.9f) * (door_first ? -1.0f : 1.0f);
  ground.openings.insert(door_first ? ground.openings.begin() : ground.openings.end(),
                         {OpeningKind::door, Rect::around(middle_m, 0.95f, doorstep_m, door_head_m)});
}

void open_ground_floor(const Blueprint& blueprint, Storey& ground) {
  const Plan& plan = blueprint.plan;
  if (plan.entrance == Entrance::shops) return open_shops(blueprint, ground);
  const bool central = plan.bays >= 5 || (plan.bays == 3 && plan.width_m > 8.5f && plan.entrance == Entrance::door);
  const bool on_the_right = plan.entrance != Entrance::garage && blueprint.random("door side").chance(0.5f);
  Opening& way_in = ground.openings[central ? plan.bays / 2 : on_the_right ? plan.bays - 1 : 0];
  const float pitch_m = ground.openings[1].rect.middle() - ground.openings[0].rect.middle();
  if (plan.entrance == Entrance::lobby) {
    for (Opening& window : ground.openings) window.rect = window.rect.rows(0.7f, shop_head_m);
    const float width_m = math::min(pitch_m - 0.1f, math::max(1.8f, plan.window_m));
    way_in = {OpeningKind::lobby, Rect::around(way_in.rect.middle(), width_m, 0.04f, shop_head_m), way_in.room};
    return;
  }
  way_in.kind = OpeningKind::door;
  way_in.rect = Rect::around(way_in.rect.middle(), plan.storeys > 3 ? 1.4f : 1.0f, doorstep_m, door_head_m);
  if (plan.entrance == Entrance::garage) {
    Opening& garage = ground.openings.back();
    garage.kind = OpeningKind::garage;
    garage.rect = Rect::around(garage.rect.middle(), math::min(2.5f, pitch_m - 0.2f), 0.02f, 2.3f);
  }
}

/// Whether the plan's feature takes the place of the window in a bay of an upper storey.
bool has_feature(const Plan& plan, int bay, int level) {
  const int from_edge = math::min(bay, plan.bays - 1 - bay);
  switch (plan.feature) {
    case Feature::oriel: return plan.bays >= 4 ? from_edge == plan.bays % 2 : bay == 1;
    case Feature::juliets: return level <= 2;
    case Feature::iron_balconies: return from_edge % 2 == plan.bays % 2 && level + 1 < math::max(plan.storeys, 3);
    case Feature::panel_balconies: return from_edge % 3 == 0;
    case Feature::long_balconies:
      return level == math::min(2, plan.storeys - 1) || (level > 3 && level + 1 == plan.storeys);
    case Feature::galleries: return true;
    default: return false;
  }
}

void place_features(const Plan& plan, std::vector<Storey>& storeys) {
  for (int level = 1; level < plan.storeys; ++level) {
    for (int bay = 0; bay < plan.bays; ++bay) {
      if (!has_feature(plan, bay, level)) continue;
      Opening& opening = storeys[level].openings[bay];
      opening.kind = plan.feature == Feature::oriel ? OpeningKind::oriel : OpeningKind::french_window;
      if (opening.kind == OpeningKind::french_window) opening.rect.bottom = storeys[level].rect.bottom + 0.18f;
    }
  }
}

}  // namespace

Blueprint sketch(const Plan& plan) { return {.plan = plan, .reveal_m = 0.14f, .materials = materials_of(plan)}; }

Blueprint draw_up(const Plan& plan) {
  const Proportions& proportions = plan.proportions;
  Blueprint blueprint = sketch(plan);
  Random random = blueprint.random("building dimensions");
  const bool thin_walls = plan.cladding() == Cladding::siding || plan.cladding() == Cladding::glass;
  blueprint.reveal_m = thin_walls ? 0.05f : random.uniform(0.1f, 0.19f);

  const bool tall_ground = plan.entrance == Entrance::shops || plan.entrance == Entrance::lobby;
  std::vector<float> floors_m{0.0f, tall_ground ? shop_storey_m : proportions.ground_storey_m};
  for (int level = 1; level < plan.storeys; ++level) floors_m.push_back(floors_m.back() + proportions.storey_m);
  const float parapet_m = random.uniform(0.7f, 1.3f);
  blueprint.eaves_m = floors_m.back() + (plan.roof == Roof::flat ? parapet_m : 0.4f);

  const Rect face = Rect::around(0.0f, plan.width_m, -foundation_m, blueprint.eaves_m);
  const Rect flank = Rect::around(0.0f, blueprint.plan.depth_m, -foundation_m, blueprint.eaves_m);
  const Material& wall = blueprint.materials.wall;
  const float span_m = plan.width_m - (plan.feature == Feature::quoins ? 1.0f : 0.6f);
  blueprint.front = {Side::front, face, wall, plan.fabric.base.material,
                     window_grid(floors_m, face, proportions, plan.bays, span_m, plan.window_m, 0)};
  open_ground_floor(blueprint, blueprint.front.storeys[0]);
  place_features(plan, blueprint.front.storeys);

  const Material& plain = blueprint.plan.has_party_walls ? blueprint.materials.chimney : wall;
  const Material& footing = plan.roof == Roof::open ? blueprint.front.base : plain;
  const int flank_bays = blueprint.plan.has_party_walls ? 1 : plan.storeys > 3 ? 3 : 2;
  const float flank_window_m = blueprint.plan.has_party_walls ? 0.8f : math::min(plan.window_m, 2.2f);
  blueprint.flank = {
      Side::flank, flank, plain, footing,
      window_grid(floors_m, flank, proportions, flank_bays, blueprint.plan.depth_m - 1.4f, flank_window_m, 10)};
  blueprint.back = {Side::back, face, plain, footing,
                    window_grid(floors_m, face, proportions, math::min(plan.bays, 4), span_m, plan.window_m, 20)};
  return blueprint;
}

}  // namespace everstreet::buildings
