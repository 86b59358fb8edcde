// A lidar's sweep as an export shows it.
#pragma once

#include "capture/dataset/stored_sweep.hpp"
#include "capture/export/format.hpp"

namespace everstreet {

/// Its points are measured from where the lidar was at the frame's instant, so what stands still is not smeared.
class ExportSweep : public StoredSweep {
 public:
  /// `lidar` counts through the split's.
  ExportSweep(const ExportJob& job, const ExportFrame& frame, std::size_t lidar = 0);

  [[nodiscard]] dmat4 pose() const { return world_from_lidar(meta.view.world_from_camera); }

  [[nodiscard]] ClassId class_of(std::size_t point) const { return static_cast<ClassId>(labels[point] & 0xffU); }
  /// Null for a point of no object.
  [[nodiscard]] const StoredObject* object_of(std::size_t point) const;
  /// False if --labels hides it. The weather's returns have no class to hide.
  [[nodiscard]] bool is_labelled(std::size_t point) const;

 private:
  LabelSet labelled_;
  std::vector<int> place_of_mask_ = std::vector<int>(65536, -1);
};

/// Throws InputError unless every exported split has a lidar.
void require_lidar(const ExportJob& job, std::string_view format);

/// Whether it goes faster than someone who shuffles on the spot.
inline bool is_moving(const SeenObject& object) { return glm::length(object.velocity_mps) > 0.2f; }

template <class Item>
std::string_view bytes_of(const std::vector<Item>& items) {
  return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)};
}

}  // namespace everstreet
