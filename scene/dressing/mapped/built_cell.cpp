#include "scene/dressing/mapped/built_cell.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/parallel.hpp"
#include "scene/dressing/mapped/buildings/mapped_building.hpp"

namespace everstreet {
namespace {

/// The map's own, unless a stage's `styles` give that no weight.
std::string style_in_stage(const MappedBuilding& building, const Picker& picker, Random& random) {
  std::string own(style_of(building));
  const Weights& asked = picker.population().at(ClassId::building).styles;
  if (const auto found = asked.find(own); asked.empty() || (found != asked.end() && found->second > 0.0)) return own;
  std::array<double, mapped_styles.size()> weights{};
  for (std::size_t style = 0; style < weights.size(); ++style) {
    const auto found = asked.find(std::string(mapped_styles.at(style)));
    weights.at(style) = found == asked.end() ? 0.0 : found->second;
  }
  const int chosen = random.weighted(weights);
  return chosen < 0 ? own : std::string(mapped_styles.at(chosen));
}

/// That whose error spans a pixel, for a lens no longer than twice the usual one. It is judged from a place that moves
/// in steps, so that it seldom changes.
int finest_lod_for(const MapBox& box, std::span<const View> views) {
  constexpr double step_m = 16.0;
  constexpr double longest_lens_px = 960.0;
  double error_m = 1e9;
  for (const View& view : views) {
    const dvec2 eye_m = step_m * glm::floor(dvec2(view.world_from_camera[3]) / step_m + 0.5);
    error_m =
        std::min(error_m, (box.distance_m(eye_m) - 0.75 * step_m) / std::clamp(view.lens.fx, 100.0, longest_lens_px));
  }
  return static_cast<int>(
      std::ranges::count_if(std::span(mapped_lod_errors_m).subspan(1), [&](float own_m) { return own_m <= error_m; }));
}

}  // namespace

BuiltCell::BuiltCell(TownCell cell, const MappedTown& mapped, const TownIndex& index, const Picker& picker,
                     const DressingOrder& order)
    : origin_m_(cell.middle_m()),
      brief_{.key = picker.stock().settings.design_seed, .locality = picker.locality(), .season = picker.season()} {
  if (picker.in(Place::high_street).mean_count(ClassId::building) == 0.0f) return;
  const std::vector<int>& numbers = mapped.in(cell).buildings;
  for (std::size_t place = 0; place < numbers.size() && 2 * place < order.id_count; ++place) {
    const MappedBuilding& source = mapped.features().buildings[numbers[place]];
    Massing massing = mass_building(source, mapped, index);
    if (massing.outline.empty()) continue;
    add_screens(massing);
    Random random(order.seed, "mapped looks", source.key);
    const PoseInstant pose{.position_m = vec3(massing.axes.position_m - origin_m_, massing.floor_m),
                           .yaw_rad = yaw_of(massing.axes.direction)};
    const PoseRecord record{.id = split_id(order.first_id + 2 * place),
                            .appearance = random.bits(),
                            .scale = vec3(1.0f),
                            .has_next = 1,
                            .materials_off = order.materials_off,
                            .stays_upright = 1,
                            .now = pose,
                            .next = pose};
    buildings_.push_back({std::move(massing), style_in_stage(source, picker, random), record});
  }
}

void BuiltCell::add_screens(const Massing& massing) {
  constexpr float shortest_m = 8.0f;
  const MappedBuilding& source = *massing.source;
  if (source.use == BuildingUse::canopy) return;
  for (const OuterWall& wall : massing.soffit_m > 0.0f ? massing.lower_walls : massing.walls) {
    if (wall.length_m() < shortest_m || wall.hidden_m > 0.0f) continue;
    screens_.push_back(
        {massing.axes.at(wall.from_m), massing.axes.at(wall.to_m), massing.floor_m + lowest_eaves_m(source)});
  }
}

const std::shared_ptr<const Chunk>& BuiltCell::chunk_for(std::span<const View> views) {
  std::vector<Building*> stale;
  for (Building& building : buildings_) {
    const int lod = finest_lod_for(building.massing.source->box, views);
    if (std::exchange(building.finest_lod, lod) != lod) stale.push_back(&building);
  }
  if (stale.empty()) return chunk_;
  parallel_for(stale.size(), [&](std::size_t job) {
    Building& building = *stale[job];
    Model model = build_mapped(building.massing, building.style, brief_, building.finest_lod);
    // Its finest mesh depends on the views, so its design is named by what it is built from.
    model.design = Random(brief_.key, "mapped design", building.massing.source->key, name_key(building.style)).key();
    building.model = std::make_shared<Model>(std::move(model));
  });
  Chunk chunk{dvec3(origin_m_, 0.0)};
  for (const Building& building : buildings_)
    chunk.objects.emplace_back(building.record).model = chunk.adopt(building.model);
  chunk_ = std::make_shared<Chunk>(std::move(chunk));
  return chunk_;
}

std::shared_ptr<const Chunk> BuiltCell::outlines() const {
  Chunk chunk{dvec3(origin_m_, 0.0)};
  for (const Building& building : buildings_) {
    constexpr float storey_m = 3.0f;
    Model model{.class_id = ClassId::building};
    for (const Polyline& outline : building.massing.outline_on_ground()) {
      model.outlines_m.emplace_back(outline.begin(), outline.end());
      for (const vec2 corner_m : model.outlines_m.back()) {
        model.bounds.low = glm::min(model.bounds.low, vec3(corner_m, 0.0f));
        model.bounds.high = glm::max(model.bounds.high, vec3(corner_m, storey_m));
      }
    }
    if (model.outlines_m.empty()) continue;
    model.footprint = model.bounds;
    chunk.objects.emplace_back(building.record).model = chunk.adopt(std::make_shared<Model>(std::move(model)));
  }
  return std::make_shared<Chunk>(std::move(chunk));
}

}  // namespace everstreet
