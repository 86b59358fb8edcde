# Clear weather, then fog, rain, snow and an overcast sky.
version: 1
seed: 7
outputs: [rgb, semantic, instance, depth]

defaults:
  frames: 200
  street: {tiles_to_curve: 5, crossing_share: 0.3}    # few red lights, so few frames alike
  objects:                  # counts are [least, most] for each 20 m of street
    tree: {count: [2, 4]}
    streetlamp: {count: [1, 2]}
    car: {count: [0, 2], tile_share: 0.7, parked: [1, 3]}
    person: {count: [3, 7]}
    traffic_light: {present: false}     # the classes that the Endless-CL-Simulator lacks
    traffic_sign: {present: false}
    fence: {present: false}
    wall: {present: false}
    vegetation: {present: false}
    clutter: {present: false}

stages:                     # wetness and snow_cover follow rain and snow unless they are set
  - {name: clear, weather: {clouds: 0.1}}
  - {name: fog, weather: {clouds: 0.8, visibility_m: 70}}
  - {name: rain, weather: {clouds: 1, visibility_m: 1500, rain_mm_h: 15}}
  - {name: snow, season: winter, weather: {clouds: 1, visibility_m: 500, snow_mm_h: 2.5}}
  - {name: overcast, weather: {clouds: 1, visibility_m: 8000}}

splits:                     # sequences, each on a different street
  train: 1
  test: 1
