# Cars, pickups and vans. scene/art/vehicles/car.hpp explains the names.
#
# Along the car: `cowl_m` from the nose to the windscreen's foot, `rake_m` on to its head; `deck_m` from the tail to the
# rear window's foot, `slope_m` on to its head. The rear pillar is `pillar_foot_m` and `pillar_head_m` wide.

car:
  paint: {private: 44, 0x1f4f9c: 1, 0xa81c1c: 1, 0x2c5a3c: 0.7, 0xb8a070: 0.7, 0xc2641c: 0.5, 0x6a9cc0: 0.7, 0x58402c: 0.6, 0xd4b428: 0.3}
  accent: 0x18181a
  dirt: [0, 0.8]
  legend: none
  sill_m: [0.17, 0.2]
  roundness: [0.55, 1.12]
  roof_drop_m: [0.03, 0.08]
  nose_drop_m: [0.17, 0.24]
  tail_rise_m: [0.02, 0.13]
  belt_m: [0.89, 0.97]
  one_door: 0
  face: {slim: 3, shield: 2, swept: 3, split: 1.5, upright: 0.7, round: 0.5}
  tail: {wedge: 3, bar: 2, block: 3}
  rims: {five_spoke: 3, twin_spoke: 3, multi_spoke: 2, dark_spoke: 1, hub_cap: 2}
  brightwork: 0.35
  cladding: 0.08
  roof_rails: 0
  soft_top: 0
  blind_back: 0
  spare_wheel: 0
  tinted: 0.3
  markings: none
  roof_load: none
  load_paint: [0xb02820, 0x24508c, 0xd0a420, 0x3c5a40, 0x707478]
  trailer: none
  trailer_m: [1.9, 2.7]
  caravan_m: [3.5, 4.3]

sedan:
  like: car
  weight: 23
  variants: 7
  back: boot
  length_m: [4.35, 4.98]
  width_m: [1.7, 1.89]
  height_m: [1.41, 1.49]
  front_overhang_m: [0.82, 0.94]
  rear_overhang_m: [0.92, 1.14]
  wheel_radius_m: [0.295, 0.345]
  cowl_m: [0.98, 1.36]
  rake_m: [0.66, 0.92]
  deck_m: [0.3, 0.78]
  slope_m: [0.52, 0.9]
  pillar_foot_m: [0.44, 0.58]
  pillar_head_m: [0.15, 0.22]
  roof_load: {none: 30, bars: 1}
  north_america: {length_m: [4.6, 5.15], width_m: [1.78, 1.91]}

hatchback:
  like: car
  weight: 24
  variants: 8
  back: hatch
  length_m: [3.85, 4.4]
  width_m: [1.66, 1.81]
  height_m: [1.42, 1.53]
  front_overhang_m: [0.78, 0.89]
  rear_overhang_m: [0.64, 0.8]
  wheel_radius_m: [0.285, 0.325]
  cowl_m: [0.78, 1.04]
  rake_m: [0.64, 0.9]
  deck_m: [0.06, 0.09]
  slope_m: [0.32, 0.52]
  pillar_foot_m: [0.4, 0.65]
  pillar_head_m: [0.28, 0.45]
  one_door: 0.2
  tail: {wedge: 3, bar: 1, block: 3, tower: 1.5}
  markings: {none: 12, roof: 1}
  roof_load: {none: 24, bars: 1, box: 0.5}

estate:
  like: hatchback
  weight: 11
  variants: 4
  length_m: [4.45, 4.95]
  width_m: [1.72, 1.87]
  height_m: [1.44, 1.52]
  front_overhang_m: [0.85, 0.93]
  rear_overhang_m: [0.98, 1.14]
  wheel_radius_m: [0.305, 0.34]
  cowl_m: [1.05, 1.28]
  slope_m: [0.22, 0.56]
  pillar_foot_m: [0.24, 0.36]
  pillar_head_m: [0.18, 0.24]
  one_door: 0
  roof_rails: 0.75
  markings: none
  roof_load: {none: 14, bars: 2, box: 2, boat: 0.6, luggage: 0.5}

city_car:
  like: hatchback
  weight: 4
  variants: 2
  length_m: [3.42, 3.72]
  width_m: [1.58, 1.68]
  height_m: [1.46, 1.55]
  front_overhang_m: [0.66, 0.74]
  rear_overhang_m: [0.53, 0.6]
  wheel_radius_m: [0.275, 0.295]
  cowl_m: [0.62, 0.78]
  rake_m: [0.56, 0.72]
  slope_m: [0.24, 0.36]
  pillar_foot_m: [0.32, 0.42]
  pillar_head_m: [0.22, 0.28]
  one_door: 0.8
  paint: {private: 5, 0xb01c20: 1, 0x8cc0c8: 1, 0xd8c040: 0.7, 0xd8d0b4: 1}
  face: {round: 2, swept: 1}
  tail: {tower: 2, block: 1}
  markings: {none: 3, roof: 1}
  roof_load: none

