// A small street of blocks that gives every shader something to do. It uses none of the built-in models, so its
// reference pictures change only when the shading does.
#pragma once

#include "scene/art/catalogue/catalogue.hpp"
#include "scene/types/frame_scene.hpp"

namespace everstreet {

struct TestCard {
  /// `with_maps` gives one material the maps of a user's model, which are neutral and so change no pixel.
  explicit TestCard(bool with_maps);

  [[nodiscard]] FrameScene scene(const Appearance& appearance, ivec2 size) const;

  Catalogue catalogue;
  std::shared_ptr<const Chunk> street;
  std::vector<PoseRecord> agents;
};

}  // namespace everstreet
