# Four-legged animals. Lengths without a unit are in heights at the withers. Only dogs have a weight, since only they
# walk with people; the others come as actors and hazards.
animal:
  sway: [0.01, 0.03]
  mane: 0
  has_long_hair: 0
  has_antlers: 0
  has_tusks: 0
  tines: 0
  pale: [0xe6e0d4, 0xddd5c5]
  roughness: 0.75
  grizzle: [0.1, 0.25]
  has_socks: 0
  socks: [0.08, 0.3]
  has_bib: 0
  bib: [0.2, 0.3]
  has_blaze: 0
  blaze: [0.03, 0.07]
  has_patches: 0
  patches: [0.35, 0.65]
  rump_patch: 0
  has_dark_legs: 0
  dark_legs: [0.8, 0.93]
  dark_muzzle: [0.1, 0.4]
  dark_saddle: [0, 0.2]
  dark_ears: [0.15, 0.4]

dog:
  like: animal
  foot: paw
  nose: button
  length: [1.1, 1.2]
  half_width: [0.18, 0.21]
  chest_depth: [0.46, 0.5]
  waist_depth: [0.34, 0.38]
  croup_height: [0.95, 0.99]
  leg_radius: [0.044, 0.05]
  hock_height: [0.24, 0.27]
  neck_length: [0.44, 0.5]
  neck_rise_deg: [38, 52]
  neck_base_depth: [0.36, 0.4]
  neck_top_depth: [0.24, 0.26]
  head_length: [0.44, 0.48]
  head_depth: [0.26, 0.28]
  head_half_width: [0.125, 0.14]
  head_droop_deg: [5, 18]
  muzzle_share: [0.4, 0.44]
  muzzle_depth: [0.135, 0.15]
  muzzle_half_width: [0.06, 0.068]
  stop: [0.065, 0.08]
  ear_length: [0.19, 0.23]
  ear_half_width: [0.065, 0.075]
  ear_splay_deg: [155, 165]
  tail_length: [0.52, 0.62]
  tail_radius: [0.04, 0.055]
  tail_tip_share: 0.5
  tail_rise_deg: [-35, 25]
  tail_curl_deg: [20, 60]

retriever:
  like: dog
  weight: 4
  variants: 2
  height_m: [0.53, 0.61]
  coat: {0xd2ab72: 3, 0xb9803f: 2, 0x1f1c1b: 2, 0x4d3021: 1}

shepherd:
  like: dog
  weight: 2
  variants: 1
  height_m: [0.57, 0.65]
  coat: [0xa9723a, 0xb58a55, 0x96602f]
  croup_height: [0.9, 0.94]
  half_width: [0.16, 0.18]
  muzzle_share: [0.45, 0.48]
  muzzle_depth: [0.11, 0.125]
  muzzle_half_width: [0.05, 0.056]
  stop: [0.05, 0.06]
  ear_length: [0.19, 0.22]
  ear_half_width: [0.055, 0.062]
  ear_splay_deg: [10, 18]
  tail_radius: [0.06, 0.075]
  tail_rise_deg: [-65, -50]
  dark_muzzle: [0.85, 0.95]
  dark_saddle: [0.85, 0.96]
  dark_ears: [0.6, 0.85]

collie:
  like: dog
  weight: 2
  variants: 1
  height_m: [0.48, 0.55]
  coat: {0x1d1b1b: 3, 0x6b3d22: 1}
  muzzle_depth: [0.11, 0.125]
  muzzle_half_width: [0.05, 0.056]
  ear_length: [0.14, 0.17]
  ear_splay_deg: [25, 55]
  tail_radius: [0.065, 0.08]
  tail_rise_deg: [-60, -35]
  has_socks: 1
  socks: [0.2, 0.4]
  has_bib: 1
  bib: [0.28, 0.38]
  has_blaze: 1

