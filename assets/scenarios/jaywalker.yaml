# Someone on the phone steps out from behind a parked van, and the ego brakes.
version: 1
seed: 7
fps: 10
outputs: [rgb, semantic, instance, depth]

defaults:
  seconds: 12
  light: {time: "10:30"}
  ego: {speed_mps: 8}
  street: {tiles_to_curve: 12}
  objects:                  # no other traffic, which might brake first or hide the view
    tree: {count: [1, 3]}
    car: {count: 0, parked: [1, 3]}
    person: {count: [2, 5]}

actors:
  - name: van               # with no instructions it stays parked
    class: car
    style: van
    at: {ahead_m: 48, side: right}          # add `every_m: 150` for one after another
  - name: jaywalker
    at: {with: van, ahead_m: 3.8, side: right, lateral_m: 4.6, facing: road}
    instructions:
      - {id: call, motion: phone}
      - {id: step_out, motion: walk, distance_m: 4.4, speed_mps: 1.4, start: "ego:within(33)"}
      - {id: notice, motion: gaze, target: ego, start: "ego:within(14)", end: "hurry_on:start + 1"}
      - {id: sorry, motion: wave, hand: left, duration_s: 1.2, start: "step_out:end + 0.3"}
      - {id: hurry_on, motion: walk, style: hurry, distance_m: 10.4, start: "sorry:end"}

stages:
  - name: near_miss
