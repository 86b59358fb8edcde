// The mapped buildings of one cell, each built as finely as the views need it.
#pragma once

#include "scene/art/catalogue/brief.hpp"
#include "scene/dressing/dresser.hpp"
#include "scene/dressing/mapped/buildings/massing.hpp"
#include "scene/types/frame_scene.hpp"

namespace everstreet {

class BuiltCell {
 public:
  BuiltCell() = default;
  /// It has none if the stage asks for no buildings. The map must outlive it.
  BuiltCell(TownCell cell, const MappedTown& mapped, const TownIndex& index, const Picker& picker,
            const DressingOrder& order);

  [[nodiscard]] bool empty() const { return buildings_.empty(); }

  /// Calls `visit(from_m, to_m, top_m)` for each long wall that is solid down to the ground.
  template <class Visit>
  void for_each_screen(Visit visit) const {
    for (const Screen& screen : screens_) visit(screen.from_m, screen.to_m, screen.top_m);
  }

  /// It depends on these views alone, and is the same pointer for as long as they need the same LODs.
  const std::shared_ptr<const Chunk>& chunk_for(std::span<const View> views);
  /// For finding a way among them: they have outlines and boxes, but no meshes.
  [[nodiscard]] std::shared_ptr<const Chunk> outlines() const;

 private:
  struct Building {
    Massing massing;
    std::string style;
    PoseRecord record;
    int finest_lod = -1;
    std::shared_ptr<const Model> model;
  };

  struct Screen {
    dvec2 from_m;
    dvec2 to_m;
    double top_m;
  };

  void add_screens(const Massing& massing);

  dvec2 origin_m_{};
  Brief brief_;
  std::vector<Building> buildings_;
  std::vector<Screen> screens_;
  std::shared_ptr<const Chunk> chunk_;
};

}  // namespace everstreet
