plugin: species
seed: 5
world: {width: 10, height: 8, edges: wrap}
params:
  species:
    fish:
      color: teal
      density: 0.375
      age: {limit: 15}
      birth: {min_age: 2, per_generation: 2, rest: 3}
      crowding: {max_neighbours: 6}
      hunted: {predators: 3}
    shark:
      color: "#e66e3c"
      count: 6
      prey: [fish]
      mortality: {percent: 1.5}
      age: {limit: 25}
      feeding: {meals: 1, endurance: 3}
      birth: {min_age: 5, per_life: 10, rest: 3, max_hunger: 2}
      competition: {rivals: 3, prey: 0}
    weed:
      density: 0.2
      isolation: {min_neighbours: 1}
      colonising: {min_neighbours: 2, min_mature: 1, mature_age: 2}
start:
  - {kind: shark, x: 1, y: 1, age: 20, hunger: 1}
changes:
  - {step: 3, set: {species.shark.mortality.percent: 12.5, species.fish.color: navy}}
