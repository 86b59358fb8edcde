#include "scene/art/import/working_parts.hpp"

#include <algorithm>
#include <cmath>

#include "scene/art/import/fit.hpp"

namespace everstreet {
namespace {

bool is_named_as_wheel(const std::string& name) {
  const std::string folded = fold_case(name);
  return std::ranges::any_of(std::array{"wheel", "tyre", "tire"},
                             [&](const char* word) { return folded.find(word) != std::string::npos; });
}

bool could_roll(const Bounds& box) {
  const vec3 size_m = box.size();
  return size_m.z > 0.1f && box.low.z < 0.1f * size_m.z && std::abs(size_m.x - size_m.z) < 0.1f * size_m.z;
}

/// Whether a part, such as a rim, shares a wheel's axle and its side of the vehicle.
bool turns_with(const Bounds& part, const Wheel& wheel) {
  const vec3 offset_m = glm::abs(part.center() - wheel.center_m);
  return std::max(offset_m.x, offset_m.z) < 0.1f * wheel.radius_m && offset_m.y < 0.5f * wheel.radius_m &&
         part.size().z < 2.1f * wheel.radius_m;
}

}  // namespace

std::vector<Wheel> bind_wheels(RawModel& vehicle) {
  constexpr std::size_t most_wheels = 12;
  std::vector<Bounds> parts(vehicle.part_names.size());
  for (const RawTriangle& triangle : vehicle.triangles) {
    for (const RawCorner& corner : triangle.corners) parts[triangle.part].hold(corner.position);
  }
  std::vector<Wheel> wheels;
  const auto joint_of = [&](const Bounds& part) -> std::uint8_t {
    const auto found = std::ranges::find_if(wheels, [&](const Wheel& wheel) { return turns_with(part, wheel); });
    return found == wheels.end() ? 0 : 1 + (found - wheels.begin());
  };
  const float front_m = vehicle.bounds().high.x;
  for (std::size_t part = 0; part < parts.size() && wheels.size() < most_wheels; ++part) {
    const Bounds& box = parts[part];
    if (!is_named_as_wheel(vehicle.part_names[part]) || !could_roll(box) || joint_of(box) != 0) continue;
    const bool is_one_side = box.size().y < box.size().z;  // A whole axle in one part would swing about its middle.
    wheels.push_back({box.center(), 0.5f * box.size().z, is_one_side && box.center().x > 0.3f * front_m});
  }
  // The simulator takes the wheelbase from the wheels, so they must be found at both ends.
  const auto is_ahead = [](const Wheel& wheel) { return wheel.center_m.x > 0.0f; };
  if (std::ranges::all_of(wheels, is_ahead) || std::ranges::none_of(wheels, is_ahead)) return {};
  for (RawTriangle& triangle : vehicle.triangles) triangle.joint = joint_of(parts[triangle.part]);
  return wheels;
}

std::vector<LightSource> guess_lights(const RawModel& model, ClassId class_id) {
  const Bounds box = model.bounds();
  if (class_id == ClassId::streetlamp) {
    const vec3 head_m(0.8f * (box.high.x + box.low.x), 0.0f, 0.9f * box.high.z);
    return {{Lamp::street, head_m, {0, 0, -1}, {1.0f, 0.85f, 0.65f}, 1600.0f, 80.0f}};
  }
  if (!has_trait(class_id, class_trait::motor)) return {};
  const auto headlamp = [&](float side) {
    const vec3 position_m(box.high.x, 0.35f * side * box.size().y, std::min(0.7f, 0.5f * box.high.z));
    return LightSource{Lamp::head, position_m, glm::normalize(vec3(1, 0, -0.1f)), {1.0f, 0.95f, 0.85f}, 6000.0f, 30.0f};
  };
  return {headlamp(1), headlamp(-1)};
}

}  // namespace everstreet
