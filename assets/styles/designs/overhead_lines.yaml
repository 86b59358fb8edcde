# Poles and pylons. Wires join poles of different designs, so the arms that carry them are the same within a style.

utility_pole:
  variants: 3
  form: timber
  top_m: [0.3, 1.1]         # above the highest arm
  radius_m: [0.125, 0.18]
  color: [0x4c3c2e, 0x64584a, 0x7c7468]
  transformers: [0, 1]
  drum_radius_m: [0.19, 0.28]
  cabinet: 0.3
  sleeve: 0

concrete_pole:
  like: utility_pole
  variants: 3
  form: concrete
  radius_m: [0.15, 0.19]
  color: [0xa5a39e, 0x94928c, 0x6c5c50]
  transformers: [0, 2]
  cabinet: 0.5
  sleeve: 0.7

pylon:
  variants: 2
  height_m: [26, 33]
  foot_m: [2.5, 3.3]        # half its width
  levels: [2, 3]
  level_m: [3.4, 4.4]
  arm_m: [4, 6.5]
  color: [0x70767a, 0x848a8c, 0x5c6860]
