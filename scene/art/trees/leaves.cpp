#include "scene/art/trees/leaves.hpp"

#include <algorithm>
#include <array>

#include "core/random.hpp"

namespace everstreet::trees {
namespace {

constexpr int picture_size = 512;
/// Dark brown, once the palette's green multiplies it.
constexpr vec3 twig_color{0.62f, 0.24f, 0.7f};
/// Holes take the leaves' mean colour, so that filtering leaves no dark fringe.
constexpr vec3 mean_leaf_color{0.56f, 0.58f, 0.53f};

struct Leaves {
  LeafShape shape;
  float length_m;
  float spacing_m;  ///< Between leaves on a twig.
  float card_m;     ///< The side of the square that one spray fills.
};

constexpr std::array<Leaves, 4> leaves_by_shape{{{LeafShape::pointed, 0.068f, 0.03f, 0.58f},
                                                 {LeafShape::palmate, 0.12f, 0.045f, 0.64f},
                                                 {LeafShape::pinnate, 0.145f, 0.034f, 0.58f},
                                                 {LeafShape::needles, 0.1f, 0.03f, 0.64f}}};

vec2 swung(vec2 direction, float angle_deg) {
  const vec2 turn = direction_of(math::radians(angle_deg));
  return turn.x * direction + turn.y * left_of(direction);
}

/// Paints on a square card, in metres from its corner.
class LeafPainter {
 public:
  LeafPainter(const Leaves& leaves, float side_m, Random random)
      : leaves_(leaves), side_m_(side_m), random_(random), texture_{picture_size, picture_size} {
    texture_.rgba.resize(4 * picture_size * picture_size);
    for (int texel = 0; texel < picture_size * picture_size; ++texel) put(texel, mean_leaf_color, 0);
  }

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

  std::shared_ptr<const Texture> finish() { return std::make_shared<const Texture>(std::move(texture_)); }

