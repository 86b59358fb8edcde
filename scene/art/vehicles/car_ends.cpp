// The faces and tails of cars. Shapes are in Projection::nose and Projection::tail, so that each fits any body.
#include <algorithm>

#include "scene/art/vehicles/car.hpp"
#include "scene/art/vehicles/finishes.hpp"

namespace everstreet {
namespace {

using Corners = std::vector<vec2>;

struct FaceLayout {
  Corners lamp;
  std::array<vec2, 2> beams;  ///< The centres of the projectors within the lamp.
  Corners grille;
  int bars;
  bool chrome_frame;
  Corners intake;
  Corners vent;
};

FaceLayout face_layout(CarFace face) {
  const Corners wide_intake{{-0.2f, 0.08f}, {0.62f, 0.08f}, {0.5f, 0.33f}, {-0.2f, 0.33f}};
  const Corners smile_intake{{-0.2f, 0.08f}, {0.45f, 0.08f}, {0.6f, 0.36f}, {-0.2f, 0.36f}};
  const Corners low_vent{{0.72f, 0.12f}, {1.04f, 0.12f}, {1.04f, 0.34f}, {0.68f, 0.28f}};
  const Corners tall_vent{{0.7f, 0.12f}, {1.02f, 0.1f}, {1.04f, 0.46f}, {0.9f, 0.42f}};
  switch (face) {
    case CarFace::slim:
      return {.lamp = {{0.5f, 0.68f}, {1.02f, 0.66f}, {1.24f, 0.86f}, {0.52f, 0.86f}},
              .beams = {{{0.7f, 0.76f}, {0.94f, 0.76f}}},
              .grille = {{-0.2f, 0.64f}, {0.46f, 0.64f}, {0.56f, 0.86f}, {-0.2f, 0.86f}},
              .bars = 2,
              .chrome_frame = false,
              .intake = wide_intake,
              .vent = low_vent};
    case CarFace::shield:
      return {.lamp = {{0.56f, 0.72f}, {1.04f, 0.66f}, {1.26f, 0.87f}, {0.54f, 0.87f}},
              .beams = {{{0.76f, 0.78f}, {0.98f, 0.77f}}},
              .grille = {{-0.2f, 0.2f}, {0.36f, 0.2f}, {0.5f, 0.66f}, {0.42f, 0.86f}, {-0.2f, 0.86f}},
              .bars = 5,
              .chrome_frame = true,
              .intake = {{-0.2f, 0.04f}, {0.6f, 0.04f}, {0.5f, 0.14f}, {-0.2f, 0.14f}},
              .vent = tall_vent};
    case CarFace::swept:
      return {.lamp = {{0.52f, 0.7f}, {0.98f, 0.66f}, {1.2f, 0.8f}, {1.32f, 0.97f}, {0.74f, 0.92f}},
              .beams = {{{0.78f, 0.78f}, {1.02f, 0.81f}}},
              .grille = {{-0.2f, 0.7f}, {0.34f, 0.71f}, {0.5f, 0.84f}, {-0.2f, 0.84f}},
              .bars = 1,
              .chrome_frame = false,
              .intake = smile_intake,
              .vent = low_vent};
    case CarFace::split:
      return {.lamp = {{0.5f, 0.66f}, {1.06f, 0.65f}, {1.22f, 0.86f}, {0.58f, 0.85f}},
              .beams = {{{0.72f, 0.75f}, {0.96f, 0.75f}}},
              .grille = {{0.04f, 0.58f}, {0.38f, 0.58f}, {0.46f, 0.84f}, {0.04f, 0.86f}},
              .bars = 0,
              .chrome_frame = true,
              .intake = wide_intake,
              .vent = tall_vent};
    case CarFace::upright:
      return {.lamp = {{0.66f, 0.66f}, {1.14f, 0.66f}, {1.18f, 0.89f}, {0.66f, 0.89f}},
              .beams = {{{0.79f, 0.77f}, {1.0f, 0.77f}}},
              .grille = {{-0.2f, 0.5f}, {0.54f, 0.5f}, {0.62f, 0.89f}, {-0.2f, 0.89f}},
              .bars = 3,
              .chrome_frame = true,
              .intake = wide_intake,
              .vent = low_vent};
    default:
      return {.lamp = {{0.68f, 0.76f}, {0.76f, 0.63f}, {0.96f, 0.62f}, {1.1f, 0.78f}, {1.08f, 0.94f}, {0.82f, 0.93f}},
              .beams = {{{0.85f, 0.77f}, {0.93f, 0.79f}}},
              .grille = {{-0.2f, 0.54f}, {0.46f, 0.54f}, {0.44f, 0.76f}, {-0.2f, 0.82f}},
              .bars = 2,
              .chrome_frame = true,
              .intake = smile_intake,
              .vent = low_vent};
  }
}

/// Levels are shorter than half widths on a low body, so a circle there needs more of them.
vec2 round_radii(const CarDesign& design, float radius_m, float belt_m) {
  return {1.25f * radius_m / (0.5f * design.size_m.y), radius_m / (belt_m - design.sill_m)};
}

void add_badge(const Hull& body, Projection view, float z_m) {
  const Outline badge = Outline::oval({0.0f, z_m}, {0.052f, 0.04f});
  body.lay(view, badge, finishes::chrome, 5);
  body.lay(view, badge.inset(0.013f), finishes::dark_alloy, 6);
}

void add_grille(const Hull& body, const FaceLayout& layout) {
  const Outline grille(layout.grille, body.fine() ? 0.05f : 0.0f);
  const bool framed = layout.chrome_frame && body.near();
  if (framed) body.lay(Projection::nose, grille.inset(-0.02f), finishes::chrome, 2);
  body.lay(Projection::nose, grille, finishes::gap, framed ? 3 : 2);
  if (!body.near()) return;
  const float low = layout.grille.front().y;
  const float high = layout.grille.back().y;
  for (int bar = 1; bar <= layout.bars; ++bar) {
    const float level = glm::mix(low, high, static_cast<float>(bar) / (layout.bars + 1));
    body.lay(Projection::nose, grille.rows(level - 0.011f, level + 0.011f), finishes::chrome, 4,
             body.fine() ? 0.8f / layout.bars : 0.15f);
  }
  for (int slat = 1; layout.bars == 0 && body.fine() && slat < 6; ++slat) {
    const float across = 0.04f + 0.066f * slat;
    body.lay(Projection::nose, grille.columns(across - 0.007f, across + 0.007f), finishes::chrome, 4, 0.4f);
  }
}

Corners tail_lamp_corners(CarTail tail) {
  switch (tail) {
    case CarTail::wedge: return {{0.42f, 0.78f}, {0.56f, 0.71f}, {1.04f, 0.69f}, {1.27f, 0.86f}, {0.44f, 0.88f}};
    case CarTail::bar: return {{0.5f, 0.74f}, {1.1f, 0.73f}, {1.24f, 0.88f}, {0.42f, 0.88f}};
    case CarTail::block: return {{0.62f, 0.7f}, {1.06f, 0.66f}, {1.22f, 0.9f}, {0.54f, 0.9f}};
    default: return {{0.84f, 0.52f}, {1.04f, 0.52f}, {1.07f, 0.95f}, {0.82f, 0.95f}};
  }
}

void add_tail_lamps(const Hull& body, CarTail tail) {
  const Outline lamp(tail_lamp_corners(tail), body.fine() ? 0.03f : 0.0f);
  if (!body.near()) body.lay(Projection::tail, lamp, finishes::tail_lamp, 2, 0.4f);
  if (tail == CarTail::bar && body.near())
    body.lay(Projection::tail, Outline::box({-1, 0.835f}, {0.5f, 0.875f}), finishes::tail_lamp, 1, 0.4f);
  if (!body.near()) return;
  const bool tower = tail == CarTail::tower;
  body.lay(Projection::tail, lamp, finishes::red_lens, 2);
  body.lay(Projection::tail, lamp.inset(0.022f), finishes::tail_lamp, 3, 0.5f);
  if (body.fine()) {
    body.lay(Projection::tail, lamp.inset(-0.012f), finishes::gap, 1);
    body.lay(Projection::tail, tower ? lamp.rows(0.62f, 0.68f) : lamp.rows(0.77f, 0.805f).columns(0.5f, 0.76f),
             finishes::clear_lens, 4, 0.6f);
  }
  body.lay(Projection::tail, tower ? lamp.rows(0.68f, 0.76f) : lamp.rows(0.755f, 0.815f).columns(0.78f, 1.02f),
           indicator(body.mesh()), 4, 0.4f);
}

}  // namespace

void add_car_face(const Hull& body, const CarDesign& design) {
  const FaceLayout layout = face_layout(design.face);
  const float rounding = body.fine() ? 0.03f : 0.0f;
  const Outline lamp(layout.lamp, rounding);
  add_grille(body, layout);
  body.lay(Projection::nose, Outline(layout.intake, rounding), finishes::gap, 2);
  if (!body.near()) return body.lay(Projection::nose, lamp, finishes::head_lamp, 1, 0.6f);
  body.lay(Projection::nose, Outline(layout.vent, rounding), finishes::plastic, 2);
  if (body.fine()) body.lay(Projection::nose, lamp.inset(-0.012f), finishes::gap, 1);
  body.lay(Projection::nose, lamp, finishes::lamp_housing, body.fine() ? 2 : 1);
  const float outer = std::ranges::max(layout.lamp, {}, &vec2::x).x;
  body.lay(Projection::nose, lamp.inset(0.012f).columns(outer - 0.11f, outer), indicator(body.mesh()), 4, 0.7f);
  const auto disc = [&](vec2 center, float radius_m) {
    return Outline::oval(center, round_radii(design, radius_m, design.belt_m.x));
  };
  if (!body.fine())
    return body.lay(Projection::nose, lamp.inset(0.035f).columns(0.0f, 1.08f), finishes::head_lamp, 2, 0.8f);
  const bool round = design.face == CarFace::round;
  for (const vec2 beam : layout.beams)
    body.lay(Projection::nose, lamp & disc(beam, round ? 0.075f : 0.043f), finishes::head_lamp, 3, 0.9f);
  const float brow = layout.lamp.back().y;
  body.lay(Projection::nose, lamp.inset(0.008f).rows(brow - 0.04f, brow - 0.01f).columns(0.0f, 1.08f),
           finishes::head_lamp, 3);
  body.lay(Projection::nose, disc({0.88f, 0.22f}, 0.033f), finishes::clear_lens, 3, 0.5f);
  add_badge(body, Projection::front, body.at(Projection::grid, {0.0f, layout.grille.back().y - 0.09f}).z);
  body.lay(Projection::nose, Outline(layout.intake).rows(0.18f, 0.2f), finishes::dark_alloy, 3);
  body.seam(Projection::nose, {{0.0f, 0.945f}, {0.8f, 0.945f}});
  body.seam(Projection::nose, {{1.1f, 0.68f}, {1.3f, 0.56f}});
}

void add_car_tail(const Hull& body, const CarDesign& design) {
  add_tail_lamps(body, design.tail);
  const bool working = design.back == CarBack::load_bed || design.back == CarBack::cargo_doors;
  if (working) {
    const bool bright = design.back == CarBack::load_bed && design.brightwork;
    body.lay(Projection::tail, Outline::box({-1, bright ? 0.1f : -1.0f}, {1.25f, 0.42f}),
             bright ? finishes::chrome : finishes::plastic, 2);
  } else {
    body.lay(Projection::tail, Outline({{-1, -1}, {1.3f, -1}, {0.86f, 0.21f}, {-1, 0.21f}}), finishes::plastic, 2);
  }
  if (!body.near()) return;
  body.lay(Projection::tail, Outline::box({0.68f, 0.26f}, {0.94f, 0.295f}), finishes::red_lens, 3);
  // The plate's recess, and the shadow of the lip above it.
  if (!working && design.tail != CarTail::block) {
    body.lay(Projection::tail, Outline({{-1, 0.54f}, {0.34f, 0.54f}, {0.42f, 0.75f}, {-1, 0.75f}}), design.coat.paint,
             1, 0.6f);
    body.lay(Projection::tail, Outline::box({-1, 0.745f}, {0.42f, 0.775f}),
             design.brightwork ? finishes::chrome : finishes::plastic, 2);
  }
  if (!body.fine()) return;
  const float lid = design.tail == CarTail::tower ? 0.8f : 0.72f;
  body.seam(Projection::tail, {{0.0f, 0.48f}, {lid - 0.08f, 0.48f}, {lid, 0.6f}, {lid + 0.02f, 1.0f}});
  body.seam(Projection::tail, {{1.05f, 0.68f}, {1.3f, 0.52f}});
  if (design.back == CarBack::cargo_doors) body.seam(Projection::tail, {{0.0f, 0.45f}, {0.0f, 1.0f}});
  if (working) {
    body.lay(Projection::tail, Outline::box({-1, 0.82f}, {0.14f, 0.88f}), finishes::plastic, 2);
    return;
  }
  const float badge_m = body.at(Projection::grid, {5.0f, 0.86f}).z;
  add_badge(body, Projection::rear, badge_m);
  // The model's name, too small to read.
  const float name_m = body.at(Projection::grid, {4.5f, 0.62f}).z;
  body.lay(Projection::rear,
           Outline::box({0.38f, name_m}, {on_right_side(body.mesh()) ? 0.46f : 0.52f, name_m + 0.018f}),
           finishes::chrome, 2, 0.6f);
  if (!design.brightwork && on_right_side(body.mesh())) return;
  const vec3 pipe_m = body.at(Projection::tail, {0.64f, 0.07f});
  body.mesh().within(moved(pipe_m) * turned({0, 1, 0}, -90.0f) * scaled({1, 1.5f, 1}), [&] {
    body.mesh().paint(finishes::chrome).lathe({{0.036f, -0.1f}, {0.036f, 0.04f}, {0.028f, 0.04f}}, 8);
    body.mesh().paint(finishes::gap).lathe({{0.028f, 0.04f}, {0.0f, 0.03f}}, 8);
  });
}

}  // namespace everstreet
