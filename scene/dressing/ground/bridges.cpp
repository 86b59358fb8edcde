// Lays a parcel's ground together with the roads that stand above it, and the walls, spans and parapets of those.

#include <algorithm>

#include "scene/art/kit/mesh_builder.hpp"
#include "scene/dressing/ground/canvas.hpp"
#include "scene/dressing/ground/drape.hpp"
#include "scene/dressing/survey/decks.hpp"
#include "scene/roads/town/levels.hpp"

namespace everstreet {
namespace {

constexpr float girder_m = 0.6f;
constexpr float parapet_m = 0.95f;
constexpr double parapet_width_m = 0.35;

/// Takes what has been drawn on level ground up to a deck. Draping will add the ground's own height and slope.
void lift_to_deck(Mesh& mesh, const Deck& deck, const Relief& relief, dvec2 origin_m) {
  cut_into_facets(mesh, relief, origin_m);
  for (Vertex& vertex : mesh.vertices) {
    const dvec2 point_m = origin_m + dvec2(vertex.position_m);
    const GroundPlane ground = relief.plane_at(point_m);
    const float above_m = rise_m(deck.height_beside_m(point_m), ground.height_m);
    if (above_m == 0.0f) continue;
    const auto grade = [&](dvec2 step_m) {
      return 0.5f * (deck.height_beside_m(point_m + step_m) - deck.height_beside_m(point_m - step_m));
    };
    const vec2 slope(grade({1.0, 0.0}), grade({0.0, 1.0}));
    vertex.position_m.z += above_m;
    vertex.normal += deck_share(above_m) * vertex.normal.z * vec3(ground.slope - slope, 0.0f);
  }
}

/// Builds in pieces of about 2 m. A piece is a span where something passes under it, and elsewhere has walls down to
/// the ground.
class BridgeBuilder {
 public:
  BridgeBuilder(const Town& town, const Survey& survey, std::span<const Deck> decks)
      : relief_(town.map.relief), survey_(survey), decks_(decks) {
    concrete_.paint({});
  }

  void add(const Deck& deck) {
    const std::vector<LevelPlace> levels = level_places(deck.middle_m, *deck.heights);
    for (std::size_t end = 1; end < levels.size(); ++end) {
      const Piece piece{deck, levels[end - 1], levels[end]};
      if (!survey_.parcel.holds(piece.middle_m(0.0))) continue;
      if (std::max(rise_beside_m(piece, -1.0), rise_beside_m(piece, 1.0)) == 0.0f) continue;
      const bool spans = is_span(piece);
      for (const double side : {-1.0, 1.0}) add_side(piece, side, spans);
      if (spans) {
        face({piece.at(0, -deck.half_m, -girder_m), piece.at(0, deck.half_m, -girder_m),
              piece.at(1, deck.half_m, -girder_m), piece.at(1, -deck.half_m, -girder_m)});
      }
      if (end == 1 || (!spans && is_span({deck, levels[end - 2], levels[end - 1]}))) add_end(piece, 0, spans);
      if (end + 1 == levels.size() || (!spans && is_span({deck, levels[end], levels[end + 1]})))
        add_end(piece, 1, spans);
    }
  }

  /// From the ground, as the other layers are.
  Mesh finish() {
    Mesh mesh = concrete_.finish();
    const dvec2 origin_m = survey_.parcel.origin_m;
    cut_into_facets(mesh, relief_, origin_m);
    for (Vertex& vertex : mesh.vertices) {
      const GroundPlane ground = relief_.plane_at(origin_m + dvec2(vertex.position_m));
      vertex.position_m.z -= ground.height_m;
      vertex.normal += vertex.normal.z * vec3(ground.slope, 0.0f);
    }
    return mesh;
  }

 private:
  struct Piece {
    const Deck& deck;
    const LevelPlace& from;
    const LevelPlace& to;

    [[nodiscard]] dvec3 at(int end, double left_m, double up_m) const {
      const LevelPlace& level = end == 0 ? from : to;
      return {level.place.at(0.0, left_m), level.height_m + up_m};
    }
    [[nodiscard]] dvec2 middle_m(double left_m) const { return 0.5 * (at(0, left_m, 0.0) + at(1, left_m, 0.0)); }
    [[nodiscard]] float height_m() const { return 0.5f * (from.height_m + to.height_m); }
  };

