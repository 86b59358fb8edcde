#include "sim/agents/habits.hpp"

#include <algorithm>

#include "scene/art/vehicles/motorcycle.hpp"
#include "scene/types/cabin.hpp"
#include "sim/motion/crowd_play.hpp"

namespace everstreet {
namespace {

Chassis chassis_of(const Model& model, const Habits& habits) {
  const vec3 reach_m = glm::max(-model.bounds.low, model.bounds.high);
  float front_m = 0.6f * reach_m.x;
  float rear_m = -front_m;
  if (model.wheels.size() > 1) {
    const auto [rear, front] =
        std::ranges::minmax(model.wheels, {}, [](const Wheel& wheel) { return wheel.center_m.x; });
    front_m = front.center_m.x;
    rear_m = rear.center_m.x;
  }
  // It is steered as if its axles were those that the lanes were checked for.
  const Envelope& envelope = 2 * reach_m.x > car_envelope.length_m ? long_envelope : car_envelope;
  front_m =
      std::max(std::min(front_m, envelope.length_m - envelope.overhang_m - reach_m.x), reach_m.x - envelope.overhang_m);
  rear_m = std::min(rear_m, envelope.length_m - envelope.overhang_m - envelope.wheelbase_m - reach_m.x);
  // A user's model can be wider only by its mirrors.
  const float width_m = std::min(2 * reach_m.y, long_envelope.width_m);
  return {2 * reach_m.x, width_m, front_m, std::clamp(front_m - rear_m, 0.5f, envelope.wheelbase_m), habits.sway};
}

/// How much narrower than the envelope it is; negative if it does not fit.
float spare_width_m(const Chassis& chassis, const Envelope& envelope) {
  return chassis.length_m > envelope.length_m ? -1.0f : envelope.width_m - chassis.width_m;
}

}  // namespace

std::optional<std::uint32_t> draw_rider(const Picker& picker, const Model& vehicle, Random& random) {
  if (vehicle.class_id == ClassId::motorcycle)
    return picker.model(ClassId::rider, rider_style_for(vehicle.style), random);
  if (vehicle.class_id != ClassId::bicycle) return std::nullopt;
  const CatalogueStyle* style = picker.style(ClassId::rider, random);
  // One who is posed for a motorcycle would float beside the pedals.
  if (style == nullptr || is_motorcyclist(style->name)) return picker.model(ClassId::rider, "man", random);
  return picker.variant(*style, random);
}

std::optional<Traits> draw_traits(const Picker& picker, const Habits& habits, Random& random) {
  const std::optional<std::uint32_t> index = picker.model(habits.class_id, random);
  if (!index) return std::nullopt;
  const Model& model = picker[*index];
  Traits traits{.key = random.key(),
                .driver = habits.driver,
                .chassis = walker_chassis,
                .looks = {.model = picker.stock().enlist(*index), .appearance = random.bits()},
                .needs = habits.needs};
  if (habits.use == LaneUse::foot) {
    const Programme programme = pick_programme(model, random);
    traits.looks.clip = programme.clip;
    traits.looks.cycle_m = programme.cycle_m;
    traits.driver.desired_speed_mps = programme.speed_mps;
    traits.left_m = -random.uniform(0.02f, 0.98f);
    return traits;
  }

  traits.chassis = chassis_of(model, habits);
  const float spare_m = spare_width_m(traits.chassis, car_envelope);
  if (spare_m < 0.0f) traits.needs |= permit::long_vehicle;
  traits.left_m = random.uniform(-1.0f, 1.0f) * std::clamp(0.5f * spare_m, 0.0f, habits.wander_m);
  traits.driver.desired_speed_mps = random.uniform(habits.slowest_mps, habits.fastest_mps);
  traits.driver.headway_s *= random.uniform(0.85f, 1.15f);
  traits.driver.accel_mps2 *= random.uniform(0.85f, 1.15f);
  traits.driver.min_gap_m *= random.uniform(0.9f, 1.1f);
  traits.driver.limit_share = random.uniform(0.85f, 1.1f);
  if (!picker.is_present(ClassId::person)) traits.looks.materials_off = occupants_off;
  if (habits.class_id != ClassId::bicycle && habits.class_id != ClassId::motorcycle) return traits;

  if (spare_width_m(traits.chassis, bicycle_envelope) < 0.0f) traits.needs |= permit::car;
  traits.looks.rider_model = picker.stock().enlist(draw_rider(picker, model, random).value_or(no_model));
  if (traits.looks.rider_model != no_model && !picker[traits.looks.rider_model].clips.empty()) {
    traits.looks.cycle_m = picker[traits.looks.rider_model].clips[static_cast<int>(ClipId::move)].cycle_m;
  }
  return traits;
}

}  // namespace everstreet
