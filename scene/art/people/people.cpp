// The cast of walkers: one table row makes one more.
#include "scene/art/people/people.hpp"

#include "core/random.hpp"
#include "scene/art/people/figure.hpp"

namespace everstreet {
namespace people {
namespace {

// clang-format off
constexpr std::array women{
    Figure{1.66f, 0.20f, Face::woman, Hair::long_loose, Top::jacket, Bottom::slim_jeans, Shoes::trainers, Print::plain, Hat::none, Bag::shoulder_bag},
    Figure{1.63f, 0.30f, Face::made_up, Hair::bob, Top::dress, Bottom::bare, Shoes::flats, Print::flowers},
    Figure{1.70f, 0.15f, Face::woman, Hair::ponytail, Top::t_shirt, Bottom::slim_jeans, Shoes::trainers, Print::stripes, Hat::none, Bag::backpack},
    Figure{1.68f, 0.35f, Face::made_up, Hair::long_loose, Top::coat, Bottom::slim_jeans, Shoes::boots, Print::plain, Hat::none, Bag::none, ArmUse::pocket},
    Figure{1.60f, 0.85f, Face::woman, Hair::curly, Top::jumper, Bottom::trousers, Shoes::flats, Print::plain, Hat::none, Bag::shopping},
    Figure{1.73f, 0.20f, Face::made_up, Hair::bun, Top::blazer, Bottom::skirt_and_tights, Shoes::leather, Print::plain, Hat::none, Bag::shoulder_bag, ArmUse::call},
    Figure{1.62f, 0.25f, Face::sunglasses, Hair::long_loose, Top::vest, Bottom::shorts, Shoes::trainers},
    Figure{1.58f, 0.45f, Face::woman, Hair::bob, Top::puffer, Bottom::slim_jeans, Shoes::trainers, Print::plain, Hat::none, Bag::none, ArmUse::read_phone},
    Figure{1.65f, 0.55f, Face::woman, Hair::cropped, Top::coat, Bottom::trousers, Shoes::leather, Print::plain, Hat::scarf},
    Figure{1.67f, 0.40f, Face::woman, Hair::ponytail, Top::shirt, Bottom::skirt, Shoes::flats},
};
constexpr std::array men{
    Figure{1.79f, 0.30f, Face::man, Hair::short_cut, Top::jacket, Bottom::jeans, Shoes::trainers},
    Figure{1.76f, 0.35f, Face::stubble, Hair::cropped, Top::t_shirt, Bottom::jeans, Shoes::trainers, Print::logo, Hat::none, Bag::backpack},
    Figure{1.83f, 0.30f, Face::man, Hair::short_cut, Top::blazer, Bottom::suit_trousers, Shoes::leather, Print::plain, Hat::none, Bag::briefcase},
    Figure{1.74f, 0.15f, Face::man, Hair::curly, Top::hoodie, Bottom::slim_jeans, Shoes::trainers, Print::plain, Hat::none, Bag::none, ArmUse::read_phone},
    Figure{1.72f, 0.95f, Face::stubble, Hair::balding, Top::shirt, Bottom::trousers, Shoes::leather},
    Figure{1.80f, 0.40f, Face::sunglasses, Hair::cropped, Top::t_shirt, Bottom::shorts, Shoes::trainers, Print::plain, Hat::cap},
    Figure{1.87f, 0.25f, Face::stubble, Hair::short_cut, Top::coat, Bottom::trousers, Shoes::leather, Print::plain, Hat::none, Bag::none, ArmUse::pocket, true},
    Figure{1.70f, 0.50f, Face::man, Hair::cropped, Top::puffer, Bottom::jeans, Shoes::trainers, Print::plain, Hat::beanie},
    Figure{1.77f, 0.55f, Face::stubble, Hair::short_cut, Top::shirt, Bottom::jeans, Shoes::leather, Print::checks, Hat::none, Bag::none, ArmUse::call, true},
    Figure{1.68f, 0.25f, Face::man, Hair::short_cut, Top::jumper, Bottom::trousers, Shoes::trainers},
};
constexpr std::array elderly_women{
    Figure{1.57f, 0.70f, Face::old_woman, Hair::curly, Top::coat, Bottom::skirt_and_tights, Shoes::leather, Print::flowers, Hat::none, Bag::shopping},
    Figure{1.61f, 0.45f, Face::old_woman, Hair::bun, Top::jumper, Bottom::skirt, Shoes::flats, Print::plain, Hat::none, Bag::shoulder_bag},
};
constexpr std::array elderly_men{
    Figure{1.71f, 0.65f, Face::old_man, Hair::balding, Top::jacket, Bottom::trousers, Shoes::leather, Print::checks},
    Figure{1.74f, 0.40f, Face::old_man, Hair::cropped, Top::blazer, Bottom::trousers, Shoes::leather, Print::plain, Hat::brimmed, Bag::none, ArmUse::pocket},
};
constexpr std::array girls{
    Figure{1.24f, 0.30f, Face::child, Hair::ponytail, Top::dress, Bottom::bare, Shoes::trainers, Print::stripes},
    Figure{1.42f, 0.20f, Face::child, Hair::long_loose, Top::jumper, Bottom::slim_jeans, Shoes::trainers, Print::plain, Hat::none, Bag::backpack},
};
constexpr std::array boys{
    Figure{1.27f, 0.30f, Face::child, Hair::short_cut, Top::t_shirt, Bottom::shorts, Shoes::trainers, Print::logo},
    Figure{1.45f, 0.25f, Face::child, Hair::cropped, Top::hoodie, Bottom::jeans, Shoes::trainers, Print::plain, Hat::cap, Bag::backpack},
};
// clang-format on

enum class Age : std::uint8_t { child, adult, elderly };

Gait gait_of(const Figure& figure, Random random) {
  Gait gait{.stride = figure.elderly ? random.uniform(0.76f, 0.84f) : random.uniform(0.94f, 1.02f),
            .arm_swing_deg = figure.elderly ? 9.0f : random.uniform(12.0f, 20.0f),
            .stoop_deg = figure.elderly ? random.uniform(8.0f, 13.0f) : random.uniform(0.0f, 5.0f),
            .gaze_deg = random.normal(0.0f, 12.0f),
            .hip_roll_deg = figure.female ? 4.0f : 2.5f,
            .foot_spacing_m = (figure.female ? 0.115f : 0.145f) + 0.05f * figure.girth,
            .stance = random.uniform(-1.0f, 1.0f),
            .arms = {ArmUse::swing, figure.right_arm}};
  if (figure.stature_m > 1.8f) gait.stride *= 1.8f / figure.stature_m;
  if (figure.bag == Bag::shoulder_bag) gait.arms[0] = ArmUse::hold_strap;
  if (figure.bag == Bag::shopping || figure.bag == Bag::briefcase) gait.arms[0] = ArmUse::carry;
  return gait;
}

Model walker(Figure figure, bool female, Age age, int variant) {
  constexpr int walk_frames = 32;
  constexpr float stride_s = 1.1f;
  figure.female = female;
  figure.child = age == Age::child;
  figure.elderly = age == Age::elderly;
  const Skeleton skeleton(proportions_of(figure));
  const Gait gait = gait_of(figure, Random(variant, "gait", static_cast<int>(age), female ? 1 : 0));
  Model model{.lods = figure_lods(figure),
              .skeleton = std::make_shared<Skeleton>(skeleton),
              .gait = std::make_shared<Gait>(gait),
              .landmarks = figure_landmarks(figure)};
  model.clips.push_back(bake_clip(skeleton, 1, 0.0f, [&](float) { return standing_posture(skeleton, gait); }));
  model.clips.push_back(bake_clip(skeleton, walk_frames, stride_m(skeleton, gait),
                                  [&](float phase) { return walking_posture(skeleton, gait, phase); }));
  model.clips.back().cycle_s = stride_s;
  return model;
}

template <const auto& Cast, bool Female, Age Years>
Style walker_style(std::string_view name, float weight) {
  return {ClassId::person, name, weight, static_cast<int>(Cast.size()),
          [](int variant) { return walker(Cast[variant], Female, Years, variant); }};
}

}  // namespace
}  // namespace people

std::vector<Style> person_styles() {
  using namespace people;
  return {
      walker_style<women, true, Age::adult>("woman", 39.0f),
      walker_style<men, false, Age::adult>("man", 39.0f),
      walker_style<elderly_women, true, Age::elderly>("woman_elderly", 8.0f),
      walker_style<elderly_men, false, Age::elderly>("man_elderly", 6.0f),
      walker_style<girls, true, Age::child>("girl", 4.0f),
      walker_style<boys, false, Age::child>("boy", 4.0f),
  };
}

}  // namespace everstreet