  [[nodiscard]] float rise_beside_m(const Piece& piece, double side) const {
    return rise_m(piece.height_m(), relief_.height_m(piece.middle_m(side * piece.deck.half_m)));
  }

  /// Whether another deck comes within `margin_m` of a point, at a height from the one to the other of `heights_m`.
  [[nodiscard]] bool is_near_deck(const Piece& piece, dvec2 point_m, double margin_m, vec2 heights_m) const {
    return std::ranges::any_of(decks_, [&](const Deck& other) {
      // A deck may pass under itself, but is not its own neighbour.
      if (&other == &piece.deck && heights_m.y > piece.height_m()) return false;
      const Nearest nearest = nearest_on(other.middle_m, point_m);
      if (nearest.distance_m > other.half_m + margin_m) return false;
      const float height_m = other.height_beside_m(point_m);
      const double ahead_m = place_on(other.middle_m, nearest.along_m).own_m(point_m).x;
      return height_m > heights_m.x && height_m < heights_m.y && std::fabs(ahead_m) < 0.3 + margin_m;
    });
  }

  [[nodiscard]] bool is_span(const Piece& piece) const {
    constexpr double beside_road_m = 4.5;
    constexpr double beside_walkway_m = 1.2;
    const int steps = 1 + static_cast<int>(piece.deck.half_m);
    for (int step = 0; step <= steps; ++step) {
      const dvec2 point_m = piece.middle_m((piece.deck.half_m - 1.0) * (2.0 * step / steps - 1.0));
      if (piece.height_m() - relief_.height_m(point_m) < 2.0) continue;
      if (is_near_deck(piece, point_m, beside_road_m, {-1e9f, piece.height_m() - 2.0f}) ||
          !is_clear_of(survey_.walkways, point_m, beside_walkway_m)) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] dvec3 foot_at(const Piece& piece, int end, double left_m, bool spans) const {
    constexpr double footing_m = 1.0;
    dvec3 foot_m = piece.at(end, left_m, -girder_m);
    if (!spans) foot_m.z = std::min(foot_m.z, relief_.height_m(foot_m) - footing_m);
    return foot_m;
  }

  /// It has a parapet unless the road goes on beside it, or the ground is near.
  void add_side(const Piece& piece, double side, bool spans) {
    constexpr float least_drop_m = 0.4f;
    const double inner_m = side * piece.deck.half_m;
    const auto is_joined = [&](double out_m) {
      return is_near_deck(piece, piece.middle_m(inner_m + side * out_m), 0.0, piece.height_m() + vec2(-1.5f, 1.5f));
    };
    const bool has_parapet = rise_beside_m(piece, side) > least_drop_m && !is_joined(0.2) && !is_joined(0.6);
    const double outer_m = inner_m + (has_parapet ? side * parapet_width_m : 0.0);
    const double top_m = has_parapet ? parapet_m : -0.03;
    // These wind outwards on the left.
    const auto band = [&](dvec3 first_from_m, dvec3 first_to_m, dvec3 second_from_m, dvec3 second_to_m) {
      std::array corners_m{first_to_m, first_from_m, second_from_m, second_to_m};
      if (side < 0.0) std::ranges::reverse(corners_m);
      face(corners_m);
    };
    const auto between = [&](dvec2 first_m, dvec2 second_m) {
      band(piece.at(0, first_m.x, first_m.y), piece.at(1, first_m.x, first_m.y), piece.at(0, second_m.x, second_m.y),
           piece.at(1, second_m.x, second_m.y));
    };
    band(foot_at(piece, 0, inner_m, spans), foot_at(piece, 1, inner_m, spans), piece.at(0, inner_m, -0.03),
         piece.at(1, inner_m, -0.03));
    if (!has_parapet) return;
    // Its foot reaches a little over the road, whose edge is not quite the deck's.
    const std::array<dvec2, 6> outline_m{{{inner_m, -0.3},
                                          {outer_m, -0.3},
                                          {outer_m, top_m},
                                          {inner_m + side * 0.1, top_m},
                                          {inner_m, 0.15},
                                          {inner_m - side * 0.15, -0.02}}};
    for (std::size_t corner = 1; corner < outline_m.size(); ++corner) between(outline_m[corner - 1], outline_m[corner]);
    for (const int end : {0, 1}) {
      std::array<dvec3, 4> cap_m{};
      for (std::size_t corner = 0; corner < cap_m.size(); ++corner) {
        cap_m[corner] = piece.at(end, outline_m[corner].x, outline_m[corner].y);
      }
      if ((end == 0) == (side > 0.0)) std::ranges::reverse(cap_m);
      face(cap_m);
    }
  }

  /// The abutment of a span, or the end of a deck.
  void add_end(const Piece& piece, int end, bool spans) {
    const double left_m = (end == 0 ? 1.0 : -1.0) * piece.deck.half_m;
    face({foot_at(piece, end, left_m, spans), foot_at(piece, end, -left_m, spans), piece.at(end, -left_m, -0.03),
          piece.at(end, left_m, -0.03)});
  }

  void face(const std::array<dvec3, 4>& corners_m) {
    const auto local_m = [&](int corner) { return vec3(corners_m.at(corner) - dvec3(survey_.parcel.origin_m, 0.0)); };
    concrete_.face({local_m(0), local_m(1), local_m(2), local_m(3)});
  }

  const Relief& relief_;
  const Survey& survey_;
  std::span<const Deck> decks_;
  MeshBuilder concrete_;
};

/// `alone` is a survey with no ground of its own, whose parts are replaced.
Groundwork lay_deck(const TownIndex& index, const Deck& deck, const NearbyParts& all, Survey& alone) {
  const Town& town = index.town();
  Groundwork layers;
  Canvas canvas(alone.parcel, layers);
  if (deck.road >= 0) {
    alone.parts = {.roads = {deck.road}};
    std::ranges::copy_if(all.lanes, std::back_inserter(alone.parts.lanes),
                         [&](int lane) { return town.road_of[town.map.lanes[lane].road] == deck.road; });
    pave_roads(town, alone, canvas);
    mark_roads(index, alone, canvas);
    mark_lanes(index, alone, canvas);
  } else {
    Region stroke;
    add_stroke(stroke, line_part(deck.middle_m, -0.2, line_length_m(deck.middle_m) + 0.2), deck.half_m);
    canvas.on({.cover = Cover::road, .u_axis = dvec2(1.0, 0.0)})
        .fill(region_within(stroke, alone.parcel.with_seam()), 0.0f);
  }
  for (Layer& layer : layers) lift_to_deck(layer.mesh, deck, town.map.relief, alone.parcel.origin_m);
  return layers;
}

}  // namespace

Groundwork lay_groundwork(const TownIndex& index, const Survey& survey) {
  const Town& town = index.town();
  const std::vector<Deck> decks = decks_about(town, survey.parts);
  if (decks.empty()) return lay_level_groundwork(index, survey);
  // The ground under a raised road is plain asphalt.
  const auto is_raised = [&](int road) {
    return std::ranges::any_of(decks, [&](const Deck& deck) { return deck.road == road && deck.is_raised; });
  };
  Survey part = survey;
  std::erase_if(part.parts.roads, is_raised);
  std::erase_if(part.parts.lanes, [&](int lane) { return is_raised(town.road_of[town.map.lanes[lane].road]); });
  Groundwork layers = lay_level_groundwork(index, part);

  part.carriageway.clear();
  BridgeBuilder bridges(town, survey, decks);
  for (const Deck& deck : decks) {
    if (!deck.is_raised) continue;
    std::ranges::move(lay_deck(index, deck, survey.parts, part), std::back_inserter(layers));
    bridges.add(deck);
  }
  layers.push_back({{Cover::bridge}, bridges.finish()});
  std::erase_if(layers, [](const Layer& layer) { return layer.mesh.indices.empty(); });
  return layers;
}

}  // namespace everstreet
