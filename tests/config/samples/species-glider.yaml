plugin: species
seed: 6
world: {width: 67, height: 7, edges: wall}
params:
  species:
    cell: {life: B3/S23}
start:
  - {pattern: patterns/glider.rle, kind: cell, x: 1, y: 1}
  - {pattern: patterns/toad.cells, kind: cell}
changes:
  - {step: 2, place: [{rle: "3o!", x: 62, y: 3}]}
  - {step: 9, set: {species.cell.life: B36/S23}}
