# A car has broken down in the lane, with its hazard lights on and a warning triangle behind it.
hazard_scripts:
  - kind: breakdown
    needs: {way_round: true, clear_m: 25}
    actors:
      - {name: stranded, class: car, hazard_lights: true,
         at: {from: kerb_lane, lateral_m: {uniform: [0.4, 1]}, yaw_deg: {uniform: [-5, 2]}}}
      - name: triangle
        class: roadworks
        style: warning_triangle
        at: {ahead_m: {uniform: [-16, -9]}, from: kerb_lane, lateral_m: 1.3, facing: against, probability: 0.9}
      - name: driver
        bystander: true
        at: {ahead_m: {uniform: [-4, 2]}, from: kerb, lateral_m: 0.9, facing: road, probability: 0.8}
        instructions: [{motion: phone}]

defaults: {seconds: 60, hazards: {per_km: 8, kinds: {breakdown: 1}}}
