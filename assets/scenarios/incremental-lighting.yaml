# The light falls in five steps from bright to dark.
version: 1
seed: 7
outputs: [rgb, semantic, instance, depth]

defaults:
  frames: 200
  light: {time: "12:00"}    # the exposure follows the time, never the scales, so the images do darken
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

stages:
  - {name: bright, light: {sun_scale: 3, sky_scale: 2}}
  - {name: day, light: {sun_scale: 1, sky_scale: 1}}
  - {name: dim, light: {sun_scale: 0.35, sky_scale: 0.45}}
  - {name: gloomy, light: {sun_scale: 0.1, sky_scale: 0.2}}
  - {name: dark, light: {sun_scale: 0.02, sky_scale: 0.08}}

splits:                     # sequences, each on a different street
  train: 1
  test: 1
