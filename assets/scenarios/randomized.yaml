# Independent images, with season, light, weather, sensor, street and population all drawn.
version: 1
seed: 7
outputs: [rgb, semantic, instance, depth]

boundary: restart           # every played stage is a fresh drive

defaults:                   # a distribution is drawn each time a stage plays
  frames: 1
  season: {choice: [spring, summer, summer, autumn, winter]}
  light:
    time: {uniform: ["07:30", "16:30"]}
    date: {uniform: ["03-01", "10-15"]}
    latitude_deg: {uniform: [25, 58]}
    sun_scale: {log_uniform: [0.6, 1.5]}
    sky_scale: {log_uniform: [0.7, 1.4]}
  weather:
    clouds: {uniform: [0, 1]}
    visibility_m: {log_uniform: [1500, 40000]}
  materials:
    albedo: {choice: [true, true, true, true, true, true, true, true, true, false]}
    normals: {choice: [true, true, true, true, false]}
    roughness: {choice: [true, true, true, true, false]}
    metallic: {choice: [true, true, true, true, false]}
  sensor:
    noise: {uniform: [0, 0.02]}
    blur_px: {uniform: [0, 0.8]}
    white_balance_k: {uniform: [5300, 8000]}
  ego: {speed_mps: {uniform: [4, 12]}}
  street:
    tiles_to_curve: {uniform: [2, 7]}
    crossing_share: {uniform: [0.3, 0.9]}
  objects:                  # counts are [least, most] for each 20 m of street
    building: {count: [{uniform: [2, 4]}, 4]}
    tree: {count: [0, {uniform: [1, 5]}]}
    streetlamp: {count: [0, {uniform: [1, 2]}]}
    car: {count: [0, 2], tile_share: {uniform: [0.2, 1]}, parked: [0, {uniform: [0, 5]}]}
    person: {count: [0, {uniform: [2, 10]}]}
    truck: {count: 1, tile_share: {uniform: [0, 0.2]}}
    bus: {count: 1, tile_share: {uniform: [0, 0.2]}}
    bicycle: {count: 1, tile_share: {uniform: [0, 0.6]}}
    motorcycle: {count: 1, tile_share: {uniform: [0, 0.25]}}
    train: {count: {choice: [0, 0, 0, 0, 1]}, tile_share: 0.2}
    traffic_sign: {count: [0, {uniform: [0, 2]}]}
    fence: {count: [0, {uniform: [0, 3]}]}
    clutter: {count: [0, {uniform: [1, 5]}]}

stages:                     # a stage for each kind of conditions, so that its values suit each other
  - name: day
  - name: fog
    weather: {clouds: {uniform: [0.5, 1]}, visibility_m: {log_uniform: [40, 600]}}
  - name: rain
    weather: {clouds: {uniform: [0.8, 1]}, rain_mm_h: {log_uniform: [1, 30]}}
  - name: snow
    season: winter
    weather: {clouds: {uniform: [0.8, 1]}, visibility_m: {log_uniform: [300, 3000]}, snow_mm_h: {uniform: [0.3, 4]}}
  - name: night
    light: {time: {uniform: ["18:00", "06:00"]}}        # dusk and dawn too
    sensor: {noise: {uniform: [0.01, 0.04]}}

order: [day, fog, day, rain, day, snow, day, night]
repeat: 25

splits:                     # sequences of 200 images
  train: 4
  test: 1
