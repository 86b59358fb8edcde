# The usual mix of each class's styles, by place and then by region. An entry for a place and a region wins over one
# for the place, and that over one for the region. Without any, a class has the weights of its styles' own list.
#
# A user's style weighs 1 beside these, so a class's weights add up to about the same everywhere. A sign that would
# be untrue where it falls is drawn again. Those of right of way are in no mix, and stand where their rule holds.

all:
  britain:
    person:
      {woman: 35, man: 33, woman_elderly: 7, man_elderly: 5, girl: 4, boy: 4, office_worker: 3, worker: 2,
       police_officer: 0.5, jogger: 1.5, pram_pusher: 1.5, traveller: 1, wheelchair_user: 1, umbrella_user: 4}
    road: {asphalt: 6, worn_asphalt: 4}
    sidewalk: {tarmac: 4, old_slabs: 3.5, slabs: 2, pavers: 1, brick: 0.5}
    tree: {sycamore: 0.9, plane: 0.8, lime: 0.5, birch: 0.4, oak: 0.2, cherry: 0.2}
    streetlamp: {modern: 5, cobra: 4, lantern: 1}
    car:
      {hatchback: 33, suv: 19, estate: 8, sedan: 8, city_car: 6, van: 5, liveried_van: 4, delivery_van: 4, taxi: 5, minivan: 2,
       coupe: 1.5, off_roader: 1.5, convertible: 1, classic_car: 0.5, police_car: 0.7, ambulance: 0.4, camper: 0.4}
    bus: {double_decker: 3.3, city_bus: 1.4, coach: 0.6, minibus: 0.4}
    traffic_light: {backboard: 2}
    traffic_sign:
      {speed_limit: 2, no_parking: 1.2, no_stopping: 0.8, parking: 1.4, pedestrians: 0.8, cycle_route: 0.7,
       footpath: 0.2, street_name: 0.8, danger: 0.2, direction: 1, fingerpost: 0.4, disabled_parking: 0.4,
       bus_lane: 1, signals_ahead: 1, junction_ahead: 1, no_turn: 0.6, no_u_turn: 0.3, no_lorries: 0.3,
       no_overtaking: 0.3, children: 0.5, cyclists: 0.3, steep_hill: 0.5, two_way: 0.15, uneven_road: 0.2,
       height_limit: 0.15, weight_limit: 0.15, tourist: 0.25, hospital: 0.2, information: 0.15}
    fence: {railing: 5, low_wall: 4, hedge: 3}
    clutter: {bin: 5, bollard: 5, bench: 2, phone_box: 4, post_box: 2, utility_box: 2, bike_rack: 1, planter: 1, bus_stop: 1.5,
      sandwich_board: 2, rubbish_bags: 1}
  north_america:
    road: {asphalt: 3, worn_asphalt: 5, concrete: 2}
    sidewalk: {concrete: 9}
    tree: {acacia: 0.8, maple: 0.5, sycamore: 0.5, plane: 0.4, fan_palm: 0.5, date_palm: 0.3}
    streetlamp: {cobra: 9, lantern: 1}
    car:
      {pickup: 24, suv: 31, sedan: 22, minivan: 6, taxi: 3, van: 2, liveried_van: 2, hatchback: 2, delivery_van: 2, coupe: 2,
       off_roader: 1.5, convertible: 0.7, classic_car: 0.4, police_car: 1, ambulance: 0.4}
    bus: {school_bus: 2.4, city_bus: 2.4, coach: 0.5, minibus: 0.4}
    motorcycle: {cruiser: 6, tourer: 3, sport_bike: 2, roadster: 1.5, scooter: 0.5}
    traffic_light: {yellow: 2}
    traffic_sign:
      {speed_limit: 2.2, no_parking: 1.4, no_stopping: 0.8, parking: 1.2, pedestrians: 1, cycle_route: 0.5,
       street_name: 1.2, route_number: 0.4, direction: 1, fingerpost: 0.4, disabled_parking: 0.4, bus_lane: 1,
       signals_ahead: 1, junction_ahead: 1, no_turn: 0.6, no_u_turn: 0.3, no_lorries: 0.3, no_overtaking: 0.3,
       children: 0.5, cyclists: 0.3, steep_hill: 0.5, two_way: 0.15, uneven_road: 0.2, height_limit: 0.15,
       weight_limit: 0.15, tourist: 0.25, hospital: 0.2, information: 0.15}
    fence: {picket: 4, mesh: 4, boards: 2, hedge: 2}
    clutter: {hydrant: 8, parking_meter: 5, collection_box: 4, bin: 4, bench: 2, utility_box: 1, bus_stop: 0.5,
      news_box: 3, rubbish_bags: 2}
  japan:
    person:
      {woman: 31, man: 26, woman_elderly: 10, man_elderly: 8, girl: 3, boy: 3, office_worker: 10, worker: 2,
       police_officer: 0.5, jogger: 1.5, pram_pusher: 1.5, traveller: 1, wheelchair_user: 1, umbrella_user: 4}
    road: {asphalt: 7, worn_asphalt: 3}
    sidewalk: {pavers: 4, tarmac: 3, brick: 2, concrete: 2}
    tree: {cherry: 1.3, ginkgo: 1.1, maple: 0.3, pine: 0.3}
    streetlamp: {modern: 8, cobra: 2}
    car:
      {kei_car: 38, minivan: 15, hatchback: 14, sedan: 8, taxi: 7, suv: 7, van: 6, liveried_van: 1, estate: 2, coupe: 1,
       police_car: 0.6, ambulance: 0.4}
    truck: {kei_truck: 4, box_truck: 3.5, flatbed: 1.4, tipper: 0.6, refuse_truck: 0.4, mixer: 0.3, fire_engine: 0.2}
    bicycle: {city_bike: 6, electric_bike: 3, road_bike: 1}
    motorcycle: {scooter: 7, delivery_scooter: 3, roadster: 2, sport_bike: 1}
    traffic_light: {horizontal: 2}
    traffic_sign:
      {speed_limit: 2.6, no_parking: 2.2, no_stopping: 0.6, parking: 0.6, pedestrians: 0.5, cycle_route: 0.6,
       footpath: 0.4, street_name: 0.5, route_number: 0.5, danger: 0.2, no_horn: 0.1, direction: 1, fingerpost: 0.4,
       disabled_parking: 0.4, bus_lane: 1, signals_ahead: 1, junction_ahead: 1, no_turn: 0.6, no_u_turn: 0.3,
       no_lorries: 0.3, no_overtaking: 0.3, children: 0.5, cyclists: 0.3, steep_hill: 0.5, two_way: 0.15,
       uneven_road: 0.2, height_limit: 0.15, weight_limit: 0.15, tourist: 0.25, hospital: 0.2, information: 0.15}
    fence: {block_wall: 7, railing: 2, hedge: 2, mesh: 1}
    clutter: {vending_machine: 13, bicycle_heap: 4, utility_box: 2, planter: 2, bollard: 3, sandwich_board: 2,
      rubbish_bags: 1, post_box: 0.5}

