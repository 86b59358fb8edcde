#include "scene/art/materials/road_wear.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "scene/art/materials/surfaces/noise.hpp"

namespace everstreet {
namespace {

using surfaces::map_size;

enum WearChannel { crazing, tar, oil, leaves };

/// Lengths are in texels of about 16 mm.
class WearMap {
 public:
  void spot(WearChannel channel, vec2 center, float radius, float strength) {
    const ivec2 low = glm::floor(center - radius);
    const ivec2 high = glm::ceil(center + radius);
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) {
        const float cover = math::clamp(radius + 0.5f - glm::distance(vec2(x, y), center), 0.0f, 1.0f);
        std::uint8_t& texel = texels[4 * surfaces::texel_index(x, y) + channel];
        texel = std::max(texel, static_cast<std::uint8_t>(255.0f * strength * cover));
      }
    }
  }

  /// A line that jogs from side to side as it goes.
  void crack(WearChannel channel, vec2 from, vec2 to, float radius, float jog, Random& random) {
    if (glm::distance(from, to) < 1.5f) return spot(channel, from, radius * random.uniform(0.7f, 1.2f), 1.0f);
    const vec2 middle = 0.5f * (from + to) + left_of(to - from) * random.uniform(-jog, jog);
    crack(channel, from, middle, radius, jog, random);
    crack(channel, middle, to, radius, jog, random);
  }

  std::vector<std::uint8_t> texels = std::vector<std::uint8_t>(4 * map_size * map_size);
};

vec2 anywhere(Random& random) { return vec2{random.uniform(), random.uniform()} * static_cast<float>(map_size); }

/// Fatigue breaks asphalt into blocks that are longer along the road.
void add_crazing(WearMap& map, Random& random) {
  const ivec2 blocks{16, 24};
  const auto corner = [&](int x, int y) {
    const int index = y % blocks.y * blocks.x + x % blocks.x;
    const vec2 stray{surfaces::white_noise(index, 1), surfaces::white_noise(index, 2)};
    return (vec2(x, y) + 0.45f * stray) * static_cast<float>(map_size) / vec2(blocks);
  };
  for (int y = 0; y < blocks.y; ++y) {
    for (int x = 0; x < blocks.x; ++x) {
      if (random.chance(0.7f))
        map.crack(crazing, corner(x, y), corner(x + 1, y), random.uniform(0.5f, 1.1f), 0.2f, random);
      if (random.chance(0.6f))
        map.crack(crazing, corner(x, y), corner(x, y + 1), random.uniform(0.5f, 1.1f), 0.2f, random);
    }
  }
}

}  // namespace

std::vector<std::uint8_t> make_road_wear(std::uint64_t design_seed) {
  WearMap map;
  Random random(design_seed, "road wear");
  add_crazing(map, random);
  for (int band = 0; band < 5; ++band) {
    const vec2 from = anywhere(random);
    const vec2 run{random.uniform(120.0f, 320.0f), random.uniform(20.0f, 170.0f)};
    map.crack(tar, from, from + run, 1.7f, 0.13f, random);
    map.crack(tar, from, from + left_of(run) * random.uniform(-0.35f, 0.35f), 1.4f, 0.16f, random);
  }
  const auto scatter = [&](WearChannel channel, int count, float least_radius, float most_radius) {
    for (int mark = 0; mark < count; ++mark) {
      const vec2 center = anywhere(random);
      const float radius = glm::mix(least_radius, most_radius, math::square(random.uniform()));
      map.spot(channel, center, radius, random.uniform(0.3f, 1.0f));
    }
  };
  scatter(oil, 700, 1.0f, 5.5f);
  scatter(leaves, 1500, 1.2f, 2.8f);
  return std::move(map.texels);
}

}  // namespace everstreet
