# The styles of building that have rows of windows. `family` names the code that builds one. `wall`, `roofing` and the
# like name entries of facings.yaml, `wear` one of building_wear.yaml, and `tenants` one of tenants.yaml.
#
# `width_m` is the whole frontage, with side eaves and wings. A lot may set it to 0.8 to 1.25 times that. With its porch
# and eaves, none but the factory may be deeper than 11.8 m.

any:
  family: street_front
  width_m: [7, 13.8]
  depth_m: [8.8, 10.4]
  storeys: [2, 3]
  ground_storey_m: [3.1, 3.5]
  storey_m: [2.8, 3.15]
  sill_m: [0.7, 0.9]
  head_m: [0.45, 0.6]
  bay_m: [2.2, 2.9]
  bays_together: 1
  window_m: [0.95, 1.3]
  shop_m: [5.5, 8.5]
  wall: {plaster: 6, brick: 3, ashlar: 1}
  base: {wall: 5, ashlar: 3, granite: 1, plaster: 1}
  party: {brick: 1, wall: 1}
  panel: {wall: 1, panels: 1}
  roofing: {clay_tiles: 3, dark_tiles: 1}
  trim: cut_stone
  plinth: granite
  frame: {white_paint: 4, dark_paint: 1}
  joinery: door_paint
  roof: {pitched: 5, flat: 2, mansard: 2, hipped: 1}
  slope: [0.55, 0.9]
  gable_slope: [0.8, 1.3]
  attic: 0.7
  glazing: {cross: 4, casement: 3, plain: 1}
  dressing: {surround: 3, hood: 2, lintel: 2, arch: 1, bare: 1.5}
  feature: none
  entrance: door
  courses: {none: 1, first: 2, every: 2}
  party_walls: 0.4
  wear: lived_in
  tenants: shop
  false_front: 0
  false_front_m: [0.5, 1.3]
  flag: 0
  water_tank: 0
  upright_signs: 0
  upstairs_signs: 0
  pent_roof: 0
  baskets: 0
  billboard: 0
  britain:
    wall: {brick: 7, whitewash: 1.5, ashlar: 1}
    roofing: {slates: 4, clay_tiles: 1}
    roof: {pitched: 6, flat: 2, gabled: 1}
    glazing: {sash: 4, georgian: 2}
    dressing: {lintel: 3, arch: 2, surround: 1}
    trim: {cut_stone: 1, white_paint: 1}
    frame: white_paint
    attic: 0.3
  north_america:
    wall: {brick: 6, painted_brick: 2, clapboard: 1}
    base: {wall: 5, ashlar: 1}
    roofing: shingles
    roof: flat
    glazing: sash
    dressing: {lintel: 4, arch: 2, hood: 2}
    frame: {white_paint: 1, dark_paint: 1}
    flag: 0.25
    water_tank: 0.5
    billboard: 0.08
  japan:
    wall: {wall_tiles: 6, plaster: 3, concrete: 1}
    base: {wall: 4, wall_tiles: 1}
    party: wall
    panel: {wall: 3, pale_panels: 1}
    roofing: kawara
    plinth: concrete
    frame: aluminium
    joinery: aluminium
    roof: flat
    glazing: plain
    dressing: bare
    window_m: [1.6, 2.5]
    bay_m: [2.7, 3.4]
    sill_m: [0.95, 1.1]
    storey_m: [2.75, 2.95]
    courses: {none: 3, every: 1}
    upright_signs: 0.85
    upstairs_signs: 0.45
    billboard: 0.15

# The four that may stand anywhere.
house:
  like: any
  weight: 3
  variants: 8
  width_m: [7, 12.4]
  entrance: {door: 4, garage: 1}
  feature: {none: 3, shutters: 3, oriel: 1, cross_gable: 1, quoins: 1, juliets: 1}
  europe: {roof: {pitched: 5, gabled: 2, hipped: 2, mansard: 1, stepped: 1, flat: 1}}
  britain: {feature: {none: 3, oriel: 3, cross_gable: 1, quoins: 1}}
  north_america: {wall: {clapboard: 5, brick: 3}, roof: {gabled: 3, flat: 3, pitched: 1}, gable_slope: [0.6, 0.9], billboard: 0}
  japan: {feature: {none: 2, panel_balconies: 1}, roof: {hipped: 2, flat: 1}, slope: [0.45, 0.6], pent_roof: 0.6, billboard: 0}
