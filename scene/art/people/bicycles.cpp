// Bicycles, built round the saddle, grips and pedals that riders expect.
#include "scene/art/catalogue/family.hpp"
#include "scene/art/kit/mesh_builder.hpp"
#include "scene/art/people/people.hpp"
#include "scene/types/skeleton/cycling.hpp"

namespace everstreet {
namespace {

enum class Handlebar : std::uint8_t { swept, drop, flat };

struct BicycleDesign {
  Handlebar handlebar;
  float wheel_radius_m;
  float front_axle_m;
  float rear_axle_m;
  float tyre_m;  ///< Its width.
  float rim_depth_m;
  float tube_radius_m;
  float top_tube_rear_m;  ///< The height at which it meets the seat tube.
  vec3 paint;
  bool bright_parts = false;
  bool town_fittings = false;  ///< Mudguards, a rack and lamps.
  bool basket = false;
  bool panniers = false;
  bool battery = false;
  bool suspension = false;
};

class BicycleWorkshop {
 public:
  BicycleWorkshop(const BicycleDesign& design, int lod)
      : design_(design),
        lod_(lod),
        front_axle_m_(design.front_axle_m, 0.0f, design.wheel_radius_m),
        rear_axle_m_(design.rear_axle_m, 0.0f, design.wheel_radius_m) {}

  Mesh build() {
    add_wheel(front_axle_m_, 1);
    add_wheel(rear_axle_m_, 2);
    kit_.bind(0);
    add_frame();
    if (lod_ == 3) return kit_.finish();
    add_fork();
    add_handlebar();
    add_saddle();
    if (design_.basket) add_basket();
    add_baggage();
    if (lod_ == 2) return kit_.finish();
    if (design_.town_fittings) add_town_fittings();
    add_drive();
    return kit_.finish();
  }

 private:
  static constexpr vec3 fork_crown_m{0.39f, 0.0f, 0.725f};
  static constexpr vec3 head_top_m{0.345f, 0.0f, 0.86f};

  static Material rubber() { return {.albedo = vec3(0.024f), .roughness = 0.75f}; }
  static Material steel() { return {.albedo = vec3(0.6f), .roughness = 0.38f, .metallic = 0.8f}; }
  [[nodiscard]] Material parts() const {
    return design_.bright_parts ? steel() : Material{.albedo = vec3(0.03f), .roughness = 0.4f};
  }
  [[nodiscard]] Material enamel() const {
    return {.albedo = design_.paint, .roughness = 0.35f, .finish = Finish::clear_coat};
  }

  [[nodiscard]] int by_lod(int near, int middle, int far, int farthest = 3) const {
    return std::array{near, middle, far, farthest}[lod_];
  }

  /// Coarser levels have fewer, thicker tubes, which keeps them from breaking up between pixels.
  void pipe(std::initializer_list<vec3> path_m, float radius_m) {
    std::vector<TubePoint> path;
    for (const vec3 point_m : path_m) path.push_back({point_m, radius_m * (1.0f + 0.25f * lod_)});
    kit_.tube(path, by_lod(radius_m > 0.01f ? 7 : 4, radius_m > 0.01f ? 4 : 3, 3));
  }

  static vec3 on_seat_tube(float z_m) {
    const vec3 top_m = cycling::saddle_m - vec3(0.0f, 0.0f, 0.04f);
    return glm::mix(cycling::bottom_bracket_m, top_m,
                    (z_m - cycling::bottom_bracket_m.z) / (top_m.z - cycling::bottom_bracket_m.z));
  }

  /// Runs `parts` with z along an axle.
  template <class Parts>
  void about_axle(vec3 center_m, Parts parts) {
    kit_.within(moved(center_m) * turned({1, 0, 0}, 90.0f), parts);
  }

