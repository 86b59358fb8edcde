// A road sign: its plates as assets/styles/designs/signs.yaml draws them, and their wear.
#include "scene/art/signs/signs.hpp"

#include <algorithm>

#include "scene/art/catalogue/family.hpp"
#include "scene/art/furniture/workbench.hpp"
#include "scene/art/signs/drawing.hpp"

namespace everstreet {
namespace {

constexpr float units_per_size = 100.0f;
constexpr float plate_front_m = 0.03f;
constexpr float plate_thickness_m = 0.004f;

struct SignPlate {
  Drawing drawing;
  float middle_m = 0.0f;  ///< The height of its drawing's origin above the mount.
};

struct SignDesign {
  std::vector<SignPlate> plates;  ///< From the top down.
  float unit_m;
  Lettering lettering;
  float tilt_deg;
  float fading;  ///< The share of its colour that the sun has taken.
  float dirt;    ///< How much darker its lower edge is.
};

/// Low on the plate, where a hand can reach.
DrawnLayer sticker_on(const Drawing& drawing, Random random) {
  const vec2 along = random.uniform(5.0f, 8.0f) * direction_of(random.uniform(-0.5f, 0.5f));
  const vec2 across = 0.7f * left_of(along);
  const float x = random.uniform(-22.0f, 22.0f);
  const vec2 at(x, random.uniform(-36.0f, -22.0f));
  const std::array colors{0xd8d8d0U, 0x202020U, 0xd8c030U, 0xc85890U};
  return {srgb(colors.at(random.integer(0, colors.size() - 1))),
          overlap({{at - along - across, at + along - across, at + along + across, at - along + across}},
                  drawing.front().figure)};
}

SignDesign sample_sign(const Ranges& ranges) {
  constexpr float gap_m = 0.025f;
  const Brief& brief = ranges.brief();
  const std::array speeds = posted_speeds(brief.locality.region);
  const GivenWords given{{"speed", std::to_string(speeds.at(brief.variant % speeds.size()))}};
  const float age = ranges.number("age");
  SignDesign design{
      .plates = {{draw({ranges.word("plate") + ";" + ranges.word("face"), ranges.word("over")}, ranges, given)}},
      .unit_m = ranges.number("size_m") / units_per_size,
      .lettering = {.weight = ranges.number("letter_weight"),
                    .stretch = ranges.number("letter_stretch"),
                    .face = ranges.choice<Typeface>("typeface", typeface_names)},
      .tilt_deg = ranges.number("tilt_deg"),
      .fading = ranges.number("fading") * age * age * age,
      .dirt = ranges.at("dirt", age)};
  Drawing& main = design.plates[0].drawing;
  if (ranges.chance("sticker")) main.push_back(sticker_on(main, ranges.random("sticker")));

  float bottom_m = design.unit_m * corners_of(main.front().figure)[0].y;
  if (ranges.chance("notice_chance")) {
    Drawing notice = draw({ranges.word("notice")}, ranges);
    const float half_m = design.unit_m * corners_of(notice.front().figure)[1].y;
    design.plates.push_back({std::move(notice), bottom_m - gap_m - half_m});
    bottom_m -= gap_m + 2.0f * half_m;
  }
  for (SignPlate& plate : design.plates) plate.middle_m += math::max(0.0f, -bottom_m - ranges.number("below_mount_m"));
  return design;
}

/// Red goes first, and black hardly at all.
Material faded_sheeting(vec3 color, float fading) {
  constexpr vec3 bleached(0.62f, 0.58f, 0.52f);
  const float share = fading * (0.08f + 0.8f * math::max(0.0f, color.r - color.g) + 0.25f * color.b);
  return {.albedo = glm::clamp(glm::mix(color, bleached, share), 0.02f, 0.85f), .roughness = 0.45f + 0.4f * fading};
}

FlatMesh cut_for(const Workbench& bench, Silhouette figure, float unit_m) {
  const float tolerance_m = bench.far() ? 0.04f : bench.fine() ? 0.0028f : 0.014f;
  const float speck_m = bench.far() ? 0.26f : bench.fine() ? 0.0f : 0.03f;
  std::erase_if(figure, [&](const Contour& contour) {
    const auto [low, high] = corners_of({contour});
    return unit_m * math::max(high.x - low.x, high.y - low.y) < speck_m;
  });
  FlatMesh flat = triangles_of(figure, tolerance_m / unit_m);
  for (vec2& point : flat.points) point *= unit_m;
  return flat;
}

void add_sign_text(Workbench& bench, const DrawnText& text, const SignDesign& design, float x_m) {
  constexpr float large_m = 0.12f;
  Lettering lettering = design.lettering;
  lettering.height = text.size.y * design.unit_m;
  lettering.max_width = text.size.x * design.unit_m;
  if (bench.far()) {
    // Large words are a stroke of about as much ink.
    const vec2 half_m(0.5f * math::min(lettering.max_width, 0.7f * lettering.height * letters_of(text.words).size()),
                      0.2f * lettering.height);
    const vec2 center_m = text.center * design.unit_m;
    if (lettering.height > 2.0f * large_m) bench.rectangle(x_m, center_m - half_m, center_m + half_m);
    return;
  }
  if (bench.fine()) lettering.curves = lettering.height > large_m ? Curves::smooth : Curves::fine;
  add_text(bench, text.words, {x_m, text.center * design.unit_m}, lettering);
}

void add_sign_plate(Workbench& bench, const Drawing& drawing, const SignDesign& design) {
  float x_m = plate_front_m;
  for (const DrawnLayer& layer : drawing) {
    const std::size_t before = bench.mesh().triangle_count();
    add_flat(bench.paint(faded_sheeting(layer.color, design.fading)), cut_for(bench, layer.figure, design.unit_m),
             {x_m, 0, 0});
    for (const DrawnText& text : layer.texts) add_sign_text(bench, text, design, x_m);
    if (bench.mesh().triangle_count() > before) x_m += bench.layer_m();
  }
  bench.paint(stock::galvanised).within(scaled({-1, 1, 1}), [&] {
    add_flat(bench, cut_for(bench, drawing.front().figure, design.unit_m), {plate_thickness_m - plate_front_m, 0, 0});
  });
  if (bench.far()) return;
  // The channels that hold it to the post.
  constexpr vec2 half_m(0.1f, 0.018f);
  const auto [low, high] = corners_of(drawing.front().figure);
  for (const float z_m : {0.35f * low.y * design.unit_m, 0.35f * high.y * design.unit_m}) {
    bench.shade(0.7f).box({-0.01f, -half_m.x, z_m - half_m.y}, {plate_front_m - 0.005f, half_m.x, z_m + half_m.y});
  }
  bench.shade(1.0f);
}

Model build_sign(const SignDesign& design) {
  return make_furniture(
      [&](Workbench& bench) {
        for (const SignPlate& plate : design.plates) {
          bench.within(turned({1, 0, 0}, design.tilt_deg) * moved({0, 0, plate.middle_m}),
                       [&] { add_sign_plate(bench, plate.drawing, design); });
        }
        // Linear in the height, so that it is the same on every layer, however that is cut.
        const Bounds bounds = bench.mesh().bounds();
        for (Vertex& vertex : bench.mesh().vertices) {
          vertex.shade *= 1.0f - design.dirt * (bounds.high.z - vertex.position_m.z) / bounds.size().z;
        }
      },
      false);
}

}  // namespace

std::vector<Style> sign_styles() { return families(ClassId::traffic_sign, "signs", sample_sign, build_sign); }

std::vector<Style> signage_styles() {
  std::vector<Style> all;
  for (const auto list : {post_styles, signal_head_styles, sign_styles})
    std::ranges::move(list(), std::back_inserter(all));
  return all;
}

}  // namespace everstreet
