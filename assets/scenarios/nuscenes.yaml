# The six cameras and the 32-beam lidar of nuScenes, at its two key frames a second.
version: 1
seed: 7
fps: 2
outputs: [rgb, semantic, instance, depth]
encoding: {rgb: jpeg}

# The calibration is that of nuScenes' first scene (Caesar et al. 2020). It measures from the rear axle, which is 1.35 m behind
# our origin.
cameras:
  - {name: front, width: 1600, height: 900, intrinsics: [1266.417, 1266.417, 816.267, 491.507],
     position_m: [0.351, 0.016, 1.511], rotation_deg: [0.33, -0.32, -0.05]}
  - {name: front_right, width: 1600, height: 900, intrinsics: [1260.847, 1260.847, 807.968, 495.334],
     position_m: [0.201, -0.493, 1.496], rotation_deg: [-56.40, -0.78, 0.52]}
  - {name: back_right, width: 1600, height: 900, intrinsics: [1259.514, 1259.514, 807.253, 501.196],
     position_m: [-0.335, -0.481, 1.562], rotation_deg: [-110.79, -0.93, 0.62]}
  - {name: back, width: 1600, height: 900, intrinsics: [809.221, 809.221, 829.22, 481.778],
     position_m: [-1.322, 0.003, 1.579], rotation_deg: [179.86, 0.96, 0.23]}
  - {name: back_left, width: 1600, height: 900, intrinsics: [1256.741, 1256.741, 792.113, 492.776],
     position_m: [-0.314, 0.485, 1.591], rotation_deg: [108.60, -0.92, -0.22]}
  - {name: front_left, width: 1600, height: 900, intrinsics: [1272.598, 1272.598, 826.615, 479.752],
     position_m: [0.174, 0.495, 1.509], rotation_deg: [55.16, 0.14, 0.12]}
lidars:
  - {name: top, model: hdl32, steps: 1085, spin_hz: 20, position_m: [-0.406, 0, 1.84], rotation_deg: [-89.88, -0.34, -1.39]}

defaults:
  frames: 10
  sensor: {look: automotive}

stages:
  - {name: downtown, place: downtown, region: north_america, light: {time: "11:00"}}
  - {name: rain, place: residential, region: north_america, weather: {clouds: 0.9, rain_mm_h: 4}}

splits:                     # sequences, each on a different street
  train: 1
  test: 1