store:
  like: any
  weight: 3
  variants: 8
  entrance: shops
  feature: {none: 5, shutters: 2, oriel: 1, quoins: 1, juliets: 1.5, pilasters: 1, iron_balconies: 1}
  europe: {roof: {pitched: 5, flat: 2, mansard: 2, gabled: 1.5, hipped: 1}}
  britain: {feature: {none: 5, oriel: 2, quoins: 1, pilasters: 1}, baskets: 0.1}
  north_america: {feature: {none: 4, pilasters: 2, fire_escape: 1}, false_front: 0.5}
  japan: {feature: none}
apartment:
  like: any
  weight: 2.5
  variants: 8
  storeys: [4, 5]
  ground_storey_m: [3.3, 3.8]
  storey_m: [2.85, 3.1]
  slope: [0.45, 0.7]
  entrance: {door: 1, shops: 1}
  feature: {iron_balconies: 3, long_balconies: 2, panel_balconies: 1.5, juliets: 2, shutters: 2, oriel: 1, quoins: 1, none: 1}
  britain: {feature: {none: 3, oriel: 3, quoins: 1, juliets: 1, panel_balconies: 1}, roof: {pitched: 3, flat: 2, mansard: 2}}
  north_america: {feature: {fire_escape: 5, none: 2, oriel: 1}}
  japan: {feature: {galleries: 3, panel_balconies: 1}, panel: pale_panels}
office:
  like: any
  weight: 1
  variants: 6
  storeys: [3, 5]
  storey_m: [3.1, 3.5]
  window_m: [1.6, 2.6]
  wall: {curtain_glass: 3, concrete: 2, ashlar: 3, brick: 2}
  base: {granite: 2, ashlar: 1}
  trim: {cut_stone: 2, aluminium: 1}
  frame: aluminium
  roof: flat
  glazing: {plain: 5, industrial: 1, cross: 1}
  dressing: bare
  feature: {none: 1, pilasters: 1}
  entrance: lobby
  party_walls: 0
  wear: kept
  tenants: office
  water_tank: 0
  japan: {wall: {curtain_glass: 2, wall_tiles: 4, concrete: 1}}

# Europe and Britain.
slab_block:
  like: any
  variants: 6
  width_m: [12, 20]
  storeys: [4, 7]
  ground_storey_m: [2.9, 3.2]
  storey_m: [2.7, 2.9]
  bay_m: [2.8, 3.5]
  window_m: [1.6, 2.3]
  wall: {plaster: 3, concrete: 2, whitewash: 2}
  panel: panels
  roof: flat
  glazing: plain
  dressing: bare
  feature: {galleries: 1, panel_balconies: 1}
  entrance: {door: 3, shops: 1}
  courses: {none: 1, every: 1}
  flag: 0
  billboard: 0
  britain: {wall: {brick: 3, concrete: 2}, panel: pale_panels}
old_house:
  like: any
  variants: 6
  width_m: [5.2, 8.6]
  depth_m: [9, 10.4]
  storeys: [3, 4]
  ground_storey_m: [3, 3.3]
  storey_m: [2.55, 2.85]
  bay_m: [2, 2.5]
  window_m: [0.85, 1.05]
  wall: limewash
  base: {wall: 3, ashlar: 1, rubble: 1}
  roofing: clay_tiles
  roof: {gabled: 3, pitched: 3, stepped: 1, bell: 1}
  slope: [0.5, 1.05]
  gable_slope: [1.15, 1.6]
  glazing: casement
  dressing: {surround: 4, lintel: 1}
  feature: {shutters: 6, iron_balconies: 2, quoins: 1, none: 1}
  entrance: {door: 3, shops: 2}
stone_house:
  {like: old_house, variants: 6, storeys: [2, 3], wall: rubble, base: wall, party: wall, roofing: {slates: 3, clay_tiles: 1},
   roof: {pitched: 3, gabled: 2}, slope: [0.8, 1], gable_slope: [1, 1.25], dressing: lintel, feature: {none: 1, shutters: 1},
   entrance: {door: 4, shops: 1}, courses: none, britain: {feature: none, glazing: {georgian: 1, sash: 1, casement: 1}}}