high_street:
  britain:
    building: {terrace_shop: 4.2, store: 1.8, pub: 0.8, townhouse: 1, terrace: 0.7, office: 0.5, half_timbered: 0.3, church: 0.1}
  north_america:
    building: {main_street: 5, walk_up: 2, strip_mall: 2, filling_station: 0.3, church: 0.1}
  japan:
    building: {japanese_shop: 6.5, japanese_flats: 1, sign_tower: 0.7, japanese_house: 0.7, convenience_store: 0.5}

old_town:
  all:
    road: {cobbles: 10}
    sidewalk: {slabs: 3, old_slabs: 3, pavers: 2, setts: 2}
    streetlamp: {lantern: 10}
    fence: {low_wall: 7, railing: 5}
    truck: {box_truck: 8}
    motorcycle: {scooter: 9, delivery_scooter: 2, roadster: 2}
  europe:
    building: {old_house: 5.5, half_timbered: 2, canal_house: 1.2, stone_house: 0.8, church: 0.15}
    car: {hatchback: 45, city_car: 20, estate: 9, sedan: 8, suv: 7, van: 4, liveried_van: 3, taxi: 2, classic_car: 2}
    streetlamp: {lantern: 5, wall_lantern: 5}
    clutter: {bicycle_heap: 7, bollard: 7, planter: 5, sandwich_board: 3, bin: 2, bench: 2}
  britain:
    building: {half_timbered: 3, stone_house: 3.5, townhouse: 2, pub: 1, church: 0.15}
    streetlamp: {lantern: 7, wall_lantern: 3}
    clutter: {bollard: 7, bicycle_heap: 4, phone_box: 3, sandwich_board: 3, planter: 4, post_box: 2, bin: 2}
  north_america:
    building: {row_house: 5.5, brownstone: 3.2, main_street: 0.7, church: 0.15}
    sidewalk: {brick: 9}
    clutter: {hydrant: 8, planter: 7, bollard: 5, bench: 2, collection_box: 2}
  japan:
    road: {flagstones: 10}
    building: {machiya: 9.2, temple: 0.3}
    fence: {boards: 12}
    clutter: {planter: 12, vending_machine: 5, bicycle_heap: 5, bench: 2}

