// The boards that hang over a motorway's lanes. The places on them are made up.
#include <string>

#include "scene/art/catalogue/sampled.hpp"
#include "scene/art/furniture/furniture.hpp"
#include "scene/art/furniture/sign_plates.hpp"
#include "scene/art/kit/lettering.hpp"

namespace everstreet {
namespace {

struct DirectionBoardDesign {
  std::uint32_t color;
  std::string route;
  std::uint32_t route_color;
  std::array<std::string_view, 2> places;
};

DirectionBoardDesign sample_blue_board(Random& random) {
  return {sign_blue,
          "A " + std::to_string(random.integer(2, 48)),
          sign_blue,
          {one_of(random, {"OSTERLIN", "VELDORN", "ELMWICK", "MARENSTEDT"}),
           one_of(random, {"AIRPORT", "HALBURY", "CENTRE", "TORVAL"})}};
}

DirectionBoardDesign sample_green_board(Random& random) {
  return {sign_green,
          std::to_string(random.integer(10, 98)),
          sign_blue,
          {one_of(random, {"CEDAR FORK", "MT ARDEN", "PORT ELLERY", "DOWNTOWN"}),
           one_of(random, {"NORTH", "WEST", "AIRPORT", "LAKE ORRIN"})}};
}

DirectionBoardDesign sample_japanese_board(Random& random) {
  using Names = std::array<std::string_view, 2>;
  return {
      sign_green, "E" + std::to_string(random.integer(2, 48)), sign_green,
      one_of(random, {Names{"山中川", "YAMANAKAGAWA"}, Names{"大本川", "OMOTOGAWA"}, Names{"川田山", "KAWATAYAMA"}})};
}

/// Far away a name is a stroke of about as much ink.
void add_place_name(Workbench& bench, std::string_view name, float z_m, float height_m) {
  constexpr float widest_m = 3.1f;
  const float half_m = 0.5f * math::min(widest_m, 0.8f * height_m * letters_of(name).size());
  if (bench.far()) return bench.line(sign_layer_m(bench, 2), {{-half_m, z_m}, {half_m, z_m}}, 0.4f * height_m);
  bench.label(name, {sign_layer_m(bench, 2), 0, z_m}, {widest_m, height_m});
}

Model build_direction_board(const DirectionBoardDesign& design) {
  constexpr vec2 half_m(1.75f, 1.25f);
  constexpr vec2 route_m(0.0f, 0.86f);
  constexpr vec2 shield_m(0.48f, 0.24f);
  return make_sign(sign_white, oblong_plate(half_m), [&](Workbench& bench) {
    oblong_plate(half_m - 0.06f)(bench.paint(enamel(design.color)), sign_layer_m(bench, 1));
    bench.paint(enamel(sign_white)).rectangle(sign_layer_m(bench, 2), route_m - shield_m, route_m + shield_m);
    add_place_name(bench, design.places[0], 0.28f, 0.42f);
    add_place_name(bench, design.places[1], -0.27f, 0.32f);
    add_arrow(bench, {0, -0.56f}, {0, -1.12f}, 0.19f);
    bench.paint(enamel(design.route_color)).label(design.route, {sign_layer_m(bench, 3), route_m}, 1.5f * shield_m);
  });
}

}  // namespace

std::vector<Style> direction_board_styles() {
  return {sampled_style<"direction_blue", sample_blue_board, build_direction_board>(ClassId::traffic_sign, 4),
          sampled_style<"direction_green", sample_green_board, build_direction_board>(ClassId::traffic_sign, 4),
          sampled_style<"direction_japan", sample_japanese_board, build_direction_board>(ClassId::traffic_sign, 3)};
}

}  // namespace everstreet
