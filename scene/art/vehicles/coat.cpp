#include "scene/art/vehicles/coat.hpp"

#include "scene/art/kit/lettering.hpp"
#include "scene/art/vehicles/finishes.hpp"

namespace everstreet {
namespace {

struct PlateForm {
  vec2 size_m;
  std::string_view pattern;  ///< `A` stands for a letter and `0` for a digit.
  std::uint32_t sheet;
  std::uint32_t ink;
  float band_m = 0.0f;  ///< The width of a blue band at its left end.
};

PlateForm plate_form(const Coat& coat, bool is_rear) {
  constexpr std::uint32_t white = 0xe4e4e2;
  constexpr std::uint32_t yellow = 0xe0c038;
  constexpr std::uint32_t black = 0x1c1c1c;
  constexpr vec2 long_m(0.51f, 0.11f);
  Random random(coat.plate_key, "plate's form");
  switch (coat.region) {
    case WorldRegion::britain: return {long_m, "AA00 AAA", is_rear ? yellow : white, black};
    case WorldRegion::north_america:
      return {{0.305f, 0.152f},
              random.pick(std::array{"AAA 000", "0AAA000", "000 AAA"}),
              random.pick(std::array{white, white, white, 0xd8a030U, 0xb8d0e0U}),
              random.pick(std::array{0x1c2c68U, 0x8c1c1cU, black})};
    case WorldRegion::japan:
      return {{0.33f, 0.165f}, "00-00", coat.is_kei ? yellow : white, coat.is_kei ? black : 0x1c4c30};
    default: return {long_m, random.pick(std::array{"AA 000 A", "A AA 000", "00 AAA 0"}), white, black, 0.045f};
  }
}

std::string plate_text(std::string_view pattern, std::uint64_t key) {
  constexpr std::string_view letters = "ABCDEFGHKLMNPRSTVXZ";
  constexpr std::string_view digits = "0123456789";
  Random random(key, "number plate");
  std::string text(pattern);
  for (char& sign : text) {
    if (sign == 'A' || sign == '0') sign = random.pick(sign == 'A' ? letters : digits);
  }
  return text;
}

}  // namespace

Material sample_paint(const Ranges& ranges, std::string_view name) {
  if (ranges.word(name) == "private") return finishes::car_paint;
  if (ranges.word(name) == "fleet") return finishes::livery;
  return {.albedo = ranges.color(name), .roughness = 0.42f, .finish = Finish::clear_coat};
}

Coat sample_coat(const Ranges& ranges) {
  const std::string& legend = ranges.word("legend");
  Coat coat{.paint = sample_paint(ranges, "paint"),
            .accent = sample_paint(ranges, "accent"),
            // Most are fairly clean.
            .dirt = ranges.at("dirt", math::square(ranges.random("dirt").uniform())),
            .legend = legend == "none" ? "" : legend,
            .region = ranges.brief().locality.region,
            .is_kei = ranges.has("is_kei"),
            .plate_key = ranges.random("plate").key()};
  constexpr float filthy = 0.6f;
  if (coat.dirt > filthy) coat.paint.surface = Surface::worn_metal;
  return coat;
}

void add_inscription(MeshBuilder& mesh, const Material& ink, std::string_view text, vec3 center_m, float yaw_deg,
                     vec2 size_m) {
  if (text.empty()) return;
  mesh.paint(ink).within(moved(center_m) * turned({0, 0, 1}, yaw_deg), [&] {
    add_text(mesh, text, {}, {.height = size_m.y, .max_width = size_m.x, .weight = 0.2f});
  });
}

void add_flank_inscriptions(MeshBuilder& mesh, const Material& ink, std::string_view text, vec3 left_m, vec2 size_m) {
  for (const float side : {1.0f, -1.0f})
    add_inscription(mesh, ink, text, left_m * vec3(1, side, 1), 90.0f * side, size_m);
}

void add_plate(MeshBuilder& mesh, vec3 center_m, const Coat& coat, Detail detail) {
  if (detail == Detail::speck) return;
  const PlateForm form = plate_form(coat, center_m.x < 0.0f);
  const Material sheet{.albedo = srgb(form.sheet), .roughness = 0.4f};
  const vec2 half_m = 0.5f * form.size_m;
  const auto upright = [&](float x_m, float from_m, float to_m, float rise_m) {
    mesh.face({{x_m, from_m, -rise_m}, {x_m, to_m, -rise_m}, {x_m, to_m, rise_m}, {x_m, from_m, rise_m}});
  };
  mesh.within(moved(center_m) * turned({0, 0, 1}, center_m.x > 0.0f ? 0.0f : 180.0f), [&] {
    mesh.paint(sheet);
    if (detail == Detail::coarse) return upright(0.04f, -half_m.x, half_m.x, half_m.y);
    upright(0.024f, form.band_m - half_m.x, half_m.x, half_m.y);
    if (form.band_m > 0.0f) {
      mesh.paint({.albedo = {0.02f, 0.08f, 0.45f}, .roughness = 0.4f});
      upright(0.024f, -half_m.x, form.band_m - half_m.x, half_m.y);
    }
    mesh.paint(finishes::plastic).box(vec3(-0.04f, -half_m - 0.01f), vec3(0.02f, half_m + 0.01f));
    const vec2 text_m(form.size_m.x - form.band_m - 0.04f, 0.08f);
    const float middle_m = 0.5f * form.band_m;
    if (detail == Detail::fine) {
      return add_inscription(mesh, {.albedo = srgb(form.ink)}, plate_text(form.pattern, coat.plate_key),
                             {0.028f, middle_m, 0}, 0.0f, text_m);
    }
    // Too small to read: the text is a grey band.
    mesh.paint(sheet).shade(0.4f);
    upright(0.03f, middle_m - 0.46f * text_m.x, middle_m + 0.46f * text_m.x, 0.03f);
    mesh.shade(1.0f);
  });
}

}  // namespace everstreet
