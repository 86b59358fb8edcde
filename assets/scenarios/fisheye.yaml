# Four 190-degree fisheyes, low on the car, as a parking system has them.
version: 1
seed: 7
fps: 2
outputs: [rgb, semantic, instance, depth]

# The lens is fitted to WoodScape's front camera, to half a pixel, and `front` has its height and pitch.
cameras:                    # positions are forward, left, up
  - {name: front, lens: fisheye, width: 1280, height: 966, intrinsics: [333, 333, 643.4, 479.4], circle_deg: 190,
     distortion: [0.01765, 0.04297, -0.01569, 0.00198], position_m: [2.25, 0, 0.66], rotation_deg: [0, -23.4, 0]}
  - {name: left, lens: fisheye, width: 1280, height: 966, intrinsics: [333, 333, 643.4, 479.4], circle_deg: 190,
     distortion: [0.01765, 0.04297, -0.01569, 0.00198], position_m: [0.6, 1, 0.95], rotation_deg: [90, -45, 0]}
  - {name: back, lens: fisheye, width: 1280, height: 966, intrinsics: [333, 333, 643.4, 479.4], circle_deg: 190,
     distortion: [0.01765, 0.04297, -0.01569, 0.00198], position_m: [-2.25, 0, 0.9], rotation_deg: [180, -35, 0]}
  - {name: right, lens: fisheye, width: 1280, height: 966, intrinsics: [333, 333, 643.4, 479.4], circle_deg: 190,
     distortion: [0.01765, 0.04297, -0.01569, 0.00198], position_m: [0.6, -1, 0.95], rotation_deg: [-90, -45, 0]}

defaults:
  frames: 5
  ego: {speed_mps: 4}
  objects:                  # counts are [least, most] for each 20 m of street
    car: {count: [0, 2], tile_share: 0.7, parked: [1, 3]}
    bicycle: {count: 1, tile_share: 0.3}
    person: {count: [3, 7]}

stages:
  - {name: morning, light: {time: "10:00"}}
  - {name: afternoon, light: {time: "16:00"}, weather: {clouds: 0.4}}
