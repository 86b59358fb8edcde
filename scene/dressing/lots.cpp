// What stands behind the sidewalk.

#include <algorithm>

#include "scene/art/ground/ground_styles.hpp"
#include "scene/dressing/road_parts.hpp"
#include "scene/dressing/site.hpp"
#include "scene/dressing/undergrowth.hpp"

namespace everstreet {
namespace {

/// How far a generated building may be squeezed or stretched to close a row.
constexpr float least_stretch = 0.8f;
constexpr float most_stretch = 1.25f;

constexpr float park_spacing_m = 9.0f;
constexpr float widest_crown_m = 4.0f;

/// A row of lots, to the right of a building line.
struct Lots {
  Line line;
  float usual_width_m;  ///< Of one building.
  float depth_m;
  bool is_filled;  ///< Whether it takes as many buildings as there is room for.
};

/// Only generated buildings have a footprint of their own. A user's keeps its stated size.
bool can_stretch(const Model& model) { return model.footprint.size().y > 0.0f; }
const Bounds& walls_of(const Model& model) { return can_stretch(model) ? model.footprint : model.bounds; }
float depth_of(const Model& model) { return walls_of(model).high.x - model.bounds.low.x; }

struct Row {
  std::vector<std::uint32_t> models;
  float fixed_m = 0.0f;
  float elastic_m = 0.0f;

  /// Leaves out a model that would not fit.
  void add(std::uint32_t index, const Model& model, const Lots& lots) {
    const float width_m = walls_of(model).size().y;
    const float least_m = fixed_m + least_stretch * elastic_m + (can_stretch(model) ? least_stretch : 1.0f) * width_m;
    if (least_m > lots.line.length_m() || depth_of(model) > lots.depth_m) return;
    models.push_back(index);
    (can_stretch(model) ? elastic_m : fixed_m) += width_m;
  }
};

/// Styles are drawn once, by weight. Their variants are drawn several times, for the row that best fills the line.
Row choose_row(Site& site, int count, const Lots& lots, Random& random) {
  constexpr int attempts = 10;
  Row lodgers;
  if (!site.lodgers.empty()) {
    lodgers.add(site.lodgers.back(), site.picker[site.lodgers.back()], lots);
    if (!lodgers.models.empty()) site.lodgers.pop_back();
  }
  std::vector<const CatalogueStyle*> styles;
  for (int building = 0; building < (lots.is_filled ? 2 * count + 2 : count); ++building) {
    if (const CatalogueStyle* style = site.picker.style(ClassId::building, random)) styles.push_back(style);
  }
  const auto misfit = [&](const Row& row) {
    const bool repeats = std::ranges::adjacent_find(row.models) != row.models.end();
    if (lots.is_filled) {
      const float gap_m = lots.line.length_m() - row.fixed_m - most_stretch * row.elastic_m;
      return std::tuple(std::ptrdiff_t{gap_m > 0.0f}, repeats, std::max(0.0f, gap_m));
    }
    const float room_m = std::min(lots.line.length_m(), lots.usual_width_m * static_cast<float>(count));
    const bool is_close = std::fabs(row.fixed_m + row.elastic_m - room_m) < 0.15f * room_m;
    return std::tuple(-std::ssize(row.models), repeats,
                      is_close ? 0.0f : std::fabs(row.fixed_m + row.elastic_m - room_m));
  };
  Row best = lodgers;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    Row row = lodgers;
    for (const CatalogueStyle* style : styles) {
      const std::uint32_t model = site.picker.variant(*style, random);
      row.add(model, site.picker[model], lots);
    }
    if (misfit(row) < misfit(best)) best = std::move(row);
  }
  return best;
}

/// A building's floor is level with the middle of its front. Where the ground falls away, it stands on a stone step.
void set_on_step(Site& site, PoseRecord& building, const Bounds& walls) {
  constexpr float lip_m = 0.04f;
  const vec3 low_m = walls.low * building.scale - vec3(lip_m, 0.0f, 0.0f);
  const vec3 high_m = walls.high * building.scale + vec3(lip_m, 0.0f, 0.0f);
  const Station axes{building.now.position_m, direction_of(building.now.yaw_rad)};
  const auto ground_m = [&](float ahead_m, float left_m) {
    return site.ground_at(axes.beside(-left_m) + ahead_m * axes.direction).height_m;
  };
  const float floor_m = ground_m(high_m.x, 0.5f * (low_m.y + high_m.y));
  building.now.position_m.z = floor_m + kerb_height_m;
  building.now.slope = vec2(0.0f);
  const float drop_m = floor_m - std::min({ground_m(low_m.x, low_m.y), ground_m(low_m.x, high_m.y),
                                           ground_m(high_m.x, low_m.y), ground_m(high_m.x, high_m.y)});
  if (drop_m < 0.01f) return;
  site.steps.paint({.albedo = srgb(0x85817a), .surface = Surface::ashlar, .label = ClassId::sidewalk});
  site.steps.place(affine(rotation<float>({0, 0, 1}, building.now.yaw_rad), building.now.position_m));
  site.steps.box({vec2(low_m), -drop_m - 0.5f}, {vec2(high_m), 0.0f});
}

/// A building of the stock only holds a lot's place, until one is drawn that fits. Null if none does.
std::shared_ptr<const Model> design_for_lot(const Site& site, std::uint32_t pattern, float width_m, float depth_m,
                                            std::uint64_t key) {
  constexpr int attempts = 3;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    auto model = site.picker.stock().fitted(pattern, site.picker.locality(), width_m, key + attempt);
    if (!model) break;
    const float stretch = width_m / walls_of(*model).size().y;
    const bool fits = can_stretch(*model) && stretch >= least_stretch && stretch <= most_stretch;
    if (fits && depth_of(*model) <= depth_m && model->bounds.high.z <= site.order.tallest_m) return model;
  }
  return nullptr;
}

