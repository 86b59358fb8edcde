#include "scene/art/vehicles/motorcycle.hpp"

#include "scene/art/vehicles/finishes.hpp"
#include "scene/types/skeleton/cycling.hpp"

namespace everstreet {
namespace {

using enum Detail;

const Material seat_leather{.albedo = vec3(0.022f), .roughness = 0.55f};
const Material cast_metal{.albedo = vec3(0.26f), .roughness = 0.45f, .metallic = 0.7f};

/// A cut across a rounded part.
struct PodSection {
  float x_m;
  float low_m;
  float high_m;
  float half_width_m;
};

class MotorcycleWorkshop {
 public:
  MotorcycleWorkshop(const Motorcycle& design, Detail detail)
      : design_(design),
        detail_(detail),
        saddle_(design.is_scooter ? scooter_saddle : motorcycle_saddle),
        front_m_(design.front_axle_m, 0, design.wheel_radius_m),
        rear_m_(design.rear_axle_m, 0, design.wheel_radius_m),
        head_m_(saddle_.left_grip_m.x + (design.is_scooter ? 0.12f : 0.04f), 0, saddle_.left_grip_m.z - 0.06f),
        tail_m_(rear_m_.x - 0.26f, 0, saddle_.seat_m.z + design.tail_rise_m - 0.08f) {}

  [[nodiscard]] std::vector<Wheel> wheels() const { return {{front_m_, front_m_.z}, {rear_m_, rear_m_.z}}; }
  [[nodiscard]] LampPlaces lamps() const { return {head_m_ + vec3(0.3f, 0, -0.1f), tail_m_ - vec3(0.05f, 0, 0)}; }

  Lod build() {
    add_wheel(front_m_, 0.72f * design_.tyre_m, 1);
    add_wheel(rear_m_, design_.tyre_m, 2);
    mesh_.bind(0);
    if (detail_ == speck) {
      add_outline();
    } else {
      design_.is_scooter ? add_scooter_body() : add_motorcycle_body();
      add_seat();
      add_tail();
      add_luggage();
      mesh_.both_sides([&] { add_controls(); });
    }
    return finish_lod(mesh_, detail_, design_.coat.dirt);
  }

 private:
  [[nodiscard]] int by_detail(int near, int middle, int far, int farthest = 3) const {
    return std::array{near, middle, far, farthest}[static_cast<std::size_t>(detail_)];
  }
  [[nodiscard]] bool is_near() const { return detail_ <= medium; }
  [[nodiscard]] const Material& brightwork() const {
    return design_.is_classic ? finishes::chrome : finishes::dark_alloy;
  }

  void pipe(const Material& material, std::initializer_list<vec3> path_m, float radius_m) {
    std::vector<TubePoint> path;
    path.reserve(path_m.size());
    for (const vec3 point_m : path_m) path.push_back({point_m, radius_m});
    mesh_.paint(material).tube(path, by_detail(radius_m > 0.015f ? 7 : 4, radius_m > 0.015f ? 4 : 3, 3));
  }

  /// A closed part through sections that run from the rear forwards. They are between round and square.
  void pod(const Material& material, std::initializer_list<PodSection> sections, float y_m = 0.0f) {
    const int sides = by_detail(12, 8, 4, 4);
    const auto squared = [](float value) { return std::copysign(math::pow(std::fabs(value), 0.65f), value); };
    const auto ring = [&](const PodSection& section, float share) {
      std::vector<vec3> points(sides);
      for (int side = 0; side < sides; ++side) {
        const vec2 way = direction_of(math::tau * (side + 0.5f) / sides);
        points[side] = {section.x_m, y_m + share * section.half_width_m * squared(way.x),
                        glm::mix(section.low_m, section.high_m, 0.5f + 0.5f * share * squared(way.y))};
      }
      return points;
    };
    LoftRows rows{ring(*sections.begin(), 0.0f)};
    for (const PodSection& section : sections) rows.push_back(ring(section, 1.0f));
    rows.push_back(ring(*std::rbegin(sections), 0.0f));
    mesh_.paint(material).loft(rows, true);
  }

