// The land beside a tile in open country, and all that stands on it.

#include <algorithm>

#include "scene/art/ground/ground_styles.hpp"
#include "scene/dressing/land/land_side.hpp"
#include "scene/dressing/land/works.hpp"
#include "scene/dressing/road_parts.hpp"
#include "scene/dressing/site.hpp"
#include "scene/dressing/undergrowth.hpp"

namespace everstreet {
namespace {

/// Single trees stand this far from the road's edge at most.
constexpr double single_trees_m = 45.0;

class OpenLandDresser {
 public:
  explicit OpenLandDresser(Site& site)
      : site_(site),
        land_(*site.order.land),
        landscape_{site.order.seed, site.has_trees() ? site.style().roadside.yard_tree_share : 0.0f,
                   site.picker.season()},
        axes_{LinePlace{{}, land_.axis}.own_m(site.order.axes.at(site.survey.parcel.origin_m)),
              LinePlace{{}, site.order.axes.direction}.own_m(land_.axis)} {
    const ClassId structure = land_.works == Works::tunnel ? ClassId::tunnel : ClassId::bridge;
    if (land_.works >= Works::underpass && site.picker.is_present(structure)) built_ = land_.works;
    for (const int side : {1, -1}) {
      Polyline edge_m = site.survey.parcel.edge(side);
      for (dvec2& point_m : edge_m) point_m = axes_.own_m(site.local_m(point_m));
      edge_m = built_ ? Polyline{edge_m.front(), edge_m.back()} : onward_line(simplified_line(edge_m, 0.15));
      edges_m_.push_back(edge_m);
      sides_.emplace_back(LandSideOrder{landscape_, land_, std::move(edge_m), side, built_ > Works::underpass});
    }
  }

  void dress() {
    for (const LandSide& side : sides_) side.draw(site_.steps, axes_);
    if (built_) build_works();
    if (site_.survey.parcel.borders.size() > 2) cover_slip_road(site_.survey.parcel.borders[2]);
    if (!site_.style().roadside.is_open) return;
    add_buildings();
    add_roadside_trees();
    add_bales();
    add_pylon();
    for (const LandSide& side : sides_) {
      if (site_.has_trees()) plant_wood(side);
      if (!site_.picker.is_present(ClassId::vegetation)) continue;
      side.draw_canopy(site_.steps, axes_, single_trees_m);
      add_hedgerow(side);
      add_scrub(side);
      add_rough_grass(side);
    }
    fence_fields();
  }

 private:
  /// With points enough to follow the hills. Where it doubles back, as it may round a slip road, it is pushed onward.
  static Polyline onward_line(const Polyline& line_m) {
    constexpr double longest_m = 24.0;
    Polyline onward_m{line_m.front()};
    for (dvec2 to_m : std::span(line_m).subspan(1)) {
      const dvec2 from_m = onward_m.back();
      to_m.x = std::max(std::min(to_m.x, line_m.back().x), from_m.x + 1e-3);
      const double pieces = std::ceil((to_m.x - from_m.x) / longest_m);
      for (int piece = 1; piece <= pieces; ++piece) onward_m.push_back(glm::mix(from_m, to_m, piece / pieces));
    }
    return onward_m;
  }

  void build_works() {
    WorksSite works{.has_median = !site_.survey.islands.empty()};
    for (const int end : {0, 1}) {
      WorksMouth& mouth = works.mouths.at(end);
      mouth.is_end = end == 0 ? land_.begins_works : land_.ends_works;
      for (const int side : {0, 1}) {
        const auto [edge_m, slope_m] = sides_[side].slope_at(end);
        mouth.edges_m.at(side) = axes_.at({dvec2(edge_m), land_.road_m.height_m(edge_m.x) + kerb_height_m});
        mouth.slopes_m.at(side) = axes_.at(slope_m);
      }
    }
    if (built_ == Works::underpass) {
      if (land_.begins_works) site_.raise(ClassId::bridge, "overbridge", build_overbridge(works));
      return;
    }
    const auto corner = [&](int side, int end) { return axes_.at(sides_[side].slope_at(end)[0]); };
    const bool is_flooded = corner(0, 0).z <= water_level_m + 1e-3;
    site_.steps.paint(is_flooded ? water() : rough_grass())
        .face({corner(1, 0), corner(1, 1), corner(0, 1), corner(0, 0)});
    if (built_ == Works::viaduct) {
      site_.raise(ClassId::bridge, "viaduct", build_viaduct(works));
      return;
    }
    std::vector<LightSource> lights;
    Mesh tunnel = build_tunnel(works, lights);
    site_.raise(ClassId::tunnel, "tube", std::move(tunnel), std::move(lights)).lamps = lamp_bit(Lamp::street);
  }