downtown:
  all:
    person:
      {woman: 32, man: 29, woman_elderly: 4, man_elderly: 3, girl: 2, boy: 2, office_worker: 16, worker: 2,
       police_officer: 1, jogger: 1.5, pram_pusher: 1.5, traveller: 3, wheelchair_user: 1, umbrella_user: 2.5}
    fence: {hoarding: 6, railing: 6}
  europe:
    road: {asphalt: 7, worn_asphalt: 3}
    tree: {plane: 1.2, lime: 0.8, acacia: 0.6, date_palm: 0.3}
    building: {block: 4.3, glass_tower: 1.8, concrete_tower: 1, tower_flats: 0.8, scaffolded_block: 0.9, stone_tower: 0.3, car_park: 0.4}
    streetlamp: {modern: 7, cobra: 3}
  britain:
    building: {block: 3.5, glass_tower: 2.8, concrete_tower: 1, scaffolded_block: 1, tower_flats: 0.7, car_park: 0.5}
  north_america:
    building: {glass_tower: 2.3, stone_tower: 3.2, walk_up: 1.2, concrete_tower: 0.7, block: 0.8, scaffolded_block: 0.7, car_park: 0.6}
  japan:
    building: {sign_tower: 6, glass_tower: 1.3, concrete_tower: 1.2, tower_flats: 1}

residential:
  all:
    person:
      {woman: 27, man: 25, woman_elderly: 10, man_elderly: 8, girl: 7, boy: 7, office_worker: 1.5, worker: 1,
       police_officer: 0.5, jogger: 5, pram_pusher: 5, traveller: 1, wheelchair_user: 1.5, umbrella_user: 1.5}
    road: {asphalt: 4, worn_asphalt: 6}
    tree: {oak: 0.6, lime: 0.5, sycamore: 0.4, birch: 0.4, beech: 0.4, cherry: 0.3, spruce: 0.2, willow: 0.1, stone_pine: 0.1}
    clutter: {wheelie_bin: 20, utility_box: 3, post_box: 1}
    traffic_sign:
      {speed_limit: 3, children: 2, no_parking: 1.5, parking: 0.7, disabled_parking: 0.3, street_name: 2,
       uneven_road: 0.8, no_lorries: 1, pedestrians: 0.6, cycle_route: 0.5, cyclists: 0.3, junction_ahead: 1,
       steep_hill: 0.6}
  europe:
    building: {villa: 7, house: 1.5, slab_block: 1}
    fence: {hedge: 6, picket: 2, low_wall: 2, railing: 1, boards: 1}
  britain:
    building: {terrace: 4.7, semi: 4, bungalow: 0.4, slab_block: 0.3, pub: 0.1}
    tree: {oak: 0.6, sycamore: 0.6, beech: 0.5, birch: 0.4, plane: 0.4, cherry: 0.3, willow: 0.2}
    fence: {low_wall: 6, hedge: 5, boards: 1}
  north_america:
    building: {timber_house: 6.5, bungalow: 3}
    tree: {oak: 1, maple: 0.4, sycamore: 0.4, spruce: 0.3, fan_palm: 0.4, date_palm: 0.2, eucalyptus: 0.3}
    fence: {picket: 8, hedge: 2, mesh: 2}
    clutter: {mailbox: 15, wheelie_bin: 5, hydrant: 4}
  japan:
    sidewalk: {concrete: 9}
    building: {japanese_house: 7.8, japanese_flats: 1.4, convenience_store: 0.2, temple: 0.1}
    tree: {pine: 1.2, cherry: 1.2, maple: 0.6}
    clutter: {vending_machine: 10, planter: 8, bicycle_heap: 5}

industrial:
  all:
    person: {worker: 40, man: 32, woman: 22, office_worker: 3, jogger: 2, wheelchair_user: 1}
    road: {worn_asphalt: 7, concrete: 2, asphalt: 1}
    sidewalk: {concrete: 9}
    building: {shed: 4, warehouse: 3.7, silos: 0.8, factory: 0.7, filling_station: 0.3}
    tree: {birch: 1.5, poplar: 0.9, acacia: 0.4, willow: 0.2}
    streetlamp: {cobra: 10}
    truck: {articulated_lorry: 2.5, box_truck: 2.5, curtain_truck: 1.5, tipper: 1.2, flatbed: 1, tanker: 0.7, mixer: 0.7}
    fence: {mesh: 11, hoarding: 1}
    clutter: {pallets: 12, utility_box: 5, wheelie_bin: 4, bollard: 3}
  europe:
    car: {van: 16, liveried_van: 12, delivery_van: 16, hatchback: 20, estate: 14, suv: 10, sedan: 8, pickup: 3, car_with_trailer: 1}
  britain:
    building: {shed: 4, warehouse: 3, factory: 2, silos: 0.5}
    car: {van: 18, liveried_van: 14, delivery_van: 20, hatchback: 25, estate: 8, suv: 12, pickup: 3}
  japan:
    building: {shed: 5, warehouse: 3.5, silos: 1}

