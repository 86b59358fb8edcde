#include "scene/art/furniture/furniture.hpp"
#include "scene/art/furniture/piece.hpp"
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

Model picket_fence(const PieceDesign& design) {
  const float height_m = design.size_m.z;
  const float fill = design.random("gaps").uniform(0.5f, 0.75f);
  const float point_m = design.form == "flat" ? 0.005f : 0.06f;
  const float dip_m = design.form == "scalloped" ? 0.16f : 0.0f;
  return make_furniture([&](Workbench& bench) {
    bench.paint(painted(design.color, Surface::wood)).shade(0.8f);
    if (!bench.far()) add_end_posts(bench, 0.02f - design.size_m.x, 0.02f, height_m);
    for (const float share : {0.22f, 0.66f}) add_rail(bench, 0.015f, share * height_m, share * height_m + 0.07f);
    const int count = bench.far() ? 5 : design.count;
    const float half_m = fill * section_half_m / count;
    for (int picket = 0; picket < count; ++picket) {
      bench.shade(design.random("picket", picket).uniform(0.85f, 1.0f));
      const float y_m = upright_m(picket, count);
      const float top_m = height_m - 0.02f - dip_m * (1.0f - y_m * y_m);
      if (bench.fine()) {
        const std::array<vec3, 5> board{{{0.021f, y_m - half_m, 0.05f},
                                         {0.021f, y_m + half_m, 0.05f},
                                         {0.021f, y_m + half_m, top_m - point_m},
                                         {0.021f, y_m, top_m},
                                         {0.021f, y_m - half_m, top_m - point_m}}};
        bench.prism(board, {0.02f, 0, 0});
        continue;
      }
      bench.rectangle(0.04f, {y_m - half_m, 0}, {y_m + half_m, top_m});
      bench.facing(180.0f, [&] { bench.rectangle(-0.03f, {-y_m - half_m, 0}, {-y_m + half_m, top_m}); });
    }
  });
}

/// Iron bars on a stone plinth.
Model iron_railing(const PieceDesign& design) {
  const vec3 corner_m = design.corner_m();
  const float plinth_m = design.random("plinth").uniform(0.06f, 0.35f) * corner_m.z;
  const bool has_spears = design.form == "spears";
  const float rail_m = corner_m.z - (has_spears ? 0.22f : 0.03f);
  return make_furniture([&](Workbench& bench) {
    bench.paint(painted(design.trim, Surface::concrete))
        .box({-corner_m.x, -section_half_m, 0}, {corner_m.x, section_half_m, plinth_m});
    bench.paint(painted(design.color));
    if (!bench.far()) add_end_posts(bench, -0.025f, 0.025f, corner_m.z);
    add_rail(bench, 0.018f, rail_m, rail_m + 0.03f);
    if (!bench.far()) add_rail(bench, 0.018f, plinth_m + 0.1f, plinth_m + 0.13f);
    if (!bench.far() && design.form == "ringed") add_rail(bench, 0.018f, rail_m - 0.17f, rail_m - 0.14f);
    const int count = bench.far() ? 4 : design.count;
    for (int bar = 0; bar < count; ++bar) {
      bench.within(moved({0, upright_m(bar, count), 0}), [&] {
        if (!bench.fine()) return bench.lathe({{bench.far() ? 0.06f : 0.022f, plinth_m}, {0, corner_m.z}}, 3);
        bench.lathe({{0.012f, plinth_m}, {0.012f, rail_m + (has_spears ? 0.09f : 0.0f)}}, 4);
        if (has_spears) bench.lathe({{0.012f, rail_m + 0.09f}, {0.024f, rail_m + 0.11f}, {0, corner_m.z}}, 4);
        if (design.form == "ringed") bench.ellipsoid({0, 0, rail_m - 0.07f}, {0.015f, 0.045f, 0.06f}, 4);
      });
    }
  });
}

