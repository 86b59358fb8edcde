# Independent images for training what will meet photographs: every place, region, season, weather and camera.
version: 1
seed: 7
outputs: [rgb, semantic, instance, depth]

boundary: restart           # every played stage is a fresh drive

cameras:                    # behind a windscreen, and not always in the middle of the lane or looking along it
  - name: front
    fov_deg: {uniform: [44, 70]}
    position_m: [0.7, {normal: [0, 0.7]}, {uniform: [1.1, 1.6]}]
    rotation_deg: [{normal: [0, 15]}, {normal: [1, 2]}, {normal: [0, 1]}]
    bonnet: {choice: [false, true]}

defaults:                   # a distribution is drawn each time a stage plays
  frames: 1
  lead_in_s: {choice: [0, 0, 3, 6, 10, 15, 20, 30]}     # so that the camera is also in queues, and before people who cross
  region: {choice: [europe, europe, britain, britain, north_america, north_america, japan]}
  season: {choice: [spring, summer, summer, autumn, winter, winter]}
  light:
    time: {uniform: ["08:00", "16:00"]}
    date: {uniform: ["02-01", "11-10"]}
    latitude_deg: {uniform: [30, 54]}
  weather:
    clouds: {choice: [0, 0.1, 0.3, 0.5, 0.7, 0.9, 1, 1, 1]}
    visibility_m: {log_uniform: [3000, 40000]}
    wetness: {choice: [0, 0, 0, 0, 0, 0, 0.2, 0.5]}
  sensor:
    look: {choice: [automotive, automotive, dashcam, dashcam, dashcam, action]}
    gain_ev: {normal: [-0.3, 0.6]}
    cast_red_ev: {normal: [-0.08, 0.1]}
    cast_blue_ev: {normal: [0, 0.12]}
    clipping: {uniform: [0, 1]}
    contrast: {uniform: [0.95, 1.3]}
    saturation: {uniform: [0.65, 1.2]}
    blur_px: {choice: [0, 0, 0.6, 1]}
    reflections: {choice: [0, 0, 0.3, 0.6]}
  street: {tiles_to_curve: {uniform: [2, 9]}, crossing_share: 0.8, green_share: 0.5}
  objects:                  # counts are [least, most] for each tile
    person: {count: [1, {uniform: [3, 11]}]}
    bicycle: {count: [1, 2], tile_share: {uniform: [0.2, 0.8]}}
    car: {count: [1, 3], parked: [1, {uniform: [2, 8]}]}
    motorcycle: {count: 1, tile_share: {uniform: [0, 0.3]}}
    truck: {count: 1, tile_share: 0.08}
    traffic_sign: {count: [2, 5]}
    tree: {count: [1, {uniform: [2, 8]}]}

stages:                     # by day a stage for each place, and then one for each kind of bad light or weather
  - name: high_street
    place: high_street
    objects: {bus: {count: 1, tile_share: 0.08}, fence: {count: [0, 4]}}
  - name: narrow_street     # with neither cycle lanes nor many parked cars, the sidewalk is close
    place: high_street
    region: {choice: [britain, britain, japan]}
    objects: {bicycle: {count: 0}, fence: {count: [1, 5]}, car: {count: [0, 2], parked: 0}}
    street: {lane_width_m: {uniform: [3, 3.5]}, sidewalk_m: {uniform: [3, 5]}}
  - name: downtown
    place: downtown
    objects: {fence: {count: [1, 6]}, car: {count: [4, 12]}, person: {count: [3, 14]}, traffic_sign: {count: [4, 9]}}
  - name: residential
    place: residential
    objects: {person: {count: [1, 5]}, traffic_sign: {count: [0, 2]}, car: {count: auto}, tree: {count: [2, 7]}}
  - name: side_street
    place: residential
    objects: {person: {count: [1, 5]}, car: {count: auto, parked: [0, 2]}, bicycle: {count: 0}, fence: {count: [4, 8]}}
  - name: old_town
    place: old_town
    objects: {tree: {count: 0}, truck: {count: 0}, bicycle: {count: 0}, car: {count: auto, parked: auto}}
  - name: industrial
    place: industrial
    objects: {person: {count: [0, 4]}, truck: {count: auto}, fence: {count: [4, 8]}}
  - name: country_road
    place: country_road
    street: {tiles_to_curve: auto, crossing_share: auto}
    objects: {bicycle: {tile_share: 0.1}, traffic_sign: {count: [0, 1]}}
  - name: motorway
    place: motorway
    street: {tiles_to_curve: auto, crossing_share: auto}
    objects: {bicycle: {count: 0}, car: {count: [3, 6]}, tree: {count: [3, 9]}, traffic_sign: {count: [1, 2]}}
  - name: dusk
    place: &town {choice: [high_street, high_street, downtown, residential]}
    light: {time: {uniform: ["17:20", "18:25"]}, date: "09-22"}
    sensor: {gain_ev: {uniform: [-2, -0.3]}}
  - name: night
    place: *town
    light: {time: "23:00"}
  - name: rain
    place: *town
    weather: {clouds: 1, rain_mm_h: {log_uniform: [1, 12]}, wetness: auto, visibility_m: {log_uniform: [600, 5000]}}
  - name: fog
    place: *town
    weather: {clouds: 1, visibility_m: {log_uniform: [100, 600]}}
  - name: snow
    place: *town
    season: winter
    weather: {snow_cover: {uniform: [0.2, 0.8]}, wetness: 0.6, snow_mm_h: {choice: [0, 0.4]}, clouds: 1}

order: [high_street, downtown, residential, motorway, narrow_street, dusk, old_town, downtown, high_street, rain,
        side_street, industrial, narrow_street, night, downtown, country_road, motorway, snow, residential, motorway,
        narrow_street, dusk, side_street, high_street, fog]
repeat: 6

splits:                     # sequences of 150 images
  train: 4
  test: 1
