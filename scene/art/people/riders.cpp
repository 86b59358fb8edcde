// The cast of cyclists.
#include "scene/art/people/figure.hpp"
#include "scene/art/people/people.hpp"
#include "scene/types/skeleton/cycling.hpp"

namespace everstreet {
namespace people {
namespace {

// Statures stay near the one that the saddle's height suits.
// clang-format off
constexpr std::array women_cycling{
    Figure{1.70f, 0.20f, Face::woman, Hair::ponytail, Top::t_shirt, Bottom::slim_jeans, Shoes::trainers, Print::plain, Hat::helmet},
    Figure{1.68f, 0.35f, Face::made_up, Hair::long_loose, Top::jacket, Bottom::slim_jeans, Shoes::leather, Print::stripes},
    Figure{1.72f, 0.30f, Face::sunglasses, Hair::bob, Top::jumper, Bottom::shorts, Shoes::trainers, Print::plain, Hat::helmet, Bag::backpack},
};
constexpr std::array men_cycling{
    Figure{1.78f, 0.25f, Face::sunglasses, Hair::cropped, Top::t_shirt, Bottom::shorts, Shoes::trainers, Print::plain, Hat::helmet},
    Figure{1.80f, 0.35f, Face::stubble, Hair::short_cut, Top::jacket, Bottom::jeans, Shoes::trainers, Print::plain, Hat::none, Bag::backpack},
    Figure{1.75f, 0.45f, Face::man, Hair::short_cut, Top::hoodie, Bottom::trousers, Shoes::leather, Print::plain, Hat::helmet},
};
// clang-format on

Model rider(Figure figure, bool female) {
  constexpr int crank_frames = 24;
  figure.female = female;
  figure.riding = true;
  const Skeleton skeleton(proportions_of(figure));
  const float lean_deg = 31.0f + 60.0f * (1.75f - figure.stature_m);  // Shorter arms reach the bars from lower down.
  Model model{.lods = figure_lods(figure),
              .skeleton = std::make_shared<Skeleton>(skeleton),
              .landmarks = figure_landmarks(figure)};
  model.clips.push_back(
      bake_clip(skeleton, crank_frames, 0.0f, [&](float phase) { return halted_posture(skeleton, phase); }));
  model.clips.push_back(bake_clip(skeleton, crank_frames, cycling::development_m,
                                  [&](float phase) { return pedalling_posture(skeleton, lean_deg, phase); }));
  store_as_posed(model, ClipId::move, 0);
  return model;
}

Model motorcyclist(Figure figure, const Saddle& saddle) {
  figure.riding = true;
  figure.hat = Hat::helmet;
  const Skeleton skeleton(proportions_of(figure));
  Model model{.lods = figure_lods(figure),
              .skeleton = std::make_shared<Skeleton>(skeleton),
              .landmarks = figure_landmarks(figure)};
  for (const bool is_halted : {true, false}) {
    model.clips.push_back(bake_clip(skeleton, 1, is_halted ? 0.0f : 1.0f,
                                    [&](float /*phase*/) { return seated_posture(skeleton, saddle, is_halted); }));
  }
  store_as_posed(model, ClipId::move, 0);
  return model;
}

}  // namespace
}  // namespace people

std::vector<Style> rider_styles() {
  using namespace people;
  return {
      {ClassId::rider, "woman", 2.0f, women_cycling.size(),
       [](int variant) { return rider(women_cycling[variant], true); }},
      {ClassId::rider, "man", 3.0f, men_cycling.size(), [](int variant) { return rider(men_cycling[variant], false); }},
      {ClassId::rider, "motorcyclist", 0.0f, 1, [](int) { return motorcyclist(men_cycling[1], motorcycle_saddle); }},
      {ClassId::rider, "scooterist", 0.0f, 1, [](int) { return motorcyclist(men_cycling[2], scooter_saddle); }},
  };
}

}  // namespace everstreet
