#include "scene/art/catalogue/family.hpp"

#include <utility>

namespace everstreet {

Style tabled_style(ClassId class_id, std::string_view table, std::string_view name,
                   std::function<Model(const Ranges&)> make) {
  const Ranges usual(table, name, {});
  return {class_id,
          name,
          usual.has("weight") ? usual.number("weight") : 0.0f,
          usual.integer("variants"),
          [table, name, make = std::move(make)](const Brief& brief) { return make(Ranges(table, name, brief)); },
          (usual.varies_by_place() ? varies_by::place : 0U) | (usual.varies_by_season() ? varies_by::season : 0U)};
}

}  // namespace everstreet
