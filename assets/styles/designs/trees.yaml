# The species of tree. scene/art/trees/growth.hpp says what the values of a habit mean, and tree_mesh.hpp those of a look.
# A species with a weight fits a sidewalk at its full size. Height, crown and trunk go together.

evergreen:
  form: branching           # or spire, or palm
  clearance_m: 2.9
  crown: dome               # or egg, cone, column, umbrella, vase, bell
  crown_base_m: [3.8, 4.3]
  spreading: [0.35, 0.65]
  limbs: [6, 8]
  clumps: 46
  clump_sprays: 17
  clump_width_m: 0.6
  clump_height_m: 0.45
  rise: [0.25, 0.4]
  crookedness: [0.12, 0.2]
  droop: [0.2, 0.5]
  layered: 0.2
  bark: bark
  twig_color: 0x54483c
  card_m: 0.62
  leaf_tone: [0.85, 1.15]
  deciduous: 0
  bare_share: 0
  turned_share: 0
  turned_color: [0xc8a038, 0xb88c34, 0xa87430]
  blossom_share: 0
  blossom_color: 0xf0ece0
  youth: 0

deciduous:
  like: evergreen
  deciduous: 1
  autumn: {turned_share: [0.45, 1], bare_share: [0, 0.45]}
  winter: {bare_share: 1}
  spring: {youth: [0.5, 1], bare_share: [0, 0.3]}

acacia:                     # forks low into crooked limbs, under light, feathery tiers
  like: deciduous
  weight: 0.7
  variants: 3
  height_m: [7, 9.6]
  crown_radius_m: [2.7, 3.2]
  trunk_radius_m: [0.11, 0.16]
  crown: [vase, dome]
  spreading: 1
  limbs: [5, 7]
  clumps: 38
  clump_sprays: 19
  clump_height_m: 0.26
  crookedness: [0.2, 0.28]
  droop: 0.15
  layered: 0.4
  bark_color: [0x6c6256, 0x62584c]
  leaves: pinnate
  leaf_color: 0x83a246
  card_m: 0.58
  turned_color: [0xc8b444, 0xb4ac44]

birch:                      # one white stem to the top, and hanging sprays
  like: deciduous
  weight: 0.6
  variants: 3
  height_m: [8.4, 11.9]
  crown_radius_m: [2.3, 2.9]
  trunk_radius_m: [0.09, 0.15]
  crown: egg
  spreading: [0, 0.1]
  limbs: [12, 15]
  clump_width_m: 0.5
  clump_height_m: 0.7
  rise: [0.45, 0.55]
  crookedness: [0.07, 0.13]
  droop: [1.1, 1.9]
  layered: 0
  bark: birch_bark
  bark_color: [0xd2cec2, 0xc4beb0]
  twig_color: 0x4a3630
  leaves: pointed
  leaf_color: 0x80a04a
  card_m: 0.58
  turned_color: [0xe0bc40, 0xd4ac38]

sycamore:                   # a stout grey trunk and a dense, dark dome of large leaves
  like: deciduous
  weight: 0.8
  variants: 3
  height_m: [8, 10.8]
  crown_radius_m: [2.85, 3.2]
  trunk_radius_m: [0.125, 0.16]
  bark_color: [0x777164, 0x6a665c]
  leaves: palmate
  leaf_color: 0x749744
  card_m: 0.64
  turned_color: [0xa88c3c, 0x987038]

lime:                       # a tall, full, pointed crown on a dark trunk
  like: deciduous
  weight: 0.5
  variants: 3
  height_m: [9.5, 12]
  crown_radius_m: [2.8, 3.2]
  trunk_radius_m: [0.13, 0.16]
  crown: cone
  crown_base_m: [3.5, 3.8]
  spreading: [0.05, 0.25]
  limbs: [10, 13]
  bark_color: [0x4e4840, 0x585046]
  leaves: pointed
  leaf_color: 0x6a8e3c
  card_m: 0.68

plane:                      # pale, flaking limbs that rise to a broad top
  like: deciduous
  weight: 0.4
  variants: 3
  height_m: [9, 12]
  crown_radius_m: [3, 3.2]
  trunk_radius_m: [0.145, 0.165]
  crown: vase
  crown_base_m: [5, 5.8]
  clumps: 43
  spreading: 1
  limbs: [4, 6]
  rise: [0.45, 0.6]
  bark: birch_bark
  bark_color: [0x9c9678, 0x8c8a70]
  twig_color: 0x6c6450
  leaves: palmate
  leaf_color: 0x7e9a4c
  card_m: 0.7
  turned_color: [0xb08c48, 0xa07840]

