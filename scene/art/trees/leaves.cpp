#include "scene/art/trees/leaves.hpp"

#include <algorithm>
#include <mutex>
#include <numeric>

#include "core/random.hpp"
#include "scene/art/materials/palettes.hpp"
#include "scene/art/trees/card.hpp"
#include "scene/art/trees/silhouettes.hpp"

namespace everstreet::trees {
namespace {

struct Leaves {
  LeafShape shape;
  float length_m;
  float spacing_m;  ///< Between leaves on a twig.
  float card_m;     ///< The side of the square that one spray fills.
};

constexpr std::array<Leaves, 6> leaves_by_shape{{{LeafShape::pointed, 0.068f, 0.03f, 0.58f},
                                                 {LeafShape::palmate, 0.12f, 0.045f, 0.64f},
                                                 {LeafShape::pinnate, 0.145f, 0.034f, 0.58f},
                                                 {LeafShape::needles, 0.1f, 0.03f, 0.64f},
                                                 {LeafShape::narrow, 0.11f, 0.017f, 0.64f},
                                                 {LeafShape::blossom, 0.055f, 0.016f, 0.58f}}};

class LeafPainter : public Card {
 public:
  LeafPainter(const Leaves& leaves, float side_m, Random random) : Card(side_m), leaves_(leaves), random_(random) {}

  /// A twig with side shoots that shorten towards its tip.
  void spray(vec2 foot_m, vec2 direction, float length_m, float brightness) {
    const int shoots = static_cast<int>(1.1f * length_m / leaves_.length_m) + 1;
    for (int shoot = 0; shoot < shoots; ++shoot) {
      const float t = 0.14f + 0.62f * static_cast<float>(shoot) / static_cast<float>(shoots);
      const float angle_deg = (shoot % 2 == 0 ? 1.0f : -1.0f) * random_.uniform(28, 50);
      const float shoot_light = random_.uniform(0.7f, 1.1f);
      const float reach = random_.uniform(0.75f, 1.1f) * (0.68f - 0.6f * t);
      twig(foot_m + t * length_m * direction, swung(direction, angle_deg), reach * length_m, 0.0025f,
           brightness * shoot_light);
    }
    twig(foot_m, direction, length_m, 0.005f, brightness);
  }

  /// No leaf grows near here from now on.
  void leave_gap(vec2 center_m) { gaps_m_.push_back(center_m); }

 private:
  /// It stops where its leaves would be cut by the card's edge.
  void twig(vec2 place_m, vec2 direction, float length_m, float radius_m, float brightness) {
    const int nodes = std::max(1, static_cast<int>(length_m / leaves_.spacing_m));
    const float curl_deg = random_.uniform(-22, 22) / static_cast<float>(nodes);
    for (int node = 1; node <= nodes; ++node) {
      const vec2 next_m = place_m + leaves_.spacing_m * direction;
      if (node > 1 && !fits(next_m, 0.02f)) break;
      const float taper = 1.0f - 0.6f * static_cast<float>(node) / static_cast<float>(nodes);
      stroke(place_m, direction, leaves_.spacing_m, leaves_.shape == LeafShape::blossom ? vec3(0.1f) : twig_color,
             [&](float) { return radius_m * taper; });
      place_m = next_m;
      direction = swung(direction, curl_deg);
      const float angle_deg = (node % 2 == 0 ? 1.0f : -1.0f) * random_.uniform(30, 85);
      leaf(place_m, swung(direction, angle_deg), brightness);
    }
    leaf(place_m, direction, brightness);
  }

