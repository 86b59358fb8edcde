// Reads back what the last view drew, as it was culled and posed.
#pragma once

#include <vector>

#include "gl/store/scene_store.hpp"
#include "scene/types/drawn_object.hpp"

namespace everstreet::gl {

/// `commands` are a view's, the camera's first.
std::vector<DrawnObject> read_drawn_objects(const SceneStore& store,
                                            const std::vector<std::vector<DrawCommand>>& commands);

}  // namespace everstreet::gl
