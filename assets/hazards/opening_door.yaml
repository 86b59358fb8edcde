# The door of a parked car swings open into the road.
hazard_scripts:
  - kind: opening_door
    needs: {places: [high_street, old_town, downtown, residential]}
    actors:
      - name: parked
        class: car
        at: {from: roadside, lateral_m: {uniform: [-0.3, 0]}}
        instructions:
          - {id: open, motion: open_door, angle_deg: {uniform: [55, 70]}, hold_s: {uniform: [4, 7]},
             start: "ego:arrives(3.6)", delay_s: {uniform: [0, 1]}}

defaults: {seconds: 60, hazards: {per_km: 8, kinds: {opening_door: 1}}}