  void add_wheel(vec3 axle_m, int joint) {
    const float outer_m = design_.wheel_radius_m;
    const float half_m = 0.5f * design_.tyre_m;
    const float bead_m = outer_m - design_.tyre_m;
    const float inner_m = bead_m - design_.rim_depth_m;
    const int sides = by_lod(28, 16, 10, 6);
    about_axle(axle_m, [&] {
      kit_.bind(joint).paint(rubber());
      if (lod_ >= 2) {
        kit_.lathe({{inner_m - 0.005f * lod_, 0.0f}, {outer_m, -half_m}}, sides);
        if (lod_ == 2) kit_.lathe({{outer_m, -half_m}, {outer_m, half_m}}, sides);
        kit_.lathe({{outer_m, half_m}, {inner_m - 0.005f * lod_, 0.0f}}, sides);
        return;
      }
      if (lod_ == 0) {
        const float shoulder_m = outer_m - 0.3f * design_.tyre_m;
        kit_.lathe({{bead_m, -0.012f}, {shoulder_m, -half_m}, {outer_m, 0.0f}, {shoulder_m, half_m}, {bead_m, 0.012f}},
                   sides);
      } else {
        kit_.lathe({{bead_m, -half_m}, {outer_m, 0.0f}, {bead_m, half_m}}, sides);
      }
      const float flange_m = lod_ == 0 ? 0.012f : half_m;
      kit_.paint(parts()).lathe({{bead_m, flange_m}, {inner_m, 0.0f}, {bead_m, -flange_m}}, sides);
      kit_.lathe({{0.0f, -0.05f}, {0.028f, -0.035f}, {0.028f, 0.035f}, {0.0f, 0.05f}}, by_lod(6, 3, 0));
      kit_.paint(steel());
      if (design_.suspension || (joint == 2 && !design_.town_fittings)) {
        const float offset_m = joint == 2 ? 0.042f : -0.042f;  // Sprockets on the right, a brake disc on the left.
        kit_.lathe({{0.0f, offset_m - 0.008f}, {joint == 2 ? 0.055f : 0.07f, offset_m}, {0.0f, offset_m + 0.008f}},
                   by_lod(10, 6, 0));
      }
      const int spokes = by_lod(24, 12, 0);
      for (int spoke = 0; spoke < spokes; ++spoke) {
        const vec2 outward = direction_of(math::tau * spoke / spokes);
        const vec3 hub_m(left_of(outward) * (spoke % 4 < 2 ? 0.025f : -0.025f), spoke % 2 == 0 ? 0.03f : -0.03f);
        kit_.rod(hub_m, vec3(outward * (inner_m + 0.004f), 0.0f), lod_ == 0 ? 0.0017f : 0.0034f, 3);
      }
    });
  }

  void add_frame() {
    const float radius_m = design_.tube_radius_m;
    const vec3 stay_top_m = on_seat_tube(math::max(design_.top_tube_rear_m, 0.68f));
    kit_.paint(enamel());
    pipe({cycling::bottom_bracket_m, fork_crown_m + vec3(-0.01f, 0.0f, 0.03f)}, 1.25f * radius_m);
    if (lod_ == 3) {
      pipe({front_axle_m_, cycling::left_grip_m * vec3(0.8f, 0.0f, 1.0f)}, radius_m);
      pipe({rear_axle_m_, stay_top_m}, radius_m);
      return;
    }
    const vec3 top_front_m = head_top_m + vec3(0.008f, 0.0f, -0.025f);
    const vec3 top_rear_m = on_seat_tube(design_.top_tube_rear_m);
    if (design_.top_tube_rear_m < 0.5f && lod_ < 2) {
      pipe({top_front_m, {0.2f, 0.0f, 0.64f}, {0.07f, 0.0f, 0.51f}, {-0.04f, 0.0f, 0.455f}, top_rear_m}, radius_m);
    } else {
      pipe({top_front_m, top_rear_m}, radius_m);
    }
    pipe({cycling::bottom_bracket_m, on_seat_tube(stay_top_m.z + 0.04f)}, radius_m);
    pipe({fork_crown_m, head_top_m}, 1.25f * radius_m);
    const auto stays = [&] {
      const vec3 dropout_m = rear_axle_m_ + vec3(0.0f, 0.06f, 0.0f);
      pipe({stay_top_m + vec3(0.0f, 0.018f, 0.0f), dropout_m}, 0.0095f);
      pipe({cycling::bottom_bracket_m + vec3(0.0f, 0.025f, 0.0f), dropout_m}, 0.012f);
    };
    kit_.both_sides(stays);
    kit_.paint(parts());
    pipe({stay_top_m, on_seat_tube(cycling::saddle_m.z - 0.03f)}, 0.0135f);
    if (design_.town_fittings || lod_ > 1) return;
    kit_.paint({.albedo = vec3(0.8f), .roughness = 0.4f, .palette = Palette::top});
    const vec3 bottle_m(0.0f, 0.0f, 0.465f);
    const vec3 along = glm::normalize(fork_crown_m - cycling::bottom_bracket_m);
    kit_.tube(std::array<TubePoint, 4>{{{bottle_m, 0.0f},
                                        {bottle_m, 0.034f},
                                        {bottle_m + 0.16f * along, 0.034f},
                                        {bottle_m + 0.21f * along, 0.0f}}},
              by_lod(7, 4, 0));
  }

