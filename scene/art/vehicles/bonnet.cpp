#include "scene/art/vehicles/bonnet.hpp"

#include "scene/art/vehicles/finishes.hpp"

namespace everstreet {

void add_bonnet(MeshBuilder& mesh, const Bonnet& bonnet, const RunningGear& gear, const Material& paint,
                Detail detail) {
  using enum Detail;
  constexpr float wing_m = 0.42f;
  const float foot_m = 0.9f * gear.radius_m;
  const float wing_level = (2.42f * gear.radius_m - foot_m) / (bonnet.top_m - foot_m);
  const Hull hull(mesh,
                  {.paint = paint,
                   .front = {bonnet.nose_m - 0.04f, 0.06f, 0.14f},
                   .rear = {bonnet.cowl_m - 0.4f, 0.0f, 0.02f},
                   .half_width_m = [&](float) { return gear.outer_y_m + 0.02f; },
                   .bottom_m = [=](float) { return foot_m; },
                   .top_m = [&](float) { return bonnet.top_m; },
                   .crown_m = 0.05f,
                   .rings = {{0.0f, 0.0f, 0.0f, 0.0f, speck},
                             {wing_level, 0.03f, 0.0f, 0.0f, coarse},
                             {wing_level + 0.08f, 0.04f, 0.0f, wing_m, coarse},
                             {0.95f, 0.1f, 0.0f, wing_m + 0.05f, speck},
                             {1.0f, 0.24f, 0.0f, wing_m + 0.17f, medium},
                             {1.2f, 0.6f, 0.0f, 2.0f, speck}},
                   .arches = {gear.arch(gear.front_axle_m)},
                   .side_spans = 1,
                   .grime_m = 1.0f},
                  detail);
  hull.draw(true);
  if (detail == speck) return;
  hull.draw_arches(paint, 0.02f);
  const Outline grille = Outline::box({-1, foot_m + 0.3f}, {0.46f, bonnet.top_m - 0.12f});
  hull.lay(Projection::front, grille, finishes::gap);
  hull.lay(Projection::grid, Outline::box({0, -1}, {2.02f, 0.22f}), finishes::alloy);
  const Outline lamp = Outline::box({0.62f, 1.7f * gear.radius_m}, {gear.outer_y_m - 0.06f, 2.1f * gear.radius_m});
  hull.lay(Projection::front, lamp.columns(0.0f, gear.outer_y_m - 0.2f), finishes::head_lamp, 1, 0.8f);
  if (!hull.near()) return;
  hull.lay(Projection::front, lamp.columns(gear.outer_y_m - 0.19f, 2.0f), indicator(mesh));
  constexpr int bars = 4;
  for (int bar = 0; bar <= bars; ++bar) {
    const float z_m = glm::mix(foot_m + 0.3f, bonnet.top_m - 0.16f, static_cast<float>(bar) / bars);
    hull.lay(Projection::front, grille.rows(z_m, z_m + 0.04f), finishes::chrome, 2, 0.7f);
  }
}

}  // namespace everstreet
