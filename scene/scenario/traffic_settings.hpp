// Who is about on a map.
#pragma once

#include <optional>

namespace everstreet {

/// Weights; only their ratios matter.
struct VehicleMix {
  double car = 90.0;
  double truck = 5.0;
  double bus = 2.0;
  double bicycle = 3.0;
  double motorcycle = 0.0;
  double train = 0.0;

  bool operator==(const VehicleMix&) const = default;
};

/// The typical car driver. Each one's own values are spread about these, and other classes' are scaled from them.
struct TypicalDriver {
  double headway_s = 1.2;
  double accel_mps2 = 1.5;
  double min_gap_m = 2.0;

  bool operator==(const TypicalDriver&) const = default;
};

struct TrafficSettings {
  std::optional<int> vehicles;         ///< The ego is one of them.
  double vehicles_per_lane_km = 10.0;  ///< Of lanes that cars may use. It counts only if `vehicles` is empty.
  std::optional<int> pedestrians;      ///< If empty, by the length of the walkways.
  double warmup_s = 20.0;              ///< Simulated before time 0.
  VehicleMix mix;
  TypicalDriver driver;

  bool operator==(const TrafficSettings&) const = default;
};

}  // namespace everstreet
