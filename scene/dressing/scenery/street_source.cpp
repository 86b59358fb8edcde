#include "scene/dressing/scenery/street_source.hpp"

#include "scene/dressing/scenery/signal_lamps.hpp"

namespace everstreet {

Chunk StreetSource::dress_tile(const Tile& tile, const Picker& picker, const TileOrder& order) {
  const std::shared_ptr<const Plan> plan = plans_.get(tile.design->shape, [&] {
    const TownIndex index({tile.design, &tile.design->town});
    Plan made{survey_parcel(index, Parcel::of_tile(*tile.design))};
    made.groundwork = lay_groundwork(index, made.survey);
    return made;
  });
  Dressing dressing = dress(plan->survey, plan->groundwork, plan->survey.lots, picker,
                            {.seed = order.seed,
                             .first_id = order.first_id,
                             .id_count = ids_per_tile,
                             .materials_off = order.materials_off,
                             .town = &tile.design->town,
                             .relief = &tile.relief,
                             .land = tile.land.get(),
                             .axes = tile.start,
                             .serial = static_cast<std::uint64_t>(tile.serial),
                             .stretch = static_cast<std::uint64_t>(tile.stretch),
                             .along_m = tile.start_m});
  for (const auto& [object, face] : dressing.heads)
    dressing.objects[object].signal = order.first_signal + lamp_place(face.link.link, face.is_for_walkers) + 1;
  append_mesh(dressing.bulk, dressing.detail);
  return {dressing.origin_m, std::move(dressing.bulk), order.materials_off, std::move(dressing.objects),
          std::move(dressing.models)};
}

}  // namespace everstreet
