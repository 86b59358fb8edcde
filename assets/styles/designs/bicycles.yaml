# Bicycles. scene/art/people/bicycles.cpp explains the names. All have the saddle, grips and pedals that riders expect.

city_bike:
  weight: 4
  variants: 3
  handlebar: {swept: 3, flat: 1}
  wheel_radius_m: [0.33, 0.352]
  front_axle_m: [0.54, 0.59]
  rear_axle_m: [0.53, 0.57]
  tyre_m: [0.036, 0.048]
  rim_depth_m: [0.018, 0.026]
  tube_radius_m: [0.016, 0.021]
  top_tube_m: [0.68, 0.75]
  step_through: 0.55
  paint: [0x161618, 0x161618, 0x1c3054, 0x24482c, 0x8c1c1c, 0xb0b4b8, 0xd8d0b4, 0x78a8b0]
  bright_parts: 0.75
  town_fittings: 1
  basket: 0.35
  panniers: 0.2
  battery: 0
  suspension: 0
  japan: {step_through: 0.9, basket: 0.9, panniers: 0}

road_bike:
  like: city_bike
  weight: 2
  variants: 2
  handlebar: drop
  front_axle_m: [0.51, 0.55]
  rear_axle_m: [0.5, 0.53]
  tyre_m: [0.026, 0.034]
  rim_depth_m: [0.025, 0.06]
  step_through: 0
  paint: [0x161618, 0xb01c1c, 0x1c50a0, 0xe0e0dc, 0x48a8a0, 0xd8b020, 0x50545a]
  bright_parts: 0.15
  town_fittings: 0
  basket: 0
  panniers: 0

mountain_bike:
  like: road_bike
  weight: 2.5
  variants: 2
  handlebar: flat
  wheel_radius_m: [0.335, 0.365]
  front_axle_m: [0.56, 0.61]
  rear_axle_m: [0.53, 0.56]
  tyre_m: [0.052, 0.066]
  rim_depth_m: [0.02, 0.026]
  tube_radius_m: [0.02, 0.025]
  top_tube_m: [0.58, 0.66]
  paint: [0x161618, 0xc85818, 0x58982c, 0x1c50a0, 0xb01c1c, 0x787c80]
  bright_parts: 0
  suspension: 0.9

electric_bike:
  like: city_bike
  weight: 1.5
  variants: 1
  handlebar: flat
  tyre_m: [0.048, 0.058]
  tube_radius_m: [0.023, 0.027]
  bright_parts: 0
  basket: 0.1
  panniers: 0.5
  battery: 1
  suspension: 0.6
