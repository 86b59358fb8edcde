# One drive from night through dawn, noon and dusk to night again.
version: 1
seed: 7
outputs: [rgb, semantic, instance, depth]

defaults:
  seconds: 30
  transition_s: 30          # the whole stage, so the clock runs on to each stage's time
  light: {date: "09-22", latitude_deg: 50}      # the sun is up from about 06:00 to 18:00
  street: {tiles_to_curve: 5, crossing_share: 0.3}    # few red lights, so few frames alike
  objects:                  # counts are [least, most] for each 20 m of street
    tree: {count: [2, 4]}
    streetlamp: {count: [1, 2]}
    car: {count: [0, 2], tile_share: 0.7, parked: [1, 3]}
    person: {count: [3, 7]}

stages:
  - {name: night, transition_s: 0, light: {time: "04:30"}}
  - {name: dawn, light: {time: "07:00"}}
  - {name: morning, light: {time: "12:00"}}
  - {name: afternoon, light: {time: "17:00"}}
  - {name: dusk, light: {time: "18:45"}}
  - {name: evening, light: {time: "22:00"}}

splits:                     # sequences, each on a different street
  train: 1
  test: 1
