// Draws a car from the ranges in assets/styles/designs/cars.yaml.
#include "scene/art/vehicles/car.hpp"

namespace everstreet {
namespace {

constexpr std::array car_back_names{"boot", "hatch", "load_bed", "cargo_doors"};
constexpr std::array car_face_names{"slim", "shield", "swept", "split", "upright", "round"};
constexpr std::array car_tail_names{"wedge", "bar", "block", "tower"};
constexpr std::array markings_names{"none", "stripe", "chequers", "doors", "skirt", "swoosh", "roof"};
constexpr std::array roof_load_names{"none",    "bars",      "box",       "boat",       "ladder",
                                     "luggage", "taxi_sign", "light_bar", "raised_roof"};
constexpr std::array trailer_names{"none", "open", "covered", "caravan"};

/// Large cars are large in every way, and old ones are boxy, with small wheels, a low belt and upright glass.
void shape_car(CarDesign& design, const Ranges& ranges) {
  Random random = ranges.random("proportions");
  const float size = random.uniform();
  const float youth = std::sqrt(random.uniform());
  const auto mostly = [&](std::string_view name, float share) {
    constexpr float own_share = 0.3f;
    return glm::mix(ranges.at(name, share), ranges.number(name), own_share);
  };
  design.size_m = {ranges.at("length_m", size), mostly("width_m", 0.5f * (size + youth)), ranges.number("height_m")};
  design.front_overhang_m = mostly("front_overhang_m", size);
  design.wheelbase_m = design.size_m.x - design.front_overhang_m - mostly("rear_overhang_m", size);
  design.wheel_radius_m = mostly("wheel_radius_m", 0.5f * (size + youth));
  design.sill_m = ranges.number("sill_m");
  design.roundness = mostly("roundness", youth);
  design.roof_drop_m = mostly("roof_drop_m", youth);
  const float belt_m = mostly("belt_m", youth);
  design.belt_m = {belt_m - ranges.number("nose_drop_m"), belt_m, belt_m + mostly("tail_rise_m", youth)};
  const float cowl_m = mostly("cowl_m", size);
  design.windscreen_m = {cowl_m, cowl_m + mostly("rake_m", youth)};
  const float deck_m = design.back == CarBack::load_bed
                           ? design.size_m.x - cowl_m - ranges.number(design.doors == 1 ? "cab_m" : "double_cab_m")
                           : mostly("deck_m", 1.0f - youth);
  design.backlight_m = {deck_m, deck_m + mostly("slope_m", youth)};
  const float quarter = random.uniform();
  design.side_glass_m =
      design.backlight_m + vec2(ranges.at("pillar_foot_m", quarter), ranges.at("pillar_head_m", quarter));
  if (design.back == CarBack::cargo_doors)
    design.side_glass_m = 0.5f * design.size_m.x + design.b_pillar_m() + vec2(0.08f, 0.1f);
}

}  // namespace

CarDesign sample_car(const Ranges& ranges) {
  CarDesign design{.coat = sample_coat(ranges),
                   .back = ranges.choice<CarBack>("back", car_back_names),
                   .doors = ranges.chance("one_door") ? 1 : 2,
                   .face = ranges.choice<CarFace>("face", car_face_names),
                   .tail = ranges.choice<CarTail>("tail", car_tail_names),
                   .rims = ranges.choice<Rims>("rims", rims_names),
                   .brightwork = ranges.chance("brightwork"),
                   .cladding = ranges.chance("cladding"),
                   .roof_rails = ranges.chance("roof_rails"),
                   .soft_top = ranges.chance("soft_top"),
                   .blind_back = ranges.chance("blind_back"),
                   .spare_wheel = ranges.chance("spare_wheel"),
                   .rear_tint = ranges.chance("tinted") ? 0.35f : 1.0f,
                   .markings = ranges.choice<CarMarkings>("markings", markings_names),
                   .roof_load = ranges.choice<RoofLoad>("roof_load", roof_load_names),
                   .load_paint = sample_paint(ranges, "load_paint"),
                   .trailer = ranges.choice<Trailer>("trailer", trailer_names)};
  design.trailer_m = ranges.number(design.trailer == Trailer::caravan ? "caravan_m" : "trailer_m");
  shape_car(design, ranges);
  return design;
}

}  // namespace everstreet
