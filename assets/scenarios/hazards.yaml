# Eleven kinds of hazard, in town, on a country road and on a motorway.
# `everstreet scenarios hazards/cut_in` prints one kind's scripts, to copy and change.
version: 1
seed: 7
fps: 5
outputs: [rgb, semantic, instance, depth]

defaults:
  seconds: 60
  hazards:
    per_km: 8
    # An unlisted kind weighs 0; `kinds: all` weighs all alike.
    kinds:
      {jaywalker: 1, child_from_cover: 1, cut_in: 1, hard_brake: 1, red_light_runner: 1, opening_door: 1, wrong_way: 1,
       animal: 1, lost_cargo: 1, roadworks: 1, breakdown: 1}

stages:
  - {name: town, seconds: 120}
  - {name: country, place: country_road, hazards: {per_km: 3}}
  - {name: motorway, place: motorway, hazards: {per_km: 2}}