void build_row(Site& site, const Lots& lots, int count, Random random, std::vector<OpenFront>& open) {
  constexpr float least_garden_m = 1.1f;
  const Line& line = lots.line;
  Random street = site.street_random("front yards");
  const float usual_yard_m = site.style().roadside.front_yard_m.draw(street);
  const Row row = choose_row(site, count, lots, random);
  const float filling = row.elastic_m > 0.0f ? (line.length_m() - row.fixed_m) / row.elastic_m : 1.0f;
  const float stretch = filling <= most_stretch ? filling : 1.0f;
  float spare_m = std::max(0.0f, line.length_m() - row.fixed_m - stretch * row.elastic_m);
  float along_m = 0.0f;
  for (const std::uint32_t index : row.models) {
    const float gap_m = random.uniform() * spare_m;
    open.push_back({line, along_m, along_m + gap_m});
    spare_m -= gap_m;
    along_m += gap_m;

    const Model& pattern = site.picker[index];
    const float width_m = (can_stretch(pattern) ? stretch : 1.0f) * walls_of(pattern).size().y;
    const std::shared_ptr<const Model> own = design_for_lot(site, index, width_m, lots.depth_m, random.key());
    const Model& model = own ? *own : pattern;
    const Bounds& walls = walls_of(model);
    const float scale = width_m / walls.size().y;
    const float room_m = std::min(lots.depth_m - depth_of(model), usual_yard_m > 0.0f ? usual_yard_m : 3.5f);
    const bool has_garden =
        room_m >= least_garden_m && (usual_yard_m > 0.0f || (model.style == "house" && random.chance(0.6f)));
    if (has_garden) open.push_back({line, along_m, along_m + width_m, room_m});

    const Station station = line.at(along_m + 0.5f * width_m);
    const vec2 position_m =
        station.beside(walls.high.x + (has_garden ? room_m : 0.0f)) + scale * walls.center().y * station.direction;
    PoseRecord& record = site.put(index, position_m, kerb_height_m, left_of(station.direction), random);
    if (own) record.model = own_number(site.models, own);
    record.scale.y = scale;
    set_on_step(site, record, walls);
    if (has_garden && usual_yard_m > 0.0f) furnish_yard(site, open.back(), random);
    along_m += width_m;
  }
  open.push_back({line, along_m, line.length_m()});
}

/// The usual mix of terrain leaves a few lots open. A park that a scenario asks for keeps the buildings that it asks
/// for.
bool is_left_open(const Site& site, int side) {
  const auto terrain = site.picker.population().find(ClassId::terrain);
  const bool is_usual_mix = terrain == site.picker.population().end() || terrain->second.styles.empty();
  return is_usual_mix && site.terrain_style(side) == park_style;
}

/// Trees stand well apart, behind a stretch of the building line.
void plant_along(Site& site, const OpenFront& front, float depth_m, Random& random) {
  const float length_m = front.yard_m > 0.0f ? 0.0f : front.to_m - front.from_m;
  const int count = site.has_trees() ? static_cast<int>(length_m / park_spacing_m + 0.3f) : 0;
  for (int tree = 0; tree < count; ++tree) {
    const vec2 position_m = front.line.at(front.from_m + length_m * (tree + 0.5f) / count)
                                .beside(random.uniform(widest_crown_m, depth_m - widest_crown_m));
    if (const auto model = site.picker.model(ClassId::tree, random))
      site.plant(*model, position_m, widest_crown_m, random);
  }
}

