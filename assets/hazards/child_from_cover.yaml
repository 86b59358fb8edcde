# A child runs into the road from behind a parked van.
hazard_scripts:
  - kind: child_from_cover
    needs: {places: [high_street, old_town, downtown, residential]}
    actors:
      - {name: van, class: car, style: van, bystander: true, at: {from: roadside, lateral_m: 0.1}}
      - name: child
        styles: [girl, boy]
        at: {ahead_m: {uniform: [4, 4.6]}, from: roadside, lateral_m: 1, facing: road}
        instructions:
          - {id: dash, motion: run, until: far_side, speed_mps: {uniform: [2.2, 3.2]}, start: "ego:arrives(3.4)",
             delay_s: {uniform: [0, 0.7]}}

defaults: {seconds: 60, hazards: {per_km: 8, kinds: {child_from_cover: 1}}}
