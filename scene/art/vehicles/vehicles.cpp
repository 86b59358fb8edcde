#include "scene/art/vehicles/vehicles.hpp"

#include "scene/art/vehicles/car.hpp"
#include "scene/art/vehicles/heavy.hpp"

namespace everstreet {
namespace {

using enum CarBack;
using enum CarFace;
using enum CarTail;
using enum Rims;

// clang-format off
constexpr std::array<CarDesign, 3> sedans{{
    // A family saloon.
    {.back = boot, .size_m = {4.68f, 1.82f, 1.45f}, .wheelbase_m = 2.75f, .front_overhang_m = 0.9f,
     .belt_m = {0.72f, 0.94f, 1.03f}, .windscreen_m = {1.1f, 1.98f}, .backlight_m = {0.42f, 1.25f},
     .side_glass_m = {0.95f, 1.45f}, .face = slim, .tail = wedge, .rims = twin_spoke, .brightwork = true},
    // A long bonnet and a short, square boot.
    {.back = boot, .size_m = {4.92f, 1.87f, 1.47f}, .wheelbase_m = 2.95f, .front_overhang_m = 0.84f,
     .wheel_radius_m = 0.34f, .belt_m = {0.77f, 0.96f, 1.01f}, .windscreen_m = {1.36f, 2.12f},
     .backlight_m = {0.62f, 1.3f}, .side_glass_m = {1.1f, 1.45f}, .roundness = 0.85f, .face = split, .tail = bar,
     .rims = multi_spoke, .brightwork = true},
    // A compact fastback.
    {.back = boot, .size_m = {4.48f, 1.77f, 1.44f}, .wheelbase_m = 2.66f, .front_overhang_m = 0.9f,
     .wheel_radius_m = 0.31f, .belt_m = {0.68f, 0.92f, 1.06f}, .windscreen_m = {0.95f, 1.9f},
     .backlight_m = {0.26f, 1.22f}, .side_glass_m = {0.85f, 1.4f}, .roundness = 1.1f, .face = swept, .tail = block,
     .rims = five_spoke},
}};

constexpr std::array<CarDesign, 3> hatchbacks{{
    // A five-door with a thick rear pillar.
    {.back = hatch, .size_m = {4.26f, 1.79f, 1.46f}, .wheelbase_m = 2.63f, .front_overhang_m = 0.87f,
     .belt_m = {0.73f, 0.94f, 1.02f}, .windscreen_m = {1.0f, 1.84f}, .backlight_m = {0.07f, 0.5f},
     .side_glass_m = {0.72f, 0.95f}, .roundness = 0.95f, .face = slim, .tail = block, .rims = five_spoke},
    // A supermini with a rising belt.
    {.back = hatch, .size_m = {3.98f, 1.72f, 1.49f}, .wheelbase_m = 2.5f, .front_overhang_m = 0.83f,
     .wheel_radius_m = 0.3f, .belt_m = {0.7f, 0.93f, 1.08f}, .windscreen_m = {0.78f, 1.68f},
     .backlight_m = {0.08f, 0.54f}, .side_glass_m = {0.55f, 0.9f}, .roof_drop_m = 0.08f, .roundness = 1.1f,
     .face = swept, .tail = wedge, .rims = hub_cap},
    // An upright three-door city car.
    {.back = hatch, .size_m = {3.66f, 1.66f, 1.49f}, .wheelbase_m = 2.36f, .front_overhang_m = 0.72f,
     .wheel_radius_m = 0.29f, .belt_m = {0.75f, 0.93f, 0.98f}, .windscreen_m = {0.76f, 1.38f},
     .backlight_m = {0.07f, 0.38f}, .side_glass_m = {0.42f, 0.62f}, .roof_drop_m = 0.04f, .doors = 1,
     .face = round, .tail = tower, .rims = multi_spoke},
}};

constexpr std::array<CarDesign, 2> estates{{
    // A sloping tailgate.
    {.back = hatch, .size_m = {4.76f, 1.84f, 1.46f}, .wheelbase_m = 2.82f, .front_overhang_m = 0.89f,
     .wheel_radius_m = 0.33f, .belt_m = {0.74f, 0.95f, 1.02f}, .windscreen_m = {1.18f, 2.0f},
     .backlight_m = {0.08f, 0.62f}, .side_glass_m = {0.42f, 0.85f}, .face = shield, .tail = wedge,
     .rims = twin_spoke, .brightwork = true, .roof_rails = true},
    // A square load carrier.
    {.back = hatch, .size_m = {4.7f, 1.78f, 1.48f}, .wheelbase_m = 2.72f, .front_overhang_m = 0.9f,
     .belt_m = {0.75f, 0.93f, 0.96f}, .windscreen_m = {1.2f, 1.9f}, .backlight_m = {0.06f, 0.3f},
     .side_glass_m = {0.3f, 0.48f}, .roof_drop_m = 0.03f, .roundness = 0.7f, .face = slim, .tail = tower,
     .rims = five_spoke, .roof_rails = true},
}};

constexpr std::array<CarDesign, 3> suvs{{
    // A mid-size family car.
    {.back = hatch, .size_m = {4.62f, 1.88f, 1.67f}, .wheelbase_m = 2.75f, .front_overhang_m = 0.91f,
     .wheel_radius_m = 0.365f, .sill_m = 0.26f, .belt_m = {0.92f, 1.1f, 1.2f}, .windscreen_m = {1.12f, 1.9f},
     .backlight_m = {0.07f, 0.52f}, .side_glass_m = {0.5f, 0.85f}, .roundness = 0.9f, .face = shield, .tail = bar,
     .rims = twin_spoke, .brightwork = true, .cladding = true, .roof_rails = true},
    // A small crossover.
    {.back = hatch, .size_m = {4.3f, 1.8f, 1.58f}, .wheelbase_m = 2.62f, .front_overhang_m = 0.87f,
     .wheel_radius_m = 0.345f, .sill_m = 0.24f, .belt_m = {0.85f, 1.04f, 1.17f}, .windscreen_m = {0.98f, 1.8f},
     .backlight_m = {0.08f, 0.62f}, .side_glass_m = {0.66f, 1.0f}, .roof_drop_m = 0.08f, .roundness = 1.05f,
     .face = swept, .tail = wedge, .rims = five_spoke, .cladding = true},
    // A square off-roader.
    {.back = hatch, .size_m = {4.85f, 1.94f, 1.84f}, .wheelbase_m = 2.88f, .front_overhang_m = 0.88f,
     .wheel_radius_m = 0.39f, .sill_m = 0.3f, .belt_m = {1.06f, 1.19f, 1.22f}, .windscreen_m = {1.25f, 1.82f},
     .backlight_m = {0.06f, 0.28f}, .side_glass_m = {0.3f, 0.46f}, .roof_drop_m = 0.025f, .roundness = 0.6f,
     .face = upright, .tail = block, .rims = dark_spoke, .roof_rails = true},
}};

constexpr std::array<CarDesign, 2> pickups{{
    // A double cab.
    {.back = load_bed, .size_m = {5.3f, 1.88f, 1.81f}, .wheelbase_m = 3.15f, .front_overhang_m = 0.92f,
     .wheel_radius_m = 0.39f, .sill_m = 0.34f, .belt_m = {1.05f, 1.2f, 1.28f}, .windscreen_m = {1.2f, 1.9f},
     .backlight_m = {1.58f, 1.74f}, .side_glass_m = {1.85f, 1.98f}, .roof_drop_m = 0.02f, .roundness = 0.6f,
     .face = upright, .tail = tower, .rims = five_spoke, .brightwork = true},
    // A single cab with a long bed.
    {.back = load_bed, .size_m = {5.1f, 1.8f, 1.72f}, .wheelbase_m = 3.05f, .front_overhang_m = 0.86f,
     .wheel_radius_m = 0.36f, .sill_m = 0.32f, .belt_m = {0.95f, 1.12f, 1.17f}, .windscreen_m = {1.12f, 1.76f},
     .backlight_m = {2.25f, 2.37f}, .side_glass_m = {2.58f, 2.64f}, .roof_drop_m = 0.02f, .roundness = 0.55f,
     .doors = 1, .face = slim, .tail = tower, .rims = steel, .cladding = true},
}};

constexpr std::array<CarDesign, 3> vans{{
    // A panel van.
    {.back = cargo_doors, .size_m = {4.95f, 1.93f, 1.97f}, .wheelbase_m = 3.05f, .front_overhang_m = 0.92f,
     .wheel_radius_m = 0.335f, .sill_m = 0.23f, .belt_m = {0.95f, 1.16f, 1.2f}, .windscreen_m = {0.72f, 1.5f},
     .backlight_m = {0.055f, 0.18f}, .side_glass_m = {2.7f, 2.72f}, .roof_drop_m = 0.01f, .roundness = 0.5f,
     .face = slim, .tail = tower, .rims = hub_cap, .cladding = true},
    // A small van on a car's floor.
    {.back = cargo_doors, .size_m = {4.38f, 1.82f, 1.8f}, .wheelbase_m = 2.73f, .front_overhang_m = 0.88f,
     .sill_m = 0.21f, .belt_m = {0.82f, 1.03f, 1.1f}, .windscreen_m = {0.88f, 1.7f}, .backlight_m = {0.06f, 0.2f},
     .side_glass_m = {2.12f, 2.16f}, .roof_drop_m = 0.02f, .roundness = 0.75f, .face = swept, .tail = tower,
     .rims = hub_cap},
    // A people carrier.
    {.back = hatch, .size_m = {4.85f, 1.9f, 1.8f}, .wheelbase_m = 2.95f, .front_overhang_m = 0.95f,
     .wheel_radius_m = 0.335f, .belt_m = {0.84f, 1.08f, 1.16f}, .windscreen_m = {0.8f, 1.8f},
     .backlight_m = {0.06f, 0.32f}, .side_glass_m = {0.34f, 0.55f}, .roof_drop_m = 0.04f, .roundness = 0.75f,
     .face = shield, .tail = block, .rims = multi_spoke, .roof_rails = true},
}};

constexpr std::array<CarDesign, 1> delivery_vans{{
    // High-roofed, with blind rear doors.
    {.back = cargo_doors, .size_m = {5.28f, 2.0f, 2.42f}, .wheelbase_m = 3.3f, .front_overhang_m = 0.95f,
     .wheel_radius_m = 0.35f, .sill_m = 0.27f, .belt_m = {1.0f, 1.28f, 1.32f}, .windscreen_m = {0.7f, 1.68f},
     .backlight_m = {0.055f, 0.15f}, .side_glass_m = {3.02f, 3.04f}, .roof_drop_m = 0.01f, .roundness = 0.45f,
     .face = swept, .tail = tower, .rims = steel, .cladding = true, .fleet_white = true},
}};

constexpr std::array<CarDesign, 1> kei_cars{{
    // A tall box, as long and wide as Japan's lightest class allows.
    {.back = hatch, .size_m = {3.4f, 1.48f, 1.75f}, .wheelbase_m = 2.4f, .front_overhang_m = 0.55f,
     .wheel_radius_m = 0.27f, .sill_m = 0.17f, .belt_m = {0.85f, 0.98f, 1.02f}, .windscreen_m = {0.5f, 1.0f},
     .backlight_m = {0.05f, 0.18f}, .side_glass_m = {0.26f, 0.36f}, .roof_drop_m = 0.02f, .roundness = 0.5f,
     .face = round, .tail = tower, .rims = hub_cap},
}};
// clang-format on

template <const auto& designs>
Style car_style(std::string_view name, float weight) {
  const auto build = [](int variant) {
    const CarDesign& design = designs[variant];
    // No two designs share both length and height.
    return build_car(design, static_cast<int>(100.0f * design.size_m.x + 1e5f * design.size_m.z));
  };
  return {ClassId::car, name, weight, static_cast<int>(designs.size()), build};
}

}  // namespace

std::vector<Style> vehicle_styles() {
  return {car_style<sedans>("sedan", 26.0f),
          car_style<hatchbacks>("hatchback", 27.0f),
          car_style<estates>("estate", 12.0f),
          car_style<kei_cars>("kei_car", 0.0f),
          car_style<suvs>("suv", 23.0f),
          car_style<pickups>("pickup", 4.0f),
          car_style<vans>("van", 6.0f),
          car_style<delivery_vans>("delivery_van", 2.0f),
          {ClassId::truck, "box_truck", 5.0f, 2, build_box_truck},
          {ClassId::truck, "tipper", 1.5f, 1, build_tipper},
          {ClassId::truck, "flatbed", 1.5f, 1, build_flatbed},
          {ClassId::bus, "city_bus", 4.0f, 2, build_city_bus},
          {ClassId::bus, "coach", 1.0f, 1, build_coach}};
}

}  // namespace everstreet
