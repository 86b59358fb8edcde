// Streams a town's chunks round any viewpoint. What it keeps is only a cache: a chunk depends on nothing but the
// map, the seed and the population.
#pragma once

#include <map>
#include <vector>

#include "scene/dressing/dresser.hpp"
#include "scene/dressing/mapped/built_cell.hpp"
#include "scene/dressing/scenery/skyline.hpp"
#include "scene/types/frame_scene.hpp"

namespace everstreet {

/// Within this distance of a view, things smaller than a tree are drawn.
inline constexpr float town_detail_m = 600.0f;

/// A cell's objects take even ids, from its first up to this many more.
inline constexpr std::uint64_t ids_per_cell = 8192;

struct SignalHead {
  PoseRecord record;  ///< From the cell's middle, with no lamp on. An own model is one of `head_models`.
  SignalFace face;
};

/// The chunks are null where there is nothing to draw.
struct DressedCell {
  std::shared_ptr<const Chunk> bulk;    ///< What shows from afar: the ground, buildings and trees.
  std::shared_ptr<const Chunk> detail;  ///< Kerbs, paint, and all else that stands.
  std::vector<SignalHead> heads;
  std::vector<std::shared_ptr<const Model>> head_models;
  BuiltCell built;  ///< The buildings that a map gives.
};

class TownScenery {
 public:
  /// The index and the map must outlive it. Objects take even ids, from `first_id` up to `end_id()`.
  TownScenery(const TownIndex& index, Stock stock, Population population, std::uint64_t seed, std::uint64_t first_id,
              const MappedTown* mapped = nullptr);

  [[nodiscard]] std::uint64_t end_id() const { return first_id_ + index_->cell_count() * ids_per_cell; }

  const DressedCell& dressed(TownCell cell);

  /// Adds the chunks that a scene's views can see, nearest first. `signal_time_s` is the signals' clock.
  void surround_views(FrameScene& scene, double signal_time_s);

 private:
  /// A cell's signal heads, which read their lamps from a frame's table.
  struct Signals {
    std::shared_ptr<const Chunk> chunk;
    std::size_t first_lamp = 0;
  };

  [[nodiscard]] double tallest_m(TownCell cell) const;
  DressedCell dress_cell(TownCell cell, const Survey& survey);
  DressedCell dress_mapped_cell(TownCell cell);
  [[nodiscard]] Picker picker_of(const Population& population) const;
  /// For a share of the cell's ids, in quarters.
  [[nodiscard]] DressingOrder order_for(TownCell cell, int first_quarter, int quarters) const;
  /// What a cell's things may cover.
  [[nodiscard]] MapBox reach_of(TownCell cell) const;
  /// No part of a cell is higher. It is known without dressing the cell.
  double top_m(TownCell cell);
  void find_seen(const View& view);
  void light_signals(TownCell cell, double time_s, FrameScene& scene);

  const TownIndex* index_;
  const MappedTown* mapped_;
  Stock stock_;
  Population population_;
  std::uint64_t seed_;
  std::uint64_t first_id_;
  std::array<double, place_names.size()> tallest_m_{};  ///< By place.
  std::map<TownCell, double> tops_m_;
  CellSurveys surveys_;
  std::map<TownCell, DressedCell> cells_;
  std::map<TownCell, Signals> signals_;
  std::size_t lamp_count_ = 0;
  std::shared_ptr<const Chunk> plain_;

  // Kept from frame to frame only for their room.
  Skyline skyline_;
  std::vector<TownCell> seen_;
  std::vector<std::pair<double, TownCell>> by_distance_;
};

}  // namespace everstreet
