# What guards roadworks. `bands` counts the stripes of a board, or the reflective bands of a cone or a drum.
guard:
  color: [0xd8261c, 0xe0341a]
  contrast: [0xe6e6e0, 0xdcdcd6]
  has_lamp: 0.5
  north_america: {color: [0xf25c0f, 0xee6a14]}

cone:
  like: guard
  weight: 6
  variants: 2
  width_m: [0.34, 0.44]
  height_m: [0.55, 0.9]
  color: [0xf0480f, 0xea3a14, 0xf25c0f]
  bands: 2
  britain: {bands: 1}

drum:
  like: guard
  weight: 0.5
  variants: 1
  width_m: [0.5, 0.58]
  height_m: [0.9, 1.02]
  color: [0xf25c0f, 0xee6a14]
  bands: 2

beacon:
  like: guard
  weight: 2
  variants: 1
  width_m: [0.25, 0.31]
  height_m: [1.05, 1.3]
  bands: [2, 3]

barrier:
  like: guard
  weight: 1
  variants: 2
  width_m: [1.6, 2.1]
  height_m: [1, 1.15]
  bands: [4, 5]
  japan: {color: 0x1c1c1c, contrast: 0xe8b810}

arrow_left:
  like: guard
  weight: 0.2
  variants: 1
  width_m: [1.6, 2]
  height_m: [2.3, 2.9]
  bands: [3, 4]

arrow_right:
  like: arrow_left
  variants: 1

works_sign:
  like: guard
  weight: 0.5
  variants: 1
  width_m: [0.85, 1.05]
  height_m: [1.3, 1.8]
  bands: 2
  north_america: {bands: 1, color: 0x1c1c1c, contrast: 0xf26a12, width_m: [1.1, 1.3], height_m: [1.7, 2.1]}
  japan: {bands: 1, color: 0x1c1c1c, contrast: 0xe8b810}

warning_triangle:
  like: guard
  weight: 0.1
  variants: 1
  width_m: [0.42, 0.5]
  height_m: [0.42, 0.48]
  color: 0xf02c14
  bands: 1
