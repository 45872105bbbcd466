title: Does evolution need mutation, and selection?
description: >-
  Natural selection against two controls: one in which every child is an exact copy, and one in which parents are drawn
  by lot. Plot last_generation_days.
base: selection/classic
seed: 1
replicates: 400
steps: 10000
conditions:
  evolving: {}
  no mutation: {params.mutations: 0}
  no selection: {params.parents: random}
outcomes:
  long_lived: last_generation_days>=200
