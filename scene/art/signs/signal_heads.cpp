// The heads of traffic signals: a row of lenses in their cases, with visors and perhaps a backboard.
#include "scene/art/catalogue/family.hpp"
#include "scene/art/furniture/workbench.hpp"
#include "scene/art/signs/drawing.hpp"
#include "scene/art/signs/signs.hpp"

namespace everstreet {
namespace {

constexpr float case_back_m = 0.05f;

struct SignalLens {
  Material glass;
  Silhouette symbol;  ///< In lens radii. Without one, the whole lens shines.
};

struct SignalHeadDesign {
  std::vector<SignalLens> lenses;  ///< From red on.
  vec2 towards_red;
  float lens_radius_m;
  float pitch_m;
  float front_m;
  float visor_m;
  float visor_deg;
  float case_corner_m;
  Material housing;
  Material front;
  float board_margin_m;  ///< 0 without a board.
  float board_corner_m;
  float border_m;
  Material border;
  float dirt;
};

std::vector<SignalLens> sample_lenses(const Ranges& ranges) {
  constexpr float symbol_radius = 54.0f;
  const Material red{.albedo = {0.5f, 0.02f, 0.02f}, .roughness = 0.35f, .lamp = Lamp::signal_red};
  const Material amber{.albedo = {0.85f, 0.33f, 0.02f}, .roughness = 0.35f, .lamp = Lamp::signal_amber};
  const Material green{.albedo = {0.02f, 0.75f, 0.36f}, .roughness = 0.35f, .lamp = Lamp::signal_green};
  const auto symbol = [&](const std::string& steps) {
    Silhouette figure = draw({"ink housing;" + steps}, ranges).front().figure;
    for (Contour& contour : figure) {
      for (vec2& point : contour) point /= symbol_radius;
    }
    return figure;
  };
  const std::string& form = ranges.word("lenses");
  if (form == "figures") return {{red, symbol(ranges.word("waiting"))}, {green, symbol(ranges.word("walking"))}};
  const Silhouette arrow = form == "arrows"
                               ? symbol("turn " + std::to_string(90 * ranges.brief().variant) + "; put lens_arrow")
                               : Silhouette();
  return {{red, arrow}, {amber, arrow}, {green, arrow}};
}

Material signal_paint(vec3 color) { return {.albedo = glm::clamp(color, 0.02f, 0.85f), .roughness = 0.5f}; }

SignalHeadDesign sample_signal_head(const Ranges& ranges) {
  const float radius_m = ranges.number("lens_radius_m");
  const Material housing = signal_paint(ranges.color("housing"));
  return {.lenses = sample_lenses(ranges),
          .towards_red = ranges.chance("lies_down") ? vec2(1, 0) : vec2(0, 1),
          .lens_radius_m = radius_m,
          .pitch_m = 2.0f * radius_m + ranges.number("lens_gap_m"),
          .front_m = ranges.number("depth_m"),
          .visor_m = ranges.number("visor_m"),
          .visor_deg = ranges.number("visor_deg"),
          .case_corner_m = ranges.number("case_corner_m"),
          .housing = housing,
          .front = ranges.chance("dark_front") ? stock::iron : housing,
          .board_margin_m = ranges.chance("board") ? ranges.number("board_margin_m") : 0.0f,
          .board_corner_m = ranges.number("board_corner_m"),
          .border_m = ranges.number("border_m"),
          .border = signal_paint(ranges.color("border")),
          .dirt = ranges.number("dirt")};
}

/// Anticlockwise from the front.
std::vector<vec3> rounded_oblong(const Workbench& bench, float x_m, vec2 half_m, float corner_m) {
  const bool is_slight = corner_m < 0.1f;
  const int spans = (bench.fine() ? 3 : bench.far() ? 1 : 2) - (is_slight ? 1 : 0);
  const float radius_m = spans == 0 ? 0.0f : math::min(corner_m, 0.98f * math::min(half_m.x, half_m.y));
  std::vector<vec3> outline_m;
  for (int corner = 0; corner < 4; ++corner) {
    const vec2 center_m = (half_m - radius_m) * glm::sign(direction_of(math::radians(90.0f * corner + 45.0f)));
    for (int span = 0; span <= spans; ++span) {
      const float turn = corner + static_cast<float>(span) / math::max(spans, 1);
      outline_m.emplace_back(x_m, center_m + radius_m * direction_of(math::radians(90.0f * turn)));
    }
  }
  return outline_m;
}

/// A hood that is open below, and black inside.
void add_visor(Workbench& bench, const SignalHeadDesign& design) {
  constexpr float clearance_m = 0.012f;
  constexpr float droop_m = 0.012f;
  const int spans = bench.fine() ? 8 : 4;
  LoftRows rows(2);
  for (int span = 0; span <= spans; ++span) {
    const vec2 round =
        direction_of(math::radians(90.0f + design.visor_deg * (static_cast<float>(span) / spans - 0.5f)));
    rows[0].emplace_back(design.front_m, (design.lens_radius_m + clearance_m) * round);
    rows[1].push_back(rows[0].back() + vec3(design.visor_m * (0.55f + 0.45f * round.y), 0, -droop_m));
  }
  bench.paint(design.front).loft(rows, false);
  bench.paint(stock::hollow).loft({rows[1], rows[0]}, false);
}

/// Far away a symbol is a spot of about as much light.
void add_lens(Workbench& bench, const SignalLens& lens, const SignalHeadDesign& design) {
  constexpr int sides = 16;
  const vec3 center_m(design.front_m + bench.layer_m(), 0, 0);
  if (lens.symbol.empty() || bench.far()) {
    return bench.paint(lens.glass).disc(center_m, design.lens_radius_m * (lens.symbol.empty() ? 1.0f : 0.7f), sides);
  }
  bench.paint(stock::hollow).disc(center_m, design.lens_radius_m, sides);
  FlatMesh symbol = triangles_of(lens.symbol, bench.fine() ? 0.025f : 0.09f);
  for (vec2& point : symbol.points) point *= design.lens_radius_m;
  add_flat(bench.paint(lens.glass), symbol, center_m + vec3(bench.layer_m(), 0, 0));
}

void add_backboard(Workbench& bench, const SignalHeadDesign& design, vec2 case_m) {
  const float x_m = 0.7f * design.front_m;
  const vec2 half_m = case_m + design.board_margin_m;
  bench.paint(design.border).face(rounded_oblong(bench, x_m, half_m, design.board_corner_m));
  bench.paint(stock::iron)
      .face(rounded_oblong(bench, x_m + bench.layer_m(), half_m - design.border_m, 0.7f * design.board_corner_m));
  bench.facing(180.0f, [&] { bench.face(rounded_oblong(bench, 0.004f - x_m, half_m, design.board_corner_m)); });
}

void add_signal_head(Workbench& bench, const SignalHeadDesign& design) {
  constexpr float seam_m = 0.006f;
  const auto count = static_cast<float>(design.lenses.size());
  const vec2 half_m = 0.5f * design.pitch_m * (1.0f + (count - 1.0f) * design.towards_red);
  const auto add_case = [&](vec2 case_m) {
    bench.paint(design.housing)
        .prism(rounded_oblong(bench, case_back_m, case_m, design.case_corner_m), {design.front_m - case_back_m, 0, 0});
  };
  // An upright head is a stack of cases, which shows from near by.
  const bool is_stacked = bench.fine() && design.towards_red.y > 0.0f;
  if (!is_stacked) add_case(half_m);
  if (is_stacked)
    bench.paint(stock::iron).box({case_back_m + 0.02f, 0.05f - half_m}, {design.front_m - 0.02f, half_m - 0.05f});
  for (std::size_t place = 0; place < design.lenses.size(); ++place) {
    bench.within(moved({0.0f, design.towards_red * design.pitch_m * (0.5f * (count - 1.0f) - place)}), [&] {
      if (is_stacked) add_case({half_m.x, half_m.x - seam_m});
      add_lens(bench, design.lenses[place], design);
      if (!bench.far()) add_visor(bench, design);
    });
  }
  if (design.board_margin_m > 0.0f) add_backboard(bench, design, half_m);
  const vec2 bracket_m(0.03f, 0.75f * half_m.y);
  if (!bench.far()) bench.paint(stock::galvanised).box({-0.01f, -bracket_m}, {case_back_m + 0.01f, bracket_m});
  for (Vertex& vertex : bench.mesh().vertices) {
    if (bench.mesh().materials[vertex.material].lamp == Lamp::none) vertex.shade *= 1.0f - design.dirt;
  }
}

Model build_signal_head(const SignalHeadDesign& design) {
  return make_furniture([&](Workbench& bench) { add_signal_head(bench, design); }, false);
}

}  // namespace

std::vector<Style> signal_head_styles() {
  return families(ClassId::traffic_light, "signal_heads", sample_signal_head, build_signal_head);
}

}  // namespace everstreet
