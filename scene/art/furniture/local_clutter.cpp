// The small things along the kerb that belong to one place or region.
#include "scene/art/furniture/furniture.hpp"
#include "scene/art/furniture/piece.hpp"

namespace everstreet {
namespace {

Model pallets(const PieceDesign& design) {
  constexpr vec3 half_m(0.4f, 0.6f, 0.144f);
  const std::array stacks{design.count, design.random("lower stack").integer(2, design.count - 2)};
  const Material deal = painted(design.color, Surface::wood);
  return make_furniture([&](Workbench& bench) {
    bench.place(design.from_drawing(half_m * vec3(2, 2, 1)));
    for (int stack = 0; stack < 2; ++stack) {
      const vec3 top_m(half_m.x, half_m.y, stacks.at(stack) * half_m.z);
      bench.within(moved({0, 1.4f * stack - 0.7f, 0}), [&] {
        if (bench.far()) return bench.paint(deal).shade(0.6f).box(top_m * vec3(-1, -1, 0), top_m);
        bench.paint(stock::hollow).box({-0.34f, -0.54f, 0}, top_m - vec3(0.06f, 0.06f, 0.02f));
        bench.paint(deal);
        for (int pallet = 1; pallet <= stacks.at(stack); ++pallet) {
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

/// Two rows of up to three, which lean on each other.
Model bicycle_heap(const PieceDesign& design) {
  constexpr std::array frames{0x1c1c1cU, 0x1c1c1cU, 0x8c2020U, 0x28487cU, 0xa8a8a4U, 0x487c6cU};
  const vec3 scale(1.0f, design.size_m.y / 1.78f, design.size_m.z / 1.02f);
  return make_furniture([&](Workbench& bench) {
    for (int index = 0; index < design.count; ++index) {
      Random random = design.random("bicycle", index);
      const vec2 place_m(0.2f * (index % 3) - 0.14f, (index < 3 ? -0.9f : 0.9f) + random.uniform(-0.18f, 0.18f));
      const float askew_deg = random.uniform(-4.0f, 4.0f);
      const float yaw_deg = askew_deg + (random.chance(0.5f) ? 180.0f : 0.0f);
      const float lean_deg = random.uniform(-6.0f, -2.0f);
      bench.within(moved({place_m, 0}) * turned({0, 1, 0}, lean_deg) * turned({0, 0, 1}, yaw_deg) * scaled(scale),
                   [&] { add_parked_bicycle(bench, random.pick(frames)); });
    }
  });
}

/// Rows of cans behind a lit window, over the coin panel and the hatch.
void add_vending_front(Workbench& bench, float x_m, Random random) {
  constexpr int shelves = 3;
  constexpr std::array drinks{0xb82020U, 0x2c7838U, 0x2450a0U, 0xd89820U, 0x3c2820U};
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
      bench.paint(enamel(random.pick(drinks)));
      bench.rectangle(x_m + 2 * layer_m, {y_m, z_m}, {y_m + 0.6f / cans, z_m + 0.15f});
    }
  }
}

Model vending_machines(const PieceDesign& design) {
  constexpr vec3 half_m(0.36f, 0.5f, 1.83f);
  constexpr std::array cabinets{0xc01c1cU, 0x1c48a0U, 0xdcdcd8U, 0xdcdcd8U, 0x2c7848U};
  return make_furniture([&](Workbench& bench) {
    bench.place(design.from_drawing(half_m * vec3(2, 2, 1)));
    side_by_side(bench, design.count, 1.06f, [&](int machine) {
      Random random = design.random("machine", machine);
      bench.paint(enamel(random.pick(cabinets))).box(half_m * vec3(-1, -1, 0), half_m);
      add_vending_front(bench, half_m.x, random);
    });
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

/// A household's, on a post at the kerb, with its flag up.
Model mailbox(const PieceDesign& design) {
  const vec3 corner_m = design.corner_m();
  const float shelf_m = corner_m.z - 2.5f * corner_m.y;
  return make_furniture([&](Workbench& bench) {
    bench.paint(painted(design.trim, Surface::wood)).box({-0.17f, -0.05f, 0}, {-0.07f, 0.05f, shelf_m});
    if (!bench.far()) bench.rod({-0.1f, 0, shelf_m - 0.35f}, {0.18f, 0, shelf_m}, 0.035f, 4);
    add_arched_box(bench.paint(painted(design.color)), corner_m, shelf_m);
    if (!bench.far())
      bench.paint(enamel(0xb82020))
          .box({0.1f, corner_m.y, shelf_m + 0.1f}, {0.16f, corner_m.y + 0.008f, corner_m.z + 0.06f});
  });
}

/// Those of an American street corner.
Model collection_boxes(const PieceDesign& design) {
  constexpr float leg_m = 0.25f;
  const vec3 corner_m = design.corner_m();
  return make_furniture([&](Workbench& bench) {
    side_by_side(bench, design.count, design.size_m.y + 0.12f, [&](int) {
      bench.paint(painted(design.color)).facing(90.0f, [&] {
        add_arched_box(bench, {corner_m.y, corner_m.x, corner_m.z}, leg_m);
      });
      bench.both_sides([&] { bench.box({-corner_m.x, corner_m.y - 0.03f, 0}, {corner_m.x, corner_m.y, leg_m}); });
      bench.paint(enamel(0xd0d0cc)).label("MAIL", {corner_m.x + bench.layer_m(), 0, 0.75f}, {0.4f, 0.12f});
    });
  });
}

/// A row of them, each in its paper's colour.
Model news_boxes(const PieceDesign& design) {
  constexpr std::array cabinets{0xb82420U, 0x24489cU, 0xd8d8d4U, 0xd8b020U, 0x2c6c40U};
  const vec3 corner_m = design.corner_m();
  return make_furniture([&](Workbench& bench) {
    side_by_side(bench, design.count, design.size_m.y + 0.06f, [&](int box) {
      Random random = design.random("paper", box);
      const vec3 top_m = corner_m * vec3(1, 1, random.uniform(0.85f, 1.0f));
      bench.paint(enamel(random.pick(cabinets))).box(top_m * vec3(-1, -1, 0), top_m);
      for (int side = 0; side < 2 && !bench.far(); ++side) {
        bench.facing(180.0f * side, [&] {
          const float x_m = top_m.x + bench.layer_m();
          bench.paint(enamel(0xb0b0a8))
              .rectangle(x_m, {0.05f - top_m.y, 0.55f * top_m.z}, {top_m.y - 0.05f, 0.9f * top_m.z});
          bench.paint(stock::iron).label("NEWS", {x_m + bench.layer_m(), 0, 0.82f * top_m.z}, {0.28f, 0.07f});
        });
      }
    });
  });
}

/// Two boards that lean together, to be read by those who walk by.
Model sandwich_board(const PieceDesign& design) {
  constexpr std::array words{"OPEN", "SALE", "CAFE", "MENU", "LUNCH"};
  constexpr float lean_deg = 14.0f;
  const vec3 corner_m = design.corner_m();
  const float foot_m = corner_m.z * math::sin(math::radians(lean_deg));
  return make_furniture([&](Workbench& bench) {
    for (const float yaw_deg : {-90.0f, 90.0f}) {
      bench.within(turned({0, 0, 1}, yaw_deg) * moved({foot_m, 0, 0}) * turned({0, 1, 0}, -lean_deg), [&] {
        bench.paint(painted(design.color, Surface::wood)).box({0, -corner_m.y, 0}, {0.025f, corner_m.y, corner_m.z});
        const float x_m = 0.025f + bench.layer_m();
        bench.paint(painted(design.trim))
            .rectangle(x_m, {0.04f - corner_m.y, 0.2f}, {corner_m.y - 0.04f, corner_m.z - 0.05f});
        bench.paint(enamel(0xdcdcd4))
            .label(design.random("word").pick(words), {x_m + bench.layer_m(), 0, 0.75f * corner_m.z},
                   {1.5f * corner_m.y, 0.13f});
      });
    }
  });
}

Model rubbish_bags(const PieceDesign& design) {
  return make_furniture([&](Workbench& bench) {
    bench.paint({.albedo = design.color, .roughness = 0.35f, .surface = Surface::fabric});
    side_by_side(bench, design.count, 0.7f * design.size_m.y, [&](int bag) {
      Random random = design.random("bag", bag);
      const vec3 size_m =
          design.size_m * vec3{random.uniform(0.75f, 1.0f), random.uniform(0.8f, 1.1f), random.uniform(0.7f, 1.0f)};
      bench.within(moved({random.uniform(-0.14f, 0.14f), 0, 0}) * scaled(size_m), [&] {
        if (bench.far()) return bench.lathe({{0.45f, 0}, {0.45f, 0.55f}, {0, 0.95f}}, 4);
        bench.lathe(
            {{0.36f, 0}, {0.5f, 0.25f}, {0.44f, 0.58f}, {0.2f, 0.8f}, {0.05f, 0.88f}, {0.14f, 1.0f}, {0, 0.96f}}, 8);
      });
    });
  });
}

/// Britain's red kiosk, under a shallow dome.
Model phone_box(const PieceDesign& design) {
  constexpr float half_m = 0.45f;
  constexpr float eaves_m = 2.3f;
  constexpr vec2 glass_m(0.5f, 1.98f);
  const Material red = painted(design.color);
  return make_furniture([&](Workbench& bench) {
    const float layer_m = bench.layer_m();
    bench.place(design.from_drawing({2 * half_m, 2 * half_m, eaves_m + 0.24f}));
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
        for (int bar = 1; bar < design.count; ++bar) {
          const float z_m = glm::mix(glass_m.x, glass_m.y, static_cast<float>(bar) / design.count);
          bench.line(half_m + 2 * layer_m, {{-0.31f, z_m}, {0.31f, z_m}}, 0.035f);
        }
      });
    }
  });
}

}  // namespace

std::vector<Style> local_clutter_styles() {
  return piece_styles(ClassId::clutter, "clutter",
                      {{"pallets", pallets},
                       {"bicycle_heap", bicycle_heap},
                       {"vending_machine", vending_machines},
                       {"mailbox", mailbox},
                       {"collection_box", collection_boxes},
                       {"phone_box", phone_box},
                       {"news_box", news_boxes},
                       {"sandwich_board", sandwich_board},
                       {"rubbish_bags", rubbish_bags}});
}

}  // namespace everstreet