maple:                      # a small round crown, wine red in summer and scarlet in autumn
  like: deciduous
  weight: 0.15
  variants: 3
  height_m: [6.6, 8.6]
  crown_radius_m: [2.2, 2.9]
  trunk_radius_m: [0.08, 0.13]
  crown_base_m: [3.5, 3.8]
  clumps: 38
  bark_color: 0x605850
  leaves: palmate
  leaf_color: [0x6c4444, 0x74483c, 0x604448]
  card_m: 0.56
  turned_color: [0xa84c38, 0xb86838, 0x983c38]

cherry:                     # low and wide on a dark trunk, and all blossom in spring
  like: deciduous
  weight: 0.15
  variants: 3
  height_m: [6, 7.4]
  crown_radius_m: [2.9, 3.2]
  trunk_radius_m: [0.12, 0.16]
  crown: umbrella
  crown_base_m: [3.6, 3.9]
  spreading: 1
  limbs: [5, 7]
  clumps: 40
  clump_height_m: 0.3
  rise: [0.15, 0.3]
  crookedness: [0.2, 0.28]
  bark_color: [0x483a36, 0x40342f]
  twig_color: 0x40322e
  leaves: pointed
  leaf_color: 0x6e8c44
  card_m: 0.58
  turned_color: [0xc86c34, 0xb85434]
  blossom_color: [0xf4d4dc, 0xf0bcd0, 0xf4e8e8]
  spring: {blossom_share: 1, bare_share: 0}

ginkgo:                     # a narrow, open cone that turns pure yellow
  like: deciduous
  variants: 3
  height_m: [9, 12]
  crown_radius_m: [1.9, 2.5]
  trunk_radius_m: [0.11, 0.16]
  crown: cone
  spreading: 0
  limbs: [18, 22]
  clumps: 40
  clump_width_m: 0.4
  clump_height_m: 0.35
  rise: [0.3, 0.45]
  crookedness: 0.05
  droop: -0.4
  bark_color: 0x7c7468
  leaves: pointed
  leaf_color: 0x7ca048
  card_m: 0.54
  turned_color: [0xecc830, 0xe4c438]
  autumn: {turned_share: [0.9, 1]}

oak:                        # a short, massive trunk under a broad dome, high enough for lorries
  like: deciduous
  variants: 4
  height_m: [13, 17]
  crown_radius_m: [6, 7]
  trunk_radius_m: [0.28, 0.37]
  clearance_m: 4.5
  crown_base_m: [5.7, 6.3]
  spreading: [0.75, 1]
  clumps: 52
  clump_sprays: 15
  clump_width_m: 1.2
  clump_height_m: 0.7
  rise: [0.2, 0.3]
  crookedness: [0.18, 0.26]
  bark_color: [0x5e5648, 0x544c42]
  twig_color: 0x4c4438
  leaves: palmate
  leaf_color: 0x66833a
  card_m: 1.25
  turned_color: [0x9c7038, 0x906030, 0xa48438]

beech:                      # a tall egg of level sprays on a smooth grey trunk
  like: oak
  variants: 3
  height_m: [16, 20]
  crown_radius_m: [5.2, 6.2]
  crown: egg
  spreading: [0.3, 0.5]
  limbs: [9, 11]
  rise: [0.4, 0.5]
  crookedness: 0.1
  layered: 0.6
  clump_height_m: 0.5
  bark: plaster
  bark_color: 0x7c7a74
  leaves: pointed
  leaf_color: {0x6a8a3c: 4, 0x5c4440: 1}
  turned_color: [0xb86c30, 0xc08434]

poplar:                     # a column of steep branches
  like: deciduous
  variants: 3
  height_m: [16, 21]
  crown_radius_m: [2, 2.5]
  trunk_radius_m: [0.19, 0.25]
  crown: column
  spreading: 0
  limbs: 20
  clumps: 40
  clump_sprays: 15
  clump_width_m: 0.5
  clump_height_m: 1.1
  rise: 0.8
  crookedness: 0.06
  droop: -1
  layered: 0
  bark_color: 0x7a7466
  leaves: pointed
  leaf_color: 0x6f9042
  card_m: 0.95

