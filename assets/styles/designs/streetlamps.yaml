# Streetlamps, as scene/art/furniture/piece.hpp reads them. The height is the head's, the depth is how far that reaches
# over the road, and the width is the column's at its foot.

cobra:
  weight: 4
  variants: 3
  form: {curved: 3, straight: 2, braced: 1}
  height_m: [7.2, 9.2]
  depth_m: [1.5, 2.6]
  width_m: [0.16, 0.21]
  color: {0xa2a6a8: 5, 0x848884: 2, 0x405448: 1}
  north_america: {form: {curved: 3, braced: 2}, depth_m: [2, 2.9]}

lantern:
  weight: 3
  variants: 3
  form: {square: 3, six_sided: 2, globe: 2}
  height_m: [3.4, 4.4]
  width_m: [0.26, 0.36]
  color: {0x2c2e30: 4, 0x1f3a2e: 2, 0x4c5054: 1, 0x28344c: 1}
  north_america: {form: {globe: 3, six_sided: 1}}

modern:
  weight: 3
  variants: 3
  form: {arm: 3, square: 2, saucer: 1}
  height_m: [5.6, 7.6]
  depth_m: [0.4, 1.4]
  width_m: [0.14, 0.19]
  color: {0x4a4e52: 3, 0x9c9fa0: 3, 0x2c2e30: 1, 0x54443c: 1}

motorway:
  variants: 2
  height_m: [10.5, 13]
  depth_m: [1.2, 2.8]
  width_m: [0.25, 0.31]
  color: [0xa2a6a8, 0x8c9090]

wall_lantern:
  variants: 2
  form: {square: 2, six_sided: 1}
  height_m: [3.6, 4.3]
  depth_m: [0.55, 0.9]
  width_m: [0.07, 0.09]
  color: [0x2c2e30, 0x1f3a2e]
