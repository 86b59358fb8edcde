// An animal's markings. Dark ones are shaded in; pale ones are a second material, cut out along their edges.
#include <algorithm>
#include <utility>

#include "scene/art/animals/anatomy.hpp"

namespace everstreet::animals {
namespace {

/// Smooth blotches, from about -1 to 1.
float blotches(vec3 point, vec3 phases_rad) {
  return 0.5f * (math::sin(6.0f * point.x + phases_rad.x + 1.5f * math::sin(5.0f * point.z + phases_rad.y)) +
                 math::sin(7.0f * point.z + 5.0f * point.y + phases_rad.z + math::sin(4.0f * point.x)));
}

/// How far forward on the head a vertex is, from 0 at the poll to 1 at the nose; 0 off the head.
float towards_nose(const Design& design, const Anatomy& anatomy, const Vertex& vertex) {
  const vec2 from_poll = vec2(vertex.position_m.x, vertex.position_m.z) - anatomy.poll;
  const float reach = design.head.length - 0.42f * design.head.depth;
  return vertex.joints[0] == bone::head ? glm::dot(from_poll, anatomy.head_direction) / reach : 0.0f;
}

/// Positive within a pale marking.
float paleness(const Design& design, const Anatomy& anatomy, const Vertex& vertex) {
  const Coat& coat = design.coat;
  const Trunk& trunk = design.trunk;
  const vec3 point = vertex.position_m;
  if (vertex.joints[0] == bone::head) {
    const float forward = towards_nose(design, anatomy, vertex);
    const bool is_on_top = glm::dot(vertex.normal, from_side_view(left_of(anatomy.head_direction))) > -0.3f;
    return coat.blaze > 0.0f && is_on_top && forward > 0.1f ? coat.blaze * forward - std::fabs(point.y) : -0.02f;
  }
  const float wobble = blotches(point, coat.patch_phases_rad);
  const vec3 breast(0.5f * trunk.length + 0.05f, 0.0f, 1.0f - 0.45f * trunk.chest_depth);
  const vec3 rump(-0.5f * trunk.length - 0.03f, 0.0f, trunk.croup_height - 0.45f * trunk.waist_depth);
  return std::max({coat.socks * (1.0f + 0.4f * wobble) - point.z - 0.01f, coat.bib - glm::distance(point, breast),
                   coat.rump_patch - glm::distance(point, rump),
                   coat.patches > 0.0f ? 0.15f * (wobble + 2.0f * coat.patches - 1.0f) : -1.0f});
}

float darkening(const Design& design, const Anatomy& anatomy, const Vertex& vertex) {
  const Coat& coat = design.coat;
  const vec3 point = vertex.position_m;
  const float belly = 1.0f - design.trunk.chest_depth;
  const float on_leg = 1.0f - glm::smoothstep(0.55f * belly, belly, point.z);
  const float on_muzzle = glm::smoothstep(0.35f, 0.85f, towards_nose(design, anatomy, vertex));
  const float on_back = glm::smoothstep(belly + 0.05f, 0.8f, point.z) *
                        (1.0f - glm::smoothstep(-0.15f, 0.05f, point.x - anatomy.neck_root.x));
  const float mottle = 0.5f + 0.5f * blotches(5.0f * point, coat.patch_phases_rad);
  return (1.0f - coat.dark_legs * on_leg) * (1.0f - coat.dark_muzzle * on_muzzle) *
         (1.0f - coat.dark_saddle * on_back) * (1.0f - coat.grizzle * mottle);
}

Vertex between(const Vertex& from, const Vertex& to, float share) {
  Vertex vertex = share < 0.5f ? from : to;
  vertex.position_m = glm::mix(from.position_m, to.position_m, share);
  vertex.normal = glm::normalize(glm::mix(from.normal, to.normal, share) + vec3(0.0f, 0.0f, 1e-6f));
  vertex.uv = glm::mix(from.uv, to.uv, share);
  vertex.shade = glm::mix(from.shade, to.shade, share);
  // Both ends are bound along one chain, so a point between them lies on the earlier end's link.
  const Vertex& earlier = from.joints[0] <= to.joints[0] ? from : to;
  const auto weight = [&](const Vertex& end) { return end.joints[0] == earlier.joints[0] ? end.second_weight : 1.0f; };
  vertex.joints = earlier.joints;
  vertex.second_weight = glm::mix(weight(from), weight(to), share);
  return vertex;
}

}  // namespace

void mark_coat(const Design& design, Mesh& mesh) {
  const Anatomy anatomy(design);
  const auto pale = static_cast<std::uint16_t>(mesh.materials.size());
  mesh.materials.push_back(mesh.materials.front());
  mesh.materials.back().albedo = design.coat.pale_color;

  std::vector<float> levels(mesh.vertices.size(), -1.0f);
  for (std::size_t index = 0; index < levels.size(); ++index) {
    Vertex& vertex = mesh.vertices[index];
    if (vertex.material != 0) continue;
    levels[index] = paleness(design, anatomy, vertex);
    vertex.shade *= darkening(design, anatomy, vertex);
  }
  const auto add = [&](Vertex vertex, bool is_pale) {
    if (is_pale) {
      vertex.material = pale;
      vertex.shade = 1.0f;
    }
    mesh.vertices.push_back(vertex);
    return static_cast<std::uint32_t>(mesh.vertices.size() - 1);
  };
  // Each corner as its own side of the edge has it.
  std::vector<std::uint32_t> own(levels.size());
  for (std::uint32_t index = 0; index < own.size(); ++index) {
    own[index] = levels[index] > 0.0f ? add(mesh.vertices[index], true) : index;
  }
  const std::vector<std::uint32_t> whole = std::exchange(mesh.indices, {});
  for (std::size_t first = 0; first < whole.size(); first += 3) {
    for (const bool is_pale : {false, true}) {
      std::array<std::uint32_t, 4> piece{};
      std::size_t count = 0;
      for (std::size_t corner = 0; corner < 3; ++corner) {
        const std::uint32_t from = whole[first + corner];
        const std::uint32_t to = whole[first + (corner + 1) % 3];
        if ((levels[from] > 0.0f) == is_pale) piece[count++] = own[from];
        if ((levels[from] > 0.0f) == (levels[to] > 0.0f)) continue;
        const float share = math::clamp(levels[from] / (levels[from] - levels[to]), 0.05f, 0.95f);
        piece[count++] = add(between(mesh.vertices[from], mesh.vertices[to], share), is_pale);
      }
      for (std::size_t corner = 2; corner < count; ++corner) {
        mesh.indices.insert(mesh.indices.end(), {piece[0], piece[corner - 1], piece[corner]});
      }
    }
  }
}

}  // namespace everstreet::animals
