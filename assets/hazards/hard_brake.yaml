# A car joins the ego's lane, and then makes an emergency stop.
hazard_scripts:
  - kind: hard_brake
    needs: {places: [high_street, old_town, downtown, residential, industrial], clear_m: 25, clear_s: 4}
    actors:
      - name: braker
        class: car
        at: {from: roadside, lateral_m: 0.1}
        instructions:
          - {id: lead, motion: drive, to: lane, pace: 1, accel_mps2: 3, gap_s: 2, start: "ego:arrives(4.2)",
             duration_s: {uniform: [4.5, 5.5]}}
          - {id: brake, motion: stop, braking_mps2: {uniform: [6.5, 8.5]}, start: "lead:end"}
          - {motion: drive, to: roadside, speed_mps: 5, distance_m: 20, start: "brake:end", delay_s: {uniform: [2, 4]}}
  - kind: hard_brake
    needs: {places: [country_road, motorway], clear_s: 7}
    actors:
      - name: braker
        class: car
        at: {from: roadside, lateral_m: 0.1}
        instructions:
          - {id: start, motion: drive, pace: 0.9, accel_mps2: 4.5, distance_s: 1.2, start: "ego:arrives(5.6)"}
          - {id: lead, motion: drive, to: lane, pace: 0.9, accel_mps2: 4.5, gap_s: 2, start: "start:end",
             duration_s: {uniform: [6, 7]}}
          - {id: brake, motion: stop, braking_mps2: {uniform: [6.5, 8.5]}, start: "lead:end"}
          - {motion: drive, to: roadside, speed_mps: 8, distance_m: 40, gap_s: 2, start: "brake:end",
             delay_s: {uniform: [2, 4]}}

defaults: {seconds: 60, hazards: {per_km: 8, kinds: {hard_brake: 1}}}
