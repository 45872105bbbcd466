plugin: "@ID@"
title: Forest fires
description: The forest thickens until one spark can cross it. Watch small fires give way to a few huge ones.
steps: 1000
params: {growth: 0.005, lightning: 0.00002}
