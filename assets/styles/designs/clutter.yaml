# Small things, as scene/art/furniture/piece.hpp reads them. Those along the kerb are at most 0.95 m deep.

bin:
  weight: 5
  variants: 3
  form: {slatted: 2, square: 2, basket: 1, hung: 1}
  width_m: [0.42, 0.56]
  height_m: [0.85, 1.15]
  color: [0x24402f, 0x3c4044, 0x28282a, 0x7c8084]
  trim: [0x24402f, 0xa0a4a6, 0x7c5c3c]
  europe: {color: [0x24402f, 0x3c4044, 0x7c8084, 0xc86420]}
  north_america: {form: {basket: 2, slatted: 2, square: 1}}

wheelie_bin:
  weight: 1.5
  variants: 3
  count: [1, 3]
  depth_m: [0.6, 0.76]
  width_m: [0.46, 0.6]
  height_m: [0.92, 1.1]
  color: [0x33373a, 0x2a4a34, 0x33373a, 0x284c80, 0x54402c]
  trim: [0x1f4f94, 0xc9a21c, 0x33373a, 0x2a4a34]

bollard:
  weight: 4
  variants: 3
  form: {cannon: 2, banded: 2, ball: 2, stone: 1}
  width_m: [0.12, 0.2]
  height_m: [0.7, 1.1]
  color: [0x2c2e30, 0x2c2e30, 0x8c9092, 0x4c3c34]
  trim: [0xb82020, 0xd8d8d4, 0xd0a414]
  japan: {form: banded, color: [0xd06428, 0x9c9fa0], trim: 0xd8d8d4}
  industrial: {form: banded, color: 0xd0a414, trim: 0x202020}

bench:
  weight: 3
  variants: 3
  form: {arms: 2, back: 2, block: 1}
  depth_m: [0.52, 0.66]
  width_m: [1.4, 2.1]
  height_m: [0.8, 0.92]
  count: [3, 5]
  color: [0x866445, 0x2a4c38, 0x7c7468, 0x64402c]
  trim: [0x2c2e30, 0x2c2e30, 0x8c9092]

hydrant:
  weight: 2
  variants: 2
  width_m: [0.36, 0.46]
  height_m: [0.62, 0.95]
  color: [0x981e1a, 0xc09618, 0xc4c4c0]
  trim: [0x981e1a, 0xc4c4c0, 0x28487c]

post_box:
  weight: 1
  variants: 2
  form: stand
  width_m: [0.46, 0.6]
  height_m: [1.25, 1.55]
  color: {0xdcae14: 3, 0xb82820: 1}
  britain: {form: {pillar: 4, stand: 1}, color: 0xa0191b}
  japan: {form: {stand: 4, pillar: 1}, color: 0xc03020}
  north_america: {color: 0x1c3468}

utility_box:
  weight: 2
  variants: 3
  depth_m: [0.28, 0.48]
  width_m: [0.6, 1.6]
  height_m: [0.85, 1.55]
  count: [0, 6]             # vents
  color: [0x9c9f98, 0x3a5240, 0xb0ac9c, 0x6c7074]

bike_rack:
  weight: 2
  variants: 2
  form: {hoop: 2, square: 2, arch: 1}
  count: [2, 4]
  depth_m: [0.55, 0.85]
  width_m: [0.7, 0.95]      # between stands
  height_m: [0.7, 0.95]
  color: [0xa8acae, 0x2c2e30, 0x5c6064]

planter:
  weight: 2.5
  variants: 3
  form: {trough: 2, tub: 1, pot: 2}
  depth_m: [0.44, 0.76]
  width_m: [0.9, 1.8]
  height_m: [0.35, 0.65]
  color: [0xa5a39e, 0x866445, 0x9c6044, 0x484a4e]
  trim: [0x455f30, 0x546834]                # of its plant
  autumn: {trim: [0x505c30, 0x745c30]}
  winter: {trim: [0x44502e, 0x54503a]}

parking_meter:
  weight: 1.5
  variants: 2
  form: machine
  depth_m: [0.26, 0.36]
  width_m: [0.34, 0.48]
  height_m: [1.4, 1.7]
  color: [0x565c62, 0x2c2e30, 0x284470, 0x8c9092]
  north_america: {form: {coin: 3, machine: 1}}