beagle:
  like: dog
  weight: 2
  variants: 1
  height_m: [0.34, 0.41]
  coat: [0xb0702f, 0x9c5f2a]
  head_length: [0.48, 0.52]
  head_depth: [0.29, 0.31]
  ear_length: [0.27, 0.32]
  ear_half_width: [0.085, 0.1]
  leg_radius: [0.05, 0.056]
  tail_rise_deg: [40, 60]
  tail_curl_deg: [20, 40]
  dark_saddle: [0.7, 0.95]
  has_socks: 1
  socks: [0.42, 0.52]
  has_bib: 1
  has_blaze: 1

terrier:
  like: dog
  weight: 3
  variants: 2
  height_m: [0.27, 0.36]
  coat: {0xa8692e: 2, 0xe2dccd: 2, 0x262322: 1}
  chest_depth: [0.5, 0.56]
  half_width: [0.2, 0.23]
  leg_radius: [0.055, 0.064]
  head_length: [0.52, 0.58]
  head_depth: [0.32, 0.35]
  head_half_width: [0.16, 0.18]
  muzzle_depth: [0.15, 0.18]
  muzzle_half_width: [0.07, 0.085]
  ear_length: [0.17, 0.21]
  ear_splay_deg: [12, 40]
  tail_length: [0.35, 0.45]
  tail_rise_deg: [45, 70]
  has_patches: 0.6
  patches: [0.55, 0.8]
  has_blaze: 0.5

dachshund:
  like: dog
  weight: 1.5
  variants: 1
  height_m: [0.22, 0.27]
  coat: [0x8a4520, 0x2a1f1b, 0x6b3519]
  roughness: 0.55
  length: [1.75, 1.95]
  half_width: [0.25, 0.28]
  chest_depth: [0.64, 0.68]
  waist_depth: [0.48, 0.52]
  leg_radius: [0.062, 0.07]
  hock_height: [0.19, 0.21]
  neck_length: [0.62, 0.68]
  neck_base_depth: [0.48, 0.52]
  neck_top_depth: [0.3, 0.32]
  head_length: [0.68, 0.74]
  head_depth: [0.33, 0.36]
  head_half_width: [0.16, 0.17]
  muzzle_share: [0.46, 0.5]
  ear_length: [0.36, 0.42]
  ear_half_width: [0.11, 0.13]
  tail_length: [0.7, 0.8]

spitz:
  like: dog
  weight: 1.5
  variants: 1
  height_m: [0.37, 0.52]
  coat: {0xc07a38: 3, 0x77736f: 1, 0xe2dccd: 1}
  neck_base_depth: [0.42, 0.46]
  neck_top_depth: [0.28, 0.3]
  head_half_width: [0.145, 0.16]
  muzzle_share: [0.35, 0.38]
  muzzle_depth: [0.11, 0.125]
  ear_length: [0.14, 0.16]
  ear_splay_deg: [10, 18]
  tail_radius: [0.07, 0.085]
  tail_rise_deg: [45, 60]
  tail_curl_deg: [170, 210]
  has_socks: 1
  has_bib: 1
  dark_muzzle: 0

deer:
  like: animal
  variants: 3
  height_m: [0.85, 1.2]
  foot: hoof
  nose: button
  coat: [0x876242, 0x7c573a, 0x8f6c4a]
  winter: {coat: [0x76634f, 0x6e5a46, 0x7d6a54]}
  length: [1.1, 1.2]
  half_width: [0.16, 0.18]
  chest_depth: [0.42, 0.45]
  waist_depth: [0.38, 0.41]
  croup_height: [1.0, 1.04]
  leg_radius: [0.024, 0.027]
  hock_height: [0.37, 0.4]
  neck_length: [0.52, 0.58]
  neck_rise_deg: [50, 62]
  neck_base_depth: [0.25, 0.29]
  neck_top_depth: [0.15, 0.17]
  head_length: [0.34, 0.37]
  head_depth: [0.17, 0.185]
  head_half_width: [0.07, 0.078]
  head_droop_deg: [12, 22]
  muzzle_share: [0.42, 0.46]
  muzzle_depth: [0.07, 0.078]
  muzzle_half_width: [0.031, 0.035]
  stop: [0.03, 0.036]
  ear_length: [0.19, 0.22]
  ear_half_width: [0.04, 0.046]
  ear_splay_deg: [42, 58]
  has_antlers: 0.5
  antlers: [0.3, 0.62]
  tines: [3, 5]
  tail_length: [0.15, 0.22]
  tail_radius: [0.03, 0.04]
  tail_tip_share: 0.7
  tail_rise_deg: [-45, -30]
  tail_curl_deg: -40
  rump_patch: [0.15, 0.2]
  dark_muzzle: [0.4, 0.6]
  dark_saddle: [0.15, 0.35]
  has_dark_legs: 1
  dark_legs: [0.2, 0.4]

