#include "scene/art/furniture/shrubbery.hpp"

#include "core/random.hpp"

namespace everstreet {

void add_shrubbery(Workbench& bench, const LoftRows& core, const Bounds& room, int leaves, vec3 green) {
  const std::size_t first = bench.mesh().indices.size();
  bench.paint({.albedo = green, .surface = Surface::hedge}).loft(core, false);
  if (bench.far()) return;
  const int facets = static_cast<int>((bench.mesh().indices.size() - first) / 3);
  const float leaf_m = bench.fine() ? 0.05f : 0.08f;
  bench.paint({.albedo = 1.4f * green, .roughness = 0.6f, .finish = Finish::foliage});
  for (int leaf = 0; leaf < (bench.fine() ? leaves : leaves / 8); ++leaf) {
    Random random(0, "shrub leaf", leaf);
    const Mesh& mesh = bench.mesh();
    const std::uint32_t* facet = &mesh.indices[first + 3 * random.integer(0, facets - 1)];
    vec2 share{random.uniform(), random.uniform()};
    if (share.x + share.y > 1.0f) share = 1.0f - share;
    const vec3 corner_m = mesh.vertices[facet[0]].position_m;
    const vec3 root_m = corner_m + share.x * (mesh.vertices[facet[1]].position_m - corner_m) +
                        share.y * (mesh.vertices[facet[2]].position_m - corner_m);
    const vec3 outwards = mesh.vertices[facet[0]].normal;
    const auto scatter = [&] { return vec3{random.uniform(-1, 1), random.uniform(-1, 1), random.uniform(-1, 1)}; };
    const vec3 along = glm::normalize(0.8f * outwards + scatter());
    const vec3 aside = 0.45f * glm::normalize(glm::cross(along, scatter()));
    // Leaves take the mass's normal, loosely, so that they light as one bush.
    const vec3 normal = outwards + 0.4f * scatter();
    bench.shade(random.uniform(0.55f, 1.0f));
    const auto point = [&](vec3 offset) {
      return bench.vertex(glm::clamp(root_m + leaf_m * offset, room.low, room.high), normal, {});
    };
    const std::array<std::uint32_t, 3> corners{point(0.2f * along - aside), point(0.2f * along + aside),
                                               point(1.5f * along)};
    bench.triangle(corners[0], corners[1], corners[2]);
  }
  bench.shade(1.0f);
}

}  // namespace everstreet
