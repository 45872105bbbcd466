plugin: mammals
seed: 3
world: {width: 11, height: 9, edges: wall}
params: {mammals: 10, amoebas: 6, food: 25, max_food_density: 0.4, regrowth: 2}
start:
  - {kind: mammal, x: 0, y: 0, life: 15, rest: 2}
  - {kind: carcass, count: 3}
changes:
  - step: 2
    set: {sight: 5, mating_room: 1}
    edit: [{x: 0, y: 0, idle: 4}]