  /// Its end lies in a tunnel under a mound, so that nobody is seen to come or go.
  void cover_slip_road(const LinePlace& end) {
    constexpr double length_m = 24.0;
    constexpr double half_m = 5.5;
    constexpr float foot_m = 7.0f;
    constexpr float top_m = 6.5f;
    if (!site_.picker.is_present(ClassId::tunnel)) return;
    WorksSite works;
    std::array<std::array<vec3, 4>, 2> mound_m{};
    for (const int mouth : {0, 1}) {
      const auto at = [&](double left_m, float height_m) {
        const vec2 point_m = site_.local_m(end.at(mouth == 0 ? -length_m : 6.0, left_m));
        return vec3(point_m, site_.ground_at(point_m).height_m + height_m);
      };
      works.mouths.at(mouth) = {{at(half_m, 0.1f), at(-half_m, 0.1f)}, {at(half_m, top_m), at(-half_m, top_m)}, true};
      mound_m.at(mouth) = {at(half_m + foot_m, -1.0f), at(half_m, top_m), at(-half_m, top_m),
                           at(-half_m - foot_m, -1.0f)};
    }
    const auto& [near_m, far_m] = mound_m;
    MeshBuilder& ground = site_.steps.paint(rough_grass());
    for (int face = 0; face < 3; ++face)
      ground.face({near_m.at(face), near_m.at(face + 1), far_m.at(face + 1), far_m.at(face)});
    ground.face({near_m[0], works.mouths[0].edges_m[0] - vec3(0, 0, 1), near_m[1]});
    ground.face({near_m[2], works.mouths[0].edges_m[1] - vec3(0, 0, 1), near_m[3]});
    ground.face(far_m);
    ground.paint({.albedo = vec3(0.01f), .label = ClassId::tunnel}).face({far_m[3], far_m[2], far_m[1], far_m[0]});
    std::vector<LightSource> lights;
    site_.raise(ClassId::tunnel, "tube", build_tunnel(works, lights));
    taken_.emplace_back(site_.local_m(end.at(-0.4 * length_m, 0.0)), 0.7 * length_m);
  }

  /// Nothing on water, near a building or against a bridge.
  [[nodiscard]] std::optional<vec3> free_spot(const LandSide& side, double along_m, double from_edge_m,
                                              float radius_m) const {
    const std::optional<dvec3> point_m = side.dry_point(along_m, from_edge_m);
    if (!point_m || (built_ && built_ != Works::tunnel && from_edge_m < side.slope_width_m() + 6.0))
      return std::nullopt;
    const vec3 spot_m = axes_.at(*point_m);
    const auto is_near = [&](vec3 taken) { return glm::distance(vec2(taken), vec2(spot_m)) < taken.z + radius_m; };
    return std::ranges::any_of(taken_, is_near) ? std::nullopt : std::optional(spot_m);
  }

  [[nodiscard]] float above_road_m(vec3 spot_m) const { return spot_m.z - site_.ground_at(spot_m).height_m; }

  static double anywhere_along(const LandSide& side, Random& random) {
    return glm::mix(side.span_m().x, side.span_m().y, double{random.uniform()});
  }

  void put_plumb(std::uint32_t model, vec3 spot_m, vec2 facing, Random& random) {
    PoseInstant& pose = site_.put(model, spot_m, 0.0f, facing, random).now;
    pose.position_m.z = spot_m.z;
    pose.slope = vec2(0.0f);
  }

