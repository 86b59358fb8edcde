#include "scene/dressing/scenery/town_scenery.hpp"

#include <algorithm>
#include <utility>

#include "scene/dressing/mapped/mapped_land.hpp"
#include "scene/dressing/scenery/far_land.hpp"
#include "scene/dressing/scenery/signal_lamps.hpp"

namespace everstreet {
namespace {

/// This near, a cell is drawn even if it is not seen, for its shadows and its lamps.
constexpr double shading_reach_m = 190.0;
/// A cell that is seen is drawn up to the first distance, and up to the second while a view has few cells.
constexpr double sure_sight_m = 1200.0;
constexpr double farthest_sight_m = 2600.0;
constexpr int few_cells = 160;
/// How far a cell's things reach out of it.
constexpr double cell_overhang_m = 26.0;
/// The most that a tree outgrows its model.
constexpr double most_growth = 1.5;
/// The most that a roof and its chimneys add to the height that a map gives.
constexpr double tallest_roof_m = 9.0;

BoxCorners corners_of(dvec2 low_m, dvec2 high_m) { return {{low_m, {high_m.x, low_m.y}, high_m, {low_m.x, high_m.y}}}; }

/// The inward normals of planes that hold all that a lens sees, in the camera's axes. A wide lens has none but 0.
std::array<dvec3, 5> sides_of(const Lens& lens) {
  if (lens.is_plain()) {
    return {dvec3(lens.fx, 0, lens.cx + 1), dvec3(-lens.fx, 0, lens.width - lens.cx), dvec3(0, lens.fy, lens.cy + 1),
            dvec3(0, -lens.fy, lens.height - lens.cy), dvec3(0, 0, 1)};
  }
  const LensField field = field_of(lens);
  if (!field.has_sides) return {};
  return {dvec3(1, 0, -field.low.x), dvec3(-1, 0, field.high.x), dvec3(0, 1, -field.low.y), dvec3(0, -1, field.high.y),
          dvec3(0, 0, 1)};
}

bool may_be_in_view(const View& view, const std::array<dvec3, 5>& inward, dvec3 low_m, dvec3 high_m) {
  const dmat3 axes(view.world_from_camera);
  // From anywhere in a block round the eye, so that the answer seldom changes.
  constexpr dvec3 block_m(32.0, 32.0, 8.0);
  const dvec3 middle_m = 0.5 * (low_m + high_m) - block_m * glm::round(dvec3(view.world_from_camera[3]) / block_m);
  return std::ranges::all_of(inward, [&](dvec3 side) {
    const dvec3 normal = axes * side;
    return glm::dot(normal, middle_m) + glm::dot(glm::abs(normal), 0.5 * (high_m - low_m + block_m)) >= 0.0;
  });
}

bool shows_from_afar(const Model& model) {
  return model.class_id == ClassId::building || model.class_id == ClassId::tree ||
         (model.class_id >= ClassId::wall && model.bounds.size().z > 3.0f);
}

std::shared_ptr<const Chunk> shared_unless_empty(Chunk chunk) {
  if (chunk.objects.empty() && chunk.ground.indices.empty()) return nullptr;
  return std::make_shared<Chunk>(std::move(chunk));
}

/// Only generated buildings are known to be solid.
void add_walls(Skyline& skyline, const Chunk& chunk, const Catalogue& catalogue) {
  for (const PoseRecord& record : chunk.objects) {
    const Bounds& walls = chunk.model_of(record, catalogue.models()).footprint;
    if (walls.size().y <= 0.0f) continue;
    const LinePlace place{dvec2(chunk.origin_m) + dvec2(record.now.position_m), direction_of(record.now.yaw_rad)};
    BoxCorners corners_m = corners_of(walls.low * record.scale, walls.high * record.scale);
    for (dvec2& corner_m : corners_m) corner_m = place.at(corner_m.x, corner_m.y);
    skyline.add_block(corners_m, record.now.position_m.z + walls.high.z);
  }
}

}  // namespace

TownScenery::TownScenery(const TownIndex& index, Stock stock, Population population, std::uint64_t seed,
                         std::uint64_t first_id, const MappedTown* mapped)
    : index_(&index),
      mapped_(mapped),
      stock_(std::move(stock)),
      population_(std::move(population)),
      seed_(seed),
      first_id_(first_id),
      surveys_(index) {
  for (std::size_t place = 0; place < place_names.size(); ++place) {
    const Picker picker = picker_of(population_).in(static_cast<Place>(place));
    for (const CatalogueStyle& style : stock_.catalogue().styles()) {
      const bool is_chosen_by_weight = style.class_id == ClassId::building || style.class_id == ClassId::tree;
      if (is_chosen_by_weight ? picker.weight_of(style) == 0.0 : style.endless && style.class_id != ClassId::pole)
        continue;
      // A lot's own building may be taller than those of the stock.
      const double growth = style.class_id == ClassId::tree ? most_growth : style.endless ? 1.2 : 1.0;
      for (int variant = 0; variant < style.model_count; ++variant) {
        const double height_m = picker[picker.variant(style, variant)].bounds.high.z;
        tallest_m_.at(place) = std::max(tallest_m_.at(place), growth * height_m + kerb_height_m);
      }
    }
  }
}

double TownScenery::tallest_m(TownCell cell) const {
  const Town& town = index_->town();
  double height_m = tallest_m_.at(static_cast<int>(town.roads.front().place));
  for (const int road : index_->near(cell.low_m(), cell.high_m()).roads) {
    height_m = std::max(height_m, tallest_m_.at(static_cast<int>(town.roads[road].place)));
  }
  return height_m;
}

double TownScenery::top_m(TownCell cell) {
  const auto [known, is_new] = tops_m_.try_emplace(cell);
  if (!is_new) return known->second;
  double height_m = tallest_m(cell);
  if (mapped_ != nullptr) height_m = std::max<double>(height_m, mapped_->in(cell).tallest_m + tallest_roof_m);
  const auto [low_m, high_m] = reach_of(cell);
  return known->second = height_m + index_->town().map.relief.highest_m(low_m, high_m);
}

const DressedCell& TownScenery::dressed(TownCell cell) {
  static const DressedCell nothing;
  if (!index_->covers(cell)) return nothing;
  if (const auto known = cells_.find(cell); known != cells_.end()) return known->second;
  return cells_[cell] = mapped_ != nullptr ? dress_mapped_cell(cell) : dress_cell(cell, surveys_.of(cell));
}

Picker TownScenery::picker_of(const Population& population) const {
  return {stock_, population, {.region = index_->town().region}};
}

DressingOrder TownScenery::order_for(TownCell cell, int first_quarter, int quarters) const {
  return {.seed = seed_,
          .first_id = first_id_ + index_->number_of(cell) * ids_per_cell + first_quarter * ids_per_cell / 4,
          .id_count = quarters * ids_per_cell / 4,
          .town = &index_->town(),
          .relief = &index_->town().map.relief,
          .tallest_m = tallest_m(cell) - kerb_height_m};
}

DressedCell TownScenery::dress_mapped_cell(TownCell cell) {
  const Survey survey = without_mapped_lots(surveys_.of(cell), *mapped_);
  DressedCell dressed = dress_cell(cell, survey);
  const Dressing land = dress_mapped_land(cell, survey, *mapped_, picker_of(population_), order_for(cell, 2, 1));
  Chunk bulk = dressed.bulk ? *dressed.bulk : Chunk{land.origin_m};
  append_mesh(bulk.ground, land.bulk);
  for (const PoseRecord& object : land.objects) bulk.take(object, land.models);
  dressed.bulk = std::make_shared<Chunk>(std::move(bulk));
  dressed.built = BuiltCell(cell, *mapped_, *index_, picker_of(population_), order_for(cell, 3, 1));
  return dressed;
}

DressedCell TownScenery::dress_cell(TownCell cell, const Survey& survey) {
  if (survey.parts.empty()) return {};
  std::vector<Plot> lots_about;
  for (int neighbour = 0; neighbour < 9; ++neighbour) {
    const Survey& other = surveys_.of({cell.column + neighbour % 3 - 1, cell.row + neighbour / 3 - 1});
    lots_about.insert(lots_about.end(), other.lots.begin(), other.lots.end());
  }
  // Trees that would give way to the map's are not planted, and so leave no pit in the sidewalk.
  Population population = population_;
  if (mapped_ != nullptr && mapped_->speaks_for(cell.middle_m())) population[ClassId::tree].present = false;
  Dressing dressing = dress(survey, lay_groundwork(*index_, survey), lots_about, picker_of(population),
                            order_for(cell, 0, mapped_ != nullptr ? 2 : 4));
  Chunk bulk{dressing.origin_m, std::move(dressing.bulk)};
  Chunk detail{dressing.origin_m, std::move(dressing.detail)};
  DressedCell dressed;
  for (std::size_t object = 0; object < dressing.objects.size(); ++object) {
    PoseRecord record = dressing.objects[object];
    const auto own = record.model < first_own_model ? nullptr : dressing.models[record.model - first_own_model];
    const Model& model = own ? *own : stock_[record.model];
    // What was raised to fit the road lies where it must, and its origin says nothing of that.
    const bool is_raised = own && std::ranges::count(dressing.raised, object) > 0;
    if (const auto head = dressing.heads.find(object); head != dressing.heads.end()) {
      if (own) record.model = own_number(dressed.head_models, own);
      dressed.heads.push_back({record, head->second});
    } else if (is_raised) {
      detail.take(record, dressing.models);
    } else if (mapped_ == nullptr ||
               !gives_way(model, dvec2(dressing.origin_m) + dvec2(record.now.position_m), *mapped_)) {
      (shows_from_afar(model) ? bulk : detail).take(record, dressing.models);
    }
  }
  dressed.bulk = shared_unless_empty(std::move(bulk));
  dressed.detail = shared_unless_empty(std::move(detail));
  return dressed;
}

MapBox TownScenery::reach_of(TownCell cell) const {
  const MapBox own = MapBox{cell.low_m(), cell.high_m()}.grown(cell_overhang_m);
  if (mapped_ == nullptr) return own;
  const MapBox& built = mapped_->in(cell).built;
  return {glm::min(own.low_m, built.low_m - 1.0), glm::max(own.high_m, built.high_m + 1.0)};
}

void TownScenery::find_seen(const View& view) {
  const dvec3 eye_m(view.world_from_camera[3]);
  const TownCell first = TownCell::holding(dvec2(eye_m) - farthest_sight_m);
  const TownCell last = TownCell::holding(dvec2(eye_m) + farthest_sight_m);
  const std::array<dvec3, 5> sides = sides_of(view.lens);
  by_distance_.clear();
  for (int column = first.column; column <= last.column; ++column) {
    for (int row = first.row; row <= last.row; ++row) {
      const TownCell cell{column, row};
      if (!index_->covers(cell)) continue;
      const auto [low_m, high_m] = reach_of(cell);
      const double distance_m = glm::distance(dvec2(eye_m), glm::clamp(dvec2(eye_m), low_m, high_m));
      if (distance_m > farthest_sight_m) continue;
      const double shadow_m = distance_m < shading_reach_m + cell_overhang_m ? 100.0 : 10.0;
      const GroundGrid* grid = index_->town().map.relief.grid.get();
      const double bottom_m = grid != nullptr ? grid->range_m(low_m, high_m).x : 0.0;
      if (may_be_in_view(view, sides, dvec3(low_m - shadow_m, bottom_m), dvec3(high_m + shadow_m, top_m(cell)))) {
        by_distance_.emplace_back(distance_m, cell);
      }
    }
  }
  std::ranges::sort(by_distance_);

  skyline_.look_from(eye_m);
  int count = 0;
  for (const auto& [distance_m, cell] : by_distance_) {
    if (distance_m > sure_sight_m && count >= few_cells) break;
    const auto [low_m, high_m] = reach_of(cell);
    const bool is_far = cell.distance_m(eye_m) > shading_reach_m && distance_m > shading_reach_m - 2 * cell_overhang_m;
    if (is_far && skyline_.hides(corners_of(low_m, high_m), top_m(cell), distance_m)) continue;
    const DressedCell& found = dressed(cell);
    if (!found.bulk) continue;
    seen_.push_back(cell);
    ++count;
    add_walls(skyline_, *found.bulk, stock_.catalogue());
    found.built.for_each_screen([&](dvec2 from_m, dvec2 to_m, double height_m) {
      skyline_.add_block({from_m, to_m, to_m, from_m}, height_m);
    });
  }
}

void TownScenery::light_signals(TownCell cell, double time_s, FrameScene& scene) {
  const std::vector<SignalHead>& heads = dressed(cell).heads;
  if (heads.empty()) return;
  Signals& signals = signals_[cell];
  if (!signals.chunk) {
    signals.first_lamp = std::exchange(lamp_count_, lamp_count_ + heads.size());
    scene.signal_lamps.resize(lamp_count_);
    Chunk chunk{.origin_m = dvec3(cell.middle_m(), 0.0), .models = dressed(cell).head_models};
    for (const SignalHead& head : heads) {
      chunk.objects.push_back(head.record);
      chunk.objects.back().signal = signals.first_lamp + chunk.objects.size();
    }
    signals.chunk = std::make_shared<Chunk>(std::move(chunk));
  }
  for (std::size_t lamp = signals.first_lamp; const SignalHead& head : heads) {
    const SignalLink link = head.face.link;
    const Aspect aspect = index_->town().map.programs[link.program].aspect(link.link, time_s);
    scene.signal_lamps[lamp++] = lamps_showing(aspect, head.face.is_for_walkers);
  }
}

void TownScenery::surround_views(FrameScene& scene, double signal_time_s) {
  if (scene.views.empty()) return;
  seen_.clear();
  for (const View& view : scene.views) find_seen(view);
  std::sort(seen_.begin(), seen_.end());
  seen_.erase(std::unique(seen_.begin(), seen_.end()), seen_.end());
  by_distance_.clear();
  // A cell keeps its place in the table of lamps, until most places are those of cells that were forgotten.
  std::size_t kept_lamps = 0;
  for (const auto& [cell, signals] : signals_) kept_lamps += signals.chunk->objects.size();
  if (lamp_count_ > 2 * kept_lamps) {
    signals_.clear();
    lamp_count_ = 0;
  }
  scene.signal_lamps.assign(lamp_count_, 0);
  for (const TownCell cell : seen_) {
    // From a place that moves in steps, so that the order seldom changes and the list is seldom uploaded.
    constexpr double step_m = 16.0;
    double distance_m = 1e30;
    for (const View& view : scene.views)
      distance_m = std::min(distance_m, cell.distance_m(step_m * glm::floor(view.world_from_camera[3] / step_m + 0.5)));
    by_distance_.emplace_back(distance_m, cell);
    if (distance_m <= town_detail_m) light_signals(cell, signal_time_s, scene);
  }
  // Near things first, so that they hide far ones before those are rasterised.
  std::ranges::sort(by_distance_);
  for (const auto& [distance_m, cell] : by_distance_) {
    DressedCell& found = cells_.at(cell);
    if (!found.built.empty()) scene.chunks.push_back(found.built.chunk_for(scene.views));
    scene.chunks.push_back(found.bulk);
    if (distance_m > town_detail_m) continue;
    if (found.detail) scene.chunks.push_back(found.detail);
    if (!found.heads.empty()) scene.chunks.push_back(signals_.at(cell).chunk);
  }

  const dvec3 eye_m(scene.views[0].world_from_camera[3]);
  if (!plain_ || plain_->origin_m != plain_origin_m(eye_m)) {
    Chunk plain = dress_plain(plain_origin_m(eye_m), stock_.settings.season, index_->town().map.relief);
    append_mesh(plain.ground, dress_hills_round(*index_, plain.origin_m, seed_, Picker(stock_, population_)).ground);
    plain_ = std::make_shared<Chunk>(std::move(plain));
  }
  scene.chunks.push_back(plain_);

  const double kept_m = std::max(sure_sight_m, by_distance_.empty() ? 0.0 : by_distance_.back().first) + 400.0;
  std::erase_if(cells_, [&](const auto& entry) {
    return entry.first.distance_m(eye_m) > kept_m && !std::binary_search(seen_.begin(), seen_.end(), entry.first);
  });
  std::erase_if(signals_, [&](const auto& entry) { return !cells_.contains(entry.first); });
  std::erase_if(tops_m_, [&](const auto& entry) { return entry.first.distance_m(eye_m) > 2 * farthest_sight_m; });
  surveys_.forget_beyond(eye_m, kept_m);
}

}  // namespace everstreet
