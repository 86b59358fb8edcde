# Things lie in the ego's lane.
hazard_scripts:
  - kind: lost_cargo
    needs: {way_round: true, clear_before_m: 20, clear_m: 25}
    actors:
      - {name: cargo, class: debris, at: {lateral_m: {uniform: [-0.3, 0.6]}, yaw_deg: {uniform: [-180, 180]}}}
      - name: more_cargo
        class: debris
        at: {ahead_m: {uniform: [3, 6]}, lateral_m: {uniform: [0.2, 1.2]}, yaw_deg: {uniform: [-180, 180]},
             probability: 0.5}

defaults: {seconds: 60, hazards: {per_km: 8, kinds: {lost_cargo: 1}}}
