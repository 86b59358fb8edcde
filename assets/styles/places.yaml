# What each place is like, by place and then by region. An entry for a place and a region wins over one for the place,
# that over one for the region, and that over one for all. scene/places/place_style.hpp explains the names.
#
# A list of a road's values is drawn from for each street. A class has its least and its most for a tile, and perhaps
# the share of tiles that have any.

all:
  all:
    speed_mps: 8
    posted_limit: 50
    lanes: 1
    lane_m: 3.65
    one_way: 0
    median_m: 0
    cycle_m: 0
    parking_m: 0
    shoulder_m: 0.3
    sidewalk_m: 4.2
    verge_m: 0
    slope_percent: 0
    bend_radius_m: 17
    aloof_m: 0
    edge: kerb
    has_walkers: true
    tile_m: 20
    tiles_to_curve: 4
    crossing_share: 0.5
    junctions:
      {signalled_t: 5, crossroads: 3, skewed_crossroads: 1, turn_lanes: 1, side_road: 3, skewed_side_road: 1, islands: 1,
       small_roundabout: 1, large_roundabout: 0.5}

    center_color: 0xd7d6d0
    off_side_color: 0xd7d6d0
    cycle_color: 0x694a47
    bus_color: 0x63423e
    line_m: 0.13
    dash_m: 3
    dash_period_m: 6.666667
    center_share: 1
    double_center_share: 0
    edge_line_share: 0
    coloured_cycle_share: 0.4
    tram_share: 0
    has_kerb_lines: false
    has_ladder_crossings: false
    stop_word: ""
    slow_word: ""

    is_open: false
    lot_depth_m: 11.8
    frontage_m: 10
    fills_rows: false
    is_paved: false
    front_yard_m: 0
    has_gardens: false
    wire_share: 0
    pylon_share: 0
    yard_tree_share: 0.6
    backdrops: {wall: 2, shrubs: 3}
    works: {level: 1}
    barriers: {none: 1}

    building: [4, 4]
    tree: [0, 3]
    streetlamp: [1, 1]
    car: [0, 2]
    parked: [0, 3]
    person: [0, 3]
    traffic_sign: [0, 1]
    fence: [0, 2]
    clutter: [0, 3]
  britain:
    posted_limit: 30
    cycle_color: 0x465a4b
    line_m: 0.11
    dash_m: 4
    dash_period_m: 6.666667
    has_kerb_lines: true
    slow_word: SLOW
  north_america:
    posted_limit: 30
    center_color: 0xd9ad2b
    off_side_color: 0xd9ad2b
    cycle_color: 0x486647
    dash_period_m: 10
    double_center_share: 0.75
    has_ladder_crossings: true
    stop_word: STOP
    wire_share: 0.6
  japan:
    posted_limit: 40
    center_color: 0xdc9a32
    cycle_color: 0x44586e
    line_m: 0.15
    dash_m: 5
    dash_period_m: 10
    edge_line_share: 1
    wire_share: 1

high_street:
  europe: {cycle_m: 1.25, parking_m: 2.1, shoulder_m: 0, aloof_m: 0.125, coloured_cycle_share: 0.25}
  britain: {lane_m: [3.25, 3.5], cycle_m: [0, 0, 1.25], parking_m: [0, 2.1], sidewalk_m: [3.2, 3.6, 4.2], person: [0, 4]}
  north_america: {lane_m: [3.5, 3.65], cycle_m: [0, 1.5], parking_m: 2.4, sidewalk_m: [3.6, 4.2], wire_share: 0.35}
  japan: {lane_m: 3.25, shoulder_m: 0.7, sidewalk_m: [3, 3.4], tree: [0, 1], person: [0, 4], frontage_m: 8, fills_rows: true}

old_town:
  all:
    speed_mps: 5
    posted_limit: 20
    lane_m: [2.75, 2.9]
    one_way: [1, 1, 0]
    parking_m: [0, 0, 1.65]
    shoulder_m: 0.4
    sidewalk_m: [1.9, 2.2]
    slope_percent: [0, 4, 7]
    bend_radius_m: [8, 10, 14, 24]
    tiles_to_curve: 3
    crossing_share: 0.35
    junctions: {side_road: 4, skewed_side_road: 3, give_way_crossroads: 2, signalled_t: 0.5}
    center_share: 0
    frontage_m: 7.5
    fills_rows: true
    is_paved: true
    wire_share: 0
    yard_tree_share: 0.25
    backdrops: {wall: 1}
    building: [5, 6]
    tree: [0, 0]
    car: [0, 1, 0.6]
    motorcycle: [1, 1, 0.12]
    parked: [0, 2]
    person: [1, 4]
    animal: [1, 1, 0.12]
    fence: [1, 2]
    clutter: [1, 4]
  europe: {edge: gutter}
  japan: {edge: gutter, parking_m: 0, wire_share: 0.7}
  north_america: {posted_limit: 15}

