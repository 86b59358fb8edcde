#include "scene/art/buildings/blueprint.hpp"

namespace everstreet::buildings {
namespace {

constexpr float shop_storey_m = 4.25f;
constexpr float shop_head_m = 3.15f;
constexpr float door_head_m = 2.58f;
constexpr float doorstep_m = 0.15f;

Material cladding_material(Cladding cladding, Random& random) {
  switch (cladding) {
    case Cladding::brick: return {.roughness = 0.9f, .surface = Surface::brick, .palette = Palette::brick};
    case Cladding::plaster: return {.roughness = 0.9f, .surface = Surface::plaster, .palette = Palette::plaster};
    case Cladding::siding:
      return {.albedo = vec3(0.85f), .roughness = 0.6f, .surface = Surface::siding, .palette = Palette::plaster};
    case Cladding::stone:
      return {.albedo = srgb(random.pick(std::array{0xa89b84U, 0x968f82U, 0xb0a896U, 0x8c7a68U})),
              .surface = Surface::ashlar};
    case Cladding::concrete:
      return {.albedo = srgb(random.pick(std::array{0x96938bU, 0xa6a39bU, 0x807f7bU})), .surface = Surface::concrete};
    case Cladding::glass: break;
  }
  return {.albedo = srgb(random.pick(std::array{0x566872U, 0x5c666cU, 0x546866U})),
          .roughness = 0.08f,
          .metallic = 0.7f,
          .finish = Finish::glass};
}

Materials choose_materials(const Blueprint& blueprint) {
  Random random = blueprint.random("building materials");
  const Plan& plan = blueprint.plan;
  const bool sandstone = plan.cladding != Cladding::plaster && plan.cladding != Cladding::siding;
  const std::uint32_t stone = sandstone ? random.pick(std::array{0xa39a88U, 0xb8b3a6U, 0x8e8678U}) : 0xc8c5baU;
  Materials materials{
      .wall = cladding_material(plan.cladding, random),
      .stone = {.albedo = srgb(stone), .surface = Surface::concrete},
      .rubbed_brick = {.albedo = {0.78f, 0.62f, 0.58f}, .surface = Surface::brick, .palette = Palette::brick},
      .plinth = {.albedo = srgb(random.pick(std::array{0x77736cU, 0x5a5854U, 0x8c8578U})), .surface = Surface::ashlar},
      .frame = {.roughness = 0.45f, .palette = Palette::trim},
      .pane = {.albedo = vec3(0.03f), .roughness = 0.05f, .finish = Finish::window},
      .dark_glass = {.albedo = vec3(0.025f), .roughness = 0.05f, .finish = Finish::glass},
      .joinery = {.roughness = 0.4f, .palette = Palette::shop_front},
      .iron = {.albedo = vec3(0.028f), .roughness = 0.5f},
      .zinc = {.albedo = srgb(0x70757a), .roughness = 0.55f, .metallic = 0.3f, .surface = Surface::concrete},
      .tiles = {.albedo = vec3(0.85f), .roughness = 0.85f, .surface = Surface::roof_tiles, .palette = Palette::roof},
      .chimney = {.albedo = vec3(0.85f), .roughness = 0.9f, .surface = Surface::brick, .palette = Palette::brick}};
  if (plan.roof == Roof::mansard) {
    materials.tiles = {.albedo = srgb(0x404349), .roughness = 0.55f, .surface = Surface::roof_tiles};
  }
  if (plan.entrance == Entrance::lobby || plan.glazing == Glazing::industrial) {
    materials.frame = {.albedo = srgb(random.pick(std::array{0x4c5054U, 0x94989bU, 0xb4b4b0U})), .roughness = 0.4f};
  }
  materials.spandrel =
      random.chance(0.5f)
          ? Material{.albedo = vec3(0.4f), .roughness = 0.6f, .surface = Surface::siding, .palette = Palette::plaster}
          : Material{.albedo = vec3(1.6f), .roughness = 0.5f, .surface = Surface::concrete, .palette = Palette::roof};
  if (plan.cladding == Cladding::glass) materials.stone = {.albedo = srgb(0x9a9ea2), .roughness = 0.4f};
  return materials;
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
  const int shops = plan.signs[1].empty() ? 1 : 2;
  const bool flat_door = plan.storeys > 1 && plan.width_m / shops > 6.0f;
  const bool door_first = blueprint.random("flat door").chance(0.5f);
  const float shop_m = (plan.width_m - (flat_door ? flat_door_m : 0.0f)) / shops;
  const float start_m = ground.rect.left + (flat_door && door_first ? flat_door_m : 0.0f);
  ground.openings.clear();
  for (int shop = 0; shop < shops; ++shop) {
    const Rect rect = Rect::around(start_m + (shop + 0.5f) * shop_m, shop_m - 2.0f * pier_m, 0.04f, shop_head_m);
    ground.openings.push_back({OpeningKind::shop, rect, {shop, 0}, plan.signs[shop]});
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
  Opening& way_in = ground.openings[central ? plan.bays / 2 : 0];
  const float pitch_m = ground.openings[1].rect.middle() - ground.openings[0].rect.middle();
  if (plan.entrance == Entrance::lobby) {
    for (Opening& window : ground.openings) window.rect = window.rect.rows(0.7f, shop_head_m);
    way_in = {OpeningKind::lobby, way_in.rect.rows(0.04f, shop_head_m), way_in.room, plan.signs[0]};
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
    case Feature::iron_balconies: return from_edge == plan.bays % 2 && level + 1 < math::max(plan.storeys, 3);
    case Feature::panel_balconies: return from_edge == 0;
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

/// The front's ground floor is often rendered or faced with stone.
Material base_material(const Blueprint& blueprint) {
  const Materials& materials = blueprint.materials;
  const Cladding cladding = blueprint.plan.cladding;
  if (cladding == Cladding::glass || cladding == Cladding::concrete) return materials.plinth;
  const bool faced = blueprint.plan.storeys > 2 && blueprint.random("building base").chance(0.6f);
  if (!faced || cladding == Cladding::siding) return materials.wall;
  Material base = cladding == Cladding::brick ? materials.stone : materials.wall;
  base.surface = Surface::ashlar;
  base.albedo *= 0.85f;
  return base;
}

}  // namespace

Blueprint sketch(const Plan& plan, std::uint64_t seed) {
  Blueprint blueprint{.plan = plan, .seed = seed, .reveal_m = 0.14f};
  blueprint.materials = choose_materials(blueprint);
  return blueprint;
}

Blueprint draw_up(const Plan& plan, const Proportions& proportions, std::uint64_t seed) {
  Blueprint blueprint = sketch(plan, seed);
  Random random = blueprint.random("building dimensions");
  blueprint.depth_m = plan.depth_m > 0.0f ? plan.depth_m : random.uniform(8.8f, 10.4f);
  const bool thin_walls = plan.cladding == Cladding::siding || plan.cladding == Cladding::glass;
  blueprint.reveal_m = thin_walls ? 0.05f : random.uniform(0.11f, 0.17f);

  const bool tall_ground = plan.entrance == Entrance::shops || plan.entrance == Entrance::lobby;
  const float storey_m = proportions.storey_m * random.uniform(0.96f, 1.06f);
  std::vector<float> floors_m{0.0f, tall_ground ? shop_storey_m : proportions.ground_storey_m};
  for (int level = 1; level < plan.storeys; ++level) floors_m.push_back(floors_m.back() + storey_m);
  const float parapet_m = plan.storeys == 1 ? 1.8f : random.uniform(0.8f, 1.2f);
  blueprint.eaves_m = floors_m.back() + (plan.roof == Roof::flat ? parapet_m : 0.4f);

  const Rect face = Rect::around(0.0f, plan.width_m, -foundation_m, blueprint.eaves_m);
  const Rect flank = Rect::around(0.0f, blueprint.depth_m, -foundation_m, blueprint.eaves_m);
  const Material& wall = blueprint.materials.wall;
  const float span_m = plan.width_m - (plan.feature == Feature::quoins ? 1.0f : 0.6f);
  blueprint.front = {Side::front, face, wall, base_material(blueprint),
                     window_grid(floors_m, face, proportions, plan.bays, span_m, plan.window_m, 0)};
  open_ground_floor(blueprint, blueprint.front.storeys[0]);
  place_features(plan, blueprint.front.storeys);

  const bool terraced = plan.roof == Roof::flat || plan.roof == Roof::pitched || plan.roof == Roof::mansard;
  blueprint.party_walls = terraced && !thin_walls && plan.entrance != Entrance::lobby && random.chance(0.35f);
  const Material& plain = blueprint.party_walls ? blueprint.materials.chimney : wall;
  const int flank_bays = blueprint.party_walls ? 1 : plan.storeys > 3 ? 3 : 2;
  const float flank_window_m = blueprint.party_walls ? 0.8f : math::min(plan.window_m * 1.05f, 3.0f);
  blueprint.flank = {
      Side::flank, flank, plain, plain,
      window_grid(floors_m, flank, proportions, flank_bays, blueprint.depth_m - 1.4f, flank_window_m, 10)};
  blueprint.back = {Side::back, face, plain, plain,
                    window_grid(floors_m, face, proportions, math::min(plan.bays, 4), span_m, plan.window_m, 20)};
  return blueprint;
}

}  // namespace everstreet::buildings