  /// Each stands in the middle of the tile's length, the later ones behind the earlier.
  void add_buildings() {
    Random random = site_.random("farms");
    const int first_side = random.integer(0, 1);
    std::array<double, 2> back_m{random.uniform(4.0f, 30.0f), random.uniform(4.0f, 30.0f)};
    for (int left = site_.count(ClassId::building, random); left > 0; --left) {
      const int index = (first_side + left) % 2;
      const LandSide& side = sides_[index];
      const std::optional<std::uint32_t> model = site_.picker.model(ClassId::building, random);
      if (!model) return;
      const vec3 half_m = 0.5f * site_.picker[*model].bounds.size();
      const dvec2 span_m = side.span_m();
      const double along_m = 0.5 * (span_m.x + span_m.y);
      const double middle_m = side.slope_width_m() + back_m.at(index) + half_m.x + 0.3 * (span_m.y - span_m.x);
      const float radius_m = glm::length(vec2(half_m));
      std::optional<vec3> spot_m = free_spot(side, along_m, middle_m, 0.0f);
      if (!spot_m || 2 * half_m.y > span_m.y - span_m.x) continue;
      // Its floor is level with its lowest corner.
      for (const dvec2 corner : {dvec2(-1, -1), dvec2(1, -1), dvec2(-1, 1), dvec2(1, 1)}) {
        const auto ground_m = side.dry_point(along_m + 0.99 * corner.x * half_m.y, middle_m + corner.y * half_m.x);
        spot_m->z = std::min(spot_m->z, ground_m ? static_cast<float>(ground_m->z) : spot_m->z);
      }
      put_plumb(*model, *spot_m, axes_.turned({0.0, -side.side()}), random);
      taken_.emplace_back(vec2(*spot_m), radius_m);
      back_m.at(index) += 2 * half_m.x + 5.0;
    }
  }

  void plant(std::uint32_t tree, const std::optional<vec3>& spot_m, float crown_m, Random& random) {
    if (spot_m) site_.plant(tree, *spot_m, crown_m, random, above_road_m(*spot_m) - 0.2f);
  }

  void add_roadside_trees() {
    Random random = site_.random("trees");
    for (int left = site_.count(ClassId::tree, random); left > 0; --left) {
      const LandSide& side = sides_[random.integer(0, 1)];
      const float from_edge_m = random.uniform(2.8f, 9.0f);
      const std::optional<vec3> spot_m = free_spot(side, anywhere_along(side, random), from_edge_m, 3.0f);
      if (const auto tree = site_.picker.model(ClassId::tree, random))
        plant(*tree, spot_m, std::min(5.5f, from_edge_m + 2.0f), random);
    }
  }

  /// Rows stand farther apart the farther they are from the road, since the first ones hide them.
  void plant_wood(const LandSide& side) {
    constexpr std::array rows_m{7.0, 17.0, 30.0};
    constexpr float crown_m = 5.5f;
    for (std::size_t row = 0; row < rows_m.size(); ++row) {
      const double spacing_m = 10.0 + 3.0 * static_cast<double>(row);
      for (auto place = static_cast<int>(std::ceil(side.span_m().x / spacing_m)); place * spacing_m < side.span_m().y;
           ++place) {
        const Field field = side.near_field(place * spacing_m);
        if (!field.is_wood) continue;
        Random random(site_.order.seed, "wood", place, side.side() * static_cast<int>(row + 1));
        // Most of a wood is of one kind.
        Random same(field.key, "kind of wood");
        const CatalogueStyle* usual = site_.picker.style(ClassId::tree, random.chance(0.75f) ? same : random);
        const double along_m =
            std::clamp(place * spacing_m + random.uniform(-2.5f, 2.5f), side.span_m().x + 0.01, side.span_m().y - 0.01);
        const double from_edge_m = rows_m.at(row) + random.uniform(-1.5f, 2.5f);
        if (usual != nullptr)
          plant(site_.picker.variant(*usual, random), free_spot(side, along_m, from_edge_m, crown_m), crown_m, random);
      }
    }
  }

  /// Between two fields.
  void add_hedgerow(const LandSide& side) {
    constexpr double bush_m = 3.2;
    const double along_m = field_m.x * std::ceil(side.span_m().x / field_m.x);
    Random random = site_.random("hedgerow", side.side() + 1);
    if (along_m >= side.span_m().y || random.chance(0.35f)) return;
    for (int bush = 0; bush < 40; ++bush) {
      if (const std::optional<vec3> spot_m =
              free_spot(side, along_m, side.slope_width_m() + 22.0 + bush * bush_m, 2.0f)) {
        const vec2 size_m{random.uniform(2.4f, 3.2f), random.uniform(2.2f, random.chance(0.15f) ? 8.0f : 3.8f)};
        add_crown(site_.steps, *spot_m, size_m, false, landscape_.season, random);
      }
    }
  }

  /// Bushes on the slopes, and along the edge of a wood.
  void add_scrub(const LandSide& side) {
    Random random = site_.random("scrub", side.side() + 1);
    const bool is_thick = side.near_field(side.span_m().x).is_wood || side.slope_width_m() > 9.0;
    for (int left = is_thick ? random.integer(0, 4) : random.integer(-2, 1); left > 0; --left) {
      const auto shrub = pick_shrub(site_, "wild", random);
      const double from_edge_m = 2.5 + random.uniform() * (side.slope_width_m() - 2.0);
      const std::optional<vec3> spot_m = free_spot(side, anywhere_along(side, random), from_edge_m, 2.0f);
      if (!shrub || !spot_m) continue;
      put_plumb(*shrub, *spot_m - vec3(0.0f, 0.0f, 0.4f), direction_of(random.uniform(0.0f, math::tau)), random);
      site_.objects.back().scale = vec3(random.uniform(0.9f, 1.7f));
    }
  }

