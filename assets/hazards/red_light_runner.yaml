# A car in a side street jumps its red light, across the ego's way.
hazard_scripts:
  - kind: red_light_runner
    needs: {signals: true}
    actors:
      - name: runner
        class: car
        at: {next: side_street}
        instructions:
          # It does not hold up its street for good if the ego is held up.
          - {id: wait, motion: stop}
          - {id: run, motion: drive, on_red: true, speed_mps: {uniform: [7, 10]}, accel_mps2: 4, distance_m: 30,
             start: "ego:arrives(3) || wait:end + 180", delay_s: {uniform: [0, 0.5]}}
          - {motion: drive, to: roadside, speed_mps: 6, distance_m: 22, start: "run:end"}

defaults: {seconds: 60, street: {crossing_share: 1}, hazards: {per_km: 8, kinds: {red_light_runner: 1}}}
