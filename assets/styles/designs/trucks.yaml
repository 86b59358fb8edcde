# Trucks. scene/art/vehicles/truck.hpp explains the names. A truck's length, width, wheels and cab grow together, and
# the largest `tandem_share` of a style have two rear axles.

truck:
  paint: {0xe2e2e0: 5, fleet: 4, 0x70767c: 0.5}
  accent: fleet
  body_paint: {0xe2e2de: 6, 0xc0c2c4: 1}
  curtain_paint: [0x24488c, 0x8c2820, 0x2c5c3c, 0x54585c, 0xb87818, 0x1c2c50]
  dirt: [0.05, 1]
  legend: none
  length_m: [6.8, 8.8]
  width_m: [2.36, 2.48]
  wheel_radius_m: [0.46, 0.51]
  wheelbase_share: [0.54, 0.58]
  has_bonnet: 0
  bonnet_m: [1.5, 1.7]
  cab_m: [1.8, 2]
  cab_height_m: [2.68, 2.95]
  rake_m: [0.14, 0.3]
  grille_bars: [1, 4]
  tandem_share: 0.5
  is_articulated: 0
  has_deflector: 0
  has_shutter: 0.5
  scale: 1
  north_america: {has_bonnet: 0.8}

box_truck:
  like: truck
  weight: 4
  variants: 2
  body: box
  legend: [none, FREIGHT, REMOVALS, LOGISTICS, FRESH FOOD, FURNITURE, LAUNDRY, DRINKS]
  length_m: [6.2, 8.8]
  width_m: [2.12, 2.48]
  wheel_radius_m: [0.37, 0.48]
  cab_height_m: [2.25, 2.78]
  body_height_m: [2, 2.5]
  tandem_share: 0
  has_deflector: 0.5

curtain_truck:
  like: truck
  weight: 1
  variants: 1
  body: curtains
  legend: [HAULAGE, TRANSPORT, CARGO, PALLETS]
  length_m: [7.8, 9.6]
  body_height_m: [2.4, 2.7]
  has_deflector: 0.7

articulated_lorry:
  like: truck
  weight: 0.7
  variants: 1
  body: {box: 3, curtains: 3, container: 3}
  legend: [none, FREIGHT, LOGISTICS, TRANSPORT, CARGO]
  is_articulated: 1
  length_m: [10.35, 10.58]
  wheelbase_share: [0.29, 0.31]
  cab_m: [1.95, 2.15]
  cab_height_m: [3, 3.3]
  body_height_m: [2.45, 2.6]
  has_deflector: 0.8

tipper:
  like: truck
  weight: 1.2
  variants: 1
  body: tipper
  body_paint: {0x6c6e70: 3, fleet: 1, 0x9a9c9e: 1}
  dirt: [0.3, 1]
  length_m: [6.6, 8.2]
  body_height_m: [0.9, 1.35]

flatbed:
  like: box_truck
  weight: 1.2
  variants: 1
  body: flatbed
  body_paint: {0xb4b6b8: 3, fleet: 1}
  length_m: [6, 8]
  body_height_m: [0.35, 0.55]

kei_truck:
  like: flatbed
  weight: 0
  variants: 1
  is_kei: 1
  scale: 0.68
  paint: {0xe2e2e0: 5, 0xb4b8bc: 1}
  body_paint: 0xe2e2e0
  has_bonnet: 0
  length_m: [4.88, 4.98]
  width_m: [2.14, 2.17]
  wheel_radius_m: [0.38, 0.4]
  cab_m: [1.9, 2]
  cab_height_m: [2.5, 2.62]
  rake_m: [0.3, 0.42]
  grille_bars: [1, 2]
  body_height_m: [0.42, 0.46]

refuse_truck:
  like: truck
  weight: 0.5
  variants: 1
  body: refuse
  paint: {0xe2e2e0: 3, 0xd06818: 1, 0x2c6c3c: 1}
  body_paint: [0xd06818, 0x2c6c3c, 0xd8d8d4, 0x2c5c9c]
  accent: [0x88b440, 0xe0d040, 0x303438]
  legend: [none, RECYCLING, CLEAN CITY]
  has_bonnet: 0
  length_m: [7.6, 9.4]
  wheelbase_share: [0.49, 0.52]
  body_height_m: [2, 2.3]

tanker:
  like: truck
  weight: 0.5
  variants: 1
  body: tank
  legend: [none, FUEL, MILK, WATER]
  length_m: [7.4, 9.4]
  body_height_m: [1.6, 1.95]

mixer:
  like: truck
  weight: 0.5
  variants: 1
  body: mixer
  dirt: [0.3, 1]
  length_m: [7.8, 8.8]
  tandem_share: 1
  body_height_m: [2.05, 2.25]
  north_america: {length_m: [8.8, 9.5]}

fire_engine:
  like: truck
  weight: 0.3
  variants: 1
  body: fire
  paint: [0xb81814, 0xa81414, 0xc82410]
  accent: [0xe4e4e0, 0xd8d028]
  dirt: [0, 0.2]
  has_bonnet: 0
  length_m: [7.2, 8.4]
  cab_m: [2.7, 3]
  tandem_share: 0
  body_height_m: [1.75, 1.95]
