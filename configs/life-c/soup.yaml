plugin: life-c
title: Soup
description: Random cells boil down to still lifes, blinkers and the odd glider. An example plugin in plain C.
steps: 1000
params: {density: 0.3}