  /// An outline of (radius, distance along the axis) pairs, turned about a line along x or y.
  void turn_about(vec3 center_m, vec3 axis, const Material& material, std::initializer_list<vec2> outline_m,
                  int sides) {
    mesh_.within(moved(center_m) * turned(glm::cross(vec3(0, 0, 1), axis), 90.0f),
                 [&] { mesh_.paint(material).lathe(outline_m, sides); });
  }

  void add_wheel(vec3 axle_m, float width_m, int joint) {
    constexpr vec3 across(0, 1, 0);
    const float outer_m = axle_m.z;
    const float rim_m = outer_m - 0.095f;
    const float half_m = 0.5f * width_m;
    const int sides = by_detail(24, 12, 8, 4);
    mesh_.bind(joint);
    if (!is_near())
      return turn_about(axle_m, across, finishes::rubber, {{0, -1.5f * half_m}, {outer_m, 0}, {0, 1.5f * half_m}},
                        sides);
    turn_about(axle_m, across, finishes::rubber,
               {{rim_m, -0.75f * half_m},
                {outer_m - 0.04f, -half_m},
                {outer_m, 0},
                {outer_m - 0.04f, half_m},
                {rim_m, 0.75f * half_m}},
               sides);
    turn_about(axle_m, across, brightwork(), {{rim_m, 0.75f * half_m}, {rim_m - 0.025f, 0}, {rim_m, -0.75f * half_m}},
               sides);
    turn_about(axle_m, across, finishes::alloy,
               {{0, -0.06f}, {0.58f * rim_m, -0.045f}, {0.58f * rim_m, 0.045f}, {0, 0.06f}}, sides / 2);
    const int spokes = detail_ == fine ? design_.spokes : std::min(design_.spokes, 5);
    for (int spoke = 0; spoke < spokes; ++spoke) {
      const vec2 way = rim_m * direction_of(math::tau * spoke / spokes);
      mesh_.paint(brightwork()).rod(axle_m, axle_m + vec3(way.x, 0, way.y), 0.07f / spokes, 3);
    }
  }

  /// Between two angles from the front, over the top.
  void add_mudguard(vec3 axle_m, float half_m, float from_deg, float to_deg) {
    const int steps = by_detail(8, 4, 2);
    LoftRows rows;
    for (int step = 0; step <= steps; ++step) {
      const vec2 way = direction_of(math::radians(glm::mix(from_deg, to_deg, static_cast<float>(step) / steps)));
      const auto at = [&](float out_m, float y_m) {
        return axle_m + vec3(way.x * (axle_m.z + out_m), y_m, way.y * (axle_m.z + out_m));
      };
      rows.push_back({at(-0.02f, -half_m), at(0.04f, -0.6f * half_m), at(0.04f, 0.6f * half_m), at(-0.02f, half_m)});
    }
    mesh_.paint(design_.coat.paint).loft(rows, true);
  }

  /// All that shows from afar.
  void add_outline() {
    const float top_m = saddle_.left_grip_m.z;
    pod(design_.coat.paint,
        {{tail_m_.x, 0.5f, tail_m_.z + 0.1f, 0.18f}, {head_m_.x + 0.15f, 0.25f, top_m + 0.15f, 0.28f}});
    turn_about(lamps().head_m - vec3(0.14f, 0, 0), {1, 0, 0}, finishes::head_lamp, {{0.14f, 0}, {0, 0.04f}}, 3);
    turn_about(tail_m_, {-1, 0, 0}, finishes::tail_lamp, {{0.12f, 0}, {0, 0.04f}}, 3);
  }

