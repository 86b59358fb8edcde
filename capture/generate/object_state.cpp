#include "capture/generate/object_state.hpp"

#include <algorithm>

namespace everstreet {
namespace {

/// As the picture has it: a model without that lamp cannot show it.
std::string_view signal_state(const SeenObject& object, const Model& model) {
  const std::vector<Material>& materials = model.lods.front().mesh.materials;
  const auto shines = [&](Lamp lamp) {
    return (object.lamps & lamp_bit(lamp)) != 0 && std::ranges::count(materials, lamp, &Material::lamp) > 0;
  };
  if (shines(Lamp::signal_red)) return shines(Lamp::signal_amber) ? "red_amber" : "red";
  if (shines(Lamp::signal_amber)) return "amber";
  return shines(Lamp::signal_green) ? "green" : "off";
}

std::string_view vehicle_state(const SeenObject& object) {
  // SUMO's limit for halting.
  constexpr float halting_mps = 0.1f;
  const bool is_scenery = object.id % 2 == 0;
  if (is_scenery) return "parked";
  return glm::length(object.velocity_mps) < halting_mps ? "stopped" : "moving";
}

}  // namespace

std::string_view state_of(const SeenObject& object, const Model& model) {
  if (model.class_id == ClassId::traffic_light) return signal_state(object, model);
  return has_trait(model.class_id, class_trait::vehicle) ? vehicle_state(object) : "";
}

}  // namespace everstreet
