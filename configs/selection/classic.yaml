plugin: selection
title: Natural selection
description: >-
  Creatures with random programs die within about 43 days. The last six breed, and generations come to last hundreds
  of days as their children learn to look before they step.
steps: 50000
