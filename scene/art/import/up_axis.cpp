#include "scene/art/import/up_axis.hpp"

#include <algorithm>

#include "scene/art/import/fit.hpp"

namespace everstreet {
namespace {

constexpr int y_axis = 1;
constexpr int z_axis = 2;

/// The axis that alone passes a test.
std::optional<UpAxis> only_one(bool y, bool z) {
  if (y == z) return std::nullopt;
  return y ? UpAxis::y : UpAxis::z;
}

vec3 middle_of_surface(const RawModel& model) {
  dvec4 sum{};
  for (const RawTriangle& triangle : model.triangles) {
    const auto& [a, b, c] = triangle.corners;
    const double area = glm::length(dvec3(triangle.area_normal()));
    sum += area * dvec4(dvec3(a.position + b.position + c.position) / 3.0, 1.0);
  }
  return dvec3(sum) / sum.w;
}

class Shape {
 public:
  explicit Shape(const RawModel& model) : model_(model), box_(model.bounds()), middle_(middle_of_surface(model)) {}

  [[nodiscard]] vec3 size() const { return box_.size(); }

  /// Most models stand on the plane through their origin. One with z up is also about the origin in y.
  [[nodiscard]] std::optional<UpAxis> by_origin() const {
    const auto stands_on = [&](int axis) { return std::abs(box_.low[axis]) <= 0.01f * size()[axis]; };
    const std::optional<UpAxis> up = only_one(stands_on(y_axis), stands_on(z_axis));
    return up == UpAxis::z && box_.low.y >= -0.25f * size().y ? std::nullopt : up;
  }

  /// Things are alike on their left and right, and not on their top and bottom.
  [[nodiscard]] std::optional<UpAxis> by_symmetry() const {
    const float y = mirrored_share(y_axis);
    const float z = mirrored_share(z_axis);
    return only_one(z > std::max(0.8f, y + 0.15f), y > std::max(0.8f, z + 0.15f));
  }

  /// Whether its lowest points along an axis spread so far round its middle that it would not topple.
  [[nodiscard]] bool can_rest_on(int axis) const {
    Bounds base;
    for_each_point([&](vec3 point) {
      if (point[axis] <= box_.low[axis] + 0.02f * size()[axis]) base.hold(point);
    });
    const vec3 margin = glm::min(middle_ - base.low, base.high - middle_) - 0.05f * size();
    return margin[(axis + 1) % 3] >= 0.0f && margin[(axis + 2) % 3] >= 0.0f;
  }

 private:
  template <class Visit>
  void for_each_point(Visit visit) const {
    for (const RawTriangle& triangle : model_.triangles) {
      for (const RawCorner& corner : triangle.corners) visit(corner.position);
    }
  }

  /// The share of the occupied cells of a coarse grid whose mirror image is occupied too, or lies beside one that is.
  [[nodiscard]] float mirrored_share(int axis) const {
    constexpr int side = 33;  // Odd, so that the mirror runs through the middle of a layer.
    const vec3 reach = glm::max(glm::max(box_.high - middle_, middle_ - box_.low), 1e-20f);
    const auto place = [](glm::ivec3 cell) { return (cell.z * side + cell.y) * side + cell.x; };
    std::vector<bool> is_occupied(side * side * side);
    std::vector<glm::ivec3> cells;
    for_each_point([&](vec3 point) {
      const glm::ivec3 cell = glm::ivec3(glm::round((point - middle_) / reach * (0.5f * (side - 1)))) + side / 2;
      if (!is_occupied[place(cell)]) cells.push_back(cell);
      is_occupied[place(cell)] = true;
    });
    const auto has_image = [&](glm::ivec3 cell) {
      const int image = side - 1 - cell[axis];
      for (cell[axis] = std::max(image - 1, 0); cell[axis] <= std::min(image + 1, side - 1); ++cell[axis]) {
        if (is_occupied[place(cell)]) return true;
      }
      return false;
    };
    return static_cast<float>(std::ranges::count_if(cells, has_image)) / static_cast<float>(cells.size());
  }

  const RawModel& model_;
  Bounds box_;
  vec3 middle_;
};

std::optional<UpAxis> vehicle_up(const Shape& shape, ClassId class_id) {
  const vec3 size = shape.size();
  if (std::max(size.y, size.z) > size.x) return size.y > size.z ? UpAxis::z : UpAxis::y;
  if (const std::optional<UpAxis> up = shape.by_symmetry()) return up;
  if (const std::optional<UpAxis> up = shape.by_origin()) return up;
  // A car is wider than high, and the others are higher than wide. But what is as large as a van may be either.
  constexpr float clearly = 1.12f;
  const bool is_car = class_id == ClassId::car;
  if (is_car && size.x < 30.0f && std::max(size.y, size.z) > 2.3f) return std::nullopt;
  const bool y_is_larger = size.y > clearly * size.z;
  const bool z_is_larger = size.z > clearly * size.y;
  return is_car ? only_one(z_is_larger, y_is_larger) : only_one(y_is_larger, z_is_larger);
}

}  // namespace

std::optional<UpAxis> judge_up_axis(const RawModel& model, ClassId class_id) {
  const Shape shape(model);
  if (has_trait(class_id, class_trait::vehicle)) return vehicle_up(shape, class_id);
  const vec3 size = shape.size();
  const bool hangs = has_trait(class_id, class_trait::hangs);
  if (hangs || class_id == ClassId::fence) {
    // A plate or a panel does not lie flat.
    const auto is_thin = [&](int axis) { return size[axis] < 0.5f * std::min(size.x, size[3 - axis]); };
    if (const std::optional<UpAxis> up = only_one(is_thin(z_axis), is_thin(y_axis))) return up;
  }
  if (const std::optional<UpAxis> up = shape.by_origin()) return up;
  if (stands_on_a_foot(class_id) || class_id == ClassId::traffic_light) {
    if (const std::optional<UpAxis> up = only_one(size.y > 1.5f * size.z, size.z > 1.5f * size.y)) return up;
  }
  // Files have y up by custom, which holds unless the shape speaks against it.
  const std::optional<UpAxis> resting = only_one(shape.can_rest_on(y_axis), shape.can_rest_on(z_axis));
  const bool is_sheet = size.z <= 0.01f * size.y;
  if (is_sheet || hangs || (resting ? resting : shape.by_symmetry()) != UpAxis::z) return UpAxis::y;
  return std::nullopt;
}

}  // namespace everstreet
