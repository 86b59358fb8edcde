# What weather, occupants and passers-by do to a building. `neglect` places a building within the ranges of `grime`,
# `graffiti` and `posters`. A range that starts below 0 leaves some buildings with none.

lived_in:
  neglect: [0, 1]
  grime: [0.7, 1.6]
  graffiti: [0.03, 0.6]
  posters: [0.08, 0.5]
  # For each window.
  window_boxes: [-0.3, 0.3]
  window_coolers: 0
  heat_pumps: [-0.3, 0.2]
  blinds: [-0.6, 0.9]
  # For each balcony.
  plants: [0.1, 0.5]
  washing: [-0.1, 0.35]
  dishes: [-0.2, 0.4]
  # For the building.
  ivy: 0.04
  cable: 0.5
  dish: 0.25
  grilles: 0.2
  solar_panels: 0.2
  agents_board: 0.04
  ivy_color: [0x445c30, 0x3c5430, 0x506434]
  leaf_color: [0x40562a, 0x3c5028, 0x4c6430]
  flower_color: [0xc02a30, 0xc02a30, 0xd06a98, 0xe0d8d0, 0x8c4ca8]
  spring: {ivy_color: [0x4c6830, 0x405c2c], flower_color: [0xd8c030, 0xe0d8d0, 0x8c4ca8, 0xd06a98]}
  autumn: {ivy_color: [0x7c3020, 0x8c4c24, 0x3c5028], flower_color: [0xb06420, 0x7c3c5c]}
  winter: {ivy_color: [0x30422a, 0x4c4034], leaf_color: [0x38442c, 0x4c4630], flower_color: 0x54442c}
  old_town: {window_boxes: [-0.1, 0.55], ivy: 0.1, blinds: 0, heat_pumps: 0, solar_panels: 0, washing: [0, 0.5]}
  residential: {graffiti: [0, 0.06], posters: 0, ivy: 0.09}
  country_road: {graffiti: 0, posters: 0, ivy: 0.22}
  industrial: {grime: [1, 1.7], graffiti: [0.1, 0.8]}
  britain: {blinds: 0, heat_pumps: 0, grilles: 0.02, dish: 0.55, agents_board: 0.25, washing: [-0.2, 0.2], window_boxes: [-0.3, 0.15]}
  north_america:
    {blinds: 0, heat_pumps: 0, window_coolers: [-0.05, 0.4], grilles: 0.25, washing: 0, dish: 0.12, window_boxes: [-0.4, 0.12]}
  japan:
    {grime: [0.7, 1.3], graffiti: [0, 0.04], blinds: [-0.5, 0.3], heat_pumps: [0.2, 0.6], window_boxes: 0, washing: [0.25, 0.6],
     dishes: [0, 0.15], cable: 0.9, grilles: 0.4, ivy: 0.03, dish: 0.1}

# A house in its own ground.
garden: {like: lived_in, grime: [0.5, 1.1], graffiti: 0, posters: 0, cable: 0.1, grilles: 0, window_coolers: 0, japan: {grilles: 0.4}}

# An office, a tower or a place of worship.
kept:
  {like: lived_in, grime: [0.5, 1.1], graffiti: [0, 0.12], posters: [0.05, 0.3], window_boxes: 0, blinds: [-0.6, 0.3], heat_pumps: 0,
   ivy: 0, cable: 0, dish: 0, grilles: 0, washing: 0, dishes: 0}

works:
  {like: kept, grime: [0.9, 1.7], graffiti: [0.08, 0.8], posters: [0, 0.2], blinds: 0, window_coolers: 0, ivy: 0.15,
   japan: {graffiti: 0}, country_road: {graffiti: [0, 0.1]}}
