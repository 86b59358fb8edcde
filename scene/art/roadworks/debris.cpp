// Things that lie on the road.
#include "scene/art/catalogue/family.hpp"
#include "scene/art/furniture/workbench.hpp"
#include "scene/art/roadworks/roadworks.hpp"

namespace everstreet {
namespace debris {
namespace {

struct Piece {
  vec3 size_m;
  int parts;  ///< Slats, rungs or twigs.
  Material material;
  std::uint64_t key;

  [[nodiscard]] vec3 low_m() const { return {-0.5f * vec2(size_m), 0.0f}; }
  [[nodiscard]] vec3 high_m() const { return {0.5f * vec2(size_m), size_m.z}; }
};

Piece sample_piece(const Ranges& ranges) {
  constexpr std::array names{"smooth", "wood", "fabric", "metal", "bark", "stone"};
  constexpr std::array surfaces{Surface::smooth,     Surface::wood, Surface::fabric,
                                Surface::worn_metal, Surface::bark, Surface::concrete};
  return {{ranges.number("length_m"), ranges.number("width_m"), ranges.number("height_m")},
          ranges.integer("parts"),
          {.albedo = ranges.color("color"),
           .roughness = ranges.number("roughness"),
           .surface = surfaces.at(ranges.choice<std::size_t>("surface", names))},
          ranges.brief().key};
}

/// Cuts a box into so many slats along an axis, each filling that share of its pitch.
void add_slats(Workbench& bench, vec3 low_m, vec3 high_m, int axis, int count, float fill) {
  const float pitch_m = (high_m[axis] - low_m[axis]) / (static_cast<float>(count) - 1.0f + fill);
  for (int slat = 0; slat < count; ++slat, low_m[axis] += pitch_m) {
    high_m[axis] = low_m[axis] + fill * pitch_m;
    bench.shade(slat % 2 == 0 ? 1.0f : 0.82f).box(low_m, high_m);
  }
  bench.shade(1.0f);
}

/// A box with soft edges. `sag_m` bends its front end up.
void add_cushion(Workbench& bench, const Piece& piece, float sag_m) {
  const vec3 half_m = 0.5f * piece.size_m;
  const float round_m = math::min(0.06f, 0.6f * half_m.z);
  LoftRows rings;
  for (const float x_m :
       {-half_m.x, -half_m.x, round_m - half_m.x, 0.0f, 0.5f * half_m.x, half_m.x - round_m, half_m.x, half_m.x}) {
    const bool is_cap = rings.empty() || rings.size() == 7;
    const vec2 outer_m = is_cap ? vec2(0.0f) : vec2(half_m.y, half_m.z) - (std::fabs(x_m) == half_m.x ? round_m : 0.0f);
    const vec2 inner_m = glm::max(outer_m - round_m, 0.0f);
    const vec3 middle_m(x_m, 0.0f, half_m.z + sag_m * math::square(math::max(0.0f, x_m / half_m.x)));
    std::vector<vec3>& ring = rings.emplace_back();
    for (const vec2 corner : {vec2(outer_m.x, inner_m.y), vec2(inner_m.x, outer_m.y), vec2(-inner_m.x, outer_m.y),
                              vec2(-outer_m.x, inner_m.y), -vec2(outer_m.x, inner_m.y), -vec2(inner_m.x, outer_m.y),
                              vec2(inner_m.x, -outer_m.y), vec2(outer_m.x, -inner_m.y)}) {
      ring.push_back(middle_m + vec3(0.0f, corner));
    }
  }
  bench.loft(rings, true);
}

void tyre(Workbench& bench, const Piece& piece) {
  const float outer_m = 0.5f * piece.size_m.x;
  const float inner_m = 0.58f * outer_m;
  const float height_m = piece.size_m.z;
  bench.lathe({{inner_m, 0.15f * height_m},
               {0.85f * outer_m, 0.0f},
               {outer_m, 0.14f * height_m},
               {outer_m, 0.86f * height_m},
               {0.85f * outer_m, height_m},
               {inner_m, 0.85f * height_m},
               {1.2f * inner_m, 0.5f * height_m},
               {inner_m, 0.15f * height_m}},
              bench.sides(18));
}

void crate(Workbench& bench, const Piece& piece) {
  constexpr float batten_m = 0.06f;
  const vec3 high_m = piece.high_m();
  add_slats(bench, piece.low_m() + vec3(0.015f, 0.015f, 0.0f), high_m - 0.015f, 2, bench.far() ? 1 : piece.parts, 0.9f);
  bench.both_sides([&] {
    add_slats(bench, {-high_m.x, high_m.y - batten_m, 0.0f}, high_m, 0, 2, batten_m / (piece.size_m.x - batten_m));
  });
}

void carton(Workbench& bench, const Piece& piece) {
  const vec3 high_m = piece.high_m();
  bench.box(piece.low_m(), high_m);
  if (bench.far()) return;
  bench.paint(enamel(0x9a7b4a))
      .box({-high_m.x - 0.002f, -0.03f, 0.7f * high_m.z}, {high_m.x + 0.002f, 0.03f, high_m.z + 0.002f});
  bench.paint(enamel(0xdddad0))
      .rectangle(high_m.x + 0.003f, {0.3f * high_m.y, 0.2f * high_m.z}, {0.8f * high_m.y, 0.45f * high_m.z});
}

void pallet(Workbench& bench, const Piece& piece) {
  constexpr float board_m = 0.022f;
  const vec3 high_m = piece.high_m();
  add_slats(bench, piece.low_m(), high_m - vec3(0.0f, 0.0f, board_m), 1, 3, 0.22f);
  add_slats(bench, {-vec2(high_m), high_m.z - board_m}, high_m, 0, bench.far() ? 3 : piece.parts, 0.72f);
}

void ladder(Workbench& bench, const Piece& piece) {
  const vec3 high_m = piece.high_m();
  add_slats(bench, piece.low_m(), high_m, 1, 2, 0.08f);
  const vec3 inset_m(0.2f, 0.01f, 0.02f);
  add_slats(bench, piece.low_m() + inset_m, high_m - inset_m, 0, bench.far() ? 4 : piece.parts, 0.12f);
}

void mattress(Workbench& bench, const Piece& piece) {
  add_cushion(bench, piece, 0.05f * static_cast<float>(piece.parts));
}

void suitcase(Workbench& bench, const Piece& piece) {
  const vec3 high_m = piece.high_m();
  add_cushion(bench, piece, 0.0f);
  const float middle_m = 0.5f * high_m.z;
  bench.paint(stock::iron)
      .pipe({{high_m.x, -0.08f, middle_m},
             {high_m.x + 0.05f, -0.06f, middle_m},
             {high_m.x + 0.05f, 0.06f, middle_m},
             {high_m.x, 0.08f, middle_m}},
            0.012f);
  bench.both_sides([&] { bench.ellipsoid({-high_m.x, 0.75f * high_m.y, 0.05f}, vec3(0.04f), bench.sides(6)); });
}

void barrel(Workbench& bench, const Piece& piece) {
  const float radius_m = 0.5f * piece.size_m.y;
  const float half_m = 0.5f * piece.size_m.x;
  bench.within(turned({0, 1, 0}, 90.0f), [&] {
    bench.lathe({{0.0f, -half_m},
                 {radius_m, -half_m},
                 {radius_m, -half_m},
                 {radius_m, half_m},
                 {radius_m, half_m},
                 {0.0f, half_m}},
                bench.sides(14));
    for (const float share : {-0.96f, -0.33f, 0.33f, 0.96f}) {
      const float at_m = share * half_m;
      bench.shade(0.7f).lathe({{radius_m, at_m - 0.02f}, {radius_m + 0.014f, at_m}, {radius_m, at_m + 0.02f}},
                              bench.sides(14));
    }
  });
}

void branch(Workbench& bench, const Piece& piece) {
  Random random(piece.key, "twigs");
  const vec3 size_m = piece.size_m;
  const float radius_m = 0.025f * size_m.x;
  const float bend_m = random.uniform(-0.3f, 0.3f) * size_m.y;
  const auto limb = [&](float share) {
    return vec3((share - 0.5f) * size_m.x, bend_m * math::sin(math::pi * share), radius_m + 0.3f * size_m.z * share);
  };
  bench.tube(std::array<TubePoint, 5>{{{limb(0.0f), 0.0f},
                                       {limb(0.0f), radius_m},
                                       {limb(0.35f), 0.8f * radius_m},
                                       {limb(0.7f), 0.55f * radius_m},
                                       {limb(1.0f), 0.1f * radius_m}}},
             bench.sides(7));
  for (int twig = 0; twig < piece.parts; ++twig) {
    const vec3 fork_m = limb(0.2f + 0.7f * static_cast<float>(twig) / static_cast<float>(piece.parts));
    const vec3 end_m{fork_m.x + random.uniform(0.1f, 0.25f) * size_m.x, random.uniform(-0.5f, 0.5f) * size_m.y,
                     twig % 3 == 0 ? 0.0f : random.uniform(0.4f, 1.0f) * size_m.z};
    const vec3 knee_m = glm::mix(fork_m, end_m, 0.5f) - vec3(0.04f * size_m.x, 0.0f, 0.0f);
    bench.tube(
        std::array<TubePoint, 3>{{{fork_m, 0.5f * radius_m}, {knee_m, 0.3f * radius_m}, {end_m, 0.08f * radius_m}}},
        bench.sides(5));
    if (!bench.far()) bench.rod(knee_m, end_m + vec3(0.1f, 0.5f * (fork_m.y - end_m.y), 0.15f), 0.12f * radius_m, 3);
  }
}

void rock(Workbench& bench, const Piece& piece) {
  Random random(piece.key, "facets");
  const vec3 phases_rad = math::tau * vec3{random.uniform(), random.uniform(), random.uniform()};
  bench.ellipsoid({}, vec3(0.5f), bench.sides(10));
  for (Vertex& vertex : bench.mesh().vertices) {
    const vec3 angles_rad = 7.0f * vertex.position_m + phases_rad;
    const float bump = math::sin(angles_rad.x) * math::sin(angles_rad.y) + math::sin(angles_rad.z);
    vertex.position_m = glm::clamp((1.0f + 0.15f * bump) * vertex.position_m, -0.42f, 0.42f) * piece.size_m;
  }
}

Style piece_style(std::string_view name, void (*recipe)(Workbench&, const Piece&)) {
  return family(ClassId::debris, "debris", name, sample_piece, [recipe](const Piece& piece) {
    const auto lay = [&](Workbench& bench) {
      bench.paint(piece.material);
      recipe(bench, piece);
      const Bounds box = bench.mesh().bounds();
      for (Vertex& vertex : bench.mesh().vertices) vertex.position_m.z -= box.low.z;
    };
    return make_furniture(lay, false);
  });
}

}  // namespace
}  // namespace debris

std::vector<Style> debris_styles() {
  using namespace debris;
  return {piece_style("tyre", tyre),         piece_style("crate", crate),   piece_style("carton", carton),
          piece_style("pallet", pallet),     piece_style("ladder", ladder), piece_style("mattress", mattress),
          piece_style("suitcase", suitcase), piece_style("barrel", barrel), piece_style("branch", branch),
          piece_style("rock", rock)};
}

}  // namespace everstreet
