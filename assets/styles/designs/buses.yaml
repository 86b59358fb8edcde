# Buses and coaches. scene/art/vehicles/bus.hpp explains the names. `cant_m` is the band above the windows.

city_bus:
  weight: 4
  variants: 2
  paint: {0xe2e2e0: 3, fleet: 4, 0xb4b8bc: 0.7}
  accent: [0xa82020, 0x1c4c94, 0x24703c, 0x30343a, 0x187884, 0xc87818]
  livery: {plain: 1, skirt: 3, wedge: 1}
  poster: [0xe4e0d4, 0x20242c, 0xe0b828, 0x3884b8, 0xc8508c]
  dirt: [0, 0.7]
  legend: [CITY LINE, METRO, TRANSIT, TOWN BUS, none]
  has_route: 1
  route: [1, 99]
  destination: [CENTRE, STATION, AIRPORT, HARBOUR, HOSPITAL, MARKET]
  length_m: [9.7, 10.48]
  front_overhang_m: [2.1, 2.3]
  rear_overhang_m: [2.7, 3]
  bonnet_m: 0
  wheel_radius_m: [0.44, 0.48]
  skirt_m: [0.27, 0.32]
  windscreen_m: [1, 1.15]
  window_sill_m: [1.18, 1.4]
  window_m: [1.05, 1.2]
  cant_m: [0.36, 0.46]
  upper_deck_m: 0
  rake_m: [0.12, 0.26]
  roundness: [0.7, 1.3]
  bay_m: [1.2, 1.55]
  tint: [0.6, 1]
  painted_pillars: 0.2
  middle_door: 0.85
  roof_pod_m: [2, 3.4]
  scale: 1

double_decker:
  like: city_bus
  weight: 0
  variants: 2
  paint: {0xb01818: 5, fleet: 2}
  livery: {plain: 3, skirt: 1}
  window_sill_m: [1.22, 1.3]
  window_m: [0.98, 1.04]
  upper_deck_m: [1.68, 1.74]
  cant_m: [0.2, 0.24]
  roof_pod_m: 0

coach:
  like: city_bus
  weight: 1
  variants: 1
  paint: {0xe2e2e0: 5, 0xb4b8bc: 1, fleet: 1}
  livery: wedge
  legend: [TOURS, TRAVEL, HOLIDAYS, COACHES]
  has_route: 0
  destination: [EXPRESS, CHARTER, none]
  length_m: [10.2, 10.48]
  windscreen_m: [1.28, 1.42]
  window_sill_m: [1.8, 2]
  window_m: [0.95, 1.05]
  rake_m: [0.3, 0.48]
  roundness: [1.2, 1.6]
  tint: [0.35, 0.6]
  painted_pillars: 0
  middle_door: 0

minibus:
  like: coach
  weight: 0.7
  variants: 1
  scale: 0.84
  livery: {skirt: 1, wedge: 1}
  legend: [SHUTTLE, none]
  destination: none
  length_m: [7.4, 8.4]
  front_overhang_m: [1.25, 1.45]
  rear_overhang_m: [1.9, 2.3]
  wheel_radius_m: [0.43, 0.46]
  skirt_m: [0.34, 0.38]
  window_sill_m: [1.6, 1.72]
  rake_m: [0.5, 0.7]
  tint: [0.5, 1]
  roof_pod_m: [1.2, 1.8]

school_bus:
  like: coach
  weight: 0
  variants: 1
  paint: [0xe4a010, 0xe8a818]
  accent: 0x141416
  livery: rails
  legend: none
  destination: SCHOOL BUS
  length_m: [9.2, 10.48]
  bonnet_m: [1.55, 1.7]
  front_overhang_m: [0.9, 0.96]
  wheel_radius_m: [0.48, 0.5]
  skirt_m: [0.48, 0.54]
  windscreen_m: [1.62, 1.7]
  window_sill_m: [1.8, 1.88]
  window_m: [0.64, 0.7]
  cant_m: [0.45, 0.52]
  rake_m: [0.14, 0.2]
  bay_m: [0.7, 0.76]
  tint: [0.7, 1]
  painted_pillars: 1
  roof_pod_m: 0
