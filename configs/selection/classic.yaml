plugin: selection
title: Natural selection
description: >-
  Random programs die within about 43 days. The last six breed, and generations come to last hundreds of days.
steps: 50000
