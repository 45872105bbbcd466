plugin: species
title: Reef
description: Sharks chase fish in travelling waves, and both persist. Watch the sharks' peaks follow those of the fish.
world: {width: 128, height: 128, edges: wrap}
params:
  species:
    fish:
      color: teal
      density: 0.3
      age: {limit: 15}
      birth: {min_age: 2, per_generation: 2, rest: 3}
    shark:
      color: "#e66e3c"
      density: 0.03
      prey: [fish]
      mortality: {percent: 1}
      age: {limit: 25}
      feeding: {meals: 1, endurance: 3}
      birth: {min_age: 5, per_life: 10, rest: 3}