downtown:
  all:
    speed_mps: 10
    lanes: [2, 2, 3, 3, 4]
    lane_m: [3.25, 3.5]
    median_m: [0, 0, 1.6, 3]
    cycle_m: [0, 1.5]
    parking_m: [0, 0, 2.3]
    sidewalk_m: [4.6, 5.4, 6.4]
    bend_radius_m: [20, 40]
    tile_m: 44
    tiles_to_curve: 3
    crossing_share: 0.85
    junctions: {crossroads: 4, turn_lanes: 4, skewed_crossroads: 1, signalled_t: 3, side_road: 1, large_roundabout: 0.4}
    coloured_cycle_share: 0.8
    lot_depth_m: 21.5
    frontage_m: 22
    fills_rows: true
    is_paved: true
    wire_share: 0
    yard_tree_share: 0.15
    backdrops: {wall: 1}
    building: [4, 4]
    tree: [0, 4]
    streetlamp: [2, 3]
    car: [1, 5]
    parked: [2, 6]
    bus: [1, 1, 0.2]
    truck: [1, 1, 0.1]
    motorcycle: [1, 1, 0.25]
    bicycle: [0, 2, 0.5]
    person: [4, 14]
    animal: [1, 1, 0.15]
    traffic_sign: [1, 3]
    clutter: [2, 7]
  europe: {tram_share: 0.5, train: [1, 1, 0.15]}
  britain: {lanes: [2, 2, 3]}
  japan: {tram_share: 0.15, train: [1, 1, 0.15]}

residential:
  all:
    speed_mps: 7
    posted_limit: 30
    lane_m: [2.75, 3]
    parking_m: 2.1
    sidewalk_m: [2, 3]
    slope_percent: [0, 0, 3, 6]
    bend_radius_m: [20, 35, 60]
    tile_m: 28
    tiles_to_curve: 4
    crossing_share: 0.4
    junctions: {side_road: 5, skewed_side_road: 1, give_way_crossroads: 2, small_roundabout: 3}
    center_share: 0
    lot_depth_m: 19
    frontage_m: 14
    front_yard_m: [3.5, 5, 6.5]
    has_gardens: true
    backdrops: {shrubs: 1}
    building: [4, 4]
    tree: [1, 4]
    streetlamp: [1, 1, 0.6]
    car: [0, 1, 0.45]
    motorcycle: [1, 1, 0.04]
    parked: [1, 5]
    person: [0, 1]
    animal: [1, 1, 0.3]
    traffic_sign: [1, 1, 0.15]
    fence: [4, 8]
    clutter: [0, 2]
  britain: {posted_limit: 20, front_yard_m: [1.5, 2.5, 5], frontage_m: 10, fills_rows: true, parked: [3, 6], center_share: 0.3, wire_share: 0.3}
  north_america: {posted_limit: 25, lane_m: [3, 3.25], sidewalk_m: 3.2, front_yard_m: [6, 7], fence: [0, 2], parked: [0, 3], wire_share: 0.8}
  japan:
    {lane_m: 2.6, parking_m: 0, shoulder_m: 0.2, sidewalk_m: 1.9, edge: gutter, front_yard_m: [1.2, 2.5], frontage_m: 10,
     building: [6, 6], tree: [0, 1], wire_share: 1}

industrial:
  all:
    speed_mps: 11
    lane_m: [3.75, 4.25]
    parking_m: [0, 0, 2.5]
    shoulder_m: 0.6
    sidewalk_m: [1.5, 2]
    verge_m: [3, 4.2]
    bend_radius_m: [25, 45]
    tile_m: 48
    tiles_to_curve: 3
    junctions: {side_road: 5, give_way_crossroads: 1, islands: 1, signalled_t: 1, turn_lanes: 1, large_roundabout: 2}
    center_share: 0.7
    lot_depth_m: 34
    frontage_m: 40
    front_yard_m: [7, 10, 12]
    wire_share: 0.5
    yard_tree_share: 0.15
    backdrops: {wall: 1, shrubs: 1, bank: 1}
    building: [2, 2]
    tree: [1, 1, 0.4]
    streetlamp: [1, 2]
    car: [0, 1]
    truck: [1, 1, 0.45]
    parked: [0, 3]
    person: [1, 1, 0.25]
    traffic_sign: [1, 1, 0.5]
    fence: [8, 8]
    clutter: [1, 4]
  north_america: {posted_limit: 35}

