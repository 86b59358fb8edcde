// The posts and masts that carry signs and signals.
#include <optional>

#include "scene/art/catalogue/family.hpp"
#include "scene/art/furniture/workbench.hpp"
#include "scene/art/kit/lettering.hpp"
#include "scene/art/signs/signs.hpp"

namespace everstreet {
namespace {

enum class PostForm : std::uint8_t { post, marker, curved, straight, stayed };
constexpr std::array<std::string_view, 5> post_form_names{"post", "marker", "curved", "straight", "stayed"};

constexpr float arm_tip_radius_m = 0.055f;

struct MastArm {
  vec3 tip_m{};  ///< To a driver who faces the heads, a mast on the right reaches along -y.
  float rise_m = 0.0f;
  float bend_m = 0.0f;
  std::string street;  ///< The name of the cross street, on a board.
  Material street_ground;
  Material street_ink;
};

struct PostDesign {
  PostForm form;
  Material finish;
  float radius_m;
  float mount_m;
  float top_m;
  float base_m;  ///< 0 without a thicker foot.
  std::optional<Material> band;
  std::optional<Material> fitting;  ///< A push button, or a marker's reflector.
  MastArm arm;
};

Material post_paint(const Ranges& ranges, std::string_view name) {
  return {.albedo = glm::clamp(ranges.color(name), 0.02f, 0.85f), .roughness = 0.5f};
}

MastArm sample_arm(const Ranges& ranges) {
  const auto variant = static_cast<std::size_t>(ranges.brief().variant);
  const float way = variant < mast_arms_m.size() ? -1.0f : 1.0f;
  MastArm arm{{0.0f, way * mast_arms_m.at(variant % mast_arms_m.size()), ranges.number("arm_height_m")},
              ranges.number("arm_rise_m"),
              ranges.number("bend_m"),
              ranges.word("street")};
  if (arm.street.empty()) return arm;
  arm.street_ground = post_paint(ranges, "street_ground");
  arm.street_ink = post_paint(ranges, "street_ink");
  return arm;
}

PostDesign sample_post(const Ranges& ranges) {
  PostDesign design{.form = ranges.choice<PostForm>("form", post_form_names),
                    .finish = ranges.chance("painted") ? post_paint(ranges, "paint") : stock::galvanised,
                    .radius_m = ranges.number("radius_m"),
                    .mount_m = ranges.number("mount_m"),
                    .base_m = ranges.chance("base") ? ranges.number("base_m") : 0.0f};
  const bool is_marker = design.form == PostForm::marker;
  if (design.form >= PostForm::curved) design.arm = sample_arm(ranges);
  design.top_m = math::max(design.mount_m, design.arm.tip_m.z) + ranges.number("above_mount_m");
  if (is_marker || ranges.chance("banded")) design.band = post_paint(ranges, "band");
  if (is_marker || ranges.chance("button"))
    design.fitting = post_paint(ranges, is_marker ? "reflector" : "button_color");
  return design;
}

/// White with a dark band, which carries a reflector to each side.
void add_marker(Workbench& bench, const PostDesign& design) {
  constexpr float band_half_m = 0.125f;
  constexpr vec2 reflector_half_m(0.02f, 0.085f);
  const vec2 half_m(design.radius_m);
  const vec2 middle_m(0.0f, design.mount_m);
  bench.paint(enamel(0xe0e0dc)).box({-half_m, 0}, {half_m, design.top_m});
  bench.paint(*design.band)
      .box({-half_m - bench.layer_m(), design.mount_m - band_half_m},
           {half_m + bench.layer_m(), design.mount_m + band_half_m});
  for (int side = 0; side < 4 && !bench.far(); ++side) {
    bench.paint(*design.fitting).facing(90.0f * side, [&] {
      bench.rectangle(design.radius_m + 2 * bench.layer_m(), middle_m - reflector_half_m, middle_m + reflector_half_m);
    });
  }
}

/// A mast tapers, and a post does not.
float radius_at_m(const PostDesign& design, float z_m) {
  constexpr float taper_per_m = 0.04f;
  return design.radius_m * (design.form == PostForm::post ? 1.0f : 1.0f - taper_per_m * z_m);
}

void add_upright(Workbench& bench, const PostDesign& design, float top_m) {
  constexpr float band_m = 0.4f;
  const int sides = design.radius_m < 0.045f ? 8 : 10;
  const float foot_m = design.radius_m + 0.028f;
  const float neck_m = radius_at_m(design, top_m);
  bench.paint(design.finish).spindle({{design.radius_m, 0}, {neck_m, top_m}, {0, top_m + 0.4f * neck_m}}, sides);
  if (bench.far()) return;
  if (design.base_m > 0.0f) {
    bench.spindle({{foot_m, 0}, {foot_m, design.base_m}, {radius_at_m(design, design.base_m), design.base_m + 0.1f}},
                  sides);
  }
  const float sleeve_m = design.radius_m + bench.layer_m();
  for (const float z_m : {1.3f, 1.3f + 2.0f * band_m}) {
    if (design.band) bench.paint(*design.band).spindle({{sleeve_m, z_m}, {sleeve_m, z_m + band_m}}, sides);
  }
  if (design.fitting) bench.paint(*design.fitting).box({-0.05f, 0.0f, 1.0f}, {0.05f, foot_m + 0.06f, 1.2f});
}

/// The upright turns over into the arm.
void add_curved_mast(Workbench& bench, const PostDesign& design) {
  const MastArm& arm = design.arm;
  const float way = glm::sign(arm.tip_m.y);
  const float spring_m = arm.tip_m.z - arm.rise_m - arm.bend_m;
  add_upright(bench, design, spring_m);
  const int bends = bench.fine() ? 6 : 2;
  std::vector<TubePoint> path;
  for (int bend = 0; bend <= bends; ++bend) {
    const float along = static_cast<float>(bend) / bends;
    const vec2 round = direction_of(math::radians(86.0f) * along);
    path.push_back({{0, way * arm.bend_m * (1.0f - round.x), spring_m + arm.bend_m * round.y},
                    radius_at_m(design, spring_m) * (1.0f - 0.15f * along)});
  }
  path.push_back({arm.tip_m + vec3(0, 0.15f * way, 0), arm_tip_radius_m});
  path.push_back({arm.tip_m + vec3(0, 0.16f * way, 0), 0.0f});
  bench.paint(design.finish).tube(path, bench.sides(10));
}

void add_street_board(Workbench& bench, const MastArm& arm) {
  constexpr vec2 half_m(0.7f, 0.21f);
  constexpr float front_m = 0.14f;
  const vec2 middle_m(0.2f * arm.tip_m.y + 0.5f * glm::sign(arm.tip_m.y), arm.tip_m.z - 0.7f * arm.rise_m);
  bench.paint(stock::galvanised).box({front_m - 0.03f, middle_m - half_m}, {front_m, middle_m + half_m});
  bench.paint(arm.street_ground)
      .rectangle(front_m + bench.layer_m(), middle_m - half_m + 0.02f, middle_m + half_m - 0.02f);
  if (bench.far()) return;
  add_text(bench.paint(arm.street_ink), arm.street, {front_m + 2 * bench.layer_m(), middle_m},
           {.height = 0.22f,
            .max_width = 1.2f,
            .face = Typeface::american_road,
            .curves = bench.fine() ? Curves::fine : Curves::coarse});
}

void add_straight_mast(Workbench& bench, const PostDesign& design) {
  const MastArm& arm = design.arm;
  const bool is_stayed = design.form == PostForm::stayed;
  add_upright(bench, design, design.top_m);
  const std::array<TubePoint, 2> path{
      {{{0, 0, arm.tip_m.z - arm.rise_m}, is_stayed ? arm_tip_radius_m : 0.1f}, {arm.tip_m, arm_tip_radius_m}}};
  bench.paint(design.finish).tube(path, bench.sides(8));
  if (is_stayed) bench.rod({0, 0, design.top_m - 0.2f}, arm.tip_m * vec3(1, 0.75f, 1), 0.022f, 3);
  add_street_board(bench, arm);
}

/// From the upright outwards. A stayed mast has only the head at its tip, and a long straight arm has a second.
std::vector<vec3> mounts_of(const PostDesign& design) {
  constexpr float lane_m = 3.0f;
  std::vector<vec3> mounts_m;
  if (design.form == PostForm::marker) return mounts_m;
  if (design.form != PostForm::stayed) mounts_m.emplace_back(radius_at_m(design, design.mount_m), 0.0f, design.mount_m);
  const vec3 tip_m = design.arm.tip_m;
  if (design.form == PostForm::straight && std::fabs(tip_m.y) > 2.0f * lane_m) {
    const float back = lane_m / std::fabs(tip_m.y);
    mounts_m.emplace_back(0.08f, (1.0f - back) * tip_m.y, tip_m.z - back * design.arm.rise_m);
  }
  if (design.form != PostForm::post) mounts_m.push_back(tip_m + vec3(arm_tip_radius_m, 0, 0));
  return mounts_m;
}

Model build_post(const PostDesign& design) {
  Model model = make_furniture([&](Workbench& bench) {
    switch (design.form) {
      case PostForm::post: return add_upright(bench, design, design.top_m);
      case PostForm::marker: return add_marker(bench, design);
      case PostForm::curved: return add_curved_mast(bench, design);
      case PostForm::straight:
      case PostForm::stayed: return add_straight_mast(bench, design);
    }
  });
  model.mounts_m = mounts_of(design);
  return model;
}

}  // namespace

std::vector<Style> post_styles() { return families(ClassId::pole, "posts", sample_post, build_post); }

}  // namespace everstreet