canal_house:
  {like: old_house, variants: 6, width_m: [5.2, 7.2], storey_m: [2.9, 3.2], sill_m: 0.6, bay_m: [1.7, 2], window_m: [1.1, 1.3],
   wall: dark_brick, base: {wall: 2, ashlar: 1}, trim: white_paint, frame: white_paint, roof: {bell: 3, stepped: 2},
   glazing: {georgian: 2, cross: 1}, dressing: lintel, feature: none}
half_timbered:
  {like: old_house, family: half_timbered, variants: 6, wall: {whitewash: 5, limewash: 1}, base: {ashlar: 2, rubble: 1, brick: 1},
   party: wall, trim: timber, roof: {gabled: 4, pitched: 1}, slope: [0.9, 1.1], glazing: {georgian: 2, casement: 1},
   dressing: surround, feature: none, courses: none, party_walls: 0, crosses: 0.6, britain: {crosses: 0.2, storeys: [2, 3]}}
terrace:
  like: any
  family: terrace
  variants: 6
  width_m: [9.6, 15]
  depth_m: [7.6, 8.8]
  storeys: 2
  ground_storey_m: [3, 3.2]
  storey_m: [2.5, 2.75]
  sill_m: [0.6, 0.7]
  bay_m: [2.25, 2.6]
  bays_together: 2
  window_m: [0.9, 1.1]
  wall: {brick: 9, whitewash: 0.7, pebbledash: 0.7}
  base: {wall: 8, whitewash: 1}
  party: brick
  roofing: {slates: 5, dark_tiles: 1, clay_tiles: 1}
  trim: {white_paint: 3, cut_stone: 1}
  frame: white_paint
  roof: pitched
  slope: [0.6, 0.78]
  attic: 0.15
  glazing: {sash: 5, cross: 1}
  dressing: {lintel: 3, arch: 1}
  courses: {none: 2, first: 1}
  bay_storeys: [0, 2]
terrace_shop: {like: terrace, variants: 6, width_m: [9.6, 13], storeys: [2, 3], entrance: shops, shop_m: [4.8, 6], attic: 0.3}
semi:
  {like: terrace, family: semi, variants: 6, width_m: [12, 14], bays_together: 4, bay_m: 3.3, window_m: [1.2, 1.5],
   wall: {whitewash: 2, pebbledash: 2, red_brick: 2}, base: red_brick, party: red_brick, roofing: {clay_tiles: 2, dark_tiles: 1},
   roof: open, roof_form: {hipped: 3, eaves_to_street: 1}, eaves_reach_m: [0.35, 0.5], verge_reach_m: 0.2, glazing: cross,
   dressing: lintel, bay_storeys: [1, 2], bay_gables: 0.6, wear: garden}
townhouse:
  {like: any, variants: 6, width_m: [6.4, 9], storeys: [3, 4], ground_storey_m: [3.4, 3.8], storey_m: [3, 3.3], sill_m: 0.55,
   bay_m: [2, 2.4], window_m: [1, 1.15], wall: {brick: 3, whitewash: 2}, base: whitewash, trim: white_paint, frame: white_paint,
   roof: {flat: 3, mansard: 1}, glazing: georgian, dressing: {arch: 1, hood: 1, surround: 1}, feature: {juliets: 2, none: 1},
   courses: first, billboard: 0}
pub:
  {like: any, variants: 6, width_m: [8, 12], shop_m: 30, entrance: shops, tenants: pub, wall: {brick: 3, whitewash: 2},
   roofing: slates, roof: {pitched: 2, hipped: 1, gabled: 1}, gable_slope: [0.7, 0.9], glazing: {sash: 1, georgian: 1},
   dressing: {arch: 1, surround: 1, hood: 1}, window_m: [1, 1.2], feature: {none: 2, quoins: 1}, baskets: 1}

# North America.
main_street:
  {like: any, variants: 6, width_m: [7.2, 12.5], storeys: [1, 3], storey_m: [3.2, 3.6], window_m: [1, 1.2], entrance: shops,
   wall: {brick: 3, painted_brick: 1}, roof: flat, glazing: sash, dressing: {arch: 1, hood: 1, lintel: 1},
   feature: {none: 4, pilasters: 2, fire_escape: 1.5}, false_front: 0.75, flag: 0.45}
