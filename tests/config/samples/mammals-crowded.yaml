plugin: mammals
seed: 4
world: {width: 3, height: 4, edges: wrap}
params: {mammals: 5, amoebas: 3, food: 3, birth_life: 30, mating_rest: 0, mating_room: 1}
