plugin: mammals
title: Coexistence
description: >-
  Mammals gather into herds and spread across the world. Once the food is gone, the amoebas live on their carcasses.
steps: 2000
