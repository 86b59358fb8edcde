# Trams. scene/art/vehicles/tram.hpp explains the names. `cant_m` is the band above the windows.

tram:
  weight: 3
  variants: 2
  paint: {0xe2e2de: 3, 0xb4b8bc: 1, 0xe0b820: 1}
  accent: [0xb02018, 0x1c509c, 0xe0b820, 0x247040, 0x50565c]
  dirt: [0, 0.6]
  legend: none
  route: [1, 29]
  length_m: [10.1, 10.42]
  width_m: [2.2, 2.36]
  taper_m: [0.16, 0.26]
  skirt_m: [0.2, 0.26]
  window_sill_m: [1.3, 1.5]
  window_m: [1.05, 1.2]
  cant_m: [0.5, 0.6]
  rake_m: [0.3, 0.65]
  bay_m: [1.2, 1.5]
  is_old: 0

vintage_tram:
  like: tram
  weight: 2
  variants: 2
  paint: [0xdcd4b8, 0xe0dcd0]
  accent: [0xa02018, 0xd8a818, 0x245038, 0x24447c, 0xc05c18]
  length_m: [9.2, 10.4]
  skirt_m: [0.46, 0.56]
  window_sill_m: [1.55, 1.68]
  window_m: [0.88, 1]
  rake_m: [0.06, 0.2]
  bay_m: [0.8, 1]
  is_old: 1
