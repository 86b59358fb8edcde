# Someone crosses in mid block, with their eyes on a phone or at a run.
hazard_scripts:
  - kind: jaywalker
    weight: 2
    needs: {places: [high_street, old_town, downtown, residential, industrial]}
    actors:
      - name: jaywalker
        at: {from: kerb, lateral_m: 0.5, facing: road, yaw_deg: {uniform: [-15, 15]}}
        instructions:
          - {motion: phone, use: read}
          - {id: cross, motion: walk, until: far_side, speed_mps: {uniform: [1.2, 1.7]}, start: "ego:arrives(5.5)",
             delay_s: {uniform: [0, 1.2]}}
  - kind: jaywalker
    needs: {places: [high_street, old_town, downtown, residential, industrial]}
    actors:
      - name: jaywalker
        at: {side: {choice: [right, left]}, from: kerb, lateral_m: 0.5, facing: road, yaw_deg: {uniform: [-15, 15]}}
        instructions:
          - {motion: gaze, target: ego, start: "ego:arrives(7)", duration_s: 2}
          - {id: cross, motion: run, until: far_side, speed_mps: {uniform: [2.5, 3.5]}, start: "ego:arrives(4.8)",
             delay_s: {uniform: [0, 0.8]}}

defaults: {seconds: 60, hazards: {per_km: 8, kinds: {jaywalker: 1}}}
