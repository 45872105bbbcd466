plugin: selection
title: Without selection
description: >-
  A control in which parents are drawn by lot, however long they lived. Genomes drift, and generations stay short.
steps: 50000
params: {parents: random}