kei_car:
  like: city_car
  weight: 0
  variants: 5
  is_kei: 1
  length_m: [3.33, 3.39]
  width_m: [1.46, 1.48]
  height_m: [1.55, 1.8]
  front_overhang_m: [0.53, 0.57]
  rear_overhang_m: [0.45, 0.49]
  wheel_radius_m: [0.265, 0.28]
  belt_m: [0.95, 1.02]
  nose_drop_m: [0.11, 0.17]
  tail_rise_m: [0.02, 0.06]
  roundness: [0.42, 0.62]
  roof_drop_m: [0.015, 0.03]
  cowl_m: [0.46, 0.56]
  rake_m: [0.42, 0.62]
  deck_m: [0.05, 0.06]
  slope_m: [0.12, 0.2]
  pillar_foot_m: [0.2, 0.28]
  pillar_head_m: [0.17, 0.2]
  one_door: 0
  paint: {private: 8, 0xd8d0b4: 1, 0x9cc4c4: 1, 0xc8a0a4: 0.7, 0x6a4a34: 0.7}
  face: {round: 2, slim: 1, upright: 1}
  rims: {hub_cap: 3, multi_spoke: 1}
  tinted: 0.8

suv:
  like: hatchback
  weight: 21
  variants: 7
  length_m: [4.2, 4.9]
  width_m: [1.77, 1.94]
  height_m: [1.6, 1.74]
  front_overhang_m: [0.85, 0.94]
  rear_overhang_m: [0.78, 1.04]
  wheel_radius_m: [0.34, 0.38]
  sill_m: [0.23, 0.28]
  belt_m: [1.04, 1.13]
  nose_drop_m: [0.14, 0.2]
  roundness: [0.7, 1.05]
  cowl_m: [0.96, 1.22]
  rake_m: [0.64, 0.84]
  slope_m: [0.28, 0.58]
  pillar_foot_m: [0.32, 0.58]
  pillar_head_m: [0.24, 0.38]
  one_door: 0
  tail: {wedge: 3, bar: 3, block: 2}
  cladding: 0.75
  roof_rails: 0.65
  tinted: 0.65
  roof_load: {none: 20, bars: 2, box: 1.5, boat: 0.5}
  north_america: {length_m: [4.55, 5.2], width_m: [1.84, 1.95], height_m: [1.66, 1.84]}

off_roader:
  like: suv
  weight: 1.5
  variants: 1
  length_m: [4.3, 4.85]
  width_m: [1.76, 1.9]
  height_m: [1.82, 1.96]
  front_overhang_m: [0.76, 0.86]
  wheel_radius_m: [0.37, 0.4]
  sill_m: [0.3, 0.34]
  belt_m: [1.15, 1.22]
  nose_drop_m: [0.07, 0.13]
  tail_rise_m: [0, 0.03]
  roundness: [0.4, 0.6]
  roof_drop_m: [0.01, 0.025]
  cowl_m: [1.12, 1.28]
  rake_m: [0.32, 0.55]
  slope_m: [0.12, 0.2]
  pillar_foot_m: [0.22, 0.28]
  pillar_head_m: [0.17, 0.2]
  paint: {private: 3, 0x46523c: 1, 0xb0a078: 1}
  dirt: [0.15, 1]
  face: {upright: 2, round: 1}
  tail: tower
  rims: {dark_spoke: 2, steel: 1, five_spoke: 1}
  spare_wheel: 1
  roof_load: {none: 3, bars: 1, luggage: 1}

minivan:
  like: hatchback
  weight: 3
  variants: 2
  length_m: [4.4, 5.05]
  width_m: [1.74, 1.92]
  height_m: [1.66, 1.86]
  front_overhang_m: [0.88, 0.97]
  rear_overhang_m: [0.82, 1.05]
  wheel_radius_m: [0.315, 0.34]
  belt_m: [1.02, 1.1]
  nose_drop_m: [0.2, 0.26]
  roundness: [0.6, 0.9]
  roof_drop_m: [0.025, 0.05]
  cowl_m: [0.66, 0.86]
  rake_m: [0.86, 1.08]
  slope_m: [0.2, 0.32]
  pillar_foot_m: [0.26, 0.34]
  pillar_head_m: [0.2, 0.26]
  one_door: 0
  roof_rails: 0.5
  tinted: 0.8
  markings: none

