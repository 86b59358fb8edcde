# Grey shapes gain relief, gloss, metal and colour, one after another.
version: 1
seed: 7
outputs: [rgb, semantic, instance, depth]

defaults:
  frames: 200
  objects:                  # counts are [least, most] for each 20 m of street
    tree: {count: [1, 3]}
    streetlamp: {count: [1, 2]}
    car: {count: [0, 2], parked: [1, 2]}
    person: {count: [2, 5]}

stages:
  - {name: shape, materials: {normals: false, roughness: false, metallic: false, albedo: false}}
  - {name: normals, materials: {roughness: false, metallic: false, albedo: false}}
  - {name: roughness, materials: {metallic: false, albedo: false}}
  - {name: metallic, materials: {albedo: false}}
  - {name: albedo}

splits:                     # sequences, each on a different street
  train: 1
  test: 1