  void add_engine() {
    const float half_m = 0.18f * design_.bulk;
    pod(design_.is_classic ? cast_metal : finishes::dark_alloy,
        {{-0.24f, 0.2f, 0.46f, 0.14f}, {0.0f, 0.16f, 0.5f, half_m}, {0.26f, 0.2f, 0.48f, half_m}});
    pod(finishes::frame_steel, {{-0.36f, 0.5f, 0.72f, 0.1f}, {0.32f, 0.42f, 0.76f, 0.12f}});
    if (!is_near()) return;
    for (int fin = 0; fin < by_detail(6, 2, 0); ++fin) {
      const float step_m = 0.2f / by_detail(6, 2, 0);
      const vec3 middle_m(0.13f + 0.3f * step_m * fin, 0, 0.49f + step_m * fin);
      mesh_.paint(cast_metal).box(middle_m - vec3(0.12f, half_m, 0), middle_m + vec3(0.12f, half_m, 0.55f * step_m));
    }
    mesh_.both_sides([&] {
      turn_about({-0.02f, half_m - 0.02f, 0.33f}, {0, 1, 0}, finishes::alloy,
                 {{0.11f, 0}, {0.095f, 0.05f}, {0, 0.055f}}, by_detail(10, 6, 0));
      const vec3 pivot_m(-0.22f, 0.14f, 0.4f);
      pipe(finishes::frame_steel, {head_m_ - vec3(-0.02f, -0.03f, 0.14f), {-0.12f, 0.15f, 0.66f}, pivot_m}, 0.03f);
      pipe(finishes::frame_steel, {head_m_ - vec3(-0.03f, -0.03f, 0.2f), {0.31f, 0.1f, 0.26f}, {-0.2f, 0.1f, 0.19f}},
           0.015f);
      pipe(cast_metal, {pivot_m, rear_m_ + vec3(0, 0.125f, 0)}, 0.03f);
      pipe(brightwork(), {rear_m_ + vec3(0.08f, 0.13f, 0), {rear_m_.x + 0.2f, 0.11f, 0.7f}}, 0.024f);
      pipe(finishes::plastic, {saddle_.left_foot_m * vec3(1, 0.5f, 1), saddle_.left_foot_m + vec3(0, 0.05f, 0)},
           0.014f);
      if (on_right_side(mesh_) || design_.is_classic) {
        const vec3 box_m(-0.42f, 0.19f, 0.27f);
        pipe(finishes::chrome, {{0.27f, 0.08f, 0.56f}, {0.37f, 0.1f, 0.42f}, {0.27f, 0.13f, 0.2f}, box_m}, 0.022f);
        add_silencer(box_m, {rear_m_.x - 0.18f, 0.21f, design_.is_classic ? 0.33f : 0.52f});
      }
    });
  }

  void add_silencer(vec3 from_m, vec3 to_m) {
    const std::array<TubePoint, 4> path{
        {{from_m, 0.025f}, {glm::mix(from_m, to_m, 0.25f), 0.055f}, {to_m, 0.06f}, {to_m, 0.0f}}};
    mesh_.paint(design_.is_classic ? finishes::chrome : cast_metal).tube(path, by_detail(8, 5, 3));
  }

  void add_head_lamp(vec3 lens_m, const Material& shell) {
    const int sides = by_detail(12, 8, 4);
    turn_about(lens_m, {1, 0, 0}, shell, {{0, -0.15f}, {0.075f, -0.1f}, {0.1f, 0}}, sides);
    turn_about(lens_m, {1, 0, 0}, finishes::head_lamp, {{0.1f, 0}, {0, 0.025f}}, sides);
  }

  void add_screen(vec3 foot_m, float height_m) {
    const auto row = [&](float up, float half_m) {
      const vec3 middle_m = foot_m + up * height_m * vec3(-0.5f, 0, 1);
      return std::vector{middle_m + vec3(-0.08f, -half_m, -0.03f), middle_m, middle_m + vec3(-0.08f, half_m, -0.03f)};
    };
    const Material smoked{.albedo = {0.07f, 0.085f, 0.09f}, .roughness = 0.05f, .finish = Finish::glass};
    mesh_.paint(smoked).loft({row(0, 0.18f), row(1, 0.14f)}, false);
    mesh_.loft({row(1, 0.14f), row(0, 0.18f)}, false);
  }

