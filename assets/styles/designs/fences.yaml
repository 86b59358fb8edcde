# Sections of fence, as scene/art/furniture/piece.hpp reads them. All are 2 m wide.

picket:
  weight: 2
  variants: 3
  form: {pointed: 3, flat: 2, scalloped: 1}
  width_m: 2
  depth_m: [0.07, 0.1]
  height_m: [0.8, 1.25]
  count: [11, 17]
  color: {0xdad8d2: 3, 0x826c54: 2, 0x5c4836: 2, 0x88847c: 2, 0x3c5440: 1}
  north_america: {color: {0xdad8d2: 5, 0x88847c: 1}}

railing:
  weight: 3
  variants: 3
  form: {spears: 3, plain: 2, ringed: 1}
  width_m: 2
  depth_m: [0.18, 0.3]      # of its plinth
  height_m: [1.05, 1.75]
  count: [12, 17]
  color: {0x2c2e30: 5, 0x284434: 2, 0x8c9092: 2, 0xc8c8c4: 1}
  trim: [0xa5a39e, 0x8c887c]
  britain: {color: 0x2a2c2e}

low_wall:
  weight: 3
  variants: 3
  form: {brick: 2, stone: 2, rubble: 1, plaster: 2}
  width_m: 2
  depth_m: [0.22, 0.4]
  height_m: [0.5, 1.3]
  count: [2, 4]             # coping stones
  color: [0x9e9888, 0x8c887c, 0xb0a890]
  trim: [0x895542, 0x744838, 0x98785c]      # of bricks
  britain: {form: {brick: 4, stone: 1, rubble: 1}, country_road: {form: rubble}}

hedge:
  weight: 4
  variants: 3
  form: {square: 2, round: 1, loose: 1}
  width_m: 2
  depth_m: [0.42, 0.5]
  height_m: [0.85, 1.9]
  color: [0x455f30, 0x3c5630, 0x546834]
  autumn: {color: [0x505c30, 0x3c5630, 0x745c30]}
  winter: {color: [0x44502e, 0x385030, 0x644c34]}
  spring: {color: [0x506c32, 0x405c30, 0x607838]}

mesh:
  variants: 3
  form: {barbed: 1, plain: 1}
  width_m: 2
  depth_m: [0.05, 0.08]
  height_m: [1.8, 2.3]
  color: {0x8c9092: 3, 0x2c5038: 2, 0x343638: 1}
  residential: {form: plain, height_m: [1.05, 1.4]}

boards:
  variants: 3
  form: {upright: 2, level: 1}
  width_m: 2
  depth_m: [0.08, 0.12]
  height_m: [1.4, 1.9]
  count: [9, 15]
  color: [0x8a6444, 0x6a5c4c, 0x54402e, 0x847c70]

hoarding:
  variants: 3
  form: {plain: 1, banded: 1, posters: 2}
  width_m: 2
  depth_m: [0.07, 0.1]
  height_m: [2, 2.6]
  color: [0x24447c, 0xd0d0ca, 0x2a5038, 0x383a3e, 0xa88c60]
  trim: [0x55585c, 0xb83828, 0xd0a828]

block_wall:
  variants: 3
  width_m: 2
  depth_m: [0.12, 0.18]
  height_m: [1.1, 1.7]
  count: [0, 3]             # vents
  color: [0x96948c, 0xa8a498, 0x848078]

post_and_rail:
  variants: 2
  width_m: 2
  depth_m: [0.09, 0.14]
  height_m: [1, 1.4]
  count: [2, 4]
  color: {0x7c7060: 3, 0x5c4836: 2, 0xd4d2cc: 1}
