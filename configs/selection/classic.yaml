plugin: selection
title: Natural selection
description: >-
  Creatures with random programs die within about 43 days. The last six breed, and generations come to last hundreds
  of days as the programs that find food and survive poison spread.
steps: 50000