Model low_wall(const PieceDesign& design) {
  constexpr float cope_m = 0.08f;
  const vec3 corner_m = design.corner_m();
  const Material face = design.form == "brick"    ? painted(design.trim, Surface::brick)
                        : design.form == "stone"  ? painted(design.color, Surface::ashlar)
                        : design.form == "rubble" ? painted(0.7f * design.color, Surface::cobbles)
                                                  : painted(1.3f * design.color, Surface::plaster);
  return make_furniture([&](Workbench& bench) {
    bench.paint(face).box({-corner_m.x, -section_half_m, 0},
                          {corner_m.x, section_half_m, corner_m.z - (bench.far() ? 0.0f : cope_m)});
    const int stones = bench.fine() ? design.count : (bench.far() ? 0 : 1);
    for (int cope = 0; cope < stones; ++cope) {
      const vec2 half_m(corner_m.x + 0.04f, section_half_m / stones - 0.004f);
      bench.paint(stock::concrete).shade(design.random("cope", cope).uniform(0.7f, 1.0f));
      bench.box({-half_m.x, upright_m(cope, stones) - half_m.y, corner_m.z - cope_m},
                {half_m.x, upright_m(cope, stones) + half_m.y, corner_m.z});
    }
  });
}

Model clipped_hedge(const PieceDesign& design) {
  const vec3 corner_m = design.corner_m();
  const float shoulder = design.form == "square" ? 0.94f : 0.82f;
  const float roughness = design.form == "loose" ? 0.075f : 0.03f;
  return make_furniture([&](Workbench& bench) {
    const std::vector<vec2> section =
        bench.far() ? std::vector<vec2>{{-0.96f, 0}, {-0.88f, 1}, {0.88f, 1}, {0.96f, 0}}
                    : std::vector<vec2>{{-0.7f, 0}, {-1, 0.3f},        {-1, 0.62f}, {-0.92f, shoulder}, {-0.5f, 1},
                                        {0.5f, 1},  {0.92f, shoulder}, {1, 0.62f},  {1, 0.3f},          {0.7f, 0}};
    const int spans = bench.fine() ? 6 : (bench.far() ? 1 : 2);
    LoftRows core;
    for (int span = 0; span <= spans; ++span) {
      std::vector<vec3>& row = core.emplace_back();
      for (const vec2 point : section) {
        // The two ends draw the same numbers, so that sections meet.
        Random random(design.key, "hedge", row.size(), span % spans);
        const vec2 bulge{random.uniform(0.85f, 1.1f), 1.0f - random.uniform(0.0f, 2 * roughness) / corner_m.z};
        row.emplace_back(point.x * bulge.x * corner_m.x, section_half_m * (2.0f * span / spans - 1.0f),
                         point.y * bulge.y * corner_m.z);
      }
    }
    add_shrubbery(bench, core, {{-0.3f, -section_half_m, 0}, {0.3f, section_half_m, corner_m.z + 0.02f}}, 700,
                  design.color);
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

/// Chain link between posts, perhaps under strands of barbed wire. Far away a few wires stand for the mesh.
Model mesh_fence(const PieceDesign& design) {
  const Material wire = painted(design.color);
  const vec3 corner_m = design.corner_m();
  const float top_m = corner_m.z;
  const bool is_barbed = design.form == "barbed";
  return make_furniture([&](Workbench& bench) {
    add_end_posts(bench.paint(wire), -corner_m.x, corner_m.x, top_m + (is_barbed ? 0.35f : 0.04f));
    add_rail(bench, 0.018f, top_m - 0.04f, top_m);
    for (int strand = 1; strand <= 3 && (is_barbed || bench.far()); ++strand) {
      const float z_m = bench.far() ? 0.25f * strand * top_m : top_m + 0.11f * strand;
      add_rail(bench, 0.005f, z_m, z_m + (bench.far() ? 0.05f : 0.01f));
    }
    if (bench.far()) return;
    add_rail(bench, 0.005f, 0.04f, 0.05f);
    Material links = wire;
    links.texture = chain_link_picture();
    links.cutout = true;
    bench.paint(links).panel(
        {{{0, -section_half_m, 0}, {0, section_half_m, 0}, {0, section_half_m, top_m}, {0, -section_half_m, top_m}}},
        {0, 0}, {1.0f, 0.5f * top_m});
  });
}

/// Close boards, each weathered in its own way.
Model board_fence(const PieceDesign& design) {
  const vec3 corner_m = design.corner_m();
  return make_furniture([&](Workbench& bench) {
    bench.paint(painted(design.color, Surface::wood)).shade(0.75f);
    add_section_sheet(bench, 0.015f, corner_m.z - 0.04f, {2.0f, corner_m.z});
    add_end_posts(bench, -corner_m.x, corner_m.x, corner_m.z + 0.06f);
    for (int board = 0; board < design.count && !bench.far(); ++board) {
      const vec2 across = upright_m(board, design.count) + vec2(-0.88f, 0.88f) / static_cast<float>(design.count);
      const vec2 level_m = 0.5f * corner_m.z * (1.0f + across);
      bench.shade(design.random("board", board).uniform(0.7f, 1.0f));
      design.form == "level" ? bench.rectangle(0.03f, {-0.96f, level_m.x}, {0.96f, level_m.y})
                             : bench.rectangle(0.03f, {across.x, 0.05f}, {across.y, corner_m.z});
    }
  });
}

/// Painted plywood round a building site.
Model hoarding(const PieceDesign& design) {
  constexpr std::array papers{0xd8d4c8U, 0xc03828U, 0xe0b838U, 0x303034U, 0x3878a8U};
  const vec3 corner_m = design.corner_m();
  return make_furniture([&](Workbench& bench) {
    add_section_sheet(bench.paint(painted(design.color, Surface::plaster)), 0.02f, corner_m.z, {2.0f, corner_m.z});
    add_end_posts(bench, -corner_m.x, corner_m.x, corner_m.z);
    bench.paint(painted(design.trim));
    for (const float z_m : {0.0f, corner_m.z - 0.14f}) add_rail(bench, 0.052f, z_m, z_m + 0.15f);
    const float x_m = 0.02f + bench.layer_m();
    if (design.form == "banded") bench.rectangle(x_m, {-0.96f, 1.2f}, {0.96f, 1.55f});
    for (int poster = 0; poster < 2 && design.form == "posters" && !bench.far(); ++poster) {
      Random random = design.random("poster", poster);
      const vec2 low_m{poster - random.uniform(0.7f, 0.9f) * (1.0f + 0.05f * poster), random.uniform(0.6f, 0.95f)};
      bench.paint(enamel(random.pick(papers))).rectangle(x_m, low_m, low_m + vec2(0.6f, 0.84f));
      bench.paint(enamel(random.pick(papers))).disc({x_m + bench.layer_m(), low_m + vec2(0.3f, 0.5f)}, 0.2f, 8);
    }
  });
}

/// Concrete blocks of about 0.4 m by 0.2 m, as round a Japanese house.
Model block_wall(const PieceDesign& design) {
  constexpr float blocks_per_ashlar = 2.0f;
  const vec3 corner_m = design.corner_m();
  return make_furniture([&](Workbench& bench) {
    bench.paint(painted(design.color, Surface::ashlar));
    add_section_sheet(bench, corner_m.x, corner_m.z, blocks_per_ashlar * vec2(2.0f, corner_m.z));
    if (!bench.far()) add_end_posts(bench, 0.002f - corner_m.x, corner_m.x - 0.002f, corner_m.z);
    bench.paint(stock::concrete)
        .shade(0.7f)
        .box({-corner_m.x - 0.025f, -section_half_m, corner_m.z},
             {corner_m.x + 0.025f, section_half_m, corner_m.z + 0.06f});
    for (int vent = 0; vent < design.count && !bench.far(); ++vent) {
      const vec2 low_m(0.42f + 0.16f * vent, corner_m.z - 0.35f);
      bench.paint(stock::hollow).rectangle(corner_m.x + bench.layer_m(), low_m, low_m + vec2(0.12f, 0.1f));
    }
  });
}

/// Round a paddock.
Model post_and_rail(const PieceDesign& design) {
  const vec3 corner_m = design.corner_m();
  return make_furniture([&](Workbench& bench) {
    add_end_posts(bench.paint(painted(design.color, Surface::wood)), -corner_m.x, corner_m.x, corner_m.z);
    for (int rail = 1; rail <= design.count; ++rail) {
      const float top_m = (corner_m.z - 0.08f) * rail / design.count;
      bench.shade(design.random("rail", rail).uniform(0.75f, 1.0f));
      add_rail(bench, 0.02f, top_m - 0.1f, top_m);
    }
  });
}

}  // namespace

std::vector<Style> fence_styles() {
  // A hedge or a wall stays a style of fence, but its pixels take the class that Cityscapes gives it.
  return piece_styles(ClassId::fence, "fences",
                      {{"picket", picket_fence},
                       {"railing", iron_railing},
                       {"low_wall", low_wall, ClassId::wall},
                       {"hedge", clipped_hedge, ClassId::vegetation},
                       {"mesh", mesh_fence},
                       {"boards", board_fence},
                       {"hoarding", hoarding},
                       {"block_wall", block_wall, ClassId::wall},
                       {"post_and_rail", post_and_rail}});
}

}  // namespace everstreet
