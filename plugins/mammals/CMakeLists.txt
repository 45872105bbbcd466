biotope_bundled_plugin(mammals
  SOURCES agents.cpp cues.cpp meadow.cpp params.cpp plugin.cpp roster.cpp rules.cpp state.cpp
  PRESETS ../../configs/mammals/coexistence.yaml ../../configs/mammals/bare.yaml)
target_link_libraries(mammals PRIVATE hwy::hwy)
