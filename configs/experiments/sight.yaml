title: How does sight change the mammals' fate?
description: >-
  Blind amoebas die out and leave the world to the mammals. Mammals are fewest when both species see two cells far.
  Plot mammals.mean and amoebas.mean.
base: mammals/coexistence
seed: 1
replicates: 30
steps: 1000
burn_in: 500
vary:
  params.sight: [0, 1, 2, 3, 4, 6, 8, 12]
outcomes:
  amoebas_survive: amoebas>0
