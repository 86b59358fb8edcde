# One street through five cameras: a clean one, a car maker's, a dashcam, an action camera and a security camera.
version: 1
seed: 7
outputs: [rgb, semantic, instance, depth]

defaults:
  frames: 200
  light: {time: "15:00"}
  street: {tiles_to_curve: 5, crossing_share: 0.3}    # few red lights, so few frames alike

stages:                     # a look changes only `rgb`; any of its values can be set beside it
  - {name: clean, sensor: {look: clean}}
  - {name: automotive, sensor: {look: automotive}}
  - {name: dashcam, sensor: {look: dashcam}}
  - {name: action, sensor: {look: action}}
  - {name: cctv, sensor: {look: cctv}}

splits:                     # sequences, each on a different street
  train: 1
  test: 1