coupe:
  like: sedan
  weight: 2.5
  variants: 2
  length_m: [4.25, 4.7]
  width_m: [1.76, 1.9]
  height_m: [1.29, 1.37]
  rear_overhang_m: [0.82, 1.02]
  wheel_radius_m: [0.315, 0.34]
  sill_m: [0.15, 0.17]
  belt_m: [0.86, 0.91]
  nose_drop_m: [0.2, 0.25]
  roundness: [0.9, 1.15]
  cowl_m: [1.15, 1.4]
  rake_m: [0.74, 0.88]
  deck_m: [0.22, 0.42]
  slope_m: [0.9, 1.1]
  pillar_foot_m: [0.6, 0.8]
  one_door: 1
  paint: {private: 4, 0xb81818: 2, 0xd8b020: 0.7, 0x1c54b0: 1, 0xd06018: 0.5}
  dirt: [0, 0.3]
  face: {swept: 2, slim: 2, shield: 1}
  rims: {twin_spoke: 2, dark_spoke: 2, five_spoke: 1}
  cladding: 0
  roof_load: none

convertible:
  like: coupe
  weight: 1
  variants: 1
  length_m: [4.1, 4.55]
  height_m: [1.33, 1.4]
  deck_m: [0.68, 0.85]
  slope_m: [0.42, 0.55]
  pillar_foot_m: [0.5, 0.6]
  soft_top: 1
  accent: {0x343436: 4, 0x7c2c28: 1, 0xb09c78: 1, 0x34446c: 1}

classic_car:
  like: sedan
  weight: 0.7
  variants: 1
  length_m: [4.15, 4.7]
  width_m: [1.6, 1.74]
  height_m: [1.38, 1.44]
  front_overhang_m: [0.72, 0.82]
  wheel_radius_m: [0.29, 0.31]
  belt_m: [0.85, 0.89]
  nose_drop_m: [0.06, 0.11]
  tail_rise_m: [0, 0.01]
  roundness: [0.42, 0.6]
  cowl_m: [1.15, 1.35]
  rake_m: [0.42, 0.52]
  deck_m: [0.8, 0.95]
  slope_m: [0.34, 0.44]
  pillar_foot_m: [0.3, 0.38]
  paint: [0xd4c8a0, 0x7ca8b4, 0x8c2420, 0x3c5c40, 0xc08c2c, 0x6c4428]
  accent: [0xdcdad0, 0x202020]
  face: {round: 1, upright: 1}
  tail: block
  rims: {hub_cap: 1, steel: 1}
  brightwork: 1
  cladding: 0
  tinted: 0
  markings: {none: 2, roof: 1}

taxi:
  like: sedan
  weight: 2
  variants: 2
  paint: {0xdcd4b0: 3, 0xe0e0dc: 1, 0x18181a: 1}
  load_paint: 0xe8c830
  dirt: [0, 0.4]
  legend: [none, TAXI]
  accent: 0xb89418
  roof_load: taxi_sign
  north_america: {paint: 0xe0a810, accent: 0x18181a, legend: TAXI, markings: [none, stripe], load_paint: 0xe8e4d0}
  japan:
    {paint: [0x161c30, 0x18181a, 0xd8a818, 0x2c6c48], accent: 0xd8d8d0, markings: [none, stripe], legend: none,
     load_paint: 0xe8e4d0, width_m: [1.68, 1.71], height_m: [1.5, 1.54], roundness: [0.5, 0.65], rake_m: [0.55, 0.65],
     deck_m: [0.7, 0.8], slope_m: [0.45, 0.55], face: upright}
  britain:
    {paint: {0x141416: 6, 0x4c1c24: 1}, legend: none, load_paint: 0xe89820, length_m: [4.55, 4.8], height_m: [1.78, 1.86],
     belt_m: [1.04, 1.1], cowl_m: [1.05, 1.2], rake_m: [0.5, 0.6], deck_m: [0.22, 0.32], slope_m: [0.36, 0.46],
     rear_overhang_m: [0.88, 0.98], roundness: [0.95, 1.1], face: round, tail: tower, brightwork: 1}

police_car:
  like: estate
  weight: 0.5
  variants: 1
  paint: [0xe4e4e2, 0xb8babc]
  accent: 0x1c48a0
  dirt: [0, 0.3]
  legend: POLICE
  markings: doors
  roof_rails: 0
  roof_load: light_bar
  cladding: 0
  britain: {paint: 0xe4e4e2, markings: chequers}
  north_america: {paint: 0x141416, accent: 0xe4e4e2, height_m: [1.62, 1.72], belt_m: [1.02, 1.08], wheel_radius_m: [0.35, 0.37]}
  japan: {paint: 0xe4e4e2, accent: 0x141416, markings: skirt, legend: none}

car_with_trailer:
  like: estate
  weight: 0.5
  variants: 1
  roof_load: none
  trailer: {open: 2, covered: 2, caravan: 2}

