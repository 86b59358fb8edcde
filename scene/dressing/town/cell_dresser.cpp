#include "scene/dressing/town/cell_dresser.hpp"

#include <algorithm>

namespace everstreet {
namespace {

/// Makes a plot the part being dressed, and returns its line.
Course enter_plot(Site& site, const CellCanvas& canvas, const Plot& plot, std::uint64_t number) {
  constexpr double district_m = 400.0;
  constexpr double kerb_per_tile_m = 2 * straight_tile_m;
  const dvec2 start_m = plot.line.at(plot.along_m.x, 0.0);
  const ivec2 district(glm::floor(start_m / district_m));
  site.part = {.serial = Random(0, "plot", canvas.cell().key(), number).key(),
               .stretch = TownCell{district.x, district.y}.key(),
               .from_tiles = glm::dot(start_m, plot.line.direction) / kerb_per_tile_m,
               .tiles = plot.length_m() / kerb_per_tile_m};
  return Course({canvas.local_m(start_m), plot.line.direction}).then(static_cast<float>(plot.length_m()));
}

/// Returns the link that each head shows, by its index among the site's objects.
std::map<std::size_t, SignalLink> raise_signals(Site& site, const CellCanvas& canvas, const CellPlan& plan) {
  std::map<std::size_t, SignalLink> heads;
  for (const SignalPole& planned : plan.signals) {
    Random random(site.order.seed, "junction signals", planned.junction);
    const std::optional<std::uint32_t> head = site.picker.model(ClassId::traffic_light, random);
    const auto pole = site.picker.model(ClassId::pole, planned.is_mast ? "signal_mast" : "signal_post", random);
    if (!head || !pole) continue;
    const vec2 foot_m = canvas.local_m(planned.foot.position_m);
    for (std::size_t mount = 0;
         const std::size_t record : site.mount(*pole, *head, foot_m, planned.foot.direction, random)) {
      heads[record] = planned.links.at(mount++);
    }
  }
  return heads;
}

/// Trees in the yards behind the buildings, each in a square of its own.
void plant_yards(Site& site, const CellCanvas& canvas, const Town& town, CellPlanner& planner) {
  constexpr int squares = 7;
  constexpr double square_m = TownCell::side_m / squares;
  constexpr float crown_m = 4.2f;
  if (site.picker.mean_count(ClassId::tree) == 0.0f) return;
  const TownCell cell = canvas.cell();
  const CellPlan& plan = planner.plan(cell);
  std::vector<Plot> lots;
  for (int neighbour = 0; neighbour < 9; ++neighbour) {
    const CellPlan& other = planner.plan({cell.column + neighbour % 3 - 1, cell.row + neighbour / 3 - 1});
    lots.insert(lots.end(), other.lots.begin(), other.lots.end());
  }
  for (int square = 0; square < squares * squares; ++square) {
    Random random(site.order.seed, "yard trees", cell.key(), square);
    const ivec2 place(square % squares, square / squares);
    const dvec2 stray{random.uniform(), random.uniform()};
    const dvec2 point_m = cell.low_m() + square_m * dvec2(place) + double{crown_m} + (square_m - 2 * crown_m) * stray;
    const bool has_room =
        random.chance(0.6f) && is_clear_of(lots, point_m, crown_m) && is_clear_of(plan.walkways, point_m, 1.0) &&
        is_clear_of(plan.kerbs, point_m, town.sidewalk_m + crown_m) &&
        !is_clear_of(plan.kerbs, point_m, TownIndex::reach_m) && !region_holds(plan.carriageway, point_m);
    const std::optional<std::uint32_t> tree = has_room ? site.picker.model(ClassId::tree, random) : std::nullopt;
    if (tree) site.plant(*tree, canvas.local_m(point_m), crown_m, random);
  }
}

std::shared_ptr<const Chunk> shared_unless_empty(Chunk chunk) {
  if (chunk.objects.empty() && chunk.ground.indices.empty()) return nullptr;
  return std::make_shared<Chunk>(std::move(chunk));
}

}  // namespace

DressedCell dress_cell(const TownIndex& index, CellPlanner& planner, TownCell cell, const Picker& picker,
                       const DressingOrder& order) {
  const CellPlan& plan = planner.plan(cell);
  if (plan.parts.empty()) return {};
  Site site{picker, order};
  MeshBuilder paving;
  const CellCanvas canvas(cell, site.ground);
  pave_cell(index.town(), plan, site, CellCanvas(cell, paving));
  edge_cell(index.town(), plan, site, canvas);
  mark_cell(index, plan, canvas);

  const std::map<std::size_t, SignalLink> heads = raise_signals(site, canvas, plan);
  std::uint64_t plots = 0;
  for (const KerbRun& run : plan.runs) {
    const float depth_m = index.town().sidewalk_m - run.behind_kerb_m;
    furnish_kerb(site, {enter_plot(site, canvas, run.plot, plots++), run.bay_m, run.traffic_way, depth_m});
  }
  for (const Plot& lot : plan.lots) fill_frontage(site, enter_plot(site, canvas, lot, plots++), town_lot_depth_m);
  plant_yards(site, canvas, index.town(), planner);

  Chunk bulk{dvec3(cell.middle_m(), 0.0), paving.finish()};
  Chunk detail{bulk.origin_m, site.ground.finish()};
  DressedCell dressed;
  for (std::size_t object = 0; object < site.objects.size(); ++object) {
    const PoseRecord& record = site.objects[object];
    const Model& model = picker[record.model];
    const bool is_large = model.class_id == ClassId::building || model.class_id == ClassId::tree ||
                          (model.class_id >= ClassId::first_user && model.bounds.size().z > 3.0f);
    if (const auto head = heads.find(object); head != heads.end()) {
      dressed.heads.push_back({record, head->second});
    } else {
      (is_large ? bulk : detail).objects.push_back(record);
    }
  }
  dressed.bulk = shared_unless_empty(std::move(bulk));
  dressed.detail = shared_unless_empty(std::move(detail));
  return dressed;
}

}  // namespace everstreet