country_road:
  all:
    road: {asphalt: 4, worn_asphalt: 6}
    building: {farmhouse: 4, barn: 4.2, villa: 1, church: 0.3}
    tree: {oak: 0.8, spruce: 0.7, beech: 0.5, poplar: 0.3, birch: 0.3, pine: 0.2, willow: 0.1, stone_pine: 0.1}
    fence: {post_and_rail: 5, picket: 1, hedge: 4}
    clutter: {hay_bale: 25}
    bus: {coach: 5}
    traffic_sign:
      {speed_limit: 3, direction: 1.5, fingerpost: 0.6, route_number: 0.7, junction_ahead: 2, no_overtaking: 1.2,
       double_bend: 0.6, steep_hill: 1.5, slippery: 0.5, uneven_road: 0.3, ice: 0.3, side_wind: 0.2, deer: 0.9,
       cattle: 0.5, falling_rocks: 0.3, cyclists: 0.2, tourist: 0.4, fuel: 0.3, restaurant: 0.3, end_of_limits: 0.6,
       danger: 0.3}
  europe:
    traffic_sign:
      {speed_limit: 3, direction: 1.5, fingerpost: 0.6, route_number: 0.7, junction_ahead: 2, no_overtaking: 1.2,
       double_bend: 0.6, steep_hill: 1.5, slippery: 0.5, uneven_road: 0.3, ice: 0.3, side_wind: 0.2, deer: 0.9,
       cattle: 0.5, falling_rocks: 0.3, cyclists: 0.2, tourist: 0.4, fuel: 0.3, restaurant: 0.3, end_of_limits: 0.6,
       danger: 0.3, priority_road: 1.5}
  britain:
    building: {farmhouse: 4, barn: 4, stone_house: 1.5}
    tree: {oak: 1.4, beech: 0.7, sycamore: 0.5, birch: 0.2, willow: 0.2}
    fence: {hedge: 7, low_wall: 4, post_and_rail: 1}
  north_america:
    building: {red_barn: 5, timber_house: 4, silos: 0.5}
    tree: {oak: 1.1, pine: 0.8, spruce: 0.5, birch: 0.2, eucalyptus: 0.4}
    traffic_sign:
      {speed_limit: 3, direction: 1.5, fingerpost: 0.6, route_number: 0.7, junction_ahead: 2, no_overtaking: 1.2,
       double_bend: 0.6, steep_hill: 1.5, slippery: 0.5, uneven_road: 0.3, ice: 0.3, side_wind: 0.2, deer: 0.9,
       cattle: 0.5, falling_rocks: 0.3, cyclists: 0.2, tourist: 0.4, fuel: 0.3, restaurant: 0.3}
  japan:
    building: {japanese_house: 7.5, shed: 1.5, temple: 0.5}
    tree: {spruce: 1.5, pine: 0.5, oak: 0.5, cherry: 0.5}

motorway:
  all:
    road: {asphalt: 6, worn_asphalt: 3, concrete: 1}
    building: {warehouse: 7, barn: 2.5}
    tree: {oak: 0.9, spruce: 0.7, pine: 0.5, birch: 0.5, poplar: 0.4}
    streetlamp: {motorway: 10}
    truck: {articulated_lorry: 5.5, curtain_truck: 1.5, box_truck: 1.7, tanker: 0.8, tipper: 0.5}
    motorcycle: {tourer: 5, sport_bike: 3, roadster: 3, cruiser: 2}
    bus: {coach: 5}
    traffic_sign:
      {speed_limit: 5, route_number: 1.5, direction: 1, emergency_phone: 1, fuel: 0.8, restaurant: 0.6,
       no_cycling: 0.5, no_pedestrians: 0.5, queues: 0.5, side_wind: 0.5, slippery: 0.4, deer: 0.4, ice: 0.3}
  europe:
    traffic_sign: &motorway_signs
      {speed_limit: 5, route_number: 1.5, direction: 1, emergency_phone: 1, fuel: 0.8, restaurant: 0.6,
       no_cycling: 0.5, no_pedestrians: 0.5, queues: 0.5, side_wind: 0.5, slippery: 0.4, deer: 0.4, ice: 0.3,
       motorway: 1}
  britain:
    traffic_sign: *motorway_signs
  north_america:
    road: {concrete: 5, worn_asphalt: 4, asphalt: 1}
    building: {warehouse: 7, red_barn: 2.5}
    tree: {oak: 1, pine: 0.8, eucalyptus: 0.7, spruce: 0.3, fan_palm: 0.2}
  japan:
    building: {warehouse: 7, japanese_house: 2.5}
    tree: {spruce: 1.6, pine: 0.6, oak: 0.8}
