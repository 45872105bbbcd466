plugin: selection
title: Without mutation
description: >-
  A control in which every child is an exact copy. The best of the first genomes soon takes over, and then nothing
  improves.
steps: 50000
params: {mutations: 0}
