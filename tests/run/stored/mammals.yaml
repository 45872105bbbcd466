plugin: mammals
world: {width: 21, height: 17, edges: wall}
params: {mammals: 15, amoebas: 8, food: 120, regrowth: 3}
start: [{kind: amoeba, x: 3, y: 4, life: 15}]
changes:
  - {step: 10, set: {sight: 5}}
  - {step: 20, place: [{kind: mammal, count: 3}, {kind: empty, x: 1, y: 0}]}
  - {step: 30, place: [{kind: amoeba, x: 5, y: 5}], edit: [{x: 5, y: 5, life: 40}]}
