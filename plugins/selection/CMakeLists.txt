biotope_bundled_plugin(selection
  SOURCES agents.cpp board.cpp explain.cpp gene_pool.cpp params.cpp plugin.cpp program.cpp rules.cpp state.cpp
  PRESETS ../../configs/selection/classic.yaml ../../configs/selection/no-mutation.yaml
          ../../configs/selection/no-selection.yaml)
