kind: creature
satiety: 61
pointer: 2
genome: [9, 12, 14, 11, 1, 4, 6, 3]
