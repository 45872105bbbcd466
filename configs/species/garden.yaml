plugin: species
title: Garden
description: Tomatoes seed every free cell around them and then die of crowding. They level off at a little over half of the bed.
world: {width: 50, height: 50, edges: wall}
params:
  species:
    tomato:
      color: tomato
      density: 0.05
      mortality: {percent: 10}
      age: {limit: 10}
      birth: {per_generation: 7, rest: 0}
      crowding: {max_neighbours: 2}
