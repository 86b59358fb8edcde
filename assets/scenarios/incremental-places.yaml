# The seven kinds of place, one after another.
version: 1
seed: 7
outputs: [rgb, semantic, instance, depth]

boundary: cut               # each place's road is there on its stage's first frame

defaults:
  frames: 200               # speed, lanes and what stands about all suit the place

stages:
  - {name: high_street, place: high_street}
  - {name: old_town, place: old_town}
  - {name: downtown, place: downtown}
  - {name: residential, place: residential}
  - {name: industrial, place: industrial}
  - {name: country_road, place: country_road}
  - {name: motorway, place: motorway}

splits:                     # sequences, each on different streets
  train: 1
  test: 1
