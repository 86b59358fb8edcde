# KITTI's rectified colour pair and its 64-beam lidar, at ten frames a second.
version: 1
seed: 7
fps: 10
outputs: [rgb, semantic, instance, depth, occlusion]

# The calibration is that of 26 September 2011 (Geiger et al. 2013).
cameras:                    # positions are forward, left, up
  - {name: left, width: 1242, height: 375, intrinsics: [721.5377, 721.5377, 609.5593, 172.854], position_m: [-0.27, 0.06, 1.65]}
  - {name: right, width: 1242, height: 375, intrinsics: [721.5377, 721.5377, 609.5593, 172.854], position_m: [-0.27, -0.47, 1.65]}
lidars:
  - {name: top, model: hdl64, position_m: [-0.54, 0, 1.73]}

defaults:
  frames: 50
  light: {time: "13:00"}
  sensor: {look: automotive, readout_ms: 0}     # a global shutter

stages:
  - {name: city, place: high_street}
  - {name: residential, place: residential}
  - {name: road, place: country_road}

splits:                     # sequences, each on a different street
  train: 1
  test: 1
