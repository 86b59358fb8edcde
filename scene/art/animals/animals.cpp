#include "scene/art/animals/animals.hpp"

#include "scene/art/animals/anatomy.hpp"
#include "scene/art/catalogue/family.hpp"

namespace everstreet {
namespace animals {
namespace {

/// A feature that only some have.
float sometimes(const Ranges& ranges, const std::string& name) {
  return ranges.chance("has_" + name) ? ranges.number(name) : 0.0f;
}

Head sample_head(const Ranges& ranges) {
  constexpr std::array noses{"soft", "button", "disc"};
  return {.length = ranges.number("head_length"),
          .depth = ranges.number("head_depth"),
          .half_width = ranges.number("head_half_width"),
          .droop_deg = ranges.number("head_droop_deg"),
          .muzzle_share = ranges.number("muzzle_share"),
          .muzzle_depth = ranges.number("muzzle_depth"),
          .muzzle_half_width = ranges.number("muzzle_half_width"),
          .stop = ranges.number("stop"),
          .nose = ranges.choice<Nose>("nose", noses),
          .ear_length = ranges.number("ear_length"),
          .ear_half_width = ranges.number("ear_half_width"),
          .ear_splay_deg = ranges.number("ear_splay_deg"),
          .antler_length = sometimes(ranges, "antlers"),
          .tusk_length = sometimes(ranges, "tusks"),
          .tines = ranges.integer("tines")};
}

Coat sample_coat(const Ranges& ranges) {
  Random random = ranges.random("coat");
  const vec3 color = ranges.color("coat") * random.uniform(0.85f, 1.1f);
  const float dark_legs = sometimes(ranges, "dark_legs");
  return {.color = color,
          .pale_color = ranges.color("pale"),
          // A horse with black legs has a black mane and tail.
          .hair_color = color * (dark_legs > 0.0f ? 0.1f : 0.6f),
          .roughness = ranges.number("roughness"),
          .grizzle = ranges.number("grizzle"),
          .socks = sometimes(ranges, "socks"),
          .bib = sometimes(ranges, "bib"),
          .rump_patch = ranges.number("rump_patch"),
          .blaze = sometimes(ranges, "blaze"),
          .patches = sometimes(ranges, "patches"),
          .dark_legs = dark_legs,
          .dark_muzzle = ranges.number("dark_muzzle"),
          .dark_saddle = ranges.number("dark_saddle"),
          .dark_ears = ranges.number("dark_ears"),
          .patch_phases_rad = math::tau * vec3{random.uniform(), random.uniform(), random.uniform()}};
}

Model build_animal(const Design& design) {
  constexpr std::array errors{0.0f, 0.02f, 0.06f};
  constexpr vec2 fur_fineness(3.0f, 9.0f);  // Long hair, shrunk until it is short.
  Model model{.clips = animal_clips(design)};
  for (int lod = 0; lod < static_cast<int>(errors.size()); ++lod) {
    Mesh mesh = animal_body(design, lod);
    mark_coat(design, mesh);
    for (Vertex& vertex : mesh.vertices) {
      vertex.position_m *= design.height_m;
      vertex.uv *= fur_fineness;
    }
    model.lods.push_back({std::move(mesh), errors[lod] * design.height_m});
  }
  return model;
}

}  // namespace

Design sample_animal(const Ranges& ranges) {
  constexpr std::array feet{"paw", "hoof"};
  return {.height_m = ranges.number("height_m"),
          .trunk = {ranges.number("length"), ranges.number("half_width"), ranges.number("chest_depth"),
                    ranges.number("waist_depth"), ranges.number("croup_height"), ranges.number("sway")},
          .neck = {ranges.number("neck_length"), ranges.number("neck_rise_deg"), ranges.number("neck_base_depth"),
                   ranges.number("neck_top_depth")},
          .head = sample_head(ranges),
          .tail = {ranges.number("tail_length"), ranges.number("tail_radius"), ranges.number("tail_tip_share"),
                   ranges.number("tail_rise_deg"), ranges.number("tail_curl_deg")},
          .coat = sample_coat(ranges),
          .foot = ranges.choice<Foot>("foot", feet),
          .leg_radius = ranges.number("leg_radius"),
          .hock_height = ranges.number("hock_height"),
          .mane = ranges.number("mane"),
          .has_long_hair = ranges.chance("has_long_hair")};
}

Anatomy::Anatomy(const Design& design) {
  const Trunk& trunk = design.trunk;
  neck_direction = direction_of(math::radians(design.neck.rise_deg));
  head_direction = direction_of(-math::radians(design.head.droop_deg));
  // The shoulders and the haunches keep their shape however long the back between them is.
  const float front = 0.5f * trunk.length;
  neck_root = {front - 0.4f * trunk.chest_depth, 1.0f - 0.42f * trunk.chest_depth};
  poll = neck_root + design.neck.length * neck_direction;
  tail_root = {-front + 0.16f * trunk.waist_depth, trunk.croup_height - 0.17f * trunk.waist_depth};

  const float fetlock = design.foot == Foot::hoof ? 3.2f * design.leg_radius : 1.7f * design.leg_radius;
  const float elbow = 1.0f - 0.95f * trunk.chest_depth;
  const float knee = glm::mix(fetlock, elbow, design.foot == Foot::hoof ? 0.42f : 0.2f);
  const float fore = front - 0.42f * trunk.chest_depth;
  const std::array<vec2, 4> foreleg{{{fore + 0.2f * trunk.chest_depth, 1.0f - 0.45f * trunk.chest_depth},
                                     {fore, elbow},
                                     {fore, knee},
                                     {fore, fetlock}}};
  const float haunch = trunk.waist_depth;
  const float stifle = math::max(trunk.croup_height - 1.12f * haunch, 1.6f * design.hock_height);
  const std::array<vec2, 4> hind_leg{{{-front + 0.42f * haunch, trunk.croup_height - 0.35f * haunch},
                                      {-front + 0.56f * haunch, stifle},
                                      {-front + 0.1f * haunch, design.hock_height},
                                      {-front + 0.13f * haunch, fetlock}}};
  for (int index = 0; index < 4; ++index) {
    const bool is_hind = index >= 2;
    legs[index] = {is_hind, (index % 2 == 0 ? 0.55f : -0.55f) * trunk.half_width,
                   bone::first_leg + bone::per_leg * index, is_hind ? hind_leg : foreleg};
  }
}

}  // namespace animals

std::vector<Style> animal_styles() {
  return families(ClassId::animal, "animals", animals::sample_animal, animals::build_animal);
}

}  // namespace everstreet
