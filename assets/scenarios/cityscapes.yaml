# The stereo pair of Cityscapes, behind a windscreen, at 17 frames a second.
version: 1
seed: 7
fps: 17
outputs: [rgb, semantic, instance, depth]

# The calibration is that of Aachen (Cordts et al. 2016). It measures from the rear axle, which is 1.35 m behind our origin.
cameras:                    # the right one is 0.209313 m along the left one's x axis
  - {name: left, width: 2048, height: 1024, intrinsics: [2262.52, 2265.3, 1096.98, 513.137], bonnet: true,
     position_m: [0.35, 0.1, 1.22], rotation_deg: [-1.11727, -2.17724, 0]}
  - {name: right, width: 2048, height: 1024, intrinsics: [2262.52, 2265.3, 1096.98, 513.137], bonnet: true,
     position_m: [0.345919, -0.109273, 1.22], rotation_deg: [-1.11727, -2.17724, 0]}

defaults:
  frames: 30                # as in one of its snippets
  sensor: {look: automotive}
  weather: {clouds: {uniform: [0.3, 0.9]}}

stages:
  - {name: high_street, place: high_street}
  - {name: downtown, place: downtown}

splits:                     # sequences, each on a different street
  train: 1
  test: 1
