# A city's evening peak: long queues, buses and crowds, from low sun into dusk.
version: 1
seed: 7
world: {kind: city, blocks: [8, 8], lanes: [2, 3], signal_cycle_s: 75}
traffic:
  vehicles_per_lane_km: 26
  pedestrians: 6000
  warmup_s: 60
  mix: {car: 80, truck: 4, bus: 7, bicycle: 5, motorcycle: 4}
  driver: {headway_s: 1, accel_mps2: 1.8}
defaults:
  frames: 150
  light: {date: "10-05"}
  ego: {speed_mps: 11}
stages:
  - {name: low_sun, light: {time: "16:15"}}
  - {name: dusk, transition_s: 15, light: {time: "17:50"}}
