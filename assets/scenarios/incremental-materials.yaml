# Grey shapes gain relief, gloss, metal and colour, one after another.
version: 1
seed: 7
outputs: [rgb, semantic, instance, depth]

defaults:
  frames: 200
  street: {tiles_to_curve: 5, crossing_share: 0.3}    # few red lights, so few frames alike
  objects:                  # counts are [least, most] for each 20 m of street
    tree: {count: [2, 4]}
    streetlamp: {count: [1, 2]}
    car: {count: [0, 2], tile_share: 0.7, parked: [1, 3]}
    person: {count: [3, 7]}

stages:
  - {name: shape, materials: {normals: false, roughness: false, metallic: false, albedo: false}}
  - {name: normals, materials: {roughness: false, metallic: false, albedo: false}}
  - {name: roughness, materials: {metallic: false, albedo: false}}
  - {name: metallic, materials: {albedo: false}}
  - {name: albedo}

splits:                     # sequences, each on a different street
  train: 1
  test: 1