boar:
  like: animal
  variants: 2
  height_m: [0.65, 0.92]
  foot: hoof
  nose: disc
  coat: [0x54473c, 0x463d37, 0x5e4a39]
  roughness: 0.95
  grizzle: [0.4, 0.55]
  length: [1.2, 1.3]
  half_width: [0.22, 0.26]
  chest_depth: [0.6, 0.64]
  waist_depth: [0.48, 0.52]
  croup_height: [0.87, 0.91]
  sway: -0.02
  leg_radius: [0.036, 0.042]
  hock_height: [0.22, 0.24]
  neck_length: [0.34, 0.38]
  neck_rise_deg: [-14, -4]
  neck_base_depth: [0.56, 0.6]
  neck_top_depth: [0.42, 0.45]
  head_length: [0.64, 0.7]
  head_depth: [0.42, 0.45]
  head_half_width: [0.17, 0.19]
  head_droop_deg: [26, 34]
  muzzle_share: [0.42, 0.46]
  muzzle_depth: [0.13, 0.145]
  muzzle_half_width: [0.058, 0.066]
  stop: [0.1, 0.12]
  ear_length: [0.18, 0.21]
  ear_half_width: [0.06, 0.07]
  ear_splay_deg: [22, 36]
  has_tusks: 0.6
  tusks: [0.07, 0.11]
  mane: [0.04, 0.06]
  tail_length: [0.3, 0.38]
  tail_radius: [0.016, 0.02]
  tail_tip_share: 1.4
  tail_rise_deg: [-45, -30]
  tail_curl_deg: -50
  has_dark_legs: 1
  dark_legs: [0.5, 0.7]
  dark_muzzle: [0.4, 0.6]

horse:
  like: animal
  variants: 2
  height_m: [1.4, 1.68]
  foot: hoof
  nose: soft
  coat: {0x7a4524: 4, 0x96562a: 3, 0x4a2e1e: 2, 0x262120: 1, 0xcfcac2: 1.5, 0xb8935c: 1}
  roughness: 0.5
  grizzle: [0.05, 0.15]
  length: [1.08, 1.14]
  half_width: [0.17, 0.195]
  chest_depth: [0.44, 0.47]
  waist_depth: [0.37, 0.4]
  croup_height: [0.98, 1.0]
  sway: [0.045, 0.06]
  leg_radius: [0.031, 0.035]
  hock_height: [0.34, 0.36]
  neck_length: [0.56, 0.62]
  neck_rise_deg: [36, 50]
  neck_base_depth: [0.36, 0.39]
  neck_top_depth: [0.17, 0.19]
  head_length: [0.42, 0.45]
  head_depth: [0.19, 0.205]
  head_half_width: [0.068, 0.075]
  head_droop_deg: [42, 55]
  muzzle_share: [0.42, 0.46]
  muzzle_depth: [0.11, 0.12]
  muzzle_half_width: [0.044, 0.05]
  stop: [0.012, 0.018]
  ear_length: [0.1, 0.11]
  ear_half_width: [0.022, 0.025]
  ear_splay_deg: [10, 20]
  mane: [0.03, 0.045]
  has_long_hair: 1
  tail_length: [0.62, 0.75]
  tail_radius: [0.05, 0.065]
  tail_tip_share: 0.7
  tail_rise_deg: [-20, -5]
  tail_curl_deg: -74
  has_dark_legs: 0.55
  has_socks: 0.4
  socks: [0.12, 0.25]
  has_blaze: 0.5
  blaze: [0.02, 0.035]
  has_patches: 0.1
  dark_muzzle: [0.5, 0.75]
