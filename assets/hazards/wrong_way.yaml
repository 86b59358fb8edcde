# A car comes towards the ego in its own lane, and swerves aside late.
hazard_scripts:
  - kind: wrong_way
    needs: {places: [high_street, old_town, downtown, residential, industrial], clear_before_m: 45}
    actors:
      - name: wrong_way
        class: car
        at: {from: roadside, lateral_m: 0.1, facing: against}
        instructions:
          - {id: come, motion: drive, to: lane, pace: {uniform: [0.55, 0.75]}, distance_m: 30, gap_s: 3,
             start: "ego:arrives(9)", end: "come:blocked"}
          - {motion: drive, to: roadside, pace: 0.55, distance_m: 14, start: "come:end"}
  - kind: wrong_way
    needs: {places: [country_road, motorway], clear_before_m: 150}
    actors:
      - name: wrong_way
        class: car
        at: {from: roadside, lateral_m: 0.1, facing: against}
        instructions:
          - {id: come, motion: drive, to: kerb_lane, pace: {uniform: [0.45, 0.6]}, accel_mps2: 3, distance_m: 130,
             gap_s: 3, start: "ego:arrives(11)",
             end: "come:blocked || ego:arrives(4)"}
          - {motion: drive, to: roadside, pace: 0.45, distance_m: 45, start: "come:end"}

defaults: {seconds: 60, hazards: {per_km: 8, kinds: {wrong_way: 1}}}