willow:                     # curtains of pale, narrow leaves
  like: deciduous
  variants: 3
  height_m: [9, 12]
  crown_radius_m: [4.2, 4.9]
  trunk_radius_m: [0.24, 0.32]
  crown: bell
  spreading: 1
  clumps: 40
  clump_width_m: 0.4
  clump_height_m: 1.3
  rise: [0.55, 0.7]
  droop: 5
  layered: 0
  bark_color: 0x645a48
  twig_color: 0x746844
  leaves: narrow
  leaf_color: 0x94a858
  card_m: 1
  turned_color: 0xbcb450

eucalyptus:                 # ragged grey tufts on long, pale limbs
  like: evergreen
  variants: 3
  height_m: [14, 19]
  crown_radius_m: [4, 4.9]
  trunk_radius_m: [0.2, 0.3]
  crown: vase
  crown_base_m: [6.5, 8]
  spreading: [0.7, 1]
  limbs: [4, 5]
  clumps: 24
  clump_sprays: 24
  clump_width_m: 0.8
  clump_height_m: 0.8
  rise: [0.6, 0.7]
  droop: 1.6
  layered: 0
  bark: plaster
  bark_color: [0xb0a48c, 0xa09480]
  twig_color: 0x847460
  leaves: narrow
  leaf_color: [0x687c58, 0x707c50]
  card_m: 1

pine:                       # a tall, bare, reddish stem under a few flat plates of needles
  like: evergreen
  variants: 3
  height_m: [13, 17]
  crown_radius_m: [3.2, 4]
  trunk_radius_m: [0.17, 0.23]
  crown_base_m: [7.5, 9]
  spreading: [0, 0.2]
  limbs: 12
  clumps: 28
  clump_sprays: 18
  clump_width_m: 0.8
  clump_height_m: 0.25
  rise: 0.1
  droop: -0.2
  layered: 0.4
  bark_color: 0x6c5240
  twig_color: 0x6c4c34
  leaves: needles
  leaf_color: 0x5d8046
  card_m: 0.9
  japan: {height_m: [8, 11], crown_base_m: [4, 5], crookedness: [0.28, 0.36], clumps: 20, bark_color: 0x4c423c}

stone_pine:                 # a flat parasol
  like: pine
  variants: 3
  height_m: [11.5, 13]
  crown_radius_m: [4.3, 4.95]
  trunk_radius_m: [0.22, 0.28]
  crown: umbrella
  crown_base_m: [9, 9.6]
  spreading: 1
  limbs: [6, 8]
  clumps: 36
  rise: 0.35
  crookedness: 0.12

spruce:                     # whorls of drooping boughs on a cone
  like: evergreen
  variants: 3
  form: spire
  height_m: [13, 20]
  crown_radius_m: [3.2, 4.3]
  trunk_radius_m: [0.16, 0.23]
  droop: [0.3, 0.6]
  bark_color: 0x54463c
  leaves: needles
  leaf_color: {0x4f7440: 4, 0x58786c: 1}
  card_m: 1.1
  japan: {crown_radius_m: [2.5, 3.3], leaf_color: 0x587440}

date_palm:                  # a thick trunk under a ball of long feathers
  like: evergreen
  variants: 3
  form: palm
  height_m: [7.8, 11.5]
  crown_radius_m: [2.8, 3.2]
  trunk_radius_m: [0.19, 0.22]
  fronds: [44, 56]
  dead_share: [0, 0.08]
  droop: [0.9, 1.3]
  lean: [0, 0.02]
  bark_color: [0x6c5c48, 0x786850]
  leaves: feather
  leaf_color: [0x6c8844, 0x708850]

fan_palm:                   # a small head of fans on a very long, thin stem
  like: date_palm
  variants: 3
  height_m: [9, 18]
  crown_radius_m: [2, 2.5]
  trunk_radius_m: [0.14, 0.18]
  fronds: [34, 44]
  dead_share: [0.1, 0.3]
  droop: [0.25, 0.45]
  lean: [0.01, 0.07]
  bark_color: [0x84786a, 0x786a58]
  leaves: fan
