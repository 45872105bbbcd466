plugin: selection
title: Poison everywhere
description: "Food runs short at step 20: watch the generations shrink."
seed: 7
steps: 50
world: {width: 12, height: 12, edges: wrap}
params: {creatures: 10, food: 18, poison: 30, genome_length: 8, survivors: 2}
start:
  - {kind: creature, x: 3, y: 4, satiety: 10}
  - {kind: food, x: 4, y: 4}
  - {file: agents/champion.yaml, count: 2}
changes:
  - {step: 20, set: {food: 5}}
  - {step: 30, place: [{kind: poison, x: 0, y: 0}, {kind: empty, x: 1, y: 0}]}
  - {step: 30, edit: [{x: 5, y: 5, satiety: 99}]}
