# What carries signs and signals. A mast's `variants` are its four arms to each side.

post:
  form: post                # post | marker | curved | straight | stayed
  painted: 0.3              # or else galvanised
  paint: [0x16181a, 0x50565a, 0x1c3428]
  base_m: [0.7, 1.1]        # the height of its thicker foot
  base: 0
  banded: 0
  band: 0xdcdcd8
  button: 0                 # the box with which people ask to cross
  button_color: [0xd9a514, 0x1450a8]
  britain: {painted: 0.7, paint: [0x16181a, 0x50565a], button_color: 0x16181a}
  japan: {painted: 0.7, paint: {0xd0d0c8: 4, 0x3c2c24: 1}, button_color: 0xd9a514}

sign_post:
  like: post
  variants: 3
  weight: 1
  radius_m: [0.028, 0.042]
  mount_m: [2.55, 2.85]
  above_mount_m: [0.2, 0.3]
  base: 0.15
  britain: {base: 0.5}
  north_america: {radius_m: [0.024, 0.032], paint: 0x1c3428, base: 0}
signal_post:
  like: post
  variants: 3
  weight: 1
  radius_m: [0.048, 0.064]
  mount_m: [2.8, 3.15]
  above_mount_m: [0.4, 0.52]
  base: 0.7
  button: 0.6
  europe: {banded: 0.25}
crossing_post: {like: signal_post, variants: 2, weight: 0, mount_m: [2.5, 2.7], above_mount_m: [0.25, 0.35], button: 0.9}
marker_post:
  like: post
  variants: 2
  form: marker
  radius_m: [0.045, 0.06]
  mount_m: [0.68, 0.8]      # of its reflector
  above_mount_m: [0.2, 0.28]
  band: 0x16181a
  reflector: [0xe0dcc8, 0xe08c14]
  britain: {reflector: 0xc0181c}

mast:
  like: post
  radius_m: [0.1, 0.135]
  mount_m: [2.8, 3.1]
  arm_height_m: [5.55, 6.0]
  arm_rise_m: [0.15, 0.6]
  above_mount_m: [0.3, 0.6]   # above the arm
  bend_m: [0.7, 1.7]
  base: 0.8
  button: 0.5
  street: ""
signal_mast: {like: mast, variants: 8, weight: 1, form: curved}
long_mast:
  like: mast
  variants: 8
  form: straight
  radius_m: [0.13, 0.17]
  street: [Cedar Ave, Harlow St, Orrin Blvd, Main St, Arden Way, 12th St]
  street_ground: {0x17603a: 4, 0x1450a8: 1}
  street_ink: 0xdcdcd8
stayed_mast:
  like: mast
  variants: 8
  form: stayed
  radius_m: [0.13, 0.17]
  arm_rise_m: 0
  above_mount_m: [1.3, 1.9]
  base: 0
  street: [中川本町, 青竹一丁目, 白葉駅前, 北森橋]
  street_ground: 0xdcdcd8
  street_ink: 0x1450a8
