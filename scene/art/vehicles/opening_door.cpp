#include "scene/art/vehicles/opening_door.hpp"

#include <algorithm>
#include <utility>

#include "scene/art/catalogue/style.hpp"

namespace everstreet {
namespace door {
namespace {

using Piece = std::vector<Vertex>;

struct Outline {
  float side;   ///< 1 on the left.
  vec2 low_m;   ///< In x and z.
  vec2 high_m;  ///< Its x is the hinge's.
  float half_width_m;
  std::uint8_t joint;

  /// Whether a triangle is of the car's skin on that side, or of the mirror or the handle that stand out from it.
  [[nodiscard]] bool faces(const Piece& triangle) const {
    const vec3 middle_m = (triangle[0].position_m + triangle[1].position_m + triangle[2].position_m) / 3.0f;
    const vec3 normal = glm::normalize(
        glm::cross(triangle[1].position_m - triangle[0].position_m, triangle[2].position_m - triangle[0].position_m));
    return side * middle_m.y > half_width_m * (side * normal.y > 0.6f ? 0.6f : 0.96f);
  }
};

/// The part where `sign * (position[axis] - at_m)` is not negative.
Piece clipped(const Piece& piece, int axis, float at_m, float sign) {
  Piece kept;
  for (std::size_t corner = 0; corner < piece.size(); ++corner) {
    const Vertex& from = piece[corner];
    const Vertex& to = piece[(corner + 1) % piece.size()];
    const vec2 depths_m = sign * (vec2(from.position_m[axis], to.position_m[axis]) - at_m);
    if (depths_m.x >= 0.0f) kept.push_back(from);
    if (depths_m.x * depths_m.y >= 0.0f) continue;
    const float share = depths_m.x / (depths_m.x - depths_m.y);
    Vertex& cut = kept.emplace_back(from);
    cut.position_m = glm::mix(from.position_m, to.position_m, share);
    cut.normal = glm::normalize(glm::mix(from.normal, to.normal, share) + vec3(0.0f, 0.0f, 1e-6f));
    cut.uv = glm::mix(from.uv, to.uv, share);
    cut.shade = glm::mix(from.shade, to.shade, share);
  }
  return kept;
}

void add_piece(Mesh& mesh, const Piece& piece) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  if (piece.size() < 3) return;
  mesh.vertices.insert(mesh.vertices.end(), piece.begin(), piece.end());
  for (std::uint32_t corner = 2; corner < piece.size(); ++corner)
    mesh.indices.insert(mesh.indices.end(), {first, first + corner - 1, first + corner});
}

/// Adds a piece of the door's skin, its lining, and the dark opening that it leaves.
void add_door_piece(Mesh& mesh, Piece skin, const Outline& outline, std::uint16_t dark) {
  constexpr float opening_depth_m = 0.03f;
  constexpr float thickness_m = 0.02f;
  if (skin.size() < 3) return;
  Piece opening = skin;
  for (Vertex& vertex : opening) {
    vertex.material = dark;
    vertex.position_m.y -= outline.side * opening_depth_m;
  }
  if (outline.side * skin[0].normal.y > 0.5f && outline.side * skin[0].position_m.y < 1.02f * outline.half_width_m)
    add_piece(mesh, opening);
  for (Vertex& vertex : skin) vertex.joints.fill(outline.joint);
  add_piece(mesh, skin);
  const Material& outside = mesh.materials[skin[0].material];
  std::ranges::reverse(skin);
  for (Vertex& vertex : skin) {
    // The lining of the panel is dark trim, inside a painted frame.
    const bool is_trim = outside.finish == Finish::clear_coat && outside.palette == Palette::none;
    if (is_trim) vertex.material = dark;
    vertex.shade *= 0.6f;
    vertex.normal = -vertex.normal;
    vertex.position_m.y -= outline.side * thickness_m;
  }
  add_piece(mesh, skin);
}

void cut_door(Mesh& mesh, const Outline& outline) {
  const auto dark = static_cast<std::uint16_t>(mesh.materials.size());
  mesh.materials.push_back({.albedo = vec3(0.02f), .roughness = 0.9f});
  const std::vector<std::uint32_t> whole = std::exchange(mesh.indices, {});
  for (std::size_t first = 0; first < whole.size(); first += 3) {
    Piece piece{mesh.vertices[whole[first]], mesh.vertices[whole[first + 1]], mesh.vertices[whole[first + 2]]};
    if (piece[0].joints[0] != 0 || !outline.faces(piece)) {
      mesh.indices.insert(mesh.indices.end(), {whole[first], whole[first + 1], whole[first + 2]});
      continue;
    }
    for (const int axis : {0, 2}) {
      for (const float sign : {1.0f, -1.0f}) {
        const float at_m = (sign > 0.0f ? outline.low_m : outline.high_m)[axis / 2];
        Piece inside = clipped(piece, axis, at_m, sign);
        add_piece(mesh, clipped(piece, axis, at_m, -sign));
        piece = std::move(inside);
      }
    }
    add_door_piece(mesh, piece, outline, dark);
  }
  if (!mesh.paints.empty()) mesh.paints.resize(mesh.vertices.size());
}

}  // namespace
}  // namespace door

Model with_opening_door(Model car, bool on_left, float widest_rad) {
  constexpr float beyond_tyre_middle_m = 0.13f;
  constexpr float never_spins_m = 1e9f;
  if (car.wheels.empty()) return car;
  const Wheel front = *std::ranges::max_element(car.wheels, {}, [](const Wheel& wheel) { return wheel.center_m.x; });
  const float hinge_m = front.center_m.x - 1.5f * front.radius_m;
  const door::Outline outline{on_left ? 1.0f : -1.0f,
                              {hinge_m - door_length_m, front.radius_m},
                              {hinge_m, math::min(car.bounds.high.z - 0.08f, 1.9f)},
                              std::fabs(front.center_m.y) + beyond_tyre_middle_m,
                              static_cast<std::uint8_t>(1 + car.wheels.size())};
  for (Lod& lod : car.lods) door::cut_door(lod.mesh, outline);
  for (Wheel& wheel : car.wheels) wheel.steered = false;
  car.wheels.push_back({{hinge_m, outline.side * outline.half_width_m, front.center_m.z}, never_spins_m, true});
  measure(car);
  car.bounds.hold(
      {hinge_m, outline.side * (outline.half_width_m + 0.1f + door_length_m * math::sin(widest_rad)), 0.0f});
  return car;
}

}  // namespace everstreet