  void add_fork() {
    kit_.both_sides([&] {
      const vec3 shoulder_m = fork_crown_m + vec3(0.008f, 0.052f, -0.025f);
      const vec3 tip_m = front_axle_m_ + vec3(0.0f, 0.052f, 0.0f);
      const vec3 knee_m = glm::mix(shoulder_m, tip_m, design_.suspension ? 0.3f : 0.65f) - vec3(0.014f, 0.0f, 0.0f);
      if (lod_ == 2) {
        kit_.paint(enamel());
        pipe({fork_crown_m, tip_m}, 0.013f);
        return;
      }
      kit_.paint(design_.suspension ? steel() : enamel());
      pipe({fork_crown_m, shoulder_m, knee_m}, 0.015f);
      if (design_.suspension) kit_.paint(parts());
      pipe({knee_m, tip_m}, design_.suspension ? 0.021f : 0.012f);
    });
  }

  void add_handlebar() {
    constexpr vec3 grip_m = cycling::left_grip_m;
    const vec3 clamp_m = design_.handlebar == Handlebar::swept ? vec3(0.41f, 0.0f, 0.965f) : vec3(0.38f, 0.0f, 0.975f);
    kit_.paint(parts());
    if (lod_ == 2) {
      pipe({head_top_m, clamp_m}, 0.015f);
      pipe({grip_m * vec3(1.0f, -1.1f, 1.0f), grip_m * vec3(1.0f, 1.1f, 1.0f)}, 0.014f);
      return;
    }
    pipe({head_top_m, head_top_m + vec3(-0.028f, 0.0f, 0.085f), clamp_m}, 0.016f);
    kit_.both_sides([&] {
      if (design_.handlebar == Handlebar::drop) {
        kit_.paint(rubber());
        pipe({clamp_m, grip_m + vec3(-0.01f, -0.05f, -0.012f), grip_m + vec3(0.045f, 0.0f, -0.01f),
              grip_m + vec3(0.11f, 0.0f, -0.05f), grip_m + vec3(0.105f, 0.0f, -0.12f),
              grip_m + vec3(0.04f, 0.0f, -0.16f), grip_m + vec3(-0.05f, 0.0f, -0.165f)},
             0.014f);
        pipe({grip_m + vec3(0.125f, 0.0f, 0.01f), grip_m + vec3(0.14f, 0.0f, -0.12f)}, 0.01f);
        return;
      }
      const vec3 half_grip_m(design_.handlebar == Handlebar::swept ? -0.035f : -0.008f, 0.05f, 0.0f);
      kit_.paint(parts());
      pipe({clamp_m, clamp_m + vec3(0.0f, 0.06f, 0.0f), grip_m - 2.0f * half_grip_m, grip_m - half_grip_m}, 0.0115f);
      if (lod_ == 0) {
        const vec3 lever_m = grip_m - half_grip_m + vec3(0.04f, 0.0f, -0.02f);
        pipe({grip_m - 1.3f * half_grip_m, lever_m, lever_m + 1.7f * half_grip_m}, 0.006f);
        kit_.paint(rubber());
        pipe({lever_m, {0.5f, 0.08f, 0.94f}, {0.48f, 0.0f, 0.83f}, fork_crown_m}, 0.003f);  // The brake cable.
      }
      kit_.paint(rubber());
      kit_.tube(
          std::array<TubePoint, 3>{
              {{grip_m - half_grip_m, 0.017f}, {grip_m + half_grip_m, 0.017f}, {grip_m + half_grip_m, 0.0f}}},
          by_lod(6, 4, 0));
    });
  }

