plugin: selection
world: {width: 16, height: 16}
params: {creatures: 12, food: 30, poison: 30, survivors: 2}
start: [{kind: creature, x: 3, y: 4, satiety: 60}]
changes:
  - {step: 0, edit: [{x: 3, y: 4, satiety: 90}]}
  - {step: 10, set: {food: 20}}
  - {step: 20, place: [{kind: creature, count: 3}, {kind: empty, x: 1, y: 0}]}
  - {step: 30, place: [{kind: creature, x: 5, y: 5}], edit: [{x: 5, y: 5, satiety: 99}]}
