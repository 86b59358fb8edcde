#include "scene/art/people/skull.hpp"

namespace everstreet::people {

const Profile& skull() {
  static const Profile profile{{{-0.002f, 0.0f, 0.0f, 0.0f, 2, {0.055f, 0.0f}},
                                {0.004f, 0.036f, 0.04f, 0.028f, 1, {0.05f, 0.0f}},
                                {0.022f, 0.064f, 0.058f, 0.05f, 2, {0.03f, 0.0f}},
                                {0.046f, 0.083f, 0.066f, 0.061f, 0, {0.015f, 0.0f}},
                                {0.07f, 0.092f, 0.074f, 0.067f, 1, {0.005f, 0.0f}},
                                {0.095f, 0.094f, 0.086f, 0.072f, 0},
                                {0.115f, 0.088f, 0.094f, 0.074f, 1},
                                {0.136f, 0.096f, 0.098f, 0.075f, 2},
                                {0.165f, 0.092f, 0.097f, 0.075f, 1},
                                {0.195f, 0.077f, 0.08f, 0.064f, 1, {-0.003f, 0.0f}},
                                {0.217f, 0.046f, 0.048f, 0.04f, 0, {-0.006f, 0.0f}},
                                {crown_m, 0.0f, 0.0f, 0.0f, 2, {-0.008f, 0.0f}}}};
  return profile;
}

vec3 over_skull(float z_m, float angle_rad, float lift_m) {
  const vec3 position_m = skull().at(z_m).point_m(angle_rad, 0.22f);
  return position_m + lift_m * glm::normalize(position_m - vec3(0.0f, 0.0f, math::min(z_m, 0.135f)));
}

vec3 over_face(const Figure& figure, float z_m, float angle_rad, float lift_m) {
  const float jaw = figure.features.jaw + (figure.female ? -0.08f : 0.02f) + 0.15f * (figure.girth - 0.3f);
  return over_skull(z_m, angle_rad, lift_m) * vec3(1.0f, glm::mix(1.0f, jaw, ramp(0.1f, 0.02f, z_m)), 1.0f);
}

void add_shell(Tailor& tailor, const Material& material, const Edge& edge, float edge_depth_m, float depth_m,
               float unruliness) {
  const std::vector<float> rows = tailor.by_lod<std::vector<float>>(
      {0.0f, 0.1f, 0.3f, 0.52f, 0.72f, 0.88f, 0.96f, 1.0f}, {0.0f, 0.25f, 0.62f, 0.9f, 1.0f}, {0.0f, 0.7f, 1.0f});
  tailor.tube(material, rows, tailor.by_lod(20, 10, 5), [&](float row, float around) {
    const float z = glm::mix(edge(from_front_deg(around)), crown_m, row);
    const vec3 scalp_m = over_skull(z, math::tau * around, 0.0f);
    const float tuft = wobble(55.0f * vec2(scalp_m) + vec2(25.0f * z, 30.0f * tailor.figure.stature_m));
    const float full_m = depth_m * (0.45f + 0.55f * ramp(0.08f, 0.19f, z)) * (1.0f + unruliness * tuft);
    const float lift_m = glm::mix(edge_depth_m, full_m, ramp(0.0f, 0.22f, row)) + tailor.by_lod(0.001f, 0.005f, 0.014f);
    return SkinPoint{over_skull(z, math::tau * around, lift_m), on_head, 1.0f - unruliness * (0.5f - 0.5f * tuft)};
  });
}

mat4 head_placement(const Figure& figure) {
  return moved({0.012f, 0.0f, reference_body::chin_height_m}) *
         scaled(proportions_of(figure).head * vec3(1.0f, figure.features.face_width, 1.0f));
}

}  // namespace everstreet::people
