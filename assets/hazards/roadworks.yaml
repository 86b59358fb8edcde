# Roadworks close the lane beside the kerb.
hazard_scripts:
  - kind: roadworks                # short, so that traffic can pass in the oncoming lane
    needs: {way_round: true, clear_m: 25}
    actors:
      - {name: sign, class: roadworks, style: works_sign,
         at: {ahead_m: -12, from: roadside, lateral_m: 0.1, facing: against}}
      - {name: taper, class: roadworks, style: cone,
         at: {from: kerb_lane, lateral_m: 1.2, count: 4, step_m: 1.2, drift_m: -2}}
      - {name: barrier, class: roadworks, style: barrier,
         at: {ahead_m: 5, from: kerb_lane, lateral_m: 0.3, facing: against}}
      - name: edge
        class: roadworks
        styles: [cone, beacon, drum]
        at: {ahead_m: 6.5, from: kerb_lane, lateral_m: -0.7, facing: against, count: {uniform: [3, 5]}, step_m: 2}
  - kind: roadworks
    weight: 5
    needs: {next_lane: true, places: [country_road, motorway], clear_m: 30}
    actors:
      - {name: sign, class: roadworks, style: works_sign,
         at: {ahead_m: -40, from: roadside, lateral_m: 0.6, facing: against}}
      - {name: taper, class: roadworks, style: cone,
         at: {from: kerb_lane, lateral_m: 1.6, count: 16, step_m: 2.5, drift_m: -2.8}}
      - {name: arrow, class: roadworks, style: arrow_left,
         at: {ahead_m: 40, from: kerb_lane, lateral_m: 0.4, facing: against}}
      - name: edge
        class: roadworks
        styles: [cone, cone, beacon]
        at: {ahead_m: 41, from: kerb_lane, lateral_m: -1.2, facing: against, count: {uniform: [20, 50]}, step_m: 3}

defaults: {seconds: 60, hazards: {per_km: 8, kinds: {roadworks: 1}}}
