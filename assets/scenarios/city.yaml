# A drive through a generated city, with signals, side streets, cyclists and people at the crossings.
version: 1
seed: 7
world:                      # each sequence has a city of its own
  kind: city
  blocks: [8, 8]
  lanes: [1, 3]             # each way, drawn for each street
traffic:
  vehicles_per_lane_km: 12  # or a count, as `vehicles: 2000`
  pedestrians: 2500
defaults:
  light: {time: "10:30"}
  ego: {speed_mps: 11}
  objects:                  # on a map, counts set how thickly the kerbs are dressed
    tree: {count: [1, 3]}
stages:
  - {name: morning, frames: 200}
