# A security camera on a pole at a junction, by day and by night.
version: 1
seed: 7
fps: 10
mount: pole
outputs: [rgb, semantic, instance, depth, occlusion]

cameras:                    # on a pole it is 6 m up, and looks down at the junction
  - {name: corner, width: 1280, height: 720, fov_deg: 80}

defaults:
  seconds: 10
  sensor: {look: cctv}
  objects:                  # counts are [least, most] for each 20 m of street
    car: {count: [1, 2]}
    person: {count: [3, 7]}

stages:
  - {name: day, light: {time: "11:00"}}
  - {name: night, light: {time: "22:30"}}
