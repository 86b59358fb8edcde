// The small things along the kerb that belong to one place or region.
#include "scene/art/catalogue/sampled.hpp"
#include "scene/art/furniture/furniture.hpp"
#include "scene/art/furniture/workbench.hpp"

namespace everstreet {
namespace {

struct PalletsDesign {
  std::array<int, 2> stacks;  ///< How many pallets each holds.
  std::uint32_t color;
};

PalletsDesign sample_pallets(Random& random) {
  return {{random.integer(7, 13), random.integer(3, 8)}, one_of(random, {0xa88c60U, 0x8c7c64U, 0x34548cU})};
}

Model build_pallets(const PalletsDesign& design) {
  constexpr vec3 half_m(0.4f, 0.6f, 0.144f);
  const Material deal{.albedo = srgb(design.color), .surface = Surface::wood};
  return make_furniture([&](Workbench& bench) {
    for (int stack = 0; stack < 2; ++stack) {
      const vec3 top_m(half_m.x, half_m.y, design.stacks[stack] * half_m.z);
      bench.within(moved({0, 1.4f * stack - 0.7f, 0}), [&] {
        if (bench.far()) return bench.paint(deal).shade(0.6f).box(top_m * vec3(-1, -1, 0), top_m);
        bench.paint(stock::hollow).box({-0.34f, -0.54f, 0}, top_m - vec3(0.06f, 0.06f, 0.02f));
        bench.paint(deal);
        for (int pallet = 1; pallet <= design.stacks[stack]; ++pallet) {
          const float z_m = pallet * half_m.z;
          bench.shade(pallet % 3 == 0 ? 0.75f : 1.0f)
              .box({-half_m.x, -half_m.y, z_m - 0.05f}, {half_m.x, half_m.y, z_m});
        }
        for (int block = 0; block < 6; ++block) {
          const ivec2 place(block % 2, block / 2);
          const vec2 at_m = vec2(0.66f, 0.53f) * vec2(place) - vec2(0.33f, 0.53f);
          if (bench.fine() || place.y != 1) bench.box({at_m - 0.06f, 0}, {at_m + 0.06f, top_m.z - 0.01f});
        }
      });
    }
  });
}

struct LeaningBicycle {
  vec2 place_m;
  float yaw_deg;
  float lean_deg;
  std::uint32_t color;
};

std::vector<LeaningBicycle> sample_bicycle_heap(Random& random) {
  std::vector<LeaningBicycle> heap(6);
  for (int index = 0; index < std::ssize(heap); ++index) {
    heap[index] = {{0.2f * (index % 3) - 0.14f, (index < 3 ? -0.9f : 0.9f) + random.uniform(-0.2f, 0.2f)},
                   one_of(random, {0.0f, 180.0f}) + random.uniform(-5.0f, 5.0f),
                   random.uniform(-7.0f, -2.0f),
                   one_of(random, {0x1c1c1cU, 0x1c1c1cU, 0x8c2020U, 0x28487cU, 0xa8a8a4U})};
  }
  return heap;
}

/// A roadster that points along y.
void add_parked_bicycle(Workbench& bench, std::uint32_t color) {
  constexpr float wheel_m = 0.34f;
  constexpr vec3 front_m(0, 0.55f, wheel_m);
  constexpr vec3 rear_m(0, -0.55f, wheel_m);
  constexpr vec3 crank_m(0, -0.1f, 0.29f);
  constexpr vec3 saddle_m(0, -0.3f, 0.92f);
  constexpr vec3 stem_m(0, 0.34f, 1.02f);
  bench.paint(stock::iron);
  for (const vec3 hub_m : {front_m, rear_m}) {
    std::vector<TubePoint> tyre;
    const int spans = bench.far() ? 4 : bench.sides(14);
    for (int span = 0; span <= spans; ++span) {
      tyre.push_back(
          {hub_m + vec3(0, (wheel_m - 0.02f) * direction_of(math::tau * span / spans - math::pi / 2)), 0.024f});
    }
    if (!bench.far()) bench.tube(tyre, 3);
    for (int side = 0; side < 2 && bench.far(); ++side) {
      bench.facing(180.0f * side, [&] {
        bench.patch(0.0f, {{hub_m.y, 0}, {hub_m.y + 0.2f, 0.6f}, {hub_m.y - 0.2f, 0.6f}});
      });
    }
  }
  bench.paint(enamel(color));
  constexpr vec3 grip_m(0.17f, 0, 0);
  if (bench.far()) bench.face({stem_m - grip_m, stem_m + grip_m, glm::mix(stem_m, front_m, 0.2f)});
  if (bench.far()) return bench.rod(rear_m, stem_m, 0.04f, 3);
  for (const auto& [from_m, to_m] : {std::pair{front_m, stem_m},
                                     {crank_m, saddle_m},
                                     {crank_m, rear_m},
                                     {rear_m, 0.9f * saddle_m},
                                     {crank_m, glm::mix(front_m, stem_m, 0.7f)},
                                     {0.88f * saddle_m, glm::mix(front_m, stem_m, 0.8f)}}) {
    bench.rod(from_m, to_m, 0.02f, 3);
  }
  bench.paint(stock::stainless).rod(stem_m - grip_m, stem_m + grip_m, 0.015f, 3);
  bench.paint(stock::iron).box(saddle_m - vec3(0.07f, 0.13f, 0), saddle_m + vec3(0.07f, 0.12f, 0.06f));
}

Model build_bicycle_heap(const std::vector<LeaningBicycle>& heap) {
  return make_furniture([&](Workbench& bench) {
    for (const LeaningBicycle& bicycle : heap) {
      bench.within(
          moved({bicycle.place_m, 0}) * turned({0, 1, 0}, bicycle.lean_deg) * turned({0, 0, 1}, bicycle.yaw_deg),
          [&] { add_parked_bicycle(bench, bicycle.color); });
    }
  });
}

struct VendingDesign {
  std::array<std::uint32_t, 2> cabinets;
  std::uint64_t stock;
};

VendingDesign sample_vending_machines(Random& random) {
  return {{one_of(random, {0xc01c1cU, 0x1c48a0U}), one_of(random, {0xdcdcd8U, 0xdcdcd8U, 0xc01c1cU})}, random.key()};
}

/// Rows of cans behind a lit window, over the coin panel and the hatch.
void add_vending_front(Workbench& bench, float x_m, Random random) {
  constexpr int shelves = 3;
  const int cans = bench.fine() ? 9 : 5;
  const float layer_m = bench.layer_m();
  bench.paint({.albedo = vec3(0.75f), .roughness = 0.2f, .lamp = Lamp::shop})
      .rectangle(x_m + layer_m, {-0.44f, 0.95f}, {0.44f, 1.74f});
  bench.paint(stock::iron).rectangle(x_m + layer_m, {-0.36f, 0.22f}, {0.3f, 0.4f});
  if (bench.far()) return;
  bench.paint(stock::stainless).rectangle(x_m + layer_m, {0.16f, 0.6f}, {0.42f, 0.88f});
  for (int shelf = 0; shelf < shelves; ++shelf) {
    const float z_m = 1.03f + 0.25f * shelf;
    bench.paint(stock::iron).rectangle(x_m + 2 * layer_m, {-0.42f, z_m - 0.05f}, {0.42f, z_m - 0.015f});
    for (int can = 0; can < cans; ++can) {
      const float y_m = 0.84f * can / cans - 0.41f;
      bench.paint(enamel(one_of(random, {0xb82020U, 0x2c7838U, 0x2450a0U, 0xd89820U, 0x3c2820U})));
      bench.rectangle(x_m + 2 * layer_m, {y_m, z_m}, {y_m + 0.6f / cans, z_m + 0.15f});
    }
  }
}

Model build_vending_machines(const VendingDesign& design) {
  constexpr vec3 half_m(0.36f, 0.5f, 1.83f);
  return make_furniture([&](Workbench& bench) {
    for (int machine = 0; machine < 2; ++machine) {
      bench.within(moved({0, 1.06f * machine - 0.53f, 0}), [&] {
        bench.paint(enamel(design.cabinets[machine])).box(half_m * vec3(-1, -1, 0), half_m);
        add_vending_front(bench, half_m.x, Random(design.stock, "cans", machine));
      });
    }
  });
}

/// The front of a box with an arched top, swept back along x.
void add_arched_box(Workbench& bench, vec3 half_m, float bottom_m) {
  const int spans = bench.fine() ? 8 : bench.far() ? 2 : 4;
  std::vector<vec3> outline_m{{-half_m.x, -half_m.y, bottom_m}, {-half_m.x, half_m.y, bottom_m}};
  for (int span = 0; span <= spans; ++span) {
    outline_m.emplace_back(-half_m.x, half_m.y * direction_of(math::pi * span / spans) + vec2(0, half_m.z - half_m.y));
  }
  bench.prism(outline_m, {2.0f * half_m.x, 0, 0});
}

std::uint32_t sample_mailbox(Random& random) { return one_of(random, {0x202022U, 0xc8c8c4U, 0x8c9094U}); }

/// A household's, on a post at the kerb, with its flag up.
Model build_mailbox(std::uint32_t color) {
  constexpr float shelf_m = 1.05f;
  return make_furniture([&](Workbench& bench) {
    bench.paint(stock::timber).box({-0.17f, -0.05f, 0}, {-0.07f, 0.05f, shelf_m});
    if (!bench.far()) bench.rod({-0.1f, 0, shelf_m - 0.35f}, {0.18f, 0, shelf_m}, 0.035f, 4);
    add_arched_box(bench.paint(enamel(color)), {0.26f, 0.1f, shelf_m + 0.25f}, shelf_m);
    if (!bench.far()) bench.paint(enamel(0xb82020)).box({0.1f, 0.1f, shelf_m + 0.1f}, {0.16f, 0.108f, shelf_m + 0.31f});
  });
}

/// The blue one of an American street corner.
Model collection_box(int /*variant*/) {
  constexpr float leg_m = 0.25f;
  return make_furniture([](Workbench& bench) {
    bench.paint(enamel(0x1c3468)).facing(90.0f, [&] { add_arched_box(bench, {0.28f, 0.3f, 1.27f}, leg_m); });
    bench.both_sides([&] { bench.box({-0.3f, 0.25f, 0}, {0.3f, 0.28f, leg_m}); });
    bench.paint(enamel(0xd0d0cc)).label("MAIL", {0.3f + bench.layer_m(), 0, 0.75f}, {0.4f, 0.12f});
  });
}

/// Britain's red kiosk, under a shallow dome.
Model phone_box(int /*variant*/) {
  constexpr float half_m = 0.45f;
  constexpr float eaves_m = 2.3f;
  constexpr vec2 glass_m(0.5f, 1.98f);
  const Material red = enamel(0xb01818);
  return make_furniture([&](Workbench& bench) {
    const float layer_m = bench.layer_m();
    bench.paint(red).box({-half_m, -half_m, 0}, {half_m, half_m, eaves_m});
    bench.facing(45.0f, [&] {
      bench.lathe({{1.41f * half_m, eaves_m}, {half_m, eaves_m + 0.17f}, {0, eaves_m + 0.24f}}, 4);
    });
    for (const float yaw_deg : {0.0f, 90.0f, 270.0f}) {
      bench.facing(yaw_deg, [&] {
        bench.paint({.albedo = vec3(0.06f), .roughness = 0.05f, .finish = Finish::glass});
        bench.rectangle(half_m + layer_m, {-0.31f, glass_m.x}, {0.31f, glass_m.y});
        bench.paint({.albedo = vec3(0.75f), .lamp = Lamp::shop})
            .rectangle(half_m + layer_m, {-0.32f, 2.1f}, {0.32f, 2.22f});
        if (bench.far()) return;
        if (bench.fine())
          bench.paint(stock::iron).label("TELEPHONE", {half_m + 2 * layer_m, 0, 2.16f}, {0.58f, 0.075f});
        bench.paint(red);
        for (const float y_m : {-0.19f, 0.19f})
          bench.line(half_m + 2 * layer_m, {{y_m, glass_m.x}, {y_m, glass_m.y}}, 0.035f);
        for (int bar = 1; bar < 8; ++bar) {
          const float z_m = glm::mix(glass_m.x, glass_m.y, bar / 8.0f);
          bench.line(half_m + 2 * layer_m, {{-0.31f, z_m}, {0.31f, z_m}}, 0.035f);
        }
      });
    }
  });
}

}  // namespace

std::vector<Style> local_clutter_styles() {
  return {sampled_style<"pallets", sample_pallets, build_pallets>(ClassId::clutter, 2),
          sampled_style<"bicycle_heap", sample_bicycle_heap, build_bicycle_heap>(ClassId::clutter, 2),
          sampled_style<"vending_machine", sample_vending_machines, build_vending_machines>(ClassId::clutter, 3),
          sampled_style<"mailbox", sample_mailbox, build_mailbox>(ClassId::clutter, 2),
          {ClassId::clutter, "collection_box", 0.0f, 1, collection_box},
          {ClassId::clutter, "phone_box", 0.0f, 1, phone_box}};
}

}  // namespace everstreet
