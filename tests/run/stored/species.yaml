plugin: species
world: {width: 37, height: 29}
params:
  species:
    Рыба:
      density: 0.3
      age: {limit: 15}
      birth: {min_age: 2, per_generation: 2, rest: 3}
    shark:
      density: 0.03
      prey: [Рыба]
      mortality: {percent: 1}
      feeding: {meals: 1, endurance: 3}
      birth: {min_age: 5, per_life: 10, rest: 3}
    cell: {density: 0, life: B3/S23}
start: [{rle: "bo$2bo$3o!", kind: cell, x: 2, y: 2}]
changes:
  - {step: 10, set: {species.shark.feeding.endurance: 5}}
  - {step: 20, place: [{kind: shark, count: 3}, {kind: empty, x: 1, y: 0}]}
  - {step: 30, place: [{kind: Рыба, x: 5, y: 5}, {rle: "2o$2o!", kind: cell}], edit: [{x: 5, y: 5, age: 4}]}
