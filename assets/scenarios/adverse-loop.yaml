# Fog, night, rain and snow, ten times over, for test-time adaptation; and the same frames in clear weather.
version: 1
seed: 7
fps: 0.5
outputs: [rgb, semantic]

cameras: [{name: front, fov_deg: 60}]

defaults:
  frames: 10
  season: autumn
  light: {time: "11:00", date: "10-15"}
  sensor: {look: automotive}
  street: {tiles_to_curve: 7, green_share: 1}
  objects:                  # counts are [least, most] for each 20 m of street
    person: {count: [2, 7]}
    bicycle: {count: 1, tile_share: 0.4}
    traffic_sign: {count: [0, 2]}

stages:                     # only light and weather change, so one drive goes on throughout
  - {name: fog, weather: {clouds: 1, visibility_m: 250}}
  - {name: night, light: {time: "22:00"}, weather: {clouds: 0.5}}
  - {name: rain, weather: {clouds: 1, rain_mm_h: 8, visibility_m: 1500}}
  - {name: snow, weather: {clouds: 1, snow_mm_h: 0.8, snow_cover: 0.6, wetness: 0.6, visibility_m: 1200}}
repeat: 10

splits:
  adverse: 1
  clear:
    same_drive_as: adverse
    overrides:
      light: {time: "11:00"}
      weather: {clouds: 0.6, visibility_m: 20000, rain_mm_h: 0, snow_mm_h: 0, snow_cover: 0, wetness: 0}
