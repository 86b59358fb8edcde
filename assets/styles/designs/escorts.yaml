# What people push, pull, hold up and sit at. They weigh nothing, so they come only with their people.

escort:
  length_m: 0
  wheel_m: 0
  roundness: [0.15, 0.5]
  other_kind: 0.4
  roughness: [0.6, 0.9]
  frame: [0x26272a, 0x9a9da0]
  cover: {0x26272a: 5, 0x283450: 3, 0x66686c: 2, 0x8c2428: 2, 0x2c5c58: 1, 0xa89880: 1, 0x5c3458: 1}

umbrella:
  like: escort
  variants: 3
  width_m: [0.8, 0.88]
  height_m: [0.15, 0.2]
  other_kind: 0.15
  roughness: [0.4, 0.6]
  summer: {cover: [0xd2cec4, 0xc8b4b4, 0xa8b8cc, 0x26272a]}

pram: {like: escort, variants: 2, length_m: [0.7, 0.8], width_m: [0.36, 0.42], height_m: [0.18, 0.24], wheel_m: [0.1, 0.14], roundness: [0.4, 0.8]}
suitcase: {like: escort, variants: 2, length_m: [0.19, 0.24], width_m: [0.29, 0.33], height_m: [0.5, 0.68], wheel_m: [0.03, 0.04], roughness: [0.3, 0.9]}

wheelchair:
  like: escort
  variants: 2
  width_m: [0.44, 0.48]
  height_m: [0.3, 0.45]
  wheel_m: [0.055, 0.085]
  cover: [0x222326, 0x262c3c]
  frame: [0x26272a, 0x9a9da0, 0x284c94, 0x94242a]

# The width is that of a chair's back, from the seat up.
bistro_table:
  like: escort
  variants: 2
  length_m: [0.55, 0.66]
  width_m: [0.34, 0.42]
  height_m: [0.7, 0.74]
  cover: [0x8a6440, 0xc8c6c0, 0x2c4438, 0x303134, 0x8c2c28]
