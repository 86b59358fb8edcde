// How each class gets about, and the drawing of one agent from that.
#pragma once

#include <array>
#include <optional>

#include "scene/dressing/picker.hpp"
#include "scene/roads/network/lane.hpp"
#include "sim/agents/traits.hpp"

namespace everstreet {

struct Habits {
  ClassId class_id;
  LaneUse use;
  Permits needs;
  float slowest_mps;  ///< The speeds that they choose where no limit is posted; for people, with their pauses.
  float fastest_mps;
  Driver driver;
  float sway;
  float wander_m;  ///< How far one may keep from the middle of its lane.
};

inline constexpr Driver heavy_driver{.headway_s = 1.5f, .min_gap_m = 2.5f, .accel_mps2 = 1.0f, .braking_mps2 = 1.7f};
inline constexpr Driver motorcyclist{.headway_s = 1.1f, .min_gap_m = 1.8f, .accel_mps2 = 2.0f};
inline constexpr Driver cyclist{.headway_s = 1.0f, .min_gap_m = 1.0f, .accel_mps2 = 1.0f, .braking_mps2 = 1.5f};

/// The longest first, while there is room for them.
inline constexpr std::array all_habits{
    Habits{ClassId::train, LaneUse::motor, permit::bus, 8.0f, 9.0f, heavy_driver, 0.15f, 0.0f},
    Habits{ClassId::bus, LaneUse::motor, permit::bus, 8.0f, 10.0f, heavy_driver, 0.5f, 0.0f},
    Habits{ClassId::truck, LaneUse::motor, permit::truck, 8.0f, 10.5f, heavy_driver, 0.6f, 0.0f},
    Habits{ClassId::car, LaneUse::motor, permit::car, 8.0f, 12.0f, Driver{}, 1.0f, 0.15f},
    Habits{ClassId::motorcycle, LaneUse::motor, permit::car, 8.0f, 12.0f, motorcyclist, 0.0f, 0.45f},
    Habits{ClassId::bicycle, LaneUse::cycle, permit::bicycle, 3.5f, 6.0f, cyclist, 0.0f, 0.0f},
    Habits{ClassId::person, LaneUse::foot, 0, 0.8f, 1.35f, Driver{}, 0.0f, 0.0f},
};

/// Whether it drives as fast as a car, and in any lane.
constexpr bool is_nimble(const Habits& habits) { return habits.needs == permit::car; }

/// One who fits the vehicle; nothing if it takes no rider.
std::optional<std::uint32_t> draw_rider(const Picker& picker, const Model& vehicle, Random& random);

/// Nothing if the class is absent. A walker keeps to the right.
std::optional<Traits> draw_traits(const Picker& picker, const Habits& habits, Random& random);

}  // namespace everstreet
