# A short drive from morning to evening, with every image output.
version: 1
seed: 7                     # another seed gives another street
fps: 5                      # frames per simulated second
quality: standard           # fast | standard | high
outputs: [rgb, semantic, instance, depth, normal]

cameras:
  - name: front
    width: 960
    height: 540
    fov_deg: 90
    position_m: [0.7, 0, 1.3]     # forward, left, up

defaults:                   # what every stage starts from
  frames: 20                # or seconds, or tiles
  ego: {speed_mps: 8}
  street: {tiles_to_curve: 7}
  objects:                  # counts are [least, most] for each 20 m of street
    tree: {count: [1, 3]}
    car: {count: [0, 2], tile_share: 0.7, parked: [2, 4]}
    person: {count: [3, 7]}

stages:
  - name: morning
    light: {time: "09:30"}
  - name: afternoon
    light: {time: "15:00"}
    weather: {clouds: 0.45}
  - name: evening
    transition_s: 2         # ramps from the stage before
    light: {time: "18:30"}
    weather: {clouds: 0.3}

splits:
  train: 1                  # sequences, each a different drive
