# Fifty kinds of road sign, five new ones in each stage. They stand close together to be seen, and so do not describe
# the road as they do in other scenarios.
version: 1
seed: 7
outputs: [rgb, semantic, instance]
fps: 5

boundary: cut               # so that a stage has no pixel of another's signs

cameras:                    # a long lens, turned to the kerb
  - {name: front, width: 960, height: 540, fov_deg: 45, rotation_deg: [-17, 4, 0]}

defaults:
  frames: 300
  street: {tiles_to_curve: 20}
  objects:                  # counts are for each 20 m of street
    traffic_sign: {count: [4, 6]}
    tree: {count: [0, 1]}

stages:
  - name: signs_1_to_5
    objects: {traffic_sign: {styles: {speed_limit: 1, parking: 1, pedestrians: 1, stop: 1, direction: 1}}}
    labelled: [traffic_sign/speed_limit, traffic_sign/parking, traffic_sign/pedestrians,
               traffic_sign/stop, traffic_sign/direction]
  - name: signs_6_to_10
    objects: {traffic_sign: {styles: {no_parking: 1, cycle_route: 1, children: 1, give_way: 1, hospital: 1}}}
    labelled: [traffic_sign/no_parking, traffic_sign/cycle_route, traffic_sign/children,
               traffic_sign/give_way, traffic_sign/hospital]
  - name: signs_11_to_15
    objects: {traffic_sign: {styles: {no_overtaking: 1, footpath: 1, deer: 1, priority_road: 1, fuel: 1}}}
    labelled: [traffic_sign/no_overtaking, traffic_sign/footpath, traffic_sign/deer,
               traffic_sign/priority_road, traffic_sign/fuel]
  - name: signs_16_to_20
    objects: {traffic_sign: {styles: {no_u_turn: 1, bus_lane: 1, slippery: 1, no_entry: 1, street_name: 1}}}
    labelled: [traffic_sign/no_u_turn, traffic_sign/bus_lane, traffic_sign/slippery,
               traffic_sign/no_entry, traffic_sign/street_name]
  - name: signs_21_to_25
    objects: {traffic_sign: {styles: {no_lorries: 1, disabled_parking: 1, signals_ahead: 1, end_of_limits: 1, tourist: 1}}}
    labelled: [traffic_sign/no_lorries, traffic_sign/disabled_parking, traffic_sign/signals_ahead,
               traffic_sign/end_of_limits, traffic_sign/tourist]
  - name: signs_26_to_30
    objects: {traffic_sign: {styles: {no_stopping: 1, information: 1, double_bend: 1, danger: 1, route_number: 1}}}
    labelled: [traffic_sign/no_stopping, traffic_sign/information, traffic_sign/double_bend,
               traffic_sign/danger, traffic_sign/route_number]
  - name: signs_31_to_35
    objects: {traffic_sign: {styles: {no_turn: 1, restaurant: 1, junction_ahead: 1, cattle: 1, fingerpost: 1}}}
    labelled: [traffic_sign/no_turn, traffic_sign/restaurant, traffic_sign/junction_ahead,
               traffic_sign/cattle, traffic_sign/fingerpost]
  - name: signs_36_to_40
    objects: {traffic_sign: {styles: {no_cycling: 1, height_limit: 1, uneven_road: 1, ice: 1, motorway: 1}}}
    labelled: [traffic_sign/no_cycling, traffic_sign/height_limit, traffic_sign/uneven_road,
               traffic_sign/ice, traffic_sign/motorway]
  - name: signs_41_to_45
    objects: {traffic_sign: {styles: {no_pedestrians: 1, weight_limit: 1, two_way: 1, falling_rocks: 1, emergency_phone: 1}}}
    labelled: [traffic_sign/no_pedestrians, traffic_sign/weight_limit, traffic_sign/two_way,
               traffic_sign/falling_rocks, traffic_sign/emergency_phone]
  - name: signs_46_to_50
    objects: {traffic_sign: {styles: {no_horn: 1, cyclists: 1, steep_hill: 1, side_wind: 1, queues: 1}}}
    labelled: [traffic_sign/no_horn, traffic_sign/cyclists, traffic_sign/steep_hill,
               traffic_sign/side_wind, traffic_sign/queues]

splits:                     # sequences, each on a different street with its own designs
  train: 1
  test: 1