  void add_motorcycle_body() {
    const Material& paint = design_.coat.paint;
    const float half_m = 0.18f * design_.bulk;
    const float seat_m = saddle_.seat_m.z;
    add_engine();
    pod(paint, {{-0.12f, 0.7f, seat_m + 0.03f, 0.09f},
                {0.0f, 0.69f, seat_m + 0.15f, 0.8f * half_m},
                {0.18f, 0.7f, seat_m + 0.19f, half_m},
                {0.36f, 0.75f, seat_m + 0.13f, 0.6f * half_m}});
    pod(paint, {{tail_m_.x, tail_m_.z - 0.03f, tail_m_.z + 0.04f, 0.06f},
                {-0.62f, tail_m_.z - 0.1f, tail_m_.z + 0.02f, 0.14f},
                {-0.22f, 0.56f, seat_m - 0.05f, 0.135f}});
    add_mudguard(front_m_, 0.08f, design_.is_classic ? 35.0f : 60.0f, design_.is_classic ? 185.0f : 150.0f);
    if (design_.is_classic) add_mudguard(rear_m_, 0.11f, 40.0f, 165.0f);
    mesh_.both_sides([&] {
      const vec3 aside_m(0, 0.095f, 0);
      const vec3 slider_m = glm::mix(head_m_, front_m_, 0.55f) + aside_m;
      pipe(finishes::chrome, {head_m_ + aside_m, slider_m}, 0.023f);
      pipe(design_.is_classic ? finishes::alloy : finishes::dark_alloy, {slider_m, front_m_ + aside_m}, 0.029f);
    });
    const vec3 lens_m = lamps().head_m - vec3(0.06f, 0, 0);
    if (design_.fairing == Fairing::none) return add_head_lamp(lens_m, brightwork());
    const float x_m = head_m_.x;
    pod(paint,
        {{x_m + 0.04f, 0.72f, 1.0f, 0.22f}, {x_m + 0.2f, 0.73f, 0.98f, 0.19f}, {x_m + 0.4f, 0.77f, 0.85f, 0.07f}});
    mesh_.both_sides([&] {
      mesh_.paint(finishes::head_lamp)
          .ellipsoid({x_m + 0.3f, 0.08f, 0.85f}, {0.085f, 0.07f, 0.05f}, by_detail(8, 6, 4));
    });
    add_screen({x_m + 0.24f, 0, 0.95f}, design_.fairing == Fairing::full ? 0.2f : 0.38f);
    if (design_.fairing == Fairing::screen) {
      return pod(design_.coat.accent, {{0.16f, 0.62f, 0.78f, half_m + 0.02f}, {0.46f, 0.68f, 0.88f, half_m + 0.05f}});
    }
    pod(design_.coat.accent, {{-0.15f, 0.14f, 0.26f, 0.19f}, {0.34f, 0.15f, 0.45f, 0.22f}});
    pod(paint,
        {{0.04f, 0.36f, 0.55f, half_m + 0.04f}, {0.3f, 0.3f, 0.82f, half_m + 0.08f}, {0.52f, 0.66f, 0.86f, 0.21f}});
  }

