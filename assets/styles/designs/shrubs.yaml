# Shrubs, which are leafy down to the ground. trees.yaml has the same values for a look.

bush:
  lobes: [5, 8]
  sprays: 216
  taper: 0                  # 1 narrows to a point
  raggedness: 0.7
  rise: 0.9                 # the pull upwards on a spray
  bark: smooth
  bark_color: 0x4c4034
  twig_color: 0x54443a
  card_m: 0.6
  leaf_tone: [0.85, 1.15]
  deciduous: 0
  bare_share: 0
  turned_share: 0
  turned_color: [0xb89c3c, 0xa86834, 0x9c4434]
  blossom_share: 0
  blossom_color: 0xf0ece0
  youth: 0

shrub:
  like: bush
  variants: 4
  height_m: [1.6, 3]
  crown_radius_m: [1.35, 1.9]
  leaves: [pointed, palmate]
  leaf_color: [0x5f7d3a, 0x6f8d3e]
  deciduous: 0.6
  autumn: {turned_share: [0.2, 0.9], bare_share: [0, 0.3]}
  winter: {bare_share: 1}
  spring: {youth: [0.5, 1]}

flowering_shrub:
  like: bush
  variants: 3
  height_m: [1.2, 2.2]
  crown_radius_m: [1, 1.5]
  leaves: pointed
  leaf_color: 0x587840
  card_m: 0.5
  blossom_color: [0xd870a0, 0xece8e0, 0xa888c8, 0xe0c840, 0xc84858]
  summer: {blossom_share: [0.1, 0.3]}
  spring: {blossom_share: [0.35, 0.7]}

topiary:                    # clipped to a ball or a cone
  like: bush
  variants: 2
  height_m: [1, 1.7]
  crown_radius_m: [0.6, 0.85]
  lobes: 1
  sprays: 150
  taper: [0, 0.6]
  raggedness: 0.1
  leaves: pointed
  leaf_color: [0x58783a, 0x70883c]
  card_m: 0.34

cypress:
  like: bush
  variants: 3
  height_m: [3, 6]
  crown_radius_m: [0.7, 1.15]
  lobes: 1
  taper: [0.55, 0.85]
  raggedness: 0.25
  rise: 3
  leaves: needles
  leaf_color: {0x4f7440: 3, 0x84943c: 1, 0x58786c: 1}

bramble:
  like: shrub
  variants: 3
  height_m: [0.9, 1.5]
  crown_radius_m: [1.6, 2.3]
  lobes: [7, 9]
  sprays: 160
  raggedness: 1
  rise: 0.2
  leaves: pinnate
  leaf_color: [0x5c7438, 0x687c3c]
  twig_color: 0x5c4038

bamboo:
  like: bush
  variants: 2
  height_m: [3.2, 5]
  crown_radius_m: [1.1, 1.6]
  taper: -0.7
  rise: 1.6
  leaves: narrow
  leaf_color: 0x84a048
  card_m: 0.7

planting:                   # which of them grow where
  garden: {shrub: 5, flowering_shrub: 3, topiary: 2, cypress: 2.5}
  wild: {shrub: 3, bramble: 2}
  ivy_share: 0.2            # of fences and walls
  weeds_per_m: 0.05         # of kerb
  britain: {ivy_share: 0.3}
  north_america: {garden: {shrub: 5, flowering_shrub: 2, topiary: 3, cypress: 1}, ivy_share: 0.1}
  japan: {garden: {topiary: 5, flowering_shrub: 3, shrub: 2, bamboo: 1.5}, wild: {shrub: 3, bamboo: 3, bramble: 1}}
  downtown: {weeds_per_m: 0, ivy_share: 0.05}
  residential: {weeds_per_m: 0.2}
  industrial: {weeds_per_m: 0.9}
