# What buildings are faced with. The tables of buildings name these entries for their walls, roofs and joinery.
#
# `pattern` is the surface, laid at `fineness` times its usual count of units. `lightness` and `warmth` shift the colour
# a little for each building, and `fading` greys it.

paint: {cladding: plaster, pattern: smooth, roughness: 0.45, metallic: 0, fineness: 1, on_its_side: 0, lightness: [0.88, 1.06], warmth: [-0.02, 0.03],
        fading: [0.05, 0.3]}
masonry: {like: paint, roughness: 0.9, lightness: [0.8, 1.15], warmth: [-0.04, 0.05], fading: [0.1, 0.45]}

# Walls.
brick:
  like: masonry
  cladding: brick
  pattern: brick
  color: [0x745040, 0x64453a, 0x7c5a48, 0x54403a, 0x968266, 0x70594c, 0x4c423e, 0x846450, 0x7a5242, 0x9e8e74, 0x5e3e35]
  britain: {color: [0x80483a, 0x74443a, 0x8c5440, 0x68423a, 0x7c4c3c, 0x927a58, 0x84704e, 0x5c463c, 0xa09478, 0x8c8470, 0x946048]}
  north_america: {color: [0x844838, 0x763e34, 0x8c5844, 0x643c34, 0xa08060, 0x7c4c3c, 0xa89478]}
red_brick: {like: brick, color: [0x80483a, 0x74443a, 0x8c5440, 0x68423a, 0x7c4c3c]}
dark_brick: {like: brick, color: [0x4c3a34, 0x5e3e35, 0x3c3634, 0x6c4436, 0x54403a]}
painted_brick: {like: brick, color: [0xc4c0b4, 0xb8ac90, 0x8c9494, 0x8c3c30, 0x5c6c64, 0x505458, 0xb09c70]}
plaster:
  like: masonry
  pattern: plaster
  lightness: [0.85, 1.08]
  color: [0xc2bcae, 0xc4b492, 0xc0a678, 0xa6a8a4, 0xbc9884, 0xa0aa94, 0xccc8c0, 0xa0acb4, 0xc8b880, 0xa29888, 0xb88c64,
          0xd0c4a4, 0xb07c68, 0x94928c, 0xc8b0a0]
  britain: {color: [0xd0ccc0, 0xccc4ac, 0xc4c4c0, 0xa8a498, 0xd0c8b0]}
  north_america: {color: [0xc4b498, 0xb8a484, 0xccc4b0, 0xa89880, 0xb89478, 0xa8a8a0]}
  japan: {color: [0xccc8bc, 0xc0b8a4, 0xb0aca4, 0xb4a48c, 0x989490, 0xc8c4c0]}
limewash:
  like: plaster
  color: [0xa4b4c0, 0xd4c89c, 0xd0ac60, 0xcc9478, 0xb46c50, 0xd0b880, 0xa4b494, 0xd4d0c4, 0xc89c98, 0xc88c50]
whitewash: {like: plaster, color: [0xd8d6d0, 0xd4d0c4, 0xd8d4c8, 0xd4c8a4, 0xccccc8]}
pebbledash: {like: masonry, pattern: concrete, color: [0xa89c88, 0x98907c, 0xb8b0a0, 0xd0ccc0]}
ashlar:
  like: masonry
  cladding: stone
  pattern: ashlar
  roughness: 0.85
  color: [0xb8ac90, 0x968f82, 0xb0a896, 0xc4b89c, 0xa89880, 0xc0bab0]
  britain: {color: [0xc0bcb0, 0xb8a47c, 0x988c74, 0xb4b0a4]}
brownstone: {like: ashlar, color: [0x70503e, 0x64483c, 0x7c5c48]}
granite: {like: ashlar, color: [0x77736c, 0x5a5854, 0x8c8578, 0x4c4a4a]}
rubble: {like: ashlar, pattern: cobbles, fineness: 0.5, on_its_side: 1, color: [0xa8946c, 0x8e887a, 0xa39a86, 0x7c7468, 0xb09c78]}
blockwork: {like: ashlar, fineness: 2, color: [0x96948c, 0xa8a498, 0x84847e]}
wall_tiles:
  {like: ashlar, fineness: 3.5, roughness: 0.45, color: [0xc4c0b4, 0xb0a48c, 0x8a6c58, 0x9a9c9c, 0xccc8c0, 0x74584c, 0xb89c84, 0x606468]}
concrete: {like: masonry, cladding: concrete, pattern: concrete, color: [0x96938b, 0xa6a39b, 0x807f7b, 0xc4c2ba, 0xb8ac98]}
clapboard:
  like: paint
  cladding: siding
  pattern: siding
  roughness: 0.6
  fineness: 0.8
  color: [0xd8d8d2, 0xd4d4cc, 0x7c94ac, 0xd0c48c, 0xc0b498, 0xa0a4a8, 0x8c9c84, 0x5c6c7c, 0x8c4438, 0xa89078, 0xb4c4c8]
  japan: {color: [0xd4d0c8, 0xc4b8a0, 0x8c8478, 0x5c5854, 0xa8a8a4, 0x7c6450]}