  void add_scooter_body() {
    const Material& paint = design_.coat.paint;
    const float half_m = 0.22f * design_.bulk;
    const float floor_m = saddle_.left_foot_m.z;
    const float top_m = saddle_.seat_m.z - 0.07f;
    const float cowl_m = design_.is_classic ? 0.3f : 0.44f;
    pod(paint, {{tail_m_.x, tail_m_.z - 0.14f, tail_m_.z + 0.02f, 0.08f},
                {rear_m_.x - 0.08f, cowl_m + 0.06f, top_m + 0.04f, 0.85f * half_m},
                {-0.38f, cowl_m - 0.06f, top_m, half_m},
                {-0.06f, 0.22f, top_m, 0.15f}});
    pod(finishes::plastic, {{-0.2f, 0.17f, floor_m, 0.2f}, {0.36f, 0.17f, floor_m, 0.24f}});
    pod(finishes::dark_alloy, {{rear_m_.x - 0.06f, 0.17f, 0.34f, 0.05f}, {-0.2f, 0.15f, 0.42f, 0.07f}}, 0.11f);
    // The leg shield, and the nose that it narrows to.
    const float nose_m = design_.is_classic ? 0.54f : front_m_.x + 0.12f;
    pod(paint, {{0.33f, 0.18f, 0.9f, half_m + 0.03f},
                {0.41f, 0.22f, 0.94f, half_m + 0.03f},
                {0.5f * (0.43f + nose_m), 0.5f, 0.86f, 0.7f * half_m},
                {nose_m, 0.55f, 0.66f, 0.06f}});
    add_mudguard(front_m_, 0.1f, 30.0f, 170.0f);
    pod(paint, {{head_m_.x - 0.12f, head_m_.z - 0.03f, head_m_.z + 0.11f, 0.17f},
                {head_m_.x + 0.04f, head_m_.z - 0.06f, head_m_.z + 0.1f, 0.13f}});
    mesh_.both_sides([&] { pipe(cast_metal, {{0.48f, 0.07f, 0.6f}, front_m_ + vec3(0, 0.075f, 0)}, 0.022f); });
    if (is_near()) add_silencer({-0.36f, -0.15f, 0.22f}, {rear_m_.x - 0.22f, -0.17f, 0.32f});
    if (design_.fairing != Fairing::none) add_screen(head_m_ + vec3(0.12f, 0, 0.0f), 0.42f);
    if (design_.is_classic) return add_head_lamp(head_m_ + vec3(0.09f, 0, 0.03f), paint);
    mesh_.paint(finishes::head_lamp).ellipsoid({nose_m - 0.09f, 0, 0.68f}, {0.1f, 0.125f, 0.07f}, by_detail(10, 6, 4));
  }

  void add_seat() {
    const vec3 seat_m = saddle_.seat_m;
    const float pillion_m = seat_m.z + design_.tail_rise_m;
    pod(seat_leather, {{tail_m_.x + 0.14f, pillion_m - 0.09f, pillion_m, 0.09f},
                       {seat_m.x - 0.26f, pillion_m - 0.13f, pillion_m + 0.01f, 0.14f},
                       {seat_m.x - 0.1f, seat_m.z - 0.1f, seat_m.z + 0.01f, 0.16f},
                       {seat_m.x + 0.24f, seat_m.z - 0.09f, seat_m.z, 0.09f}});
  }

  void add_tail() {
    mesh_.paint(finishes::tail_lamp)
        .shade(0.7f)
        .box(tail_m_ - vec3(0.025f, 0.07f, 0.035f), tail_m_ + vec3(0.03f, 0.07f, 0.03f));
    mesh_.shade(1.0f);
    const vec3 plate_m(tail_m_.x - 0.05f, 0, math::min(tail_m_.z - 0.17f, 0.6f));
    if (is_near()) pipe(finishes::plastic, {tail_m_ + vec3(0.14f, 0, -0.03f), plate_m + vec3(0.03f, 0, 0)}, 0.035f);
    // It is squarer than a car's.
    mesh_.within(moved(plate_m) * scaled({0.4f, 0.45f, 1.1f}), [&] {
      add_plate(mesh_, {-0.001f, 0, 0}, design_.coat, std::max(detail_, medium));
    });
  }

