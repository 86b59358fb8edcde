#include "scene/art/catalogue/style.hpp"

#include <xxhash.h>

#include "core/error.hpp"

namespace everstreet {

Model build_design(const Style& style, const Brief& brief) {
  Model model = style.build(brief);
  model.style = style.name;
  model.class_id = style.label == ClassId::unlabelled ? style.class_id : style.label;
  measure(model);
  return model;
}

void measure(Model& model) {
  EVERSTREET_ASSERT(!model.lods.empty());
  for (const Lod& lod : model.lods) {
    for (const Vertex& vertex : lod.mesh.vertices) model.bounds.hold(vertex.position_m);
  }
  const Mesh& finest = model.lods.front().mesh;
  std::vector<vec3> corners_m;
  corners_m.reserve(finest.indices.size());
  for (const std::uint32_t index : finest.indices) corners_m.push_back(finest.vertices[index].position_m);
  model.design = XXH3_64bits(corners_m.data(), corners_m.size() * sizeof(vec3));
}

}  // namespace everstreet
