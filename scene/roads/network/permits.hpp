// Who may use a lane, and the sizes of vehicle that lanes are checked for.
#pragma once

#include <cstdint>

#include "core/host_device.hpp"

namespace everstreet {

/// A set of kinds of vehicle.
using Permits = std::uint8_t;
namespace permit {
inline constexpr Permits car = 1;
inline constexpr Permits truck = 2;
inline constexpr Permits bus = 4;
inline constexpr Permits bicycle = 8;
inline constexpr Permits all = 15;
/// Needed besides by anything larger than `car_envelope`. It follows from the shapes; a map's producer never sets it.
inline constexpr Permits long_vehicle = 16;
}  // namespace permit

EVERSTREET_HD inline bool allows(Permits permits, Permits needs) { return (permits & needs) == needs; }

/// The largest vehicle of a size, mirrors included.
struct Envelope {
  float length_m;
  float width_m;
  float overhang_m;  ///< From the front axle to the bumper.
  float wheelbase_m;
};

inline constexpr Envelope bicycle_envelope{2.2f, 0.85f, 0.4f, 1.3f};
inline constexpr Envelope car_envelope{5.6f, 2.3f, 1.05f, 3.5f};
inline constexpr Envelope long_envelope{10.7f, 2.85f, 2.5f, 5.2f};

}  // namespace everstreet