  void leaf(vec2 stalk_m, vec2 direction, float brightness) {
    const float length_m = leaves_.length_m * random_.uniform(0.75f, 1.15f);
    if (!fits(stalk_m + 0.6f * length_m * direction, 0.52f * length_m)) return;
    if (is_shaded(stalk_m + 0.6f * length_m * direction, direction, length_m)) return;
    // Leaves are tilted every way, which makes some look narrow, and some lighter or yellower than others.
    const float openness = random_.uniform(0.55f, 1.0f);
    const float light = brightness * random_.uniform(0.4f, 1.15f);
    const float yellow = random_.uniform(-1, 1);
    const vec3 color = light * vec3(0.88f + 0.12f * yellow, 0.92f + 0.04f * yellow, 0.82f - 0.18f * yellow);
    const vec2 base_m = stalk_m + 0.12f * length_m * direction;
    stroke(stalk_m, direction, 0.3f * length_m, color, [](float) { return 0.0012f; });
    switch (leaves_.shape) {
      case LeafShape::narrow: return blade(base_m, direction, length_m, 0.18f * openness, 0.35f, color);
      case LeafShape::blossom:
        for (int petal = 0; petal < 5; ++petal) {
          blade(stalk_m + 0.6f * length_m * direction, swung(direction, 72.0f * petal), 0.5f * length_m, 0.42f, 0.6f,
                vec3(0.6f + 0.4f * openness));
        }
        return;
      case LeafShape::palmate:
        for (const auto& [angle_deg, share] :
             {std::pair{88.f, .48f}, {-88.f, .48f}, {42.f, .74f}, {-42.f, .74f}, {0.f, .85f}}) {
          const vec2 lobe = swung(direction, angle_deg * (0.5f + 0.5f * openness));
          blade(base_m + 0.12f * length_m * direction, lobe, share * length_m, 0.27f, 0.5f, color);
        }
        return;
      case LeafShape::pinnate: return frond(base_m, direction, length_m, openness, color);
      case LeafShape::needles: return brush(stalk_m, direction, length_m, color);
      default: return blade(base_m, direction, length_m, 0.4f * openness, 0.32f, color);
    }
  }

  void brush(vec2 base_m, vec2 direction, float length_m, vec3 color) {
    constexpr int pairs = 7;
    for (int pair = 0; pair < pairs; ++pair) {
      const vec2 place_m = base_m + 0.75f * length_m * pair / (pairs - 1.0f) * direction;
      for (const float side : {-1.0f, 1.0f}) {
        stroke(place_m, swung(direction, side * (50.0f - 5.0f * pair)), 0.34f * length_m, color,
               [](float t) { return 0.004f - 0.0025f * t; });
      }
    }
  }

  void frond(vec2 base_m, vec2 direction, float length_m, float openness, vec3 color) {
    constexpr int pairs = 5;
    const float leaflet_m = 0.26f * length_m;
    stroke(base_m, direction, 0.75f * length_m, color, [](float) { return 0.0012f; });
    for (int pair = 0; pair < pairs; ++pair) {
      const vec2 place_m = base_m + length_m * (0.08f + 0.62f * pair / (pairs - 1)) * direction;
      for (const float side : {-1.0f, 1.0f}) {
        blade(place_m, swung(direction, side * 78 * openness), leaflet_m, 0.27f, 0.55f, color * (0.95f + 0.05f * side));
      }
    }
    blade(base_m + 0.72f * length_m * direction, direction, leaflet_m, 0.27f, 0.55f, color);
  }

  /// No leaf grows where it would lie on others, which leaves the gaps that tell leaves apart.
  [[nodiscard]] bool is_shaded(vec2 center_m, vec2 direction, float length_m) const {
    const auto near = [&](vec2 gap_m) { return glm::distance(gap_m, center_m) < 0.08f * side_m(); };
    if (std::ranges::any_of(gaps_m_, near)) return true;
    int covered = 0;
    for (const vec2 probe : {vec2(0, 0), vec2(0.3f, 0), vec2(-0.25f, 0), vec2(0, 0.3f), vec2(0, -0.3f)}) {
      covered += is_painted(center_m + length_m * (probe.x * direction + probe.y * left_of(direction)));
    }
    return covered > (leaves_.shape == LeafShape::palmate ? 0 : 1);
  }

