#include "scene/art/catalogue/sampled.hpp"
#include "scene/art/furniture/furniture.hpp"
#include "scene/art/furniture/shrubbery.hpp"

namespace everstreet {
namespace {

constexpr float section_half_m = 1.0f;

/// The y of one of `count` uprights, spaced so that sections tile.
float upright_m(int index, int count) { return section_half_m * ((2.0f * index + 1.0f) / count - 1.0f); }

/// Half a post at each end: neighbouring sections make a whole one.
void add_end_posts(Workbench& bench, float from_x_m, float to_x_m, float height_m) {
  bench.both_sides([&] {
    bench.box({from_x_m, section_half_m - 0.5f * (to_x_m - from_x_m), 0}, {to_x_m, section_half_m, height_m});
  });
}

/// A strip along the whole section: a bar close up, and two faces further away.
void add_rail(Workbench& bench, float half_thickness_m, float low_m, float high_m) {
  constexpr float end_m = section_half_m - 0.004f;
  if (!bench.far()) return bench.box({-half_thickness_m, -end_m, low_m}, {half_thickness_m, end_m, high_m});
  for (const float yaw_deg : {0.0f, 180.0f}) {
    bench.facing(yaw_deg, [&] {
      bench.rectangle(half_thickness_m, {-section_half_m, low_m}, {section_half_m, high_m});
    });
  }
}

Model picket_fence(int variant) {
  const Material wood{.albedo = variant == 0 ? vec3(0.7f, 0.69f, 0.65f) : vec3(0.22f, 0.15f, 0.09f),
                      .surface = Surface::wood};
  return make_furniture([&](Workbench& bench) {
    bench.paint(wood).shade(0.8f);
    if (!bench.far()) add_end_posts(bench, -0.06f, 0.02f, 1.0f);
    for (const float z_m : {0.22f, 0.68f}) add_rail(bench, 0.015f, z_m, z_m + 0.07f);
    const int count = bench.far() ? 5 : 14;
    const float half_m = 0.6f * section_half_m / count;
    for (int picket = 0; picket < count; ++picket) {
      bench.shade(Random(0, "picket", picket).uniform(0.85f, 1.0f));
      const float y_m = upright_m(picket, count);
      if (bench.fine()) {
        const std::array<vec3, 5> board{{{0.021f, y_m - half_m, 0.05f},
                                         {0.021f, y_m + half_m, 0.05f},
                                         {0.021f, y_m + half_m, 0.92f},
                                         {0.021f, y_m, 0.98f},
                                         {0.021f, y_m - half_m, 0.92f}}};
        bench.prism(board, {0.02f, 0, 0});
        continue;
      }
      bench.rectangle(0.04f, {y_m - half_m, 0}, {y_m + half_m, 0.95f});
      bench.facing(180.0f, [&] { bench.rectangle(-0.03f, {-y_m - half_m, 0}, {-y_m + half_m, 0.95f}); });
    }
  });
}

/// Spear-headed iron bars on a stone plinth.
Model iron_railing(int /*variant*/) {
  return make_furniture([](Workbench& bench) {
    constexpr float plinth_m = 0.22f;
    bench.paint(stock::concrete).box({-0.11f, -section_half_m, 0}, {0.11f, section_half_m, plinth_m});
    bench.paint(stock::iron);
    if (!bench.far()) add_end_posts(bench, -0.025f, 0.025f, 1.3f);
    add_rail(bench, 0.018f, 1.08f, 1.11f);
    if (!bench.far()) add_rail(bench, 0.018f, 0.32f, 0.35f);
    const int count = bench.far() ? 4 : 15;
    for (int bar = 0; bar < count; ++bar) {
      bench.within(moved({0, upright_m(bar, count), 0}), [&] {
        if (bench.fine()) return bench.lathe({{0.012f, plinth_m}, {0.012f, 1.17f}, {0.024f, 1.19f}, {0, 1.28f}}, 4);
        bench.lathe({{bench.far() ? 0.06f : 0.022f, plinth_m}, {0, 1.3f}}, 3);
      });
    }
  });
}

Model low_wall(int variant) {
  const Material bricks{.albedo = {0.25f, 0.09f, 0.055f}, .roughness = 0.9f, .surface = Surface::brick};
  const Material stone{.albedo = {0.34f, 0.31f, 0.25f}, .roughness = 0.9f, .surface = Surface::ashlar};
  return make_furniture([&](Workbench& bench) {
    constexpr float height_m = 0.68f;
    bench.paint(variant == 0 ? bricks : stone)
        .box({-0.14f, -section_half_m, 0}, {0.14f, section_half_m, height_m + (bench.far() ? 0.08f : 0.0f)});
    const int stones = bench.fine() ? 3 : (bench.far() ? 0 : 1);
    for (int cope = 0; cope < stones; ++cope) {
      const float half_m = section_half_m / stones - 0.004f;
      bench.paint(stock::concrete).shade(1.0f - 0.07f * cope);
      bench.box({-0.18f, upright_m(cope, stones) - half_m, height_m},
                {0.18f, upright_m(cope, stones) + half_m, height_m + 0.08f});
    }
  });
}

Model clipped_hedge(int variant) {
  const float height_m = variant == 0 ? 1.05f : 1.45f;
  return make_furniture([&](Workbench& bench) {
    const std::vector<vec2> section =
        bench.far() ? std::vector<vec2>{{-0.23f, 0}, {-0.21f, 1}, {0.21f, 1}, {0.23f, 0}}
                    : std::vector<vec2>{{-0.17f, 0}, {-0.24f, 0.3f}, {-0.24f, 0.62f}, {-0.22f, 0.92f}, {-0.12f, 1},
                                        {0.12f, 1},  {0.22f, 0.92f}, {0.24f, 0.62f},  {0.24f, 0.3f},   {0.17f, 0}};
    const int spans = bench.fine() ? 6 : (bench.far() ? 1 : 2);
    LoftRows core;
    for (int span = 0; span <= spans; ++span) {
      std::vector<vec3>& row = core.emplace_back();
      for (const vec2 point : section) {
        // The two ends draw the same numbers, so that sections meet.
        Random random(variant, "hedge", row.size(), span % spans);
        const vec2 bulge{random.uniform(0.85f, 1.1f), random.uniform(0.965f, 1.035f)};
        row.emplace_back(point.x * bulge.x, section_half_m * (2.0f * span / spans - 1.0f),
                         point.y * bulge.y * height_m);
      }
    }
    add_shrubbery(bench, core, {{-0.3f, -section_half_m, 0}, {0.3f, section_half_m, 2}}, 700);
    bench.paint(Material(bench.mesh().materials.front())).face(core.back());
    bench.face(std::vector<vec3>(core.front().rbegin(), core.front().rend()));
  });
}

/// Both faces of a sheet along the whole section. `uv_high` is at its top right.
void add_section_sheet(Workbench& bench, float half_thickness_m, float height_m, vec2 uv_high) {
  for (const float yaw_deg : {0.0f, 180.0f}) {
    bench.facing(yaw_deg, [&] {
      const auto at = [&](float side, float z_m) { return vec3(half_thickness_m, side * section_half_m, z_m); };
      bench.panel({at(-1, 0), at(1, 0), at(1, height_m), at(-1, height_m)}, {0, 0}, uv_high);
    });
  }
}

std::shared_ptr<const Texture> chain_link_picture() {
  constexpr int size = 256;
  constexpr int pitch = 16;
  static const auto picture = [] {
    Texture texture{size, size, std::vector<std::uint8_t>(4 * size * size, 255)};
    for (int texel = 0; texel < size * size; ++texel) {
      const ivec2 at(texel % size, texel / size);
      if ((at.x + at.y) % pitch > 1 && (at.x - at.y + size) % pitch > 1) texture.rgba[4 * texel + 3] = 0;
    }
    return std::make_shared<const Texture>(std::move(texture));
  }();
  return picture;
}

struct PanelFenceDesign {
  float height_m;
  std::uint32_t color;
};

PanelFenceDesign sample_mesh_fence(Random& random) {
  return {random.uniform(1.9f, 2.2f), one_of(random, {0x8c9092U, 0x8c9092U, 0x2c5038U})};
}

/// Chain link between posts, under strands of barbed wire. Far away a few wires stand for the mesh.
Model build_mesh_fence(const PanelFenceDesign& design) {
  const Material wire{.albedo = srgb(design.color), .roughness = 0.5f};
  const float top_m = design.height_m;
  return make_furniture([&](Workbench& bench) {
    add_end_posts(bench.paint(wire), -0.035f, 0.035f, top_m + 0.35f);
    add_rail(bench, 0.018f, top_m - 0.04f, top_m);
    for (int strand = 1; strand <= 3; ++strand) {
      const float z_m = bench.far() ? 0.25f * strand * top_m : top_m + 0.11f * strand;
      add_rail(bench, 0.005f, z_m, z_m + (bench.far() ? 0.05f : 0.01f));
    }
    if (bench.far()) return;
    Material links = wire;
    links.texture = chain_link_picture();
    links.cutout = true;
    bench.paint(links).panel(
        {{{0, -section_half_m, 0}, {0, section_half_m, 0}, {0, section_half_m, top_m}, {0, -section_half_m, top_m}}});
  });
}

PanelFenceDesign sample_board_fence(Random& random) {
  return {random.uniform(1.5f, 1.85f), one_of(random, {0x8a6444U, 0x6a5c4cU, 0x54402eU})};
}

/// Close boards, each weathered in its own way.
Model build_board_fence(const PanelFenceDesign& design) {
  return make_furniture([&](Workbench& bench) {
    bench.paint({.albedo = srgb(design.color), .surface = Surface::wood}).shade(0.75f);
    add_section_sheet(bench, 0.015f, design.height_m - 0.04f, {2.0f, design.height_m});
    add_end_posts(bench, -0.05f, 0.05f, design.height_m + 0.06f);
    constexpr int boards = 13;
    for (int board = 0; board < boards && !bench.far(); ++board) {
      const float half_m = 0.88f * section_half_m / boards;
      const float y_m = upright_m(board, boards);
      bench.shade(Random(design.color, "board", board).uniform(0.7f, 1.0f));
      bench.rectangle(0.03f, {y_m - half_m, 0.05f}, {y_m + half_m, design.height_m});
    }
  });
}

PanelFenceDesign sample_hoarding(Random& random) { return {2.4f, one_of(random, {0x24447cU, 0xd0d0caU, 0x2a5038U})}; }

/// Painted plywood round a building site.
Model build_hoarding(const PanelFenceDesign& design) {
  return make_furniture([&](Workbench& bench) {
    bench.paint({.albedo = srgb(design.color), .roughness = 0.6f, .surface = Surface::plaster});
    add_section_sheet(bench, 0.02f, design.height_m, {2.0f, design.height_m});
    add_end_posts(bench, -0.045f, 0.045f, design.height_m);
    bench.paint(enamel(0x55585c));
    for (const float z_m : {0.0f, design.height_m - 0.14f}) add_rail(bench, 0.05f, z_m, z_m + 0.15f);
  });
}

PanelFenceDesign sample_block_wall(Random& random) {
  return {0.2f * random.integer(6, 8), one_of(random, {0x96948cU, 0xa8a498U})};
}

/// Concrete blocks of 0.4 m by 0.2 m, as round a Japanese house.
Model build_block_wall(const PanelFenceDesign& design) {
  constexpr float half_m = 0.075f;
  constexpr float blocks_per_ashlar = 2.0f;
  return make_furniture([&](Workbench& bench) {
    bench.paint({.albedo = srgb(design.color), .roughness = 0.9f, .surface = Surface::ashlar});
    add_section_sheet(bench, half_m, design.height_m, blocks_per_ashlar * vec2(2.0f, design.height_m));
    add_end_posts(bench, 0.002f - half_m, half_m - 0.002f, design.height_m);
    bench.paint(stock::concrete)
        .shade(0.7f)
        .box({-0.1f, -section_half_m, design.height_m}, {0.1f, section_half_m, design.height_m + 0.06f});
    for (int vent = 0; vent < 2 && !bench.far(); ++vent) {
      const vec2 low_m(0.42f + 0.16f * vent, design.height_m - 0.35f);
      bench.paint(stock::hollow).rectangle(half_m + bench.layer_m(), low_m, low_m + vec2(0.12f, 0.1f));
    }
  });
}

/// It stays a style of fence, but its pixels take the class that Cityscapes gives it.
Style labelled(ClassId label, Style style) {
  style.label = label;
  return style;
}

}  // namespace

std::vector<Style> fence_styles() {
  return {{ClassId::fence, "picket", 2.0f, 2, picket_fence},
          {ClassId::fence, "railing", 3.0f, 1, iron_railing},
          {ClassId::fence, "low_wall", 3.0f, 2, low_wall, 0, ClassId::wall},
          {ClassId::fence, "hedge", 4.0f, 2, clipped_hedge, 0, ClassId::vegetation},
          sampled_style<"mesh", sample_mesh_fence, build_mesh_fence>(ClassId::fence, 3),
          sampled_style<"boards", sample_board_fence, build_board_fence>(ClassId::fence, 3),
          sampled_style<"hoarding", sample_hoarding, build_hoarding>(ClassId::fence, 3),
          labelled(ClassId::wall, sampled_style<"block_wall", sample_block_wall, build_block_wall>(ClassId::fence, 2))};
}

}  // namespace everstreet
