# High streets in Europe, Britain, North America and Japan.
version: 1
seed: 7
outputs: [rgb, semantic, instance, depth]

boundary: cut               # the side that traffic keeps to cannot change in the middle of a drive

defaults:
  frames: 200
  place: high_street        # any of the seven will do

stages:
  - {name: europe, region: europe}
  - {name: britain, region: britain}
  - {name: north_america, region: north_america}
  - {name: japan, region: japan}

splits:                     # sequences, each on different streets
  train: 1
  test: 1
