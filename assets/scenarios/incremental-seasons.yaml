# A residential street through the year: spring, summer, autumn and winter.
version: 1
seed: 7
outputs: [rgb, semantic, instance, depth]

boundary: cut               # each season is there on its stage's first frame

defaults:
  frames: 200
  place: residential

stages:                     # `season` changes plants and clothes; the sun and the weather are set beside it
  - {name: spring, season: spring, light: {date: "04-15"}, weather: {clouds: 0.4}}
  - {name: summer, season: summer, light: {date: "07-15"}, weather: {clouds: 0.1}}
  - {name: autumn, season: autumn, light: {date: "10-25"}, weather: {clouds: 0.6}}
  - {name: winter, season: winter, light: {date: "01-25"}, weather: {clouds: 0.9}}

splits:                     # sequences, each on different streets
  train: 1
  test: 1
