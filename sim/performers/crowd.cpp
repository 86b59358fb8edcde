#include "sim/performers/crowd.hpp"

#include "scene/types/skeleton/still.hpp"
#include "sim/motion/crowd_play.hpp"
#include "sim/motion/units/walk_style.hpp"
#include "sim/performers/performer.hpp"

namespace everstreet {
namespace {

using motion::Instruction;

/// A look to one side, between two shares of a programme's cycle.
struct Glance {
  float from;
  float to;
  float yaw_deg;
};

struct ProgrammeRecipe {
  const char* walk_style;  ///< Null for standing.
  int strides;
  int frames;
  std::vector<Glance> glances;
};

/// What a person holds is part of their mesh, so it becomes an instruction that never ends.
std::vector<Instruction> take_habits(motion::Avatar& avatar) {
  std::vector<Instruction> habits;
  for (const BodySide side : body_sides) {
    ArmUse& use = avatar.gait.arms[static_cast<int>(side)];
    const std::string hand = side == BodySide::left ? "left" : "right";
    if (use == ArmUse::carry) {
      avatar.props.push_back({.name = hand,
                              .size_m = vec3(0.08f),
                              .held_by = side == BodySide::left ? motion::Hands::left : motion::Hands::right});
      habits.push_back({.id = hand, .motion = "carry", .parameters = {{"prop", hand}}});
    } else if (use == ArmUse::call || use == ArmUse::read_phone) {
      habits.push_back({.id = hand,
                        .motion = "phone",
                        .parameters = {{"hand", hand}, {"use", use == ArmUse::call ? "call" : "read"}}});
    } else {
      continue;
    }
    use = ArmUse::swing;
  }
  return habits;
}

Clip bake_programme(const Skeleton& skeleton, const Gait& gait, const ProgrammeRecipe& recipe) {
  constexpr int lead_in_frames = 12;
  motion::Avatar avatar{skeleton, gait};
  std::vector<Instruction> script = take_habits(avatar);
  Clip clip{.frame_count = recipe.frames, .cycle_s = waiting_cycle_s};
  // The lead-in lets every transition finish, and leaves the cycle at its start.
  double lead_in_s = waiting_cycle_s;
  if (recipe.walk_style) {
    const motion::WalkStyle style = *motion::WalkStyle::named(recipe.walk_style);
    const float speed_mps = avatar.start.speed_mps = motion::natural_speed_mps(skeleton, gait, style);
    const float stride_s = 1.0f / motion::walking_cadence_hz(skeleton, gait, style, speed_mps);
    lead_in_s = 2.0 * stride_s;
    clip.cycle_s = recipe.strides * stride_s;
    clip.cycle_m = clip.cycle_s * speed_mps;
    script.push_back({.id = "go", .motion = "walk", .parameters = {{"style", recipe.walk_style}}});
  } else {
    script.push_back({"go", "idle"});
  }
  for (const Glance& glance : recipe.glances) {
    script.push_back(
        {.id = std::to_string(script.size()),
         .motion = "gaze",
         .start = {motion::Condition::Kind::event, "cycle", "start", glance.from * clip.cycle_s},
         .parameters = {{"yaw_deg", glance.yaw_deg}, {"duration_s", (glance.to - glance.from) * clip.cycle_s}}});
  }

  motion::CoSimulator person = motion::make_person(avatar);
  for (const Instruction& instruction : script) person.assign(instruction);
  // Its last frames are as short as the cycle's, so that the feet land as they will then.
  const double frame_s = double{clip.cycle_s} / recipe.frames;
  const int fine_frames = recipe.walk_style ? 2 * recipe.frames / recipe.strides / 3 : 0;
  for (int frame = 0; frame < lead_in_frames; ++frame)
    person.advance((lead_in_s - fine_frames * frame_s) / lead_in_frames);
  for (int frame = 0; frame < fine_frames; ++frame) person.advance(frame_s);
  person.notify("cycle", "start");
  for (int frame = 0; frame < recipe.frames; ++frame) {
    append_skinning(skeleton, person.state().posture, clip.skinning);
    person.advance(frame_s);
  }
  return clip;
}

}  // namespace

std::vector<Clip> bake_programmes(const Skeleton& skeleton, const Gait& gait) {
  const float side = gait.gaze_deg > 0.0f ? 1.0f : -1.0f;
  const std::array<ProgrammeRecipe, 5> recipes{{
      {nullptr, 0, 72, {{0.1f, 0.27f, 55.0f * side}, {0.6f, 0.72f, -45.0f * side}}},
      {"plain", 1, 32},
      {"stroll", 1, 32},
      {"hurry", 1, 32},
      {"stroll", 4, 96, {{0.05f, 0.3f, 60.0f * side}, {0.5f, 0.78f, -55.0f * side}}},
  }};
  std::vector<Clip> clips;
  clips.reserve(recipes.size() + 1);
  for (const ProgrammeRecipe& recipe : recipes) clips.push_back(bake_programme(skeleton, gait, recipe));
  clips.push_back(bake_still_poses(skeleton, gait));
  return clips;
}

Catalogue with_programmes(Catalogue catalogue) {
  catalogue.finish_with([](Model& model) {
    if (model.gait) model.clips = bake_programmes(*model.skeleton, *model.gait);
  });
  return catalogue;
}

}  // namespace everstreet
