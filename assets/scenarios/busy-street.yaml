# A lively daytime drive that shows every class.
version: 1
seed: 7
outputs: [rgb, semantic, instance, depth]

defaults:
  frames: 100
  street: {tiles_to_curve: 5, crossing_share: 0.6}    # crossings bring the traffic lights
  objects:                  # counts are [least, most] for each 20 m of street
    tree: {count: [2, 4]}
    car: {count: [0, 2], tile_share: 0.7, parked: [1, 3]}
    truck: {count: 1, tile_share: 0.08}     # on 8% of the tiles
    bus: {count: 1, tile_share: 0.08}
    bicycle: {count: 1, tile_share: 0.45}
    person: {count: [4, 9]}
    traffic_sign: {count: [0, 2]}
    fence: {count: [0, 2]}
    clutter: {count: [1, 4]}

stages:
  - {name: morning, light: {time: "10:00"}}
  - {name: afternoon, light: {time: "15:00"}, weather: {clouds: 0.4}}