bus_stop:
  weight: 0.8
  variants: 2
  form: {flat: 1, pitched: 1}
  depth_m: [0.86, 0.94]
  width_m: [3.2, 3.9]
  height_m: [2.85, 3.1]
  color: [0x3a3f44, 0x8c9092, 0x284434, 0x8c2424]
  trim: [0x2a7c9c, 0xb8402c, 0x4c8c48, 0x744c94]    # of its poster

sandwich_board:
  variants: 2
  width_m: [0.45, 0.68]
  height_m: [0.85, 1.2]
  color: [0x866445, 0x2c2e30, 0xa8acae]
  trim: [0x282c2a, 0x282c2a, 0xa83028, 0x28508c]

rubbish_bags:
  variants: 3
  count: [2, 5]
  width_m: [0.45, 0.62]
  height_m: [0.45, 0.7]
  color: [0x242426, 0x242426, 0xc4c8c8, 0x386c9c]
  japan: {color: [0xc4c8c8, 0xc8b858]}

news_box:
  variants: 2
  count: [1, 3]
  depth_m: [0.38, 0.48]
  width_m: [0.42, 0.52]
  height_m: [0.95, 1.25]

pallets:
  variants: 3
  count: [6, 14]            # in the taller stack
  depth_m: [0.76, 0.9]
  width_m: [1, 1.25]
  height_m: [0.13, 0.155]   # of one
  color: [0xa88c60, 0x8c7c64, 0x34548c]

bicycle_heap:
  variants: 3
  count: [3, 6]
  width_m: [1.6, 1.8]       # of one, and its height
  height_m: [0.95, 1.06]

vending_machine:
  variants: 3
  count: [1, 3]
  depth_m: [0.6, 0.8]
  width_m: [0.85, 1.2]
  height_m: [1.75, 1.95]

mailbox:
  variants: 3
  depth_m: [0.44, 0.58]
  width_m: [0.17, 0.26]
  height_m: [1.15, 1.42]
  color: [0x202022, 0xc8c8c4, 0x8c9094, 0x284434]
  trim: [0x866445, 0xd4d2cc, 0x4c4440]

collection_box:
  variants: 2
  count: [1, 2]
  depth_m: [0.54, 0.64]
  width_m: [0.5, 0.6]
  height_m: [1.18, 1.34]
  color: {0x1c3468: 4, 0x40503c: 1}

phone_box:
  variants: 2
  width_m: [0.84, 0.9]
  height_m: [2.4, 2.7]
  count: [5, 8]             # panes, one above another
  color: {0xb01818: 6, 0xa43430: 2, 0x28282a: 1}

container:
  variants: 3
  count: [1, 2]
  depth_m: [2.42, 2.46]
  width_m: [5.9, 6.1]
  height_m: [2.4, 2.9]
  color: [0x7a3424, 0x8c9094, 0x2a4470, 0x2c5c48]   # of the upper one; the lower takes a livery

cafe_table:
  variants: 3
  form: {round: 2, square: 2, bare: 1}
  count: [2, 4]
  width_m: [1.7, 2.1]
  height_m: [2.4, 2.75]
  color: [0xd8d0b8, 0x9c2820, 0xd8d0b8, 0x2c5038, 0x28344c]
  trim: [0x8a6438, 0x2c2c2c, 0xa8acae]
  winter: {form: bare}

hay_bale:
  variants: 3
  form: {roll: 3, wrapped: 1, block: 1}
  width_m: [1.1, 1.3]
  height_m: [1.25, 1.75]
  color: [0xb89c58, 0xa08c50]
  trim: [0x282a2a, 0xc8d0c4]                # of its wrapping

# For scripted people to hold.

parcel:
  variants: 2
  depth_m: [0.26, 0.32]
  width_m: [0.31, 0.35]
  height_m: [0.18, 0.28]
  color: [0xa67c4e, 0xb8946c, 0xd4d0c4]

tote:
  variants: 2
  depth_m: [0.27, 0.36]
  width_m: [0.08, 0.12]
  height_m: [0.39, 0.44]

bottle:
  variants: 2
  width_m: [0.064, 0.08]
  height_m: [0.23, 0.3]
  color: [0x2c6a3c, 0x54341c, 0x9cb8c4]

phone:
  variants: 2
  depth_m: [0.066, 0.078]
  width_m: [0.008, 0.011]
  height_m: [0.135, 0.16]
  color: [0x2c2c2c, 0x2c2c2c, 0xb8b8bc]
