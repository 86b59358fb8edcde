# Motorcycles and scooters. scene/art/vehicles/motorcycle.hpp explains the names. The axles are measured from the origin
# that a motorcycle shares with its rider, whose style is `rider`.

roadster:
  weight: 3
  variants: 1
  rider: motorcyclist
  paint: [0x141416, 0x141416, 0xb01818, 0x1c48a0, 0xe0e0dc, 0x60646a, 0xd06818, 0x2c5438]
  accent: [0x18181a, 0x44484c, 0xdcdcd8]
  dirt: [0, 0.4]
  legend: none
  front_axle_m: [0.7, 0.76]
  rear_axle_m: [0.66, 0.72]
  wheel_radius_m: [0.3, 0.325]
  tyre_m: [0.14, 0.19]
  bulk: [0.9, 1.15]
  tail_rise_m: [0.03, 0.11]
  spokes: [3, 7]
  fairing: none
  is_classic: 0.3
  panniers: 0
  top_box: 0.15
  top_box_m: [0.32, 0.38]

sport_bike:
  like: roadster
  weight: 2
  variants: 1
  paint: [0xb81818, 0x1c48b0, 0x58a820, 0xe0e0dc, 0x141416, 0xd8b018]
  tyre_m: [0.17, 0.2]
  tail_rise_m: [0.12, 0.18]
  fairing: full
  is_classic: 0
  top_box: 0

tourer:
  like: roadster
  weight: 1.5
  variants: 1
  front_axle_m: [0.76, 0.82]
  rear_axle_m: [0.72, 0.76]
  wheel_radius_m: [0.32, 0.34]
  bulk: [1.1, 1.3]
  fairing: screen
  is_classic: 0
  panniers: 0.8
  top_box: 0.7

cruiser:
  like: roadster
  weight: 1.5
  variants: 1
  paint: [0x141416, 0x141416, 0x6c1418, 0x1c2c54, 0xb89858]
  front_axle_m: [0.84, 0.92]
  rear_axle_m: [0.74, 0.8]
  bulk: [1.1, 1.3]
  tail_rise_m: [-0.02, 0.03]
  spokes: [14, 18]
  is_classic: 1
  panniers: 0.5
  top_box: 0

scooter:
  like: roadster
  weight: 4
  variants: 2
  rider: scooterist
  paint: [0x141416, 0xe0e0dc, 0xb4b8bc, 0x54585c, 0xb01818, 0x1c3c7c, 0x8cbcb8, 0xd8cca4]
  front_axle_m: [0.64, 0.72]
  rear_axle_m: [0.6, 0.68]
  wheel_radius_m: [0.235, 0.275]
  tyre_m: [0.12, 0.145]
  bulk: [0.9, 1.12]
  tail_rise_m: [0, 0.06]
  fairing: {none: 3, screen: 1}
  is_classic: 0.4
  top_box: 0.4

delivery_scooter:
  like: scooter
  weight: 1
  variants: 1
  accent: [0xd06018, 0x18a098, 0xb81818, 0xe0c020, 0x38a048]
  is_classic: 0
  top_box: 1
  top_box_m: [0.44, 0.5]
