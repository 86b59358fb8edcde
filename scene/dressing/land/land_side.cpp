#include "scene/dressing/land/land_side.hpp"

#include <algorithm>

#include "scene/art/ground/ground_styles.hpp"
#include "scene/roads/street/street_layout.hpp"

namespace everstreet {
namespace {

/// A row has these columns by the road: its edge, a ditch, the ditch's far side, the slope's end and three more.
/// The rest lie on the lines between fields.
constexpr int slope_column = 3;
constexpr int near_columns = 7;
constexpr double under_plain_m = -0.4;

double slope_m(double lift_m) { return 5.0 + 1.8 * std::fabs(lift_m); }

}  // namespace

LandSide::LandSide(const LandSideOrder& order) : landscape_(order.landscape), side_(order.side) {
  for (const dvec2 edge_m : order.edge_m) {
    const double width_m = slope_m(order.land.lift_m.height_m(edge_m.x));
    std::vector<Node>& row = rows_.emplace_back();
    // The first lies just under the road's own ground.
    for (const double from_edge_m : {-0.5, 1.2, 2.6, width_m, width_m + 14.0, width_m + 40.0, width_m + 80.0}) {
      row.push_back(node_at(order, edge_m, from_edge_m));
    }
    const auto last = static_cast<int>(StreetLayout::valley_m / field_m.y);
    for (auto line = static_cast<int>(std::ceil(side_ * row.back().at_m.y / field_m.y + 0.3)); line <= last; ++line) {
      row.push_back(node_at(order, edge_m, line * field_m.y - side_ * edge_m.y));
    }
    if (rows_.size() > 1) join_rows(rows_[rows_.size() - 2], row);
  }
}

LandSide::Node LandSide::node_at(const LandSideOrder& order, dvec2 edge_m, double from_edge_m) const {
  constexpr double blending_m = 200.0;
  const dvec2 at_m(edge_m.x, edge_m.y + side_ * from_edge_m);
  const double road_m = order.land.road_m.height_m(at_m.x) + kerb_height_m - 0.03;
  const double lift_m = order.land.lift_m.height_m(at_m.x);
  const double width_m = slope_m(lift_m);
  const double ditch_m = from_edge_m > 0.0 && from_edge_m < 2.0 ? 0.45 : 0.0;
  const double near_m =
      order.is_sheer ? road_m + lift_m : road_m + lift_m * std::clamp(from_edge_m / width_m, 0.0, 1.0) - ditch_m;
  // A valley that is crossed goes on farther than a hill that is cut.
  double wild = glm::smoothstep(width_m, width_m + blending_m + 40.0 * std::max(0.0, -lift_m - 6.0), from_edge_m);
  double openness = order.land.openness.height_m(at_m.x) *
                    (1.0 - glm::smoothstep(StreetLayout::valley_m - 300.0, StreetLayout::valley_m, std::fabs(at_m.y)));
  if (order.road_end_m) {
    const double past_m = std::fabs(at_m.x - *order.road_end_m);
    wild = std::max(wild, glm::smoothstep(30.0, 2 * blending_m, past_m));
    openness *= 1.0 - glm::smoothstep(0.5 * beyond_m, beyond_m - field_m.x, past_m);
  }
  const double open_m = wild > 0.0 ? glm::mix(near_m, landscape_.height_m(at_m), wild) : near_m;
  const double closed_m =
      order.road_end_m ? under_plain_m : std::max(under_plain_m, road_m - 0.6 * std::max(0.0, from_edge_m));
  return {{at_m, glm::mix(closed_m, std::max(open_m, water_level_m), openness)},
          open_m <= water_level_m && openness > 0.999};
}

void LandSide::join_rows(const std::vector<Node>& first, const std::vector<Node>& second) {
  for (std::size_t one = 0, other = 0; one + 1 < first.size() || other + 1 < second.size();) {
    const bool is_near = std::min(one, other) + 1 < near_columns;
    const bool takes_first =
        other + 1 == second.size() ||
        (one + 1 < first.size() &&
         (is_near ? one <= other : side_ * first[one + 1].at_m.y <= side_ * second[other + 1].at_m.y));
    Facet facet{{first[one], second[other], takes_first ? first[one + 1] : second[other + 1]},
                static_cast<int>(std::min(one, other))};
    if (side_ < 0) std::swap(facet.corners[0], facet.corners[1]);
    facets_.push_back(facet);
    ++(takes_first ? one : other);
  }
}

Field LandSide::near_field(double along_m) const {
  // These lie in rows of their own, which no road reaches.
  return landscape_.field({static_cast<int>(std::floor(along_m / field_m.x)), 100 * side_});
}

Field LandSide::field_of(const Facet& facet) const {
  const double along_m = 0.5 * (facet.corners[0].at_m.x + facet.corners[1].at_m.x);
  if (std::ranges::all_of(facet.corners, &Node::is_water)) return {water()};
  if (facet.band < slope_column) return {rough_grass()};
  if (facet.band < near_columns) return near_field(along_m);
  const double left_m = (facet.corners[0].at_m.y + facet.corners[1].at_m.y + facet.corners[2].at_m.y) / 3;
  return landscape_.field(glm::floor(dvec2(along_m, left_m) / field_m));
}

void LandSide::draw(MeshBuilder& ground, const LandAxes& axes) const {
  constexpr double period_m = 1024.0;
  const dvec2 uv_origin_m = period_m * glm::floor(axes.origin_m / period_m);
  for (const Facet& facet : facets_) {
    const auto& [a, b, c] = facet.corners;
    if (std::max({a.at_m.z, b.at_m.z, c.at_m.z}) <= under_plain_m) continue;
    const Material material = field_of(facet).ground;
    const dvec3 across = glm::cross(b.at_m - a.at_m, c.at_m - a.at_m);
    if (across.z <= 1e-6) continue;
    // Leaning less than the facet hides the edges between facets.
    const dvec3 normal = glm::normalize(across) + dvec3(0.0, 0.0, 0.7);
    ground.paint(material);
    const auto vertex = [&](const Node& node) {
      ground.shade(static_cast<float>(0.75 + 0.25 * landscape_.noise(dvec2(node.at_m) / 23.0, 3)));
      return ground.vertex(axes.at(node.at_m), glm::normalize(vec3(axes.turned(normal), normal.z)),
                           dvec2(node.at_m) - uv_origin_m);
    };
    const std::array corners{vertex(a), vertex(b), vertex(c)};
    ground.triangle(corners[0], corners[1], corners[2]);
  }
  ground.shade(1.0f);
}

const LandSide::Facet* LandSide::facet_under(dvec2 point_m, dvec3& on_facet_m) const {
  for (const Facet& facet : facets_) {
    const auto& [a, b, c] = facet.corners;
    const dvec3 shares(wedge(dvec2(b.at_m) - point_m, dvec2(c.at_m) - point_m),
                       wedge(dvec2(c.at_m) - point_m, dvec2(a.at_m) - point_m),
                       wedge(dvec2(a.at_m) - point_m, dvec2(b.at_m) - point_m));
    const double sum = shares.x + shares.y + shares.z;
    if (sum <= 0.0 || std::min({shares.x, shares.y, shares.z}) < 0.0) continue;
    on_facet_m = {point_m, glm::dot(shares, dvec3(a.at_m.z, b.at_m.z, c.at_m.z)) / sum};
    return on_facet_m.z > water_level_m + 0.3 ? &facet : nullptr;
  }
  return nullptr;
}

std::optional<dvec3> LandSide::dry_point(double along_m, double from_edge_m) const {
  const auto after =
      std::find_if(rows_.begin() + 1, rows_.end() - 1, [&](const auto& row) { return row[0].at_m.x > along_m; });
  const dvec3 from_m = after[-1][0].at_m;
  const dvec3 to_m = after[0][0].at_m;
  const double edge_m = glm::mix(from_m.y, to_m.y, (along_m - from_m.x) / (to_m.x - from_m.x));
  dvec3 point_m;
  return facet_under({along_m, edge_m + side_ * (from_edge_m + 0.5)}, point_m) != nullptr ? std::optional(point_m)
                                                                                          : std::nullopt;
}

void LandSide::draw_canopy(MeshBuilder& ground, const LandAxes& axes, double from_edge_m) const {
  constexpr double spacing_m = 20.0;
  constexpr double farthest_m = 560.0;
  const double edge_m = side_ * rows_[0][0].at_m.y;
  for (auto row = static_cast<int>(std::ceil(span_m().x / spacing_m)); row * spacing_m < span_m().y; ++row) {
    for (auto column = static_cast<int>(std::ceil((edge_m + from_edge_m) / spacing_m)); column * spacing_m < farthest_m;
         ++column) {
      const dvec2 middle_m = spacing_m * dvec2(row, side_ * (column + 0.5));
      const bool is_near = (column + 0.5) * spacing_m < side_ * rows_[0][near_columns].at_m.y;
      const Field field = is_near ? near_field(middle_m.x) : landscape_.field(glm::floor(middle_m / field_m));
      if (!field.is_wood) continue;
      dvec3 foot_m;
      if (facet_under(middle_m, foot_m) == nullptr) continue;
      Random random(landscape_.seed, "canopy", row, side_ * (column + 1000));
      const float conifer_share = math::square(Random(field.key, "conifers").uniform());
      for (const double along_m : {-0.25 * spacing_m, 0.25 * spacing_m}) {
        const dvec3 stray_m{along_m + random.uniform(-3.0f, 3.0f), random.uniform(-8.0f, 8.0f), 0.0};
        const vec2 size_m{random.uniform(7.5f, 10.5f), random.uniform(12.0f, 20.0f)};
        const bool is_conifer = random.chance(conifer_share);
        add_crown(ground, axes.at(foot_m + stray_m), size_m, is_conifer, landscape_.season, random);
      }
    }
  }
}

std::array<dvec3, 2> LandSide::slope_at(int end) const {
  const std::vector<Node>& row = end == 0 ? rows_.front() : rows_.back();
  return {row[0].at_m, row[slope_column].at_m};
}

}  // namespace everstreet
