# What lies on the road. `parts` counts slats, rungs or twigs, or how far a mattress curls.
piece:
  weight: 1
  parts: 1
  surface: smooth
  roughness: [0.7, 0.9]

tyre:
  like: piece
  weight: 2
  variants: 2
  length_m: [0.6, 1.05]
  width_m: 0
  height_m: [0.19, 0.3]
  color: [0x242424, 0x2c2b2a]

crate:
  like: piece
  variants: 1
  length_m: [0.6, 1.1]
  width_m: [0.45, 0.8]
  height_m: [0.4, 0.75]
  parts: [3, 5]
  surface: wood
  color: [0xb99563, 0x9c7c52, 0xc9ae80]

carton:
  like: piece
  weight: 2
  variants: 2
  length_m: [0.4, 0.9]
  width_m: [0.35, 0.6]
  height_m: [0.3, 0.6]
  color: {0xb08a58: 4, 0xa07c50: 3, 0xd8d4c8: 1}

pallet:
  like: piece
  variants: 1
  length_m: [1.15, 1.25]
  width_m: [0.8, 1.05]
  height_m: [0.14, 0.16]
  parts: [5, 7]
  surface: wood
  color: {0xc0a070: 3, 0x94805f: 2, 0x35609a: 1}

ladder:
  like: piece
  variants: 1
  length_m: [2, 2.8]
  width_m: [0.38, 0.46]
  height_m: [0.07, 0.1]
  parts: [7, 9]
  surface: metal
  roughness: 0.4
  color: {0xd0d2d4: 3, 0xd9a514: 1}

mattress:
  like: piece
  variants: 1
  length_m: [1.85, 2.05]
  width_m: [0.85, 1.4]
  height_m: [0.16, 0.26]
  parts: [0, 5]
  surface: fabric
  color: [0xddd8cc, 0xb8c4d4, 0xd4c4a8]

suitcase:
  like: piece
  variants: 1
  length_m: [0.55, 0.8]
  width_m: [0.38, 0.52]
  height_m: [0.22, 0.32]
  roughness: [0.35, 0.8]
  color: [0x8c1c22, 0x1f3560, 0x2a2a2c, 0x2f7a80, 0xa0a4a8]

barrel:
  like: piece
  variants: 1
  length_m: [0.7, 0.92]
  width_m: [0.42, 0.6]
  height_m: 0
  surface: metal
  roughness: [0.4, 0.6]
  color: [0x1f4f9c, 0xa02820, 0x2c6040, 0x7a4a2c]

branch:
  like: piece
  variants: 1
  length_m: [1.8, 2.8]
  width_m: [0.9, 1.5]
  height_m: [0.45, 0.8]
  parts: [6, 9]
  surface: bark
  color: [0x6a5844, 0x7a6c58]

rock:
  like: piece
  weight: 0.5
  variants: 1
  length_m: [0.45, 0.9]
  width_m: [0.4, 0.7]
  height_m: [0.3, 0.55]
  surface: stone
  color: [0x8a857c, 0x9c8c74, 0x6c6a68]
