#include "scene/art/people/figure.hpp"

#include "scene/art/people/parts.hpp"

namespace everstreet::people {
namespace {

/// For a person under ten pixels tall: a few tapering prisms in the right colours.
void add_distant_figure(Tailor& tailor) {
  const Figure& figure = tailor.figure;
  const Body& body = tailor.body;
  const Cut cut = cut_of(figure);
  const auto plain = [](const Material& cloth) {
    return Material{.albedo = 0.8f * cloth.albedo, .palette = cloth.palette};
  };
  const Material top = plain(top_material(cut));
  const Material trunk = figure.tabard_color ? Material{.albedo = *figure.tabard_color} : top;
  tailor.tube(trunk, {math::min(cut.hem_m, 0.9f), 1.45f, 1.53f}, 4, [&](float z, float around) {
    const vec3 position_m = top_section(body, cut, math::min(z, 1.43f)).point_m(math::tau * (around + 0.125f), 0.3f);
    return SkinPoint{z > 1.5f ? vec3(0.0f, 0.0f, z) : vec3(vec2(position_m), z), Body::trunk_binding(position_m)};
  });
  const Tailor::Shape head = [](float z, float around) {
    const float fullness = z > 1.5f && z < 1.75f ? 1.0f : 0.0f;
    return SkinPoint{Section{z, 0.12f * fullness, 0.12f * fullness, 0.1f * fullness}.point_m(math::tau * around),
                     {Joint::head}};
  };
  const vec3 chin_m(0.0f, 0.0f, reference_body::chin_height_m);
  tailor.kit.within(moved(chin_m) * scaled(vec3(proportions_of(figure).head)) * moved(-chin_m), [&] {
    tailor.tube(skin_material(figure), {1.42f, 1.67f}, 4, head);
    tailor.tube(figure.hat == Hat::none ? hair_material(figure) : hat_material(figure), {1.67f, 1.77f}, 4, head);
  });
  tailor.both_sides([&](BodySide) {
    const Tailor::Shape leg = [&](float z, float around) {
      const vec3 position_m = body.leg.at(z).grown(0.018f).point_m(math::tau * around);
      return SkinPoint{position_m, {z < 0.4f ? Joint::left_ankle : Joint::left_hip}};
    };
    const bool bare = figure.bottom >= Bottom::shorts && figure.bottom != Bottom::skirt_and_tights;
    const Material trousers = plain(bottom_material(figure));
    tailor.tube(bare ? skin_material(figure) : trousers, {0.0f, cut.hem_m > 0.7f ? 0.495f : cut.hem_m + 0.04f}, 3, leg);
    if (cut.hem_m > 0.7f) tailor.tube(trousers, {0.495f, 0.95f}, 3, leg);
    tailor.tube(cut.cuff_m < 1.1f ? top : skin_material(figure), {0.78f, 1.125f, 1.46f}, 3, [&](float z, float around) {
      const Section arm = body.arm.at(z);
      const float radius_m = z == 1.125f ? 0.075f : 0.0f;
      return SkinPoint{Section{z, radius_m, radius_m, radius_m, 0, arm.center_m}.point_m(math::tau * around),
                       Body::arm_binding(z)};
    });
  });
}

}  // namespace

Proportions proportions_of(const Figure& figure) {
  const float fat = figure.girth - 0.3f;
  // A head grows far less than the body under it.
  const float head = 1.04f + (1.75f - figure.stature_m) * glm::mix(0.3f, 0.55f, figure.childhood());
  const vec2 grown((figure.female ? 0.9f : 1.0f) + 0.12f * fat, (figure.female ? 1.05f : 0.98f) + 0.18f * fat);
  const vec2 widths = glm::mix(grown, vec2(0.93f + 0.1f * fat, 0.95f + 0.15f * fat), figure.childhood());
  return {figure.stature_m, widths.x * figure.features.shoulders, widths.y * figure.features.hips, head};
}

std::vector<Lod> figure_lods(const Figure& figure) {
  constexpr std::array errors_m{0.0f, 0.03f, 0.085f, 0.2f};
  const Body body(figure);
  const float scale = Skeleton(proportions_of(figure)).scale;
  std::vector<Lod> lods;
  for (int lod = 0; lod < static_cast<int>(errors_m.size()); ++lod) {
    Tailor tailor(figure, body, math::min(lod, 2));
    tailor.kit.place(scaled(vec3(scale)));
    if (lod == 3) {
      add_distant_figure(tailor);
    } else {
      for (const auto add : {add_top, add_arms, add_legs, add_head, add_hat, add_belongings}) add(tailor);
    }
    lods.push_back({tailor.kit.finish(), errors_m[lod]});
  }
  return lods;
}

std::vector<Landmark> figure_landmarks(const Figure& figure) {
  const Skeleton skeleton(proportions_of(figure));
  const auto on_head = [&](vec3 from_chin_m, float depth_m) {
    const vec3 position_m(head_placement(figure) * vec4(from_chin_m, 1.0f));
    return Landmark{skeleton.scale * position_m, static_cast<std::uint8_t>(Joint::head), depth_m};
  };
  std::vector<Landmark> landmarks{on_head({0.105f, 0.0f, 0.082f}, 0.05f)};
  for (const BodySide side : body_sides) landmarks.push_back(on_head({0.082f, 0.032f * sign_of(side), 0.118f}, 0.045f));
  for (const BodySide side : body_sides) landmarks.push_back(on_head({-0.008f, 0.076f * sign_of(side), 0.102f}, 0.06f));
  const std::array<std::pair<Joint, float>, 6> depths_m{{{Joint::left_shoulder, 0.14f},
                                                         {Joint::left_elbow, 0.11f},
                                                         {Joint::left_wrist, 0.1f},
                                                         {Joint::left_hip, 0.19f + 0.05f * figure.girth},
                                                         {Joint::left_knee, 0.14f},
                                                         {Joint::left_ankle, 0.14f}}};
  for (const auto& [left, depth_m] : depths_m) {
    for (const BodySide side : body_sides) {
      const Joint joint = on_side(side, left);
      landmarks.push_back({skeleton.rest_m[joint], static_cast<std::uint8_t>(joint), skeleton.scale * depth_m});
    }
  }
  return landmarks;
}

}  // namespace everstreet::people
