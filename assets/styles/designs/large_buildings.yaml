# The styles of building that have no rows of windows of their own. The names are as in buildings.yaml.
#
# Towers and sheds may be 21 m deep. The others, and the sign tower, may be 11.8 m deep.

any:
  base: wall
  party: wall
  panel: wall
  roofing: roof_sheet
  trim: cut_stone
  plinth: granite
  frame: aluminium
  joinery: door_paint
  glazing: plain
  dressing: bare
  shop_m: [6, 8]
  wear: kept
  tenants: shop

# A tower's `wall` is its piers, and its `panel` its spandrels. A `ribbon` has thin mullions for piers.
tower:
  like: any
  family: tower
  width_m: [17, 30]
  depth_m: [17, 20]
  storey_m: [3.3, 3.7]
  infill: windows
  ribbon: 0
  mullion_m: [0.08, 0.14]
  period: 0
  balcony_share: 0
  set_back: 0
  set_back_storeys: [3, 6]
  set_back_share: [0.6, 0.82]
  crown: plant
  arcade: 0.4
  scaffolding: 0
  upright_signs: 0
glass_tower:
  {like: tower, variants: 6, storeys: [12, 27], storey_m: [3.6, 3.9], wall: aluminium, base: granite, panel: mirror_glass, infill: mirror,
   bay_m: [1.6, 2.8], ribbon: 0.65, pier_m: [0.3, 0.5], spandrel_m: [0.8, 1.4], set_back: 0.35, crown: {plant: 1, mast: 1}}
stone_tower:
  {like: tower, variants: 6, storeys: [11, 22], wall: {ashlar: 3, brick: 2}, base: {ashlar: 1, granite: 1}, panel: {wall: 2, granite: 1},
   period: 1, bay_m: [2.6, 3.3], pier_m: [0.9, 1.5], spandrel_m: [1.1, 1.5], set_back: 1, crown: {plant: 1, pyramid: 1}, arcade: 0.3}
concrete_tower:
  {like: tower, variants: 6, storeys: [10, 20], wall: concrete, panel: {wall: 3, pale_panels: 1}, bay_m: [1.8, 2.8], ribbon: 0.5,
   pier_m: [0.4, 0.8], spandrel_m: [1, 1.7], set_back: 0.15, japan: {wall: {wall_tiles: 2, concrete: 1}}}
tower_flats:
  {like: concrete_tower, variants: 6, width_m: [16, 24], storeys: [9, 18], storey_m: [2.8, 3], wall: {concrete: 2, whitewash: 2, brick: 1},
   trim: panels, ribbon: 0, bay_m: [3, 3.8], pier_m: [1, 1.6], spandrel_m: [1, 1.2], balcony_share: [0.45, 0.9], arcade: 0.1,
   japan: {wall: wall_tiles, trim: pale_panels, balcony_share: [0.85, 0.95]}, north_america: {wall: brick, trim: pale_panels}}
block:
  {like: stone_tower, variants: 6, width_m: [16, 32], depth_m: [15, 19], storeys: [4, 8], set_back: 0, crown: {plant: 1, mansard: 1}, arcade: 0.45,
   europe: {wall: {ashlar: 3, plaster: 3}, crown: {plant: 1, mansard: 4}}, britain: {wall: {ashlar: 3, red_brick: 2}},
   north_america: {wall: {brick: 3, ashlar: 1}, crown: plant, arcade: 0.1}}
scaffolded_block: {like: block, variants: 4, width_m: [14, 20], scaffolding: 1}
car_park:
  {like: tower, variants: 4, width_m: [20, 30], storeys: [3, 6], storey_m: [2.8, 3], wall: concrete, panel: {wall: 2, panels: 1, brick: 1},
   infill: gloom, bay_m: [5, 7.5], pier_m: [0.4, 0.6], spandrel_m: [1.1, 1.4], arcade: 0.2}
# A zakkyo building: narrow, with a different tenant on every floor.
sign_tower:
  {like: concrete_tower, variants: 6, width_m: [7, 12], depth_m: [10, 10.8], storeys: [4, 10], wall: {wall_tiles: 3, concrete: 1},
   panel: {wall: 3, pale_panels: 1, mirror_glass: 1}, set_back: 0, arcade: 0, upright_signs: 1}