  void add_saddle() {
    const float half_width_m = design_.town_fittings ? 0.1f : 0.07f;
    kit_.paint(design_.basket ? Material{.albedo = srgb(0x5a3620), .roughness = 0.5f} : rubber());
    kit_.within(moved(cycling::saddle_m - vec3(0.0f, 0.0f, 0.028f)) * scaled({1.0f, 1.0f, 0.028f / half_width_m}), [&] {
      const std::array<TubePoint, 5> outline{{{{-0.12f, 0.0f, 0.02f}, 0.0f},
                                              {{-0.08f, 0.0f, 0.0f}, half_width_m},
                                              {{0.03f, 0.0f, 0.0f}, 0.045f},
                                              {{0.13f, 0.0f, 0.0f}, 0.028f},
                                              {{0.155f, 0.0f, 0.0f}, 0.0f}}};
      if (lod_ < 2) kit_.tube(outline, by_lod(8, 4, 0));
      if (lod_ == 2) kit_.tube(std::array{outline[0], outline[1], outline[4]}, 4);
    });
  }

  /// A mudguard between two angles from the front, over the top.
  void add_mudguard(vec3 axle_m, float from_deg, float to_deg) {
    const int steps = by_lod(12, 6, 0);
    LoftRows rows;
    for (int step = 0; step <= steps; ++step) {
      const vec2 outward = direction_of(math::radians(glm::mix(from_deg, to_deg, static_cast<float>(step) / steps)));
      const auto at = [&](float radius_m, float y_m) {
        return axle_m + vec3(outward.x * radius_m, y_m, outward.y * radius_m);
      };
      rows.push_back({at(design_.wheel_radius_m + 0.004f, -0.028f), at(design_.wheel_radius_m + 0.028f, 0.0f),
                      at(design_.wheel_radius_m + 0.004f, 0.028f)});
    }
    kit_.loft(rows, true);
  }

  void add_town_fittings() {
    constexpr float rack_m = 0.755f;
    kit_.paint(enamel());
    add_mudguard(front_axle_m_, 55.0f, 195.0f);
    add_mudguard(rear_axle_m_, 5.0f, 185.0f);
    kit_.paint(parts());
    kit_.both_sides([&] {
      pipe({on_seat_tube(0.7f), {-0.42f, 0.06f, rack_m}, {-0.78f, 0.06f, rack_m}, {-0.79f, 0.0f, rack_m}}, 0.007f);
      pipe({{-0.72f, 0.06f, rack_m}, rear_axle_m_ + vec3(0.0f, 0.066f, 0.0f)}, 0.006f);
      if (lod_ == 0) pipe({{-0.52f, 0.06f, rack_m}, rear_axle_m_ + vec3(0.0f, 0.066f, 0.0f)}, 0.006f);
    });
    kit_.paint({.albedo = srgb(0xb01818), .roughness = 0.3f, .lamp = Lamp::tail})
        .box({-0.81f, -0.04f, rack_m - 0.05f}, {-0.79f, 0.04f, rack_m - 0.01f});
    kit_.paint({.albedo = vec3(0.75f), .roughness = 0.3f, .lamp = Lamp::head})
        .ellipsoid({0.46f, 0.0f, 0.745f}, {0.04f, 0.032f, 0.032f}, by_lod(6, 4, 0));
  }

  void add_basket() {
    kit_.paint({.albedo = srgb(0x9c7b4c), .surface = Surface::fabric});
    kit_.within(moved({0.57f, 0.0f, 0.79f}) * scaled({0.75f, 1.0f, 1.0f}), [&] {
      if (lod_ == 2) kit_.lathe({{0.14f, 0.0f}, {0.19f, 0.2f}, {0.0f, 0.15f}}, 4);
      if (lod_ < 2)
        kit_.lathe({{0.0f, 0.0f}, {0.14f, 0.0f}, {0.18f, 0.2f}, {0.168f, 0.2f}, {0.13f, 0.03f}, {0.0f, 0.03f}},
                   by_lod(10, 6, 0));
    });
  }

