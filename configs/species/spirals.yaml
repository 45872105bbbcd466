plugin: species
title: Spirals
description: Rock, paper and scissors each hunt one of the others. None can win, and the noise winds itself into spirals.
world: {width: 128, height: 128, edges: wrap}
params:
  species:
    rock:
      density: 0.2
      prey: [paper]
      hunted: {predators: 2}
      colonising: {min_neighbours: 2, min_mature: 0, max_strangers: 8}
    paper:
      density: 0.2
      prey: [scissors]
      hunted: {predators: 2}
      colonising: {min_neighbours: 2, min_mature: 0, max_strangers: 8}
    scissors:
      density: 0.2
      prey: [rock]
      hunted: {predators: 2}
      colonising: {min_neighbours: 2, min_mature: 0, max_strangers: 8}
