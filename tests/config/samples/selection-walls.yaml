plugin: selection
seed: 18446744073709551615
world: {width: 5, height: 3, edges: wall}
params:
  creatures: 5
  food: 3
  poison: 2
  genome_length: 3
  max_gene: 300
  survivors: 2
  max_days: 4
  parents: random
