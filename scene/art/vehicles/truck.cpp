#include "scene/art/vehicles/truck.hpp"

#include "scene/art/vehicles/bonnet.hpp"
#include "scene/art/vehicles/finishes.hpp"

namespace everstreet {
namespace {

using enum Detail;

constexpr std::array truck_body_names{"box",    "curtains", "container", "tipper", "flatbed",
                                      "refuse", "tank",     "mixer",     "fire"};
constexpr std::array truck_bodies{add_closed_body, add_closed_body, add_closed_body, add_tipper_body, add_flatbed_body,
                                  add_refuse_body, add_tank_body,   add_mixer_body,  add_fire_body};

RunningGear truck_gear(const Truck& truck) {
  const float front_m = truck.nose_m() - (truck.bonnet_m > 0.0f ? 0.92f : 1.22f);
  const float tandem_m = 2.45f * truck.wheel_radius_m;
  RunningGear gear{.front_axle_m = front_m,
                   .rear_axle_m = front_m - truck.wheelbase_m,
                   .outer_y_m = truck.cab_half_m() - 0.03f,
                   .radius_m = truck.wheel_radius_m,
                   .front_width_m = 0.26f,
                   .rear_width_m = 0.52f,
                   .rim_share = 0.58f,
                   .rims = Rims::steel};
  if (truck.is_articulated) {
    gear.more_axles_m = {truck.tail_m() + 1.3f + tandem_m, truck.tail_m() + 1.3f};
  } else if (truck.has_tandem) {
    gear.rear_axle_m += 0.5f * tandem_m;
    gear.more_axles_m = {gear.rear_axle_m - tandem_m};
  }
  return gear;
}

HullShape cab_shape(const Truck& truck) {
  const RunningGear gear = truck_gear(truck);
  return {.paint = truck.coat.paint,
          .front = {truck.cab_front_m() - 0.03f, 0.14f, 0.2f},
          .rear = {truck.cab_back_m(), 0.0f, 0.06f},
          .half_width_m = [&truck](float) { return truck.cab_half_m(); },
          .bottom_m = [&truck](float) { return 0.9f * truck.wheel_radius_m; },
          .top_m = [&truck](float) { return truck.cab_height_m; },
          .crown_m = 0.04f,
          .rings = {{0.0f, 0.03f, 0.0f, 0.02f, speck},
                    {0.17f, 0.0f, 0.0f, 0.0f, medium},
                    {0.21f, 0.03f, 0.0f, 0.01f, medium},
                    {0.35f, 0.025f, 0.0f, 0.0f, fine},
                    {0.52f, 0.05f, 0.0f, 0.0f, coarse},
                    {0.91f, truck.rake_m, 0.0f, 0.07f, speck},
                    {0.975f, truck.rake_m + 0.07f, 0.02f, 0.11f, fine},
                    {1.0f, truck.rake_m + 0.2f, 0.1f, 0.22f, medium},
                    {1.2f, 0.8f, 0.6f, 2.0f, speck}},
          .arches = std::vector(truck.bonnet_m > 0.0f ? 0 : 1, gear.arch(gear.front_axle_m)),
          .side_spans = 2,
          .grime_m = 1.0f};
}

void add_cab_face(const Hull& cab, int bars) {
  const float rounding = cab.fine() ? 0.03f : 0.0f;
  cab.lay(Projection::grid, Outline::box({0, -1}, {2.2f, 0.19f}), finishes::plastic, 1, 1.0f);
  const Outline grille({{-1, 0.22f}, {0.5f, 0.22f}, {0.66f, 0.42f}, {-1, 0.42f}}, rounding);
  cab.lay(Projection::nose, grille, finishes::gap);
  const Outline lamp({{0.64f, 0.215f}, {1.04f, 0.215f}, {1.06f, 0.32f}, {0.71f, 0.3f}});
  if (!cab.near()) return cab.lay(Projection::nose, lamp, finishes::head_lamp, 1, 0.7f);
  cab.lay(Projection::nose, lamp, finishes::lamp_housing);
  cab.lay(Projection::nose, lamp.inset(0.012f).columns(0.0f, 0.92f), finishes::head_lamp, 2);
  cab.lay(Projection::nose, lamp.inset(0.012f).columns(0.94f, 1.1f), indicator(cab.mesh()), 2);
  for (int bar = 1; bar <= bars; ++bar) {
    const float level = glm::mix(0.22f, 0.41f, static_cast<float>(bar) / (bars + 1));
    cab.lay(Projection::nose, grille.rows(level, level + 0.014f), finishes::alloy, 2, 0.6f);
  }
  cab.lay(Projection::grid, Outline::box({-1, 0.5f}, {1.5f, 0.55f}), finishes::plastic, 2);
  cab.lay(Projection::nose, Outline::box({0.7f, 0.06f}, {0.88f, 0.1f}), finishes::clear_lens, 2);
  if (!cab.fine()) return;
  cab.lay(Projection::nose, Outline::oval({0, 0.345f}, {0.09f, 0.045f}), finishes::chrome, 3);
  cab.seam(Projection::nose, {{0.74f, 0.32f}, {0.8f, 0.5f}});
  const vec3 clear_m(0.025f, 0, 0);
  const bool right = on_right_side(cab.mesh());
  cab.mesh()
      .paint(finishes::plastic)
      .rod(cab.at(Projection::grid, {right ? 0.05f : 0.9f, 0.54f}) + clear_m,
           cab.at(Projection::grid, {right ? 0.9f : 0.05f, 0.6f}) + clear_m, 0.012f, 3);
}

void add_cab(const Hull& cab, const Truck& truck) {
  MeshBuilder& mesh = cab.mesh();
  cab.draw(true);
  const Outline windscreen = Outline::box({-1, 0.54f}, {cab.detail() == speck ? 2.3f : 1.45f, 0.9f});
  cab.lay(Projection::grid, windscreen, finishes::pane);
  if (cab.detail() == speck) return;
  cab.draw_arches(finishes::plastic, 0.025f);
  if (truck.bonnet_m == 0.0f) add_cab_face(cab, truck.grille_bars);
  const float sill_m = cab.at(Projection::grid, {2.0f, 0.55f}).z;
  const float head_m = cab.at(Projection::grid, {2.0f, 0.88f}).z;
  const float hinge_m = truck.cab_front_m() - 0.4f;
  const float latch_m = math::max(truck.cab_back_m() + 0.2f, hinge_m - 1.15f);
  const Outline window({{hinge_m - 0.02f, sill_m - 0.14f},
                        {hinge_m + 0.04f - truck.rake_m, head_m},
                        {latch_m + 0.08f, head_m},
                        {latch_m + 0.08f, sill_m + 0.03f}},
                       cab.fine() ? 0.07f : 0.0f);
  cab.lay(Projection::side, window, finishes::pane);
  if (!cab.near()) return;
  cab.lay(Projection::rear, Outline::box({-1, sill_m + 0.15f}, {0.6f, head_m - 0.05f}), finishes::dark_glass);
  if (const float crew_m = truck.cab_back_m() + 0.2f; latch_m - crew_m > 0.6f)
    cab.lay(Projection::side, Outline::box({crew_m, sill_m + 0.03f}, {latch_m - 0.1f, head_m}), finishes::dark_glass);
  const float foot_m = truck.frame_m() + 0.02f;
  cab.seam(Projection::side,
           {{hinge_m + 0.03f, sill_m}, {hinge_m + 0.03f, foot_m}, {latch_m, foot_m}, {latch_m, head_m + 0.04f}});
  cab.lay(Projection::side, Outline::box({latch_m + 0.08f, sill_m - 0.26f}, {latch_m + 0.28f, sill_m - 0.19f}),
          finishes::plastic);
  cab.lay(Projection::side, Outline::box({hinge_m - 0.3f, 0.0f}, {hinge_m, foot_m - 0.2f}), finishes::plastic, 2);
  const vec3 mirror_m(hinge_m + 0.02f, truck.cab_half_m() + 0.15f, sill_m + 0.3f);
  add_mirror(mesh, finishes::plastic, mirror_m, {0.09f, 0.17f, 0.42f}, cab.detail());
  mesh.paint(finishes::plastic);
  for (const float z_m : {-0.3f, 0.32f})
    mesh.rod(mirror_m + vec3(-0.1f, -0.24f, z_m), mirror_m + vec3(0, 0, 0.6f * z_m), 0.015f, 3);
}

/// The left half of the bar that holds the tail lamps, and of the bumper under it.
void add_tail_bar(MeshBuilder& mesh, const Truck& truck, Detail detail) {
  const float tail_m = truck.tail_m();
  const float side_m = truck_gear(truck).outer_y_m;
  const float lamp_m = truck.frame_m() - 0.28f;
  mesh.paint(finishes::frame_steel).box({tail_m + 0.03f, 0, lamp_m - 0.03f}, {tail_m + 0.12f, side_m, lamp_m + 0.17f});
  const auto lens = [&](const Material& material, float from_m, float to_m) {
    mesh.paint(material).face({{tail_m + 0.01f, side_m - from_m, lamp_m},
                               {tail_m + 0.01f, side_m - to_m, lamp_m},
                               {tail_m + 0.01f, side_m - to_m, lamp_m + 0.13f},
                               {tail_m + 0.01f, side_m - from_m, lamp_m + 0.13f}});
  };
  mesh.shade(0.55f);
  lens(finishes::tail_lamp, 0.14f, 0.38f);
  mesh.shade(1.0f);
  if (detail == coarse) return;
  lens(indicator(mesh), 0.02f, 0.13f);
  lens(finishes::clear_lens, 0.39f, 0.47f);
  mesh.paint(finishes::aluminium).box({tail_m + 0.02f, 0, 0.4f}, {tail_m + 0.1f, side_m - 0.05f, 0.5f});
  mesh.paint(finishes::frame_steel).box({tail_m + 0.1f, 0.35f, 0.42f}, {tail_m + 0.18f, 0.45f, lamp_m});
}

/// Over the axles from `front_m` to `rear_m`, with a flap behind it. It is seen from both sides.
void add_truck_mudguard(MeshBuilder& mesh, const RunningGear& gear, float front_m, float rear_m) {
  const float reach_m = 1.2f * gear.radius_m;
  LoftRows guard(2);
  for (const vec2 point :
       {vec2(1, 0), vec2(0.9f, 0.6f), vec2(0.45f, 1), vec2(-0.45f, 1), vec2(-0.95f, 0.55f), vec2(-1.05f, -0.5f)}) {
    guard[0].emplace_back((point.x > 0.0f ? front_m : rear_m) + reach_m * point.x, gear.outer_y_m + 0.02f,
                          gear.radius_m + reach_m * point.y);
    guard[1].push_back(guard[0].back() - vec3(0, 0.58f, 0));
  }
  mesh.paint(finishes::plastic).loft(guard, false);
  mesh.loft({guard[1], guard[0]}, false);
  mesh.paint(finishes::frame_steel)
      .rod({rear_m, 0, gear.radius_m}, {rear_m, gear.outer_y_m - 0.4f, gear.radius_m}, 0.13f, 5);
}

/// The rails that keep cyclists from under the wheels.
void add_side_guard(MeshBuilder& mesh, const Truck& truck, float from_m, float to_m) {
  if (to_m - from_m < 0.6f) return;
  const float side_m = truck.cab_half_m() - 0.03f;
  mesh.paint(finishes::aluminium);
  for (const float z_m : {0.42f, 0.68f}) mesh.box({from_m, side_m - 0.03f, z_m}, {to_m, side_m, z_m + 0.08f});
  mesh.paint(finishes::frame_steel);
  for (const float x_m : {from_m + 0.2f, to_m - 0.25f})
    mesh.box({x_m, side_m - 0.08f, 0.42f}, {x_m + 0.05f, side_m - 0.03f, truck.deck_m()});
}

/// The left half of everything under the load.
void add_chassis(MeshBuilder& mesh, const Truck& truck, Detail detail) {
  const RunningGear gear = truck_gear(truck);
  const float reach_m = 1.2f * gear.radius_m + 0.15f;
  const float frame_end_m = truck.is_articulated ? gear.rear_axle_m - reach_m : truck.tail_m() + 0.1f;
  const float bottom_m = gear.radius_m + 0.08f;
  mesh.paint(finishes::gap).box({frame_end_m, 0, bottom_m}, {truck.cab_back_m() + 0.1f, 0.45f, truck.frame_m()});
  if (truck.is_articulated) {
    mesh.box({gear.rear_axle_m - 0.3f, 0, truck.frame_m()}, {gear.rear_axle_m + 0.6f, 0.4f, truck.deck_m()});
    mesh.box({truck.tail_m() + 0.1f, 0, bottom_m + 0.15f}, {frame_end_m - 0.7f, 0.45f, truck.deck_m()});
  }
  add_tail_bar(mesh, truck, detail);
  const float gap_from_m = gear.rear_axle_m + reach_m;
  const float gap_to_m = truck.cab_back_m() - 0.1f;
  const bool right = on_right_side(mesh);
  if (gap_to_m - gap_from_m > 0.4f) {
    mesh.paint(right ? finishes::aluminium : finishes::frame_steel)
        .box({math::max(gap_from_m, gap_to_m - (right ? 1.1f : 0.8f)), 0.45f, 0.36f},
             {gap_to_m - 0.1f, gear.outer_y_m - 0.08f, truck.frame_m() - 0.2f});
  }
  if (detail == coarse) return;
  const float last_m = gear.more_axles_m.empty() ? gear.rear_axle_m : gear.more_axles_m.back();
  add_truck_mudguard(mesh, gear, gear.rear_axle_m, truck.is_articulated ? gear.rear_axle_m : last_m);
  if (!truck.is_articulated) return add_side_guard(mesh, truck, gap_from_m, gap_to_m);
  add_truck_mudguard(mesh, gear, gear.more_axles_m.front(), last_m);
  add_side_guard(mesh, truck, gear.more_axles_m.front() + reach_m, frame_end_m - 0.4f);
}

}  // namespace

Truck sample_truck(const Ranges& ranges) {
  const float size = ranges.random("size").uniform();
  Truck truck{.coat = sample_coat(ranges),
              .body = ranges.choice<TruckBody>("body", truck_body_names),
              .length_m = ranges.at("length_m", size),
              .half_width_m = 0.5f * ranges.at("width_m", size),
              .wheel_radius_m = ranges.at("wheel_radius_m", size),
              .bonnet_m = ranges.chance("has_bonnet") ? ranges.number("bonnet_m") : 0.0f,
              .cab_m = ranges.number("cab_m"),
              .cab_height_m = ranges.at("cab_height_m", size),
              .rake_m = ranges.number("rake_m"),
              .body_height_m = glm::mix(ranges.at("body_height_m", size), ranges.number("body_height_m"), 0.4f),
              .grille_bars = ranges.integer("grille_bars"),
              .has_tandem = size > 1.0f - ranges.number("tandem_share"),
              .is_articulated = ranges.chance("is_articulated"),
              .has_deflector = ranges.chance("has_deflector"),
              .scale = ranges.number("scale"),
              .load_key = ranges.random("load").key()};
  truck.has_shutter = truck.body == TruckBody::box && ranges.chance("has_shutter");
  if (truck.bonnet_m > 0.0f) truck.cab_m -= 0.3f;
  truck.wheelbase_m = ranges.number("wheelbase_share") * truck.length_m + 0.55f * truck.bonnet_m;
  // Curtains and containers are never the white of a box.
  const bool is_coloured = truck.body == TruckBody::curtains || truck.body == TruckBody::container;
  truck.body_paint = sample_paint(ranges, is_coloured ? "curtain_paint" : "body_paint");
  truck.body_paint.finish = Finish::standard;
  truck.body_paint.roughness = 0.55f;
  truck.body_paint.surface = truck.body == TruckBody::tipper ? Surface::worn_metal : truck.coat.paint.surface;
  return truck;
}

Model build_truck(const Truck& truck) {
  const RunningGear gear = truck_gear(truck);
  const float lamp_y_m = truck.cab_half_m() - 0.25f;
  const float head_m = glm::mix(0.9f * truck.wheel_radius_m, truck.cab_height_m, 0.73f);
  const VehiclePlan plan{
      .gear = gear,
      .lamps = {{truck.nose_m(), lamp_y_m, 0.9f}, {truck.tail_m() - 0.02f, lamp_y_m, truck.frame_m() - 0.2f}},
      .cabin = {{truck.cab_front_m() - 1.1f, 0.52f * truck.cab_half_m() * truck.coat.driver_side(), head_m}, 0},
      .dirt = truck.coat.dirt,
      .scale = truck.scale};
  return assemble_vehicle(plan, [&](MeshBuilder& mesh, Detail detail) {
    const Hull cab(mesh, cab_shape(truck), detail);
    mesh.both_sides([&] {
      add_cab(cab, truck);
      if (truck.bonnet_m > 0.0f) {
        const float top_m = glm::mix(0.9f * truck.wheel_radius_m, truck.cab_height_m, 0.53f);
        add_bonnet(mesh, {truck.nose_m(), truck.cab_front_m(), top_m}, gear, truck.coat.paint, detail);
      }
      if (detail != speck) add_chassis(mesh, truck, detail);
    });
    if (detail == speck)
      mesh.paint(finishes::frame_steel).box({truck.tail_m(), -0.8f, 0.45f}, {truck.cab_back_m(), 0.8f, truck.deck_m()});
    truck_bodies.at(static_cast<std::size_t>(truck.body))(mesh, truck, detail);
    add_plate(mesh, {truck.nose_m() - 0.04f, 0, 0.9f * truck.wheel_radius_m + 0.17f}, truck.coat, detail);
    add_plate(mesh, {truck.tail_m() + 0.03f, 0, truck.frame_m() - 0.21f}, truck.coat, detail);
  });
}

}  // namespace everstreet
