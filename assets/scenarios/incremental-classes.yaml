# Trees, cars, people and streetlamps appear one at a time among the buildings.
version: 1
seed: 7
outputs: [rgb, semantic, instance, depth]

boundary: cut               # an absent class has no pixel in a stage

defaults:
  frames: 200
  street: {tiles_to_curve: 7, crossing_share: 0.2}    # long straights keep the class in view
  objects:                  # counts are [least, most] for each 20 m of street
    tree: {present: false, count: [3, 5]}
    car: {present: false, count: 1, tile_share: 0.8, parked: [2, 4]}
    person: {present: false, count: [8, 14]}
    streetlamp: {present: false, count: [2, 3]}
    traffic_light: {present: false}     # the classes that the Endless-CL-Simulator lacks
    traffic_sign: {present: false}
    fence: {present: false}
    wall: {present: false}
    vegetation: {present: false}
    clutter: {present: false}

stages:
  - {name: trees, objects: {tree: {present: true}}}
  - {name: cars, objects: {car: {present: true}}}
  - {name: people, objects: {person: {present: true}}}
  - {name: streetlamps, objects: {streetlamp: {present: true}}}

splits:                     # sequences, each on a different street
  train: 1
  test: 1