country_road:
  all:
    speed_mps: 20
    posted_limit: 80
    lane_m: [3.25, 3.5]
    shoulder_m: 0.5
    sidewalk_m: 0
    verge_m: 2.4
    slope_percent: [3, 5, 7]
    bend_radius_m: [160, 220, 320]
    edge: soft
    has_walkers: false
    tiles_to_curve: 3
    crossing_share: 0
    junctions: {side_road: 3, skewed_side_road: 2, give_way_crossroads: 1}
    dash_m: 4
    dash_period_m: 10
    edge_line_share: 0.8
    has_kerb_lines: false
    is_open: true
    wire_share: 0.6
    pylon_share: 0.25
    lot_depth_m: 22
    front_yard_m: [4, 9]
    has_gardens: true
    yard_tree_share: 0.25
    works: {level: 12, cutting: 2, embankment: 2, viaduct: 1}
    barriers: {none: 3, posts: 5, hedge: 1, guard_rail: 1}
    building: [1, 2, 0.07]
    tree: [0, 2, 0.5]
    streetlamp: [0, 0]
    car: [1, 1, 0.25]
    truck: [1, 1, 0.025]
    motorcycle: [1, 1, 0.015]
    parked: [0, 0]
    person: [0, 0]
    traffic_sign: [1, 1, 0.08]
    fence: [2, 2]
    clutter: [1, 3, 0.1]
  britain: {posted_limit: 60, lane_m: 3.25, edge_line_share: 0.4, barriers: {hedge: 5, stone_wall: 3, none: 1}}
  north_america: {posted_limit: 55, lane_m: 3.5, shoulder_m: [0.6, 1.4], edge_line_share: 1, wire_share: 0.9, barriers: {none: 5, guard_rail: 1}}
  japan: {speed_mps: 16, posted_limit: 60, lane_m: 3.25, fence: [0, 0], edge_line_share: 1, wire_share: 1, barriers: {guard_rail: 3, none: 2}, works: {level: 8, cutting: 3, embankment: 2, viaduct: 1, tunnel: 1}}

motorway:
  all:
    speed_mps: 30
    posted_limit: 120
    lanes: [2, 3, 3, 4]
    lane_m: [3.5, 3.75]
    median_m: [3, 4.5]
    shoulder_m: [2.5, 3]
    sidewalk_m: 0
    verge_m: 2.4
    slope_percent: [2, 3, 4]
    bend_radius_m: [800, 1100, 1500]
    edge: soft
    has_walkers: false
    tiles_to_curve: 6
    crossing_share: 0.45
    junctions: {ramp: 1}
    line_m: 0.2
    dash_m: 6
    dash_period_m: 20
    edge_line_share: 1
    has_kerb_lines: false
    is_open: true
    wire_share: 0
    pylon_share: 0.4
    yard_tree_share: 0.33
    works: {level: 6, cutting: 3, embankment: 2, underpass: 4, viaduct: 1, tunnel: 0.7}
    barriers: {guard_rail: 5, noise_wall: 2}
    building: [1, 1, 0.03]
    tree: [0, 2, 0.5]
    streetlamp: [0, 0]
    car: [0, 3]
    truck: [1, 1, 0.16]
    bus: [1, 1, 0.01]
    motorcycle: [1, 1, 0.02]
    parked: [0, 0]
    person: [0, 0]
    traffic_sign: [1, 1, 0.07]
    fence: [0, 0]
    clutter: [0, 0]
  britain: {posted_limit: 70, lanes: [3, 3, 4], dash_m: 2, dash_period_m: 10, streetlamp: [1, 1, 0.5]}
  north_america: {posted_limit: 70, lanes: [3, 3, 4], lane_m: 3.65, dash_m: 3, dash_period_m: 10, line_m: 0.15}
  japan: {lanes: [2, 2, 3], lane_m: 3.5, dash_m: 8, barriers: {guard_rail: 2, noise_wall: 3}, streetlamp: [1, 1, 0.5]}
