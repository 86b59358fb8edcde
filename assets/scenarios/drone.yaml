# A drone that follows the street above the roofs, looking ahead and straight down.
version: 1
seed: 7
outputs: [rgb, semantic, instance, depth]

cameras:                    # positions are forward, left, up; rotations are yaw, pitch, roll
  - {name: ahead, width: 960, height: 540, fov_deg: 60, position_m: [0, 1.7, 35], rotation_deg: [0, -45, 0]}
  - {name: down, width: 720, height: 720, fov_deg: 60, position_m: [0, 1.7, 35], rotation_deg: [0, -90, 0]}

defaults:
  frames: 25
  street: {tiles_to_curve: 5, crossing_share: 0.6}
  objects:                  # counts are [least, most] for each 20 m of street
    car: {count: [0, 2], tile_share: 0.7, parked: [1, 3]}
    truck: {count: 1, tile_share: 0.08}
    bicycle: {count: 1, tile_share: 0.3}
    person: {count: [3, 7]}

stages:
  - {name: morning, light: {time: "10:00"}}
  - {name: afternoon, light: {time: "16:00"}, weather: {clouds: 0.4}}
