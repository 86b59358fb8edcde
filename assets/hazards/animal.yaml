# A loose dog, a deer, a boar or a horse crosses the road.
hazard_scripts:
  - kind: animal
    needs: {places: [high_street, old_town, downtown, residential, industrial]}
    actors:
      - name: dog
        class: animal
        at: {from: kerb, lateral_m: 0.8, facing: road, yaw_deg: {uniform: [-20, 20]}}
        instructions:
          - {motion: drive, until: far_side, speed_mps: {uniform: [1.8, 4]}, accel_mps2: 4, start: "ego:arrives(4.2)",
             delay_s: {uniform: [0, 1]}}
  - kind: animal                # it freezes in the lane, and bolts
    weight: 4
    needs: {places: [country_road, motorway]}
    actors:
      - name: game
        class: animal
        styles: [deer, deer, boar]
        at: {from: kerb, lateral_m: 1.4, facing: road, yaw_deg: {uniform: [-15, 15]}}
        instructions:
          - {id: enter, motion: drive, until: lane, speed_mps: 4, accel_mps2: 5, start: "ego:arrives(6.5)",
             delay_s: {uniform: [0, 1]}}
          - {motion: drive, until: far_side, speed_mps: {uniform: [5, 7]}, accel_mps2: 5,
             start: "enter:end && ego:arrives(2.5) || enter:end + 4"}
  - kind: animal
    needs: {places: [country_road]}
    actors:
      - name: horse
        class: animal
        style: horse
        at: {side: {choice: [right, left]}, from: kerb, lateral_m: 1.4, facing: road, yaw_deg: {uniform: [-25, 25]}}
        instructions:
          - {motion: drive, until: far_side, speed_mps: {uniform: [1.3, 1.8]}, start: "ego:arrives(6)",
             delay_s: {uniform: [0, 1]}}

defaults: {seconds: 60, hazards: {per_km: 8, kinds: {animal: 1}}}
