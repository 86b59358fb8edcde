# Six cameras on the roof that overlap to see all round.
version: 1
seed: 7
fps: 2
outputs: [rgb, semantic, instance, depth]

cameras:                    # positions are forward, left, up; yaw turns to the left
  - {name: front, width: 800, height: 450, fov_deg: 70, position_m: [0.7, 0, 1.6]}
  - {name: front_left, width: 800, height: 450, fov_deg: 70, position_m: [0.5, 0.5, 1.6], rotation_deg: [55, 0, 0]}
  - {name: back_left, width: 800, height: 450, fov_deg: 70, position_m: [0, 0.5, 1.6], rotation_deg: [110, 0, 0]}
  - {name: back, width: 800, height: 450, fov_deg: 110, position_m: [-1, 0, 1.6], rotation_deg: [180, 0, 0]}
  - {name: back_right, width: 800, height: 450, fov_deg: 70, position_m: [0, -0.5, 1.6], rotation_deg: [-110, 0, 0]}
  - {name: front_right, width: 800, height: 450, fov_deg: 70, position_m: [0.5, -0.5, 1.6], rotation_deg: [-55, 0, 0]}

defaults:
  frames: 10
  street: {tiles_to_curve: 5, crossing_share: 0.6}
  objects:                  # counts are [least, most] for each 20 m of street
    car: {count: [0, 2], tile_share: 0.7, parked: [1, 3]}
    truck: {count: 1, tile_share: 0.08}
    bicycle: {count: 1, tile_share: 0.3}
    person: {count: [3, 7]}

stages:
  - {name: morning, light: {time: "10:00"}}
  - {name: afternoon, light: {time: "16:00"}, weather: {clouds: 0.4}}