# A shed's `base` is its footing, and its `frame` the colour of its doors and flashings.
shed:
  {like: any, family: shed, variants: 6, width_m: [12, 20], depth_m: [14, 20], eaves_m: [5.4, 7], slope: [0.16, 0.36],
   wall: {ribbed_sheet: 6, blockwork: 1}, base: {brick: 1, blockwork: 1, concrete: 1}, frame: livery, footing_m: [0.8, 2.4], dock_m: 0,
   door_pitch_m: [4.6, 6], band_m: [0.15, 0.5], office_on_the_right: 0.5, wear: works, tenants: works, shop_m: 60}
warehouse:
  {like: shed, variants: 6, width_m: [19, 38], depth_m: [17, 20], eaves_m: [8.5, 12], slope: 0, wall: {ribbed_sheet: 5, concrete: 1, pale_panels: 1},
   base: concrete, footing_m: 1.2, dock_m: 1.2, door_pitch_m: [4.2, 6.5], band_m: [0.4, 0.95]}
silos:
  {like: any, family: silos, variants: 4, width_m: [10, 19], depth_m: 6, wall: {galvanised: 3, concrete: 1}, plinth: concrete,
   silo_radius_m: [2.2, 2.9], silo_m: [10, 18], shop_m: 60}
barn:
  {like: any, family: barn, variants: 6, width_m: [12, 19], depth_m: [8, 10], eaves_m: [4, 5.2], wall: {planks: 5, rubble: 1, ribbed_sheet: 1, brick: 1},
   base: {rubble: 3, brick: 1, blockwork: 1}, footing_m: [0.8, 2.2], roofing: {clay_tiles: 1, roof_sheet: 1}, frame: timber, plinth: concrete,
   roof_form: eaves_to_street, slope: [0.5, 0.95], eaves_reach_m: [0.4, 0.7], verge_reach_m: 0.3, silo: 0.15, silo_radius_m: [1.7, 2.3],
   silo_m: [8, 14], shop_m: 60}
red_barn:
  {like: barn, variants: 6, width_m: [13.5, 16.5], depth_m: [9.4, 10.6], wall: red_planks, base: concrete, footing_m: 0.5, roofing: roof_sheet,
   frame: white_paint, roof_form: gambrel, slope: [0.8, 1], eaves_reach_m: 0.25, silo: 1}

church:
  {like: any, family: church, variants: 4, width_m: [9, 12.5], depth_m: [9.6, 10.6], eaves_m: [5.2, 7], wall: {whitewash: 3, ashlar: 2, brick: 2, rubble: 1},
   roofing: {clay_tiles: 2, slates: 2, seamed_metal: 1}, roof_form: gable_to_street, slope: [0.85, 1.1], eaves_reach_m: 0.25, verge_reach_m: 0.15,
   tower_m: [3.4, 4.4], tower_aside: [-1, 1], belfry_m: [15.5, 20], spire: 1, spire_m: [4, 13], shop_m: 60,
   britain: {wall: {rubble: 3, ashlar: 2}, roofing: slates, spire: 0.35},
   north_america: {wall: {clapboard: 1, red_brick: 1}, trim: white_paint, roofing: shingles, tower_aside: 0, tower_m: [3, 3.5]}}
temple:
  {like: any, family: temple, variants: 4, width_m: [10, 14], depth_m: [7, 8.2], eaves_m: [4, 4.8], wall: whitewash, trim: {timber: 1, vermilion: 1},
   frame: timber, joinery: timber, roofing: old_kawara, roof_form: hipped, slope: [0.42, 0.52], eaves_reach_m: [1.3, 1.6], verge_reach_m: 0,
   upper_share: [0.55, 0.7], shop_m: 60}
filling_station:
  {like: any, family: filling_station, variants: 4, width_m: [12, 19], depth_m: [10.2, 11.2], kiosk_m: [3.4, 4], eaves_m: [4.4, 5],
   wall: {whitewash: 2, pale_panels: 1, brick: 1}, plinth: concrete, tenants: fuel, shop_m: 60}
