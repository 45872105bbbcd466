plugin: species
title: Conway's Life
description: A random soup settles into still lifes, blinkers and gliders. Change the rule while it runs, or open a pattern file.
world: {width: 128, height: 128, edges: wrap}
params:
  species:
    cell:
      density: 0.35
      life: B3/S23
