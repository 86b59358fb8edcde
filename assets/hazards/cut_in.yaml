# A car swerves into the ego's lane, close ahead.
hazard_scripts:
  - kind: cut_in                # out of a parking space
    needs: {places: [high_street, old_town, downtown, residential, industrial], clear_s: 5}
    actors:
      - name: cutter
        class: car
        at: {from: roadside, lateral_m: 0.1}
        instructions:
          - {id: cut, motion: drive, to: lane, pace: {uniform: [0.7, 0.9]}, accel_mps2: 3, distance_s: 3.5, gap_s: 1.2,
             start: "ego:arrives(3.4)", delay_s: {uniform: [0, 0.6]}}
          - {motion: drive, to: roadside, pace: 0.7, distance_s: 2.8, start: "cut:end"}
  - kind: cut_in                # from the next lane, which it first joins
    weight: 5
    needs: {next_lane: true, clear_s: 7}
    actors:
      - name: cutter
        class: car
        at: {from: roadside, lateral_m: 0.1}
        instructions:
          - {id: start, motion: drive, pace: 0.7, accel_mps2: 4, distance_s: 0.7, start: "ego:arrives(6.5)"}
          - {id: join, motion: drive, to: next_lane, pace: 0.7, accel_mps2: 4, distance_s: 8, gap_s: 2,
             start: "start:end"}
          - {id: cut, motion: drive, to: lane, pace: {uniform: [0.75, 0.9]}, distance_s: 3.5, gap_s: 0.5,
             start: "join:start + 1.5 && ego:arrives(1.4)",
             actions: ["OnStart->join:EndInstruction"]}
          - {motion: drive, to: roadside, pace: 0.8, distance_s: 4.5, gap_s: 1.5, start: "cut:end || join:end + 8"}
  - kind: cut_in                # from the verge
    needs: {places: [country_road], clear_s: 6}
    actors:
      - name: cutter
        class: car
        at: {from: roadside, lateral_m: 0.1}
        instructions:
          - {id: cut, motion: drive, to: lane, pace: {uniform: [0.7, 0.85]}, accel_mps2: 3.5, distance_s: 4, gap_s: 2,
             start: "ego:arrives(4.6)", delay_s: {uniform: [0, 0.6]}}
          - {motion: drive, to: roadside, pace: 0.7, distance_s: 3, start: "cut:end"}

defaults: {seconds: 60, hazards: {per_km: 8, kinds: {cut_in: 1}}}