  void add_luggage() {
    if (design_.top_box_m > 0.0f) {
      const float size_m = design_.top_box_m;
      const float foot_m = tail_m_.z + 0.08f;
      pod(size_m > 0.4f ? design_.coat.accent : finishes::plastic,
          {{tail_m_.x - 0.1f, foot_m, foot_m + 0.8f * size_m, 0.52f * size_m},
           {tail_m_.x - 0.1f + 0.9f * size_m, foot_m - 0.02f, foot_m + 0.85f * size_m, 0.56f * size_m}});
    }
    for (const float y_m : {0.29f, -0.29f}) {
      if (design_.has_panniers)
        pod(design_.is_classic ? seat_leather : finishes::alloy,
            {{rear_m_.x - 0.22f, 0.48f, 0.78f, 0.11f}, {rear_m_.x + 0.22f, 0.44f, 0.79f, 0.11f}}, y_m);
    }
  }

  /// The left grip, mirror and indicators.
  void add_controls() {
    const vec3 grip_m = saddle_.left_grip_m;
    const vec3 half_grip_m(-0.015f, 0.06f, 0);
    pipe(brightwork(), {head_m_, head_m_ + vec3(0, 0.12f, 0.05f), grip_m - half_grip_m}, 0.014f);
    pipe(finishes::rubber, {grip_m - half_grip_m, grip_m + half_grip_m}, 0.018f);
    if (!is_near()) return;
    const vec3 mirror_m = grip_m + vec3(0.05f, 0.01f, 0.15f);
    pipe(brightwork(), {grip_m - 1.8f * half_grip_m, mirror_m}, 0.007f);
    add_mirror(mesh_, brightwork(), mirror_m, {0.035f, 0.12f, 0.075f}, detail_);
    const vec3 fore_m =
        design_.is_scooter ? vec3(0.43f, 0.2f * design_.bulk, 0.78f) : head_m_ + vec3(0.14f, 0.22f, -0.14f);
    for (const vec3 lamp_m : {fore_m, tail_m_ + vec3(0.02f, 0.15f, -0.07f)}) {
      pipe(finishes::plastic, {lamp_m * vec3(1, 0.2f, 1), lamp_m}, 0.008f);
      mesh_.paint(indicator(mesh_)).ellipsoid(lamp_m, {0.035f, 0.04f, 0.026f}, by_detail(6, 4, 0));
    }
  }

  const Motorcycle& design_;
  Detail detail_;
  Saddle saddle_;
  vec3 front_m_;
  vec3 rear_m_;
  vec3 head_m_;  ///< The top of the steering.
  vec3 tail_m_;
  MeshBuilder mesh_;
};

}  // namespace

Motorcycle sample_motorcycle(const Ranges& ranges) {
  constexpr std::array fairing_names{"none", "screen", "full"};
  return {.coat = sample_coat(ranges),
          .is_scooter = ranges.word("rider") == "scooterist",
          .front_axle_m = ranges.number("front_axle_m"),
          .rear_axle_m = -ranges.number("rear_axle_m"),
          .wheel_radius_m = ranges.number("wheel_radius_m"),
          .tyre_m = ranges.number("tyre_m"),
          .bulk = ranges.number("bulk"),
          .tail_rise_m = ranges.number("tail_rise_m"),
          .spokes = ranges.integer("spokes"),
          .fairing = ranges.choice<Fairing>("fairing", fairing_names),
          .is_classic = ranges.chance("is_classic"),
          .has_panniers = ranges.chance("panniers"),
          .top_box_m = ranges.chance("top_box") ? ranges.number("top_box_m") : 0.0f};
}

Model build_motorcycle(const Motorcycle& design) {
  Model model;
  for (const Detail detail : {fine, medium, coarse, speck})
    model.lods.push_back(MotorcycleWorkshop(design, detail).build());
  const MotorcycleWorkshop workshop(design, fine);
  model.wheels = workshop.wheels();
  add_lights(model, workshop.lamps());
  return model;
}

std::string_view rider_style_for(std::string_view style) {
  static const std::vector<std::string_view> tabled = styles_in("motorcycles");
  if (std::ranges::count(tabled, style) == 0) return "motorcyclist";
  return Ranges("motorcycles", style, {}).word("rider");
}

}  // namespace everstreet
