// The families of those who ride bicycles and motorcycles.
#include "scene/art/catalogue/family.hpp"
#include "scene/art/people/figure.hpp"
#include "scene/art/people/people.hpp"
#include "scene/types/skeleton/cycling.hpp"

namespace everstreet {
namespace people {
namespace {

Figure sample_rider(const Ranges& ranges) {
  Figure figure = sample_figure(ranges);
  figure.riding = true;
  return figure;
}

Model cyclist(const Figure& figure) {
  constexpr int crank_frames = 24;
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

Model motorcyclist(const Figure& figure, const Saddle& saddle) {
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
  const auto style = [](std::string_view name, auto build) {
    return family(ClassId::rider, "riders", name, sample_rider, build);
  };
  const auto seated_on = [](Saddle saddle) {
    return [=](const Figure& figure) { return motorcyclist(figure, saddle); };
  };
  std::vector<Style> styles{style("woman", cyclist), style("man", cyclist),
                            style("motorcyclist", seated_on(motorcycle_saddle)),
                            style("scooterist", seated_on(scooter_saddle))};
  for (Style& one : styles) one.varies |= varies_by::season;  // Every wearer does.
  return styles;
}

}  // namespace everstreet