row_house:
  {like: any, variants: 6, width_m: [5.8, 7.6], storeys: [3, 4], sill_m: 0.7, bay_m: [1.9, 2.3], window_m: [0.9, 1],
   wall: {red_brick: 4, painted_brick: 1}, roofing: shingles, roof: {pitched: 1, flat: 1}, glazing: georgian, dressing: lintel,
   feature: {shutters: 3, oriel: 1}, flag: 0.6, water_tank: 0, billboard: 0}
brownstone:
  {like: row_house, variants: 6, ground_storey_m: [3.5, 3.9], storey_m: [3.1, 3.4], window_m: [1, 1.15], wall: brownstone, base: wall,
   party: red_brick, trim: brown_stone, frame: dark_paint, roof: flat, glazing: sash, dressing: hood, feature: {none: 2, oriel: 1}, flag: 0.15}
walk_up:
  {like: main_street, variants: 6, width_m: [7.4, 13], storeys: [4, 6], storey_m: [2.9, 3.1], bay_m: [1.9, 2.4], feature: fire_escape,
   entrance: {shops: 3, door: 1}, false_front: 0, flag: 0.1, water_tank: 0.65}
strip_mall:
  {like: any, family: strip_mall, variants: 6, width_m: [12, 21], depth_m: [6.6, 7.2], storeys: 1, shop_m: [5.6, 7], entrance: shops,
   wall: {plaster: 3, brick: 1, blockwork: 1}, base: wall, panel: stucco, roof: flat, dressing: bare, party_walls: 0,
   tenants: sheltered_shop, fascia_m: [1.5, 2.3], pylon_m: [5.6, 7.5]}

# Japan.
japanese_shop:
  {like: any, variants: 6, width_m: [5.2, 8.4], storeys: [2, 4], entrance: shops, wall: {wall_tiles: 5, plaster: 2, ribbed_sheet: 0.7},
   frame: aluminium, roof: flat, glazing: plain, dressing: bare, window_m: [1.7, 2.6], bay_m: [2.6, 3.4], sill_m: [0.95, 1.1],
   roofing: kawara, pent_roof: 0.2, upright_signs: 0.9, upstairs_signs: 0.5, flag: 0}
japanese_flats:
  {like: japanese_shop, variants: 6, width_m: [8.5, 15], storeys: [3, 6], ground_storey_m: [2.9, 3.2], wall: {wall_tiles: 3, whitewash: 1},
   panel: pale_panels, feature: galleries, entrance: {door: 2, shops: 1}, upright_signs: 0, billboard: 0.05}
convenience_store:
  {like: japanese_shop, variants: 6, width_m: [10, 15], storeys: 1, shop_m: 30, tenants: convenience, upright_signs: 0, billboard: 0,
   wear: kept, party_walls: 0}
machiya:
  {like: any, family: machiya, variants: 6, width_m: [5.4, 9], depth_m: [8, 9.6], storeys: 2, ground_storey_m: 2.95, storey_m: [2.1, 2.7],
   sill_m: 0.75, head_m: 0.4, bay_m: [2.3, 2.8], window_m: [1.5, 1.9], wall: {whitewash: 2, plaster: 1}, base: planks, panel: wall,
   trim: cedar, roofing: old_kawara, roof: open, slope: [0.36, 0.48], glazing: plain, dressing: bare, courses: none, wear: kept,
   curtain_color: [0x24305a, 0x7a2424, 0xc8c0a8, 0x3c5038, 0x54345c], lantern: 0.6}

# Houses in their own ground.
villa:
  like: any
  family: detached
  variants: 6
  width_m: [9.6, 14]
  depth_m: [8, 9.6]
  storeys: [1, 2]
  ground_storey_m: [3, 3.2]
  storey_m: [2.5, 2.7]
  bay_m: [2.6, 3.2]
  window_m: [1.05, 1.5]
  wall: {whitewash: 5, plaster: 3, brick: 1}
  base: wall
  panel: {planks: 1, wall: 1}
  roofing: {clay_tiles: 3, dark_tiles: 2}
  roof: open
  roof_form: {gable_to_street: 3, hipped: 2, eaves_to_street: 2}
  slope: [0.55, 1.05]
  eaves_reach_m: [0.4, 0.7]
  verge_reach_m: [0.25, 0.55]
  glazing: {casement: 3, cross: 1, plain: 1}
  dressing: {surround: 2, bare: 1, lintel: 0.5}
  feature: {shutters: 4, none: 4, iron_balconies: 1}
  courses: none
  wear: garden
  upstairs: nothing
  porch: 0
  porch_share: [0.35, 1.5]
  garage: 0.5
  chimney: 0.9
  flag: 0
  britain: {wall: {brick: 3, whitewash: 1, pebbledash: 1}, feature: {none: 1, oriel: 1}, dressing: lintel}