/// A lot that is left open in a paved place is a square.
void set_out_tables(Site& site, const OpenFront& front, Random& random) {
  constexpr float spacing_m = 3.2f;
  if (!site.style().roadside.fills_rows || !site.style().roadside.is_paved ||
      site.picker.mean_count(ClassId::clutter) == 0.0f)
    return;
  const auto table = site.picker.model(ClassId::clutter, "cafe_table", random);
  for (int place = 0; table && front.from_m + (place + 1) * spacing_m < front.to_m; ++place) {
    const Station station = front.line.at(front.from_m + (place + 0.5f) * spacing_m);
    if (random.chance(0.8f))
      site.put(*table, station.beside(1.6f), kerb_height_m, direction_of(random.uniform(0.0f, math::tau)), random);
  }
}

}  // namespace

void add_fences(Site& site, std::vector<OpenFront> open) {
  constexpr float shortest_m = 1.8f;
  constexpr float inset_m = 0.35f;
  std::erase_if(open, [](const OpenFront& front) { return front.to_m - front.from_m < shortest_m; });
  Random random = site.random("fences");
  for (int left = site.count(ClassId::fence, random); left > 0 && !open.empty(); --left) {
    const auto front = open.begin() + random.integer(0, static_cast<int>(open.size()) - 1);
    Random of_field(front->key, "fence");
    Random& own = front->key != 0 ? of_field : random;
    const std::optional<std::uint32_t> model = site.picker.model(ClassId::fence, own);
    if (!model) return;
    const float run_m = front->to_m - front->from_m;
    const float section_m = std::max(0.5f, site.picker[*model].bounds.size().y);
    const int sections = std::max(1, static_cast<int>(std::round(run_m / section_m)));
    const int gate = sections > 2 && front->key == 0 ? random.integer(1, sections - 2) : -1;
    for (int section = 0; section < sections; ++section) {
      if (section == gate) continue;
      const Station station = front->line.at(front->from_m + run_m * (section + 0.5f) / sections);
      // The same numbers for each section give them the same colour.
      Random same = own;
      site.put(*model, station.beside(inset_m), kerb_height_m, left_of(station.direction), same).scale.y =
          run_m / sections / section_m;
    }
    if (const Model& fence = site.picker[*model]; fence.class_id != ClassId::vegetation) {
      // Nothing grows across the gate.
      const float to_m = gate < 0 ? front->to_m : front->from_m + run_m * gate / sections;
      overgrow(site, {front->line, {front->from_m, to_m}, inset_m, 0.4f * fence.bounds.size().x, fence.bounds.high.z},
               site.random("fence's ivy", left));
    }
    open.erase(front);
  }
}

void fill_lots(Site& site, std::span<const Plot> lots) {
  Random counting = site.random("building count");
  const auto per_tile = static_cast<float>(site.picker.count(ClassId::building, counting));
  // Carrying the remainder from lot to lot shares an odd count between the two sides.
  float due = 0.999f * counting.uniform();
  const PlaceStyle& style = site.style();
  const bool is_filled = style.roadside.fills_rows && site.picker.has_usual_count(ClassId::building);
  std::vector<OpenFront> open;
  for (std::uint64_t number = 0; number < lots.size(); ++number) {
    const Line line = site.local_line(lots[number].line_m());
    const auto depth_m = static_cast<float>(lots[number].right_m.y);
    const int side = site.survey.parcel.side_of(lots[number].line.at(lots[number].along_m.x, -depth_m));
    const std::size_t first = open.size();
    if (is_left_open(site, side)) {
      open.push_back({line, 0.0f, line.length_m()});
      Random random = site.random("square", number);
      set_out_tables(site, open.back(), random);
    } else {
      if (!style.roadside.has_gardens && style.roadside.front_yard_m.most() > 0.0f) {
        add_plate(site.bulk.paint(bare_concrete(ClassId::sidewalk)), line.at(0.0f), {0.0f, line.length_m()},
                  {0.0f, depth_m}, kerb_height_m);
      }
      // Four to a tile fill the line, whatever its length.
      const float full = std::max(1.0f, std::round(line.length_m() / (0.5f * style.road.tile_m)));
      due += per_tile * full / 4;
      build_row(
          site,
          {line, line.length_m() / full * style.roadside.frontage_m / (0.5f * style.road.tile_m), depth_m, is_filled},
          static_cast<int>(due), site.random("buildings", number), open);
      due -= std::floor(due);
    }
    if (site.terrain_style(side) != park_style) continue;
    Random random = site.random("park trees", number);
    for (const OpenFront& front : std::span(open).subspan(first)) plant_along(site, front, depth_m, random);
  }
  add_fences(site, std::move(open));
}

}  // namespace everstreet
