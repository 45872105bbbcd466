biotope_bundled_plugin(mammals
  SOURCES agents.cpp meadow.cpp params.cpp plugin.cpp rules.cpp state.cpp
  PRESETS ../../configs/mammals/coexistence.yaml ../../configs/mammals/bare.yaml)