farmhouse:
  {like: villa, variants: 6, width_m: [11.5, 16], depth_m: [7.4, 8.6], storeys: 2, storey_m: [2.25, 2.5], window_m: [0.85, 1.05],
   wall: {whitewash: 3, rubble: 3, brick: 1}, roofing: {clay_tiles: 1, slates: 1}, roof_form: eaves_to_street, slope: [0.75, 1],
   glazing: casement, dressing: lintel, feature: {none: 2, shutters: 1}, garage: 0, chimney: 1,
   britain: {feature: none, glazing: {georgian: 1, sash: 1}}}
timber_house:
  {like: villa, variants: 6, width_m: [9, 15.5], depth_m: [7.2, 8.4], storeys: 2, bay_m: [2.3, 2.8], window_m: [0.9, 1.1], wall: clapboard,
   party: red_brick, roofing: shingles, trim: white_paint, frame: white_paint, plinth: concrete, slope: [0.55, 0.85],
   roof_form: {gable_to_street: 4, eaves_to_street: 3, hipped: 1}, eaves_reach_m: [0.3, 0.5], verge_reach_m: 0.3,
   glazing: {sash: 1, georgian: 1}, dressing: surround, feature: {shutters: 3, none: 2}, porch: 0.9, garage: 0.8, chimney: 0.6, flag: 0.4}
bungalow:
  {like: timber_house, variants: 6, width_m: [12, 17], storeys: 1, window_m: [1, 1.6], wall: {clapboard: 3, brick: 2, plaster: 1},
   slope: [0.3, 0.48], roof_form: {hipped: 1, eaves_to_street: 1}, porch: 0.4, porch_share: [0.3, 0.5], garage: 0.9,
   europe: {flag: 0, porch: 0}, britain: {flag: 0, porch: 0, wall: {brick: 2, pebbledash: 1}, roofing: clay_tiles, feature: none}}
japanese_house:
  {like: villa, variants: 6, width_m: [8, 10.6], depth_m: [7.2, 8.6], storeys: 2, ground_storey_m: 2.95, storey_m: [2.45, 2.6],
   sill_m: 0.9, bay_m: [2.3, 3], window_m: [1.4, 1.8], wall: {plaster: 3, clapboard: 3}, base: {wall: 2, planks: 1, wall_tiles: 1},
   panel: wall, roofing: kawara, trim: aluminium, frame: aluminium, plinth: concrete, roof_form: {hipped: 3, gable_to_street: 2},
   slope: [0.36, 0.5], eaves_reach_m: [0.5, 0.75], glazing: plain, dressing: bare, feature: none,
   upstairs: {skirt: 1, drying_balcony: 1}, garage: 0, chimney: 0}

factory:
  {like: any, family: factory, variants: 6, width_m: [14, 22], depth_m: [14, 18], storeys: [1, 2], ground_storey_m: [4.4, 5],
   storey_m: [3.4, 3.8], sill_m: 0.9, head_m: 0.8, bay_m: [3.5, 4.2], window_m: [2, 2.5], wall: {red_brick: 3, brick: 2}, base: wall,
   roofing: roof_sheet, frame: aluminium, roof: open, glazing: industrial, dressing: {lintel: 2, arch: 1}, feature: {none: 1, pilasters: 1},
   entrance: garage, wear: works, chimney_m: [18, 30]}

# Only buildings from a map take these.
nave: {like: any, wall: {brick: 1, ashlar: 2, plaster: 1}, base: wall, window_m: [1.5, 1.8], bay_m: 5, glazing: industrial, dressing: arch, wear: kept}
hall:
  {like: any, width_m: 12, wall: {ribbed_sheet: 3, concrete: 1, brick: 1}, base: wall, panel: wall, frame: aluminium, window_m: [2.8, 4],
   bay_m: 6, glazing: industrial, dressing: bare, wear: works}
