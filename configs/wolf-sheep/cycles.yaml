plugin: wolf-sheep
title: Boom and bust
description: Sheep follow the grass and wolves follow the sheep. Watch each peak of wolves come after one of sheep.
steps: 2000
