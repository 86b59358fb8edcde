// The families of people on foot, and how each moves.
#include "scene/art/people/people.hpp"

#include "scene/art/catalogue/family.hpp"
#include "scene/art/kit/mesh_builder.hpp"
#include "scene/art/people/figure.hpp"
#include "scene/types/skeleton/escort.hpp"
#include "scene/types/skeleton/still.hpp"

namespace everstreet {
namespace people {
namespace {

constexpr int walk_frames = 32;

struct PersonDesign {
  Figure figure;
  Gait gait;
  float running_mps = 0.0f;  ///< 0 for one who walks.
};

PersonDesign sample_person(const Ranges& ranges) {
  Figure figure = sample_figure(ranges);
  // A script may ask for any style, and needs someone whose hands are free.
  if (ranges.brief().variant == 0) {
    if (figure.bag > Bag::shoulder_bag && !ranges.has("escort")) figure.bag = Bag::none;
    if (figure.right_arm > ArmUse::pocket) figure.right_arm = ArmUse::swing;
  }
  Random random = ranges.random("gait");
  const float frailty = figure.frailty();
  Gait gait{.stride = ranges.number("stride") * (1.0f - 0.24f * frailty) * math::min(1.0f, 1.8f / figure.stature_m),
            .arm_swing_deg = ranges.number("arm_swing_deg") * (1.0f - 0.5f * frailty),
            .stoop_deg = ranges.number("stoop_deg") + 10.0f * frailty,
            .gaze_deg = random.uniform(-18.0f, 18.0f),
            .hip_roll_deg = figure.female ? 4.0f : 2.5f,
            .foot_spacing_m = (figure.female ? 0.115f : 0.145f) + 0.05f * figure.girth,
            .stance = random.uniform(-1.0f, 1.0f),
            .arms = {ArmUse::swing, figure.right_arm}};
  if (figure.bag == Bag::shoulder_bag) gait.arms[0] = ArmUse::hold_strap;
  if (figure.bag > Bag::shoulder_bag) gait.arms[0] = ArmUse::carry;
  return {figure, gait, ranges.chance("runs") ? ranges.number("speed_mps") : 0.0f};
}

void hold(const Skeleton& skeleton, BodySide side, vec3 grip_m, quat turn, Posture& posture) {
  const Joint wrist = on_side(side, Joint::left_wrist);
  reach(skeleton, posture, wrist, grip_m - turn * skeleton.palm_m(side), {-1.0f, 0.3f * sign_of(side), -0.5f});
  orient(skeleton, posture, wrist, turn);
}

/// The hands stay at the escort's grip while the body moves.
Posture holding(const Skeleton& skeleton, Escort escort, Posture posture) {
  const vec3 grip_m = escort_layout(escort).grip_m;
  if (escort == Escort::pram) {
    for (const BodySide side : body_sides) {
      const quat palm_down = joint_turn(0.0f, 70.0f, 0.0f) * joint_turn(-sign_of(side) * 80.0f, 0.0f, 0.0f);
      hold(skeleton, side, grip_m * vec3(1.0f, -sign_of(side), 1.0f), palm_down, posture);
    }
  } else if (escort == Escort::umbrella) {
    hold(skeleton, BodySide::right, grip_m, joint_turn(35.0f, 95.0f, 0.0f), posture);
  } else if (escort != Escort::none) {
    hold(skeleton, BodySide::right, grip_m, joint_turn(0.0f, escort == Escort::dog ? 50.0f : -20.0f, 0.0f), posture);
  }
  return posture;
}

/// `push` runs from -1, with the hands behind the top of the rims, to 1.
Posture wheeling_posture(const Skeleton& skeleton, float push, float lift_m) {
  const vec3 ankle_m = wheelchair::footrest_m + vec3(-0.05f, 0.08f, skeleton.rest_m[Joint::left_ankle].z);
  Posture posture = seated_posture(skeleton, wheelchair::seat_m, ankle_m, 11.0f + 6.0f * push);
  orient(skeleton, posture, Joint::head, joint_turn(0.0f, -4.0f, 0.0f));
  const vec2 spoke_m = (wheelchair::rim_radius_m + lift_m) * direction_of(math::radians(14.0f + 26.0f * push));
  for (const BodySide side : body_sides) {
    const float aside_m = -sign_of(side) * escort_layout(Escort::wheelchair).grip_m.y;
    hold(skeleton, side, wheelchair::axle_m + vec3(spoke_m.y, aside_m, spoke_m.x),
         joint_turn(0.0f, 12.0f + 18.0f * push, 0.0f), posture);
  }
  return posture;
}

/// Runs from the right hand to where a dog of any size has its shoulders.
void add_lead(const Skeleton& skeleton, const Clip& standing, std::vector<Lod>& lods) {
  constexpr vec3 harness_from_dog_m(0.15f, 0.0f, 0.27f);
  constexpr float radius_m = 0.006f;
  const EscortLayout layout = escort_layout(Escort::dog);
  // It is bound to the hand, which keeps its place and its turn.
  const mat4 rest_from_held = glm::inverse(mat4(standing.skinning[static_cast<int>(Joint::right_wrist)]));
  for (std::size_t lod = 0; lod < 2; ++lod) {
    MeshBuilder kit;
    kit.mesh() = std::move(lods[lod].mesh);
    kit.paint({.albedo = vec3(0.7f), .palette = Palette::accessory}).bind(static_cast<int>(Joint::right_wrist));
    kit.place(rest_from_held).rod(layout.grip_m, layout.origin_m + harness_from_dog_m, radius_m * skeleton.scale, 3);
    lods[lod].mesh = kit.finish();
  }
}

Clip moving_clip(const Skeleton& skeleton, const PersonDesign& design) {
  const auto& [figure, gait, running_mps] = design;
  if (figure.escort == Escort::wheelchair) {
    constexpr float push_m = 1.15f;
    Clip clip = bake_clip(skeleton, walk_frames / 2, push_m, [&](float phase) {
      const vec2 stroke = direction_of(math::tau * phase);
      return wheeling_posture(skeleton, -stroke.x, 0.04f * math::max(0.0f, -stroke.y));
    });
    clip.cycle_s = 1.05f;
    return clip;
  }
  const float cycle_s = running_mps > 0.0f ? 0.74f : 1.1f;
  const float cycle_m = running_mps > 0.0f ? running_mps * cycle_s : stride_m(skeleton, gait);
  Clip clip = bake_clip(skeleton, walk_frames, cycle_m, [&](float phase) {
    return running_mps > 0.0f ? running_posture(skeleton, gait, cycle_m, phase)
                              : holding(skeleton, figure.escort, walking_posture(skeleton, gait, phase));
  });
  clip.cycle_s = cycle_s;
  return clip;
}

Model build_person(const PersonDesign& design) {
  const Figure& figure = design.figure;
  const Skeleton skeleton(proportions_of(figure));
  Model model{.lods = figure_lods(figure),
              .skeleton = std::make_shared<Skeleton>(skeleton),
              .landmarks = figure_landmarks(figure),
              .escort = figure.escort};
  model.clips.push_back(bake_clip(skeleton, 1, 0.0f, [&](float) {
    return figure.escort == Escort::wheelchair
               ? wheeling_posture(skeleton, 0.0f, 0.0f)
               : holding(skeleton, figure.escort, standing_posture(skeleton, design.gait));
  }));
  model.clips.push_back(moving_clip(skeleton, design));
  if (figure.escort == Escort::dog) add_lead(skeleton, model.clips[0], model.lods);
  if (figure.escort != Escort::none) store_as_posed(model, ClipId::stand, 0);
  // The others keep these two clips.
  if (figure.escort == Escort::none && design.running_mps == 0.0f) model.gait = std::make_shared<Gait>(design.gait);
  return model;
}

}  // namespace
}  // namespace people

std::vector<Style> person_styles() {
  std::vector<Style> styles = families(ClassId::person, "people", people::sample_person, people::build_person);
  for (Style& style : styles) style.varies |= varies_by::season;  // Every wearer does.
  return styles;
}

bool has_fixed_motion(std::string_view person_style) {
  const std::vector<std::string_view> names = styles_in("people");
  if (std::ranges::find(names, person_style) == names.end()) return false;
  const Ranges ranges("people", person_style, {});
  return ranges.has("escort") || ranges.chance("runs");
}

}  // namespace everstreet
