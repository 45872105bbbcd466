# What format-1.db and format-1-runs.csv were made from, by Biotope 1.0.0.
title: Format 1
base: faulty
seed: 18446744073709551615
replicates: 2
steps: 8
until: ticks>=6
every: 4
burn_in: 2
set: {world.height: 5}
conditions: {sound: {}, crashing: {params.fault: crash}}
vary: {world.width: [4, 7]}
tables: [ticks]
outcomes: {crowded: motes>=6}