 private:
  /// It stops where its leaves would be cut by the card's edge.
  void twig(vec2 place_m, vec2 direction, float length_m, float radius_m, float brightness) {
    const int nodes = std::max(1, static_cast<int>(length_m / leaves_.spacing_m));
    const float curl_deg = random_.uniform(-22, 22) / static_cast<float>(nodes);
    for (int node = 1; node <= nodes; ++node) {
      const vec2 next_m = place_m + leaves_.spacing_m * direction;
      if (node > 1 && !fits(next_m, 0.02f)) break;
      const float taper = 1.0f - 0.6f * static_cast<float>(node) / static_cast<float>(nodes);
      stroke(place_m, direction, leaves_.spacing_m, twig_color, [&](float) { return radius_m * taper; });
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
      case LeafShape::pointed: return blade(base_m, direction, length_m, 0.4f * openness, 0.32f, color);
      case LeafShape::palmate:
        for (const auto& [angle_deg, share] :
             {std::pair{88.f, .48f}, {-88.f, .48f}, {42.f, .74f}, {-42.f, .74f}, {0.f, .85f}}) {
          const vec2 lobe = swung(direction, angle_deg * (0.5f + 0.5f * openness));
          blade(base_m + 0.12f * length_m * direction, lobe, share * length_m, 0.27f, 0.5f, color);
        }
        return;
      case LeafShape::pinnate: return frond(base_m, direction, length_m, openness, color);
      case LeafShape::needles: return brush(stalk_m, direction, length_m, color);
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

  /// `widest_at` and `half_width` are shares of the length.
  void blade(vec2 base_m, vec2 direction, float length_m, float half_width, float widest_at, vec3 color) {
    stroke(base_m, direction, length_m, color, [&](float t) {
      const float from_widest = t < widest_at ? 1 - t / widest_at : (t - widest_at) / (1 - widest_at);
      const float round = 1 - from_widest * from_widest;
      return half_width * length_m *
             (t < widest_at || widest_at > 0.5f ? std::sqrt(round) : round * (1 - 0.3f * from_widest));
    });
  }

  /// Fills what is within `half_width_m(t)` of a line, for t from 0 to 1. One side is darker, as a folded leaf is.
  template <class Width>
  void stroke(vec2 base_m, vec2 direction, float length_m, vec3 color, Width half_width_m) {
    const float texel_m = side_m_ / picture_size;
    const vec2 tip_m = base_m + length_m * direction;
    const float margin_m = 1.3f * half_width_m(0.4f) + texel_m;
    const ivec2 low = glm::max(ivec2((glm::min(base_m, tip_m) - margin_m) / texel_m), 0);
    const ivec2 high = glm::min(ivec2((glm::max(base_m, tip_m) + margin_m) / texel_m), picture_size - 1);
    for (int row = low.y; row <= high.y; ++row) {
      for (int column = low.x; column <= high.x; ++column) {
        const vec2 offset_m = (vec2(column, row) + 0.5f) * texel_m - base_m;
        const float t = glm::dot(offset_m, direction) / length_m;
        const float across_m = cross(direction, offset_m);
        if (t < 0 || t > 1 || std::fabs(across_m) > half_width_m(t)) continue;
        const int texel = row * picture_size + column;
        if (color == twig_color && texture_.rgba[4 * texel + 3] > 0) continue;  // Twigs pass under leaves.
        put(texel, color * (across_m > 0 ? 1.0f : 0.85f) * (0.88f + 0.12f * t), 255);
      }
    }
  }

  /// No leaf grows where it would lie on others, which leaves the gaps that tell leaves apart.
  [[nodiscard]] bool is_shaded(vec2 center_m, vec2 direction, float length_m) const {
    const auto near = [&](vec2 gap_m) { return glm::distance(gap_m, center_m) < 0.08f * side_m_; };
    if (std::ranges::any_of(gaps_m_, near)) return true;
    int covered = 0;
    for (const vec2 probe : {vec2(0, 0), vec2(0.3f, 0), vec2(-0.25f, 0), vec2(0, 0.3f), vec2(0, -0.3f)}) {
      const ivec2 texel((center_m + length_m * (probe.x * direction + probe.y * left_of(direction))) / side_m_ *
                        float{picture_size});
      covered += texture_.rgba[4 * (texel.y * picture_size + texel.x) + 3] > 0;
    }
    return covered > (leaves_.shape == LeafShape::palmate ? 0 : 1);
  }

  [[nodiscard]] bool fits(vec2 center_m, float radius_m) const {
    return std::min({center_m.x, center_m.y, side_m_ - center_m.x, side_m_ - center_m.y}) > radius_m;
  }

  /// The square root stands in for the sRGB curve.
  void put(int texel, vec3 color, std::uint8_t alpha) {
    for (int channel = 0; channel < 3; ++channel) {
      texture_.rgba[4 * texel + channel] =
          static_cast<std::uint8_t>(255.0f * std::sqrt(std::min(color[channel], 1.0f)));
    }
    texture_.rgba[4 * texel + 3] = alpha;
  }

  Leaves leaves_;
  float side_m_;
  Random random_;
  Texture texture_;
  std::vector<vec2> gaps_m_;
};

std::shared_ptr<const Texture> paint_bough(const Leaves& leaves) {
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

LeafPictures paint_leaves(const Leaves& leaves) {
  LeafPainter painter(leaves, leaves.card_m, Random(0, "spray leaves"));
  for (const vec2 gap : {vec2(0.68f, 0.42f), vec2(0.36f, 0.6f)}) painter.leave_gap(gap * leaves.card_m);
  painter.spray(vec2(0.01f), glm::normalize(vec2(1.0f)), 1.38f * leaves.card_m - leaves.length_m, 1.0f);
  return {painter.finish(), paint_bough(leaves)};
}

template <int Shape>
const LeafPictures& painted_once() {
  static const LeafPictures pictures = paint_leaves(leaves_by_shape[Shape]);
  return pictures;
}

/// Tiers of boughs that droop from the stem. Each is lit on top, and frays towards its tip.
Texture paint_spire() {
  constexpr ivec2 size(128, 256);
  constexpr float tiers = 15.0f;
  Texture texture{size.x, size.y, std::vector<std::uint8_t>(4 * size.x * size.y)};
  for (int row = 0; row < size.y; ++row) {
    for (int column = 0; column < size.x; ++column) {
      const float across = 2.0f * (column + 0.5f) / size.x - 1.0f;
      const float down = 1.0f - (row + 0.5f) / size.y;
      const float bough = tiers * (down - 0.07f * std::fabs(across)) + (across < 0.0f ? 0.4f : 0.0f);
      const float reach = Random(0, "spire bough", static_cast<int>(bough + 2.0f), across < 0.0f).uniform(0.82f, 1.0f);
      const float tuft = Random(0, "spire tuft", column / 2, row / 3).uniform();
      const float outline = (0.02f + 0.96f * down) * reach * (0.64f + 0.24f * glm::fract(bough) + 0.12f * tuft);
      const vec3 color = mean_leaf_color * (1.15f - 0.75f * glm::fract(bough)) * (0.6f + 0.8f * tuft);
      std::uint8_t* texel = &texture.rgba[4 * (row * size.x + column)];
      for (int channel = 0; channel < 3; ++channel)
        texel[channel] = static_cast<std::uint8_t>(255.0f * std::sqrt(color[channel]));
      texel[3] = std::fabs(across) < outline && down < 0.99f - 0.04f * tuft ? 255 : 0;
    }
  }
  return texture;
}

}  // namespace

const LeafPictures& leaf_pictures(LeafShape shape) {
  return std::array{painted_once<0>, painted_once<1>, painted_once<2>, painted_once<3>}[static_cast<int>(shape)]();
}

std::shared_ptr<const Texture> spire_picture() {
  static const auto picture = std::make_shared<const Texture>(paint_spire());
  return picture;
}

}  // namespace everstreet::trees
