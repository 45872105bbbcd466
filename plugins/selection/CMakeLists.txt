set(presets classic no-mutation no-selection)
list(TRANSFORM presets REPLACE ".+" "${PROJECT_SOURCE_DIR}/configs/selection/\\0.yaml")
biotope_bundled_plugin(selection
  SOURCES agents.cpp board.cpp explain.cpp gene_pool.cpp params.cpp plugin.cpp program.cpp rules.cpp state.cpp
  PRESETS ${presets})
