# Everything is present throughout, and the classes are labelled in turn.
version: 1
seed: 7
outputs: [rgb, semantic, instance, depth]

defaults:
  frames: 200
  street: {crossing_share: 0.5}         # crossings bring the traffic lights
  objects:                  # counts are [least, most] for each 20 m of street
    tree: {count: [2, 4]}
    streetlamp: {count: [1, 2]}
    car: {count: [0, 2], tile_share: 0.7, parked: [1, 3]}
    person: {count: [3, 7]}
    truck: {count: 1, tile_share: 0.08}     # on 8% of the tiles
    bus: {count: 1, tile_share: 0.08}
    bicycle: {count: 1, tile_share: 0.45}
    traffic_sign: {count: [1, 2]}

stages:                     # stored labels are complete; readers and exports hide the classes not listed
  - {name: ground, labelled: [sky, road, road_marking, sidewalk, terrain]}
  - {name: structures, labelled: [building, tree, vegetation, fence, wall, guard_rail, bridge, tunnel]}
  - {name: vehicles, labelled: [car, truck, bus, train]}
  - {name: people, labelled: [person, rider, bicycle, motorcycle, animal]}
  - {name: furniture, labelled: [streetlamp, pole, traffic_light, traffic_sign, clutter, roadworks, debris]}

splits:                     # sequences, each on a different street
  train: 1
  test: 1