  Leaves leaves_;
  Random random_;
  std::vector<vec2> gaps_m_;
};

Texture paint_bough(const Leaves& leaves) {
  constexpr int rim_sprays = 15;
  const float side_m = 2.0f * leaves.card_m;
  const vec2 middle_m(0.5f * side_m);
  Random random(0, "bough", static_cast<int>(leaves.shape));
  LeafPainter painter(leaves, side_m, Random(1, "bough leaves"));
  // Single leaves blur together from afar, so only gaps this large still show.
  for (int gap = 0; gap < 5; ++gap) {
    const vec2 outwards = direction_of(math::tau * (static_cast<float>(gap) + random.uniform(0, 0.5f)) / 5);
    painter.leave_gap(middle_m + side_m * (gap % 2 == 0 ? 0.32f : 0.17f) * outwards);
  }
  for (int index = 0; index < rim_sprays; ++index) {
    const vec2 outwards = direction_of(math::tau * (static_cast<float>(index) + random.uniform(0, 0.6f)) / rim_sprays);
    const float edge_m = 0.5f * side_m / std::max({std::fabs(outwards.x), std::fabs(outwards.y), 0.82f});
    const float length_m = random.uniform(0.78f, 1.02f) * (edge_m - leaves.length_m);
    const vec2 direction = swung(outwards, random.uniform(-15, 15));
    painter.spray(middle_m + 0.02f * side_m * left_of(outwards), direction, length_m, random.uniform(0.6f, 1.25f));
  }
  return painter.finish();
}

Texture paint_spray(const Leaves& leaves) {
  LeafPainter painter(leaves, leaves.card_m, Random(0, "spray leaves"));
  for (const vec2 gap : {vec2(0.68f, 0.42f), vec2(0.36f, 0.6f)}) painter.leave_gap(gap * leaves.card_m);
  painter.spray(vec2(0.01f), glm::normalize(vec2(1.0f)), 1.38f * leaves.card_m - leaves.length_m, 1.0f);
  return painter.finish();
}

Texture paint_picture(LeafShape shape, bool near) {
  switch (shape) {
    case LeafShape::twigs: return near ? paint_twigs() : paint_bare_crown();
    case LeafShape::feather: return paint_feather();
    case LeafShape::fan: return paint_fan();
    case LeafShape::spire: return paint_spire();
    case LeafShape::crown: return paint_crown();
    case LeafShape::grass: return paint_grass();
    case LeafShape::litter: return paint_litter();
    default: return (near ? paint_spray : paint_bough)(leaves_by_shape.at(static_cast<int>(shape)));
  }
}

const std::shared_ptr<const Texture>& painted_once(LeafShape shape, bool near) {
  struct Picture {
    std::once_flag is_painted;
    std::shared_ptr<const Texture> texture;
  };
  static std::array<std::array<Picture, 2>, leaf_shape_names.size()> pictures;
  Picture& picture = pictures.at(static_cast<int>(shape)).at(near && shape <= LeafShape::twigs ? 1 : 0);
  std::call_once(picture.is_painted,
                 [&] { picture.texture = std::make_shared<const Texture>(paint_picture(shape, near)); });
  return picture.texture;
}

}  // namespace

Material leaf_material(const Leafage& leafage, bool near) {
  static const vec3 palette_mean = [] {
    const auto colors = palette_colors(Palette::leaves);
    return std::accumulate(colors.begin(), colors.end(), vec3(0.0f)) / float{palette_size};
  }();
  const LeafShape shape = leafage.shape;
  // The palette would tint these green.
  const bool strays = shape != LeafShape::blossom && shape != LeafShape::twigs;
  return {.albedo = strays ? leafage.color / palette_mean : leafage.color,
          .roughness = shape == LeafShape::twigs ? 0.95f : 0.72f,
          .finish = shape == LeafShape::twigs ? Finish::twigs : Finish::foliage,
          .palette = strays ? Palette::leaves : Palette::none,
          .texture = painted_once(shape, near),
          .cutout = true};
}

Material ground_leaves(const Leafage& leafage, ClassId label) {
  return {.albedo = leafage.color,
          .roughness = 0.95f,
          .finish = Finish::foliage,
          .texture = painted_once(leafage.shape, false),
          .cutout = true,
          .label = label};
}

void add_flat_card(MeshBuilder& builder, vec3 center_m, vec3 right_m, vec3 up_m, vec3 normal) {
  const auto corner = [&](float u, float v) {
    return builder.vertex(center_m + (2 * u - 1) * right_m + (2 * v - 1) * up_m, normal, {u, v});
  };
  const std::array corners{corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)};
  builder.triangle(corners[0], corners[1], corners[2]);
  builder.triangle(corners[0], corners[2], corners[3]);
}

}  // namespace everstreet::trees
