# A rectified stereo pair with KITTI's size, focal length and baseline.
version: 1
seed: 7
fps: 10
outputs: [rgb, semantic, instance, depth, occlusion]

cameras:                    # intrinsics are fx, fy, cx, cy; positions are forward, left, up
  - {name: left, width: 1242, height: 375, intrinsics: [721.5, 721.5, 609.5, 172.9], position_m: [0.7, 0.27, 1.65]}
  - {name: right, width: 1242, height: 375, intrinsics: [721.5, 721.5, 609.5, 172.9], position_m: [0.7, -0.27, 1.65]}

defaults:
  frames: 50
  street: {tiles_to_curve: 5, crossing_share: 0.6}
  objects:                  # counts are [least, most] for each 20 m of street
    car: {count: [0, 2], tile_share: 0.7, parked: [1, 3]}
    truck: {count: 1, tile_share: 0.08}
    bicycle: {count: 1, tile_share: 0.3}
    person: {count: [3, 7]}

stages:
  - {name: morning, light: {time: "10:00"}}
  - {name: afternoon, light: {time: "16:00"}, weather: {clouds: 0.4}}