  /// Beyond the ditch.
  void add_rough_grass(const LandSide& side) {
    constexpr double tufts_per_m = 0.7;
    if (built_) return;
    Random random = site_.random("rough grass", side.side() + 1);
    for (auto left = static_cast<int>(tufts_per_m * (side.span_m().y - side.span_m().x)); left > 0; --left) {
      const double from_edge_m = random.uniform(2.0f, 6.0f);
      const std::optional<vec3> spot_m = free_spot(side, anywhere_along(side, random), from_edge_m, 0.5f);
      const vec2 size_m{random.uniform(1.0f, 1.8f), random.uniform(0.45f, 0.95f)};
      if (spot_m)
        add_tuft(site_.steps, *spot_m - vec3(0, 0, 0.1f), size_m, ClassId::terrain, landscape_.season, random);
    }
  }

  void add_bales() {
    Random random = site_.random("props", static_cast<int>(ClassId::clutter));
    for (int left = site_.count(ClassId::clutter, random); left > 0; --left) {
      const LandSide& side = sides_[random.integer(0, 1)];
      const double along_m = anywhere_along(side, random);
      const std::optional<vec3> spot_m =
          free_spot(side, along_m, side.slope_width_m() + random.uniform(2.0f, 40.0f), 1.5f);
      const auto model = site_.picker.model(ClassId::clutter, random);
      if (!spot_m || !model || side.near_field(along_m).is_wood) continue;
      put_plumb(*model, *spot_m - vec3(0.0f, 0.0f, 0.05f), direction_of(random.uniform(0.0f, math::tau)), random);
      taken_.emplace_back(vec2(*spot_m), radius_of(site_.picker[*model]));
    }
  }

  /// A line of them follows the road at a distance, too far off for its wires to show.
  void add_pylon() {
    constexpr double span_m = 260.0;
    Random random(site_.order.seed, "pylons");
    if (!random.chance(site_.style().roadside.pylon_share) || !site_.picker.is_present(ClassId::streetlamp)) return;
    const LandSide& side = sides_[random.integer(0, 1)];
    const double along_m = span_m * std::ceil(side.span_m().x / span_m);
    const auto pylon = site_.picker.model(ClassId::pole, "pylon", random);
    if (!pylon || along_m >= side.span_m().y) return;
    if (const std::optional<vec3> spot_m = free_spot(side, along_m, random.uniform(70.0f, 130.0f), 5.0f)) {
      put_plumb(*pylon, *spot_m - vec3(0.0f, 0.0f, 1.0f), axes_.turned({0.0, 1.0}), random);
    }
  }

  /// Where a pasture comes up to a level road.
  void fence_fields() {
    std::vector<OpenFront> fronts;
    for (int index = 0; index < 2; ++index) {
      if (land_.works != Works::level || site_.survey.parcel.borders.size() > 2) continue;
      const std::array ends_m{vec2(axes_.at({edges_m_[index].front(), 0.0})),
                              vec2(axes_.at({edges_m_[index].back(), 0.0}))};
      // The tile is on its right.
      const Line line(std::array{ends_m.at(index), ends_m.at(1 - index)});
      const Field field = sides_[index].near_field(sides_[index].span_m().x);
      const int side = site_.survey.parcel.side_of(site_.survey.parcel.edge(1 - 2 * index).front());
      const std::string_view barrier = barrier_of(site_, site_.picker.locality().place, side);
      if (field.is_grazed && (barrier == "none" || barrier == "posts"))
        fronts.push_back({line, 0.0f, line.length_m(), 0.0f, field.key});
    }
    add_fences(site_, std::move(fronts));
  }

  Site& site_;
  const OpenLand& land_;
  Landscape landscape_;
  LandAxes axes_;
  std::optional<Works> built_;  ///< A bridge or a tunnel, if its class is present.
  std::vector<Polyline> edges_m_;
  std::vector<LandSide> sides_;  ///< Left, then right.
  std::vector<vec3> taken_;      ///< Centres and radii.
};

}  // namespace

void lay_open_land(Site& site) { OpenLandDresser(site).dress(); }

}  // namespace everstreet
