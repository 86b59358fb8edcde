#include "scene/art/import/fit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "scene/art/import/up_axis.hpp"

namespace everstreet {
namespace {

constexpr vec2 largest_body_m{12.2f, 2.6f};  ///< A bus of 40 feet by 102 inches.
constexpr vec2 largest_with_mirrors_m{12.8f, 3.4f};

/// The range in which the longest side of such a thing is believable.
vec2 believable_size_m(ClassId class_id) {
  switch (class_id) {
    case ClassId::building: return {3.0f, 200.0f};
    case ClassId::tree: return {1.0f, 60.0f};
    case ClassId::streetlamp:
    case ClassId::car:
    case ClassId::truck:
    case ClassId::bus: return {2.0f, 30.0f};
    case ClassId::person:
    case ClassId::rider:
    case ClassId::bicycle: return {0.7f, 5.0f};
    default: return {0.1f, 20.0f};
  }
}

void transform_model(RawModel& model, const mat3& turn, float scale, vec3 offset) {
  model.placement = affine(turn * scale, offset) * model.placement;
  for (RawTriangle& triangle : model.triangles) {
    for (RawCorner& corner : triangle.corners) {
      corner.position = turn * corner.position * scale + offset;
      corner.normal = turn * corner.normal;
    }
  }
}

UpAxis choose_up(const RawModel& model, const UserModel& entry, InputFiles& files) {
  if (entry.up) return *entry.up;
  if (entry.forward && entry.forward->y != 0) return UpAxis::z;
  if (entry.forward && entry.forward->z != 0) return UpAxis::y;
  const std::optional<UpAxis> up = model.up ? model.up : judge_up_axis(model, entry.class_id);
  if (!up) files.refuse("its shape does not tell which way is up; add `up: y` or `up: z`");
  if (up == UpAxis::z) files.warn("it seems to have z up, and is read so; say which with `up: z` or `up: y`");
  return *up;
}

/// The middle of the lowest twentieth of an upright model.
vec3 foot_of(const RawModel& model) {
  const Bounds box = model.bounds();
  Bounds foot;
  for (const RawTriangle& triangle : model.triangles) {
    for (const RawCorner& corner : triangle.corners) {
      if (corner.position.z <= box.low.z + 0.05f * box.size().z) foot.hold(corner.position);
    }
  }
  return foot.center();
}

/// A vehicle without its mirrors, which stick out along little of its length, and reach ahead only at its sides.
Bounds body_of(const RawModel& vehicle) {
  constexpr int slices = 100;
  constexpr int slices_with_mirrors = 15;
  const Bounds whole = vehicle.bounds();
  if (whole.size().x <= 0.0f) return whole;
  const auto slice_at = [&](float x) {
    return std::min(static_cast<int>(slices * (x - whole.low.x) / whole.size().x), slices - 1);
  };
  std::array<std::array<float, slices>, 2> reaches{};  // To the right and to the left of the middle.
  Bounds body;
  for (const RawTriangle& triangle : vehicle.triangles) {
    Bounds box;
    for (const RawCorner& corner : triangle.corners) box.hold(corner.position);
    const vec2 reach(whole.center().y - box.low.y, box.high.y - whole.center().y);
    for (int slice = slice_at(box.low.x); slice <= slice_at(box.high.x); ++slice) {
      for (const int side : {0, 1}) reaches[side][slice] = std::max(reaches[side][slice], reach[side]);
    }
    if (std::min(reach.x, reach.y) < -0.15f * whole.size().y) continue;
    body.hold(box.low);
    body.hold(box.high);
  }
  for (auto& side : reaches) std::ranges::sort(side, std::greater());
  if (body.size().x <= 0.0f) body = whole;
  body.low.y = whole.center().y - reaches[0][slices_with_mirrors];
  body.high.y = whole.center().y + reaches[1][slices_with_mirrors];
  return body;
}

void check_fits_a_lane(const RawModel& vehicle, const InputFiles& files) {
  const auto check = [&](vec2 size_m, vec2 most_m, std::string_view mirrors) {
    constexpr float rounding_m = 0.005f;
    if (size_m.x <= most_m.x + rounding_m && size_m.y <= most_m.y + rounding_m) return;
    files.refuse(fmt::format(
        "{} mirrors it is {:.2f} m long and {:.2f} m wide, but a lane takes at most {} m by {} m; lower `length_m`, "
        "or check `forward` and `up`",
        mirrors, size_m.x, size_m.y, most_m.x, most_m.y));
  };
  check(body_of(vehicle).size(), largest_body_m, "without");
  check(vehicle.bounds().size(), largest_with_mirrors_m, "with");
}

/// What hangs on a pole has its origin behind its centre; the rest, on the ground.
vec3 origin_of(const RawModel& model, ClassId class_id) {
  const Bounds box = model.bounds();
  vec3 origin = stands_on_a_foot(class_id) ? foot_of(model) : box.center();
  if (has_trait(class_id, class_trait::vehicle)) origin.y = body_of(model).center().y;
  const int axis = has_trait(class_id, class_trait::hangs) ? 0 : 2;
  origin[axis] = box.low[axis];
  return origin;
}

/// With z up, the front is at -y, as glTF and Blender have it. But a vehicle drives along its length, a fence runs
/// beside the road, and a lamp reaches over it.
vec3 guess_front(const RawModel& upright, ClassId class_id) {
  const Bounds box = upright.bounds();
  if (has_trait(class_id, class_trait::vehicle) && box.size().x > box.size().y) return {1, 0, 0};
  if (class_id == ClassId::fence && box.size().y > box.size().x) return {1, 0, 0};
  const vec3 reach = box.center() - foot_of(upright);
  if (class_id != ClassId::streetlamp || glm::length(vec2(reach)) < 0.02f * box.size().z) return {0, -1, 0};
  return std::abs(reach.x) > std::abs(reach.y) ? vec3(glm::sign(reach.x), 0, 0) : vec3(0, glm::sign(reach.y), 0);
}

void turn_to_our_axes(RawModel& model, const UserModel& entry, InputFiles& files) {
  const bool has_y_up = choose_up(model, entry, files) == UpAxis::y;
  const mat3 upright_from_file = has_y_up ? mat3(1, 0, 0, 0, 0, 1, 0, -1, 0) : mat3(1.0f);
  transform_model(model, upright_from_file, 1.0f, {});
  const vec3 front = entry.forward ? upright_from_file * *entry.forward : guess_front(model, entry.class_id);
  if (front.z != 0) files.refuse("`forward` and `up` name the same axis; change one");
  transform_model(model, mat3(front.x, -front.y, 0, front.y, front.x, 0, 0, 0, 1), 1.0f, {});
}

float choose_scale(vec3 size, const UserModel& entry, InputFiles& files) {
  const float longest = std::max({size.x, size.y, size.z});
  if (entry.length_m || entry.height_m) {
    const float measured = entry.length_m ? std::max(size.x, size.y) : size.z;
    const float scale = static_cast<float>(entry.length_m ? *entry.length_m : *entry.height_m) / measured;
    if (longest * scale <= 400.0f) return scale;
    files.refuse(entry.length_m ? "it is too thin to be scaled by `length_m`; give `height_m`, or check `up`"
                                : "it is too flat to be scaled by `height_m`; give `length_m`, or check `up`");
  }
  const vec2 believable_m = believable_size_m(entry.class_id);
  constexpr std::string_view advice = "give `length_m` or `height_m`";
  if (longest < believable_m.x) files.warn(fmt::format("it is only {:.3g} m across; {}", longest, advice));
  if (longest <= believable_m.y) return 1.0f;
  for (const auto& [unit_m, unit] : {std::pair{0.01f, "centimetres"}, std::pair{0.001f, "millimetres"}}) {
    if (longest * unit_m > believable_m.y) continue;
    files.warn(fmt::format("it is {:.4g} units across, which are read as {}; {} to be sure", longest, unit, advice));
    return unit_m;
  }
  files.refuse(fmt::format("it is {:.4g} units across; {}", longest, advice));
}

}  // namespace

bool stands_on_a_foot(ClassId class_id) {
  return class_id == ClassId::tree || class_id == ClassId::streetlamp || class_id == ClassId::person;
}

void fit_to_street(RawModel& model, const UserModel& entry, InputFiles& files) {
  turn_to_our_axes(model, entry, files);
  const float scale = choose_scale(model.bounds().size(), entry, files);
  transform_model(model, mat3(1.0f), 1.0f, -origin_of(model, entry.class_id));
  transform_model(model, mat3(1.0f), scale, {});
  if (has_trait(entry.class_id, class_trait::vehicle)) check_fits_a_lane(model, files);
}

}  // namespace everstreet
