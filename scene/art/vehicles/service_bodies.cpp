// The bodies of refuse trucks, tankers, mixers and fire engines.
#include "scene/art/vehicles/finishes.hpp"
#include "scene/art/vehicles/truck.hpp"

namespace everstreet {
namespace {

using enum Detail;

int round_sides(Detail detail) { return std::array{18, 12, 8, 4}[static_cast<std::size_t>(detail)]; }

/// A convex side view, anticlockwise as seen from the right, that spans the body's width.
void add_profile(MeshBuilder& mesh, std::initializer_list<vec2> corners_m, float half_m) {
  std::vector<vec3> base;
  base.reserve(corners_m.size());
  for (const vec2 corner_m : corners_m) base.emplace_back(corner_m.x, half_m, corner_m.y);
  mesh.prism(base, {0, -2.0f * half_m, 0});
}

void add_beacon(MeshBuilder& mesh, vec3 foot_m, const Material& lens) {
  mesh.paint(lens).within(moved(foot_m), [&] { mesh.lathe({{0.08f, -0.05f}, {0.07f, 0.15f}, {0, 0.17f}}, 6); });
}

/// An upright ladder that faces back.
void add_steps(MeshBuilder& mesh, vec3 top_m, float height_m, Detail detail) {
  mesh.within(moved(top_m) * turned({0, 1, 0}, -90.0f), [&] { add_ladder(mesh, {}, {height_m, 0.36f}, detail); });
}

}  // namespace

void add_refuse_body(MeshBuilder& mesh, const Truck& truck, Detail detail) {
  const float side_m = truck.half_width_m - 0.04f;
  const float front_m = truck.load_front_m();
  const float tail_m = truck.tail_m() + 0.1f;
  const float hinge_m = tail_m + 1.55f;
  const float deck_m = truck.deck_m();
  const float roof_m = truck.roof_m();
  mesh.paint(truck.body_paint);
  if (detail == speck) return mesh.box({tail_m, -side_m, deck_m}, {front_m, side_m, roof_m});
  add_profile(mesh,
              {{hinge_m - 0.4f, deck_m},
               {front_m, deck_m},
               {front_m, roof_m - 0.35f},
               {front_m - 0.35f, roof_m},
               {hinge_m, roof_m}},
              side_m);
  // The packer slopes down to the hopper, whose mouth is dark.
  const float lip_m = deck_m + 1.15f;
  mesh.shade(0.7f);
  add_profile(mesh,
              {{tail_m, deck_m - 0.15f},
               {hinge_m - 0.5f, deck_m - 0.15f},
               {hinge_m + 0.05f, roof_m + 0.04f},
               {tail_m + 0.8f, roof_m},
               {tail_m, lip_m}},
              side_m + 0.03f);
  mesh.shade(1.0f)
      .paint(finishes::gap)
      .box({tail_m - 0.03f, 0.15f - side_m, deck_m + 0.2f}, {tail_m, side_m - 0.15f, lip_m - 0.08f});
  if (detail == coarse) return;
  mesh.both_sides([&] {
    mesh.paint(finishes::aluminium).box({tail_m - 0.12f, 0.1f, deck_m}, {tail_m, 0.75f, deck_m + 0.4f});
    mesh.rod({tail_m + 0.5f, side_m + 0.05f, deck_m + 0.6f}, {hinge_m - 0.2f, side_m + 0.05f, roof_m - 0.3f}, 0.045f,
             4);
    mesh.paint(truck.coat.accent)
        .box({hinge_m + 0.2f, side_m, deck_m + 0.25f}, {front_m - 0.2f, side_m + 0.01f, deck_m + 0.55f});
    add_hazard_board(mesh, {tail_m - 0.04f, 0.6f, lip_m - 0.2f});
    add_beacon(mesh, {tail_m + 0.9f, side_m - 0.15f, roof_m}, finishes::amber_lens);
  });
  add_flank_inscriptions(mesh, truck.coat.accent, truck.coat.legend,
                         {0.5f * (hinge_m + front_m), side_m + 0.01f, roof_m - 0.8f},
                         {0.7f * (front_m - hinge_m), 0.36f});
}

void add_tank_body(MeshBuilder& mesh, const Truck& truck, Detail detail) {
  const float radius_m = 0.5f * truck.body_height_m;
  const float side_m = truck.half_width_m - 0.03f;
  const float middle_m = truck.deck_m() + radius_m;
  const float front_m = truck.load_front_m();
  const float tail_m = truck.tail_m() + 0.08f;
  const auto drum = [&](std::initializer_list<vec2> outline_m) {
    mesh.within(moved({0, 0, middle_m}) * scaled({1, side_m, radius_m}) * turned({0, 1, 0}, 90.0f),
                [&] { mesh.lathe(outline_m, round_sides(detail)); });
  };
  Material shell = truck.body_paint;
  shell.metallic = 0.45f;
  shell.roughness = 0.35f;
  mesh.paint(shell);
  if (detail == speck) return drum({{0, tail_m}, {1, tail_m}, {1, front_m}, {0, front_m}});
  drum({{0, tail_m},
        {0.8f, tail_m + 0.1f},
        {1, tail_m + 0.3f},
        {1, tail_m + 0.34f},
        {1, front_m - 0.34f},
        {1, front_m - 0.3f},
        {0.8f, front_m - 0.1f},
        {0, front_m}});
  mesh.paint(finishes::frame_steel)
      .box({tail_m + 0.3f, -0.75f, truck.deck_m() - 0.02f}, {front_m - 0.3f, 0.75f, truck.deck_m() + 0.3f});
  mesh.paint(finishes::aluminium)
      .box({tail_m + 0.4f, -0.35f, truck.roof_m() - 0.06f}, {front_m - 0.4f, 0.35f, truck.roof_m() + 0.1f});
  if (detail == coarse) return;
  mesh.paint(truck.coat.accent);
  for (const float x_m : {tail_m + 0.5f, front_m - 0.75f}) drum({{1.008f, x_m}, {1.008f, x_m + 0.25f}});
  add_steps(mesh, {tail_m - 0.01f, -0.2f, truck.roof_m()}, truck.body_height_m, detail);
  mesh.paint({.albedo = {0.8f, 0.25f, 0.02f}})
      .box({tail_m - 0.02f, 0.25f, truck.deck_m()}, {tail_m + 0.3f, 0.65f, truck.deck_m() + 0.3f});
  add_flank_inscriptions(mesh, truck.coat.accent, truck.coat.legend,
                         {0.5f * (tail_m + front_m), side_m + 0.005f, middle_m}, {0.5f * truck.load_m(), 0.4f});
}

void add_mixer_body(MeshBuilder& mesh, const Truck& truck, Detail detail) {
  constexpr float tilt_deg = 12.0f;
  const float radius_m = 0.5f * truck.body_height_m;
  const float length_m = truck.load_m() - 1.15f;
  const float deck_m = truck.deck_m();
  const vec3 drive_m(truck.load_front_m() - 0.6f, 0, deck_m + radius_m - 0.12f);
  const float mouth_m = drive_m.z + length_m * math::sin(math::radians(tilt_deg));
  // A pear that points back and up.
  mesh.within(moved(drive_m) * turned({0, 1, 0}, tilt_deg - 90.0f) * scaled({radius_m, radius_m, length_m}), [&] {
    const int sides = round_sides(detail);
    mesh.paint(truck.body_paint);
    if (detail == speck) return mesh.lathe({{0, -0.1f}, {1.1f, 0.1f}, {1.1f, 0.6f}, {0, 1.1f}}, sides);
    mesh.lathe({{0, 0}, {0.7f, 0.02f}, {1, 0.25f}, {1, 0.32f}}, sides);
    mesh.lathe({{1, 0.46f}, {0.98f, 0.55f}, {0.42f, 1}, {0, 1}}, sides);
    mesh.paint(truck.coat.accent).lathe({{1, 0.32f}, {1, 0.46f}}, sides);
  });
  if (detail == speck) return;
  const float tail_m = truck.tail_m();
  mesh.paint(truck.coat.accent).box({drive_m.x - 0.05f, -0.45f, deck_m}, {drive_m.x + 0.45f, 0.45f, drive_m.z + 0.3f});
  add_profile(mesh,
              {{tail_m + 0.55f, deck_m},
               {tail_m + 1.3f, deck_m},
               {tail_m + 1.0f, mouth_m - 0.5f},
               {tail_m + 0.6f, mouth_m - 0.5f}},
              0.55f);
  mesh.paint(finishes::aluminium);
  add_profile(mesh,
              {{tail_m + 0.7f, mouth_m - 0.3f}, {tail_m + 0.85f, mouth_m + 0.55f}, {tail_m + 0.1f, mouth_m + 0.55f}},
              0.42f);
  if (detail == coarse) return;
  mesh.rod({tail_m + 0.6f, 0, mouth_m - 0.55f}, {tail_m + 0.12f, 0.1f, deck_m + 0.3f}, 0.2f, 6);
  add_steps(mesh, {tail_m + 0.45f, 0.98f, mouth_m}, mouth_m - deck_m, detail);
  mesh.paint(finishes::white_paint)
      .within(moved({drive_m.x + 0.2f, 0, drive_m.z + 0.6f}) * turned({1, 0, 0}, 90.0f), [&] {
        mesh.lathe({{0, -0.8f}, {0.3f, -0.72f}, {0.3f, 0.72f}, {0, 0.8f}}, 8);
      });
}

void add_fire_body(MeshBuilder& mesh, const Truck& truck, Detail detail) {
  constexpr int lockers = 3;
  const float side_m = truck.half_width_m - 0.03f;
  const float front_m = truck.load_front_m();
  const float tail_m = truck.tail_m() + 0.02f;
  const float deck_m = truck.deck_m();
  const float roof_m = truck.roof_m();
  mesh.paint(truck.coat.paint).box({tail_m, -side_m, deck_m}, {front_m, side_m, roof_m});
  if (detail == speck) return;
  mesh.paint(finishes::aluminium).box({tail_m - 0.02f, -0.65f, deck_m + 0.15f}, {tail_m, 0.65f, roof_m - 0.2f});
  mesh.both_sides([&] {
    const float locker_m = (front_m - tail_m - 0.2f) / lockers;
    for (int locker = 0; locker < lockers; ++locker) {
      const float x_m = tail_m + 0.17f + locker_m * locker;
      mesh.paint(finishes::aluminium)
          .box({x_m, side_m, deck_m + 0.26f}, {x_m + locker_m - 0.14f, side_m + 0.02f, roof_m - 0.2f});
    }
    mesh.paint(truck.coat.accent).box({tail_m, side_m, deck_m + 0.04f}, {front_m, side_m + 0.02f, deck_m + 0.2f});
    add_ladder(mesh, {front_m + 0.5f, 0.7f, roof_m + 0.05f}, {front_m - tail_m + 0.4f, 0.5f}, detail);
    if (detail == coarse) return;
    add_beacon(mesh, {tail_m + 0.15f, side_m - 0.15f, roof_m}, finishes::blue_lens);
    for (int board = 0; board < 4; ++board)
      add_hazard_board(mesh, {tail_m - 0.01f, 0.68f, deck_m + 0.1f + 0.3f * board});
  });
  add_light_bar(mesh, {truck.cab_front_m() - 0.8f, 0, truck.cab_height_m + 0.03f}, 1.6f, truck.coat.region, detail);
}

}  // namespace everstreet