  void add_baggage() {
    if (design_.panniers) {
      kit_.paint({.roughness = 0.6f, .palette = Palette::accessory});
      kit_.both_sides([&] { kit_.box({-0.79f, 0.075f, 0.44f}, {-0.5f, 0.2f, 0.76f}); });
    }
    if (design_.battery) {
      kit_.paint(rubber());
      pipe({glm::mix(cycling::bottom_bracket_m, fork_crown_m, 0.1f),
            glm::mix(cycling::bottom_bracket_m, fork_crown_m, 0.75f)},
           0.05f);
    }
  }

  void add_drive() {
    constexpr float chainring_m = 0.095f;
    constexpr vec3 chain_line_m(0.0f, -0.045f, 0.0f);
    const vec3 ring_m = cycling::bottom_bracket_m + chain_line_m;
    const vec3 sprocket_m = rear_axle_m_ + chain_line_m;
    kit_.paint({.albedo = vec3(0.07f), .roughness = 0.5f, .metallic = 0.5f});
    pipe({ring_m + vec3(0.0f, 0.0f, chainring_m), sprocket_m + vec3(0.0f, 0.0f, 0.04f)}, 0.006f);
    pipe({ring_m - vec3(0.0f, 0.0f, chainring_m), sprocket_m - vec3(0.0f, 0.0f, design_.town_fittings ? 0.04f : 0.13f)},
         0.006f);
    if (!design_.town_fittings) pipe({sprocket_m, sprocket_m - vec3(0.0f, 0.0f, 0.14f)}, 0.014f);

    kit_.bind(3);
    about_axle(ring_m, [&] { kit_.lathe({{0.0f, -0.008f}, {chainring_m, 0.0f}, {0.0f, 0.008f}}, by_lod(14, 7, 0)); });
    for (const BodySide side : body_sides) {
      const vec3 pedal_m = cycling::pedal_m(side, 0.0f);
      const vec3 inwards_m(0.0f, -0.055f * sign_of(side), 0.0f);
      kit_.paint(parts());
      pipe({cycling::bottom_bracket_m, cycling::bottom_bracket_m - 1.2f * inwards_m, pedal_m + inwards_m}, 0.013f);
      // A pedal turns with its crank, so it is round enough to bear a foot at any angle.
      kit_.paint(rubber()).ellipsoid(pedal_m, {0.028f, 0.055f, 0.02f}, 4);
    }
  }

  const BicycleDesign& design_;
  int lod_;
  vec3 front_axle_m_;
  vec3 rear_axle_m_;
  MeshBuilder kit_;
};

Model build_bicycle(const BicycleDesign& design) {
  constexpr std::array errors_m{0.0f, 0.025f, 0.075f, 0.18f};
  Model model;
  for (int lod = 0; lod < static_cast<int>(errors_m.size()); ++lod)
    model.lods.push_back({BicycleWorkshop(design, lod).build(), errors_m[lod]});
  model.wheels = {{{design.front_axle_m, 0.0f, design.wheel_radius_m}, design.wheel_radius_m},
                  {{design.rear_axle_m, 0.0f, design.wheel_radius_m}, design.wheel_radius_m},
                  {cycling::bottom_bracket_m, cycling::development_m / math::tau}};
  return model;
}

BicycleDesign sample_bicycle(const Ranges& ranges) {
  constexpr std::array handlebar_names{"swept", "drop", "flat"};
  constexpr float step_through_m = 0.45f;
  return {.handlebar = ranges.choice<Handlebar>("handlebar", handlebar_names),
          .wheel_radius_m = ranges.number("wheel_radius_m"),
          .front_axle_m = ranges.number("front_axle_m"),
          .rear_axle_m = -ranges.number("rear_axle_m"),
          .tyre_m = ranges.number("tyre_m"),
          .rim_depth_m = ranges.number("rim_depth_m"),
          .tube_radius_m = ranges.number("tube_radius_m"),
          .top_tube_rear_m = ranges.chance("step_through") ? step_through_m : ranges.number("top_tube_m"),
          .paint = ranges.color("paint"),
          .bright_parts = ranges.chance("bright_parts"),
          .town_fittings = ranges.chance("town_fittings"),
          .basket = ranges.chance("basket"),
          .panniers = ranges.chance("panniers"),
          .battery = ranges.chance("battery"),
          .suspension = ranges.chance("suspension")};
}

}  // namespace

std::vector<Style> bicycle_styles() { return families(ClassId::bicycle, "bicycles", sample_bicycle, build_bicycle); }

}  // namespace everstreet
