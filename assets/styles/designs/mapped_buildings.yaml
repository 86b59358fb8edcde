# The manners in which a map's buildings are built. `after` names the entry of buildings.yaml that lends its facings,
# windows and wear. `brick` to `glass` name the facing for a wall that the map says is of that.

any:
  least_bay_m: [2.6, 3]
  tallest_window_m: 2.3
  flat_roof: 0
  slope: [0.45, 0.7]
  gables: 0.6
  sheet_roof: 0.3
  sheet: seamed_metal
  brick: brick
  plaster: plaster
  stone: ashlar
  siding: clapboard
  concrete: concrete
  glass: curtain_glass
cottage:
  like: any
  after: {villa: 2, house: 1}
  slope: [0.6, 0.85]
  sheet_roof: 0
  britain: {after: {terrace: 2, semi: 1, house: 1}}
  north_america: {after: timber_house, slope: [0.45, 0.75]}
  japan: {after: japanese_house, slope: [0.36, 0.5], gables: 0.3}
tenement:
  like: any
  after: {apartment: 4, store: 2, old_house: 0.5}
  britain: {after: {terrace_shop: 2, townhouse: 1, apartment: 1}, sheet_roof: 0}
  north_america: {after: {walk_up: 2, main_street: 2, brownstone: 1}, flat_roof: 1}
  japan: {after: {japanese_shop: 2, japanese_flats: 1}, flat_roof: 1}
slab: {like: any, after: slab_block, flat_roof: 1, japan: {after: japanese_flats}}
curtain: {like: any, after: office, flat_roof: 1}
church: {like: any, after: nave, least_bay_m: [4.5, 5.5], slope: [0.8, 1.1], tallest_window_m: 6.5, sill_m: 3}
works: {like: any, after: hall, least_bay_m: [5, 6.5], flat_roof: 1, tallest_window_m: 1.8, sill_m: 2.6, siding: ribbed_sheet}
