# The heads of traffic signals. `arrow` and `walker` stand where the junction asks for them, in the region's manner.

head:
  lenses: discs             # discs | arrows | figures
  lens_radius_m: [0.105, 0.125]
  lens_gap_m: [0.055, 0.09]
  depth_m: [0.2, 0.27]
  visor_m: [0.13, 0.24]
  visor_deg: [190, 270]     # how far it reaches round the lens
  case_corner_m: [0.02, 0.07]
  lies_down: 0
  housing: [0x16181a, 0x1c1e1e, 0x242a28]
  dark_front: 0
  board: 0
  board_margin_m: [0.09, 0.135]
  board_corner_m: [0.01, 0.1]
  border_m: [0.025, 0.05]
  border: 0xdcdcd8
  dirt: [0, 0.25]

backboard: {like: head, variants: 3, weight: 1, board: 1, north_america: {border: [0xe0c018, 0x16181a]}}
plain:
  like: head
  variants: 3
  weight: 1
  housing: {0x16181a: 3, 0x242a28: 3, 0x1c3428: 2, 0x6c706e: 1, 0xc8941a: 2}
  dark_front: 0.6
yellow:
  like: head
  variants: 3
  housing: [0xdca818, 0xd09c14, 0xe0b424]
  dark_front: 0.35
  board: 0.3
  border: [0xe0c018, 0x16181a]
horizontal:                 # with red to the driver's right
  like: head
  variants: 3
  lies_down: 1
  lens_radius_m: [0.125, 0.14]
  lens_gap_m: [0.08, 0.11]
  case_corner_m: 0.17
  visor_deg: [160, 200]
  housing: {0xb4b6b2: 3, 0x9a9c98: 2, 0x3c2c24: 1}
  dark_front: 0.3
arrow:
  like: head
  variants: 3
  lenses: arrows
  board: 0.6
  britain: {board: 1}
  north_america: {housing: 0xdca818, board: 0.3, border: 0xe0c018}
  japan: {lies_down: 1, board: 0, case_corner_m: 0.17, lens_gap_m: [0.09, 0.12], housing: 0xb4b6b2}
walker:
  like: head
  variants: 2
  lenses: figures
  visor_m: [0.1, 0.18]
  waiting: put stander
  walking: put walker
  north_america: {housing: [0xdca818, 0x16181a], waiting: put hand}
  japan: {housing: [0xb4b6b2, 0x9a9c98]}
