// One camera's view of a frame, read back from a dataset.
#pragma once

#include "capture/dataset/dataset.hpp"
#include "scene/types/lens.hpp"

namespace everstreet {

/// An image that has not been read is empty. Reading throws RunError if a file is missing or damaged.
class StoredView : public OutputImages<OwnedImage> {
 public:
  /// Reads `meta`, and the images among `outputs`.
  StoredView(const Dataset& dataset, ViewAddress view, const Outputs& outputs = {});
  void read(const Dataset& dataset, Output output);

  ViewAddress address;
  Meta meta;
  bool has_far_depth;  ///< Whether `depth_m` goes on in coarser steps where a PNG `depth` ends.

  /// As a stream would have given it. Its images point into this view.
  [[nodiscard]] ViewCapture capture() const;

  /// Takes objects out of `meta` and `instance`. `keep` has an entry for each of `meta.objects`.
  void keep_objects(const std::vector<bool>& keep);

  /// Null where there is no object, or one that is not listed.
  [[nodiscard]] const StoredObject* object_at(int column, int row) const {
    const std::size_t mask = instance.at(column, row);
    return mask < place_of_mask_.size() && place_of_mask_[mask] >= 0 ? &meta.objects[place_of_mask_[mask]] : nullptr;
  }

  /// Without `semantic`, whatever has no depth may be.
  [[nodiscard]] bool may_be_bonnet(int column, int row) const {
    return meta.has_bonnet && (semantic.empty() ? depth_m.at(column, row) == 0.0f : semantic.at(column, row) == 0);
  }

 private:
  void index_masks();

  std::vector<int> place_of_mask_;
};

dmat4 camera_from_world(const View& view);
/// From the centre of its 3D box, along its length, width and height.
dmat4 world_from_object(const SeenObject& object);
/// The same for its tight box, which leans with it.
dmat4 world_from_body(const SeenObject& object);

}  // namespace everstreet
