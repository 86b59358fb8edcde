#include "scene/art/people/body.hpp"

#include "core/random.hpp"

namespace everstreet::people {
namespace {

Profile trunk_profile(const Figure& figure, const Proportions& proportions) {
  // Height, front, back, half width, last LOD.
  Profile profile{{{0.40f, 0.105f, 0.125f, 0.172f, 0},
                   {0.56f, 0.105f, 0.125f, 0.174f, 0},
                   {0.68f, 0.105f, 0.123f, 0.176f, 1},
                   {0.76f, 0.103f, 0.122f, 0.177f, 0},
                   {0.83f, 0.100f, 0.122f, 0.177f, 1},
                   {0.90f, 0.098f, 0.124f, 0.174f, 2},
                   {0.97f, 0.100f, 0.113f, 0.165f, 1},
                   {1.04f, 0.102f, 0.096f, 0.152f, 0},
                   {1.11f, 0.104f, 0.090f, 0.146f, 2},
                   {1.19f, 0.110f, 0.098f, 0.151f, 0},
                   {1.27f, 0.114f, 0.105f, 0.160f, 2},
                   {1.33f, 0.107f, 0.110f, 0.167f, 0},
                   {1.385f, 0.088f, 0.108f, 0.172f, 1},
                   {1.428f, 0.066f, 0.098f, 0.162f, 2},
                   {1.462f, 0.050f, 0.086f, 0.112f, 1},
                   {1.492f, 0.042f, 0.071f, 0.064f, 0},
                   {1.515f, 0.046f, 0.062f, 0.055f, 1},
                   {1.60f, 0.056f, 0.052f, 0.053f, 0}}};
  const float womanly = figure.womanhood();
  const float fat = figure.girth - 0.3f;
  for (Section& section : profile.sections) {
    const float z = section.z_m;
    const float neck = ramp(1.46f, 1.51f, z);
    const float belly = bump(1.08f, 0.3f, z);
    const float depth = (1.0f + 0.16f * fat) * (1.0f - womanly * (0.08f * ramp(0.95f, 1.1f, z) + 0.04f * neck));
    section.half_width_m *= glm::mix(proportions.hips, proportions.shoulders, ramp(0.95f, 1.25f, z));
    section.half_width_m += belly * 0.03f * fat - womanly * 0.02f * bump(1.12f, 0.2f, z);
    section.front_m =
        section.front_m * depth + belly * (0.075f - 0.025f * womanly) * fat + womanly * 0.036f * bump(1.28f, 0.13f, z);
    section.half_width_m *= 1.0f - 0.1f * neck * figure.childhood();
    section.back_m = section.back_m * depth + womanly * 0.01f * bump(0.9f, 0.15f, z);
  }
  return profile;
}

/// Centres a limb's sections on the bones from `top` through `middle` to `bottom`, and fattens them.
Profile along_bones(Profile profile, vec3 top_m, vec3 middle_m, vec3 bottom_m, float thickness) {
  for (Section& section : profile.sections) {
    const vec3 end_m = section.z_m > middle_m.z ? top_m : bottom_m;
    const float share = math::min(1.0f, (section.z_m - middle_m.z) / (end_m.z - middle_m.z));
    section.center_m += vec2(glm::mix(middle_m, end_m, share));
    const float factor = glm::mix(1.0f, thickness, 0.5f + 0.5f * ramp(bottom_m.z, middle_m.z + 0.1f, section.z_m));
    section.front_m *= factor;
    section.back_m *= factor;
    section.half_width_m *= factor;
  }
  return profile;
}

}  // namespace

vec3 Section::point_m(float angle_rad, float squareness) const {
  const vec2 direction = direction_of(angle_rad);
  const vec2 radii_m(direction.x > 0.0f ? front_m : back_m, half_width_m);
  return {center_m + direction * radii_m * (1.0f + squareness * math::square(direction.x * direction.y)), z_m};
}

Section Section::grown(float ease_m) const {
  return {z_m, front_m + ease_m, back_m + ease_m, half_width_m + ease_m, last_lod, center_m};
}

Section Profile::at(float z_m) const {
  std::size_t upper = 1;
  while (upper + 1 < sections.size() && sections[upper].z_m < z_m) ++upper;
  const Section& low = sections[upper - 1];
  const Section& high = sections[upper];
  const float t = math::clamp((z_m - low.z_m) / (high.z_m - low.z_m), 0.0f, 1.0f);
  return {.z_m = z_m,
          .front_m = glm::mix(low.front_m, high.front_m, t),
          .back_m = glm::mix(low.back_m, high.back_m, t),
          .half_width_m = glm::mix(low.half_width_m, high.half_width_m, t),
          .center_m = glm::mix(low.center_m, high.center_m, t)};
}

std::vector<float> Profile::rings(float low_m, float high_m, int lod) const {
  const float margin_m = 0.004f + 0.016f * lod;
  std::vector<float> heights_m{low_m};
  for (const Section& section : sections) {
    if (section.last_lod >= lod && section.z_m > low_m + margin_m && section.z_m < high_m - margin_m) {
      heights_m.push_back(section.z_m);
    }
  }
  heights_m.push_back(high_m);
  return heights_m;
}

Body::Body(const Figure& figure) {
  const Proportions proportions = proportions_of(figure);
  const Skeleton skeleton(proportions);
  for (int joint = 0; joint < joint_count; ++joint)
    joints_m.values[joint] = skeleton.rest_m.values[joint] / skeleton.scale;
  trunk = trunk_profile(figure, proportions);

  const float fat = figure.girth - 0.3f;
  arm = along_bones({{{0.865f, 0.027f, 0.027f, 0.020f, 0},
                      {0.93f, 0.029f, 0.029f, 0.024f, 0},
                      {1.01f, 0.038f, 0.037f, 0.034f, 0},
                      {1.07f, 0.043f, 0.040f, 0.039f, 1},
                      {1.125f, 0.038f, 0.042f, 0.039f, 2},
                      {1.18f, 0.044f, 0.043f, 0.039f, 1},
                      {1.26f, 0.051f, 0.050f, 0.042f, 0},
                      {1.33f, 0.053f, 0.054f, 0.046f, 1},
                      {1.382f, 0.054f, 0.056f, 0.048f, 2},
                      {1.414f, 0.047f, 0.050f, 0.044f, 1, {0.0f, -0.009f}},
                      {1.436f, 0.034f, 0.038f, 0.035f, 0, {0.0f, -0.026f}},
                      {1.452f, 0.0f, 0.0f, 0.0f, 0, {0.0f, -0.06f}}}},
                    joints_m[Joint::left_shoulder], joints_m[Joint::left_elbow], joints_m[Joint::left_wrist],
                    1.0f - 0.1f * math::max(figure.womanhood(), figure.childhood()) + 0.3f * fat);
  leg = along_bones({{{0.05f, 0.042f, 0.038f, 0.031f, 0},
                      {0.12f, 0.034f, 0.034f, 0.029f, 1},
                      {0.19f, 0.035f, 0.038f, 0.032f, 0},
                      {0.27f, 0.041f, 0.054f, 0.044f, 0},
                      {0.36f, 0.046f, 0.070f, 0.054f, 2},
                      {0.44f, 0.049f, 0.058f, 0.051f, 1},
                      {0.495f, 0.059f, 0.051f, 0.053f, 2},
                      {0.55f, 0.063f, 0.056f, 0.057f, 1},
                      {0.63f, 0.075f, 0.067f, 0.067f, 0},
                      {0.72f, 0.086f, 0.079f, 0.078f, 1},
                      {0.80f, 0.089f, 0.088f, 0.084f, 2},
                      {0.85f, 0.089f, 0.100f, 0.085f, 0},
                      {0.90f, 0.088f, 0.110f, 0.084f, 1},
                      {0.97f, 0.085f, 0.100f, 0.078f, 0},
                      {1.06f, 0.085f, 0.085f, 0.068f, 0}}},
                    joints_m[Joint::left_hip], joints_m[Joint::left_knee], joints_m[Joint::left_ankle],
                    (figure.female ? 1.03f : 1.0f) + 0.26f * fat);
}

Binding Body::trunk_binding(vec3 position_m) {
  const float z = position_m.z;
  if (z > 1.5f) return {Joint::neck, Joint::head, ramp(1.5f, 1.58f, z)};
  if (z > 1.45f) return {Joint::chest, Joint::neck, ramp(1.45f, 1.52f, z)};
  if (z > 1.14f) return {Joint::spine, Joint::chest, ramp(1.14f, 1.34f, z)};
  if (z > 1.0f) return {Joint::pelvis, Joint::spine, ramp(1.0f, 1.14f, z)};
  // Cloth that spans both legs is stretched between the thighs.
  if (z < 0.835f) return {Joint::right_hip, Joint::left_hip, ramp(-0.085f, 0.085f, position_m.y)};
  return {Joint::pelvis, position_m.y > 0.0f ? Joint::left_hip : Joint::right_hip,
          ramp(1.0f, 0.78f, z) * ramp(0.0f, 0.07f, std::fabs(position_m.y))};
}

Binding Body::arm_binding(float z_m) {
  if (z_m > 1.3f) return {Joint::left_shoulder, Joint::left_clavicle, ramp(1.36f, 1.48f, z_m)};
  if (z_m > 0.95f) return {Joint::left_elbow, Joint::left_shoulder, ramp(1.06f, 1.19f, z_m)};
  return {Joint::left_wrist, Joint::left_elbow, ramp(0.84f, 0.9f, z_m)};
}

Binding Body::leg_binding(vec3 position_m) {
  const float z = position_m.z;
  if (z > 0.84f) return trunk_binding(position_m);
  if (z > 0.7f) return {Joint::left_hip, Joint::pelvis, ramp(0.74f, 0.86f, z) * ramp(0.08f, -0.02f, position_m.y)};
  if (z > 0.3f) return {Joint::left_knee, Joint::left_hip, ramp(0.42f, 0.57f, z)};
  if (z > 0.07f) return {Joint::left_ankle, Joint::left_knee, ramp(0.05f, 0.13f, z)};
  return {Joint::left_ankle, Joint::left_toe, ramp(0.13f, 0.15f, position_m.x)};
}

void Tailor::skin(const Material& material, const std::vector<float>& levels, int spans, bool closed,
                  const Shape& shape) {
  std::vector<SkinPoint> points;
  LoftRows rows;
  for (const float level : levels) {
    std::vector<vec3>& row = rows.emplace_back();
    for (int column = 0; column <= spans; ++column) {
      points.push_back(shape(level, static_cast<float>(column) / spans));
      if (column < spans || !closed) row.push_back(points.back().position_m);
    }
  }
  const std::size_t first = kit.mesh().vertices.size();
  kit.paint(material).loft(rows, closed);
  for (std::size_t index = 0; index < points.size(); ++index) {
    const SkinPoint& point = points[index];
    Vertex& vertex = kit.mesh().vertices[first + index];
    // Only parts built for the left side are mirrored, so a joint of the right side is never shifted.
    const auto number = [&](Joint joint) {
      return static_cast<std::uint8_t>(joint < Joint::right_clavicle ? on_side(side_, joint) : joint);
    };
    vertex.joints = {number(point.binding.first), number(point.binding.second)};
    vertex.second_weight = point.binding.second_weight;
    vertex.shade = math::clamp(point.shade, 0.0f, 1.0f);
    if (material.texture) vertex.uv = point.uv;
  }
}

void Tailor::tube(const Material& material, const std::vector<float>& levels, int sides, const Shape& shape) {
  skin(material, levels, sides, true, shape);
}

void Tailor::sheet(const Material& material, const std::vector<float>& levels, int spans, const Shape& shape) {
  skin(material, levels, spans, false, shape);
}

void Tailor::shut(const Material& material, float level, int sides, const Shape& shape) {
  const vec3 middle_m = 0.5f * (shape(level, 0.25f).position_m + shape(level, 0.75f).position_m);
  const Binding middle_binding = shape(level, 0.5f).binding;
  tube(material, {0.0f, 1.0f}, sides, [&](float outwards, float around) {
    SkinPoint point = shape(level, around);
    point.shade = 0.3f;
    if (outwards == 0.0f) point = {middle_m + vec3(0.0f, 0.0f, 0.02f), middle_binding, 0.1f, point.uv};
    return point;
  });
}

void Tailor::both_sides(const std::function<void(BodySide)>& parts) {
  kit.both_sides([&] {
    parts(side_);
    side_ = side_ == BodySide::left ? BodySide::right : BodySide::left;
  });
}

MeshBuilder& Tailor::rigid(const Material& material, Joint joint) {
  return kit.paint(material).bind(static_cast<int>(on_side(side_, joint)));
}

float wobble(vec2 point) {
  constexpr int period = 64;
  static const std::vector<float> lattice = [] {
    Random random(0, "cloth and hair");
    std::vector<float> values(static_cast<std::size_t>(period) * period);
    for (float& value : values) value = random.uniform(-1.0f, 1.0f);
    return values;
  }();
  const ivec2 cell(glm::floor(point));
  const vec2 inside = point - vec2(cell);
  const vec2 t = inside * inside * (3.0f - 2.0f * inside);
  const auto at = [&](int x, int y) {
    return lattice[((cell.y + y) & (period - 1)) * period + ((cell.x + x) & (period - 1))];
  };
  return glm::mix(glm::mix(at(0, 0), at(1, 0), t.x), glm::mix(at(0, 1), at(1, 1), t.x), t.y);
}

}  // namespace everstreet::people