ribbed_sheet:
  {like: clapboard, roughness: 0.45, fineness: 0.5, on_its_side: 1,
   color: [0x94989c, 0x5c7490, 0xc4c4bc, 0xb4bcc4, 0x747c7c, 0xb8b098, 0x4c6454, 0x44484c, 0x8c5444]}
planks: {like: clapboard, roughness: 0.85, fineness: 0.7, on_its_side: 1, color: [0x5c4a3a, 0x6c6458, 0x3c342c, 0x746048, 0x2c2a28]}
red_planks: {like: planks, color: [0x842a22, 0x72302a, 0x8c3428, 0x7c3c30]}
galvanised: {like: clapboard, roughness: 0.4, metallic: 0.3, fineness: 1, color: [0xb4b6b4, 0x9a9ea2, 0xc4c4bc, 0x6c8878]}
curtain_glass: {like: paint, cladding: glass, roughness: 0.08, metallic: 0.7, color: [0x566872, 0x5c666c, 0x546866]}
mirror_glass:
  {like: curtain_glass, roughness: 0.06, metallic: 0.85, color: [0x4a6c8c, 0x486c6c, 0x58646e, 0x38506c, 0x605444, 0x30383c, 0x5c7c94]}
panels:
  {like: paint, pattern: concrete, color: [0xc8c8c4, 0x78868a, 0x54585c, 0xb88c48, 0x9c5440, 0x5c7c94, 0x7c9474, 0xc4b48c]}
pale_panels: {like: panels, color: [0xd0d0cc, 0xc4c0b4, 0xa8a8a8, 0x8c9498, 0x6c6058]}
stucco: {like: plaster, color: [0x8a4a34, 0xc4b498, 0x3c5a54, 0xa87c54, 0xd0c8b4, 0x54585c]}

# Roofs.
clay_tiles:
  {like: masonry, pattern: roof_tiles, roughness: 0.75, color: [0x80503e, 0x74483a, 0x644034, 0x543c34, 0x8c5840, 0x946044]}
dark_tiles: {like: clay_tiles, color: [0x404246, 0x343639, 0x4c423c, 0x484b4e]}
old_kawara: {like: dark_tiles, roughness: 0.45}
kawara: {like: clay_tiles, roughness: 0.42, color: {0x44464a: 3, 0x38393d: 3, 0x505256: 3, 0x34486c: 1, 0x64402c: 1}}
slates: {like: masonry, pattern: pavers, roughness: 0.65, fineness: 0.55, on_its_side: 1, color: [0x484c54, 0x56565a, 0x40444c]}
shingles: {like: slates, roughness: 0.85, color: [0x4c4c4e, 0x5c5046, 0x626460, 0x3c3c40, 0x48544c, 0x6c6054]}
roof_sheet: {like: ribbed_sheet, color: [0x848c94, 0x64686c, 0x7c5444, 0x9ca0a4, 0x4c5c50]}
seamed_metal: {like: paint, pattern: concrete, roughness: 0.55, color: [0x34363a, 0x34363a, 0x5c6064, 0x6e3a30, 0x587a68]}

# Trim and joinery.
cut_stone: {like: masonry, pattern: concrete, roughness: 0.8, color: [0xa39a88, 0xb8b3a6, 0x8e8678, 0xc8c5ba, 0xc4bca8]}
brown_stone: {like: cut_stone, color: [0x644838, 0x584034]}
white_paint: {like: paint, color: [0xdcdad2, 0xd8d8d4, 0xd2cdbe]}
dark_paint: {like: paint, color: [0x303234, 0x4c3a2c, 0x34443a, 0x242426]}
aluminium: {like: paint, roughness: 0.4, color: [0xa8acb0, 0x4c5054, 0x94989b, 0xb4b4b0, 0x4a4038]}
timber: {like: paint, pattern: wood, roughness: 0.8, color: [0x2c2420, 0x3e2c20, 0x462820, 0x4e3422, 0x34302c]}
cedar: {like: timber, color: [0x4e3422, 0x644428, 0x40302a, 0x745438, 0x5c3424, 0x5c5044]}
vermilion: {like: paint, color: [0xa83420, 0x983020]}
door_paint:
  like: paint
  roughness: 0.4
  color: [0x28402f, 0x522628, 0x27344c, 0x28282a, 0x54402e, 0x3c565c, 0x68342c, 0x5c6a58, 0x4a5c70, 0x646662, 0x6c8494]
  britain: {color: [0x8c2024, 0x1c2c54, 0x1c1c20, 0x244430, 0x1c1c20, 0x4c7484, 0xb89830, 0xc8c8c0]}
livery: {like: paint, color: [0x2c4a74, 0x84342c, 0x30523e, 0xa07430, 0x44484c, 0x2c6c8c, 0xa84c24]}