pickup:
  like: off_roader
  weight: 3
  variants: 3
  back: load_bed
  length_m: [5.05, 5.45]
  width_m: [1.79, 1.92]
  height_m: [1.72, 1.86]
  front_overhang_m: [0.85, 0.94]
  rear_overhang_m: [1.16, 1.28]
  wheel_radius_m: [0.355, 0.4]
  belt_m: [1.11, 1.22]
  nose_drop_m: [0.11, 0.17]
  tail_rise_m: [0.03, 0.08]
  roundness: [0.5, 0.7]
  rake_m: [0.58, 0.72]
  slope_m: [0.11, 0.17]
  cab_m: [1.7, 1.85]
  double_cab_m: [2.48, 2.6]
  pillar_foot_m: [0.27, 0.33]
  pillar_head_m: [0.24, 0.27]
  one_door: 0.3
  paint: {private: 8, 0x8c1c1c: 1, 0x24447c: 1}
  face: {upright: 3, shield: 1, slim: 1}
  rims: {five_spoke: 3, dark_spoke: 1, steel: 1}
  brightwork: 0.6
  cladding: 0.3
  roof_rails: 0
  spare_wheel: 0
  roof_load: none

van:
  like: minivan
  weight: 4.5
  variants: 3
  back: cargo_doors
  length_m: [4.3, 5.1]
  width_m: [1.76, 1.93]
  height_m: [1.8, 2]
  rear_overhang_m: [0.76, 1]
  sill_m: [0.2, 0.24]
  belt_m: [1.04, 1.16]
  tail_rise_m: [0.03, 0.06]
  roundness: [0.48, 0.75]
  roof_drop_m: [0.01, 0.02]
  cowl_m: [0.7, 0.86]
  rake_m: [0.7, 0.84]
  deck_m: [0.055, 0.06]
  slope_m: [0.11, 0.15]
  paint: {0xe2e2e0: 4, private: 4, fleet: 1}
  dirt: [0.05, 1]
  face: {slim: 2, swept: 2, shield: 1}
  tail: tower
  rims: {hub_cap: 3, steel: 2}
  brightwork: 0
  cladding: 0.7
  roof_rails: 0
  blind_back: 0.35
  tinted: 0
  roof_load: {none: 6, bars: 1, ladder: 1.5}

liveried_van:
  like: van
  weight: 1.5
  variants: 2
  paint: {0xe2e2e0: 5, 0xd8b020: 1, 0xb4b8bc: 1}
  accent: fleet
  legend: [PLUMBING, ROOFING, BAKERY, FLOWERS, ELECTRIC, GLAZING, CATERING, JOINERY, HEATING]
  markings: {swoosh: 3, stripe: 1, skirt: 1}

delivery_van:
  like: liveried_van
  weight: 1.5
  variants: 2
  length_m: [5.15, 5.48]
  width_m: [1.9, 1.98]
  height_m: [2.3, 2.55]
  front_overhang_m: [0.92, 0.97]
  rear_overhang_m: [1.03, 1.15]
  wheel_radius_m: [0.34, 0.36]
  sill_m: [0.25, 0.28]
  belt_m: [1.24, 1.3]
  nose_drop_m: [0.25, 0.3]
  roundness: [0.42, 0.52]
  cowl_m: [0.66, 0.76]
  rake_m: [0.88, 1.02]
  legend: [none, none, PARCELS, EXPRESS, COURIER, GROCERY, VAN HIRE]
  markings: {none: 2, swoosh: 3, stripe: 1}
  rims: steel
  cladding: 1
  blind_back: 0.8
  roof_load: none

ambulance:
  like: delivery_van
  weight: 0.3
  variants: 1
  paint: [0xe4e4e0, 0xdcd028]
  accent: 0xc82818
  dirt: [0, 0.3]
  legend: AMBULANCE
  markings: [stripe, skirt]
  blind_back: 0
  roof_load: light_bar
  britain: {paint: 0xdcd028, accent: 0x1c7038, markings: chequers}
  north_america: {paint: 0xe4e4e0}
  japan: {paint: 0xe4e4e0, markings: stripe}

camper:
  like: van
  weight: 0.5
  variants: 1
  length_m: [4.9, 5.4]
  width_m: [1.86, 1.95]
  height_m: [1.98, 2.25]
  rear_overhang_m: [1, 1.12]
  belt_m: [1.14, 1.22]
  paint: [0xe2e0d8, 0xd8d0b4, 0xb4b8bc]
  accent: [0x3c7c8c, 0xc0641c, 0x54585c, 0x7c2c28]
  markings: [stripe, skirt]
  blind_back: 0
  roof_load: raised_roof
