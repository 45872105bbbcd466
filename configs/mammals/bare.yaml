plugin: mammals
title: The bare model
description: >-
  The classic exercise, in which mating needs neither rest nor room. Step slowly, and watch the mammals fill the world.
steps: 200
params: {mating_rest: 0, mating_room: 1}
