// Europe's detached houses, and the farmhouses and barns of the countryside.
#include "scene/art/buildings/families/families.hpp"
#include "scene/art/buildings/families/shell.hpp"
#include "scene/art/buildings/families/silo.hpp"
#include "scene/art/buildings/families/sloped_roof.hpp"
#include "scene/art/catalogue/sampled.hpp"

namespace everstreet::buildings {
namespace {

struct DetachedDesign {
  Shell shell;
  SlopedRoof roof;
};

DetachedDesign sample_villa(Random& random) {
  const int storeys = random.integer(1, 2);
  const Plan plan{.width_m = random.uniform(8.4f, 10.0f),
                  .storeys = storeys,
                  .bays = 3,
                  .window_m = 1.15f,
                  .cladding = Cladding::siding,
                  .roof = Roof::gabled,
                  .glazing = Glazing::casement,
                  .dressing = Dressing::surround,
                  .feature = random.chance(0.6f) ? Feature::shutters : Feature::none,
                  .depth_m = random.uniform(8.2f, 9.6f)};
  const vec3 tint = one_of(random, {whitewash, whitewash, vec3(1.45f, 1.3f, 0.8f)});
  const RoofForm form =
      storeys == 1 ? RoofForm::gable_to_street : one_of(random, {RoofForm::hipped, RoofForm::gable_to_street});
  return {{plan,
           {3.1f, 2.6f, 0.85f, 0.5f},
           render(tint),
           pantiles(one_of(random, {0x80503eU, 0x6e4436U, 0x46464aU})),
           random.key()},
          {form, storeys == 1 ? 1.05f : 0.65f, 0.6f, 0.5f}};
}

DetachedDesign sample_farmhouse(Random& random) {
  const int bays = random.integer(4, 5);
  const Plan plan{.width_m = bays * random.uniform(2.7f, 3.0f),
                  .storeys = 2,
                  .bays = bays,
                  .window_m = 0.95f,
                  .cladding = Cladding::siding,
                  .roof = Roof::gabled,
                  .glazing = Glazing::casement,
                  .dressing = Dressing::lintel,
                  .depth_m = random.uniform(7.4f, 8.6f)};
  const Facing wall = one_of(random, {render(whitewash), rubble(0x9c907a)});
  const Facing roof = one_of(random, {pantiles(0x684436), slates(0x505258)});
  return {{plan, {3.0f, 2.3f, 0.8f, 0.45f}, wall, roof, random.key()},
          {RoofForm::eaves_to_street, random.uniform(0.8f, 1.0f)}};
}

Model build_detached(const DetachedDesign& design) {
  const Blueprint blueprint = draw_up(design.shell);
  const auto roof = [&](Site& site) {
    const float ridge_m = add_sloped_roof(site, design.roof);
    const bool is_long = design.roof.form == RoofForm::eaves_to_street;
    add_chimney(site, {0.0f, is_long ? blueprint.front.rect.right - 0.6f : 0.8f}, ridge_m + 0.6f, 0);
  };
  const auto front = [&](Site& site) {
    if (design.roof.form != RoofForm::gable_to_street) return;
    const Rect window =
        Rect::around(0.0f, design.roof.slope > 1.0f ? 2.2f : 1.0f, 0.0f, blueprint.eaves_m + 0.45f).above(1.2f);
    add_glazing(site, window, 0.04f, {0, 9});
  };
  return erect(design.shell, blueprint, {.roof = roof, .front = front});
}

struct BarnDesign {
  vec3 size_m;  ///< Up to the eaves.
  SlopedRoof roof;
  Facing boards;
  Facing footing;
  float footing_m;
  Facing covering;
  Material trim;
  float silo_m;  ///< Its height, or 0 for none.
  std::uint64_t seed;
};

BarnDesign sample_barn(Random& random) {
  return {.size_m = {random.uniform(8.0f, 10.0f), random.uniform(12.0f, 18.0f), random.uniform(4.0f, 5.0f)},
          .roof = {RoofForm::eaves_to_street, random.uniform(0.6f, 0.95f), 0.6f},
          .boards = planks(one_of(random, {0x5c4a3aU, 0x6c6458U, 0x3c342cU})),
          .footing = rubble(0x948a78),
          .footing_m = random.uniform(0.8f, 2.2f),
          .covering = one_of(random, {pantiles(0x684436), ribbed_sheet({0.6f, 0.45f, 0.38f})}),
          .trim = stained_wood(0x463a30),
          .silo_m = 0.0f,
          .seed = random.key()};
}

BarnDesign sample_red_barn(Random& random) {
  return {.size_m = {random.uniform(9.5f, 10.6f), random.uniform(9.0f, 11.0f), random.uniform(4.0f, 4.8f)},
          .roof = {RoofForm::gambrel, 0.95f, 0.25f},
          .boards = planks(one_of(random, {0x842a22U, 0x72302aU})),
          .footing = cast_concrete(0x8e8c84),
          .footing_m = 0.5f,
          .covering = ribbed_sheet({0.7f, 0.78f, 0.92f}),
          .trim = painted(0xd4d2ca),
          .silo_m = random.uniform(10.0f, 14.0f),
          .seed = random.key()};
}

/// Two leaves, each framed and cross-braced.
void add_barn_doors(Site& site, const BarnDesign& design, const Rect& doors) {
  constexpr float batten_m = 0.16f;
  site.paint(design.boards.material, 0.55f).sheet(doors, 2.0f * layer_m);
  if (site.detail == Detail::distant) return;
  site.paint(design.trim);
  for (const Rect& leaf : {doors.columns(doors.left, doors.middle()), doors.columns(doors.middle(), doors.right)}) {
    site.border(leaf, batten_m, 4.0f * layer_m);
    const Rect panel = leaf.grown(-0.5f * batten_m);
    add_strut(site, {panel.left, panel.bottom}, {panel.right, panel.top}, batten_m, 3.0f * layer_m);
    add_strut(site, {panel.right, panel.bottom}, {panel.left, panel.top}, batten_m, 3.0f * layer_m);
  }
}

void add_barn_wall(Site& site, const BarnDesign& design, const Rect& wall, Side side) {
  site.paint(design.footing.material, 0.8f).sheet(wall.rows(wall.bottom, design.footing_m), 0.0f);
  site.paint(design.boards.material).sheet(wall.rows(design.footing_m, wall.top), 0.0f);
  site.shade_corners({0.7f, 0.85f, 1.0f, 0.9f});
  if (side == Side::front) add_barn_doors(site, design, Rect::around(0.0f, 3.8f, 0.0f, wall.top - 0.7f));
  if (side == Side::front && design.roof.form == RoofForm::gambrel) {
    add_barn_doors(site, design, Rect::around(0.0f, 2.0f, wall.top + 0.6f, wall.top + 2.4f));
  }
  if (site.detail == Detail::distant) return;
  site.mesh.both_sides([&] {
    const Rect window = Rect::around(0.68f * wall.right, 0.9f, 2.4f, 3.2f);
    site.paint(design.trim).sheet(window, layer_m);
    site.sheet(wall.columns(wall.right - 0.2f, wall.right).rows(design.footing_m, wall.top), layer_m);
    site.paint(site.materials.dark_glass).sheet(window.grown(-0.1f), 2.0f * layer_m);
  });
}

Model build_barn(const BarnDesign& design) {
  constexpr float silo_radius_m = 2.1f;
  Blueprint blueprint = sketch({}, design.seed);
  blueprint.materials.tiles = design.covering.material;
  blueprint.materials.frame = design.trim;
  const auto recipe = [&](Site& site) {
    add_sloped_roof(site, design.roof, design.size_m, design.boards.material);
    for_each_wall(site, design.size_m, -foundation_m, design.size_m.z,
                  [&](const Rect& wall, Side side) { add_barn_wall(site, design, wall, side); });
    if (design.silo_m == 0.0f) return;
    site.paint(cast_concrete(0xb0aea6).material);
    add_silo(site, {-1.0f, 0.5f * design.size_m.y + silo_radius_m + 0.3f}, silo_radius_m, design.silo_m);
  };
  return erect_freely(blueprint, design.size_m, recipe, {design.boards, design.footing, design.covering});
}

}  // namespace

std::vector<Style> rural_styles() {
  return {sampled_style<"villa", sample_villa, build_detached>(ClassId::building, 4),
          sampled_style<"farmhouse", sample_farmhouse, build_detached>(ClassId::building, 3),
          sampled_style<"barn", sample_barn, build_barn>(ClassId::building, 3),
          sampled_style<"red_barn", sample_red_barn, build_barn>(ClassId::building, 2)};
}

}  // namespace everstreet::buildings
